"""Bots for any game. They know the protocol and nothing else."""

import math
import re
from collections.abc import Iterable
from random import Random
from typing import Any

from rules_engine.play import luck, random_bot
from rules_engine.protocol import Bot, Chance, Decision, Event, Finished, Game

TRIALS = 100
_SEARCH = re.compile(r"search:([1-9][0-9]{0,5})")
_LONGEST_TRIAL = 2000
_WORLDS = 12


def bots_of(game: Game[Any]) -> dict[str, Bot]:
    """The general bots, and the game's own, which overrule them."""
    return {"heuristic": Greedy(game), "random": random_bot, "search": Search(game), **game.bots()}


def bot_named(game: Game[Any], name: str) -> Bot | None:
    """`search:400` is the search bot with 400 trials a decision."""
    return Search(game, int(effort[1])) if (effort := _SEARCH.fullmatch(name)) else bots_of(game).get(name)


def is_cooperative(end: Finished) -> bool:
    return end.outcome in ("won", "lost")


def worth(end: Finished, seat: int) -> float:
    """An ending for one seat, from 0 to 1. Winners who are rivals share the win."""
    if seat not in end.winners:
        return 0
    return 1 if is_cooperative(end) else 1 / len(end.winners)


def _points(events: Iterable[Event], seat: int) -> float:
    return sum(event.data.get("points", 0) for event in events if event.data.get("seat") == seat)


class Greedy:
    """The heuristic of a game that brings none: it looks one move ahead, at the evaluation and then at the points."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game

    def __call__(self, state: Any, decision: Decision, rng: Random) -> str:
        # Judged in one imagined world, a wild guess at a secret would look like a sure thing.
        worlds = [self.game.imagine(state, decision.seat, rng) for _ in range(_WORLDS)]
        worlds = [state] if all(world is state for world in worlds) else worlds

        def promise(move: str) -> tuple[float, float, float]:
            values, points = zip(*(self._after(world, move, decision.seat) for world in worlds), strict=True)
            return sum(values), sum(points), rng.random()

        return max(decision.moves, key=promise)

    def _after(self, state: Any, move: str, seat: int) -> tuple[float, float]:
        state, events = self.game.apply(state, move)
        pending = self.game.pending(state)
        value = worth(pending, seat) if isinstance(pending, Finished) else self.game.evaluate(state, seat)
        return 0.5 if value is None else value, _points(events, seat)


class Search:
    """Tries each move in imagined games, drops the worse half, and tries the rest again (sequential halving).

    Every trial deals the hidden pieces anew and rolls its own dice. All moves meet the same trials, so that luck
    cancels out between them.
    """

    def __init__(self, game: Game[Any], trials: int = TRIALS) -> None:
        self.game, self.trials = game, trials

    def __call__(self, state: Any, decision: Decision, rng: Random) -> str:
        moves = rng.sample(list(decision.moves), len(decision.moves))
        totals = dict.fromkeys(moves, 0.0)
        rounds = math.ceil(math.log2(len(moves)))
        while len(moves) > 1:
            for _ in range(max(self.trials // (rounds * len(moves)), 1)):
                world, seed = self.game.imagine(state, decision.seat, rng), rng.getrandbits(32)
                for move in moves:
                    totals[move] += self._trial(self.game.apply(world, move)[0], decision.seat, Random(seed))
            moves = sorted(moves, key=totals.__getitem__, reverse=True)[: (len(moves) + 1) // 2]
        return moves[0]

    def _trial(self, state: Any, seat: int, rng: Random) -> float:
        game, turn = self.game, self.game.turn(state)
        for _ in range(_LONGEST_TRIAL):
            if isinstance(pending := game.pending(state), Finished):
                return worth(pending, seat)
            if (not turn or game.turn(state) > turn) and (value := game.evaluate(state, seat)) is not None:
                return value
            state, _ = game.apply(
                state, luck(pending, rng) if isinstance(pending, Chance) else rng.choice(pending.moves)
            )
        return 0
