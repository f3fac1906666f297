"""Finds how far the texts of a row or a column must shrink together to fit."""

from collections.abc import Callable

from generator.faces.element import Drawn
from generator.source.diagnostics import Failed, OverLimit

_HALVINGS = 7


def largest_fit(attempt: Callable[[float], Drawn], most: float, can_shrink: Callable[[], bool]) -> Drawn:
    """Draws at the largest share of the size, up to `most`, at which `attempt` does not fail."""
    try:
        return attempt(most)
    except Failed as failure:
        if isinstance(failure, OverLimit) or not can_shrink():
            raise
    low, high = 0.0, most
    attempt(low)  # If even this fails, its error is the one to show.
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        try:
            attempt(middle)
            low = middle
        except OverLimit:
            raise
        except Failed:
            high = middle
    return attempt(low)
