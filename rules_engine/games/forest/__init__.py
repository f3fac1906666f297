"""The Last Fairy Tale: a co-operative tile game. docs/last-fairy-tale.md describes its content and its moves."""

from rules_engine.games.forest.content.models import Content, Tile
from rules_engine.games.forest.effects import MODULES
from rules_engine.games.forest.game import Forest
from rules_engine.games.forest.grid import DIE_SIDES, Square, on_side, ring
from rules_engine.games.forest.parts.laid import Laid, lay
from rules_engine.games.forest.parts.tile import BaseTile
from rules_engine.games.forest.state import State

__all__ = [
    "DIE_SIDES",
    "MODULES",
    "BaseTile",
    "Content",
    "Forest",
    "Laid",
    "Square",
    "State",
    "Tile",
    "lay",
    "on_side",
    "ring",
]
