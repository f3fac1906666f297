"""Faces to printed sheets and exports."""
