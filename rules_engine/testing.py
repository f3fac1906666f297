"""The conformance kit: what every game must do, tried on seeded play. It needs no test framework.

def test_my_game():
    check_game(MyGame(content))
"""

import json
import pickle
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple

from rules_engine.examples import result
from rules_engine.play import luck, random_bot
from rules_engine.protocol import Bot, Chance, Decision, Event, Finished, Game, IllegalMove, State

__all__ = ["Nonconformance", "check_game", "check_playthrough", "replay"]

_NONSENSE = "no such move"


class Nonconformance(AssertionError):
    """The game breaks the protocol. `transcript` has the moves that lead to the fault."""

    def __init__(self, message: str, transcript: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.transcript = tuple(transcript)


def check_game(
    game: Game[State],
    *,
    games: int = 3,
    players: Iterable[int] | None = None,
    seed: int = 1,
    max_moves: int = 20_000,
    tries: int | None = 8,
) -> None:
    """Runs `check_playthrough` on `games` random games for each number of players, and on one for each own bot."""
    counts = list(game.players if players is None else players)
    for count in counts:
        for number in range(seed, seed + games):
            check_playthrough(game, count, number, max_moves=max_moves, tries=tries)
    for index, bot in enumerate(game.bots().values()):
        check_playthrough(game, counts[index % len(counts)], seed, bot=bot, max_moves=max_moves, tries=0)


def check_playthrough(
    game: Game[State],
    players: int,
    seed: int,
    *,
    bot: Bot = random_bot,
    position: Mapping[str, Any] | None = None,
    max_moves: int = 20_000,
    tries: int | None = 8,
) -> list[str]:
    """Plays one game and returns its transcript. Raises Nonconformance unless all of this holds:

    - The game ends within `max_moves`, and its winners and scores fit the seats.
    - Listed moves are distinct, tidy lines, and apply. At each step `tries` of them are tried; with None, all.
    - A move that is not listed raises IllegalMove with a reason.
    - No move changes the state that it is applied to, or the census.
    - What a seat imagines offers it the same moves, and a saved position starts the same game.
    - Summaries and events are JSON, the last state can be pickled, and the transcript replays to it.
    """
    moves: list[str] = []
    try:
        _Referee(game, players, Random(seed), tries).play(position, bot, max_moves, moves)
    except Exception as fault:
        said = str(fault) if isinstance(fault, Nonconformance) else f"{type(fault).__name__}: {fault}"
        where = f"{players} players, seed {seed}, after {len(moves)} moves"
        raise Nonconformance(f"{said} ({where}; the last were: {'; '.join(moves[-5:]) or 'none'})", moves) from fault
    return moves


def replay(game: Game[State], players: int, moves: Iterable[str], position: Mapping[str, Any] | None = None) -> State:
    """Gives the state after a transcript."""
    state = game.start(players, position)
    for move in moves:
        state, _ = game.apply(state, move)
    return state


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Nonconformance(otherwise)


class _Seen(NamedTuple):
    """All that the protocol shows of a state, in a form in which the order of the moves does not count."""

    summary: str
    pending: Decision | Chance | Finished


class _Referee(Generic[State]):
    def __init__(self, game: Game[State], players: int, rng: Random, tries: int | None) -> None:
        self.game, self.players, self.rng, self.tries = game, players, rng, tries

    def play(self, position: Mapping[str, Any] | None, bot: Bot, max_moves: int, moves: list[str]) -> None:
        game, rng = self.game, self.rng
        state = game.start(self.players, position)
        census, history = dict(game.census(state)), []
        while not isinstance(pending := game.pending(state), Finished):
            _require(len(moves) < max_moves, f"the game does not end within {max_moves} moves")
            before = self.seen(state)
            self.check_question(state, pending)
            self.check_position(state)
            if isinstance(pending, Chance):
                move = luck(pending, rng)
            else:
                move = bot(game.imagine(state, pending.seat, rng), pending, rng)
                _require(move in pending.moves, f'the bot chose "{move}", which is not listed')
            listed = list(pending.moves)
            for other in listed if self.tries is None else rng.sample(listed, min(self.tries, len(listed))):
                self.check_move(state, other, census)
            after, events = self.check_move(state, move, census)
            _require(self.seen(state) == before, "a move or a bot changed the state that it was given")
            _require(game.turn(after) >= game.turn(state), "the turn's number went down")
            state = after
            moves.append(move)
            history.append(events)
        self.check_end(state, pending)
        again = game.start(self.players, position)
        for move, events in zip(moves, history, strict=True):
            again, repeated = game.apply(again, move)
            _require(repeated == events, f'"{move}" gave other events in a replay')
        _require(self.seen(again) == self.seen(state), "the transcript replays to another state")

    def seen(self, state: State) -> _Seen:
        pending = self.game.pending(state)
        if isinstance(pending, Decision):
            pending = Decision(pending.seat, sorted(pending.moves))
        elif isinstance(pending, Chance):
            weights = pending.weights or [1] * len(pending.moves)
            odds = sorted(zip(pending.moves, weights, strict=False))
            pending = Chance([move for move, _ in odds], [weight for _, weight in odds])
        return _Seen(json.dumps(result(self.game, state), sort_keys=True), pending)

    def check_question(self, state: State, pending: Decision | Chance) -> None:
        moves = list(pending.moves)
        _require(moves, "the game is not finished, and lists no move")
        _require(len(set(moves)) == len(moves), "a move is listed twice")
        for move in moves:
            _require(move and move == " ".join(move.split()), f"the move {move!r} is no tidy line of text")
        if isinstance(pending, Chance):
            weights = pending.weights or [1] * len(moves)
            _require(len(weights) == len(moves) and min(weights) > 0, "each move of luck needs a weight above 0")
        else:
            _require(0 <= pending.seat < self.players, f"there is no seat {pending.seat}")
            imagined = self.game.imagine(state, pending.seat, self.rng)
            has_same_moves = self.seen(imagined).pending == self.seen(state).pending
            _require(has_same_moves, "the state as a seat imagines it has other moves")
            _require(self.game.census(imagined) == self.game.census(state), "imagining a state changed the census")
            value = self.game.evaluate(state, pending.seat)
            _require(value is None or 0 <= value <= 1, f"evaluate gave {value}, which is not from 0 to 1")
        self.check_refusal(state)

    def check_refusal(self, state: State) -> None:
        try:
            self.game.apply(state, _NONSENSE)
        except IllegalMove as refusal:
            _require(str(refusal), "an illegal move was refused without a reason")
        else:
            raise Nonconformance("a move that is not listed was accepted")

    def check_move(self, state: State, move: str, census: Mapping[str, int]) -> tuple[State, list[Event]]:
        try:
            after, events = self.game.apply(state, move)
        except Exception as fault:
            raise Nonconformance(f'the listed move "{move}" does not apply: {fault!r}') from fault
        found = self.game.census(after)
        changed = sorted(kind for kind in {*census, *found} if census.get(kind, 0) != found.get(kind, 0))
        _require(not changed, f'"{move}" changed the census of {", ".join(changed)}')
        _require(all(isinstance(event, Event) for event in events), f'"{move}" gave something that is no Event')
        json.dumps([dict(event.data) for event in events])
        return after, events

    def check_position(self, state: State) -> None:
        position = self.game.position(state)
        if position is not None:
            again = self.game.start(self.players, json.loads(json.dumps(position)))
            _require(self.seen(again) == self.seen(state), "a saved position starts another game")

    def check_end(self, state: State, end: Finished) -> None:
        _require(end.outcome and end.reason, "the end needs an outcome and a reason")
        _require(set(end.winners) <= set(range(self.players)), "a winner has no seat")
        _require(len(end.scores) in (0, self.players), "there must be one score a seat, or none")
        _require(self.seen(pickle.loads(pickle.dumps(state))) == self.seen(state), "pickling changed the state")
        self.check_refusal(state)
