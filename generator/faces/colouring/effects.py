"""A shadow, a glow and a tint, as a layout writes them."""

from collections.abc import Mapping
from typing import TypeVar

from generator.faces.colouring.paints import COLOUR
from generator.faces.drawing import Colour
from generator.faces.geometry import Point
from generator.source import options
from generator.source.options import EXTENT, LENGTH, Kind, Value
from generator.source.records import Record, option


class Shadow(Record):
    colour: Colour | None = option(COLOUR, "Its colour.", default=Colour(0, 0, 0, 0.5))
    offset: Point = option(options.pair(LENGTH, square=True), "[x, y] from the element.", default=(0.5, 0.5))
    blur: float = option(EXTENT, "How soft its edge is; 0 is hard.", default=1.0)
    spread: float = option(EXTENT, "Widens it before the blur.", default=0.0)


class Glow(Shadow):
    colour: Colour | None = option(COLOUR, "Its colour.", default=Colour(1, 1, 1))
    offset: Point = option(options.pair(LENGTH, square=True), "[x, y] from the element.", default=(0.0, 0.0))
    spread: float = option(EXTENT, "Widens it before the blur.", default=0.5)


class Tint(Record):
    colour: Colour | None = option(COLOUR, "Its colour. One that is partly clear tints less.")
    mode: str = option(
        options.choice("multiply", "flat"),
        "Whether the colours are multiplied by it, or become it.",
        default="multiply",
    )


_Effect = TypeVar("_Effect", Shadow, Glow, Tint)


def _or_colour(effect: type[_Effect]) -> Kind[_Effect | None]:
    """Reads an effect from its options, or from a colour alone. With no colour, as from an empty cell, it is off."""
    whole = effect.kind()

    def read(value: Value) -> _Effect | None:
        if isinstance(value, Mapping):
            found = whole.read({"colour" if key == "color" else key: item for key, item in value.items()})
        elif str(value).lower() in ("false", "no", "off"):
            return None
        else:
            found = whole.read({} if str(value).lower() in ("true", "yes", "on") else {"colour": value})
        return found if found.colour else None

    return Kind(read, {"anyOf": [COLOUR.schema, {"type": "boolean"}, whole.schema]})


SHADOW, GLOW, TINT = _or_colour(Shadow), _or_colour(Glow), _or_colour(Tint)
