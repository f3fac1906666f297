"""Many games between random players, with no words and no events: each leaves a row of numbers.

They run as Python or as machine code, with the same results.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules_engine.compiled.runtime import flow, games, memory
from rules_engine.declared.game import DeclaredGame
from rules_engine.declared.host.slips import Complainer
from rules_engine.declared.state import State
from rules_engine.declared.unpacking import unpack
from rules_engine.language.faults import SLIPS
from rules_engine.play import LONGEST_GAME, Step
from rules_engine.protocol import Decision, Finished

if TYPE_CHECKING:
    from rules_engine.compiled.native import Native, Remember

_STREAMS = (memory.DRAWING, memory.ROLLING, memory.CHOOSING)
_SECONDS_TO_LOAD, _SECONDS_TO_COMPILE, _SECONDS_A_LINE = 0.2, 1.0, 0.001
Numbers = NDArray[np.int64]


class Rows(NamedTuple):
    """By game. `scores` and `characters` go on by seat, `uses` by seat and sort, and `points` by seat and source."""

    ending: Numbers
    outcome: Numbers
    winners: Numbers
    turns: Numbers
    moves: Numbers
    longest_turn: Numbers
    scores: Numbers
    characters: Numbers
    uses: Numbers
    points: Numbers


class _NotCompiled(Exception):
    pass


class RandomGames:
    """`remember` keeps machine code between runs."""

    def __init__(self, game: DeclaredGame, remember: "Remember") -> None:
        self.game, self.remember = game, remember
        self.host = Complainer(game.rules, tells=False)
        self.native: Native | None = None
        self._starts: dict[int, list[int]] = {}
        self._seconds_a_game = 0.0

    def row_size(self, players: int) -> int:
        return int(games.ROW_HEAD + players * (2 + self.host.m.USED_SORTS + self.host.m.SOURCES))

    def compile_if_it_pays(self, games_to_come: int) -> None:
        """That is judged by how long the games so far have taken."""
        seconds = self._seconds_a_game * games_to_come
        if not self.native and seconds > _SECONDS_TO_LOAD:
            self.compile(only_if_remembered=seconds < _SECONDS_TO_COMPILE + _SECONDS_A_LINE * len(self.host.m.paths))

    def compile(self, *, only_if_remembered: bool = False) -> None:
        """Where LLVM is not installed, the games go on as Python."""

        def refuse() -> bytes:
            raise _NotCompiled

        with suppress(ImportError, _NotCompiled):
            from rules_engine.compiled.native import Native  # Late, as it loads LLVM.

            self.native = Native(
                self.host.m, lambda key, make: self.remember(key, refuse if only_if_remembered else make)
            )

    def rows(self, players: int, seed: int, numbers: range) -> Rows:
        given = (_as_a_seed(seed), numbers.start, len(numbers), numbers.step, self.row_size(players))
        with self.host.m.room.lock:
            start, size = self._start(players), len(numbers) * given[-1]
            results = self._natively(start, size, given) if self.native else None
            if results is None:
                results = self._as_python(players, seed, numbers, given)
        table, m = results.reshape(len(numbers), -1), self.host.m
        ends = [players, 2 * players, players * (2 + m.USED_SORTS)]
        scores, characters, uses, points = np.split(table[:, games.ROW_HEAD :], ends, axis=1)
        by_seat = (part.reshape(len(numbers), players, part.shape[1] // players) for part in (uses, points))
        return Rows._make([*table[:, : games.ROW_HEAD].T, scores, characters, *by_seat])

    def _start(self, players: int) -> list[int]:
        if players not in self._starts:
            m = self.host.m
            try:
                unpack(self.host, players, tracks=False)
            except SLIPS:
                self.game.start(players)  # It reports the fault with its line.
                raise
            m.game[memory.RESUME] = getattr(m, self.game.rules.program.main)(flow.HALT, 1, 0)
            self._starts[players] = m.saved_state()
        return self._starts[players]

    def _natively(self, start: list[int], size: int, given: tuple[int, ...]) -> Numbers | None:
        """Gives None if a rule fails."""
        assert self.native
        results = self.native.arrays["results"] = np.zeros(size, np.int64)
        self.native.arrays["saved"] = np.array(start, np.int64)
        if self.native.call("play_games", *given) is not None:
            return results
        seed, first, _, stride, row_size = given
        broken = first + int(self.native.arrays["work"][memory.ROW]) // row_size * stride
        self._report(start[memory.PLAYERS], seed, broken)
        return None

    def _as_python(self, players: int, seed: int, numbers: range, given: tuple[int, ...]) -> Numbers:
        m, began = self.host.m, time.process_time()
        m.load(self._starts[players])
        m.results = [0] * (len(numbers) * given[-1])
        try:
            m.play_games(*given)
        except SLIPS:
            self._report(players, seed, numbers[m.work[memory.ROW] // given[-1]])
            raise
        self._seconds_a_game = (time.process_time() - began) / len(numbers)
        results, m.results = m.results, []
        return np.array(results, np.int64)

    def _report(self, players: int, seed: int, number: int) -> None:
        """Plays a game again through the protocol, which reports its fault with the line and the moves."""
        for _ in self.steps(players, seed, number):
            pass

    def steps(self, players: int, seed: int, number: int) -> Iterator[Step]:
        """The game that has this row, with its moves and events."""
        game, state = self.game, self.game.start(players)
        with game.holding(None) as host:
            host.m.seed_game(_as_a_seed(seed), number)
            streams = {stream: host.m.work[stream] for stream in _STREAMS}
        for _ in range(LONGEST_GAME):
            if isinstance(state.pending, Finished):
                break
            move = self._move(state, streams)
            state, events = game.apply(state, move)
            yield Step(move, events, state)

    def _move(self, state: State, streams: dict[int, int]) -> str:
        with self.game.holding(state) as host:
            m = host.m
            for stream, value in streams.items():
                m.work[stream] = value
            if isinstance(state.pending, Decision):
                answer = m.random_way()
            else:
                answer = m.lucky_answer(m.game[memory.DRAWS_FROM], m.game[memory.ROLLS])
            streams |= {stream: m.work[stream] for stream in streams}
        return next(move for move, (_, given) in state.answers.items() if given == (answer,))


def _as_a_seed(seed: int) -> int:
    return seed % (1 << 62)
