"""Layouts, text, images and fonts to one drawing a face."""
