"""Counts work in steps of about a microsecond, so that the limits bound its sum as well as its parts."""

import math
import threading
from collections import defaultdict, deque
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from generator import limits
from generator.source.diagnostics import OverLimit, Problem

# Below this, what an item costs says little about the next: the first ones fill the caches.
_HEAVY = 10_000
_HINT = "lower the repeats, shorten the loops and texts, or draw a pattern as an image"


class _Meter(threading.local):
    """Each thread counts its own steps. `most` is the count at which the face that it draws is refused."""

    steps = 0
    most = math.inf


_meter = _Meter()


def spend(steps: int) -> None:
    _meter.steps += steps
    if _meter.steps > _meter.most:
        raise OverLimit(Problem(None, f"the face takes more than {limits.STEPS_OF_A_FACE:,} steps to draw", _HINT))


@contextmanager
def one_face() -> Iterator[None]:
    """Makes `spend` refuse to go past the limit of a face."""
    outer = _meter.most
    _meter.most = min(outer, _meter.steps + limits.STEPS_OF_A_FACE)
    try:
        yield
    finally:
        _meter.most = outer


@contextmanager
def apart() -> Iterator[None]:
    """Keeps work on other faces from counting for the one that is being drawn."""
    left = _meter.most - _meter.steps
    _meter.most = math.inf
    try:
        yield
    finally:
        _meter.most = _meter.steps + left


class Budget:
    """Watches a run over many items, and refuses it as soon as it is clear that the run will not fit."""

    def __init__(self) -> None:
        self._start = self._last = _meter.steps
        self._recent: dict[Hashable, deque[int]] = defaultdict(lambda: deque([0], maxlen=3))

    @property
    def spent(self) -> int:
        return self._last - self._start

    def check(self, kind: Hashable = None, alike: int = 0) -> None:
        """Refuses, after an item, a run that will not fit. The run has `alike` items of its `kind` in all."""
        now = _meter.steps
        recent = self._recent[kind]
        recent.append(now - self._last)
        self._last = now
        rate = min(recent) if recent[-1] > _HEAVY else 0
        if now - self._start > limits.STEPS or (rate > _HEAVY and rate * alike > limits.STEPS):
            raise too_much_work()


def too_much_work() -> OverLimit:
    message = f"the project takes more than {limits.STEPS:,} steps in all"
    return OverLimit(Problem(None, message, f"{_HINT}; or split the project"))
