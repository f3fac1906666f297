"""Bots play many games: records, tallies of them, a summary of those, and a report of that."""
