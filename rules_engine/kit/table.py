"""The table: where each piece lies, who can see it, and the counters."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import repeat
from random import Random
from typing import Any, NamedTuple

from rules_engine.kit.edges import Hole, Tile, hole_at, spelled
from rules_engine.kit.grids import Spot
from rules_engine.kit.regions import Area, Region, region_at
from rules_engine.kit.zones import Board, Piece, Place, Places, Player

Key = tuple[str, Hashable]
"""A counter's name, and the player, piece or place that has it; None for a shared one."""
_SEEN = ""


class Kit(NamedTuple):
    """What stays the same through a game. `names` and `tiles` are by piece, with nothing at 0."""

    places: Places
    names: Sequence[str]
    tiles: Sequence[Tile | None]
    has_secrets: bool


class Land(NamedTuple):
    """A grid's tiles as they lie, and the hole at each free place beside them. `regions` remembers those asked for."""

    tiles: Mapping[Spot, Tile | None]
    holes: Mapping[Spot, Hole]
    regions: dict[Area, Region]


def _forget(regions: dict[Area, Region], spot: Spot, tile: Tile) -> None:
    """Drops the regions that run through a tile."""
    for parts in tile.areas:
        for area in parts:
            if region := regions.get((spot, area)):
                for stale in region.areas:
                    del regions[stale]


class Table:
    """Change only a `copy`. The top of a pile is its last piece.

    A bag is kept in order of name, between the pieces that are known to lie at its bottom and on its top. A piece's
    owner, side and turn are `values`, under names that no counter can have. So is its pool: hidden pieces of one pool
    cannot be told apart by those who do not see them.
    """

    __slots__ = ("contents", "kit", "lands", "values", "where")

    def __init__(self, kit: Kit, homes: Sequence[Place]) -> None:
        self.kit, self.where = kit, list(homes)
        self.values: dict[Key, Any] = {}
        self.lands: dict[Board, Land] = {}
        gathered = defaultdict(list)
        for piece, place in list(enumerate(homes))[1:]:
            gathered[place].append(Piece(piece))
            if kit.has_secrets and not kit.places[place].is_open:
                self.values["#pool", piece] = place
        self.contents: dict[Place, tuple[Piece, ...]] = {place: tuple(pieces) for place, pieces in gathered.items()}

    def copy(self) -> "Table":
        twin = Table.__new__(Table)
        twin.kit, twin.lands = self.kit, self.lands
        twin.contents, twin.where, twin.values = self.contents.copy(), self.where.copy(), self.values.copy()
        return twin

    def census(self) -> Counter[str]:
        return Counter(self.kit.names[piece] for pieces in self.contents.values() for piece in pieces)

    def owner(self, piece: Piece) -> Player | None:
        owner: Player | None = self.kit.places[self.where[piece]].owner or self.values.get(("#owner", piece))
        return owner

    def is_seen(self, piece: Piece, player: int | None = None) -> bool:
        """Tells whether that player sees the piece, or with no player, whether everyone does."""
        if player and player in self.values.get(("#shown", piece), ()):
            return True
        if side := self.values.get(("#side", piece)):
            return bool(side == "up")
        about = self.kit.places[self.where[piece]]
        return about.is_open or (about.zone.seen_by == "owner" and player is not None and self.owner(piece) == player)

    def places(self, board: Board) -> tuple[Place, ...]:
        """Lists a board's places. Of a grid that grows, they are the taken ones and those beside them."""
        places = self.kit.places
        if not places[board].zone.grows:
            return places.fixed(board)
        land = self.lands.get(board)
        spots = sorted([*land.tiles, *land.holes]) if land and land.tiles else [(0, 0)]
        return tuple(filter(None, map(places.at, repeat(board), spots)))

    def has_room(self, place: Place) -> bool:
        about = self.kit.places[place]
        return about.zone.limit is None or bool(about.area) or len(self.contents.get(place, ())) < about.zone.limit

    def turns_for(self, piece: Piece, place: Place) -> Sequence[int]:
        """Gives the ways in which a piece can lie there, in steps."""
        about, tile = self.kit.places[place], self.kit.tiles[piece]
        if not (tile and about.zone.matching and about.board and about.xy) or about.area:
            return (0,)
        hole = self._hole(about.board, about.xy)
        return about.zone.matching.turns_that_fit(tile, hole) if hole else tile.turns

    def _hole(self, board: Board, spot: Spot) -> Hole | None:
        return self.lands[board].holes.get(spot) if board in self.lands else None

    def clash(self, piece: Piece, place: Place, steps: int) -> str | None:
        """Says why the piece cannot lie there in that way."""
        about, tile = self.kit.places[place], self.kit.tiles[piece]
        if steps in self.turns_for(piece, place) or not (tile and about.zone.matching and about.board and about.xy):
            return None
        if steps not in tile.turns:
            return "it may not be turned"
        hole, tile = self._hole(about.board, about.xy) or (), tile.turned(steps)
        for side in about.zone.matching.clashes(tile, hole):
            return f"its {spelled(tile.edges[side])} would meet {spelled(hole[side] or ())}"
        return f"it must join a {' or '.join(sorted(about.zone.matching.must_join))}"

    def known_top(self, place: Place) -> Piece | None:
        """Gives the piece that a draw takes, unless luck decides."""
        pieces, about = self.contents[place], self.kit.places[place]
        if about.is_open or about.board or (about.is_bag and (("#top", place) in self.values or not self.mixed(place))):
            return pieces[-1]
        return None if about.is_bag or pieces[1:] else pieces[0]

    def mixed(self, place: Place) -> tuple[Piece, ...]:
        """Gives the pieces among which luck draws."""
        pieces = self.contents.get(place, ())
        return pieces[self.values.get(("#bottom", place), 0) : len(pieces) - self.values.get(("#top", place), 0)]

    def shuffle(self, place: Place) -> None:
        self.values.pop(("#top", place), None)
        self.values.pop(("#bottom", place), None)
        self.contents[place] = pieces = tuple(sorted(self.contents.get(place, ())))
        if self.kit.has_secrets:
            for piece in pieces:
                self.values.pop(("#side", piece), None)
                self.values.pop(("#shown", piece), None)
            self._pool(pieces, place)

    def _pool(self, pieces: Sequence[Piece], place: Place) -> None:
        """Notes that these pieces can no longer be told apart, nor from any piece that one of them might be."""
        values = self.values
        pools = {pool for piece in pieces if (pool := values.get(("#pool", piece)))}
        pool = min(pools, default=place)
        if len(pools) > 1:
            pieces = [*pieces, *(Piece(n) for n in range(1, len(self.where)) if values.get(("#pool", n)) in pools)]
        values.update({("#pool", piece): pool for piece in pieces})

    def move(self, piece: Piece, to: Place, *, end: str = "", steps: int = 0) -> None:
        """Moves a piece to the `end` "top" or "bottom".

        Without one, it goes on top of a pile, or is shuffled into a bag.
        """
        values, contents, places = self.values, self.contents, self.kit.places
        source = self.where[piece]
        old, new = places[source], places[to]
        if not new.is_open and self.kit.has_secrets:
            self._hide(piece, source, to, is_mixed=not end and new.zone.seen_by == "nobody")
        pieces = contents[source]
        index = pieces.index(piece)
        if old.is_bag and (("#top", source) in values or ("#bottom", source) in values):
            self._leave_the_bag(source, index, len(pieces))
        contents[source] = pieces[:index] + pieces[index + 1 :]
        pieces = contents.get(to, ())
        index = 0 if end == "bottom" else len(pieces)
        if new.is_bag and end:
            values[f"#{end}", to] = values.get((f"#{end}", to), 0) + 1
        elif new.is_bag:
            index = bisect(pieces, piece, values.get(("#bottom", to), 0), index - values.get(("#top", to), 0))
        contents[to] = (*pieces, piece) if index == len(pieces) else (*pieces[:index], piece, *pieces[index:])
        self.where[piece] = to
        if new.owner or new.is_bag:
            values.pop(("#owner", piece), None)
        elif old.owner:
            values["#owner", piece] = old.owner
        values.pop(("#side", piece), None)
        if self.kit.has_secrets:
            values.pop(("#shown", piece), None)
        if steps:
            values["#turn", piece] = steps
        else:
            values.pop(("#turn", piece), None)
        if old.xy and not old.area:
            self.relay(source)
        if new.xy and not new.area:
            self.relay(to)

    def _leave_the_bag(self, place: Place, index: int, size: int) -> None:
        for key, depth in ((("#bottom", place), index), (("#top", place), size - 1 - index)):
            if depth < self.values.get(key, 0):
                self.values[key] -= 1
                if not self.values[key]:
                    del self.values[key]

    def _hide(self, piece: Piece, source: Place, to: Place, *, is_mixed: bool) -> None:
        if self.is_seen(piece):
            self.values["#pool", piece] = _SEEN
        elif self.kit.places[source].zone.seen_by == "owner":
            # The others cannot tell which piece has left, so they lose track of those that they saw come in.
            self._pool(self.contents[source], source)
        if is_mixed:
            self._pool((piece, *self.mixed(to)[:1]), to)

    def relay(self, place: Place) -> None:
        """Brings a grid's tiles, holes and regions up to date after a change at one place."""
        zone, _, board, _, xy, *_ = self.kit.places[place]
        if not (zone.grid and board and xy and (zone.grows or zone.matching)):
            return
        old = self.lands.get(board) or Land({}, {}, {})
        tiles, holes = dict(old.tiles), dict(old.holes)
        if pieces := self.contents.get(place):
            tile = self.kit.tiles[pieces[0]]
            tiles[xy] = tile and tile.turned(self.values.get(("#turn", pieces[0]), 0))
        else:
            tiles.pop(xy, None)
        for spot in (xy, *zone.grid.around(xy)):
            if spot in tiles or tiles.keys().isdisjoint(zone.grid.around(spot)):
                holes.pop(spot, None)
            else:
                holes[spot] = hole_at(zone.grid, tiles, spot)
        regions = dict(old.regions)
        for spot in (xy, *zone.grid.around(xy)):
            tile = old.tiles.get(spot)
            if tile and regions:
                _forget(regions, spot, tile)
        self.lands = {**self.lands, board: Land(tiles, holes, regions)}

    def region(self, board: Board, area: Area) -> Region:
        land, zone = self.lands[board], self.kit.places[board].zone
        if area not in land.regions:
            assert zone.grid and zone.matching
            found = region_at(zone.grid, zone.matching, land.tiles, area)
            land.regions.update(dict.fromkeys(found.areas, found))
        return land.regions[area]

    def _hidden(self, player: int) -> Iterator[list[Piece]]:
        """Gives the pools of pieces that a player cannot see, each in an order that tells nothing."""
        pools: defaultdict[str, list[Piece]] = defaultdict(list)
        for place in sorted(self.contents):
            for piece in self.contents[place]:
                if not self.is_seen(piece, player) and (pool := self.values.get(("#pool", piece))):
                    pools[pool].append(piece)
        for pieces in pools.values():
            homes = {self.where[piece] for piece in pieces}
            if len(homes) > 1 or len(self.mixed(*homes)) < len(self.contents[self.where[pieces[0]]]):
                yield pieces

    def imagined(self, player: int, rng: Random) -> "tuple[Table, dict[Piece, Piece]]":
        """Gives the table with all that a player cannot see dealt anew, and which piece now stands in for which."""
        swaps: dict[Piece, Piece] = {}
        for pieces in self._hidden(player):
            swaps |= zip(pieces, rng.sample(sorted(pieces), len(pieces)), strict=True)
        if not swaps:
            return self, swaps
        twin = self.copy()
        for old, new in swaps.items():
            twin.where[new] = self.where[old]
            for name in ("#owner", "#side", "#turn", "#shown"):
                twin.values.pop((name, new), None)
                if (name, old) in self.values:
                    twin.values[name, new] = self.values[name, old]
        for place in dict.fromkeys(self.where[piece] for piece in swaps):
            twin.contents[place] = pieces_now = tuple(swaps.get(piece, piece) for piece in self.contents[place])
            if self.kit.places[place].is_bag:
                start, mixed = self.values.get(("#bottom", place), 0), sorted(twin.mixed(place))
                twin.contents[place] = (*pieces_now[:start], *mixed, *pieces_now[start + len(mixed) :])
            twin.relay(place)
        return twin, swaps
