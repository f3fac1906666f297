"""Draws the zones of a game.yaml: `pieces` lie in `piles` and on `boards`, and the `drawer` joins those."""
