"""Finds the faults that show only once the whole project is read."""
