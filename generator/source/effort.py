"""Counts work in steps of about a microsecond, so that the limits bound its sum as well as its parts."""

import math
import threading
from collections import deque
from collections.abc import Hashable

from generator import limits
from generator.source.diagnostics import OverLimit, Problem

# Below this, what an item costs says little about the next: the first ones fill the caches.
_HEAVY = 10_000
_HINT = "lower the repeats, shorten the loops and texts, or draw a pattern as an image"


class _Meter:
    __slots__ = ("most", "steps")

    def __init__(self) -> None:
        self.steps, self.most = 0, math.inf


class _Thread(threading.local):
    """Its attributes are slow to reach, so it has just one."""

    def __init__(self) -> None:
        self.meter = _Meter()


_thread = _Thread()


def spend(steps: int) -> None:
    meter = _thread.meter
    meter.steps += steps
    if meter.steps > meter.most:
        raise OverLimit(Problem(None, f"the face takes more than {limits.STEPS_OF_A_FACE:,} steps to draw", _HINT))


class OneFace:
    """A context in which `spend` refuses to go past the limit of a face."""

    __slots__ = ("_meter", "_outer")

    def __enter__(self) -> None:
        self._meter = meter = _thread.meter
        self._outer = meter.most
        if (most := meter.steps + limits.STEPS_OF_A_FACE) < meter.most:
            meter.most = most

    def __exit__(self, kind: object, failure: object, trace: object) -> None:
        self._meter.most = self._outer


class Apart:
    """A context for work on other faces, which does not count for the one that is being drawn."""

    def __enter__(self) -> None:
        meter = _thread.meter
        self._left, meter.most = meter.most - meter.steps, math.inf

    def __exit__(self, *failure: object) -> None:
        _thread.meter.most = _thread.meter.steps + self._left


class Budget:
    """For a run over many items. It refuses as soon as it can see that the run will not fit."""

    def __init__(self) -> None:
        self._start = self._last = _thread.meter.steps
        self._recent: dict[Hashable, deque[int]] = {}

    @property
    def spent(self) -> int:
        return self._last - self._start

    def check(self, kind: Hashable = None, alike: int = 0) -> None:
        """Call it after each item. The run has `alike` items of its `kind` in all."""
        now = _thread.meter.steps
        if (recent := self._recent.get(kind)) is None:
            recent = self._recent[kind] = deque([0], maxlen=3)
        recent.append(now - self._last)
        self._last = now
        rate = min(recent) if recent[-1] > _HEAVY else 0
        if now - self._start > limits.STEPS or (rate > _HEAVY and rate * alike > limits.STEPS):
            raise too_much_work()


def too_much_work() -> OverLimit:
    message = f"the project takes more than {limits.STEPS:,} steps in all"
    return OverLimit(Problem(None, message, f"{_HINT}; or split the project"))
