"""Rules as an agenda of named steps.

A step either changes the game and returns None, or changes nothing and returns an Offer: the legal moves, each with the
task that carries it out. So no move can be listed that does not apply.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from rules_engine.content import Json
from rules_engine.protocol import Chance, Decision, Event

P = ParamSpec("P")
T = TypeVar("T")
W = TypeVar("W", bound="Agenda")


class Task(NamedTuple):
    """Something that is still to happen: a function of the rules, and what it is called with."""

    step: Callable[..., "Offer | None"]
    args: tuple[Any, ...]

    def __repr__(self) -> str:
        return f"{self.step.__name__}{self.args}"


class Offer(NamedTuple):
    """The moves to choose from. With no `seat`, luck chooses. `topic` says what the choice is about."""

    seat: int | None
    topic: str
    moves: Mapping[str, Task]
    weights: Sequence[int] | None = None

    def pending(self) -> Decision | Chance:
        seat, _, moves, weights = self
        texts = tuple(moves)
        return Chance(texts, weights) if seat is None else Decision(seat, texts)


class Agenda:
    """A move in progress. A game adds what its steps work on. The last task is next."""

    __slots__ = ("events", "tasks")

    def __init__(self, tasks: Iterable[Task]) -> None:
        self.tasks = list(tasks)
        self.events: list[Event] = []

    def tell(self, kind: str, /, **data: Json) -> None:
        self.events.append(Event(kind, data))

    def then(self, *tasks: Task) -> None:
        """Makes these tasks happen next, in this order, before anything that was waiting."""
        self.tasks += reversed(tasks)

    def settle(self) -> Offer | None:
        """Works through the tasks as far as the next choice, whose task stays. None is the end of the game."""
        tasks = self.tasks
        while tasks:
            step, args = waiting = tasks.pop()
            offer = step(self, *args)
            if offer is not None:
                tasks.append(waiting)
                return offer
        return None

    def answer(self, offer: Offer, move: str) -> Offer | None:
        self.tasks[-1] = offer.moves[move]
        return self.settle()


def task(step: Callable[Concatenate[W, P], Offer | None], /, *args: P.args, **_: P.kwargs) -> Task:
    return Task(step, args)


def nothing(work: Agenda) -> None:
    """Does nothing, as declining does."""


class Outcomes(Mapping[str, Task], Generic[T]):
    """Moves whose task is only made for the one that is chosen."""

    __slots__ = ("found", "outcome")

    def __init__(self, found: Mapping[str, T], outcome: Callable[[T], Task]) -> None:
        self.found, self.outcome = found, outcome

    def __getitem__(self, move: str) -> Task:
        return self.outcome(self.found[move])

    def __contains__(self, move: object) -> bool:
        return move in self.found

    def __iter__(self) -> Iterator[str]:
        return iter(self.found)

    def __len__(self) -> int:
        return len(self.found)


def lots(verb: str, items: Iterable[T], outcome: Callable[[T], Task], name: Callable[[T], str] = str) -> Offer | None:
    """Offers a draw from a bag, in which items of one name are alike. From an empty one nothing is drawn."""
    listed = list(items)
    names = list(map(name, listed))
    counts = Counter(names)
    moves = {f"{verb} {word}": word for word in counts}
    outcomes = Outcomes(moves, lambda word: outcome(listed[names.index(word)]))
    return Offer(None, "luck", outcomes, tuple(counts.values())) if moves else None
