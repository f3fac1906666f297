"""Sums that come out the same on every Python."""

from collections.abc import Iterable
from functools import reduce
from operator import add


def total(values: Iterable[float]) -> float:
    """Adds from left to right. From Python 3.12 on, `sum` rounds otherwise, and would break a bot's ties otherwise."""
    return reduce(add, values, 0.0)
