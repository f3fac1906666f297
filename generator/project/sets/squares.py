"""The squares of a piece that has several, as a layout sees them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from generator.faces.cut.cutting import Cutting
from generator.faces.geometry import Point, extent_of
from generator.source.diagnostics import counted, error, quoted
from generator.source.tables.cells import Cells, as_cells
from generator.source.tables.rows import Row, variable_name

Spots = tuple[tuple[int, int], ...]


class Polyomino(NamedTuple):
    """A row's `spots` are in reading order, and `square` is the size of each."""

    spots: Spots
    square: Point
    cutting: Cutting

    def squares(self, row: Row, blank: Mapping[str, str], side: str) -> list[Cells]:
        """Gives the items of the name `squares`. On the back, each lies behind its own front."""
        (width, height), (across, _) = self.square, extent_of(self.spots)
        found: list[Cells] = []
        for index, (column, line) in enumerate(self.spots):
            x = width * (across - 1 - column if side == "back" else column)
            y = height * line
            square = _Square(row, blank, index, len(self.spots))
            square.update(x=x, y=y, at=[x, y], size=[width, height], number=index + 1)
            found.append(square)
        return found


class _Square(Cells):
    """Takes its item from a cell only when a layout asks, as most cells are no lists of squares."""

    def __init__(self, row: Row, blank: Mapping[str, str], index: int, total: int) -> None:
        super().__init__()
        self._row, self._blank, self._index, self._total = row, blank, index, total

    def __missing__(self, key: str) -> object:
        column = next((name for name in self._blank if variable_name(name) == variable_name(str(key))), None)
        if column is None:
            raise KeyError(key)
        cell = self._row.fields.get(column, "")
        items = cell if isinstance(cell, list) else re.split(r"\s*[,;]\s*", str(cell).strip())
        if len(items) == 1:
            return as_cells(items[0])
        if len(items) != self._total:
            message = f"{quoted(column)} has {counted(len(items), 'item')} for {counted(self._total, 'square')}"
            raise error(self._row.place_of(column), message, "list one for each square, or one for all")
        return as_cells(items[self._index])
