"""Writes the rulebook as one web page."""
