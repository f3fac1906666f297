"""Tiles' edges, and which may meet."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from rules_engine.kit.grids import Grid, Spot

T = TypeVar("T")
Edge = tuple[str, ...]
"""The kinds of its parts, clockwise round the tile. One that is all of a kind has one part."""
Hole = tuple[Edge | None, ...]
"""For each side of an empty spot, the edge that its neighbour turns to it."""


def rotated(items: tuple[T, ...], steps: int) -> tuple[T, ...]:
    """Turns the items clockwise."""
    cut = -steps % len(items)
    return items[cut:] + items[:cut]


def spelled(edge: Edge) -> str:
    return "/".join(edge)


def spelled_hole(hole: Hole) -> str:
    return " ".join(spelled(edge) if edge else "·" for edge in hole)


class Tile(NamedTuple):
    """A tile's edges. `areas` name the road or region of each part: its kind, with any label after a dot."""

    edges: tuple[Edge, ...]
    areas: tuple[tuple[str, ...], ...]
    may_turn: bool = True

    @classmethod
    def of(cls, areas: Iterable[Sequence[str]], *, may_turn: bool = True) -> "Tile":
        whole = tuple(tuple(parts[:1] if len(set(parts)) == 1 else parts) for parts in areas)
        kinds = [tuple(map(kind_of, parts)) for parts in whole]
        return cls(tuple(parts[:1] if len(set(parts)) == 1 else parts for parts in kinds), whole, may_turn)

    @property
    def turns(self) -> range:
        return range(len(self.edges) if self.may_turn else 1)

    def turned(self, steps: int) -> "Tile":
        return _turned(self, steps)

    @property
    def period(self) -> int:
        """Gives the number of steps after which the tile is the same again."""
        return _period(self.areas)

    @property
    def shape(self) -> tuple[Edge, ...]:
        """Gives a form that is the same for tiles whose edges are the same once turned."""
        return min(rotated(self.edges, steps) for steps in self.turns)

    def mirrored(self) -> "Tile":
        """Gives the tile with left and right swapped."""
        flipped = tuple(parts[::-1] for parts in self.areas[::-1])
        return Tile.of(rotated(flipped, 1), may_turn=self.may_turn)


@lru_cache(1 << 15)
def _turned(tile: Tile, steps: int) -> Tile:
    return Tile(rotated(tile.edges, steps), rotated(tile.areas, steps), tile.may_turn)


@lru_cache(1 << 15)
def _period(areas: tuple[tuple[str, ...], ...]) -> int:
    return next(steps for steps in range(1, len(areas) + 1) if rotated(areas, steps) == areas)


def kind_of(area: str) -> str:
    return area.partition(".")[0]


def facing(one: Sequence[str], other: Sequence[str]) -> list[tuple[str, str]]:
    """Pairs the parts that touch when two edges meet, in mirror order. An edge of one part touches all the other's."""
    if len(one) == 1 or len(other) == 1:
        return [(mine, theirs) for mine in one for theirs in other]
    return list(zip(one, reversed(other), strict=False))


class Matching:
    """Says which edges meet: a kind meets itself unless `pairs` give it partners.

    `must_join` has the kinds that link.
    """

    def __init__(
        self,
        pairs: Mapping[str, Collection[str]] | None = None,
        wild: Collection[str] = (),
        must_join: Collection[str] = (),
    ) -> None:
        self.wild, self.must_join = frozenset(wild), frozenset(must_join)
        self.partners: dict[str, list[str]] = {}
        for kind, others in (pairs or {}).items():
            for other in others:
                self.partners.setdefault(kind, []).append(other)
                self.partners.setdefault(other, []).append(kind)
        self.meets = cache(self._meets)
        self.turns_that_fit = lru_cache(1 << 17)(self._turns_that_fit)

    def _meets(self, one: Edge, other: Edge) -> bool:
        if len(one) != len(other) and 1 not in (len(one), len(other)):
            return False
        return all(a in self.wild or b in self.wild or b in self.partners.get(a, (a,)) for a, b in facing(one, other))

    def partner(self, edge: Edge) -> Edge:
        """Gives an edge that meets this one."""
        return tuple(self.partners.get(kind, (kind,))[0] for kind in reversed(edge))

    def is_wild(self, edge: Edge) -> bool:
        return self.wild.issuperset(edge)

    def leads_on(self, edge: Edge | None) -> bool:
        """Tells whether a tile may be laid against this edge alone."""
        return edge is not None and (not self.must_join or not (self.must_join | self.wild).isdisjoint(edge))

    def clashes(self, tile: Tile, hole: Hole) -> list[int]:
        """Gives the sides at which the tile, as it lies, does not match."""
        return [side for side, edge in enumerate(hole) if edge and not self.meets(tile.edges[side], edge)]

    def _turns_that_fit(self, tile: Tile, hole: Hole) -> tuple[int, ...]:
        touching = [(side, edge) for side, edge in enumerate(hole) if edge]
        meets, edges, found = self.meets, tile.edges, []
        for steps in tile.turns:
            for side, edge in touching:
                if not meets(edges[side - steps], edge):
                    break
            else:
                if not self.must_join or self._joins(tile, steps, touching):
                    found.append(steps)
        return tuple(found)

    def _joins(self, tile: Tile, steps: int, touching: list[tuple[int, Edge]]) -> bool:
        pairs = [(tile.edges[side - steps], edge) for side, edge in touching]
        return not pairs or any(self.leads_on(mine) and self.leads_on(theirs) for mine, theirs in pairs)


def hole_at(grid: Grid, laid: Mapping[Spot, Tile | None], spot: Spot) -> Hole:
    """Gives the edges that face a spot. `laid` has the tiles as they lie, turned already."""
    half = grid.sides // 2
    beside = map(laid.get, grid.around(spot))
    return tuple(tile.edges[side - half] if tile else None for side, tile in enumerate(beside))
