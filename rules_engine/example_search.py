"""Searches seeded play for the turn or the action that an example asks for with `find`."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, islice, takewhile
from random import Random
from typing import Any, NamedTuple, Protocol, runtime_checkable

from pydantic import Field

from rules_engine.content import Model
from rules_engine.play import Step, play, random_bot
from rules_engine.protocol import Bot, Decision, Event, Game, State

_LONGEST_GAME = 2000
_COMPARED = 9
_BOT_WORK = 300_000
"""In steps: the most that the bot of a game.yaml may think in one search, as it is slow."""
_VARIED_TURNS, _VARIATIONS = 3, 80


class Find(Model):
    """The first whole turn of seeded auto-play that has every kind of event in `shows`.

    `prefers`, `most_events` and, beside them, `from_turn` are wishes: if no turn meets them all, the nearest is taken.
    With `action`, it is not a whole turn but that one action of a game.yaml, and `from_turn` is a wish.
    """

    action: str | None = None
    shows: tuple[str, ...] = ()
    prefers: tuple[str, ...] = ()
    most_events: int | None = Field(default=None, ge=1)
    seed: int = 1
    from_turn: int = Field(default=1, ge=0)
    to_turn: int = Field(default=1000, ge=0)
    games: int = Field(20, ge=1, le=200)


class Passage(NamedTuple):
    """A part of a game: the state in which it starts, and its steps."""

    start: Any
    steps: tuple[Step, ...]

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]

    def lacks(self, kinds: Collection[str]) -> int:
        """Counts the kinds of event that do not happen in it."""
        return len(set(kinds) - {event.kind for event in self.events})


@runtime_checkable
class _RulesFromData(Protocol):
    """What a game from game.yaml has beyond the protocol."""

    work: int
    main_actions: Sequence[str]


def _games(game: Game[State], start: State, find: Find) -> Iterator[Iterator[Passage]]:
    """Gives seeded games move by move. A game.yaml is played at random first, and then by its bot within a budget."""
    seeds = range(find.seed, find.seed + find.games)
    bot = game.bots().get("heuristic", random_bot)
    if not isinstance(game, _RulesFromData):
        yield from (_moves(game, start, bot, seed) for seed in seeds)
        return
    yield from (islice(_moves(game, start, random_bot, seed), _LONGEST_GAME) for seed in seeds)
    spent = game.work + _BOT_WORK

    def thinking(state: State, decision: Decision, rng: Random) -> str:
        return (bot if game.work < spent else random_bot)(state, decision, rng)

    for seed in takewhile(lambda _: game.work < spent, seeds):
        yield islice(_moves(game, start, thinking, seed), _LONGEST_GAME)


def _moves(game: Game[State], state: State, bot: Bot, seed: int | str) -> Iterator[Passage]:
    for step in play(game, state, [bot] * game.players[-1], seed):
        yield Passage(state, (step,))
        state = step.state


def _turns(game: Game[State], moves: Iterator[Passage], last: int) -> Iterator[Passage]:
    for turn, of_the_turn in groupby(moves, lambda move: game.turn(move.start)):
        if turn > last:
            return
        own = list(of_the_turn)
        yield Passage(own[0].start, tuple(move.steps[0] for move in own))


def find_a_turn(game: Game[State], start: State, find: Find) -> Passage | None:
    def misses(turn: Passage) -> tuple[int, int, int]:
        count = len(turn.events)
        too_many = max(count - (find.most_events or count), 0)
        return turn.lacks(find.prefers), too_many, max(find.from_turn - game.turn(turn.start), 0)

    nearest: Passage | None = None
    for turn in _candidates(game, start, find):
        if turn.lacks(find.shows):
            continue
        if not any(misses(turn)):
            return turn
        # Set-up is no turn, so it stands in only where it was asked for.
        if (find.prefers or find.most_events) and (game.turn(turn.start) or not find.from_turn):
            nearest = min(nearest or turn, turn, key=misses)
    return nearest


def _candidates(game: Game[State], start: State, find: Find) -> Iterator[Passage]:
    """Gives each game's turns. Random play seldom does several things at once, so the nearest are then varied."""
    wanted = {*find.shows, *find.prefers}
    for number, moves in enumerate(_games(game, start, find)):
        turns = []
        for turn in _turns(game, moves, find.to_turn):
            yield turn
            if game.turn(turn.start) >= find.from_turn and 0 < turn.lacks(wanted) < len(wanted):
                turns.append(turn)
        if isinstance(game, _RulesFromData):
            for turn in sorted(turns, key=lambda turn: turn.lacks(wanted))[:_VARIED_TURNS]:
                yield _varied(game, turn, wanted, Random(find.seed + number))


def _varied(game: Game[State], turn: Passage, wanted: Collection[str], rng: Random) -> Passage:
    """Plays a turn again and again from one of its moves on, and keeps each version that shows no less."""
    number = game.turn(turn.start)
    for _ in range(_VARIATIONS):
        kept = turn.steps[: rng.randrange(len(turn.steps))]
        moves = _moves(game, kept[-1].state if kept else turn.start, random_bot, rng.getrandbits(32))
        rest = takewhile(lambda move: game.turn(move.start) == number, islice(moves, _LONGEST_GAME))
        other = Passage(turn.start, (*kept, *(move.steps[0] for move in rest)))
        turn = min(other, turn, key=lambda version: version.lacks(wanted))
        if not turn.lacks(wanted):
            break
    return turn


def actions_taken(game: Game[State], start: State, find: Find) -> Iterator[tuple[str, Passage]]:
    """Gives each action of seeded play that does something, with the luck and the lesser choices that follow it."""
    if not isinstance(game, _RulesFromData):
        return
    for moves in _games(game, start, find):
        for turn in _turns(game, moves, find.to_turn):
            for action in _by_action(turn, {find.action, *game.main_actions}):
                first, *effects = action.events
                if action.start.is_set_up and effects and effects[0].kind not in ("turn", "round", "ended"):
                    yield first.kind, action


def _by_action(turn: Passage, names: Collection[str | None]) -> Iterator[Passage]:
    firsts = [step.events[0].data if step.events else {} for step in turn.steps]
    starts = [index for index, data in enumerate(firsts) if "action" in data and data["action"] in names]
    for first, beyond in zip(starts, [*starts[1:], None], strict=False):
        yield Passage(turn.steps[first - 1].state if first else turn.start, turn.steps[first:beyond])


def find_an_action(game: Game[State], start: State, find: Find) -> Passage | None:
    """Gives a usual case among the first few times that the action is taken: a plain one, but not the very plainest."""
    found: list[Passage] = []
    last_turn = 0
    for name, action in actions_taken(game, start, find):
        turn = game.turn(action.start)
        if found and (turn < last_turn or len(found) == _COMPARED):
            break
        last_turn = turn
        if name == find.action and not action.lacks(find.shows):
            found.append(action)
    late_enough = [action for action in found if game.turn(action.start) >= find.from_turn] or found
    late_enough.sort(key=lambda action: len(action.events))
    return late_enough[len(late_enough) // 3] if found else None
