"""Edits a CSV or TSV file in place. Rows and columns count from 1, as in a spreadsheet."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from generator.editing.text_file import Splice, TextFile, spliced
from generator.source.encoding import unfenced
from generator.source.tables.cells import is_number
from generator.source.tables.delimited import read_delimited, separator_of
from generator.source.tables.header import header_of
from generator.source.tables.rows import RowSource

_Cells = dict[tuple[int, int], str]
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


class _Span(NamedTuple):
    start: int
    end: int


class CsvFile(TextFile):
    """A table. A change counts only if the reader then finds just the cells that were asked for."""

    def __init__(self, data: bytes, name: str, source: RowSource) -> None:
        super().__init__(data, name, source.encoding)
        self._source = source
        self._separator = separator_of(unfenced(self.text), name, source.delimiter)
        self._cells = self._read(self.text)
        self._rows = self._spans()
        grid = read_delimited(unfenced(self.text), name, source.delimiter)
        self.header_row, names = header_of(grid, source.header_row) or (1, ())
        self.width = max((column for column, heading in enumerate(names, 1) if heading), default=0)

    def cell(self, row: int, column: int) -> str:
        return self._cells.get((row, column), "")

    def set(self, row: int, column: int, value: str) -> None:
        if self.cell(row, column) == value.strip():
            return
        spans = self._rows[row - 1]
        if column <= len(spans):
            start, end = spans[column - 1]
            splice = Splice(start, end, self._spelled(value, is_quoted=self.text.startswith('"', start)))
        else:
            splice = Splice(
                spans[-1].end, spans[-1].end, self._separator * (column - len(spans)) + self._spelled(value)
            )
        self._change([splice], {**self._cells, (row, column): value})

    def add_row(self, above: int, values: Mapping[int, str]) -> None:
        """Puts a new row under the row `above`. `values` are by column."""
        end = self._line_end(above)
        line = self._separator.join(self._spelled(values.get(column, "")) for column in range(1, self.width + 1))
        cells = {(row + (row > above), column): cell for (row, column), cell in self._cells.items()}
        cells |= {(above + 1, column): value for column, value in values.items()}
        self._change([Splice(end, end, f"\n{line}")], cells)

    def remove_row(self, gone: int) -> None:
        cells = {(row - (row > gone), column): cell for (row, column), cell in self._cells.items() if row != gone}
        self._change([Splice(self._line_end(gone - 1), self._line_end(gone))], cells)

    def add_column(self, name: str) -> int:
        """Adds a column at the right, and gives its number. Each row that was as wide as the header stays so."""
        column = self.width + 1
        heading = self._typed(self.header_row)
        splices, cells = [], dict(self._cells)
        for row, spans in enumerate(self._rows[self.header_row - 1 :], self.header_row):
            typed = self._typed(row)
            text = name if typed == heading else ""
            cells[row, column] = text
            if len(spans) >= column and text:
                splices.append(Splice(*spans[column - 1], self._spelled(text)))
            elif len(spans) == self.width and any(typed):
                splices.append(Splice(spans[-1].end, spans[-1].end, self._separator + self._spelled(text)))
        self._change(splices, cells)
        self.width = column
        return column

    def rename_column(self, column: int, name: str) -> None:
        """Renames a column, also where the header is repeated further down."""
        heading = self._typed(self.header_row)
        for row in range(self.header_row, len(self._rows) + 1):
            if self._typed(row) == heading:
                self.set(row, column, name)

    def remove_column(self, gone: int) -> None:
        splices = []
        for spans in self._rows[self.header_row - 1 :]:
            if len(spans) > gone:
                splices.append(Splice(spans[gone - 1].start, spans[gone].start))
            elif len(spans) == gone:
                splices.append(Splice(spans[-2].end if gone > 1 else spans[0].start, spans[-1].end))
        cells = {(row, column): cell for (row, column), cell in self._cells.items() if row < self.header_row}
        for (row, column), cell in self._cells.items():
            if row >= self.header_row and column != gone:
                cells[row, column - (column > gone)] = cell
        self._change(splices, cells)
        self.width -= 1

    def _typed(self, row: int) -> list[str]:
        return [self.cell(row, column) for column in range(1, self.width + 1)]

    def _change(self, splices: list[Splice], cells: _Cells) -> None:
        expected = {spot: cell.strip() for spot, cell in cells.items() if cell.strip()}
        if self._read(spliced(self.text, splices)) != expected:
            raise self.cannot_change(self.text.count("\n", 0, splices[0].start) + 1)
        self.change(splices)
        self._cells, self._rows = expected, self._spans()

    def _read(self, text: str) -> _Cells:
        grid = read_delimited(unfenced(unicodedata.normalize("NFC", text)), self.name, self._source.delimiter)
        cells = {(row, column): cell.strip() for row, typed in grid for column, cell in enumerate(typed, 1)}
        return {spot: cell for spot, cell in cells.items() if cell}

    def _spans(self) -> list[list[_Span]]:
        """Finds each cell's characters, without the spaces that align it."""
        sign = re.escape(self._separator)
        cell = re.compile(rf' *("(?:[^"]|"")*+"|(?:[^{sign}\n]*[^{sign}\n ])?) *({sign}|\n|\Z)')
        rows: list[list[_Span]] = [[]]
        for found in cell.finditer(self.text):
            rows[-1].append(_Span(*found.span(1)))
            if not found[2]:
                break
            if found[2] == "\n":
                rows.append([])
        return rows

    def _line_end(self, row: int) -> int:
        end = self.text.find("\n", self._rows[row - 1][-1].end)
        return len(self.text) if end < 0 else end

    def _spelled(self, value: str, *, is_quoted: bool = False) -> str:
        value = value.strip()
        # A spreadsheet would run such a cell as a formula. A space before it stops that, and is not read.
        if value.startswith(_FORMULA_SIGNS) and not is_number(value):
            value, is_quoted = f" {value}", True
        # With one column, any usual separator in a cell could be taken for the file's.
        signs = ",;\t|" if self.width < 2 else ""
        if is_quoted or any(sign in value for sign in f'{self._separator}{signs}"\n'):
            return '"' + value.replace('"', '""') + '"'
        return value
