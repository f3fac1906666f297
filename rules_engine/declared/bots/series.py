"""Many games between bots, with no words and no events: each leaves a row of numbers."""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from rules_engine.compiled.runtime import flow, games, memory, noting, thinking
from rules_engine.declared.bots.arena import Arena, Numbers
from rules_engine.declared.bots.lessons import Lesson, Mind
from rules_engine.declared.game import DeclaredGame
from rules_engine.declared.state import State
from rules_engine.declared.unpacking import unpack
from rules_engine.kit.zones import Piece
from rules_engine.language.faults import SLIPS
from rules_engine.play import LONGEST_GAME, Step
from rules_engine.protocol import Decision, Finished

_STREAMS = (memory.DRAWING, memory.ROLLING, memory.CHOOSING)
_SECONDS_TO_LOAD, _SECONDS_TO_COMPILE, _SECONDS_A_LINE = 0.2, 2.0, 0.001
_TRACE = 1 << 21
_A_SAMPLE = 1_000


class Nudge(NamedTuple):
    """How the own seat's games differ from their twins.

    It gets `gift_size` of the counter `gift`, or else as many cards from the zone `gift_from`.
    With `is_once`, its mind drops its tastes when it has followed one.
    """

    gift: int = 0
    gift_size: int = 0
    gift_from: int = 0
    never_draws: int = 0
    is_once: bool = False


class FailsWhenNudged(Exception):
    """A rule fails in a game that could not come about without the nudge."""


class Table(NamedTuple):
    """Who plays: one mind in each game's own seat, and another in the rest. `rate` is that of learning."""

    players: int
    own: Mind = Mind()
    others: Mind = Mind()
    lesson: Lesson | None = None
    nudge: Nudge = Nudge()
    takes_notes: bool = False
    rate: int = 0
    longest: int = LONGEST_GAME

    @property
    def is_random(self) -> bool:
        return self.own.style == self.others.style == thinking.AT_RANDOM


class Rows(NamedTuple):
    """By game. `scores` and `characters` go on by seat, `uses` by seat and sort, and `points` by seat and source.

    If notes were taken, `marks` is by game, seat, sort and mark, and `leading` by game and tenth.
    `totals` is for all the games, by action, sort and total.
    """

    ending: Numbers
    outcome: Numbers
    winners: Numbers
    turns: Numbers
    rounds: Numbers
    moves: Numbers
    longest_turn: Numbers
    scores: Numbers
    characters: Numbers
    uses: Numbers
    points: Numbers
    marks: Numbers
    leading: Numbers
    totals: Numbers
    work: int


class Series:
    def __init__(self, game: DeclaredGame, arena: Arena) -> None:
        self.game, self.arena, self.m = game, arena, arena.host.m
        self._starts: dict[tuple[int, bool], list[int]] = {}
        self._seconds_a_game = 0.0

    def compile_if_it_pays(self, games_to_come: int) -> None:
        """That is judged by how long the games so far have taken."""
        seconds = self._seconds_a_game * games_to_come
        if not self.arena.native and seconds > _SECONDS_TO_LOAD:
            self.arena.compile(only_if_remembered=seconds < _SECONDS_TO_COMPILE + _SECONDS_A_LINE * len(self.m.paths))

    def row_size(self, players: int) -> int:
        return int(games.ROW_HEAD + players * (2 + self.m.USED_SORTS + self.m.SOURCES + self.m.SCORING_SORTS))

    def play(self, table: Table, seed: int, numbers: Sequence[int] | Numbers, seats: Numbers | int = 0) -> Rows:
        """`seats` has each game's own seat, counted from 0."""
        began = time.process_time()
        if self._call(table, seed, numbers, seats) is None:
            if table.nudge._replace(is_once=False) != Nudge():
                raise FailsWhenNudged
            broken = int(self.arena.get("work")[memory.PLAYING])
            for _ in self._last_game(table, seed, int(numbers[broken])):
                pass  # The protocol reports the fault with its line and its moves.
            raise AssertionError("a game failed only when it was played without words")
        self._seconds_a_game = (time.process_time() - began) / len(numbers)
        m, arena, players = self.m, self.arena, table.players
        rows = arena.get("results").reshape(len(numbers), -1)
        ends = [players, 2 * players, players * (2 + m.USED_SORTS)]
        scores, characters, uses, points = np.split(rows[:, games.ROW_HEAD :], ends, axis=1)
        by_seat = (part.reshape(len(numbers), players, part.shape[1] // players) for part in (uses, points))
        marks = arena.get("marks").reshape(-1, players, m.SORTS, memory.MARKS_SIZE)
        leading = arena.get("leading").reshape(-1, games.TENTHS)
        totals = arena.get("totals").reshape(-1, m.SORTS, noting.TOTALS_SIZE)
        work = int(arena.get("work")[memory.SPENT])
        return Rows._make([*rows[:, : games.ROW_HEAD].T, scores, characters, *by_seat, marks, leading, totals, work])

    def _call(self, table: Table, seed: int, numbers: Sequence[int] | Numbers, seats: Numbers | int) -> int | None:
        m, arena, count = self.m, self.arena, len(numbers)
        noted = count if table.takes_notes else 0
        sizes = {
            "results": count * self.row_size(table.players),
            "marks": noted * table.players * m.SORTS * memory.MARKS_SIZE,
            "leading": noted * games.TENTHS,
            "totals": len(m.roles) * m.SORTS * noting.TOTALS_SIZE,
        }
        if not table.is_random or table.rate:
            lasting = {"script": LONGEST_GAME, "favourites": LONGEST_GAME, "trace": _TRACE if table.rate else 0}
            sizes |= {name: size for name, size in lasting.items() if arena.length(name) < size}
        arena.put({name: np.zeros(size, np.int64) for name, size in sizes.items()})
        orders = np.stack(np.broadcast_arrays(numbers, seats + 1), axis=1)
        plan = [_as_a_seed(seed), self.row_size(table.players), table.longest, table.takes_notes, table.rate]
        arena.put({"orders": orders, "plan": [*plan, *table.nudge]})
        arena.seat((table.own, table.others), table.lesson)
        tracks = self.game.rules.has_secrets and not table.is_random
        return arena.call("play_games", self._start(table.players, tracks=tracks), count)

    def _start(self, players: int, *, tracks: bool) -> list[int]:
        if (players, tracks) not in self._starts:
            with self.m.room.lock:
                self.m.work[memory.ROW] = self.m.work[memory.NOTING] = 0
                try:
                    unpack(self.arena.host, players, tracks=tracks)
                except SLIPS:
                    self.game.start(players)  # It reports the fault with its line.
                    raise
                self.m.game[memory.RESUME] = getattr(self.m, self.game.rules.program.main)(flow.HALT, 1, 0)
                self._starts[players, tracks] = self.m.saved_state()
        return self._starts[players, tracks]

    def choices_a_turn(self) -> float:
        """Goes by the start of one random game. If a rule fails in it, that is for `check` to tell."""
        with self.m.room.lock:
            if self._call(Table(self.game.players[-1], longest=_A_SAMPLE), 0, [0], 0) is None:
                return 0
            choices = self.arena.get("totals").reshape(-1, self.m.SORTS, noting.TOTALS_SIZE)[:, 0, noting.TIMES].sum()
            return float(choices / max(self.arena.get("results")[games.ROW_TURNS], 1))

    def owned_at_the_start(self, players: int) -> set[str]:
        """The pieces that lie in the players' own zones before the set-up."""
        table = self.game.unpacked(players)
        return {name for piece, name in enumerate(self.game.rules.box.names) if piece and table.owner(Piece(piece))}

    def steps(self, table: Table, seed: int, number: int, seat: int = 0) -> Iterator[Step]:
        """The game that has this row, with its moves and events."""
        if not table.is_random:
            self._call(table, seed, [number], seat)
        return self._last_game(table, seed, number)

    def _last_game(self, table: Table, seed: int, number: int) -> Iterator[Step]:
        """Follows the `script` that the bots left. Random players need none."""
        script = None if table.is_random else iter(self.arena.get("script").tolist())
        game, state = self.game, self.game.start(table.players)
        with game.holding(None) as host:
            host.m.seed_game(_as_a_seed(seed), number)
            streams = {stream: host.m.work[stream] for stream in _STREAMS}
        for _ in range(table.longest):
            if isinstance(state.pending, Finished):
                break
            is_scripted = script and isinstance(state.pending, Decision)
            answer = next(script) if script and is_scripted else self._by_luck(state, streams)
            move = next(move for move, (_, given) in state.answers.items() if given == (answer,))
            state, events = game.apply(state, move)
            yield Step(move, events, state)

    def _by_luck(self, state: State, streams: dict[int, int]) -> int:
        with self.game.holding(state) as host:
            m = host.m
            for stream, value in streams.items():
                m.work[stream] = value
            if isinstance(state.pending, Decision):
                answer: int = m.random_way()
            else:
                answer = m.lucky_answer(m.game[memory.DRAWS_FROM], m.game[memory.ROLLS])
            streams |= {stream: m.work[stream] for stream in streams}
        return answer


def _as_a_seed(seed: int) -> int:
    return seed % (1 << 62)
