"""Parts of a picture of the table, and how they are put together."""

import math
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.plugin import Element

INK, FAINT, FELT, RED = "#3b3128", "#b5aa98", "#f3eee3", "#c4261d"
PLAYER_COLOURS = ("#1f6fb2", "#d9731a", "#2f8f5b", "#9b4f96", "#c9a400", "#4d4d4d", "#17a2b8", "#b5344a")
_POINTS_A_MM = 72 / 25.4


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def moved(self, dx: float, dy: float) -> "Area":
        return Area(self.x + dx, self.y + dy, self.width, self.height)

    def grown(self, by: float) -> "Area":
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


def around(middle: tuple[float, float], width: float, height: float | None = None) -> Area:
    height = width if height is None else height
    return Area(middle[0] - width / 2, middle[1] - height / 2, width, height)


def spanning(areas: Sequence[Area]) -> Area:
    left, top = min(area.x for area in areas), min(area.y for area in areas)
    right, bottom = max(area.x + area.width for area in areas), max(area.y + area.height for area in areas)
    return Area(left, top, right - left, bottom - top)


def colour_of(player: int) -> str:
    return PLAYER_COLOURS[(player - 1) % len(PLAYER_COLOURS)]


def boxed(area: Area) -> dict[str, object]:
    return {"at": area[:2], "size": area[2:]}


def words(
    value: str, area: Area, size: float, colour: str = INK, align: str = "left", font: str = "Bellefair"
) -> Element:
    """`size` is in millimetres. It shrinks as far as it must."""
    look = {"font": font, "font_size": size * _POINTS_A_MM, "shrink_to": 0.5, "colour": colour, "line_height": 1}
    return {"text": {"value": value, **boxed(area), **look, "align": align, "valign": "middle", "markup": False}}


def badge(
    value: object, middle: tuple[float, float], size: float, fill: str = RED, colour: str = "white"
) -> list[Element]:
    text = str(value)
    area = around(middle, size * max(1, 0.3 + 0.42 * len(text)), size)
    disc = {**boxed(area), "radius": size / 2, "fill": fill, "stroke": "white", "stroke_width": size / 14}
    return [{"rect": disc}, words(text, area.grown(-size / 10), size * 0.62, colour, "center", "Kavoon")]


@dataclass
class Panel:
    """`areas` say where each piece, place and counter lies in it."""

    width: float = 0
    height: float = 0
    elements: list[Element] = field(default_factory=list)
    areas: dict[Hashable, Area] = field(default_factory=dict)

    def add(self, other: "Panel", x: float, y: float) -> None:
        size = (max(other.width, 0.1), max(other.height, 0.1))
        self.elements.append({"group": {"at": (x, y), "size": size, "elements": other.elements}})
        self.areas |= {key: area.moved(x, y) for key, area in other.areas.items()}
        self.width, self.height = max(self.width, x + other.width), max(self.height, y + other.height)


def in_rows(panels: Iterable[Panel], gap: float, widest: float = math.inf) -> Panel:
    """From left to right, and in a new row where the next one would not fit. Low ones share a column."""
    whole, x, y, top = Panel(), 0.0, 0.0, 0.0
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
        y = top
        whole.add(panel, x, y)
        column = Area(x, y, panel.width, panel.height)
        x += panel.width + gap
    return whole


def compact(groups: Sequence[Sequence[Panel]], gap: float, shape: float = 1.45) -> Panel:
    """The groups one below the other, in the width that lets a page of that shape show them largest."""
    panels = [panel for group in groups for panel in group]
    if not panels:
        return Panel(10, 10)
    least, most = max(panel.width for panel in panels), sum(panel.width + gap for panel in panels)

    def at(widest: float) -> Panel:
        return in_rows((in_rows(group, gap, widest) for group in groups if group), gap, widest)

    ways = (at(least + (most - least) * step / 16) for step in range(17))
    return min(ways, key=lambda whole: (round(max(whole.width, whole.height * shape), 1), whole.width * whole.height))
