"""Fills in the {{ }} of an untrusted project."""
