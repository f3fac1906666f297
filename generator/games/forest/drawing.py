"""Where things lie in a scene, and the few plain elements that are not pieces."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.plugin import Element
from generator.scene.areas import Point, around
from generator.scene.elements import words
from rules_engine.content import Json
from rules_engine.games.forest import Square

TILE = 48.0
DISC = 12.0
INK, CLOTH = "#33241c", "#f3ecd8"
RED, BLUE, GOLD = "#bf261a", "#1f4f96", "#f4bf3a"
# On the page, where y runs down.
HEADINGS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
EDGES = {direction[0].upper(): heading for direction, heading in HEADINGS.items()}


class Extent(NamedTuple):
    """The part of the table that a picture shows: squares from `low` to `high`, and a `rim` around them.

    `wider` adds to the rim on the north, east, south and west.
    """

    low: Square
    high: Square
    rim: float
    wider: tuple[float, ...] = (0, 0, 0, 0)

    @classmethod
    def around(cls, squares: Iterable[Square], rim: float) -> "Extent":
        xs, ys = zip(*squares, strict=True)
        return cls((min(xs), min(ys)), (max(xs), max(ys)), rim)

    @property
    def size(self) -> Point:
        across, down = self.high[0] - self.low[0] + 1, self.high[1] - self.low[1] + 1
        north, east, south, west = self.wider
        return across * TILE + 2 * self.rim + east + west, down * TILE + 2 * self.rim + north + south

    @property
    def squares(self) -> list[Square]:
        return [(x, y) for x in range(self.low[0], self.high[0] + 1) for y in range(self.low[1], self.high[1] + 1)]

    def middle(self, square: Square) -> Point:
        left, top = self.rim + self.wider[3], self.rim + self.wider[0]
        return left + (square[0] - self.low[0] + 0.5) * TILE, top + (self.high[1] - square[1] + 0.5) * TILE


def moved(point: Point, heading: Point, distance: float = 1) -> Point:
    return point[0] + heading[0] * distance, point[1] + heading[1] * distance


def centred(kind: str, middle: Point, size: float | Point, **options: Json) -> Element:
    return {kind: {"at": middle, "anchor": "center", "size": size, **options}}


def cloth(size: Point) -> Element:
    return {"rect": {"size": size, "radius": 5, "fill": CLOTH}}


def label(text: object, middle: Point, size: Point, colour: str = INK) -> Element:
    """Draws words as large as their box allows."""
    look: dict[str, Json] = {
        "font": "Kavoon",
        "font_size": size[1] * 2.1,
        "shrink_to": 4,
        "colour": colour,
        "wrap": False,
    }
    return centred("text", middle, size, value=str(text), align="center", valign="middle", **look)


def badge(number: int, middle: Point) -> list[Element]:
    """Draws the number of a line of the caption, in the shape and the colour that it has there."""
    disc = centred("ellipse", middle, DISC, fill=RED, stroke="white", stroke_width=0.8)
    return [disc, words(str(number), around(middle, 0.9 * DISC), 0.82 * DISC, "white", "center", "Kavoon")]


def tag(text: object, middle: Point, side: float = 12, colour: str = INK) -> list[Element]:
    """Draws a count. Its plate has corners, so that nobody looks for it in the caption."""
    width = side * (0.65 + 0.35 * len(str(text)))
    plate = centred("rect", middle, (width, side), radius=2, fill=colour, stroke="white", stroke_width=0.8)
    return [plate, label(text, middle, (width * 0.92, side * 0.92), "white")]


def outline(middle: Point, colour: str, *, dashed: bool = False) -> Element:
    dash = (4, 3) if dashed else ()
    return centred("rect", middle, TILE - 2, radius=2, stroke=colour, stroke_width=1 if dashed else 1.6, dash=dash)


def arrow(start: Point, end: Point, colour: str, **options: Json) -> Element:
    return {"arrow": {"points": [start, end], "colour": colour, "stroke_width": 2.2, **options}}
