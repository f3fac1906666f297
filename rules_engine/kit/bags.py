"""Pieces that are named by their ids, in tuples, so that states can share them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

T = TypeVar("T")
Bag = tuple[str, ...]
"""Sorted, so that it has no order to keep secret. Luck draws from it with `agenda.lots`."""


def bag(items: Iterable[str]) -> Bag:
    return tuple(sorted(items))


def plus(items: Bag, *more: str) -> Bag:
    return tuple(sorted(items + more))


def minus(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Gives the items without the first such one, which must be there."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def lacking(wanted: Iterable[T], items: Iterable[T]) -> list[T]:
    """Gives what is left of `wanted` when each of the items has met one of them."""
    missing = list(wanted)
    for item in items:
        if item in missing:
            missing.remove(item)
    return missing


def census(places: Iterable[Iterable[str]]) -> Counter[str]:
    """Counts how many of each piece lie in these places. An empty id is an empty space."""
    return Counter(piece for place in places for piece in place if piece)


class Hand(NamedTuple):
    """A player's cards. `known` are those that the player who looks on knows to be there."""

    cards: Bag
    known: Bag


def redealt(deck: Bag, hands: Sequence[Hand], rng: Random) -> tuple[Bag, list[Bag]]:
    """Gives the deck and the hands, with all cards that are not known dealt anew."""
    unseen = [*deck, *(card for hand in hands for card in lacking(hand.cards, hand.known))]
    unseen.sort()  # Their order would tell where they were.
    dealt = []
    for cards, known in hands:
        drawn = [unseen.pop(rng.randrange(len(unseen))) for _ in range(len(cards) - len(known))]
        dealt.append(plus(known, *drawn))
    return tuple(unseen), dealt
