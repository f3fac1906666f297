"""Hands a project's content to its game."""
