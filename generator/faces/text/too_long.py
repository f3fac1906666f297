"""The error for a text that does not fit: it names the cell to shorten, and says by how much."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.source.diagnostics import Failed
from generator.source.templates.template import Scope

_LONG = 30
"""With fewer letters, it is the layout that lacks room."""
_SAFELY = 0.88
"""Room is lost in whole lines, so the advice stays below the estimate."""


class DoesNotFit(Failed):
    """A text is too large for its box. `share` is how much of it would fit, if that is known."""

    share: float | None = None


class LongCell(NamedTuple):
    column: str
    letters: int

    def advice(self, surplus: float | None) -> str:
        """Says how far to shorten the cell. `surplus` is the number of letters that have no room."""
        fitting = 0 if surplus is None else int((self.letters - surplus) * _SAFELY) // 10 * 10
        if fitting <= 0:
            return f"shorten its {self.letters:,} letters"
        return f"shorten it from {self.letters:,} to about {fitting:,} letters"


def long_cell(text: str, scope: Scope) -> LongCell | None:
    """Finds the longest of the row's cells that a text shows."""
    row = scope.get("row")
    if not isinstance(row, Mapping):
        return None
    shown = text.casefold()
    cells = [
        LongCell(str(column), len(cell))
        for column, cell in row.items()
        if isinstance(cell, str) and len(cell) >= _LONG and cell.casefold() in shown
    ]
    return max(cells, key=lambda cell: cell.letters, default=None)
