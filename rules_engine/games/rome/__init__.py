"""The Roman wheel game: sow stones round six bowls, and take the action where the last one falls."""

from rules_engine.games.rome.content import Content
from rules_engine.games.rome.rules import Rome

__all__ = ["Content", "Rome"]
