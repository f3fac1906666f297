"""Rectangles on the table, in millimetres, and the search for room among them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

Point = tuple[float, float]
T = TypeVar("T")


class Area(NamedTuple):
    """A rectangle, by its top left corner. It serves wherever a `Scene` wants a box."""

    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def placed(self) -> dict[str, object]:
        """Gives the options that lay an element on it."""
        return {"at": (self.x, self.y), "size": (self.width, self.height)}

    def moved(self, dx: float, dy: float) -> "Area":
        return Area(self.x + dx, self.y + dy, self.width, self.height)

    def grown(self, by: float) -> "Area":
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def part(self, x: float, y: float, width: float, height: float | None = None) -> "Area":
        """Gives an area that is measured from this one's corner. With no `height` it is square."""
        return Area(self.x + x, self.y + y, width, width if height is None else height)

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] <= self.x + self.width and self.y <= point[1] <= self.y + self.height

    def shared(self, other: "Area") -> "Area":
        """Gives the part that both cover, which may have no size."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        width = min(self.x + self.width, other.x + other.width) - x
        height = min(self.y + self.height, other.y + other.height) - y
        return Area(x, y, max(width, 0), max(height, 0))

    def overlap(self, other: "Area") -> float:
        """Gives the square millimetres that both cover."""
        _, _, width, height = self.shared(other)
        return width * height


def around(middle: Point, width: float, height: float | None = None) -> Area:
    height = width if height is None else height
    return Area(middle[0] - width / 2, middle[1] - height / 2, width, height)


def spanning(areas: Sequence[Area]) -> Area:
    left, top = min(area.x for area in areas), min(area.y for area in areas)
    right, bottom = max(area.x + area.width for area in areas), max(area.y + area.height for area in areas)
    return Area(left, top, right - left, bottom - top)


class Taken(NamedTuple):
    """An area that is in use. `weight` is how bad it is to cover it."""

    area: Area
    weight: float = 1.0


class Room:
    """A picture with all that is taken in it, in which marks look for the spot where they cover least."""

    def __init__(self, size: Point, taken: Iterable[Taken]) -> None:
        self.whole, self.taken = Area(0, 0, *size), list(taken)

    def near(self, area: Area) -> list[Taken]:
        return [other for other in self.taken if area.overlap(other.area)]

    def take(self, choices: Iterable[tuple[T, Taken, float]]) -> T:
        """Gives the choice that covers least. Each has its area, and what it costs to depart from the usual."""
        listed = list(choices)
        near = self.near(spanning([taken.area for _, taken, _ in listed]))

        def cost(choice: tuple[T, Taken, float]) -> float:
            _, (area, _), departure = choice
            outside = area.width * area.height - area.overlap(self.whole)
            return round(departure + 5 * outside + sum(weight * area.overlap(other) for other, weight in near), 6)

        chosen, taken, _ = min(listed, key=cost)
        self.taken.append(taken)
        return chosen
