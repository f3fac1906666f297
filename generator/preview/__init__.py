"""A project live in a browser, and its game to play there or in a terminal."""
