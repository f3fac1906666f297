"""What a browser measures on a path."""

import math
from collections.abc import Iterator
from itertools import pairwise

from generator.faces.geometry import Box, Path, Point, bounds


def _subpaths(path: Path) -> Iterator[tuple[list[list[Point]], bool]]:
    """Gives each subpath as the points of its segments, their starts included, and says whether it is closed."""
    starts = [index for index, segment in enumerate(path) if len(segment) == 3]
    for start, end in pairwise([*starts, len(path)]):
        first = at = (path[start][0], path[start][1])
        segments = []
        for segment in path[start + 1 : end]:
            segments.append([at, *(list(zip(segment[::2], segment[1::2], strict=True)) or [first])])
            at = segments[-1][-1]
        yield segments, not path[end - 1]


def has_dot(path: Path) -> bool:
    """Says whether a part of it has no length."""
    return any(len({point for points in segments for point in points}) == 1 for segments, _ in _subpaths(path))


def miters(path: Path) -> Iterator[float]:
    """Gives the length of each corner's miter, in widths of the line."""
    for segments, is_closed in _subpaths(path):
        steps = [[(a, b) for a, b in pairwise(points) if math.dist(a, b) > 1e-9] for points in segments]
        headings = [[math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in step] for step in steps if step]
        for before, after in pairwise([*headings, *headings[:1]] if is_closed else headings):
            yield 1 / max(abs(math.cos((after[0] - before[-1]) / 2)), 1e-9)


def exact_bounds(path: Path) -> Box:
    from fontTools.misc.bezierTools import calcCubicBounds

    points: list[Point] = []
    for segments, _ in _subpaths(path):
        for segment in segments:
            left, top, right, bottom = calcCubicBounds(*segment) if len(segment) == 4 else bounds(segment)
            points += [(left, top), (right, bottom)]
    return bounds(points)


def from_the_right(ellipse: Path) -> Path:
    """Starts an ellipse on the right, where a browser's dashes start."""
    _, first, *others, close = ellipse
    return ((first[4], first[5], 0), *others, first, close)
