"""Reads font files, and turns letters into glyphs in the order and the stretches that Unicode gives them."""
