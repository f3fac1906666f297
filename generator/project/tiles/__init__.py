"""Reads tiles' edges, and gathers the sets that are laid together into decks."""
