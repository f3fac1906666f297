"""Reads YAML and JSON into values that know their line."""
