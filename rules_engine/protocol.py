"""The protocol that every game follows. A move is its own readable text; a transcript is those texts, one a line."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from rules_engine.content import Finding, KeyPath

State = TypeVar("State")


class Decision(NamedTuple):
    """The player in `seat`, counted from 0, chooses one of `moves`."""

    seat: int
    moves: Sequence[str]


class Chance(NamedTuple):
    """Luck brings one of `moves`: evenly, or in proportion to `weights`."""

    moves: Sequence[str]
    weights: Sequence[int] | None = None


@dataclass(frozen=True, slots=True)
class Finished:
    """The end. In a co-operative game `outcome` is "won" or "lost", and all seats or none are `winners`.

    Several winners share the win, unless it `is_a_teams`.
    """

    outcome: str
    reason: str
    winners: tuple[int, ...] = ()
    scores: tuple[int, ...] = ()
    is_a_teams: bool = False


class Event(NamedTuple):
    """What happened and why. The words for it are the project's, under `events.<kind>`, filled in from `data`."""

    kind: str
    data: Mapping[str, Any]


class IllegalMove(ValueError):
    """The message says which rule forbids the move."""


class BadPosition(ValueError):
    """A position that the rules cannot reach. `path` leads into the position."""

    def __init__(self, message: str, path: KeyPath = (), hint: str = "") -> None:
        super().__init__(message)
        self.path = path
        self.hint = hint


# A bot is handed the state as its seat may imagine it, and never the true one.
Bot = Callable[[Any, Decision, Random], str]


class Game(ABC, Generic[State]):
    """One game's rules, bound to one validated content. Three methods are enough to play; the rest add to that."""

    players: range = range(1, 2)

    @abstractmethod
    def start(self, players: int, position: Mapping[str, Any] | None = None) -> State:
        """Gives the state before set-up, or the given position. Raises BadPosition or pydantic's ValidationError."""

    @abstractmethod
    def pending(self, state: State) -> Decision | Chance | Finished:
        """Says who chooses among which moves, or what luck can bring."""

    @abstractmethod
    def apply(self, state: State, move: str) -> tuple[State, list[Event]]:
        """Plays `move` and all that follows without a decision or luck. Raises IllegalMove."""

    def imagine(self, state: State, seat: int, rng: Random) -> State:
        """Gives the state with all that `seat` cannot see dealt anew. A game with no secrets returns it as it is."""
        return state

    def turn(self, state: State) -> int:
        """Gives the number of the turn that is under way or about to start; 0 in set-up."""
        return 0

    def census(self, state: State) -> Mapping[str, int]:
        """Counts the pieces by kind, wherever they are. It never changes in a game: the conformance kit checks that."""
        return {}

    def summary(self, state: State) -> dict[str, Any]:
        """Gives the state as JSON: what `replay` prints, and what an example's `expect` is held against."""
        return {}

    def position(self, state: State) -> dict[str, Any] | None:
        """Gives the state as a position that `start` accepts. With None, an example reaches it by the moves so far."""
        return None

    def evaluate(self, state: State, seat: int) -> float | None:
        """Says how good an unfinished state looks for `seat`, from 0 to 1. With None, a search plays on to the end."""
        return None

    def handwork(self, states: Sequence[State], events: Sequence[Event]) -> Mapping[str, int]:
        """Says what one turn asks of the players' hands, by name. A simulation reports the worst turn of each game."""
        return {}

    def bots(self) -> Mapping[str, Bot]:
        """Gives the game's own bots. The one named "heuristic" is the default."""
        return {}

    def opponents(self) -> Mapping[str, Bot]:
        """Gives the bots as people meet them. They may think for longer than those that checks and figures wait for."""
        return self.bots()

    def searcher(self, effort: float) -> Bot | None:
        """Gives the search bot, with so many times its usual effort, if the engine runs it faster by itself."""
        return None

    def check(self) -> Sequence[Finding]:
        """Finds faults of the content that no single field shows."""
        return ()

    def glance(self) -> Sequence[str]:
        """Gives the deck at a glance, as lines that `check` prints."""
        return ()

    def trial(self) -> tuple[Sequence[str], Sequence[Finding]]:
        """Says what a quick seeded play shows: lines that `check` prints, and findings.

        A build does not wait for it.
        """
        return (), ()

    def entries(self) -> Mapping[str, KeyPath]:
        """Gives the symbols that the pieces use, each with its first use.

        The rulebook must explain these and no others.
        """
        return {}
