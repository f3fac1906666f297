"""Plays the same numbered games with each lineup, in batches."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from generator.simulation.lineups import Lineup
from generator.simulation.records import played
from generator.simulation.tally import Tally
from generator.system.progress import Progress
from generator.system.workers import Workers

_MOST_NUMBERS = 500_000
Played = tuple[list[Tally], float]
"""A tally for each lineup, and the seconds that a game of each took together."""


class GameBatch(NamedTuple):
    """`to_come` is how many games of each lineup the run has left."""

    lineups: Sequence[Lineup]
    seed: int
    numbers: range
    in_detail: bool
    to_come: int


class Venue(NamedTuple):
    """Where games are played. It takes `room()` batches at once, of about `seconds` each."""

    start: Callable[[GameBatch], Callable[[], Played]]
    room: Callable[[], int]
    seconds: float


@contextmanager
def this_machine(jobs: int) -> Iterator[Venue]:
    room = 1 if jobs == 1 else 3 * jobs
    with Workers(None, jobs) as workers:
        yield Venue(lambda batch: workers.start(partial(play_batch, batch)), lambda: room, 0.3)


def play_batch(batch: GameBatch, _shared: None = None) -> Played:
    """Only the first lineup is tallied in detail."""
    began, first = time.perf_counter(), batch.lineups[0]
    tallies = [Tally() for _ in batch.lineups]
    for numbers in _alike(first, batch.numbers):
        games = {}
        for lineup in dict.fromkeys(batch.lineups):
            if lineup.compiled:
                lineup.compiled.compile_if_it_pays(batch.to_come * len(batch.lineups))
            games[lineup] = played(lineup, batch.seed, numbers)
        for index, (tally, lineup) in enumerate(zip(tallies, batch.lineups, strict=True)):
            tally.note(games[lineup], in_detail=batch.in_detail and not index)
            if index:
                tally.pair(games[lineup], games[first])
    return tallies, (time.perf_counter() - began) / len(batch.numbers)


def _alike(lineup: Lineup, numbers: range) -> Iterator[range]:
    """Runs of games with the same number of players, each short enough to keep in memory."""
    most = _MOST_NUMBERS // (lineup.compiled.row_size(max(lineup.players)) if lineup.compiled else 1000) + 1
    for offset in range(len(lineup.players)):
        own = numbers[offset :: len(lineup.players)]
        yield from (own[start : start + most] for start in range(0, len(own), most))


class Runner:
    """After Ctrl-C, `interrupted` is set and the tallies hold the games up to some number, with none left out."""

    def __init__(self, venue: Venue, seed: int) -> None:
        self.venue, self.seed = venue, seed
        self.interrupted = False

    def play(self, lineups: Sequence[Lineup], numbers: range, *, in_detail: bool = True) -> list[Tally]:
        tallies = [Tally() for _ in lineups]
        waiting: deque[Callable[[], Played]] = deque()
        size = 1
        try:
            with Progress("games", len(numbers) * len(lineups)) as progress:
                while numbers or waiting:
                    room = self.venue.room()
                    while numbers and len(waiting) < room:
                        # Batches shrink towards the end, so that no worker is left alone with a long one.
                        count = max(min(size, len(numbers) // room), 1)
                        batch = GameBatch(lineups, self.seed, numbers[:count], in_detail, len(numbers))
                        waiting.append(self.venue.start(batch))
                        numbers = numbers[count:]
                    more, seconds = waiting.popleft()()
                    tallies = [tally + added for tally, added in zip(tallies, more, strict=True)]
                    size = min(int(self.venue.seconds / max(seconds, 1e-6)), 8 * more[0].games)
                    progress.advance(more[0].games * len(lineups))
        except KeyboardInterrupt:
            self.interrupted = True
        return tallies
