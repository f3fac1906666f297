"""Decides a rulebook's look: its theme, page, fonts and style sheets."""
