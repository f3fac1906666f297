"""Reads a set's rows from CSV, YAML and workbooks."""
