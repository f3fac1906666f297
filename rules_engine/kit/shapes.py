"""Pieces that cover several squares. A shape is typed row by row, as in "X./X./XX", where a dot is a gap."""

import re
from collections.abc import Sequence

from rules_engine.kit.grids import Spot

MOST_SQUARES = 100
POSES = range(8)
"""A pose is so many quarter turns clockwise. From 4 on, the piece is first turned over from left to right."""


def squares_of(typed: str) -> tuple[Spot, ...]:
    """Gives them in reading order, from the top left corner. An empty cell is one square. Raises ValueError."""
    rows = [row.replace(" ", "") for row in re.split(r"[/|;\n]", typed.strip() or "X")]
    if not all(re.fullmatch(r"[Xx#.]*", row) for row in rows):
        raise ValueError(f'"{typed[:40]}" is no shape; write X for a square and . for a gap, with / between rows')
    squares = [(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign != "."]
    if not 1 <= len(squares) <= MOST_SQUARES:
        raise ValueError(f"a shape has 1 to {MOST_SQUARES} squares")
    reached = squares[:1]
    for x, y in reached:
        reached += [
            one for one in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if one in squares and one not in reached
        ]
    if len(reached) < len(squares):
        raise ValueError(f'the squares of "{typed[:40]}" do not hang together')
    return cornered(squares)


def posed(squares: Sequence[Spot], pose: int) -> tuple[Spot, ...]:
    """Gives the squares in the same order, as seen from the first one."""
    first_x, first_y = squares[0]
    found = [(first_x - x if pose >= 4 else x - first_x, y - first_y) for x, y in squares]
    for _ in range(pose % 4):
        found = [(-y, x) for x, y in found]
    return tuple(found)


def cornered(squares: Sequence[Spot]) -> tuple[Spot, ...]:
    left, top = map(min, zip(*squares, strict=True))
    return tuple((x - left, y - top) for x, y in squares)
