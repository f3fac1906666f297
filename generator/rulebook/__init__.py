"""Makes the rulebook from Markdown, examples and figures."""

from generator.rulebook.publishing import make_rulebook

__all__ = ["make_rulebook"]
