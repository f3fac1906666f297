"""Lays a rulebook's HTML out as pages, checks them, and writes the PDF."""
