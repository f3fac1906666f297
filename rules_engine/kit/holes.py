"""Lists every hole that a deck can make, and how many of its tiles fill each."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from rules_engine.kit.edges import Edge, Hole, Matching, Tile

MOST_LISTED = 300_000
SAMPLE = 5_000


class Holes(NamedTuple):
    """The holes with one number of neighbours, each with the tiles that fill it. Of too many, it is a seeded sample."""

    neighbours: int
    fillers: dict[Hole, int]
    is_sample: bool

    @property
    def dead(self) -> list[Hole]:
        return [hole for hole, tiles in self.fillers.items() if not tiles]


class Fillers:
    """Counts the tiles that fill a hole. Each tile is one bit of a number, so a large deck costs little more."""

    def __init__(self, tiles: Sequence[tuple[Tile, int]], matching: Matching) -> None:
        self.sides = len(tiles[0][0].edges)
        self.matching = matching
        self.all_turn = all(tile.may_turn for tile, _ in tiles)
        # A wild neighbour asks as little as none.
        self.kinds = sorted({edge for tile, _ in tiles for edge in tile.edges if not matching.is_wild(edge)})
        self._showing: list[dict[Edge, int]] = [{} for _ in range(self.sides)]
        self._all = self._turning = first = 0
        for tile, copies in tiles:
            bits = ((1 << copies) - 1) << first
            first += copies
            self._all |= bits
            self._turning |= bits if tile.may_turn else 0
            for showing, edge in zip(self._showing, tile.edges, strict=True):
                showing[edge] = showing.get(edge, 0) | bits
        self._meeting: dict[Edge, list[int]] = {}

    def _meet(self, edge: Edge) -> list[int]:
        """Gives for each side as printed, the tiles whose edge there meets this one."""
        meets = self.matching.meets
        found = [sum(bits for own, bits in showing.items() if meets(own, edge)) for showing in self._showing]
        self._meeting[edge] = found
        return found

    def count(self, hole: Hole) -> int:
        touching = [(side, self._meeting.get(edge) or self._meet(edge)) for side, edge in enumerate(hole) if edge]
        fitting = 0
        for steps in range(self.sides):
            bits = self._turning if steps else self._all
            for side, meeting in touching:
                bits &= meeting[side - steps]
                if not bits:
                    break
            fitting |= bits
        return fitting.bit_count()

    def usual(self, hole: Hole) -> Hole:
        """Gives one form for all the turnings of a hole, unless some tile may not be turned."""
        hole = tuple(None if edge and self.matching.is_wild(edge) else edge for edge in hole)
        if not self.all_turn:
            return hole
        last = ("\U0010ffff",)
        return min((hole[cut:] + hole[:cut] for cut in range(self.sides)), key=lambda h: [edge or last for edge in h])

    def holes(self, neighbours: int) -> Holes:
        is_sample = math.comb(self.sides, neighbours) * len(self.kinds) ** neighbours > MOST_LISTED
        edges: list[Edge | None] = [*self.kinds, None]
        codes = set(self._codes(neighbours, is_sample))
        holes = (tuple([edges[kind] for kind in code]) for code in sorted(codes))
        return Holes(neighbours, {hole: self.count(hole) for hole in holes}, is_sample)

    def _codes(self, neighbours: int, is_sample: bool) -> Iterator[tuple[int, ...]]:
        """Gives holes as numbers of kinds, which are quicker to turn and compare."""
        kinds, sides, rng = range(len(self.kinds)), range(self.sides), Random(neighbours)
        choices = [
            [kinds if side in taken else [len(kinds)] for side in sides] for taken in combinations(sides, neighbours)
        ]
        if is_sample:
            codes: Iterator[tuple[int, ...]] = (tuple(map(rng.choice, rng.choice(choices))) for _ in range(SAMPLE))
        else:
            codes = (code for choice in choices for code in product(*choice))
        if not self.all_turn:
            return codes
        return (min([code[cut:] + code[:cut] for cut in sides]) for code in codes if is_sample or code[0] == min(code))
