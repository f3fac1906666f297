"""Square and hex grids. x runs to the right and y down. Sides count clockwise from the top."""

import math
from typing import NamedTuple

Spot = tuple[int, int]
_SLANT = math.sqrt(3) / 2


class Grid(NamedTuple):
    """A grid.

    `steps` lead across each side, and `axes` are where a step in x and one in y lie on the table, in tiles.
    """

    steps: tuple[Spot, ...]
    side_names: tuple[str, ...]
    axes: tuple[tuple[float, float], tuple[float, float]]

    @property
    def sides(self) -> int:
        return len(self.steps)

    def around(self, spot: Spot) -> list[Spot]:
        x, y = spot
        return [(x + dx, y + dy) for dx, dy in self.steps]

    def opposite(self, side: int) -> int:
        return (side + len(self.steps) // 2) % len(self.steps)

    def distance(self, one: Spot, other: Spot) -> int:
        dx, dy = one[0] - other[0], one[1] - other[1]
        return abs(dx) + abs(dy) if self.sides == 4 else max(abs(dx), abs(dy), abs(dx + dy))

    @property
    def line_steps(self) -> tuple[Spot, ...]:
        """Gives one step along each straight line, a square grid's diagonals included."""
        return ((1, 0), (0, 1), (1, -1), (1, 1)) if self.sides == 4 else ((1, 0), (0, 1), (1, -1))

    def middle(self, spot: Spot) -> tuple[float, float]:
        """Says where a spot lies, with tiles that measure 1 across their flat sides."""
        (ax, ay), (bx, by) = self.axes
        return spot[0] * ax + spot[1] * bx, spot[0] * ay + spot[1] * by


SQUARE = Grid(((0, -1), (1, 0), (0, 1), (-1, 0)), ("top", "right", "bottom", "left"), ((1, 0), (0, 1)))
HEX = Grid(
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)),
    ("top", "upper right", "lower right", "bottom", "lower left", "upper left"),
    ((_SLANT, 0.5), (0, 1)),
)
HEX_POINTY = Grid(
    ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)),
    ("upper right", "right", "lower right", "lower left", "left", "upper left"),
    ((1, 0), (0.5, _SLANT)),
)
GRIDS = {"square": SQUARE, "hex": HEX, "hex-pointy": HEX_POINTY}
