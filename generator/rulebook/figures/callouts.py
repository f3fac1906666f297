"""Draws callouts and arrows that find what they point at by its id."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from generator.faces import geometry
from generator.faces.drawing import Form, Group, Node, extremes
from generator.faces.geometry import IDENTITY, Box, Matrix, Point, then
from generator.source.diagnostics import error, quoted, suggest
from generator.source.values import Value, place_of

RED = "#bf261a"
_LEFT, _TOP, _RIGHT, _BOTTOM = range(4)


class Parts:
    """The elements of a drawing that have an id. "card.cost" is the "cost" inside "card"."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        self._found = list(self._walk(nodes, IDENTITY, ()))

    def _walk(self, nodes: Sequence[Node], matrix: Matrix, path: tuple[str, ...]) -> Iterator[tuple[str, Box]]:
        points: dict[str, list[Point]] = {}
        for node in nodes:
            if node.id:
                points.setdefault(node.id, []).extend(extremes(node, matrix))
            if isinstance(node, Group | Form):
                inner = then(node.matrix, matrix) if isinstance(node, Group) else matrix
                yield from self._walk(node.children, inner, (*path, node.id) if node.id else path)
        yield from ((".".join((*path, name)), geometry.bounds(own)) for name, own in points.items() if own)

    def box(self, name: str) -> Box:
        """Gives the box of an element. Of several with one id, it is the one on top."""
        steps = name.split(".")

        def fits(path: str) -> bool:
            outer = iter(path.split(".")[:-1])
            return path == name or (path.split(".")[-1] == steps[-1] and all(step in outer for step in steps[:-1]))

        found = [box for path, box in self._found if path == name] or [box for path, box in self._found if fits(path)]
        if found:
            return found[-1]
        ids = dict.fromkeys(path.split(".")[-1] for path, _ in self._found)
        hint = suggest(steps[-1], ids) if ids else 'give it one in its layout, as in "id: cost"'
        raise error(place_of(name), f"no element that shows here has the id {quoted(name)}", hint)


def _middle(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def _holds(outer: Box, inner: Box) -> bool:
    x, y = _middle(inner)
    return outer[0] <= x <= outer[2] and outer[1] <= y <= outer[3]


def _cost(side: int, target: Box, others: Sequence[Box], whole: Box) -> float:
    """Rates a line straight out to that side: its length, and much more for each other part that it crosses."""
    along, across = side % 2, 1 - side % 2
    start, end = sorted((target[side], whole[side]))
    line = _middle(target)[across]
    crossed = sum(
        other[across] < line < other[across + 2] and other[along] < end and start < other[along + 2]
        for other in others
        if not _holds(other, target)
    )
    return (end - start) * (1.4 if along else 1) + crossed * (whole[2] - whole[0] + whole[3] - whole[1])


def _spread(wanted: Sequence[float], apart: float) -> list[float]:
    """Spaces places out, each as near as can be to where it is wanted. Those that crowd each other move as a block."""
    blocks: list[list[float]] = []
    for index, place in enumerate(wanted):
        blocks.append([place - index * apart])
        while blocks[1:] and sum(blocks[-2]) / len(blocks[-2]) > sum(blocks[-1]) / len(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    starts = [sum(block) / len(block) for block in blocks for _ in block]
    return [start + index * apart for index, start in enumerate(starts)]


def callouts(targets: Sequence[Box], whole: Box, size: float, first: int) -> list[Value]:
    """Sets discs of that `size` round the `whole` picture, each with a line to the edge of its target."""
    sides = [min(range(4), key=lambda side: _cost(side, target, targets, whole)) for target in targets]
    lines: list[Value] = []
    discs: list[Value] = []
    for side in range(4):
        along, across, outwards = side % 2, 1 - side % 2, -1 if side in (_LEFT, _TOP) else 1
        own = sorted((n for n in range(len(targets)) if sides[n] == side), key=lambda n: _middle(targets[n])[across])
        wanted = [_middle(targets[index])[across] for index in own]
        for index, start, place in zip(own, wanted, _spread(wanted, 1.2 * size), strict=True):
            # Where the target is wide enough, the line stays straight.
            low, high = targets[index][across], targets[index][across + 2]
            start = min(max(place, low + (high - low) / 5), high - (high - low) / 5)
            way = [
                (targets[index][side] + outwards * size / 5, start),
                (whole[side] + outwards * size / 8, start),
                (whole[side] + outwards * size * 1.1, place),
            ]
            points = [point[::-1] if along else point for point in way]
            line: dict[str, Value] = {"points": points, "cap": "round", "join": "round"}
            dot: dict[str, Value] = {"at": points[0], "anchor": "center", "size": size / 4.5, "fill": RED}
            lines += [
                {"line": {**line, "stroke": "white", "stroke_width": size / 7}},
                {"line": {**line, "stroke": RED, "stroke_width": size / 15}},
                {"ellipse": {**dot, "stroke": "white", "stroke_width": size / 25}},
            ]
            discs.append({"label": {"value": first + index, "at": points[-1], "anchor": "center", "size": size}})
    return lines + discs


def _edge(box: Box, towards: Point, clear: float) -> Point:
    (x, y), (to_x, to_y) = _middle(box), towards
    halves = ((box[2] - box[0]) / 2 + clear, (box[3] - box[1]) / 2 + clear)
    share = min(halves[0] / (abs(to_x - x) or 1e-9), halves[1] / (abs(to_y - y) or 1e-9), 1)
    return x + (to_x - x) * share, y + (to_y - y) * share


def arrow(origin: Box, goal: Box, others: Sequence[Box], size: float, number: int | None, *, is_paired: bool) -> Value:
    """Draws an arrow from edge to edge, bent over any part between. One that `is_paired` leaves room for its twin."""
    tail, tip = _edge(origin, _middle(goal), size / 8), _edge(goal, _middle(origin), size / 8)
    if math.dist(tail, tip) < 1.5 * size or _holds(origin, (*tip, *tip)):
        tail, tip = _edge(origin, _middle(goal), -0.9 * size), _edge(goal, _middle(origin), -0.9 * size)
    steps = [(tail[0] + (tip[0] - tail[0]) * n / 20, tail[1] + (tip[1] - tail[1]) * n / 20) for n in range(21)]
    apart = [box for box in others if not any(_holds(box, end) or _holds(end, box) for end in (origin, goal))]
    between = [box for box in apart if any(_holds(box, (*a, *b)) for a, b in pairwise(steps))]
    bend = 0.0
    if between and abs(tip[0] - tail[0]) > abs(tip[1] - tail[1]):
        way = 1 if tip[0] > tail[0] else -1
        edge = _TOP if way > 0 else _BOTTOM
        tail, tip = ((_middle(box)[0], box[edge] - way * size / 8) for box in (origin, goal))
        rise = max(way * ((tail[1] + tip[1]) / 2 - box[edge]) for box in between)
        bend = min((3 * max(rise, 0) + 4 * size) / (math.dist(tail, tip) or 1), 2)
    elif is_paired:
        length = math.dist(tail, tip) or 1
        dx, dy = (tip[1] - tail[1]) / length * 0.8 * size, (tail[0] - tip[0]) / length * 0.8 * size
        tail, tip = (tail[0] + dx, tail[1] + dy), (tip[0] + dx, tip[1] + dy)
    label = "" if number is None else str(number)
    return {"arrow": {"points": [tail, tip], "bend": bend, "stroke_width": size / 5, "label": label}}


def crossed_out(box: Box, weight: float) -> list[Value]:
    (x, y), reach = _middle(box), 0.36 * min(box[2] - box[0], box[3] - box[1])
    strokes = [[(x - reach, y - way * reach), (x + reach, y + way * reach)] for way in (1, -1)]
    return [
        {"line": {"points": points, "stroke": colour, "stroke_width": weight * wide, "cap": "round"}}
        for colour, wide in (("white", 1.6), (RED, 1))
        for points in strokes
    ]
