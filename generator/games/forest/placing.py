"""Says what a figure's marks must keep off: the pieces, and the signs on the tiles."""

from collections.abc import Iterator

from generator.games.forest.drawing import EDGES, moved
from generator.plugin import Element
from generator.scene.areas import Point, Taken, around
from rules_engine.games.forest import BaseTile
from rules_engine.games.forest.effects import RESOURCES

# As layouts/tiles.yaml has them, from the middle of the tile.
_BADGES = ((-16.2, -16.2), (16.2, -16.2), (-16.2, -8), (16.2, -8), (-8, -16.2), (8, -16.2))


def area_of(element: Element) -> Taken:
    """Gives the area of an element that `centred` made."""
    (options,) = element.values()
    size = options["size"]
    return Taken(around(options["at"], *(size if isinstance(size, tuple) else (size,))))


def printed_on(tile: BaseTile, turned: int, middle: Point, *, resources: bool) -> Iterator[Taken]:
    """Gives the areas of the signs on a tile's face. Its `resources` and its cost matter only in some figures."""
    slight = 1.0 if resources else 0.03
    badges = [*tile.symbols, *filter(None, (tile.gate, tile.wall, tile.order))]
    found = [(at, (11, 11), slight if name in RESOURCES else 1) for name, at in zip(badges, _BADGES, strict=False)]
    found += [(moved((0, 0), EDGES[edge], 18), (8, 8), 1) for edge in tile.order + tile.arrow]
    if tile.cost:
        found.append(((-16, 16), (12, 12), slight))
    if tile.capacity:
        found.append(((15, 16.5), (14, 10), 1))
    if tile.special or "lair" in tile.symbols:
        found += [((0, -2), (20, 20), 0.3), ((0, 10), (26, 5), 0.1)]
    for (x, y), (width, height), weight in found:
        for _ in range(turned // 90):
            x, y, width, height = -y, x, height, width
        yield Taken(around(moved(middle, (x, y)), width, height), weight)
