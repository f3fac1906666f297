"""Holds what lies on the table: tiles, the deck and the board."""
