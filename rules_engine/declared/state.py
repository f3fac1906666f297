"""A game between two moves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rules_engine.compiled.runtime import memory
from rules_engine.declared.host.events import Opening
from rules_engine.declared.table import Table
from rules_engine.kit.zones import Player
from rules_engine.protocol import Chance, Decision, Finished


class Answer(NamedTuple):
    """What a move does: `step` is called with the host and with `given`. On a free table it may ask luck in turn."""

    step: Callable[..., "Question | None"]
    given: tuple[Any, ...]


class Question(NamedTuple):
    pending: Decision | Chance | Finished
    answers: Mapping[str, Answer]


@dataclass(eq=False)
class State:
    """It never changes. `saved` is all that the machine had. `moves` is the last move, with those before it."""

    saved: list[int]
    pending: Decision | Chance | Finished
    answers: Mapping[str, Answer]
    opening: Opening | None = None
    moves: Any = None
    look: Callable[["State"], Table] | None = field(default=None, repr=False)
    seen: Table | None = field(default=None, repr=False)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(map(Player, range(1, self.saved[memory.PLAYERS] + 1)))

    @property
    def turn(self) -> int:
        return self.saved[memory.TURN]

    @property
    def round(self) -> int:
        return self.saved[memory.ROUND]

    @property
    def is_set_up(self) -> bool:
        """A free table's steps are all behind it by then."""
        return self.round > 0 or self.saved[memory.STATUS] == memory.RUNNING

    @property
    def table(self) -> Table:
        assert self.look, "only its game can read a state that was pickled"
        return self.look(self)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "moves": None, "look": None, "seen": None}
