"""Each bundled game's art and scenes."""
