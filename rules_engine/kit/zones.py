"""Zones, and the places in them. All is named by plain values, so that a state is easy to copy and to store."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

from rules_engine.kit.edges import Matching
from rules_engine.kit.grids import Grid, Spot


class Player(int):
    """A player's number, counted from 1."""

    __slots__ = ()


class Piece(int):
    """The number of one copy of a piece, counted from 1."""

    __slots__ = ()


class Place(str):
    """Where pieces lie: a pile such as "hand@2", a board's place such as "land:1,2", or "land:1,2:road" on a tile."""

    __slots__ = ()


class Board(str):
    """A zone that has places: "land", or one player's "farm@2"."""

    __slots__ = ()


@dataclass(frozen=True, eq=False)
class Zone:
    """A pile, unless it has a `grid` or `spots`. A grid with no `spots` grows. A pile that nobody sees is a bag.

    `spots` are the places' names, in order, each with its square or hex if it has one. `links` join those of a map.
    """

    name: str
    each_player: bool = False
    seen_by: Literal["all", "owner", "nobody"] = "all"
    limit: int | None = None
    grid: Grid | None = None
    spots: Mapping[str, Spot | None] = field(default_factory=dict)
    links: Mapping[str, Sequence[str]] | None = None
    is_ring: bool = False
    matching: Matching | None = None

    @property
    def is_board(self) -> bool:
        return bool(self.grid or self.spots)

    @property
    def grows(self) -> bool:
        return bool(self.grid) and not self.spots


def rectangle(columns: int, rows: int) -> dict[str, Spot | None]:
    """Gives a board's places, named as on a map, from a1 at the top left."""
    return {f"{_letters(x)}{y + 1}": (x, y) for y in range(rows) for x in range(columns)}


def hexagon(side: int) -> dict[str, Spot | None]:
    whole = rectangle(2 * side - 1, 2 * side - 1).items()
    return {name: xy for name, xy in whole if xy and side - 1 <= sum(xy) <= 3 * (side - 1)}


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("a") + column % 26)


class About(NamedTuple):
    """What a place is. A pile has no `board`. `number` counts a board's places from 1."""

    zone: Zone
    owner: Player | None
    board: Board | None
    spot: str
    xy: Spot | None
    number: int
    area: str
    is_bag: bool
    is_open: bool


class Places(dict[str, About]):
    """What each place or board is, and how they lie to each other."""

    def __init__(self, zones: Sequence[Zone]) -> None:
        self.zones = {zone.name: zone for zone in zones}
        self._numbers = {zone: {name: n for n, name in enumerate(zone.spots, 1)} for zone in zones}
        self._names = {zone: {xy: name for name, xy in zone.spots.items()} for zone in zones}
        self.at, self.fixed, self.neighbours = cache(self._at), cache(self._fixed), cache(self._neighbours)

    def __missing__(self, place: str) -> About:
        whole, spot, area = (*place.split(":", 2), "", "")[:3]
        name, _, seat = whole.partition("@")
        zone, owner = self.zones[name], Player(seat) if seat else None
        xy = zone.spots.get(spot)
        if zone.grows and spot:
            x, y = map(int, spot.split(","))
            xy = x, y
        board = Board(whole) if zone.is_board else None
        number, is_bag = self._numbers[zone].get(spot, 0), not board and zone.seen_by == "nobody"
        self[place] = About(zone, owner, board, spot, xy, number, area, is_bag, zone.seen_by == "all" or bool(area))
        return self[place]

    def whole(self, zone: Zone, owner: int | None = None) -> Place | Board:
        name = f"{zone.name}@{int(owner)}" if zone.each_player and owner else zone.name
        return Board(name) if zone.is_board else Place(name)

    def named(self, board: Board, spot: str) -> Place | None:
        zone = self[board].zone
        parts = spot.split(",")
        if zone.grows and len(parts) == 2 and all(part.strip().removeprefix("-").isdecimal() for part in parts):
            return self.at(board, (int(parts[0]), int(parts[1])))
        return Place(f"{board}:{spot}") if spot in zone.spots else None

    def _at(self, board: Board, xy: Spot) -> Place | None:
        zone = self[board].zone
        name = f"{xy[0]},{xy[1]}" if zone.grows else self._names[zone].get(xy)
        return Place(f"{board}:{name}") if name else None

    def _fixed(self, board: Board) -> tuple[Place, ...]:
        return tuple(Place(f"{board}:{name}") for name in self[board].zone.spots)

    def beside(self, place: Place, step: Spot) -> Place | None:
        about = self[place]
        if not about.board or not about.xy:
            return None
        return self.at(about.board, (about.xy[0] + step[0], about.xy[1] + step[1]))

    def ahead(self, place: Place, steps: int) -> Place | None:
        """Gives the place so many steps along a track or a ring, or None past a track's end."""
        about = self[place]
        if not about.board or not about.number:
            return None
        track, index = self.fixed(about.board), about.number - 1 + steps
        return track[index % len(track)] if about.zone.is_ring or 0 <= index < len(track) else None

    def _neighbours(self, place: Place) -> tuple[Place, ...]:
        zone, _, board, spot, *_ = self[place]
        if board and zone.links is not None:
            found = [self.named(board, name) for name in zone.links[spot]]
        elif zone.grid:
            found = [self.beside(place, step) for step in zone.grid.steps]
        else:
            found = [self.ahead(place, -1), self.ahead(place, 1)]
        return tuple(dict.fromkeys(filter(None, found)))

    def distance(self, start: Place, goal: Place) -> int | None:
        """Counts the steps straight across a grid, or else between neighbours. Gives None if there is no way."""
        one, other = self[start], self[goal]
        if one.zone.grid and one.xy and other.xy:
            return one.zone.grid.distance(one.xy, other.xy)
        seen, edge, steps = {start}, {start}, 0
        while edge and goal not in edge:
            edge = {beyond for place in edge for beyond in self.neighbours(place)} - seen
            seen |= edge
            steps += 1
        return steps if edge else None
