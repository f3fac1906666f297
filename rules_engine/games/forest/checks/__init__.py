"""Checks a deck, by looking at it and by playing it."""
