"""A tile as it lies: turned, and with its tokens."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import cache, cached_property
from weakref import WeakValueDictionary

from rules_engine.games.forest.grid import LETTERS, OPPOSITE
from rules_engine.games.forest.parts.design import Look
from rules_engine.games.forest.parts.exits import Neighbour, Pull, PulledExit, WaysOut
from rules_engine.games.forest.parts.tile import BaseTile
from rules_engine.games.forest.parts.traits import RUBBLE
from rules_engine.kit.edges import Matching, Tile

# What the neighbours ask of a place, as bits: (edges that have a neighbour) << 4 | (those of them that show a road).
Edges = int

_Key = tuple[BaseTile, int, frozenset[str]]
_KNOWN: WeakValueDictionary[_Key, Laid] = WeakValueDictionary()
_ROADS = Matching(must_join=["road"])


@cache
def _fits(mask: int, edges: Edges) -> bool:
    def kinds(bits: int) -> list[tuple[str]]:
        return [("road",) if bits >> side & 1 else ("trees",) for side in range(len(LETTERS))]

    hole = tuple(edge if edges >> 4 + side & 1 else None for side, edge in enumerate(kinds(edges)))
    return any(hole) and bool(_ROADS.turns_that_fit(Tile.of(kinds(mask), may_turn=False), hole))


def lay(tile: BaseTile, degrees: int = 0, tokens: frozenset[str] | None = None) -> Laid:
    """Gives the one object for this tile, turned so and with these tokens. By default it has its first tokens."""
    if tokens is None:
        tokens = tile.first_tokens
    key = tile, degrees % 360, tokens
    laid = _KNOWN.get(key)
    if laid is None:
        laid = _KNOWN[key] = Laid(*key)
    return laid


class Laid:
    """A tile as it lies, made by `lay` and compared by identity. All that play asks of it is worked out once, here."""

    def __init__(self, tile: BaseTile, degrees: int, tokens: frozenset[str]) -> None:
        self.tile, self.turned, self.tokens = tile, degrees, tokens
        self.suffix = f" turned {degrees}" if degrees else ""
        self.drawing = f"draw {tile.id}"
        whole = RUBBLE.name not in tokens
        self.look = tile.look(degrees) if whole else Look(tile.look(degrees).roads)
        self.roads = self.look.roads
        self.mask = sum(1 << LETTERS.index(letter) for letter in self.roads)

        catalogue = tile.catalogue
        shown = [catalogue.effects[name] for name in tile.features] if whole else []
        self.features = frozenset(effect.name for effect in shown)
        self.effects = effects = tuple(effect for effect in shown if not effect.passive)
        self.tags = frozenset(tag for effect in effects for tag in effect.tags)
        self.rooted = any(effect.rooted for effect in effects)

        blocked = any(catalogue.tile_tokens[name].blocks for name in tokens)
        resources = [] if blocked else [effect.name for effect in shown if effect.supplies]
        self.supply = Counter(name for name in tile.symbols if name in resources)
        self.cost = tuple(tile.cost.items())
        self.walkable = not blocked and not any(effect.bars_players(tokens) for effect in effects)

        self.barred = next((effect.name for effect in effects if effect.bars(tokens)), "")
        self.entrance = not self.barred and all(effect.entrance for effect in effects)
        self.ways_out = self._ways_out()
        pull = min((Pull(effect.draws, effect.name) for effect in effects if effect.draws), default=None)
        as_neighbour = Neighbour(self.barred, pull)
        self.seen_from = tuple(as_neighbour if self.mask >> back & 1 else None for back in OPPOSITE)

        self.blank: Laid = self if not degrees and tokens == tile.first_tokens else lay(tile)
        self._fitting: dict[Edges, tuple[Laid, ...]] = {}
        self._with_tokens: dict[frozenset[str], Laid] = {}

    def _ways_out(self) -> WaysOut:
        order: list[tuple[int, str]] = []
        closed: dict[int, str] = {}
        forced = None
        tokens = [self.tile.catalogue.tile_tokens[name] for name in sorted(self.tokens)]
        rules = [(effect.name, effect.exits(self.look, self.tokens)) for effect in self.effects]
        for name, rule in (*rules, *((token.kind, token.exits) for token in tokens if token.exits)):
            order += [(LETTERS.index(letter), name) for letter in rule.order]
            closed |= {LETTERS.index(letter): name for letter in rule.closed}
            if rule.forced:
                forced = PulledExit(LETTERS.index(rule.forced), Pull(rule.rank, name))
        return WaysOut(self.roads, tuple(order), tuple(closed.items()), forced)

    def with_tokens(self, tokens: frozenset[str]) -> Laid:
        if tokens not in self._with_tokens:
            self._with_tokens[tokens] = lay(self.tile, self.turned, tokens)
        return self._with_tokens[tokens]

    @cached_property
    def bare(self) -> Laid:
        """Gives its roads alone, as when it is wrecked."""
        return self.with_tokens(frozenset({RUBBLE.name}))

    def rotated(self, degrees: int) -> Laid:
        return lay(self.tile, self.turned + degrees, self.tokens)

    def fits(self, edges: Edges) -> bool:
        """Tells whether every shared edge matches, and at least one is a link."""
        return _fits(self.mask, edges)

    def rotations(self) -> tuple[Laid, ...]:
        """Gives the ways to lay the tile that differ in play."""
        found: dict[Look, Laid] = {}
        for degrees in range(0, 360, 90):
            laid = lay(self.tile, degrees)
            found.setdefault(laid.look, laid)
        return tuple(found.values())

    def fitting(self, edges: Edges) -> tuple[Laid, ...]:
        found = self._fitting.get(edges)
        if found is None:
            found = self._fitting[edges] = tuple(laid for laid in self.rotations() if laid.fits(edges))
        return found

    def __reduce__(self) -> tuple[Callable[[BaseTile, int, frozenset[str]], Laid], _Key]:
        return lay, (self.tile, self.turned, self.tokens)

    def __repr__(self) -> str:
        return f"<{' '.join(filter(None, [self.tile.id, self.roads, *sorted(self.tokens)]))}>"
