"""Lays a whole deck by luck, much as players would: each tile where it fits, by choice among many neighbours."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from rules_engine.kit.edges import Hole, Matching, Tile, hole_at
from rules_engine.kit.grids import Grid, Spot
from rules_engine.kit.holes import Fillers

_LOOKED_AT = 8


class Placed(NamedTuple):
    """A tile that was laid. `tile` is its number in the deck."""

    tile: int
    spot: Spot
    steps: int


class Laying(NamedTuple):
    """A laid deck. `dead` are the holes that no tile fills, and the map `closed` if only such were left too soon."""

    placed: list[Placed]
    laid: dict[Spot, Tile]
    set_aside: list[int]
    dead: list[Hole]
    closed: bool


class Layer:
    """Lays one deck again and again. `tiles` are the deck's, each with its number of copies."""

    def __init__(self, grid: Grid, matching: Matching, tiles: Sequence[tuple[Tile, int]]) -> None:
        self.grid, self.matching, self.tiles = grid, matching, tiles
        self._fillers = lru_cache(1 << 16)(Fillers(tiles, matching).count)

    def lay(self, rng: Random, most: int | None = None, looked_at: int = _LOOKED_AT) -> Laying:
        deck = [number for number, (_, copies) in enumerate(self.tiles) for _ in range(copies)]
        rng.shuffle(deck)
        # A first tile that nothing can be laid against would end the game before it starts.
        first = next((index for index, number in enumerate(deck) if self._is_opening(number)), 0)
        deck[0], deck[first] = deck[first], deck[0]
        return self._lay(deck, rng, most or len(deck), looked_at)

    def _is_opening(self, number: int) -> bool:
        edges, sides = self.tiles[number][0].edges, range(self.grid.sides)
        holes = (
            tuple(edge if side == self.grid.opposite(at) else None for side in sides) for at, edge in enumerate(edges)
        )
        return any(any(map(self.matching.leads_on, hole)) and self._fillers(hole) for hole in holes)

    def _lay(self, deck: list[int], rng: Random, most: int, looked_at: int) -> Laying:
        placed: list[Placed] = []
        laid: dict[Spot, Tile] = {}
        set_aside: list[int] = []
        dead: dict[Spot, Hole] = {}
        frontier, closed = _Frontier(), False
        frontier.put((0, 0), (None,) * self.grid.sides)
        for number in deck:
            if len(placed) == most:
                break
            tile = self.tiles[number][0]
            spot = self._spot_for(tile, frontier, rng, looked_at)
            if spot is None:
                set_aside.append(number)
                closed = closed or not frontier.spots
                continue
            steps = rng.choice(self.matching.turns_that_fit(tile, frontier.take(spot)))
            placed.append(Placed(number, spot, steps))
            laid[spot] = tile.turned(steps)
            for beside in self.grid.around(spot):
                if beside not in laid:
                    hole = hole_at(self.grid, laid, beside)
                    if not self._fillers(hole):
                        dead[beside] = hole
                        frontier.drop(beside)
                    elif any(map(self.matching.leads_on, hole)):
                        frontier.put(beside, hole)
        return Laying(placed, laid, set_aside, list(dead.values()), closed)

    def _spot_for(self, tile: Tile, frontier: "_Frontier", rng: Random, looked_at: int) -> Spot | None:
        fits, holes = self.matching.turns_that_fit, frontier.holes
        seen = rng.choices(frontier.spots, k=looked_at) if frontier.spots else []
        for spot in sorted(seen, key=lambda spot: holes[spot].count(None)):
            if fits(tile, holes[spot]):
                return spot
        for _, alike in sorted(frontier.alike.items()):
            if fitting := [spots for hole, spots in alike.items() if fits(tile, hole)]:
                return next(iter(rng.choice(fitting)))
        return None


class _Frontier:
    """The spots where a tile may go: as a list to pick from, and by neighbours and hole, to search."""

    def __init__(self) -> None:
        self.spots: list[Spot] = []
        self.holes: dict[Spot, Hole] = {}
        self.alike: dict[int, dict[Hole, dict[Spot, None]]] = {}
        self._index: dict[Spot, int] = {}

    def put(self, spot: Spot, hole: Hole) -> None:
        self.drop(spot)
        self._index[spot], self.holes[spot] = len(self.spots), hole
        self.spots.append(spot)
        self.alike.setdefault(len(hole) - hole.count(None), {}).setdefault(hole, {})[spot] = None

    def drop(self, spot: Spot) -> None:
        if spot in self.holes:
            self.take(spot)

    def take(self, spot: Spot) -> Hole:
        hole, index, last = self.holes.pop(spot), self._index.pop(spot), self.spots.pop()
        if last != spot:
            self.spots[index], self._index[last] = last, index
        alike = self.alike[len(hole) - hole.count(None)]
        del alike[hole][spot]
        if not alike[hole]:
            del alike[hole]
        return hole
