"""Matrices and paths, in millimetres with y running down."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""
Matrix = tuple[float, float, float, float, float, float]
Path = tuple[tuple[float, ...], ...]
"""Segments told apart by their length: (x, y, 0) moves, (x, y) is a line, six numbers a curve, and () closes."""

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_ARC = 4 * (math.sqrt(2) - 1) / 3


def shift(x: float, y: float) -> Matrix:
    return (1, 0, 0, 1, x, y)


def scale(across: float, down: float | None = None) -> Matrix:
    return (across, 0, 0, across if down is None else down, 0, 0)


def turn(degrees: float, x: float = 0, y: float = 0) -> Matrix:
    """Gives the matrix that turns clockwise about (x, y)."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    return (cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)


def then(first: Matrix, *rest: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    for g, h, i, j, k, m in rest:
        a, b, c, d, e, f = (
            a * g + b * i,
            a * h + b * j,
            c * g + d * i,
            c * h + d * j,
            e * g + f * i + k,
            e * h + f * j + m,
        )
    return (a, b, c, d, e, f)


def moved(matrix: Matrix, x: float, y: float) -> Point:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def inverse(matrix: Matrix) -> Matrix:
    """Raises ZeroDivisionError for one that flattens."""
    a, b, c, d, e, f = matrix
    area = a * d - b * c
    return (d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area)


def stretch(matrix: Matrix) -> float:
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))


def do_overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def corners(box: Box, matrix: Matrix = IDENTITY) -> list[Point]:
    left, top, right, bottom = box
    points = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return points if matrix is IDENTITY else [moved(matrix, x, y) for x, y in points]


def sides(points: Sequence[Point]) -> list[tuple[Point, Point]]:
    """Pairs each corner of a polygon with the next."""
    return list(pairwise([*points, points[0]]))


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*(list(points) or [(0.0, 0.0)]), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def extent_of(spots: Sequence[tuple[int, int]]) -> tuple[int, int]:
    """Gives the number of squares across and down, of squares that are counted from (0, 0)."""
    return max(x for x, _ in spots) + 1, max(y for _, y in spots) + 1


def points_of(path: Path) -> list[Point]:
    """Gives points on the path, close enough together to bound it."""
    points: list[Point] = []
    for segment in path:
        if len(segment) == 6 and points:
            (x0, y0), (x1, y1, x2, y2, x3, y3) = points[-1], segment
            for a, b, c, d in ((27, 27, 9, 1), (8, 24, 24, 8), (1, 9, 27, 27)):
                points.append(((a * x0 + b * x1 + c * x2 + d * x3) / 64, (a * y0 + b * y1 + c * y2 + d * y3) / 64))
        if segment:
            points.append((segment[4], segment[5]) if len(segment) == 6 else (segment[0], segment[1]))
    return points


def flattened(path: Path, within: float) -> list[list[Point]]:
    """Turns each part of a path into lines that stray no more than `within`. A closed one ends where it starts."""
    parts: list[list[Point]] = []
    for segment in path:
        if len(segment) == 3:
            parts.append([(segment[0], segment[1])])
        elif len(segment) == 6:
            (x0, y0), (x1, y1, x2, y2, x3, y3) = parts[-1][-1], segment
            bend = max(math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2), math.hypot(x1 - 2 * x2 + x3, y1 - 2 * y2 + y3))
            steps = min(math.ceil(math.sqrt(0.75 * bend / within)), 200) or 1
            for t in (step / steps for step in range(1, steps + 1)):
                a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                parts[-1].append((a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3))
        else:
            parts[-1].append((segment[0], segment[1]) if segment else parts[-1][0])
    return parts


def transformed(path: Path, matrix: Matrix) -> Path:
    return tuple(
        tuple(n for i in range(0, len(segment) - 1, 2) for n in moved(matrix, segment[i], segment[i + 1]))
        + ((0,) if len(segment) == 3 else ())
        for segment in path
    )


def polyline(points: Sequence[Point], *, closed: bool = False) -> Path:
    if not points:
        return ()
    path = ((*points[0], 0), *points[1:])
    return (*path, ()) if closed else path


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0, tall: float | None = None) -> Path:
    right, bottom = x + width, y + height
    if radius <= 0:
        return ((x, y, 0), (right, y), (right, bottom), (x, bottom), ())
    rx = min(radius, width / 2, height / 2 if tall is None else radius)
    ry = rx if tall is None else min(tall, height / 2)
    kx, ky = rx * (1 - _ARC), ry * (1 - _ARC)
    return (
        (x + rx, y, 0),
        (right - rx, y),
        (right - kx, y, right, y + ky, right, y + ry),
        (right, bottom - ry),
        (right, bottom - ky, right - kx, bottom, right - rx, bottom),
        (x + rx, bottom),
        (x + kx, bottom, x, bottom - ky, x, bottom - ry),
        (x, y + ry),
        (x, y + ky, x + kx, y, x + rx, y),
        (),
    )


def ellipse(x: float, y: float, width: float, height: float) -> Path:
    return tuple(s for s in rectangle(x, y, width, height, width / 2, height / 2) if len(s) != 2)


class Tracer:
    """A fontTools pen that makes a Path."""

    def __init__(self) -> None:
        self.segments: list[tuple[float, ...]] = []
        self.at: Point = (0, 0)

    def moveTo(self, point: Point) -> None:
        self.at = point
        self.segments.append((*point, 0))

    def lineTo(self, point: Point) -> None:
        self.at = point
        self.segments.append(point)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.at = end
        self.segments.append((*first, *second, *end))

    def qCurveTo(self, pull: Point, end: Point) -> None:
        first, second = (((x + 2 * pull[0]) / 3, (y + 2 * pull[1]) / 3) for x, y in (self.at, end))
        self.curveTo(first, second, end)

    def closePath(self) -> None:
        self.segments.append(())

    def endPath(self) -> None:
        pass


@lru_cache(4096)
def parse_path(data: str) -> Path:
    """Reads SVG path data. Raises ValueError."""
    from fontTools.svgLib.path.parser import parse_path as trace

    pen = Tracer()
    try:
        trace(data, pen)
    except (IndexError, TypeError, AttributeError, ArithmeticError) as failure:
        raise ValueError("a command lacks a number") from failure
    if not all(abs(number) < 1e9 for segment in pen.segments for number in segment):
        raise ValueError("a number is too large")
    if pen.segments and len(pen.segments[0]) != 3:
        raise ValueError("it must start with M")
    return tuple(pen.segments)
