"""The colour that a drawing has at given points, found without rendering it. Text is left out."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from generator.faces import geometry
from generator.faces.cut import contours
from generator.faces.drawing import Bitmap, Colour, Form, Group, Node, Paint, Shape, ink_box
from generator.faces.geometry import Box, Matrix, Path
from generator.faces.images.pictures import PRINT_DPI, Picture
from generator.source import effort

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
_FINE = 0.01
_FEW = 8
_CELLS = 64


def colours_at(nodes: Sequence[Node], points: Floats, zoom: float = 1) -> Floats:
    """Gives red, green, blue and alpha for each (x, y), with the colours multiplied by their alpha.

    A unit of the points is `zoom` millimetres.
    """
    seen = np.zeros((len(points), 4))
    for node in reversed(_near(nodes, points) if len(nodes) > _FEW and len(points) else nodes):
        waiting = np.flatnonzero(seen[:, 3] < 0.999)
        if not len(waiting):
            break
        effort.spend(20 + len(waiting) // 200)
        seen[waiting] += (1 - seen[waiting, 3:]) * _node(node, points[waiting], zoom)
    return seen


def _near(nodes: Sequence[Node], points: Floats) -> list[Node]:
    """Leaves out the nodes whose boxes hold no point, by a coarse grid. Most of a drawing lies far from its rim."""
    effort.spend(5 * len(nodes) + len(points) // 20)
    counts, across, down = np.histogram2d(points[:, 0], points[:, 1], _CELLS)
    left, top, right, bottom = np.array([_box(node) for node in nodes]).T
    first_columns, first_rows = np.searchsorted(across[1:], left), np.searchsorted(down[1:], top)
    last_columns, last_rows = np.searchsorted(across, right, "right"), np.searchsorted(down, bottom, "right")
    cells = np.column_stack((first_columns, last_columns, first_rows, last_rows))
    return [node for node, (x0, x1, y0, y1) in zip(nodes, cells, strict=True) if counts[x0:x1, y0:y1].any()]


@lru_cache(50_000)
def _box(node: Node) -> Box:
    return ink_box([node])


def _node(node: Node, points: Floats, zoom: float) -> Floats:
    seen = np.zeros((len(points), 4))
    if isinstance(node, Shape):
        return _shape(node, points, zoom)
    if isinstance(node, Form):
        inside = _in_box(node.box, points)
        seen[inside] = colours_at(node.children, points[inside], zoom)
    elif isinstance(node, Group) and geometry.stretch(node.matrix):
        points, zoom = _before(node.matrix, points), zoom * geometry.stretch(node.matrix)
        inside = _in_path(node.clip, points, zoom) if node.clip else np.ones(len(points), bool)
        seen[inside] = colours_at(node.children, points[inside], zoom) * node.opacity
    elif isinstance(node, Bitmap) and geometry.stretch(node.matrix):
        points = _before(node.matrix, points)
        inside = _in_box((0, 0, 1, 1), points)
        if inside.any():
            seen[inside] = _picture(node.picture, points[inside], zoom * math.hypot(*node.matrix[:2]))
    return seen


def _before(matrix: Matrix, points: Floats) -> Floats:
    a, b, c, d, e, f = geometry.inverse(matrix)
    x, y = points.T
    return np.column_stack((a * x + c * y + e, b * x + d * y + f))


def _in_box(box: Box, points: Floats, margin: float = 0) -> Flags:
    left, top, right, bottom = box
    x, y = points.T
    inside: Flags = (left - margin <= x) & (x < right + margin) & (top - margin <= y) & (y < bottom + margin)
    return inside


def _in_path(path: Path, points: Floats, zoom: float, *, even_odd: bool = False) -> Flags:
    area = contours.area_of(geometry.transformed(path, geometry.scale(zoom)), even_odd=even_odd)
    return np.asarray(shapely.intersects_xy(area, points * zoom))


def _shape(shape: Shape, points: Floats, zoom: float) -> Floats:
    seen = np.zeros((len(points), 4))
    reach = shape.stroke.width / 2 if shape.stroke else 0
    near = np.flatnonzero(_in_box(geometry.bounds(geometry.points_of(shape.path)), points, reach + _FINE / zoom))
    if not len(near):
        return seen
    effort.spend(10 * len(shape.path) + len(near))
    if shape.fill:
        filled = near[_in_path(shape.path, points[near], zoom, even_odd=shape.even_odd)]
        seen[filled] = _paint(shape.fill, points[filled])
    if shape.stroke:
        lines = [line for line in geometry.flattened(shape.path, _FINE / zoom) if len(line) > 1]
        band = shapely.MultiLineString(lines).buffer(reach, join_style="mitre", cap_style="flat")
        stroked = near[shapely.intersects_xy(band, points[near])]
        ink = _paint(shape.stroke.paint, points[stroked])
        seen[stroked] = ink + (1 - ink[:, 3:]) * seen[stroked]
    return seen


def _paint(paint: Paint, points: Floats) -> Floats:
    if isinstance(paint, Colour):
        return _multiplied(np.tile(np.array(paint, float), (len(points), 1)))
    if geometry.stretch(paint.matrix):
        points = _before(paint.matrix, points)
    if len(paint.span) == 4:
        start, way = np.array(paint.span[:2]), np.subtract(paint.span[2:], paint.span[:2])
        along = (points - start) @ way / (way @ way or 1)
    else:
        along = np.hypot(*(points - paint.span[3:5]).T) / (paint.span[5] or 1)
    offsets = [offset for offset, _ in paint.stops]
    parts = [np.interp(along, offsets, [colour[part] for _, colour in paint.stops]) for part in range(4)]
    return _multiplied(np.column_stack(parts))


def _picture(picture: Picture, points: Floats, millimetres: float) -> Floats:
    size = picture.size
    if picture.is_drawn:
        size = picture.drawn_size(millimetres)
    elif size[0] > 2 * PRINT_DPI * millimetres / 25.4:
        size = picture.scaled(PRINT_DPI * millimetres / 25.4)
    columns, rows = (points * size).astype(int).T
    return _multiplied(_pixels(picture, size)[rows, columns] / 255)


@lru_cache(2)
def _pixels(picture: Picture, size: tuple[int, int]) -> NDArray[np.uint8]:
    """Decodes a picture. Two are kept, as each card's art is looked at in turns with the frame that all share."""
    return np.asarray(picture.pixels(size).convert("RGBA"))


def _multiplied(colours: Floats) -> Floats:
    colours[:, :3] *= colours[:, 3:]
    return colours
