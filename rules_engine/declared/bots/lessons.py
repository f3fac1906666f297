"""What a bot knows of one game: the weights of `runtime/valuing.py`, and how best to spend its thought."""

import json
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from rules_engine.compiled.runtime import memory, thinking, valuing
from rules_engine.compiled.runtime.search import UNIT
from rules_engine.declared.host.reader import Reader

LEVELS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 27, 35, 50, 75)
Tastes = tuple[tuple[int, int, int], ...]
"""Each is an action's number, a sort or 0 for all, and 1 for a liking or -1 for a dislike."""

# In points. A bot that has not practised takes the designer's word that what is bought is worth its price.
_USUAL_SPREAD, _A_GOOD, _A_CARD_IN_HAND, _BUYING, _DECLINING = 6, 0.3, 0.2, 2.2, -0.05
_MOST_GOODS = 10
_USUAL_LENGTH = 40
_UNPRACTISED_THOUGHT = 1_000_000


class Mind(NamedTuple):
    """The fields are those of a mind in `runtime/thinking.py`."""

    style: int = thinking.AT_RANDOM
    glances: int = 0
    thought: int = 0
    whim: int = 0
    finishes: int = thinking.NOT_AT_ALL
    wavers: int = 0
    tastes: Tastes = ()


class Lesson(NamedTuple):
    """`settings` is the runtime's `lesson`. `usual` is the mind of the heuristic bot, and `strong` that of `search`.

    `work` is what a game between usual minds takes, by the most players.
    """

    settings: tuple[int, ...]
    weights: tuple[int, ...]
    keenness: tuple[int, ...]
    usual: Mind
    strong: Mind
    games: int = 0
    work: int = 0

    def packed(self) -> bytes:
        return zlib.compress(json.dumps(self).encode())

    @staticmethod
    def unpacked(data: bytes) -> "Lesson":
        settings, weights, keenness, usual, strong, games, work = json.loads(zlib.decompress(data))
        minds = (Mind(*usual[:-1]), Mind(*strong[:-1]))
        return Lesson(tuple(settings), tuple(weights), tuple(keenness), *minds, games, work)

    def trusting(self) -> "Lesson":
        """The same, but it goes by the designer's `standing` and the counters alone."""
        settings = list(self.settings)
        settings[valuing.TRUSTS] = 1
        return self._replace(settings=tuple(settings))

    def fits(self, other: "Lesson") -> bool:
        """Whether the two are for games with the same traits, as when they differ only in numbers."""
        starts = slice(valuing.BY_QUESTION, valuing.LENGTHS)
        sizes = len(self.weights), len(self.keenness)
        return self.settings[starts] == other.settings[starts] and sizes == (len(other.weights), len(other.keenness))


def first_lesson(host: Reader, spread: float = _USUAL_SPREAD) -> Lesson:
    """What a bot assumes before any practice: points count, and so do goods and cards, a little."""
    m, program = host.m, host.program
    settings, traits = _layout(host)
    settings[valuing.SPREAD] = round(spread * valuing.SIXTEENTHS)
    point = UNIT / spread
    weights = [0] * (traits * valuing.KNOTS)

    def assume(trait: int, weight: float) -> None:
        weights[trait * valuing.KNOTS : (trait + 1) * valuing.KNOTS] = [round(weight)] * valuing.KNOTS

    assume(valuing.BY_STANDING if program.standing else valuing.BY_POINTS, UNIT)
    goods = host.rules.goods
    for level, (lower, upper) in enumerate(zip((0, *LEVELS), LEVELS, strict=False)):
        more = upper - lower if upper <= _MOST_GOODS else 0
        for counter in goods:
            assume(settings[valuing.BY_COUNTER] + counter.number * valuing.LEVELS + level, _A_GOOD * more * point)
        if m.HAND:
            assume(settings[valuing.BY_PILE] + m.HAND * valuing.LEVELS + level, _A_CARD_IN_HAND * more * point)
    keenness = [
        round(point * (_BUYING * (role == memory.BUYS) if option.action else _DECLINING))
        for option, role in zip(program.writer.options, m.roles, strict=True)
    ]
    usual = Mind(thinking.BY_LOOKS, glances=8_000, finishes=thinking.DECLINING_NOTHING)
    strong = Mind(thinking.BY_PLAY_OUTS, thought=_UNPRACTISED_THOUGHT)
    return Lesson(tuple(settings), tuple(weights), tuple(keenness), usual, strong)


def _layout(host: Reader) -> tuple[list[int], int]:
    """Gives each kind of trait its range. The second value is the number of traits."""
    m, zones = host.m, len(host.m.spare_zone)
    sizes: Sequence[tuple[int, int]] = (
        (valuing.BY_QUESTION, len(host.program.writer.questions)),
        (valuing.BY_COUNTER, (len(host.counters) + 1) * valuing.LEVELS),
        (valuing.BY_PILE, zones * valuing.LEVELS),
        (valuing.BY_SORT, m.SORTS),
        (valuing.BY_SORT_IN_ZONE, zones * m.SORTS),
        (valuing.BY_SPOT, m.FIXED_PLACES if any(m.place_number) else 0),
    )
    settings, traits = [0] * valuing.LENGTHS + [_USUAL_LENGTH] * m.SEATS, valuing.FIRST_FREE_TRAIT
    for entry, size in sizes:
        settings[entry], traits = traits, traits + size
    return settings, traits
