"""Bots for any game. They know the protocol and nothing else."""

import math
import re
from random import Random
from statistics import fmean, stdev
from typing import Generic

from rules_engine.play import Dice, random_bot
from rules_engine.protocol import Bot, Chance, Decision, Finished, Game, State
from rules_engine.sums import total

TRIALS = 48
_SEARCH = re.compile(r"search:([1-9][0-9]{0,5})")
_LONGEST_TRIAL = 2000
_WORLDS = 12
_TRIALS_A_MOVE = 12
_FAIR_TRY = 3
_STANDARD_ERRORS = 2
_TURNS_AHEAD = 3
_MOVES_AHEAD = 20


def bots_of(game: Game[State]) -> dict[str, Bot]:
    """Gives the general bots, and the game's own, which overrule them."""
    return {"heuristic": Greedy(game), "random": random_bot, "search": Search(game), **game.bots()}


def bot_named(game: Game[State], name: str) -> Bot | None:
    """Finds a bot by its name. `search:400` is the search bot with 400 trials a decision."""
    if effort := _SEARCH.fullmatch(name):
        return Search(game, int(effort[1]))
    return bots_of(game).get(name)


def is_cooperative(end: Finished) -> bool:
    return end.outcome in ("won", "lost")


def worth(end: Finished, seat: int) -> float:
    """Rates an ending for one seat, from 0 to 1. Winners who are rivals share the win."""
    if seat not in end.winners:
        return 0
    return 1 if is_cooperative(end) or end.is_a_teams else 1 / len(end.winners)


def _after(game: Game[State], state: State, move: str, seat: int) -> tuple[float, float]:
    """Says how good a move looks at once: the evaluation, and the points that it scores."""
    state, events = game.apply(state, move)
    pending = game.pending(state)
    value = worth(pending, seat) if isinstance(pending, Finished) else game.evaluate(state, seat)
    points = sum(data.get("points", 0) for _, data in events if data.get("seat") == seat)
    return 0.5 if value is None else value, points


class Greedy(Generic[State]):
    """The heuristic of a game that brings none: it looks one move ahead, at the evaluation and then at the points."""

    def __init__(self, game: Game[State]) -> None:
        self.game = game

    def __call__(self, state: State, decision: Decision, rng: Random) -> str:
        # Judged in one imagined world, a wild guess at a secret would look like a sure thing.
        worlds = [self.game.imagine(state, decision.seat, rng) for _ in range(_WORLDS)]
        worlds = [state] if all(world is state for world in worlds) else worlds

        def promise(move: str) -> tuple[float, float, float]:
            values, points = zip(*(_after(self.game, world, move, decision.seat) for world in worlds), strict=True)
            return total(values), sum(points), rng.random()

        return max(decision.moves, key=promise)


class Search(Generic[State]):
    """Tries each move in imagined games, drops the worse half, and tries the rest again (sequential halving).

    Every trial deals the hidden pieces anew and rolls its own dice. All moves meet the same trials, so that luck
    cancels out between them. A trial is played on by the game's heuristic, or at random if it has none, and is judged
    by the game's evaluation after a few turns, or by its end.
    """

    def __init__(self, game: Game[State], trials: int = TRIALS) -> None:
        self.game, self.trials = game, trials
        self.guide = game.bots().get("heuristic")

    def __call__(self, state: State, decision: Decision, rng: Random) -> str:
        usual = self.guide(state, decision, rng) if self.guide else None
        moves = self._shortlist(state, decision, usual, rng)
        values: dict[str, list[float]] = {move: [] for move in moves}
        rounds = math.ceil(math.log2(len(moves)))
        for _ in range(rounds):
            for _ in range(max(self.trials // (rounds * len(moves)), 1)):
                world, seed = self.game.imagine(state, decision.seat, rng), rng.getrandbits(32)
                for move in moves:
                    values[move].append(self._trial(world, move, decision.seat, seed))
                # Most of the time the heuristic is right, and a few trials are enough to see that.
                if usual and len(values[usual]) >= max(self.trials * _FAIR_TRY // TRIALS, _FAIR_TRY):
                    moves = [move for move in moves if move == usual or total(values[move]) > total(values[usual])]
                    if len(moves) == 1:
                        return usual
            moves.sort(key=lambda move: (move == usual, total(values[move])), reverse=True)
            moves = moves[: max((len(moves) + 1) // 2, 2)]
        if usual is None:
            return moves[0]
        # A few lucky trials must not overrule the heuristic.
        gains = [own - other for own, other in zip(values[moves[1]], values[usual], strict=True)]
        is_better = len(gains) > 2 and fmean(gains) > _STANDARD_ERRORS * stdev(gains) / math.sqrt(len(gains))
        return moves[1] if is_better else usual

    def _shortlist(self, state: State, decision: Decision, usual: str | None, rng: Random) -> list[str]:
        """Keeps as many moves as the trials can tell apart: the heuristic's, and those that look best at once."""
        moves = rng.sample(list(decision.moves), len(decision.moves))
        most = max(self.trials // _TRIALS_A_MOVE, 2)
        if len(moves) > most and self.game.evaluate(state, decision.seat) is not None:
            moves.sort(key=lambda move: (move == usual, _after(self.game, state, move, decision.seat)), reverse=True)
            del moves[most:]
        return moves

    def _trial(self, state: State, move: str, seat: int, seed: int) -> float:
        game, turn = self.game, self.game.turn(state)
        dice, whims, guide = Dice(seed), Random(seed), self.guide or random_bot
        for moves in range(_LONGEST_TRIAL):
            state, _ = game.apply(state, move)
            pending = game.pending(state)
            if isinstance(pending, Finished):
                return worth(pending, seat)
            is_far = game.turn(state) >= turn + _TURNS_AHEAD or (moves >= _MOVES_AHEAD and not game.turn(state))
            if is_far and (value := game.evaluate(state, seat)) is not None:
                return value
            if isinstance(pending, Chance):
                move = dice(pending)
            else:
                move = guide(state, pending, whims) if len(pending.moves) > 1 else pending.moves[0]
        return 0
