"""Plays examples: a position and moves, or a turn found by auto-play. Figures and `replay` are made of these."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import Field

from rules_engine.content import KeyPath, Model
from rules_engine.example_search import Find, find_a_turn, find_an_action
from rules_engine.play import Step
from rules_engine.protocol import Event, Finished, Game, IllegalMove, State


class Example(Model):
    name: str
    players: int | None = None
    position: dict[str, Any] | None = None
    before: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    find: Find | None = None
    refused: str | None = None
    expect: dict[str, Any] = Field(default_factory=dict)
    figure: dict[str, Any] = Field(default_factory=dict)


class BadExample(ValueError):
    """An example that cannot be played. `path` leads into the example."""

    def __init__(self, message: str, path: KeyPath, hint: str) -> None:
        super().__init__(message)
        self.path = path
        self.hint = hint


@dataclass(frozen=True, slots=True)
class Played:
    """An example as the engine played it: `start` is the state after its `before` moves.

    `refusal` is why the rules forbid the example's `refused` move, which is tried last.
    """

    example: Example
    start: Any
    steps: tuple[Step, ...]
    refusal: str = ""

    @property
    def end(self) -> Any:
        return self.steps[-1].state if self.steps else self.start

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]


def run(game: Game[State], example: Example) -> Played:
    """Plays an example. Raises BadExample, or what `Game.start` raises."""
    players = game.players[0] if example.players is None else example.players
    if players not in game.players:
        hint = f"use {game.players[0]} to {game.players[-1]}"
        raise BadExample(f"the game is not for {players} players", ("players",), hint)
    start = game.start(players, example.position)
    for step in _steps(game, start, example, "before"):
        start = step.state
    if example.find is None:
        played = Played(example, start, tuple(_steps(game, start, example, "moves")))
    elif example.moves:
        raise BadExample('an example has "moves" or "find", not both', ("find",), "remove one of them")
    else:
        played = _find(game, start, example, example.find)
    return played if example.refused is None else replace(played, refusal=_refusal(game, played.end, example.refused))


def _refusal(game: Game[State], state: State, move: str) -> str:
    try:
        game.apply(state, " ".join(move.split()))
    except IllegalMove as error:
        return str(error) or move
    message = f'"{move}" is shown as refused, and the rules allow it'
    raise BadExample(message, ("refused",), 'change the position, or put the move under "moves"')


def result(game: Game[State], state: State) -> dict[str, Any]:
    pending = game.pending(state)
    if not isinstance(pending, Finished):
        return {"outcome": None, **game.summary(state)}
    scores = {"scores": list(pending.scores)} if pending.scores else {}
    return {"outcome": pending.outcome, **scores, **game.summary(state)}


def matches(expected: object, actual: object) -> bool:
    """Tells whether typed text describes a value. A mapping may leave keys out, and a list of them has no order."""
    if isinstance(expected, Mapping):
        return isinstance(actual, Mapping) and all(k in actual and matches(v, actual[k]) for k, v in expected.items())
    if isinstance(expected, list | tuple):
        if not isinstance(actual, list | tuple) or len(expected) != len(actual):
            return False
        if all(isinstance(item, Mapping) for item in expected):
            return _paired(expected, actual)
        return all(map(matches, expected, actual))
    if isinstance(actual, Mapping) and "piece" in actual:
        return matches(expected, actual["piece"])  # A bare name says nothing of its owner or its turn.
    typed = "" if expected is None else str(expected)
    if actual is None:
        return typed in ("", "null", "~")
    if isinstance(actual, bool):
        return typed.lower() in (("true", "yes") if actual else ("false", "no"))
    return typed == str(actual)


def _paired(expected: Sequence[object], actual: Sequence[object]) -> bool:
    """Tells whether each entry can have a match of its own. One that has another to go to gives its match up."""
    fitting = [[index for index, item in enumerate(actual) if matches(wanted, item)] for wanted in expected]
    holders: dict[int, int] = {}

    def take(entry: int, tried: set[int]) -> bool:
        for index in sorted(fitting[entry], key=holders.__contains__):
            if index not in tried:
                tried.add(index)
                if index not in holders or take(holders[index], tried):
                    holders[index] = entry
                    return True
        return False

    return all(take(entry, set()) for entry in range(len(expected)))


def _steps(game: Game[State], state: State, example: Example, field: str) -> Iterator[Step]:
    for index, move in enumerate(getattr(example, field)):
        try:
            state, events = game.apply(state, " ".join(move.split()))
        except IllegalMove as error:
            pending = game.pending(state)
            legal = () if isinstance(pending, Finished) else pending.moves
            listed = "; ".join(legal[:8]) + ("; …" if len(legal) > 8 else "")
            hint = f"the legal moves are: {listed}" if legal else "the game is over; remove the move"
            raise BadExample(f'"{move}" is not allowed: {error}', (field, index), hint) from error
        yield Step(move, events, state)


def _find(game: Game[State], start: State, example: Example, find: Find) -> Played:
    if find.action:
        found = find_an_action(game, start, find)
        message = f'nobody takes the action "{find.action}" in {find.games} games'
        hint = 'give an example with a "position" and its "moves"'
    else:
        found = find_a_turn(game, start, find)
        message = f"no turn in {find.games} games shows {', '.join(find.shows) or 'anything'}"
        hint = "ask for fewer events, or allow more games or turns"
    if found is None:
        raise BadExample(message, ("find",), hint)
    return Played(example, found.start, found.steps)
