"""What a figure draws for an event: an arrow or a number, and a cross on each exit that did not exist."""

from collections import Counter
from math import dist

from generator.games.forest.drawing import (
    BLUE,
    CLOTH,
    GOLD,
    HEADINGS,
    RED,
    TILE,
    Cell,
    Frame,
    Point,
    arrow,
    badge,
    centred,
    moved,
    outline,
)
from generator.plugin import Element
from rules_engine import Event
from rules_engine.games.forest import on_side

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
_LANES = (0, 12, -12, 6, -6)
# An arrow stops this far from a tile's middle, where the pieces stand.
_SHORT = 9


def places(event: Event) -> list[Cell]:
    return [cell for key in ("origin", "to", "at") if isinstance(cell := event.data.get(key), tuple)]


def veiled(frame: Frame, side: str) -> list[Element]:
    """All that is not on a side, made pale."""
    others = [cell for cell in frame.cells if not on_side(cell, side)]
    return [centred("rect", frame.middle(cell), TILE, fill=f"{CLOTH}99") for cell in others]


def framed(frame: Frame, side: str) -> list[Element]:
    """A side of the table, as a golden frame."""
    cells = [cell for cell in frame.cells if on_side(cell, side)]
    if not cells:
        return []
    xs, ys = zip(*map(frame.middle, cells), strict=True)
    size = (max(xs) - min(xs) + TILE + 1, max(ys) - min(ys) + TILE + 1)
    middle = ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
    line = {"radius": 3, "stroke_width": 1.6}
    return [
        centred("rect", middle, size, stroke=GOLD, **line),
        centred("rect", middle, size, stroke="#8a5a10", dash=(2.5, 2.5), **line),
    ]


class Marker:
    """Marks events on one frame. Arrows on one edge get a lane each, and numbers on one tile a spot each."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.under: list[Element] = []
        self.crosses: list[Element] = []
        self.over: list[Element] = []
        self._uses = Counter[object]()

    def mark(self, event: Event, number: int) -> None:
        data, cells = event.data, places(event)
        colour = BLUE if "seat" in data or event.kind in _BY_PLAYERS else RED
        start, end = self.frame.middle(cells[0]), self.frame.middle(cells[-1])
        for cell in data.get("cells", ()):
            self.under.append(centred("rect", self.frame.middle(cell), TILE, fill="#3d8fe070"))
        for direction, _ in data.get("passed", ()):
            self._cross(moved(start, HEADINGS[direction], TILE / 2 - 5))
        if event.kind == "wave" and data["side"] in HEADINGS:
            outward = HEADINGS[data["side"]]
            self.over.append(arrow(moved(end, outward, 39), moved(end, outward, _SHORT + 1), colour, number))
        elif start != end:
            self._arrow(start, end, colour, number, dashed=bool(data.get("hasty")))
        else:
            earlier = self._take(end)
            self.under += [] if earlier else [outline(end, colour)]
            self.over += badge(number, moved(end, (-17 + 11.5 * (earlier // 4), 17 - 11.5 * (earlier % 4))), colour)

    def _take(self, spot: object) -> int:
        self._uses[spot] += 1
        return self._uses[spot] - 1

    def _arrow(self, start: Point, end: Point, colour: str, number: int, *, dashed: bool) -> None:
        length = dist(start, end)
        along = ((end[0] - start[0]) / length, (end[1] - start[1]) / length)
        lane = _LANES[self._take(frozenset((start, end))) % len(_LANES)]
        aside = (abs(along[1]) * lane, abs(along[0]) * lane)
        ends = moved(moved(start, along, _SHORT), aside), moved(moved(end, along, -_SHORT), aside)
        self.over.append(arrow(*ends, colour, number, dash=(2.4, 1.2) if dashed else ()))

    def _cross(self, spot: Point) -> None:
        if not self._take(("cross", spot)):
            for colour, weight in (("white", 3.8), ("#1b1320", 1.9)):
                line = {"d": "M-3 -3 L3 3 M3 -3 L-3 3", "stroke": colour, "stroke_width": weight, "cap": "round"}
                self.crosses.append({"path": {"at": spot, **line}})
