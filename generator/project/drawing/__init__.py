"""Draws a project's faces and maps, and tells whether a face has changed."""
