"""Breaks Inkscape's flowed text into lines of plain SVG text."""
