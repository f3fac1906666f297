"""Seeded auto-play."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from rules_engine.protocol import Bot, Chance, Decision, Event, Finished, Game


class Step(NamedTuple):
    """A move, what it set off, and the state after it."""

    move: str
    events: list[Event]
    state: Any


def random_bot(state: Any, decision: Decision, rng: Random) -> str:
    return rng.choice(decision.moves)


def luck(chance: Chance, rng: Random) -> str:
    return rng.choices(chance.moves, chance.weights)[0] if chance.weights else rng.choice(chance.moves)


def play(game: Game[Any], state: Any, bots: Sequence[Bot], seed: int | str) -> Iterator[Step]:
    """Plays to the end with one bot a seat. Luck has a stream of its own, so no bot can foresee or disturb it."""
    dice, whims = Random(f"luck {seed}"), Random(f"bots {seed}")
    while not isinstance(pending := game.pending(state), Finished):
        if isinstance(pending, Chance):
            move = luck(pending, dice)
        elif len(pending.moves) == 1:
            move = pending.moves[0]
        else:
            bot = bots[pending.seat]
            move = bot(None if bot is random_bot else game.imagine(state, pending.seat, whims), pending, whims)
        state, events = game.apply(state, move)
        yield Step(move, events, state)
