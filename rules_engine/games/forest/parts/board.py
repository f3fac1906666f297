"""The forest: tiles on the table, and all that follows from how they lie. A board never changes."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce

from rules_engine.games.forest.grid import OAK, OPPOSITE, SIDES, Square, around, marching_order
from rules_engine.games.forest.parameters import CoreRules
from rules_engine.games.forest.parts.design import Look
from rules_engine.games.forest.parts.exits import Exit, PulledExit, exits_of
from rules_engine.games.forest.parts.laid import Edges, Laid

# For each side, how far out its farthest tiles lie, and those tiles.
Farthest = tuple[tuple[tuple[int, int], tuple[Square, ...]], ...]
_NONE_YET: Farthest = (((1, 0), ()),) * 4


def _farther(known: Farthest, square: Square) -> Farthest:
    """Adds a square to the farthest of its sides: those farthest in the side's direction, and then from the oak."""
    x, y = square
    across, up = abs(x), abs(y)
    north_or_south = (0 if y > 0 else 2, (up, across))
    east_or_west = (1 if x > 0 else 3, (across, up))
    for side, rank in (north_or_south, east_or_west):
        best, squares = known[side]
        if rank < best:
            continue
        squares = (square,) if rank > best or not squares else tuple(sorted((*squares, square), key=marching_order))
        known = (*known[:side], (rank, squares), *known[side + 1 :])
    return known


class Board:
    """The tiles on the table. What follows from them is worked out on demand, and `add` carries it over."""

    def __init__(self, tiles: Mapping[Square, Laid], rules: CoreRules) -> None:
        self.tiles = dict(tiles)
        self.rules, self.usual = rules, rules.capacity
        xs, ys = zip(*tiles, strict=True)
        self.bounds: tuple[int, int, int, int] = min(xs), min(ys), max(xs), max(ys)
        self.frontier = {near: self.edges(near) for square in tiles for near in around(square) if near not in tiles}
        self.supply: dict[str, int] = {}
        for laid in tiles.values():
            for name, count in laid.supply.items():
                self.supply[name] = self.supply.get(name, 0) + count
        self.reach = self.region(OAK)
        self.limits = self._limits()
        self._exits: dict[Square, tuple[Exit, ...]] = {}
        self._farthest: Farthest | None = None
        self._open_ends: list[tuple[Square, Edges]] | None = None
        self._showing: dict[str, tuple[Square, ...]] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self.tiles, self.usual) == (other.tiles, other.usual)

    def __repr__(self) -> str:
        return f"Board({self.tiles})"

    def add(self, square: Square, laid: Laid) -> Board:
        """Gives the board with a tile on an empty place."""
        new = self._with(square, laid)
        (left, bottom, right, top), (x, y) = self.bounds, square
        if not (left <= x <= right and bottom <= y <= top):
            new.bounds = min(left, x), min(bottom, y), max(right, x), max(top, y)
        new.frontier = frontier = self.frontier.copy()
        links = frontier.pop(square, 0) & laid.mask
        reached = joins = False
        for direction, near in enumerate(around(square)):
            if near not in self.tiles:
                frontier[near] = frontier.get(near, 0) | (16 | laid.mask >> direction & 1) << OPPOSITE[direction]
            elif links >> direction & 1:
                new._exits.pop(near, None)
                if near in self.reach:
                    reached = True
                else:
                    joins = True
        if reached and joins:
            new.reach = new._spread({square, *self.reach}, square)
        elif reached:
            new.reach = {square, *self.reach}
            new._farthest = _farther(self._farthest, square) if self._farthest and laid.entrance else self._farthest
            new._showing = self._showing
            if laid.effects:
                new._showing = {name: found for name, found in self._showing.items() if name not in laid.features}
        return new

    def put(self, square: Square, laid: Laid | None) -> Board:
        """Gives the board with another tile, or none, on a place that has one."""
        if laid and laid.mask == self.tiles[square].mask:
            new = self._with(square, laid)
            for near in (square, *around(square)):
                new._exits.pop(near, None)
            return new
        tiles = {at: laid if at == square else other for at, other in self.tiles.items()}
        return Board({at: other for at, other in tiles.items() if other}, self.rules)

    def _with(self, square: Square, laid: Laid) -> Board:
        new, old = Board.__new__(Board), self.tiles.get(square)
        new.tiles, new.rules = {**self.tiles, square: laid}, self.rules
        new.usual, new.bounds, new.frontier, new.reach = self.usual, self.bounds, self.frontier, self.reach
        new.supply, new.limits, new._exits = self.supply, self.limits, self._exits.copy()
        new._farthest = new._open_ends = None
        new._showing = {}
        if laid.supply or (old and old.supply):
            new.supply = supply = self.supply.copy()
            for name, count in laid.supply.items():
                supply[name] = supply.get(name, 0) + count
            if old:
                for name, count in old.supply.items():
                    supply[name] -= count
        if square in self.limits or any(effect.capacity(laid.tile, square, new) for effect in laid.effects):
            new.limits = new._limits()
        return new

    def _limits(self) -> dict[Square, int]:
        return {
            square: limit
            for square, laid in self.tiles.items()
            for effect in laid.effects
            if (limit := effect.capacity(laid.tile, square, self))
        }

    def _spread(self, reached: set[Square], start: Square) -> set[Square]:
        edge = [start]
        for square in edge:
            for near in self.links(square):
                if near not in reached:
                    reached.add(near)
                    edge.append(near)
        return reached

    def region(self, square: Square) -> set[Square]:
        """Gives the tiles that a road leads to from this one."""
        return self._spread({square}, square)

    @property
    def longest_side(self) -> int:
        left, bottom, right, top = self.bounds
        return max(right - left, top - bottom) + 1

    def capacity(self, square: Square) -> int:
        return self.limits.get(square, self.usual)

    def shows(self, square: Square, feature: str) -> bool:
        return square in self.tiles and feature in self.tiles[square].features

    def look(self, square: Square, name: str) -> Look | None:
        return self.tiles[square].look if self.shows(square, name) else None

    def marked(self, token: str) -> list[Square]:
        return sorted((square for square, laid in self.tiles.items() if token in laid.tokens), key=marching_order)

    def edges(self, square: Square) -> Edges:
        found = 0
        for direction, near in enumerate(around(square)):
            if laid := self.tiles.get(near):
                found |= (16 | laid.mask >> OPPOSITE[direction] & 1) << direction
        return found

    def open_ends(self) -> list[tuple[Square, Edges]]:
        """Gives the empty places that a road leads to, each with what its neighbours ask."""
        if self._open_ends is None:
            self._open_ends = [(square, edges) for square, edges in self.frontier.items() if edges & 15]
        return self._open_ends

    def link(self, square: Square, direction: int) -> Square | None:
        """Gives the neighbour in a direction, if both tiles have a road on their shared edge."""
        near = around(square)[direction]
        return near if near in self.links(square) else None

    def links(self, square: Square) -> list[Square]:
        tiles, mask = self.tiles, self.tiles[square].mask
        return [
            near
            for direction, near in enumerate(around(square))
            if mask >> direction & 1 and near in tiles and tiles[near].mask >> OPPOSITE[direction] & 1
        ]

    def entrances(self, direction: int) -> tuple[Square, ...]:
        """Gives the tiles among which the player picks where new monsters from this side enter. There may be none."""
        if self._farthest is None:
            entrances = (square for square in self.reach if self.tiles[square].entrance)
            self._farthest = reduce(_farther, entrances, _NONE_YET)
        return self._farthest[direction][1]

    def entrances_showing(self, name: str) -> tuple[Square, ...]:
        """Gives the tiles with this effect where monsters may enter and reach the oak, nearest first."""
        if name not in self._showing:
            found = [square for square in self.reach if self.shows(square, name) and self.tiles[square].entrance]
            self._showing[name] = tuple(sorted(found, key=marching_order))
        return self._showing[name]

    def exits(self, square: Square, pulls: tuple[PulledExit, ...] = (), blocked: bool = False) -> tuple[Exit, ...]:
        """Gives the exits in the order in which a monster here tries them.

        `blocked`: the tile toward the oak is full.
        """
        is_usual = not (pulls or blocked)
        if is_usual and square in self._exits:
            return self._exits[square]
        neighbours = map(self.tiles.get, around(square))
        beside = tuple(laid.seen_from[direction] if laid else None for direction, laid in enumerate(neighbours))
        own = self.tiles[square].ways_out
        if own.order and self.rules.order_when_full and not blocked:
            own = own._replace(order=())
        found = exits_of(square, own, beside, pulls)
        if is_usual:
            self._exits[square] = found
        return found

    def first_step(self, start: Square, goal: Square, avoid: Square | None = None) -> int | None:
        """Gives the direction in which a monster's shortest way begins; among equal ways, by its usual order."""
        first: dict[Square, int | None] = {start: None}
        edge = [start]
        for square in edge:
            for way in self.exits(square):
                if not way.closed and way.to not in first and way.to != avoid:
                    first[way.to] = SIDES.index(way.side) if square == start else first[square]
                    if way.to == goal:
                        return first[goal]
                    edge.append(way.to)
        return None
