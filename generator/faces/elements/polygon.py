import math
from collections.abc import Mapping

from generator.faces.geometry import Path, Point, bounds, polyline
from generator.faces.shapes import POINT_LIST, Painted, points_in
from generator.source.options import Value, number, whole
from generator.source.records import option


class PolygonElement(Painted):
    """A shape through points, a regular polygon, or a star."""

    points: tuple[Point, ...] = option(POINT_LIST, 'Its corners, counted from "at".', default=())
    sides: int = option(whole(3, 360), "The number of sides, or of a star's tips.", default=6)
    star: float | None = option(number(0, 1), "A star's inner radius, as in 0.5.", default=None)

    def path(self, x: float, y: float, width: float, height: float) -> Path:
        box = (x, y, width, height)
        return polyline(points_in(self.points, 3, *box) if self.points else self._regular(*box), closed=True)

    def _regular(self, x: float, y: float, width: float, height: float) -> list[Point]:
        """Gives the corners, with one at the top. A polygon is centred in the box, and a star fills it."""
        reaches = (1, self.star) if self.star else (1,)
        count = self.sides * len(reaches)
        angles = ((reaches[index % len(reaches)], math.tau * index / count) for index in range(count))
        points = [(reach * math.sin(angle), -reach * math.cos(angle)) for reach, angle in angles]
        left, top, right, bottom = bounds(points)
        if not self.star:
            zoom = min(width / (right - left), height / (bottom - top))
            across, down = zoom * (right - left), zoom * (bottom - top)
            x, y, width, height = x + (width - across) / 2, y + (height - down) / 2, across, down
        return [(x + (a - left) / (right - left) * width, y + (b - top) / (bottom - top) * height) for a, b in points]

    @classmethod
    def idle_options(cls, typed: Mapping[str, Value]) -> dict[str, str]:
        regular = ("sides", "star") if "points" in typed else ()
        return super().idle_options(typed) | dict.fromkeys(regular, 'beside "points"')
