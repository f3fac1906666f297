"""Roads and regions: the areas of tiles that hang together across matching edges."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules_engine.kit.edges import Matching, Tile, facing, kind_of
from rules_engine.kit.grids import Grid, Spot

Area = tuple[Spot, str]


class Region(NamedTuple):
    """A road or a region. `open_ends` counts its edges that have no neighbour yet."""

    kind: str
    areas: frozenset[Area]
    open_ends: int

    @property
    def spots(self) -> set[Spot]:
        return {spot for spot, _ in self.areas}


def areas_of(tile: Tile, matching: Matching) -> list[str]:
    """Lists a tile's areas. A wild part ends what it meets, and is no area itself."""
    return list(dict.fromkeys(area for parts in tile.areas for area in parts if kind_of(area) not in matching.wild))


def region_at(grid: Grid, matching: Matching, laid: Mapping[Spot, Tile | None], start: Area) -> Region:
    found, waiting, open_ends = {start}, [start], 0
    half = grid.sides // 2
    while waiting:
        (x, y), area = waiting.pop()
        tile = laid[x, y]
        if not tile:
            continue
        for side, parts in enumerate(tile.areas):
            if area not in parts:
                continue
            dx, dy = grid.steps[side]
            there = x + dx, y + dy
            neighbour = laid.get(there)
            if neighbour is None:
                open_ends += 1
                continue
            for mine, theirs in facing(parts, neighbour.areas[side - half]):
                if mine == area and (there, theirs) not in found and _continues(area, theirs, matching):
                    found.add((there, theirs))
                    waiting.append((there, theirs))
    kind = kind_of(start[1])
    return Region(min([kind, *matching.partners.get(kind, ())]), frozenset(found), open_ends)


def _continues(area: str, other: str, matching: Matching) -> bool:
    kind = kind_of(area)
    return kind_of(other) in matching.partners.get(kind, (kind,))


def regions_of(grid: Grid, matching: Matching, laid: Mapping[Spot, Tile]) -> Iterator[Region]:
    seen: set[Area] = set()
    for spot, tile in laid.items():
        for area in areas_of(tile, matching):
            if (spot, area) not in seen:
                region = region_at(grid, matching, laid, (spot, area))
                seen |= region.areas
                yield region
