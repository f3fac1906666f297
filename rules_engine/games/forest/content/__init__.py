"""Reads a project's tiles, characters and effects."""
