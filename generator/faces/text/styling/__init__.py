"""Reads markup, keywords and punctuation into spans of styled text."""
