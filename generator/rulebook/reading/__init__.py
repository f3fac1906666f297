"""Reads a rulebook's files, in whichever dialect they were written."""
