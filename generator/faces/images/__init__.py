"""Reads PNG, JPEG and WebP files, and makes their pixels ready to print."""
