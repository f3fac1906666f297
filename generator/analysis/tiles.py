"""A tile deck in figures: its edges, its holes, and what seeded laying shows."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from generator.project.sets.pieces import Piece
from generator.project.tiles.decks import TileDeck
from rules_engine.kit.edges import Edge, Hole
from rules_engine.kit.holes import Fillers, Holes
from rules_engine.kit.laying import Layer
from rules_engine.kit.regions import regions_of

_CANDIDATES = 300
_ADDED = 2


class RegionCounts(NamedTuple):
    """The regions of one kind, over all the layings. `tiles` are those of the finished ones."""

    started: int
    finished: int
    tiles: int


class Layings(NamedTuple):
    runs: int
    closed: int
    set_aside: Counter[Piece]
    regions: Mapping[str, RegionCounts]
    dead: Counter[Hole]


class Addition(NamedTuple):
    """A tile to add. It fills `holes` that none does now, which were `share` of the dead ones met in the layings."""

    edges: tuple[Edge, ...]
    holes: int
    share: float


class TileAnalysis(NamedTuple):
    deck: TileDeck
    shapes: Mapping[tuple[Edge, ...], Sequence[Piece]]
    mirrored: Sequence[tuple[Piece, Piece]]
    holes: Sequence[Holes]
    layings: Layings
    additions: Sequence[Addition]

    @property
    def dead(self) -> list[Hole]:
        """Lists the holes that no tile fills, those that the layings met most often first."""
        dead = [hole for holes in self.holes for hole in holes.dead]
        return sorted(dead, key=lambda hole: -self.layings.dead[hole])


def analyse_tiles(deck: TileDeck, runs: int, seed: int) -> TileAnalysis:
    shapes: defaultdict[tuple[Edge, ...], list[Piece]] = defaultdict(list)
    for piece in deck.pieces:
        shapes[deck.tiles[piece].shape].append(piece)
    mirrors = ((shape, deck.tiles[pieces[0]].mirrored().shape) for shape, pieces in shapes.items())
    mirrored = [(shapes[one][0], shapes[other][0]) for one, other in mirrors if one < other and other in shapes]
    fillers = Fillers(deck.counted, deck.matching)
    holes = [fillers.holes(neighbours) for neighbours in range(1, deck.grid.sides + 1)]
    layings = _layings(deck, fillers, runs, seed)
    return TileAnalysis(deck, dict(shapes), mirrored, holes, layings, _additions(deck, fillers, holes, layings.dead))


def _layings(deck: TileDeck, fillers: Fillers, runs: int, seed: int) -> Layings:
    layer, pieces = Layer(deck.grid, deck.matching, deck.counted), deck.pieces
    closed, set_aside, dead = 0, Counter[Piece](), Counter[Hole]()
    started, finished, tiles = Counter[str](), Counter[str](), Counter[str]()
    for run in range(runs):
        laying = layer.lay(Random(f"{seed}/{run}"))
        closed += laying.closed
        set_aside.update(pieces[number] for number in laying.set_aside)
        dead.update(laying.dead)
        for region in regions_of(deck.grid, deck.matching, laying.laid):
            started[region.kind] += 1
            if not region.open_ends:
                finished[region.kind] += 1
                tiles[region.kind] += len(region.spots)
    usual: Counter[Hole] = Counter()
    for hole, times in dead.items():
        usual[fillers.usual(hole)] += times
    regions = {kind: RegionCounts(started[kind], finished[kind], tiles[kind]) for kind in sorted(started)}
    return Layings(runs, closed, set_aside, regions, usual)


def _additions(deck: TileDeck, fillers: Fillers, holes: Sequence[Holes], met: Counter[Hole]) -> list[Addition]:
    """Proposes tiles to add. Holes count by how often the layings met them, and then by their number."""
    supply, sides = deck.supply, range(deck.grid.sides)
    dead = {hole for level in holes for hole in level.dead} | met.keys()
    commonest = max(fillers.kinds, key=supply.__getitem__, default=None)

    def likely(hole: Hole) -> tuple[int, float, str]:
        return met[hole], math.prod(supply[edge] / supply.total() for edge in hole if edge), repr(hole)

    def within(full: Hole) -> set[Hole]:
        """Gives the dead holes that the tile for this one would fill too."""
        kept = (taken for count in sides for taken in combinations(sides, count + 1))
        return {fillers.usual(tuple(full[side] if side in taken else None for side in sides)) for taken in kept} & dead

    ranked = sorted(dead, key=likely, reverse=True)
    candidates: Iterable[Hole] = [
        *[hole for hole in ranked if None not in hole][:_CANDIDATES],
        *(tuple(edge or commonest for edge in hole) for hole in ranked[: _CANDIDATES // 3]),
    ]
    fills = {full: within(full) for full in candidates}
    found: list[Addition] = []
    left = set(dead)
    while fills and left and len(found) < _ADDED:
        best = max(fills, key=lambda full: (sum(met[hole] for hole in fills[full] & left), len(fills[full] & left)))
        mended = fills.pop(best) & left
        left -= mended
        edges = tuple(deck.matching.partner(edge) for edge in best if edge)
        found.append(Addition(edges, len(mended), sum(met[hole] for hole in mended) / max(met.total(), 1)))
    return [addition for addition in found if addition.holes]
