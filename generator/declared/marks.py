"""The numbered arrows and frames of a figure."""

import math
from collections.abc import Hashable, Iterable, Mapping

from generator.declared.panels import RED, Area, Panel, boxed


def found(areas: Mapping[Hashable, Area], keys: Iterable[Hashable]) -> Area | None:
    return next((areas[key] for key in keys if key in areas), None)


class Marks:
    """Numbers the marks as they are added, and keeps them off each other."""

    def __init__(self, panel: Panel) -> None:
        self.panel, self.unit = panel, panel.areas["unit"].width
        self.taken: list[tuple[float, float]] = []

    def _is_free(self, point: tuple[float, float]) -> bool:
        return all(math.dist(point, other) > 1.6 * self.unit for other in self.taken)

    def frame(self, area: Area) -> None:
        line = {"radius": self.unit / 2, "stroke": RED, "stroke_width": self.unit / 7}
        self.panel.elements.append({"rect": {**boxed(area.grown(self.unit / 8)), **line}})

    def add(self, origin: Area | None, goal: Area | None, *, framed: bool = True) -> int | None:
        if not (area := goal or origin):
            return None
        number, unit = len(self.taken) + 1, self.unit
        if origin and goal and math.dist(origin.middle, goal.middle) > unit:
            tail, tip = _edge(origin, goal.middle), _edge(goal, origin.middle)
            dx, dy = tip[0] - tail[0], tip[1] - tail[1]
            ways = [
                (bend, (tail[0] + dx / 2 + dy * bend / 2, tail[1] + dy / 2 - dx * bend / 2))
                for bend in (0.15, -0.15, 0.35, -0.35, 0.6, -0.6)
            ]
            inside = [
                way
                for way in ways
                if unit < way[1][0] < self.panel.width - unit and unit < way[1][1] < self.panel.height - unit
            ] or ways
            bend, spot = next((way for way in inside if self._is_free(way[1])), inside[0])
            is_short = math.hypot(dx, dy) < 3.5 * unit
            arrow = {
                "points": (tail, tip),
                "bend": bend,
                "colour": RED,
                "stroke_width": unit * (0.2 if is_short else 0.3),
            }
            self.panel.elements.append({"arrow": arrow if is_short else {**arrow, "label": number}})
            if not is_short:
                self.taken.append(spot)
                return number
        elif framed:
            self.frame(area)
        aside = 0.35 * unit if min(area[2:]) < 3 * unit else 0
        corners = [(area.x + area.width + aside - n * 1.65 * unit, area.y - aside) for n in range(8)]
        self.taken.append(corner := next(filter(self._is_free, corners), corners[0]))
        label = {"value": number, "at": corner, "anchor": "center", "size": 1.5 * unit, "colour": RED}
        self.panel.elements.append({"label": label})
        return number


def _edge(area: Area, towards: tuple[float, float]) -> tuple[float, float]:
    """Just inside the area, so that an arrow does not hide what it points at."""
    (x, y), (dx, dy) = area.middle, (towards[0] - area.middle[0], towards[1] - area.middle[1])
    share = min(0.4 * area.width / (abs(dx) or 1e-9), 0.4 * area.height / (abs(dy) or 1e-9), 0.25)
    return x + dx * share, y + dy * share
