"""Where a line of text may stand: in a box, inside an outline, and clear of what lies in the way."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

from generator.faces.cut.cutting import Cutting
from generator.faces.geometry import Matrix, Point, moved, sides, stretch
from generator.source import effort

_FINEST = 0.1
_MOST_CELLS = 600


class Outline:
    """The part of a box that lies `margin` inside a cut, as rows of bits. `matrix` leads from the box to the cut."""

    def __init__(self, cutting: Cutting, margin: float, matrix: Matrix, size: Point) -> None:
        self.cutting, self.margin, self.matrix = cutting, margin, matrix
        self.step = max(_FINEST, max(size) / _MOST_CELLS)
        self.cells = int(size[0] / self.step) + 1
        self._rows: dict[int, int] = {}

    def stretches(self, top: float, bottom: float) -> list[Point]:
        """Gives the stretches that are inside all the way from `top` to `bottom`."""
        free = -1
        for row in range(math.floor(top / self.step), math.ceil(bottom / self.step) + 1):
            free &= self._rows[row] if row in self._rows else self._row(row)
        bits = f"{max(free, 0):b}"[::-1]
        return [(run.start() * self.step, (run.end() - 1) * self.step) for run in re.finditer("1+", bits)]

    def _row(self, row: int) -> int:
        bits = cell = 0
        while cell < self.cells:
            effort.spend(3)
            clear = self.cutting.clearance(*moved(self.matrix, cell * self.step, row * self.step)) - self.margin
            # Nothing changes within that distance.
            alike = min(max(int(abs(clear) / stretch(self.matrix) / self.step), 1), self.cells - cell)
            if clear >= -1e-6:
                bits |= ((1 << alike) - 1) << cell
            cell += alike
        self._rows[row] = bits
        return bits


outline = lru_cache(64)(Outline)


class Room:
    """The room of a text, from its box's top left. The hull of each of the `obstacles` is kept clear."""

    def __init__(
        self,
        width: float | None,
        height: float | None,
        inside: Outline | None = None,
        obstacles: Sequence[Sequence[Point]] = (),
        gap: float = 0,
    ) -> None:
        self.size = width, height
        self.width = math.inf if width is None else width
        self.height = math.inf if height is None else height
        self.inside, self.gap = inside, gap
        self.hulls = [_hull(points) for points in obstacles if points]
        self.is_shaped = bool(inside or self.hulls)

    @property
    def lowest(self) -> float:
        """The height below which nothing lies in the way."""
        return max((y for hull in self.hulls for _, y in hull), default=0) + self.gap

    def widest(self, top: float, bottom: float) -> Point:
        """Gives the left and the right end of the widest stretch that is free between two heights."""
        free = self.inside.stretches(top, bottom) if self.inside else [(0, self.width)]
        for hull in self.hulls:
            effort.spend(len(hull))
            if xs := _crossings(hull, top - self.gap, bottom + self.gap):
                left, right = min(xs) - self.gap, max(xs) + self.gap
                free = [part for a, b in free for part in ((a, min(b, left)), (max(a, right), b)) if part[0] < part[1]]
        return max(free, key=lambda part: part[1] - part[0], default=(0, 0))


def _crossings(hull: Sequence[Point], top: float, bottom: float) -> list[float]:
    xs = [x for x, y in hull if top <= y <= bottom]
    for (x0, y0), (x1, y1) in sides(hull):
        xs += [x0 + (y - y0) / (y1 - y0) * (x1 - x0) for y in (top, bottom) if (y0 < y) != (y1 < y)]
    return xs


def _hull(points: Sequence[Point]) -> list[Point]:
    def half(ordered: Sequence[Point]) -> list[Point]:
        kept: list[Point] = []
        for x, y in ordered:
            while len(kept) > 1:
                (ax, ay), (bx, by) = kept[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                kept.pop()
            kept.append((x, y))
        return kept

    effort.spend(len(points))
    ordered = sorted(set(points))
    return half(ordered) + half(ordered[::-1])[1:-1]
