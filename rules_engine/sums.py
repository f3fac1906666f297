"""Sums that come out the same on every Python."""

from collections.abc import Iterable
from functools import reduce
from operator import add


def total(values: Iterable[float]) -> float:
    """From Python 3.12 on, `sum` rounds differently, and so would break a bot's ties differently."""
    return reduce(add, values, 0.0)
