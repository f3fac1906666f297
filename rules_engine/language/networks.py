"""Zones whose places lie on another's: the corners or the sides of a grid, or links between named places."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules_engine.kit.zones import Zone
from rules_engine.language.faults import Misrule, unknown
from rules_engine.language.game_file import ZoneEntry
from rules_engine.language.zones import PlaceColumns

Point = tuple[float, float]
_COMPASS = ("e", "se", "s", "sw", "w", "nw", "n", "ne")


class Network(NamedTuple):
    """`touches` has each place's places in the zone that it is `on`, and `at` where it lies, as `Grid.middle` counts.

    A side or a link has two `ends`. Those of a side are points, and those of a link names.
    """

    kind: str
    on: str
    touches: Mapping[str, Sequence[str]]
    at: Mapping[str, Point]
    ends: Mapping[str, tuple[Hashable, Hashable]]


def network_of(zone: Zone, given: ZoneEntry, zones: Mapping[str, Zone], columns: PlaceColumns) -> tuple[Zone, Network]:
    """Gives the zone with its places and their neighbours."""
    (kind, on), *others = given.lies_on
    if on not in zones:
        raise unknown("zone", on, zones)
    board = zones[on]
    if others or zone.grid or given.track or given.ring or (zone.spots and kind != "links"):
        raise Misrule("the zone has two forms", f'keep only "{kind}_of"')
    if zone.each_player or board.each_player or not board.spots or (kind != "links" and not board.grid):
        form = "places" if kind == "links" else "a grid with a size"
        raise Misrule(f'"{kind}_of" needs a shared zone with {form}', 'make both zones shared, and check "' + on + '"')
    network = (
        _links(given, board, columns) if kind == "links" else _corners(board) if kind == "corners" else _sides(board)
    )
    links = _between(_sides(board), network) if kind == "corners" else _sharing_an_end(network)
    limit = 1 if given.limit is None else zone.limit
    return replace(zone, spots=dict.fromkeys(network.touches), links=links, limit=limit), network


def linked(board: Zone, network: Network) -> Zone:
    """The places that a link joins are neighbours, unless their zone says otherwise."""
    if network.kind != "links" or board.grid or board.links:
        return board
    pairs = [pair for one, other in network.touches.values() for pair in ((one, other), (other, one))]
    return replace(board, links={name: [other for one, other in pairs if one == name] for name in board.spots})


def _links(given: ZoneEntry, board: Zone, columns: PlaceColumns) -> Network:
    keys = given.ends or ("from", "to")
    if len(keys) != 2 or not columns or not all(row.get(key) for row in columns.values() for key in keys):
        raise Misrule("each link needs its two ends", 'list the links under "places", with the columns "from" and "to"')
    ends = {name: (str(row[keys[0]]), str(row[keys[1]])) for name, row in columns.items()}
    for end in (end for pair in ends.values() for end in pair if end not in board.spots):
        raise unknown(f"place in {board.name}:", end, board.spots)
    return Network("links", board.name, ends, {}, dict(ends))


def _rounded(x: float, y: float) -> Point:
    return round(x, 4) + 0.0, round(y, 4) + 0.0


def _edges(board: Zone) -> Iterator[tuple[str, Point, tuple[Point, Point, Point]]]:
    """Each side of each place: the place with its middle, and the side's first corner, middle and last corner."""
    grid = board.grid
    assert grid
    half = math.tan(math.pi / grid.sides) / 2
    for name, spot in board.spots.items():
        x, y = grid.middle(spot or (0, 0))
        for dx, dy in map(grid.middle, grid.steps):
            first, middle, last = (
                _rounded(x + dx / 2 - way * half * dy, y + dy / 2 + way * half * dx) for way in (-1, 0, 1)
            )
            yield name, (x, y), (first, middle, last)


def _around(board: Zone, kind: str, index: int) -> Network:
    """A corner or a side goes by the first place that has it, and by the way in which it lies from there."""
    names: dict[Point, str] = {}
    touches, ends = defaultdict(list), dict[str, tuple[Hashable, Hashable]]()
    for place, (x, y), points in _edges(board):
        point = points[index]
        eighths = round(math.atan2(point[1] - y, point[0] - x) / (math.pi / 4))
        name = names.setdefault(point, f"{place}-{_COMPASS[eighths % 8]}")
        touches[name].append(place)
        ends[name] = points[0], points[2]
    at = {name: point for point, name in names.items()}
    return Network(kind, board.name, dict(touches), at, ends if kind == "sides" else {})


def _corners(board: Zone) -> Network:
    return _around(board, "corners", 0)


def _sides(board: Zone) -> Network:
    return _around(board, "sides", 1)


def _between(sides: Network, corners: Network) -> dict[str, list[str]]:
    names: dict[Hashable, str] = {point: name for name, point in corners.at.items()}
    links = defaultdict(list)
    for one, other in sides.ends.values():
        links[names[one]].append(names[other])
        links[names[other]].append(names[one])
    return dict(links)


def _sharing_an_end(network: Network) -> dict[str, list[str]]:
    meeting = defaultdict(list)
    for name, ends in network.ends.items():
        for end in ends:
            meeting[end].append(name)
    return {name: [one for end in ends for one in meeting[end] if one != name] for name, ends in network.ends.items()}


def nodes_of(zone: str, networks: Mapping[str, Network]) -> str:
    """The zone of the places at the ends of a zone's links or sides, if the game has one."""
    network = networks[zone]
    corners = (name for name, other in networks.items() if other.kind == "corners" and other.on == network.on)
    return network.on if network.kind == "links" else next(corners, "")


def touching(networks: Mapping[str, Network]) -> Iterator[tuple[tuple[str, str], tuple[str, str]]]:
    """Each pair of places that touch across two zones, as their zones and names."""
    for zone, network in networks.items():
        yield from (((zone, name), (network.on, other)) for name, others in network.touches.items() for other in others)
        corners = nodes_of(zone, networks) if network.kind == "sides" else ""
        if corners:
            names: dict[Hashable, str] = {point: name for name, point in networks[corners].at.items()}
            yield from (((zone, name), (corners, names[end])) for name, ends in network.ends.items() for end in ends)
