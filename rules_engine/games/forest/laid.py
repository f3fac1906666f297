"""A tile as it lies: turned, and with its tokens."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from typing import Any
from weakref import WeakValueDictionary

from rules_engine.games.forest.content import Tile
from rules_engine.games.forest.effects import RESOURCES, TILE_EFFECTS
from rules_engine.games.forest.grid import LETTERS, OPPOSITE, in_order, turned

# What the neighbours ask of a place, as bits: (edges that have a neighbour) << 4 | (those of them that show a road).
Edges = int

_KNOWN: WeakValueDictionary[tuple[Tile, int, frozenset[str]], Laid] = WeakValueDictionary()


def lay(tile: Tile, degrees: int = 0, tokens: frozenset[str] | None = None) -> Laid:
    """The one object for this tile lying so. Without `tokens`, it has those that it is laid with."""
    if tokens is None:
        tokens = frozenset(filter(None, (TILE_EFFECTS[name].token for name in tile.features)))
    if (laid := _KNOWN.get(key := (tile, degrees % 360, tokens))) is None:
        laid = _KNOWN[key] = Laid(*key)
    return laid


class Laid:
    """Made by `lay` and compared by identity. All that play asks of a tile is worked out once, here."""

    def __init__(self, tile: Tile, degrees: int, tokens: frozenset[str]) -> None:
        self.tile, self.turned, self.tokens = tile, degrees, tokens
        self.suffix = f" turned {degrees}" if degrees else ""
        self.drawing = f"draw {tile.id}"
        self.roads = in_order(turned(tile.roads, degrees // 90))
        self.mask = sum(1 << LETTERS.index(letter) for letter in self.roads)

        whole = "rubble" not in tokens
        self.features = frozenset(tile.features if whole else ())
        self.gate, self.arrow, self.order = (
            turned(letters if whole else "", degrees // 90)
            for letters in (tile.gate or tile.wall, tile.arrow, tile.order)
        )
        self.look = (self.roads, self.gate, self.arrow, self.order)
        self.supply = Counter(name for name in tile.symbols if name in RESOURCES and whole and "fire" not in tokens)
        self.cost = tuple(tile.cost.items())

        idle = {*RESOURCES, "cost"}
        self.effects = effects = tuple(TILE_EFFECTS[name] for name in tile.features if whole and name not in idle)
        self.rooted = any(effect.rooted for effect in effects)
        self.burns = all(effect.burns for effect in effects)
        self.water = any(effect.water for effect in effects)
        self.barred = next((effect.name for effect in effects if effect.bars(self)), "")
        self.draws = next((effect.name for effect in effects if effect.draws), "")
        self.closed = {LETTERS.index(edge): effect.name for effect in effects if (edge := effect.closes(self))}
        self.ways_out = (self.roads, self.order, self.arrow, tuple(self.closed.items()))
        self.seen_from = tuple((self.barred, self.draws) if self.mask >> back & 1 else None for back in OPPOSITE)
        self.entrance = not self.barred and all(effect.entrance for effect in effects)
        self.walkable = "fire" not in tokens and not any(effect.bars_players(self) for effect in effects)

        self.blank: Laid = self if not degrees and tokens == self._own_tokens() else lay(tile)
        self._fitting: dict[Edges, tuple[Laid, ...]] = {}
        self._with_tokens: dict[frozenset[str], Laid] = {}

    def _own_tokens(self) -> set[str]:
        return {TILE_EFFECTS[name].token for name in self.tile.features} - {""}

    def with_tokens(self, tokens: frozenset[str]) -> Laid:
        if tokens not in self._with_tokens:
            self._with_tokens[tokens] = lay(self.tile, self.turned, tokens)
        return self._with_tokens[tokens]

    @cached_property
    def bare(self) -> Laid:
        """Its roads alone, as when it is wrecked."""
        return self.with_tokens(frozenset({"rubble"}))

    def rotated(self, degrees: int) -> Laid:
        return lay(self.tile, self.turned + degrees, self.tokens)

    def fits(self, edges: Edges) -> bool:
        """Every shared edge matches, and at least one is a link."""
        return self.mask & edges >> 4 == edges & 15 != 0

    def rotations(self) -> tuple[Laid, ...]:
        """The ways to lay the tile that differ in play."""
        found: dict[tuple[str, ...], Laid] = {}
        for degrees in range(0, 360, 90):
            laid = lay(self.tile, degrees)
            found.setdefault(laid.look, laid)
        return tuple(found.values())

    def fitting(self, edges: Edges) -> tuple[Laid, ...]:
        if (found := self._fitting.get(edges)) is None:
            found = self._fitting[edges] = tuple(laid for laid in self.rotations() if laid.fits(edges))
        return found

    def __reduce__(self) -> tuple[Any, ...]:
        return lay, (self.tile, self.turned, self.tokens)

    def __repr__(self) -> str:
        return f"<{' '.join(filter(None, [self.tile.id, self.roads, *sorted(self.tokens)]))}>"
