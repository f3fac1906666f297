"""The table: places, directions and sides. x runs east, y runs north, and the oak is at (0, 0)."""

from functools import lru_cache
from math import atan2, tau

from rules_engine.kit.grids import SQUARE, Spot

Square = Spot

OAK: Square = (0, 0)
# A direction is an index into these, so that adding one turns it clockwise.
LETTERS = "NESW"
SIDES = ("north", "east", "south", "west")
_GRID = SQUARE._replace(steps=tuple((dx, -dy) for dx, dy in SQUARE.steps))  # In the kit, y runs south.
OPPOSITE = tuple(map(_GRID.opposite, range(_GRID.sides)))
DIE_SIDES = dict(enumerate(SIDES, 1))
PICK, ALL = 5, 6

_PLACES = 4096


@lru_cache(_PLACES)
def around(square: Square) -> tuple[Square, ...]:
    """Gives the four places beside a place, by direction."""
    return tuple(_GRID.around(square))


@lru_cache(_PLACES)
def distance(square: Square) -> int:
    return _GRID.distance(square, OAK)


def ring(square: Square) -> int:
    return max(abs(square[0]), abs(square[1]))


def depth(square: Square, direction: int) -> int:
    """Says how far a place lies in a direction. It is on that side if this is above 0."""
    along = square[1 - direction % 2]
    return along if direction < 2 else -along


def on_side(square: Square, side: str) -> bool:
    return depth(square, SIDES.index(side)) > 0


def toward_oak(square: Square) -> int:
    """Gives the direction toward the oak, along the axis on which that is farther.

    On a diagonal it is north or south.
    """
    x, y = square
    if abs(x) > abs(y):
        return 3 if x > 0 else 1
    return 2 if y > 0 else 0


@lru_cache(_PLACES)
def marching_order(square: Square) -> tuple[int, float]:
    """Sorts places from nearest the oak to farthest, and then clockwise from due north."""
    return distance(square), atan2(*square) % tau


def turned(letters: str, quarters: int) -> str:
    return "".join(LETTERS[(LETTERS.index(letter) + quarters) % 4] for letter in letters)


def in_order(letters: str) -> str:
    return "".join(letter for letter in LETTERS if letter in letters)


def spelled(square: Square) -> str:
    return f"{square[0]},{square[1]}"
