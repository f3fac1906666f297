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
    poses: int = 0
    """In how many of the poses of `shapes.py` a piece may cover its places; 0 if each lies on one."""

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
    """What each place or board is."""

    def __init__(self, zones: Sequence[Zone]) -> None:
        self.zones = {zone.name: zone for zone in zones}
        self._numbers = {zone: {name: n for n, name in enumerate(zone.spots, 1)} for zone in zones}
        self.fixed = cache(self._fixed)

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
            return Place(f"{board}:{int(parts[0])},{int(parts[1])}")
        return Place(f"{board}:{spot}") if spot in zone.spots else None

    def _fixed(self, board: Board) -> tuple[Place, ...]:
        return tuple(Place(f"{board}:{name}") for name in self[board].zone.spots)
