"""Bleed: whatever touches the cut goes on beyond it. Inside the cut only the gaps of `edge_gaps` change."""

import math
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice

from generator.faces import geometry
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import Bitmap, Form, Group, Lettering, Node, Shape, extremes
from generator.faces.geometry import IDENTITY, Matrix, Point, polyline, shift, then

_NEAR = 0.1
# Mirrored art reaches a hair under the original, so that no viewer shows a seam.
_LAP = 0.1
_ALMOST = 1.0
_HAIR = 0.03
_KEPT = 200
_filled: dict[Hashable, Node | None] = {}
"""Pieces share art, such as a back, and its gaps are slow to find. None stands for art that has none."""


def with_bleed(nodes: Sequence[Node], cutting: Cutting, bleed: float) -> list[Node]:
    bled: list[Node] = []
    leaves = list(_leaves(nodes, IDENTITY))
    for index, node in enumerate(leaves):
        whole = _without_gaps(node, cutting, islice(leaves, index))
        border, art = _border(node, cutting, bleed), _without_text(whole)
        if border is not None:
            bled += border
        elif art:
            bled += _beyond(art, cutting, bleed)
        bled.append(whole)
    return bled


def _leaves(nodes: Sequence[Node], placed: Matrix) -> Iterator[Node]:
    """Takes plain groups apart, so that each thing in them bleeds by itself."""
    for node in nodes:
        if isinstance(node, Group) and not node.clip and node.opacity == 1 and not node.says:
            yield from _leaves(node.children, then(node.matrix, placed))
        else:
            yield node if placed is IDENTITY else Group([node], placed)


def _without_gaps(node: Node, cutting: Cutting, lower: Iterable[Node]) -> Node:
    art = _without_text(node)
    if art is None or not _may_leave_gaps(art, cutting):
        return node
    from generator.faces.cut import edge_gaps

    beneath = [one for one in lower if _touches(extremes(one), cutting)]
    key = (cutting, _identity(node), *map(_identity, beneath))
    if key not in _filled:
        if len(_filled) > _KEPT:
            _filled.clear()
        filled = edge_gaps.filled(node, cutting, beneath)
        _filled[key] = None if filled is node else filled
        return filled
    return _filled.get(key) or node


def _may_leave_gaps(art: Node, cutting: Cutting) -> bool:
    """Says whether art needs a close look: a picture that spans the face, or a shape that all but fills it."""
    left, top, right, bottom = geometry.bounds(extremes(art))
    across, down = max(left, cutting.width - right), max(top, cutting.height - bottom)
    if _has_a_picture(art):
        return min(across, down) < _ALMOST and not (
            max(across, down) <= _HAIR and cutting.is_boxy and _is_plainly_solid(art)
        )
    is_background = isinstance(art, Shape) and len(art.path) == 5 and max(across, down) <= _HAIR
    return max(across, down) < _ALMOST and not is_background


def _has_a_picture(node: Node) -> bool:
    return any(map(_has_a_picture, node.children)) if isinstance(node, Group) else isinstance(node, Bitmap | Form)


def _is_plainly_solid(art: Node) -> bool:
    """Spares most pictures from being decoded."""
    while isinstance(art, Group) and len(art.children) == 1 and len(art.clip or ()) <= 5:
        art = art.children[0]
    return isinstance(art, Bitmap) and art.picture.starts_with_solid_ink()


def _identity(node: Node) -> Hashable:
    """Gives a key that is equal for nodes that were made apart from the same parts."""
    if isinstance(node, Group):
        return (node.matrix, node.clip, node.opacity, *map(_identity, node.children))
    if isinstance(node, Shape):
        return node.path, node.fill, node.stroke, node.even_odd
    return (node.picture.key, node.matrix) if isinstance(node, Bitmap) else node


def _without_text(node: Node) -> Node | None:
    if not isinstance(node, Group):
        return None if isinstance(node, Lettering) else node
    children = list(filter(None, map(_without_text, node.children)))
    return Group(children, node.matrix, node.clip, node.opacity) if children else None


def _border(art: Node, cutting: Cutting, bleed: float) -> list[Node] | None:
    """Gives a plain shape that covers the face goes on in its own paint. Gives None for any other art."""
    if cutting.path or not isinstance(art, Shape) or not (len(art.path) == 5 or _is_rounded(art)):
        return None
    points = list(extremes(art))
    left, top, right, bottom = geometry.bounds(points)
    if max(left, top, cutting.width - right, cutting.height - bottom) > _NEAR or not _touches(points, cutting):
        return None
    paint = art.stroke.paint if art.stroke and art.stroke.width >= 1 else art.fill
    whole = geometry.rectangle(-2 * bleed, -2 * bleed, cutting.width + 4 * bleed, cutting.height + 4 * bleed)
    return [Shape(whole + cutting.outline(-_LAP, rounded=False), paint, None, True)] if paint else []


def _beyond(art: Node, cutting: Cutting, bleed: float) -> list[Node]:
    if cutting.path:
        return _beyond_an_outline(art, cutting, bleed)
    points = list(_ink(art, IDENTITY, cutting)) if _touches(extremes(art), cutting) else []
    if not _touches(points, cutting):
        return []
    if cutting.shape == "circle":
        zoom = 1 + 2 * bleed / min(cutting.size)
        grown = (zoom, 0, 0, zoom, cutting.width * (1 - zoom) / 2, cutting.height * (1 - zoom) / 2)
        ring = cutting.outline(bleed) + geometry.transformed(cutting.outline(-_LAP), (-1, 0, 0, 1, cutting.width, 0))
        return [Group([Group([art], grown)], clip=ring)]
    edges = geometry.sides(cutting.corners())
    mirrors = [_mirror(*edge) if -_NEAR <= _reach(points, *edge) < bleed else None for edge in edges]
    if cutting.is_boxy:
        mirrors += [
            then(one, other) for one, other in zip(mirrors, mirrors[1:] + mirrors[:1], strict=True) if one and other
        ]
    return [Group([art], mirror, cutting.outline()) for mirror in mirrors if mirror]


def _beyond_an_outline(art: Node, cutting: Cutting, bleed: float) -> list[Node]:
    """Bleeds past a free outline, which no mirror fits: copies move out in all directions, and show outside only."""
    if cutting.clearance_of(list(extremes(art)) or [(0, 0)]) > _NEAR:
        return []
    turns = [math.tau * step / 8 for step in range(8)]
    ways = [shift(far * math.cos(angle), far * math.sin(angle)) for far in (1.1 * bleed, bleed / 2) for angle in turns]
    inside = tuple(
        s for ring in geometry.flattened(cutting.outline(-_LAP), 1) for s in polyline(ring[::-1], closed=True)
    )
    copy = Form([art], geometry.bounds(extremes(art)))
    return [Group([Group([copy], way) for way in ways], clip=cutting.outline(bleed + _LAP) + inside)]


def _touches(points: Iterable[Point], cutting: Cutting) -> bool:
    return any(cutting.clearance(*point) <= _NEAR for point in points)


def _ink(node: Node, matrix: Matrix, cutting: Cutting) -> Iterable[Point]:
    """Gives points round a node's ink. An image counts for what it paints, as its box often has clear corners."""
    if isinstance(node, Form) and len(node.children) == 1 and isinstance(node.children[0], Bitmap):
        node = node.children[0] if node.children[0].picture.is_drawn else node
    if isinstance(node, Form):
        left, top, right, bottom = node.box
        inside = ((min(max(x, left), right), min(max(y, top), bottom)) for x, y in extremes(Group(node.children)))
        return [geometry.moved(matrix, *point) for point in inside]
    if isinstance(node, Group) and not node.clip:
        return [point for child in node.children for point in _ink(child, then(node.matrix, matrix), cutting)]
    points = list(extremes(node, matrix))
    is_inset = isinstance(node, Bitmap) and not _touches(points, cutting._replace(shape="rect"))
    return () if is_inset else points


def _is_rounded(shape: Shape) -> bool:
    """Says whether it is an ellipse or a rounded rectangle."""
    return sum(len(segment) == 6 for segment in shape.path) == 4 and len(shape.path) in (6, 10)


def _normal(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return (end[1] - start[1]) / length, (start[0] - end[0]) / length


def _reach(points: Sequence[Point], start: Point, end: Point) -> float:
    nx, ny = _normal(start, end)
    return max((x - start[0]) * nx + (y - start[1]) * ny for x, y in points)


def _mirror(start: Point, end: Point) -> Matrix:
    nx, ny = _normal(start, end)
    flip = (1 - 2 * nx * nx, -2 * nx * ny, -2 * nx * ny, 1 - 2 * ny * ny, 0, 0)
    return then(shift(-start[0], -start[1]), flip, shift(start[0] - nx * _LAP, start[1] - ny * _LAP))
