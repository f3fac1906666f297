"""The shape and size to which a set's pieces are cut."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from generator.faces import geometry
from generator.faces.geometry import Path, Point


class Cutting(NamedTuple):
    """A piece's cut. `depth` is a tuck box's, text must stay `safe` inside, and an "outline" has a `path`."""

    shape: str
    width: float
    height: float
    radius: float = 0
    safe: float = 0
    depth: float = 0
    path: Path = ()

    @property
    def size(self) -> Point:
        return self.width, self.height

    @property
    def is_boxy(self) -> bool:
        return self.shape not in ("hex", "hex-pointy", "circle", "outline")

    @property
    def is_folded(self) -> bool:
        return self.shape in ("standee", "tuck-box", "die")

    def seen_from(self, side: str) -> "Cutting":
        if side != "back" or not self.path:
            return self
        return self._replace(path=geometry.transformed(self.path, (-1, 0, 0, 1, self.width, 0)))

    def margin(self, bleed: float) -> Point:
        """Says how far a bleed reaches past the bounding box; a hexagon's corners reach farther than its sides."""
        corner = bleed * 2 / math.sqrt(3)
        return corner if self.shape == "hex" else bleed, corner if self.shape == "hex-pointy" else bleed

    def corners(self, bleed: float = 0) -> list[Point]:
        """Lists the corners clockwise. A circle or an outline gives those of the box round it."""
        dx, dy = self.margin(bleed)
        width, height = self.width + 2 * dx, self.height + 2 * dy
        shares: Sequence[Point] = ((0, 0), (1, 0), (1, 1), (0, 1))
        if self.shape == "hex":
            shares = ((0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5))
        elif self.shape == "hex-pointy":
            shares = ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25))
        return [(x * width - dx, y * height - dy) for x, y in shares]

    def outline(self, bleed: float = 0, *, rounded: bool = False) -> Path:
        """Gives the cut as a path. Only pictures have `rounded` corners: a sheet prints them square, for a punch."""
        if self.path:
            from generator.faces.cut import contours

            return contours.grown(self.path, bleed) if bleed else self.path
        if self.shape == "circle":
            return geometry.ellipse(-bleed, -bleed, self.width + 2 * bleed, self.height + 2 * bleed)
        if rounded and self.is_boxy and not bleed:
            return geometry.rectangle(0, 0, *self.size, self.radius)
        return geometry.polyline(self.corners(bleed), closed=True)

    def clearance(self, x: float, y: float) -> float:
        """Says how far a point lies inside the cut."""
        if self.is_boxy:
            return min(x, y, self.width - x, self.height - y)
        if self.path:
            return self.clearance_of([(x, y)])
        dx, dy = abs(x - self.width / 2), abs(y - self.height / 2)
        if self.shape == "circle":
            return (1 - math.hypot(dx / self.width, dy / self.height) * 2) * min(self.size) / 2
        dx, dy, flats = (dx, dy, self.height) if self.shape == "hex" else (dy, dx, self.width)
        return flats / 2 - max(dy, dx * math.sqrt(3) / 2 + dy / 2)

    def clearance_of(self, corners: Sequence[Point]) -> float:
        """Says how far a box lies inside the cut. An outline can cross its side and leave its corners."""
        if not self.path:
            return min(self.clearance(x, y) for x, y in corners)
        from generator.faces.cut import contours

        return contours.clearance(self.path, corners)

    def overlaps(self, box: geometry.Box) -> bool:
        if self.path:
            from generator.faces.cut import contours

            return contours.overlaps(self.path, geometry.corners(box))
        left, top, right, bottom = box
        return self.clearance(min(max(self.width / 2, left), right), min(max(self.height / 2, top), bottom)) >= 0
