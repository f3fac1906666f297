"""Wraps WeasyPrint: its types, its cascade and what it logs."""
