"""What can be wrong with one tile, whatever deck it is in."""

from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches

from rules_engine import Finding
from rules_engine.content import KeyPath
from rules_engine.games.forest.content import Tile
from rules_engine.games.forest.effects import RESOURCES, TILE_EFFECTS
from rules_engine.games.forest.grid import LETTERS, SIDES

# Two effects of which one leaves the other nothing to do.
_CLASHES = {
    ("gate", "wall"): "a wall is a gate already",
    ("wall", "capacity"): "both say when the tile is full",
    ("quagmire", "haste"): "one holds a monster and the other sends it on",
    ("candy-house", "haste"): "one holds a monster and the other sends it on",
    ("chest", "haste"): "no monster steps on from a chest",
    ("chest", "lair"): "no new monster enters on a chest",
    ("chest", "ice"): "no new monster enters on a chest",
    ("chest", "distraction"): "a chest draws monsters already",
    ("chest", "capacity"): "no monster stays on a chest",
    ("chest", "gate"): "no monster steps on from a chest",
    ("chest", "wall"): "no monster steps on from a chest",
    ("chest", "fixed-order"): "no monster steps on from a chest",
    ("chest", "arrow"): "no monster steps on from a chest",
    ("diamond", "curse"): "the tile is gone as soon as a player steps on it",
    ("diamond", "boulder"): "the tile is gone as soon as a player steps on it",
}


def nearest(name: str, names: Iterable[str], otherwise: str) -> str:
    close = get_close_matches(name, list(names), 1)
    return f'did you mean "{close[0]}"?' if close else otherwise


def path_to(tile: Tile, feature: str) -> KeyPath:
    """Where a row names one of its features."""
    if feature in tile.symbols:
        return "symbols", tile.symbols.index(feature)
    return (TILE_EFFECTS[feature].field or "special",)


def face_faults(tile: Tile, modules: Collection[str]) -> Iterator[Finding]:
    """The paths lead into the tile's row."""
    for field in ("gate", "wall", "arrow", "order"):
        for letter in getattr(tile, field):
            if letter not in tile.roads:
                name = "fixed order" if field == "order" else field
                message = f"the {name} names the {SIDES[LETTERS.index(letter)]} edge, which has no road"
                yield Finding((field,), message, f"use {' or '.join(tile.roads) or 'a road'}, or add that road")
    for feature in tile.features:
        if (module := TILE_EFFECTS[feature].module) and module not in modules:
            hint = f'switch it on under "modules:", or give the tile "module: {module}"'
            yield Finding(path_to(tile, feature), f'"{feature}" belongs to the module {module}, which is off', hint)
        if feature not in RESOURCES and tile.symbols.count(feature) > 1:
            yield Finding(path_to(tile, feature), f'"{feature}" is there twice', "it works once; remove one", "warning")
    for one, other, why in _clashes(tile):
        yield Finding(path_to(tile, other), f'"{one}" and "{other}" contradict each other: {why}', "remove one of them")


def _clashes(tile: Tile) -> Iterator[tuple[str, str, str]]:
    for (one, other), why in _CLASHES.items():
        if one in tile.features and other in tile.features:
            yield one, other, why
    for feature in tile.features:
        if tile.special == "palace" and TILE_EFFECTS[feature].for_monsters:
            yield "palace", feature, "no monster enters a palace"
        if tile.special == "oak" and feature not in ("oak", *RESOURCES):
            yield "oak", feature, "the oak is never built, and monsters stay on it"
    barrier = "gate" if tile.gate else "wall"
    if tile.arrow and tile.arrow in (tile.gate, tile.wall):
        yield barrier, "arrow", "the arrow points at the closed exit"
    if tile.gate and tile.capacity == 1:
        yield "gate", "capacity", "the first monster would break the gate"
