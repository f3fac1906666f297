"""Finds what can be wrong with one tile, whatever deck it is in."""

from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches

from rules_engine import Finding
from rules_engine.content import KeyPath
from rules_engine.games.forest.content.models import Tile
from rules_engine.games.forest.effect import Clash
from rules_engine.games.forest.effects import RESOURCES
from rules_engine.games.forest.grid import LETTERS, SIDES
from rules_engine.games.forest.parts.design import EDGE_FIELDS


def nearest(name: str, names: Iterable[str], otherwise: str) -> str:
    close = get_close_matches(name, list(names), 1)
    return f'did you mean "{close[0]}"?' if close else otherwise


def path_to(tile: Tile, feature: str) -> KeyPath:
    """Finds where a row names one of its features."""
    if feature in tile.symbols:
        return "symbols", tile.symbols.index(feature)
    return (tile.catalogue.effects[feature].field or "special",)


def design_faults(tile: Tile, modules: Collection[str]) -> Iterator[Finding]:
    """Finds a tile's faults, with paths that lead into its row."""
    for field in EDGE_FIELDS:
        for letter in getattr(tile, field):
            if letter not in tile.roads:
                name = tile.catalogue.by_field[field].name.replace("-", " ")
                message = f"the {name} names the {SIDES[LETTERS.index(letter)]} edge, which has no road"
                yield Finding((field,), message, f"use {' or '.join(tile.roads) or 'a road'}, or add that road")
    for feature in tile.features:
        module = tile.catalogue.effects[feature].module
        if module and module not in modules:
            hint = f'switch it on under "modules:", or give the tile "module: {module}"'
            yield Finding(path_to(tile, feature), f'"{feature}" belongs to the module {module}, which is off', hint)
        if feature not in RESOURCES and tile.symbols.count(feature) > 1:
            yield Finding(path_to(tile, feature), f'"{feature}" is there twice', "it works once; remove one", "warning")
    for one, other, why in _clashes(tile):
        yield Finding(path_to(tile, other), f'"{one}" and "{other}" contradict each other: {why}', "remove one of them")


def _clashes(tile: Tile) -> Iterator[Clash]:
    shown = [effect for effect in tile.catalogue.every if effect.name in tile.features]
    for effect in shown:
        yield from (Clash(effect.name, name, why) for name, why in effect.contradicts.items() if name in tile.features)
    for effect in shown:
        yield from effect.clashes(tile)
