"""Places that lie on another board: on the corners or sides of its grid, or on links between its places."""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.faces.colouring.paints import COLOUR
from generator.plugin import Element
from generator.scene.areas import Area, around
from generator.scene.elements import FAINT, INK
from generator.source.diagnostics import Failed
from rules_engine.declared.rules import Rules
from rules_engine.kit.zones import Board, Place

Point = tuple[float, float]
_CORNER, _SIDE = 0.36, 0.15
"""How wide a piece on a corner and on a side may be, in parts of a tile's width."""


class Lane(NamedTuple):
    """The room of one place. It is `length` long in the direction `degrees`, and is marked in the box `area`."""

    middle: Point
    length: float
    width: float
    degrees: float
    area: Area

    def along(self, distance: float) -> Point:
        angle = math.radians(self.degrees)
        return self.middle[0] + distance * math.cos(angle), self.middle[1] + distance * math.sin(angle)

    def lay(self, sizes: Sequence[Point], *, may_shrink: bool = True) -> Iterator[tuple[Area, float]]:
        """Lays pieces in a line, each with its long side along it. Gives each one's upright box and its turn."""
        step = self.length / max(len(sizes), 1)
        is_corner = self.length == self.width
        for index, (width, height) in enumerate(sizes):
            zoom = min(step / max(width, height), self.width / min(width, height), 1) if may_shrink else 1
            middle = self.along((index + 0.5) * step - self.length / 2)
            turn = self.degrees + 90 if height > width and not is_corner else self.degrees
            yield around(middle, width * zoom, height * zoom), turn


def networks_on(rules: Rules, zone: str) -> list[str]:
    """Gives them from the bottom up, so that a town lies over the ends of its roads."""
    names = [name for name, network in rules.networks.items() if network.on == zone]
    return sorted(names, key=lambda name: rules.networks[name].kind == "corners")


def family_of(rules: Rules, zone: str) -> list[str]:
    """Gives a zone with all that are drawn on it."""
    return [zone, *(name for network in networks_on(rules, zone) for name in family_of(rules, network))]


def lanes_on_a_grid(rules: Rules, board: Board, origin: Point, pitch: Point) -> dict[Place, Lane]:
    """Lays out a grid's corners or sides. Its spot (0, 0) lies at `origin`, and `pitch` is the size of a tile."""
    network = rules.networks[rules.places[board].zone.name]
    host, tile, lanes = rules.zones[network.on], min(pitch), {}
    assert host.grid
    side = tile if host.grid.sides == 4 else tile / math.sqrt(3)
    for place in rules.places.fixed(board):
        spot = rules.places[place].spot
        x, y = network.at[spot]
        middle = (origin[0] + x * pitch[0], origin[1] + y * pitch[1])
        if network.kind == "corners":
            lanes[place] = Lane(middle, _CORNER * tile, _CORNER * tile, 0, around(middle, 0.26 * tile))
        else:
            # A side runs across the line from the middle of its tile.
            tile_x, tile_y = host.grid.middle(host.spots[network.touches[spot][0]] or (0, 0))
            degrees = _readable(math.degrees(math.atan2(y - tile_y, x - tile_x)) + 90)
            lanes[place] = Lane(middle, 0.75 * side, _SIDE * tile, degrees, around(middle, 0.24 * tile))
    return lanes


def lanes_between(rules: Rules, board: Board, areas: Mapping[Hashable, Area], width: float) -> dict[Place, Lane]:
    """Joins the `areas` of the places that the links touch. Links between the same two lie side by side."""
    about = rules.places[board]
    network = rules.networks[about.zone.name]
    host = rules.places.whole(rules.zones[network.on], about.owner)
    bundles: dict[tuple[str, ...], list[Place]] = {}
    for place in rules.places.fixed(board):
        bundles.setdefault(tuple(sorted(network.touches[rules.places[place].spot])), []).append(place)
    lanes = {}
    for ends, places in bundles.items():
        one, other = areas[Place(f"{host}:{ends[0]}")], areas[Place(f"{host}:{ends[-1]}")]
        whole = _between(one, other, width)
        for index, place in enumerate(places):
            off = index - (len(places) - 1) / 2
            middle = whole._replace(degrees=whole.degrees + 90).along(off * 1.15 * width)
            lane = whole._replace(middle=middle)
            # Their marks lie one after the other, so that each can be clicked.
            mark = lane.along(off * min(2 * width, lane.length / len(places)))
            lanes[place] = lane._replace(area=around(mark, 1.3 * width))
    return lanes


def _between(one: Area, other: Area, width: float) -> Lane:
    """Runs between the ellipses that fill two boxes, or into them if they lie close."""
    (x, y), (dx, dy) = one.middle, (other.middle[0] - one.middle[0], other.middle[1] - one.middle[1])

    def share_inside(area: Area) -> float:
        return min(0.5 / (math.hypot(dx / area.width, dy / area.height) or 1), 0.35)

    start, end = share_inside(one), 1 - share_inside(other)
    middle = (x + dx * (start + end) / 2, y + dy * (start + end) / 2)
    length = max(math.hypot(dx, dy) * (end - start), 1.5 * width)
    return Lane(middle, length, width, _readable(math.degrees(math.atan2(dy, dx))), around(middle, width))


def _readable(degrees: float) -> float:
    """Of the two ways to lie along a line, gives the one that is not upside down."""
    return round((degrees + 90) % 180 - 90, 3)


def empty_place(kind: str, lane: Lane, columns: Mapping[str, object]) -> list[Element]:
    """Draws a corner as a dot and a link as a band. A side needs nothing, as its tiles show it."""
    line = {"stroke": FAINT, "stroke_width": lane.width / 25}
    if kind == "corners":
        return [{"ellipse": {**around(lane.middle, lane.width / 3).placed, "fill": "white", **line}}]
    if kind == "sides":
        return []
    band = {**around(lane.middle, lane.length, 0.4 * lane.width).placed, "rotate": lane.degrees}
    return [{"rect": {**band, "fill": _colour(columns), **line, "stroke": INK}}]


def _colour(columns: Mapping[str, object]) -> str:
    """Reads a link's colour. The column may hold a word such as "any", which is no colour."""
    typed = str(columns.get("colour") or columns.get("color") or FAINT)
    try:
        return typed if COLOUR.read(typed) else FAINT
    except Failed:
        return FAINT
