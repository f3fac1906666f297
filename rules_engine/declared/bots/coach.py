"""Makes the bots of one game.yaml, and keeps what they have learnt."""

import hashlib
import inspect
from collections.abc import Callable, Mapping
from functools import cached_property
from random import Random

from rules_engine.compiled.machine import Remember
from rules_engine.compiled.runtime import memory
from rules_engine.declared.bots import lessons, practice
from rules_engine.declared.bots.arena import Arena
from rules_engine.declared.bots.lessons import Lesson, Mind, Tastes, first_lesson
from rules_engine.declared.bots.series import Series
from rules_engine.declared.game import DeclaredGame
from rules_engine.declared.state import State
from rules_engine.protocol import Bot, Decision


class Coach:
    """`remember` keeps machine code and lessons between runs."""

    def __init__(self, game: DeclaredGame, strategies: Mapping[str, Tastes], remember: Remember) -> None:
        self.game, self.strategies, self.remember = game, strategies, remember

    @cached_property
    def series(self) -> Series:
        return Series(self.game, Arena(self.game.rules, self.remember))

    @cached_property
    def unpractised(self) -> Lesson:
        return first_lesson(self.series.arena.host)

    @cached_property
    def at_a_table(self) -> Lesson:
        """People wait for no practice, but they do wait a moment for a move."""
        return practice.for_long_turns(self.series, self.unpractised)

    @cached_property
    def lesson(self) -> Lesson:
        """What the bots learn of this game. Where nothing can be compiled, they do without practice."""
        return self._learnt("", practice.practised)

    def lesson_after(self, earlier: Lesson) -> Lesson:
        """For a version of a game. Bots that start from the same lesson differ less by the luck of their practice."""
        if not (earlier.games and earlier.fits(self.unpractised)):
            return self.lesson
        return self._learnt(repr(earlier), lambda series: practice.refreshed(series, earlier))

    def _learnt(self, start: str, learn: Callable[[Series], Lesson]) -> Lesson:
        if not self.series.arena.compile():
            return self.unpractised
        from rules_engine.compiled.native import key_of  # Late, as it loads LLVM.

        data, sources = self.game.rules.program.data, map(inspect.getsource, (lessons, practice))
        parts = [
            key_of(self.series.m),
            repr((data.scalars, data.arrays, data.heap, self.game.players)),
            start,
            *sources,
        ]
        key = "lesson " + hashlib.sha256("\0".join(parts).encode()).hexdigest()
        with self.series.m.room.lock:
            return Lesson.unpacked(self.remember(key, lambda: learn(self.series).packed()))

    def mind(self, name: str, lesson: Lesson, effort: float = 1) -> Mind:
        """`name` is "random", "heuristic", "search" or a strategy."""
        if name == "search":
            return lesson.strong._replace(thought=round(lesson.strong.thought * effort))
        return Mind() if name == "random" else lesson.usual._replace(tastes=self.strategies.get(name, ()))

    def bot(self, name: str, lesson_of: Callable[[], Lesson], effort: float = 1) -> Bot:
        """It asks for its lesson only when it has to move, as that may take practice."""

        def choose(state: State, decision: Decision, rng: Random) -> str:
            lesson, arena = lesson_of(), self.series.arena
            with self.series.m.room.lock:
                arena.seat([self.mind(name, lesson, effort)], lesson)
                spent = int(arena.get("work")[memory.SPENT])
                way = arena.call("one_way", state.saved, rng.getrandbits(30))
                self.game.work += int(arena.get("work")[memory.SPENT]) - spent
            return decision.moves[way or 0]

        return choose
