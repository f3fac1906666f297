"""Says where the bundled games, fonts and templates lie: inside a wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

CONTENT = _ROOT / "content"
FONTS = _ROOT / "fonts"
TEMPLATES = _ROOT / "templates"
