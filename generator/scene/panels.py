"""Parts of a picture of the table, and how they are put together."""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from generator.plugin import Element
from generator.scene.areas import Area

Keys = tuple[Hashable, ...]
"""Keys of a panel's areas. The first that it has is meant."""
_MOST_REORDERED = 5
_WIDTHS = 16


@dataclass
class Panel:
    """A part of a picture, with its size in millimetres. `areas` say where things lie in it, under any keys."""

    width: float = 0
    height: float = 0
    elements: list[Element] = field(default_factory=list)
    areas: dict[Hashable, Area] = field(default_factory=dict)

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def at(self, x: float, y: float) -> Element:
        """Gives the panel as one element."""
        size = (max(self.width, 0.1), max(self.height, 0.1))
        return {"group": {"at": (x, y), "size": size, "elements": self.elements}}

    def add(self, other: "Panel", x: float, y: float) -> None:
        """Lays another panel on this one, which grows to hold it and learns its areas."""
        self.elements.append(other.at(x, y))
        self.areas |= {key: area.moved(x, y) for key, area in other.areas.items()}
        self.width, self.height = max(self.width, x + other.width), max(self.height, y + other.height)

    def cropped(self, crop: Area) -> "Panel":
        """Gives one part of the panel, with the areas that lie in it."""
        part = Panel(*self.size, [element for element in self.elements if _may_show(element, crop)])
        window = {"size": crop[2:], "clip": "box", "elements": [part.at(-crop.x, -crop.y)]}
        inside = {key: area.shared(crop) for key, area in self.areas.items() if crop.holds(area.middle)}
        areas = {key: area.moved(-crop.x, -crop.y) for key, area in inside.items()}
        return Panel(crop.width, crop.height, [{"group": window}], areas)


def _may_show(element: Element, crop: Area) -> bool:
    """Tells whether an element can reach into a crop. Only pieces with a plain place are known not to."""
    match element:
        case {
            "piece": {"at": (float() | int() as x, float() | int() as y), "size": (float() | int() as width, height)}
        }:
            return bool(Area(x, y, width, height).grown(max(width, height)).overlap(crop))
    return True


def first_of(keys: Keys, *areas: Mapping[Hashable, Area]) -> Area | None:
    """Gives the area of the first key that any of the mappings has."""
    return next((own[key] for key in keys for own in areas if key in own), None)


def beside(panels: Sequence[Panel], gap: float) -> Panel:
    """Sets panels from left to right, with their middles level."""
    whole, height = Panel(), max(panel.height for panel in panels)
    for index, panel in enumerate(panels):
        whole.add(panel, whole.width + gap if index else 0, (height - panel.height) / 2)
    return whole


def in_rows(panels: Iterable[Panel], gap: float, widest: float = math.inf) -> Panel:
    """Sets panels from left to right, and in a new row where the next would not fit. Low ones share a column."""
    whole, x, top = Panel(), 0.0, 0.0
    column = Area(0, 0, 0, 0)
    for panel in panels:
        below = column.y + column.height + gap
        if column.width and below + panel.height <= whole.height + 0.01 and column.x + panel.width <= max(widest, x):
            whole.add(panel, column.x, below)
            column = Area(column.x, below, max(column.width, panel.width), panel.height)
            x = max(x, column.x + panel.width + gap)
            continue
        if x and x + panel.width > widest + 0.01:
            x, top = 0, whole.height + gap
        whole.add(panel, x, top)
        column = Area(x, top, panel.width, panel.height)
        x += panel.width + gap
    return whole


def _widths(panels: Sequence[Panel], gap: float) -> list[float]:
    least, most = max(panel.width for panel in panels), sum(panel.width + gap for panel in panels)
    return [least + (most - least) * step / _WIDTHS for step in range(_WIDTHS + 1)]


def extent(panel: Panel, shape: float) -> float:
    """Gives the width of the smallest page that holds the panel and is `shape` times as wide as high."""
    return round(max(panel.width, panel.height * shape), 1)


def compact(groups: Sequence[Sequence[Panel]], gap: float, shape: float = 1.45, left: Panel | None = None) -> Panel:
    """Sets the groups one below the other, in the width that lets a page of that shape show them largest.

    The panel `left` stands beside them all.
    """
    panels = [panel for group in groups for panel in group]
    if not panels:
        return Panel(10, 10)

    def at(widest: float, parts: Sequence[Sequence[Panel]], first: Panel | None) -> Panel:
        rest = in_rows((in_rows(group, gap, widest) for group in parts if group), gap, widest)
        return in_rows([first, rest], gap) if first else rest

    # Blanks of the same sizes are much quicker to try out, as they have no areas to move.
    blanks = [[Panel(*panel.size) for panel in group] for group in groups]

    def cost(widest: float) -> tuple[float, float]:
        whole = at(widest, blanks, left and Panel(*left.size))
        return extent(whole, shape), whole.width * whole.height

    return at(min(_widths(panels, gap), key=cost), groups, left)


class Arrangement(NamedTuple):
    """An order of panels, and where each lies. The lower its `cost`, the better."""

    cost: float
    corners: Sequence[tuple[float, float]]

    def of(self, panels: Sequence[Panel]) -> Panel:
        whole = Panel()
        for panel, corner in zip(panels, self.corners, strict=True):
            whole.add(panel, *corner)
        return whole


def for_short_ways(
    panels: Sequence[Panel], ways: Sequence[tuple[Keys, Keys]], gap: float, shape: float, enough: float = 0
) -> Arrangement:
    """Arranges panels to print large, and so that the two areas of each way lie near each other.

    A picture that is no wider than `enough` prints large enough, and had better be low.
    """
    known = {key: area for panel in panels for key, area in panel.areas.items()}
    found = ([next((key for key in keys if key in known), None) for keys in way] for way in ways)
    shown = [way for way in found if None not in way]
    ends = {end for way in shown for end in way}
    blanks = []
    for index, panel in enumerate(panels):
        areas = {key: area for key, area in panel.areas.items() if key in ends}
        blanks.append(Panel(*panel.size, areas={**areas, ("panel", index): Area(0, 0, 0, 0)}))
    orders = permutations(blanks) if shown and len(blanks) <= _MOST_REORDERED else [tuple(blanks)]
    best = Arrangement(math.inf, ())
    for number, order in enumerate(orders):
        for widest in _widths(blanks, gap)[::2]:
            whole = in_rows(order, gap, widest)
            lengths = [math.dist(whole.areas[start].middle, whole.areas[end].middle) for start, end in shown]
            cost = max(extent(whole, shape), enough) + 0.6 * sum(lengths) / max(len(lengths), 1)
            cost += 0.3 * whole.height * max(enough / whole.width, 1)
            # The usual order gives way only for a clear gain.
            cost *= 1.05 if number else 1
            if cost < best.cost:
                best = Arrangement(cost, [whole.areas["panel", index][:2] for index in range(len(panels))])
    return best
