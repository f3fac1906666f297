"""Whether a node hides a point of what lies under it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from generator.faces.drawing import Bitmap, Form, Group, Node, Paint, Shape, colours_in
from generator.faces.geometry import Box, Matrix, Path, Point, bounds, inverse, moved, points_of, stretch
from generator.faces.images.pictures import Picture, open_image
from generator.source import effort

if TYPE_CHECKING:
    from PIL.Image import Image

OPAQUE = 0.8
# A thinner line strikes a word through, and leaves it legible.
_THICK_LINE = 1.5
_MASK_PIXELS = 256


def covered(node: Node, points: Sequence[Point], zoom: float = 1) -> list[Point]:
    """Picks the points that a node hides. They are in its parent's space, whose unit is `zoom` millimetres."""
    effort.spend(2)
    if isinstance(node, Shape):
        return [point for point in _within(_box(node.path), points, node) if _paints(node, point, zoom)]
    if isinstance(node, Bitmap):
        return [point for point, at in _before(node.matrix, points) if _is_opaque(node.picture, at)]
    if isinstance(node, Form):
        inside = _within(node.box, points)
        return [point for child in node.children for point in covered(child, inside, zoom)] if inside else []
    if not isinstance(node, Group) or node.opacity < OPAQUE:
        return []
    inner = {at: point for point, at in _before(node.matrix, points) if not node.clip or holds(node.clip, at)}
    hidden = (covered(child, list(inner), zoom * stretch(node.matrix)) for child in node.children if inner)
    return list({inner[at] for found in hidden for at in found})


def holds(path: Path, point: Point, *, even_odd: bool = False) -> bool:
    """Says whether the point lies inside the path."""
    effort.spend(len(path))
    (x, y), turns = point, 0
    for outline in _outlines(path):
        for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]]):
            if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) / (y1 - y0) * (x1 - x0):
                turns += 1 if y1 > y0 else -1
    return bool(turns % 2 if even_odd else turns)


def _before(matrix: Matrix, points: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    if stretch(matrix):
        back = inverse(matrix)
        yield from ((point, moved(back, *point)) for point in points)


def _within(box: Box, points: Sequence[Point], shape: Shape | None = None) -> list[Point]:
    reach = shape.stroke.width / 2 if shape and shape.stroke else 0
    left, top, right, bottom = box
    return [(x, y) for x, y in points if left - reach <= x <= right + reach and top - reach <= y <= bottom + reach]


@lru_cache(4096)
def _box(path: Path) -> Box:
    return bounds(points_of(path))


@lru_cache(256)
def _outlines(path: Path) -> list[list[Point]]:
    starts = [index for index, segment in enumerate(path) if len(segment) == 3]
    parts = [path[start:end] for start, end in pairwise([*starts, len(path)])]
    return [points_of(part if part[-1] else (*part, part[0])) for part in parts]


def _is_solid(paint: Paint | None) -> bool:
    return min((colour.alpha for colour in colours_in(paint)), default=0) >= OPAQUE


def _paints(shape: Shape, point: Point, zoom: float) -> bool:
    if _is_solid(shape.fill) and holds(shape.path, point, even_odd=shape.even_odd):
        return True
    stroke = shape.stroke
    if not stroke or stroke.width * zoom < _THICK_LINE or not _is_solid(stroke.paint):
        return False
    effort.spend(len(shape.path))
    sides = (side for outline in _outlines(shape.path) for side in pairwise(outline))
    return any(_distance(point, *side) <= stroke.width / 2 for side in sides)


def _distance(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(max(along, 0), 1)
    return math.dist(point, (start[0] + along * dx, start[1] + along * dy))


def _is_opaque(picture: Picture, at: Point) -> bool:
    if not (0 <= at[0] < 1 and 0 <= at[1] < 1):
        return False
    if (mask := _mask(picture)) is None:
        return True
    alpha = mask.getpixel((int(at[0] * _MASK_PIXELS), int(at[1] * _MASK_PIXELS)))
    return isinstance(alpha, int) and alpha >= 255 * OPAQUE


@lru_cache(64)
def _mask(picture: Picture) -> "Image | None":
    """Gives a small copy of a picture's transparency, or None if it has none."""
    if picture.is_jpeg or (picture.is_as_stored and not open_image(picture.data()).has_transparency_data):
        return None
    size = picture.scaled(picture.size[0] * _MASK_PIXELS / max(picture.size))
    return picture.pixels(size).convert("RGBA").getchannel("A").resize((_MASK_PIXELS, _MASK_PIXELS))
