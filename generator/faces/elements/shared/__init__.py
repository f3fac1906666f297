"""Holds the code that several elements share."""
