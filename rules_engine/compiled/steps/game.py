"""What the writers of a game.yaml's steps know of the whole game, and what they leave for the host."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rules_engine.compiled.facts import Facts
from rules_engine.compiled.formulas.table import TableFormulas
from rules_engine.compiled.steps.writer import Label, StepWriter
from rules_engine.content import KeyPath
from rules_engine.language.game_file import Ending, GameFile
from rules_engine.language.kinds import Kind
from rules_engine.language.shorthands import ALL_PICKED
from rules_engine.language.steps import Action, Step, Steps, every_step

DECLINE = "done"


class Routine(NamedTuple):
    """Steps that the designer has given a name."""

    parameters: Sequence[str]
    steps: Steps
    path: KeyPath


class Effect(NamedTuple):
    """The cell of a row or of a place. `moments` has its steps by what they wait for, and "" is at once."""

    path: KeyPath
    moments: Mapping[str, Steps]


@dataclass(frozen=True)
class Script:
    """A whole game as trees. `effects` are by column, zone and name; the zone of a piece's is ""."""

    file: GameFile
    setup: Steps
    turn: Steps
    round: Steps
    scoring: Steps
    routines: Mapping[str, Routine]
    formulas: Mapping[str, tuple[Sequence[str], str]]
    effects: Mapping[tuple[str, str, str], Effect]

    @property
    def is_free(self) -> bool:
        return not (self.file.turn or self.file.round)

    @cached_property
    def every_step(self) -> Sequence[Step]:
        cells = (steps for effect in self.effects.values() for steps in effect.moments.values())
        parts = [
            self.setup,
            self.turn,
            self.round,
            self.scoring,
            *(one.steps for one in self.routines.values()),
            *cells,
        ]
        return [step for steps in parts for step in every_step(steps)]

    @cached_property
    def awaited(self) -> set[tuple[str, str]]:
        """The columns of pieces, each with a moment that some effect in it waits for."""
        own = ((column, effect) for (column, zone, _), effect in self.effects.items() if not zone)
        return {(column, moment) for column, effect in own for moment in effect.moments}

    @cached_property
    def lasting_steps(self) -> Sequence[Step]:
        return [step for effect in self.effects.values() for step in every_step(effect.moments.get("always", ()))]

    @cached_property
    def every_action(self) -> Sequence[Action]:
        return [action for step in self.every_step for action in step.actions]


@dataclass
class Option:
    """An action as a question offers it, with the kinds of its picks. Declining is one with no `action`."""

    number: int
    action: Action | None
    start: Label = field(default_factory=Label)
    picks: dict[str, Kind] = field(default_factory=dict)
    is_secret: bool = False

    @property
    def word(self) -> str:
        return self.action.word if self.action else DECLINE


class Phase(NamedTuple):
    """A "turns" step at which a position can start: its first cell, its block, and the function of its `each`."""

    cell: int
    block: int
    each: str


class Verdict(NamedTuple):
    """`rank` is the function that gives what counts first for a player, if points decide."""

    ending: Ending
    rank: tuple[str, Kind] | None = None
    sign: int = 1


class GameWriter(StepWriter[TableFormulas]):
    """`questions` has the options of each. `sources` are those of points. `entries` remembers what has been written."""

    def __init__(
        self,
        script: Script,
        formulas: TableFormulas,
        facts: Facts,
        verbs: Mapping[str, Callable[["GameWriter", Step], None]],
    ) -> None:
        super().__init__(formulas, facts, verbs)
        self.script = script
        self.has_secrets = formulas.nouns.has_secrets
        self.active = {name: given.active for name, given in script.file.zones.items() if given.active}
        self.options: list[Option] = []
        self.questions: list[list[Option]] = [[]]
        self.verdicts: list[Verdict] = [Verdict(Ending(because="nobody has a move"))]
        self.phases: list[Phase] = []
        self.top_level: Sequence[Step] = ()
        self.sources = {"": 0}
        self.pieces_score = False
        self.entries: dict[object, str] = {}
        self.prices: dict[str, KeyPath] = {}
        self.manners: dict[int, tuple[str, int]] = {}
        """By the id of a step that an action's offer has checked: the turn that was picked, and flags of its manner."""
        self.discounted: dict[int, tuple[tuple[str, ...], str]] = {}
        """By the id of an action's first "pay": the names under which discounts know the action, and its first pick."""
        self.rival_test = "actor.team != me.team" if script.file.teams else "actor != me"
        verbs_used = {step.verb for step in script.every_step}
        self.may_eliminate = "eliminate" in verbs_used and "rejoin" not in verbs_used
        self.has_waiting_steps = "later" in verbs_used or any(
            "turn start" in e.moments for e in script.effects.values()
        )
        self.is_scored = formulas.data.number(0)

    def block(self, steps: Steps) -> None:
        """The steps after a "pick" happen only if there was something to pick."""
        index = next((n for n, step in enumerate(steps[:-1], 1) if step.verb == "pick"), len(steps))
        super().block(steps[:index])
        if steps[index:] and ALL_PICKED in self.scope:
            self.branch(self.w.holds(ALL_PICKED, self.scope), lambda: self.block(steps[index:]))

    def source_number(self, name: str) -> int:
        return self.sources.setdefault(name, len(self.sources))

    def source_with(self, name: str, piece: str) -> str:
        """The code for a source of points that also says which piece scores them."""
        self.pieces_score = True
        return f"({self.source_number(name)} | sort_of[{piece}] << SOURCE_BITS)"

    def usual_source(self, otherwise: str = "") -> str:
        """Points are put down to the card whose effect is at work, or else to the action."""
        return f"(cells[f + SOURCE] or {self.source_number(self.source or otherwise)})"

    def once(self, key: object, make: Callable[[], str]) -> str:
        if key not in self.entries:
            self.entries[key] = make()
        return self.entries[key]
