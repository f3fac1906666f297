"""Which edition of its game a transcript was played in, if it does not say."""

from collections.abc import Callable

UNNAMED_EDITION = 1
"""Punchboard names every later edition in the transcripts that it writes."""


def fitting_edition(newest: int, is_allowed_in: Callable[[int], bool]) -> int | None:
    """Finds the newest edition in which moves that were typed by hand are all allowed."""
    return next(filter(is_allowed_in, range(newest, 0, -1)), None) if newest > 1 else None
