"""Turns text into words, words into lines, and lines into nodes."""
