"""Finds the way for an arrow: short, and clear of words, of pieces and of other arrows."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from generator.scene.areas import Area, Point, Room, Taken, around, spanning

WORD, THING, ARROW = 10.0, 1.2, 2.0
"""How bad it is to cross each."""
_BENDS = (0.12, -0.12, 0.3, -0.3, 0.5, -0.5, 0.8, -0.8)
_SIDEWAYS = (0, 1, -1, 2, -2)
"""In eighths of a turn: how far round an area an arrow may touch it."""
_SAMPLES = 32
_STUB, _LONGEST = 4.0, 26.0
"""In units. An arrow that would be longer is drawn only where it arrives."""


class Route(NamedTuple):
    """The way of one arrow. A stub shows only where something arrives."""

    tail: Point
    tip: Point
    bend: float
    is_a_stub: bool = False

    @property
    def length(self) -> float:
        return math.dist(self.tail, self.tip)

    def points(self) -> list[Point]:
        """Gives points along it, as the element `arrow` curves."""
        (x0, y0), (x1, y1) = self.tail, self.tip
        pull = ((x0 + x1) / 2 + (y1 - y0) * self.bend, (y0 + y1) / 2 - (x1 - x0) * self.bend)
        found = []
        for step in range(_SAMPLES + 1):
            t = step / _SAMPLES
            a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
            found.append((a * x0 + b * pull[0] + c * x1, a * y0 + b * pull[1] + c * y1))
        return found


def route(room: Room, origin: Area, goal: Area, unit: float, after: Route | None = None) -> Route:
    """Gives the best way from one area to another. `unit` is the height of a line of text.

    If it goes on from the arrow `after`, it starts near that one's tip and bends alike.
    """
    reach = 0.45 * math.dist(origin.middle, goal.middle) + (_STUB + 1) * unit
    obstacles = []
    for area, weight in room.near(spanning([origin, goal]).grown(reach)):
        is_an_end = weight == THING and any(area.overlap(end) > 0.4 * end.width * end.height for end in (origin, goal))
        obstacles.append(Taken(area.grown(unit / 6), 0 if is_an_end else weight))
    obstacles += [Taken(end.grown(-min(unit / 2, min(end[2:]) / 4)), THING) for end in (origin, goal)]

    def plain_cost(choice: tuple[Route, float]) -> float:
        way, awkwardness = choice
        length = way.length / unit
        cost = awkwardness + 3 * max(3.2 - length, 0) + 30 * (length > _LONGEST)
        cost += length * (0.25 + way.bend**2)
        # Most tracks run to the right and most rings clockwise, and then a hop to the left side stays clear of them.
        cost += 2 * (way.bend < 0)
        if after:
            cost += 3 * (after.bend * way.bend < 0) + math.dist(after.tip, way.tail) / unit
        return cost

    choices = sorted([*_curves(origin, goal, unit), *_stubs(origin, goal, unit)], key=plain_cost)
    best, least = choices[0][0], math.inf
    for choice in choices:
        if plain_cost(choice) >= least:
            break
        cost = plain_cost(choice) + _covered(choice[0], room.whole, obstacles, unit)
        if cost < least:
            best, least = choice[0], cost
    return best


def _covered(way: Route, whole: Area, obstacles: list[Taken], unit: float) -> float:
    """Rates what an arrow would hide, and how far it would leave the picture."""
    points = way.points()
    head = around(next(point for point in points if math.dist(point, way.tip) < 0.6 * unit), unit / 2)
    xs, ys = zip(*points, strict=True)
    box = Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).grown(unit / 4)
    crossed = sum(not whole.holds(point) for point in points) * WORD
    struck = 0
    for area, weight in obstacles:
        if weight and box.overlap(area):
            inside = sum(map(area.holds, points))
            crossed += weight * inside
            struck += weight == WORD and bool(inside or head.overlap(area))
    return 25 * struck + crossed * way.length / unit / _SAMPLES


def _heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def _on_the_rim(area: Area, heading: float, inset: float) -> Point:
    """Gives the point just inside an area's edge, in one direction from its middle. Its corners count as round."""
    (x, y), dx, dy = area.middle, math.cos(heading), math.sin(heading)
    across, down = (max(side / 2 - inset, side / 5) for side in area[2:])
    share = ((dx / across) ** 4 + (dy / down) ** 4) ** -0.25
    return x + dx * share, y + dy * share


def _curves(origin: Area, goal: Area, unit: float) -> Iterator[tuple[Route, float]]:
    """Gives arrows between the sides that face each other, and hops round them, each with how awkward it looks."""
    ahead = _heading(origin.middle, goal.middle)
    for leaving, arriving in product(_SIDEWAYS, repeat=2):
        tail = _on_the_rim(origin, ahead - leaving * math.tau / 8, 0 if leaving else unit / 2)
        tip = _on_the_rim(goal, ahead + math.pi + arriving * math.tau / 8, 0 if arriving else unit / 3)
        for bend in _BENDS:
            # An end at the side of its area wants a curve that swings out to that side.
            against = sum(abs(side) * (side * bend < 0 or abs(bend) < 0.1 * abs(side)) for side in (leaving, arriving))
            yield Route(tail, tip, bend), 2 * against + 0.6 * abs(leaving - arriving)


def _stubs(origin: Area, goal: Area, unit: float) -> Iterator[tuple[Route, float]]:
    """Gives short arrows that come from about the right direction."""
    back = _heading(goal.middle, origin.middle)
    for step in range(-3, 4):
        heading = back + step * math.tau / 12
        x, y = _on_the_rim(goal, heading, 0)
        tail = (x + math.cos(heading) * _STUB * unit, y + math.sin(heading) * _STUB * unit)
        yield Route(tail, (x, y), 0.1, is_a_stub=True), 32 + 2 * abs(step)
