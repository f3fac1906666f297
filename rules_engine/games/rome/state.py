"""The table. A face-down pile is a bag: a sorted tuple of ids, from which luck draws. "" is an empty place."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from rules_engine.games.rome.content import ACTIONS, CAMP

Bag = tuple[str, ...]
T = TypeVar("T")


class Task(NamedTuple):
    """Something that is still to happen: a function of the rules, and what it is called with."""

    step: Callable[..., Any]
    args: tuple[Any, ...]

    def __repr__(self) -> str:
        return f"{self.step.__name__}{self.args}"


class Player(NamedTuple):
    supply: int
    legionaries: int  # In the army camp.
    workers: int  # In the work camp.
    score: int = 0
    bowls: tuple[Bag, ...] = ((),) * len(ACTIONS)
    slots: tuple[str, ...] = ("",) * len(ACTIONS)
    arch_marker: int | None = 0  # None is the middle.
    markers: Bag = ()  # The actions that have a +2 marker.
    hand: Bag = ()
    seen: Bag = ()  # The cards of the hand that everybody saw go into it.
    display: Bag = ()
    tiles: Bag = ()  # Forum and extra-action tiles.
    kept: Bag = ()
    buildings: Bag = ()
    gold: Bag = ()
    silver: Bag = ()
    general: str = CAMP
    stationed: Bag = ()  # The province of each legionary.
    built: Bag = ()  # The space of each worker.
    senate: int = 0


class State(NamedTuple):
    players: tuple[Player, ...]
    discs: tuple[int, ...]  # The seats in the senate; on one space, a later one lies on top.
    # Face down.
    deck: Bag
    forum_bag: Bag
    extra_bag: Bag
    demand_bag: Bag
    arch_bag: Bag
    building_bag: Bag
    bonus_bag: Bag
    # Face up, each in the order of the content's own list.
    provinces: tuple[str, ...]
    site: tuple[str, ...]
    stacks: tuple[str, ...]
    piles: tuple[tuple[str, ...], ...] = ((), ())  # The top card is the last.
    forum: tuple[str, ...] = ()
    demands: tuple[str, ...] = ()
    offered: tuple[str, ...] = ()
    grey: Bag = ()
    gone: Bag = ()
    quarter: int = 1
    time: int = 0
    # The turn that is under way.
    turn: int = 0
    active: int = 0
    held: Bag = ()
    bowl: int | None = None  # Where the hand is while sowing, and then the target.
    round_ends: bool = False
    ship: str = ""
    cargo: tuple[str, ...] = ()
    agenda: tuple[Task, ...] = ()  # The last task is next. The game is over when none is left.


def bag(items: Iterable[str]) -> Bag:
    return tuple(sorted(items))


def plus(items: Bag, *more: str) -> Bag:
    return tuple(sorted(items + more))


def minus(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
