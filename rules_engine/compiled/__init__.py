"""Checks rules and writes them as Python over integers, which runs as it is or as machine code."""
