"""Holds the garbage collector back. Drawing and typesetting make many small objects and few cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

FOR_A_BUILD = 1_000_000
FOR_LONG_WORK = 200_000
"""The new objects that may pile up between collections. Python's own 700 make a build a third slower."""


@contextmanager
def seldom_collected() -> Iterator[None]:
    """Is for a build inside someone else's program, whose own setting comes back afterwards."""
    before = gc.get_threshold()
    if not 0 < before[0] < FOR_A_BUILD:
        yield
        return
    gc.set_threshold(FOR_A_BUILD)
    try:
        yield
    finally:
        gc.set_threshold(*before)
