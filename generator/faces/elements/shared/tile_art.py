"""Roads and regions for a square or hex tile, from its edges."""

import math
import zlib
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.faces.colouring.paints import css_colour
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import Colour, Node, Shape, Stroke
from generator.faces.geometry import Path, Point, ellipse, polyline, sides

_ROADS = {"road": "#e9d8a6", "path": "#e9d8a6", "street": "#d9d4cb", "river": "#4fa3d9", "stream": "#4fa3d9"}
_ROADS |= {"canal": "#4fa3d9", "rail": "#6b625a", "track": "#6b625a", "tunnel": "#c9b8a0", "r": "#e9d8a6"}
_REGIONS = {"field": "#9cc56f", "grass": "#9cc56f", "meadow": "#b5d482", "forest": "#3f7d47", "wood": "#3f7d47"}
_REGIONS |= {"city": "#c9835a", "town": "#c9835a", "water": "#5aa9d6", "sea": "#3f86b5", "lake": "#5aa9d6"}
_REGIONS |= {"mountain": "#9a948c", "rock": "#9a948c", "sand": "#ecd79a", "desert": "#ecd79a", "none": "#eee9dd"}
_REGIONS |= {"f": "#9cc56f", "c": "#c9835a", "w": "#5aa9d6", "m": "#9a948c"}
_GREENS = (_REGIONS["field"], _REGIONS["meadow"])
_OTHERS = ("#e6ab3c", "#7f6bb3", "#d1604f", "#4aa39a", "#d98fb5", "#5b7fc7", "#a3b545", "#8a6a4f", "#69c2e0", "#c24f85")
_INK = Colour(0.2, 0.15, 0.1, 0.6)


class _Part(NamedTuple):
    area: str
    start: Point
    end: Point
    inward: Point

    @property
    def middle(self) -> Point:
        return _between(self.start, self.end, 0.5)


def _between(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def _kind(area: str) -> str:
    return area.partition(".")[0].casefold()


class TileOutline:
    """The outline of a tile, in parts. `edges` has the areas of each side's parts, clockwise from the top."""

    def __init__(self, edges: Sequence[Sequence[str]], x: float, y: float, width: float, height: float) -> None:
        hexagon = "hex" if width > height else "hex-pointy"
        shape = "rect" if len(edges) == 4 else hexagon
        self.corners = [(x + dx, y + dy) for dx, dy in Cutting(shape, width, height).corners()]
        self.centre = (x + width / 2, y + height / 2)
        self.road_width = min(width, height) / 7
        self.parts: list[_Part] = []
        for areas, (start, end) in zip(edges, sides(self.corners), strict=True):
            middle = _between(start, end, 0.5)
            inward = (self.centre[0] - middle[0], self.centre[1] - middle[1])
            for index, area in enumerate(areas):
                ends = (_between(start, end, share / len(areas)) for share in (index, index + 1))
                self.parts.append(_Part(area, next(ends), next(ends), inward))

    def areas(self, kinds: Sequence[str]) -> list[str]:
        wanted = {kind.casefold() for kind in kinds}
        return list(dict.fromkeys(part.area for part in self.parts if not wanted or _kind(part.area) in wanted))

    def road(self, area: str) -> Path:
        """Traces a road, which leaves each edge at a right angle so that it runs on smoothly on the next tile."""

        def ahead(part: _Part, share: float) -> Point:
            return part.middle[0] + part.inward[0] * share, part.middle[1] + part.inward[1] * share

        ends = [part for part in self.parts if part.area == area]
        if len(ends) == 2:
            pull = min(0.4 * math.dist(ends[0].middle, ends[1].middle) / math.hypot(*ends[0].inward), 0.7)
            return ((*ends[0].middle, 0), (*ahead(ends[0], pull), *ahead(ends[1], pull), *ends[1].middle))
        if len(ends) == 1:
            # A dead end stops short, and so stays apart from the tile's other roads.
            stop, reach = ahead(ends[0], 0.55), self.road_width / 2
            return polyline([ends[0].middle, stop]) + ellipse(stop[0] - reach, stop[1] - reach, 2 * reach, 2 * reach)
        spokes = [((*part.middle, 0), (*ahead(part, 0.5), *self.centre, *self.centre)) for part in ends]
        return sum(spokes, ())

    def _gaps(self, area: str) -> list[tuple[_Part, Path]]:
        """Gives each of the area's parts, with the curve that leads to its next one if they do not touch."""
        own = [part for part in self.parts if part.area == area]
        found: list[tuple[_Part, Path]] = []
        for part, following in zip(own, [*own[1:], own[0]], strict=True):
            pulls = (*_between(part.end, self.centre, 0.65), *_between(following.start, self.centre, 0.65))
            found.append((part, ((*pulls, *following.start),) if math.dist(part.end, following.start) > 1e-6 else ()))
        return found

    def region(self, area: str) -> Path:
        gaps = self._gaps(area)
        return ((*gaps[0][0].start, 0), *(step for part, curve in gaps for step in (part.end, *curve)), ())

    def border(self, area: str) -> Path:
        """Gives the region's outline, where that is not the tile's."""
        return tuple(step for part, curve in self._gaps(area) if curve for step in ((*part.end, 0), *curve))


def colour_of(kind: str) -> Colour:
    """Picks a colour by a kind's name, so that the kind looks the same on every tile."""
    typed = _ROADS.get(kind) or _REGIONS.get(kind) or (kind if kind.isalpha() and css_colour(kind) else "")
    number = ord(kind) if len(kind) == 1 else zlib.crc32(kind.encode())
    return css_colour(typed or _OTHERS[number % len(_OTHERS)]) or _INK


def prototype(tile: TileOutline, kinds: Sequence[str]) -> list[Node]:
    """Draws a tile in default colours. Kinds such as road and river are lines over the rest."""
    sizes = Counter(part.area for part in tile.parts)
    areas = sorted(tile.areas(kinds), key=lambda area: -sizes[area])
    regions = [area for area in areas if _kind(area) not in _ROADS]
    nodes: list[Node] = []
    if not kinds:
        # The land that a road runs through must be the same on both tiles, whatever else they show.
        has_roads = len(regions) < len(areas)
        plain = next((_kind(area) for area in regions if _REGIONS.get(_kind(area)) in _GREENS), "field")
        ground = plain if has_roads else _kind(regions[0])
        nodes.append(Shape(polyline(tile.corners, closed=True), colour_of(ground)))
        regions = [area for area in regions if _kind(area) != ground]
    for area in regions:
        nodes += [Shape(tile.region(area), colour_of(_kind(area))), Shape(tile.border(area), None, Stroke(_INK, 0.3))]
    for area in (area for area in areas if _kind(area) in _ROADS):
        for colour, width in (
            (_INK._replace(alpha=1), tile.road_width + 0.6),
            (colour_of(_kind(area)), tile.road_width),
        ):
            nodes.append(Shape(tile.road(area), None, Stroke(colour, width, join="round")))
    return [node for node in nodes if not isinstance(node, Shape) or node.path]
