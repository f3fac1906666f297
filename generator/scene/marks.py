"""The numbered arrows and frames of a figure, and the caption that refers to them."""

import math
from collections.abc import Iterable, Sequence

from generator.plugin import Element, Stage
from generator.scene.areas import Area, Point, Room, Taken, around
from generator.scene.arrows import ARROW, THING, WORD, Route, route
from generator.scene.elements import RED
from generator.scene.panels import Panel

Way = tuple[Area | None, Area | None]
"""Where something comes from, and where it goes. Either may be out of the picture."""
_DISC = 1.3


class Marks:
    """Marks what happened on a panel, and collects the `caption`.

    `unit` is the height of a line of text, by which the marks are sized. They keep off all words in the panel, and
    where they can, off the `things` in it.
    """

    def __init__(self, stage: Stage, panel: Panel, unit: float, things: Iterable[Area] = ()) -> None:
        self.panel, self.unit = panel, unit
        self.caption: list[tuple[int | None, str]] = []
        words = stage.measure(panel.elements, panel.size).words
        taken = [*(Taken(Area(*box), WORD) for box in words), *(Taken(area, THING) for area in set(things))]
        self._room = Room(panel.size, sorted(taken))
        self._count = 0
        self._last: Route | None = None

    def tell(self, words: str, ways: Sequence[Way] = (), *, framed: bool = True) -> None:
        """Adds a line to the caption. Each of its ways gets its number: on an arrow, or else at the end that shows."""
        shown = [way for way in dict.fromkeys(ways) if any(way)]
        if shown:
            self._count += 1
        self.caption.append((self._count if shown else None, words))
        for origin, goal in shown:
            if origin and goal and math.dist(origin.middle, goal.middle) > self.unit:
                self._arrow(origin, goal)
            elif area := goal or origin:
                if framed:
                    self.frame(area)
                self._number_at(_corners(area, self.unit))

    def frame(self, area: Area) -> None:
        line = {"radius": self.unit / 2, "stroke": RED, "stroke_width": self.unit / 7}
        self.panel.elements.append({"rect": {**area.grown(self.unit / 20).placed, **line}})

    def _arrow(self, origin: Area, goal: Area) -> None:
        unit = self.unit
        goes_on = self._last and origin.grown(unit).holds(self._last.tip)
        way = self._last = route(self._room, origin, goal, unit, self._last if goes_on else None)
        weight = 0.21 * unit
        arrow: Element = {"points": (way.tail, way.tip), "bend": way.bend, "colour": RED, "stroke_width": weight}
        self.panel.elements.append({"arrow": arrow})
        self._room.taken.append(Taken(around(way.tip, unit), 2 * ARROW))
        self._number_at(_along(way, unit))
        self._room.taken += [Taken(around(point, unit / 2), ARROW) for point in way.points()[::2]]
        if way.is_a_stub:
            self._number_at(_corners(origin, unit))

    def _number_at(self, spots: Sequence[Point]) -> None:
        """Puts the line's number on the spot where it covers least. Earlier spots are better."""
        size = _DISC * self.unit
        choices = ((spot, Taken(around(spot, size), 2 * WORD), 0.06 * n * size**2) for n, spot in enumerate(spots))
        label = {"value": self._count, "at": self._room.take(choices), "anchor": "center", "size": size, "colour": RED}
        self.panel.elements.append({"label": label})


def _corners(area: Area, unit: float) -> list[Point]:
    spots = []
    nearest = 0.35 if min(area[2:]) < 3 * unit else 0
    for x, y, width, height in (area.grown(share * unit) for share in (nearest, 0.8, 1.3)):
        spots += [(x + width, y), (x, y), (x + width, y + height), (x, y + height)]
        spots += [(x + width / 2, y), (x + width, y + height / 2), (x, y + height / 2), (x + width / 2, y + height)]
    return spots


def _along(way: Route, unit: float) -> list[Point]:
    """Gives spots on an arrow and beside it. A short one has no room for its number."""
    points = way.points()
    last = len(points) - 1
    on_it = [points[round(share * last)] for share in (0.45, 0.3, 0.6, 0.15, 0.75, 0)]
    across = ((way.tip[1] - way.tail[1]) / (way.length or 1), (way.tail[0] - way.tip[0]) / (way.length or 1))
    aside = [(x + side * across[0] * unit, y + side * across[1] * unit) for x, y in on_it[:4] for side in (1, -1)]
    if way.is_a_stub:
        return [way.tail, *aside]
    return aside if way.length < 3.6 * unit else on_it + aside
