import math
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from generator.faces import geometry
from generator.faces.element import Canvas, Drawn, Frame
from generator.faces.elements.spaces import Space, Spaces, counted
from generator.faces.geometry import Path, Point
from generator.faces.shapes import PATH
from generator.source.diagnostics import error
from generator.source.options import ANYTHING, EXTENT, Value, choice, whole
from generator.source.records import option

_COUNT = whole(1, 10**6)
Laid = list[tuple[Point, Point]]
"""The middle and the size of each space."""


class TrackElement(Spaces):
    """Numbered spaces along a line, a ring, the edge of its box, or any path."""

    spaces: Value = option(ANYTHING, 'How many; or a list, whose items are then "space.value".')
    along: str = option(choice("line", "snake", "ring", "edge"), "The way that it runs.", default="line")
    d: Path | None = option(PATH, 'SVG path data to run along, in millimetres from "at".', default=None)
    columns: int | None = option(whole(1, 1000), "The spaces in one row of a snake.", default=None)
    space_size: float | None = option(EXTENT, "The size of one space. Default: as large as fits.", default=None)
    shape: str = option(choice("square", "circle"), "The shape of its spaces.", default="square")
    first: int = option(whole(-(10**6), 10**6), "The number of the first space.", default=1)

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        x, y, width, height = self.box(frame)
        listed = self.spaces if isinstance(self.spaces, list | tuple | range) else None
        count = counted(_COUNT.read(self.spaces if listed is None else len(listed)))
        values = listed or [""] * count
        way = {"ring": self._ring, "edge": self._edge}.get(self.along, self._rows)
        laid = self._on(self.d, count) if self.d else way(count, width, height)
        spaces = []
        for index, ((a, b), size) in enumerate(laid):
            size = (min(size), min(size)) if self.shape == "circle" else size
            outline = (geometry.ellipse if self.shape == "circle" else geometry.rectangle)(0, 0, *size)
            names = {"number": self.first + index, "value": values[index]}
            spaces.append(Space((x + a - size[0] / 2, y + b - size[1] / 2), size, outline, names))
        nodes = self.drawn(spaces, canvas, frame)
        if not self.elements:
            for space in spaces:
                nodes += self.label(space.names["value" if listed else "number"], space.at, space.size, canvas, frame)
        return Drawn(nodes, width, height)

    def _sized(self, largest: Point) -> Point:
        if self.space_size and self.space_size > min(largest) + 0.01:
            message = f"spaces of {self.space_size:g} mm would overlap; {min(largest):.1f} mm fits"
            raise error(None, message, 'lower "space_size", or enlarge the track')
        return (self.space_size, self.space_size) if self.space_size else largest

    def _rows(self, count: int, width: float, height: float) -> Laid:
        """Lays a line, which runs right or up a tall box, or a snake, which starts at the bottom left."""
        columns = count if width >= height else 1
        if self.along == "snake":
            columns = self.columns or math.ceil(math.sqrt(count * width / height))
        across, down = width / columns, height / math.ceil(count / columns)
        size, spots = self._sized((across, down)), (divmod(index, columns) for index in range(count))
        return [
            (((columns - a - 0.5 if b % 2 else a + 0.5) * across, height - (b + 0.5) * down), size) for b, a in spots
        ]

    def _ring(self, count: int, width: float, height: float) -> Laid:
        """Lays the spaces in a ring, clockwise from the top."""
        share = math.sin(math.pi / max(count, 2)) / (1 if self.shape == "circle" else math.sqrt(2))
        side = self._sized((min(width, height) * share / (1 + share),) * 2)[0]
        ring = geometry.ellipse(side / 2, side / 2, width - side, height - side)
        return [(point, (side, side)) for point in _spread(geometry.flattened(ring, 0.01)[0], count)]

    def _edge(self, count: int, width: float, height: float) -> Laid:
        """Lays the spaces round the box, clockwise from the top left. An odd number leaves a gap."""
        if count < 7:
            raise error(None, "a track along the edge needs 7 spaces or more", 'use "along: ring"')
        half = math.ceil(count / 2) + 2
        columns = min(max(round(half * width / (width + height)), 3), half - 3)
        deep = self.space_size or min(width / columns, height / (half - columns))
        if 2 * deep >= min(width, height):
            raise error(None, f"spaces of {deep:g} mm do not fit round the edge", 'lower "space_size"')
        xs, ys = (
            [0, *(deep + (whole - 2 * deep) * n / (parts - 2) for n in range(parts - 1)), whole]
            for whole, parts in ((width, columns), (height, half - columns))
        )
        right, bottom = columns - 1, half - columns - 1
        spots = [(a, 0) for a in range(right)] + [(right, b) for b in range(bottom)]
        spots += [(right - a, bottom - b) for a, b in spots]
        return [
            (((xs[a] + xs[a + 1]) / 2, (ys[b] + ys[b + 1]) / 2), (xs[a + 1] - xs[a], ys[b + 1] - ys[b]))
            for a, b in spots[:count]
        ]

    def _on(self, path: Path, count: int) -> Laid:
        parts = geometry.flattened(path, 0.01)
        if len(parts) != 1 or len(set(parts[0])) < 2:
            raise error(None, "a track runs along one unbroken line", 'give "d" one M, and then its lines and curves')
        middles = _spread(parts[0], count)
        apart = min((math.dist(*pair) for pair in pairwise(middles)), default=self.space_size or 10)
        size = self._sized((apart, apart)) if self.space_size or self.shape == "circle" else (apart / math.sqrt(2),) * 2
        return [(middle, size) for middle in middles]

    @classmethod
    def idle_options(cls, typed: Mapping[str, Value]) -> dict[str, str]:
        idle = super().idle_options(typed) | ({"along": 'beside "d"'} if "d" in typed else {})
        along = str(typed.get("along", "")).lower()
        if "{" not in along and along != "snake":
            idle["columns"] = 'without "along: snake"'
        if "elements" in typed:
            idle |= dict.fromkeys(("font", "font_size", "colour"), 'beside "elements"')
        return idle


def _spread(line: Sequence[Point], count: int) -> list[Point]:
    """Gives points at equal steps along a line, from end to end or once round."""
    lengths = [0.0, *accumulate(math.dist(*pair) for pair in pairwise(line))]
    is_closed = math.dist(line[0], line[-1]) <= 1e-6
    step = lengths[-1] / max(count if is_closed else count - 1, 1)
    found = []
    for far in (step * index for index in range(count)):
        n = min(bisect_right(lengths, far), len(line) - 1)
        share = (far - lengths[n - 1]) / (lengths[n] - lengths[n - 1] or 1)
        (x0, y0), (x1, y1) = line[n - 1], line[n]
        found.append((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
    return found
