"""Plays a project's examples and transcripts."""
