"""What a figure draws for an event: an arrow or a number, and a cross on each exit that did not exist."""

from collections.abc import Iterable
from itertools import product
from math import copysign, dist

from generator.games.forest.drawing import (
    BLUE,
    CLOTH,
    DISC,
    GOLD,
    HEADINGS,
    RED,
    TILE,
    Extent,
    arrow,
    badge,
    centred,
    moved,
    outline,
)
from generator.plugin import Element
from generator.scene.areas import Point, Room, Taken, around
from rules_engine import Event
from rules_engine.games.forest import Square, on_side

_BY_PLAYERS = {
    "bombed",
    "rotated",
    "swapped",
    "catapulted",
    "doused",
    "boulder",
    "flooded",
    "raised",
    "toppled",
    "posted",
}
# New monsters are drawn this far from the middle of their tile.
GATHERING = 45
_LANES = (0, 9, -9, 16, -16)
# An arrow stops so far from a tile's middle, where the pieces stand.
_SHORT = (9, 13, 17, 21)
_WIDE = 7


def places(event: Event) -> list[Square]:
    return [square for key in ("origin", "to", "at") if isinstance(square := event.data.get(key), tuple)]


def veiled(extent: Extent, side: str) -> list[Element]:
    """Draws a pale veil over all that is not on a side."""
    others = [square for square in extent.squares if not on_side(square, side)]
    return [centred("rect", extent.middle(square), TILE, fill=f"{CLOTH}99") for square in others]


def framed(extent: Extent, side: str) -> list[Element]:
    """Draws a golden frame round a side of the table."""
    squares = [square for square in extent.squares if on_side(square, side)]
    if not squares:
        return []
    xs, ys = zip(*map(extent.middle, squares), strict=True)
    size = (max(xs) - min(xs) + TILE + 1, max(ys) - min(ys) + TILE + 1)
    middle = ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
    line = {"radius": 3, "stroke_width": 1.6}
    return [
        centred("rect", middle, size, stroke=GOLD, **line),
        centred("rect", middle, size, stroke="#8a5a10", dash=(2.5, 2.5), **line),
    ]


class Marker:
    """Marks events on one picture. The numbers come last, wherever they cover least."""

    def __init__(self, extent: Extent, taken: Iterable[Taken]) -> None:
        self.extent, self._room = extent, Room(extent.size, taken)
        self.under: list[Element] = []
        self._over: list[Element] = []
        self._crossed: set[tuple[Square, str]] = set()
        self._spots: dict[int, list[tuple[Point, float]]] = {}

    def mark(self, event: Event, number: int) -> None:
        data, squares = event.data, places(event)
        colour = BLUE if "seat" in data or event.kind in _BY_PLAYERS else RED
        start, end = self.extent.middle(squares[0]), self.extent.middle(squares[-1])
        for square in data.get("cells", ()):
            self.under.append(centred("rect", self.extent.middle(square), TILE, fill="#3d8fe070"))
        for direction, _ in data.get("passed", ()):
            self.cross(squares[0], direction)
        if event.kind == "wave" and data["side"] in HEADINGS:
            self._arrow(moved(end, HEADINGS[data["side"]], GATHERING), end, colour, number, dashed=False)
        elif start != end:
            self._arrow(start, end, colour, number, dashed=bool(data.get("hasty")))
        else:
            self.frame(squares[0], colour, number)

    def frame(self, square: Square, colour: str, number: int) -> None:
        middle = self.extent.middle(square)
        self.under.append(outline(middle, colour))
        ring = [(x, y) for x in (-17, 17, 0, -9, 9) for y in (17, -17, 0, 9, -9) if 17 in (abs(x), abs(y))]
        inside = [(moved(middle, spot), order / 10) for order, spot in enumerate(ring)]
        self._spots.setdefault(number, inside + [(moved(middle, spot, 1.45), 8) for spot in ring])

    def cross(self, square: Square, side: str) -> None:
        if (square, side) in self._crossed:
            return
        self._crossed.add((square, side))
        heading = HEADINGS[side]
        edges = [(out, aside) for out in (19, 24) for aside in (0, 10, -10)]
        spots = [
            (moved(moved(self.extent.middle(square), heading, out), heading[::-1], aside), out + abs(aside))
            for out, aside in edges
        ]
        spot = self._room.take((spot, Taken(around(spot, 8)), far / 2) for spot, far in spots)
        for colour, weight in (("white", 3.8), ("#1b1320", 1.9)):
            line = {"d": "M-3 -3 L3 3 M3 -3 L-3 3", "stroke": colour, "stroke_width": weight, "cap": "round"}
            self._over.append({"path": {"at": spot, **line}})

    def _arrow(self, start: Point, end: Point, colour: str, number: int, *, dashed: bool) -> None:
        length = dist(start, end)
        along = ((end[0] - start[0]) / length, (end[1] - start[1]) / length)
        aside = (abs(along[1]), -along[0] * copysign(1, along[1]))

        def choice(lane: float, after: float, before: float) -> tuple[tuple[Point, Point], Taken, float]:
            tail, tip = moved(moved(start, along, after), aside, lane), moved(moved(end, along, -before), aside, lane)
            size = (max(abs(tip[0] - tail[0]), _WIDE), max(abs(tip[1] - tail[1]), _WIDE))
            middle = ((tail[0] + tip[0]) / 2, (tail[1] + tip[1]) / 2)
            return (
                (tail, tip),
                Taken(around(middle, *size)),
                abs(lane) + 0.8 * (after + before) + 99 * (dist(tail, tip) < 12),
            )

        tail, tip = self._room.take(choice(*way) for way in product(_LANES, _SHORT, _SHORT))
        self._over.append(arrow(tail, tip, colour, dash=(2.4, 1.2) if dashed else ()))
        reach = dist(tail, tip)
        beside = [(share, off) for share in (0.4, 0.1, 0.7) for off in (-9.5, 9.5, -14, 14, -19, 19)]
        spots = [
            (moved(moved(tail, along, reach * share), aside, off), abs(off) + 9 * abs(share - 0.4))
            for share, off in beside
        ]
        self._spots.setdefault(number, spots)

    def finished(self) -> list[Element]:
        """Places the numbers, and gives all the marks that lie over the pieces."""
        for number, spots in self._spots.items():
            self._over += badge(
                number, self._room.take((spot, Taken(around(spot, DISC - 1), 3), far) for spot, far in spots)
            )
        return self._over
