"""Markdown, examples and figures to the rulebook."""

from generator.rulebook.publishing import make_rulebook

__all__ = ["make_rulebook"]
