"""Runs an entry's code. The forest's tiles and monsters are objects, which get a number for as long as it runs."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from rules_engine.compiled.constants import PlainHost
from rules_engine.compiled.machine import Machine, Room
from rules_engine.compiled.runtime import flow, memory
from rules_engine.content import KeyPath
from rules_engine.games.forest.own.doing import Doing
from rules_engine.games.forest.own.entries import BrokenEffect
from rules_engine.games.forest.own.steps import ForestSteps
from rules_engine.games.forest.own.view import View
from rules_engine.kit.zones import Player
from rules_engine.language.faults import SLIPS, Misrule, finding_of
from rules_engine.language.kinds import Kind

MOST_MOVES = 500
_HEAP, _ROOM_FOR_WORDS = 100_000, 20_000
Given = Mapping[str, tuple[object, Kind]]


class ForestHost(PlainHost):
    """What an entry sets off may run the same entry again, so `run` can be called while it is at work."""

    def __init__(self, steps: ForestSteps) -> None:
        super().__init__(Machine(steps.code, steps.data, Room(_HEAP), tells=False), steps.data)
        self.steps = steps
        self.m.HEAP_START += _ROOM_FOR_WORDS
        self._working: list[tuple[View, Doing | None]] = []
        self._things: dict[object, int] = {}
        self._by_number: list[object] = []
        self._offered: list[Sequence[int]] = []

    @contextmanager
    def _at_work(self, view: View, doing: Doing | None, path: KeyPath) -> Iterator[None]:
        m, state = self.m, view.state
        with m.room.lock:
            if not self._working:
                self._things, self._by_number = {}, [None]
                m.afresh()
                m.game[memory.HEAP], m.game[memory.TIDY_AT] = m.HEAP_START, len(m.heap)
                m.game[memory.STACK] = m.game[memory.FRAME] = 0
            m.game[memory.PLAYERS], m.game[memory.EVERYONE] = len(state.players), (2 << len(state.players)) - 1
            m.game[memory.ACTIVE], m.game[memory.TURN] = state.seat + 1, state.turn
            m.game[memory.ROUND] = -(-state.turn // len(state.players))
            self._working.append((view, doing))
            try:
                yield
            except SLIPS as slip:
                raise BrokenEffect(finding_of(slip, m.path_of(slip.__traceback__, path))) from slip
            finally:
                self._working.pop()

    def run(self, routine: str, doing: Doing, me: int, given: Given, path: KeyPath) -> None:
        with self._at_work(doing.view, doing, path):
            values = [part for value, kind in given.values() for part in (self.encoded(value, kind), 0)]
            self.m.run(getattr(self.m, routine)(flow.HALT, me, 0, *values))

    def holds(self, function: str, view: View, me: int, given: Given, path: KeyPath) -> bool:
        with self._at_work(view, None, path):
            return bool(getattr(self.m, function)(me, *(self.encoded(*one) for one in given.values())))

    def ways(
        self, function: str, view: View, me: int, given: Given, picks: Mapping[str, Kind], path: KeyPath
    ) -> list[Given]:
        """Lists the ways to take an action, each with its picks."""
        with self._at_work(view, None, path):
            self._offered = []
            getattr(self.m, function)(me, *(self.encoded(*one) for one in given.values()))
            kinds = picks.items()
            return [
                {name: (self.decoded(one, kind), kind) for one, (name, kind) in zip(way, kinds, strict=True)}
                for way in self._offered
            ]

    # What the code calls.

    def offer(self, *picks: int) -> None:
        self._offered.append(picks)
        if len(self._offered) > MOST_MOVES:
            raise Misrule(f"the action has more than {MOST_MOVES} moves", "give it fewer things to pick from")

    def answer(self, number: int, *given: int) -> int:
        question, kinds, kind = self.steps.w.questions[number]
        values = list(map(self.decoded, given, kinds))
        self.m.spend(10)
        return self.encoded(None if None in values else question(self._working[-1][0], *values), kind)

    def do(self, number: int, *given: int) -> None:
        deed, kinds = self.steps.deeds[number]
        values = list(map(self.decoded, given, kinds))
        self.m.spend(100)
        if None not in values:
            deed(self._working[-1][1], *values)

    # Values.

    def decoded(self, value: int, kind: Kind) -> Any:
        if kind.name in ("tile", "monster"):
            return self._by_number[value]
        return Player(value) if value and kind.name == "player" else super().decoded(value, kind)

    def encoded(self, value: Any, kind: Kind) -> int:
        m = self.m
        if value is None:
            return 0 if kind.nothing_is_zero or kind.name == "truth" else memory.NOTHING
        if kind.is_list:
            items, start = [self.encoded(item, kind.items) for item in value], m.work[memory.GATHERED]
            for item in items:
                m.gather(item)
            return int(m.gathered_list(start))
        if kind.name in ("tile", "monster"):
            if value not in self._things:
                self._things[value] = len(self._by_number)
                self._by_number.append(value)
            return self._things[value]
        return self._word(value) if isinstance(value, str) else self.data.encoded(value, kind)

    def _word(self, text: str) -> int:
        """Gives the number of a word. The names of tiles and tokens are only met in play."""
        data, m = self.data, self.m
        word = data.word(text)
        if len(data.spellings) > m.WORDS:
            data.finish_words()
            if len(data.heap) > m.HEAP_START:
                raise Misrule("the effect meets too many different names", "use fewer")
            m.heap[: len(data.heap)] = data.heap
            vars(m).update(data.scalars | data.arrays)
        return word


host_of = lru_cache(32)(ForestHost)
"""A sweep has entries for each of its versions, and must not keep a machine for all of them."""
