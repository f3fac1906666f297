"""Helps to read a typed position: the pieces that it names come out of the box, and the rest are dealt."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from rules_engine.content import KeyPath
from rules_engine.kit.bags import Bag
from rules_engine.protocol import BadPosition

Name = TypeVar("Name", bound=str)


def require(holds: object, path: KeyPath, message: str, hint: str) -> None:
    if not holds:
        raise BadPosition(message, path, hint)


def require_known(names: Collection[str], known: Collection[str], path: KeyPath) -> None:
    """Refuses a name that is not `known`. `names` is the list or the mapping at `path`."""
    for index, name in enumerate(names):
        step = name if isinstance(names, Mapping) else index
        require(name in known, (*path, step), f'"{name}" is unknown here', f"use one of: {', '.join(known)}")


class Stock:
    """The pieces that a position has not placed yet, by the name of their bag. Take all it names before dealing."""

    def __init__(self, bags: Mapping[str, Bag]) -> None:
        self.all = bags
        self.left = {name: list(pieces) for name, pieces in bags.items()}
        self._dealt = 0

    def one(self, piece: str, path: KeyPath, *bags: str) -> str:
        """Takes the piece out of the first of these bags that has it."""
        known = dict.fromkeys(known for name in bags for known in self.all[name])
        require(piece in known, path, f'"{piece}" is no piece that can lie here', f"use one of: {', '.join(known)}")
        left = next((self.left[name] for name in bags if piece in self.left[name]), [])
        require(left, path, f'the position has more of "{piece}" than the game has', "use another piece")
        left.remove(piece)
        return piece

    def take(self, pieces: Sequence[str], path: KeyPath, *bags: str) -> tuple[str, ...]:
        return tuple(self.one(piece, (*path, index), *bags) for index, piece in enumerate(pieces))

    def named(self, places: Mapping[Name, str], path: KeyPath, source: str) -> dict[str, str]:
        """Takes the piece that is named for each place. An empty id keeps the place empty."""
        return {place: piece and self.one(piece, (*path, place), source) for place, piece in places.items()}

    def deal(self, source: str, among: Collection[str] | None = None) -> str:
        """Deals a piece, in an order that looks shuffled but never changes. An empty bag gives an empty id."""
        left = [piece for piece in self.left[source] if among is None or piece in among]
        if not left:
            return ""
        self._dealt += 1
        piece = left[self._dealt**2 * 37 % len(left)]
        self.left[source].remove(piece)
        return piece

    def several(self, source: str, count: int) -> tuple[str, ...]:
        return tuple(filter(None, [self.deal(source) for _ in range(count)]))

    def fill(self, places: Collection[str], named: Mapping[str, str], source: str) -> tuple[str, ...]:
        """Gives for each place the piece that is named for it, or else one that is dealt."""
        return tuple(named[place] if place in named else self.deal(source) for place in places)
