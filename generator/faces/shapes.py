"""The elements that are plain shapes: rectangles, ellipses, polygons, lines, paths and arrows."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from generator.faces import geometry
from generator.faces.colours import fitted
from generator.faces.drawing import BLACK, WHITE, Node, Shape, Stroke
from generator.faces.geometry import Path, Point
from generator.source.diagnostics import error
from generator.source.options import Share

Given = Mapping[str, Any]


def resolved(point: Sequence[float], width: float, height: float) -> Point:
    x, y = point
    return x * width if type(x) is Share else x, y * height if type(y) is Share else y


def _points(given: Given, least: int, x: float, y: float, width: float, height: float) -> list[Point]:
    if len(given["points"]) < least:
        raise error(None, f"it needs at least {least} points", "write points: [[0, 0], [10, 5], …]")
    return [(x + dx, y + dy) for dx, dy in (resolved(point, width, height) for point in given["points"])]


def _regular(given: Given, x: float, y: float, width: float, height: float) -> list[Point]:
    """A polygon or a star with a corner at the top, stretched to fill the box."""
    reaches = (1, given["star"]) if given["star"] else (1,)
    count = given["sides"] * len(reaches)
    angles = ((reaches[index % len(reaches)], math.tau * index / count) for index in range(count))
    points = [(reach * math.sin(angle), -reach * math.cos(angle)) for reach, angle in angles]
    left, top, right, bottom = geometry.bounds(points)
    return [(x + (a - left) / (right - left) * width, y + (b - top) / (bottom - top) * height) for a, b in points]


def path_of(kind: str, given: Given, x: float, y: float, width: float, height: float) -> Path:
    box = (x, y, width, height)
    if kind == "rect":
        return geometry.rectangle(*box, given["radius"])
    if kind == "ellipse":
        return geometry.ellipse(*box)
    if kind == "path":
        return geometry.transformed(given["d"], geometry.shift(x, y)) if x or y else given["d"]
    if kind == "line":
        return geometry.polyline(_points(given, 2, *box))
    return geometry.polyline(_points(given, 3, *box) if given["points"] else _regular(given, *box), closed=True)


def painted(path: Path, given: Given, *, bare: bool) -> list[Node]:
    """With `bare`, the layout names neither a fill nor a stroke, and a line shows where the shape is."""
    colour = BLACK if bare else given.get("stroke")
    stroke = None
    if colour and given["stroke_width"]:
        dash = given["dash"] if any(given["dash"]) else ()
        stroke = Stroke(colour, given["stroke_width"], dash, given["cap"], given["join"])
    fill = given.get("fill")
    if fill and len(fill) == 3:
        fill = fitted(fill, geometry.bounds(geometry.points_of(path)))
    return [Shape(path, fill, stroke)] if path and (fill or stroke) else []


def arrow(given: Given, x: float, y: float, width: float, height: float) -> tuple[list[Node], Point]:
    """The arrow, with a white halo to lift it off the art, and the spot for its label."""
    *way, tip = _points(given, 2, x, y, width, height)
    weight, colour = given["stroke_width"], given["colour"] or BLACK
    (x0, y0), (x1, y1) = way[-1], tip
    pull = ((x0 + x1) / 2 + (y1 - y0) * given["bend"], (y0 + y1) / 2 - (x1 - x0) * given["bend"])
    reach = math.dist(pull, tip) or 1
    dx, dy = (x1 - pull[0]) / reach * weight, (y1 - pull[1]) / reach * weight
    neck = (x1 - 3 * dx, y1 - 3 * dy)
    shaft = geometry.Tracer()
    shaft.moveTo(way[0])
    for point in way[1:]:
        shaft.lineTo(point)
    shaft.qCurveTo(pull, (neck[0] + dx / 2, neck[1] + dy / 2))
    barbs = [(neck[0] - 1.8 * dy * side, neck[1] + 1.8 * dx * side) for side in (1, -1)]
    head, line = geometry.polyline([tip, *barbs], closed=True), tuple(shaft.segments)
    nodes: list[Node] = [
        Shape(line, None, Stroke(WHITE, weight * 1.8, (), "round", "round")),
        Shape(head, WHITE, Stroke(WHITE, weight * 0.8, (), "round", "round")),
        Shape(line, None, Stroke(colour, weight, given["dash"] if any(given["dash"]) else (), "butt", "round")),
        Shape(head, colour),
    ]
    middle = ((x0 + 2 * pull[0] + neck[0]) / 4, (y0 + 2 * pull[1] + neck[1]) / 4)
    return nodes, middle if len(way) == 1 else way[len(way) // 2]
