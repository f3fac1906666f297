"""Holds the tools for the HTML that a rulebook's text becomes."""
