"""Puts a rulebook's text, figures and reference matter together as one HTML text."""
