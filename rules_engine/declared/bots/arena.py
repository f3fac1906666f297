"""Runs the bots of `compiled/runtime`, as Python or as machine code, with the same results."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rules_engine.compiled.machine import Remember
from rules_engine.compiled.runtime import memory, search, thinking, valuing
from rules_engine.declared.bots.lessons import LEVELS, Lesson, Mind, first_lesson
from rules_engine.declared.host.slips import Complainer
from rules_engine.declared.rules import Rules
from rules_engine.language.faults import MOST_MOVES, SLIPS

if TYPE_CHECKING:
    from rules_engine.compiled.native import Native

Numbers = NDArray[np.int64]
_TREE = ("tree_keys", "tree_visits", "tree_sums", "tree_means", "tree_doubts")
_TREE_SLOTS = 1 << 15
_SAVED_STATES = 5 + thinking.MOST_LOSSES


class _NotCompiled(Exception):
    pass


class Arena:
    """A silent machine with room for bots. `remember` keeps machine code between runs."""

    def __init__(self, rules: Rules, remember: Remember) -> None:
        self.remember = remember
        self.host = Complainer(rules, tells=False)
        self.native: Native | None = None
        self._lesson: Lesson | None = None
        m = self.host.m
        sizes = {"search": search.SEARCH_SIZE, "thought": thinking.THOUGHT_SIZE, "kept_work": memory.WORK_SIZE}
        sizes |= dict.fromkeys(("worths", "assets", "teams", "returns"), m.SEATS)
        sizes |= dict.fromkeys(("candidates", "gains", "squares", "way_tastes"), MOST_MOVES + 2)
        sizes |= {"branch": 2 * search.DEEPEST_BRANCH, "piles": m.SEATS * len(m.spare_zone)}
        sizes["trace"] = 3 * m.PIECES + m.SEATS * valuing.LEVELS * (len(m.counter_at) + len(m.spare_zone) + 1)
        self.put({name: [0] * size for name, size in sizes.items()} | {"levels": LEVELS})

    def compile(self, *, only_if_remembered: bool = False) -> bool:
        """Says whether it is compiled now. Where LLVM is not installed, the games go on as Python."""

        def refuse() -> bytes:
            raise _NotCompiled

        def remember(key: str, make: Callable[[], bytes]) -> bytes:
            return self.remember(key, refuse if only_if_remembered else make)

        with suppress(ImportError, _NotCompiled):
            from rules_engine.compiled.native import Native  # Late, as it loads LLVM.

            self.native = self.native or Native(self.host.m, remember)
        return self.native is not None

    def put(self, arrays: Mapping[str, ArrayLike]) -> None:
        for name, values in arrays.items():
            numbers = np.array(values, np.int64, copy=None).ravel()
            if self.native:
                self.native.arrays[name] = numbers
            else:
                setattr(self.host.m, name, numbers.tolist())

    def get(self, name: str) -> Numbers:
        return self.native.arrays[name] if self.native else np.array(getattr(self.host.m, name), np.int64)

    def length(self, name: str) -> int:
        return len(self.native.arrays[name] if self.native else getattr(self.host.m, name))

    def seat(self, minds: Iterable[Mind], lesson: Lesson | None) -> None:
        """Gives the machine its minds. With no lesson they know only what `first_lesson` assumes."""
        m, rows, tastes = self.host.m, [], [np.zeros(1, np.int64)]
        for mind in minds:
            rows.append([*mind[:-1], sum(map(len, tastes)) if mind.tastes else 0])
            table = np.zeros((len(m.roles) if mind.tastes else 0, m.SORTS), np.int64)
            for action, sort, taste in mind.tastes:
                table[action, sort or slice(None)] = taste
            tastes.append(table.ravel())
            if mind.style == thinking.BY_PLAY_OUTS and not self.length("tree_keys"):
                self.put({name: np.zeros(_TREE_SLOTS, np.int64) for name in _TREE})
        self.put({"minds": rows, "tastes": np.concatenate(tastes)})
        if lesson is not self._lesson or not self.length("weights"):
            self._lesson, known = lesson, lesson or first_lesson(self.host)
            self.put({"lesson": known.settings, "weights": known.weights, "keenness": known.keenness})
            self.put({"repeats": np.zeros(len(known.weights) // valuing.KNOTS, np.int64)})

    def call(self, function: str, state: Sequence[int], given: int) -> int | None:
        """Runs a function of `runtime/games.py` from a saved state. Gives None if a rule fails."""
        m = self.host.m
        if self.native:
            room = _SAVED_STATES * (len(state) + len(m.heap) + len(m.ways) + 2 * len(m.cells) + 20 * m.PLACES)
            if self.length("saved") < room:
                self.put({"saved": np.zeros(room, np.int64)})
            self.native.arrays["saved"][: len(state)] = state
            return self.native.call(function, given)
        with m.room.lock, suppress(*SLIPS):
            m.work[memory.TRACKS] = 0
            m.load(list(state))
            result: int = getattr(m, function)(given)
            return result
        return None
