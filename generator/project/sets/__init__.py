"""Turns a project's rows into sets of pieces, and answers questions about them."""
