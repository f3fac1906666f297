"""The geometry of a piece that is cut to any outline. Shapely is slow to import, so this is imported late."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

import shapely
from shapely import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from generator import limits
from generator.faces import geometry
from generator.faces.drawing import Form, Group, Node, Shape
from generator.faces.geometry import IDENTITY, Matrix, Path, Point, polyline, then
from generator.source.diagnostics import error

_FINE = 0.01
"""How far, in millimetres, a straight stand-in may stray from a curve."""


def area_of(path: Path, *, even_odd: bool = True) -> BaseGeometry:
    """Gives a path's area. Rings that run against the largest are holes; with `even_odd`, any inside another is."""
    rings = [Polygon(ring) for ring in geometry.flattened(path, _FINE) if len(ring) > 2]
    rings.sort(key=lambda ring: -ring.area)
    whole: BaseGeometry = Polygon()
    for ring in rings:
        valid = shapely.make_valid(ring, method="structure", keep_collapsed=False)
        if even_odd:
            whole = whole.symmetric_difference(valid)
        else:
            whole = whole.union(valid) if ring.exterior.is_ccw == rings[0].exterior.is_ccw else whole.difference(valid)
    return whole


def _path(area: BaseGeometry) -> Path:
    """Turns an area into a path. Holes run against the rim, so that either rule of filling leaves them open."""
    parts = area.geoms if isinstance(area, MultiPolygon) else [area]
    polygons = (shapely.orient_polygons(part) for part in parts if isinstance(part, Polygon) and not part.is_empty)
    rings = (ring for polygon in polygons for ring in (polygon.exterior, *polygon.interiors))
    return tuple(
        s for ring in rings for s in polyline([(round(x, 4), round(y, 4)) for x, y in ring.coords[:-1]], closed=True)
    )


def _shapes(nodes: Sequence[Node], matrix: Matrix) -> Iterator[tuple[Path, bool]]:
    for node in nodes:
        if isinstance(node, Shape):
            yield geometry.transformed(node.path, matrix), node.even_odd
        elif isinstance(node, Form):
            yield from _shapes(node.children, matrix)
        elif isinstance(node, Group):
            yield from _shapes(node.children, then(node.matrix, matrix))
        else:
            raise error(None, "an outline takes plain shapes", "save it with no text, pictures, filters or masks")


def silhouette(nodes: Sequence[Node], sides: Sequence[float]) -> tuple[Path, Point]:
    """Joins all shapes into one outline at (0, 0), with its size. One of `sides` is the longer; none keeps the size."""
    shapes = list(_shapes(nodes, IDENTITY))
    left, top, right, bottom = geometry.bounds(point for path, _ in shapes for point in geometry.points_of(path))
    if min(right - left, bottom - top) <= 0:
        raise error(None, "the outline encloses nothing", "draw one closed shape")
    zoom = max(sides) / max(right - left, bottom - top) if sides else 1
    areas = [area_of(geometry.transformed(path, geometry.scale(zoom)), even_odd=rule) for path, rule in shapes]
    whole = shapely.union_all(areas).simplify(_FINE / 2)
    if not isinstance(whole, Polygon) or whole.is_empty:
        message = "the outline encloses nothing" if whole.is_empty else "the outline falls apart in several pieces"
        raise error(None, message, "draw one closed shape, or let its parts overlap")
    if shapely.get_num_coordinates(whole) > limits.OUTLINE_POINTS:
        raise error(None, f"the outline has more than {limits.OUTLINE_POINTS:,} points", "simplify it")
    left, top, right, bottom = whole.bounds
    width, height = right - left, bottom - top
    zoom = sides[0] / max(width, height) if sides else 1
    size = (sides[0], sides[1]) if sides[1:] else (width * zoom, height * zoom)
    placed = then(geometry.shift(-left, -top), geometry.scale(size[0] / width, size[1] / height))
    return geometry.transformed(_path(whole), placed), size


@lru_cache(64)
def _prepared(path: Path) -> tuple[BaseGeometry, BaseGeometry]:
    area = area_of(path)
    shapely.prepare(area)
    return area, area.boundary


@lru_cache(256)
def grown(path: Path, by: float) -> Path:
    steps = max(math.ceil(math.pi / 4 / math.acos(max(1 - _FINE / abs(by), 0))), 2)
    return _path(_prepared(path)[0].buffer(by, quad_segs=steps))


def clearance(path: Path, points: Sequence[Point]) -> float:
    """Says how far the hull of the points lies inside the outline; below 0, how far it sticks out."""
    (area, rim), shape = _prepared(path), shapely.MultiPoint(points).convex_hull
    if area.contains(shape):
        return rim.distance(shape)
    outside = shapely.get_coordinates(shapely.segmentize(shape.difference(area), 0.5))
    return -max((area.distance(shapely.Point(point)) for point in outside), default=0)


def overlaps(path: Path, points: Sequence[Point]) -> bool:
    return _prepared(path)[0].intersects(shapely.MultiPoint(points).convex_hull)
