"""Formulas, checked and written as code."""
