"""The fields of a tile's row that say what is printed on it."""

import re
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from rules_engine import Model
from rules_engine.content import Json
from rules_engine.games.forest.grid import LETTERS, in_order, turned
from rules_engine.games.forest.parameters import Positive

# The fields that name edges with a road, and so turn with the tile.
EDGE_FIELDS = ("gate", "wall", "arrow", "order")


def _edges(typed: Json) -> str:
    text = " ".join(map(str, typed)) if isinstance(typed, list | tuple) else str(typed)
    letters = re.sub(r"(?<=N)ORTH|(?<=E)AST|(?<=S)OUTH|(?<=W)EST|[\s,]", "", text.upper())
    if set(letters) - set(LETTERS):
        raise ValueError("not every letter names an edge; write letters from N, E, S and W, as in NS")
    if len(set(letters)) < len(letters):
        raise ValueError("an edge is named twice; write each of N, E, S and W once at most")
    return letters


def _one_edge(letters: str) -> str:
    if len(letters) > 1:
        raise ValueError("this names several edges; write one of N, E, S and W")
    return letters


EdgeLetters = Annotated[str, BeforeValidator(_edges)]
EdgeLetter = Annotated[EdgeLetters, AfterValidator(_one_edge)]
Roads = Annotated[EdgeLetters, AfterValidator(in_order)]


class Look(NamedTuple):
    """The edges that a tile names, as it lies. Two ways to lay it that look the same play the same."""

    roads: str
    gate: str = ""
    arrow: str = ""
    order: str = ""


class BaseDesign(Model):
    """What is printed on a tile. `Design` limits the names to those of the registered effects."""

    roads: Roads = ""
    special: str = ""
    symbols: tuple[str, ...] = ()
    cost: dict[str, int] = Field(default_factory=dict)
    capacity: Positive | None = None
    order: EdgeLetters = ""
    gate: EdgeLetter = ""
    wall: EdgeLetter = ""
    arrow: EdgeLetter = ""

    def look(self, degrees: int) -> Look:
        quarters = degrees // 90
        return Look(
            roads=in_order(turned(self.roads, quarters)),
            gate=turned(self.gate or self.wall, quarters),
            arrow=turned(self.arrow, quarters),
            order=turned(self.order, quarters),
        )
