"""CSV and TSV to a grid of cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from generator import limits
from generator.source.diagnostics import Failed, Place, error

Grid = list[tuple[int, list[str]]]
"""The rows that hold anything, each with the number that a spreadsheet shows for it."""


def read_delimited(text: str, file: str, delimiter: str | None) -> Grid:
    first = 1
    if declared := re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE):
        delimiter, text, first = delimiter or declared[1], text[declared.end() :], 2
    delimiter = delimiter or _delimiter(text, "\t" if file.lower().endswith((".tsv", ".tab")) else ",")
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return _grid(reader, file, first)
    except _Broken as broken:
        if "field limit" in str(broken.__cause__):
            raise too_long(Place(file, broken.row), f"row {broken.row}") from broken
        if "expected after" not in str(broken.__cause__):
            message = "a cell's opening quote is never closed"
            hint = 'close it; inside quotes, write a quote as ""'
            raise error(Place(file, broken.row), f"row {broken.row}: {message}", hint) from broken
        # Hand-aligned files have spaces after a closing quote. Other text there would lose its quotes.
        tidy = re.sub(r'("(?:[^"]|"")*+") *', lambda m: _unpadded(m, delimiter), text)
        if tidy != text:
            return read_delimited("\n" * (first - 1) + tidy, file, delimiter)
        hint = 'put the whole cell in quotes, and write each quote inside it as ""'
        raise error(Place(file, broken.row), f"row {broken.row}: text follows a cell's closing quote", hint) from broken


def _unpadded(match: re.Match[str], delimiter: str) -> str:
    return match[1] if match.string[match.end() : match.end() + 1] in (delimiter, "\n", "") else match[0]


class _Broken(Exception):
    def __init__(self, row: int) -> None:
        self.row = row


def _grid(reader: Iterator[list[str]], file: str, first: int) -> Grid:
    grid: Grid = []
    number = first - 1
    try:
        for number, cells in enumerate(reader, first):
            if any(cells):
                grid.append((number, cells))
                check_size(grid, file)
    except csv.Error as failure:
        raise _Broken(number + 1) from failure
    return grid


def too_long(place: Place, where: str) -> Failed:
    message = f"{where}: the cell has more than {limits.CELL_CHARACTERS:,} characters"
    return error(place, message, "shorten it; is a quote left open?")


def check_size(grid: Grid, file: str) -> None:
    number, cells = grid[-1]
    if len(grid) > limits.ROWS + 1:
        raise error(Place(file, number), f"the table has more than {limits.ROWS:,} rows", "split it into several sets")
    if len(cells) > limits.COLUMNS and any(cells[limits.COLUMNS :]):
        message = f"row {number} has more than {limits.COLUMNS} columns"
        raise error(Place(file, number), message, "remove the columns that no layout uses")
    del cells[limits.COLUMNS :]


def _delimiter(text: str, usual: str) -> str:
    """The one that splits most of the first rows alike, the header among them."""

    def score(delimiter: str) -> tuple[float, int, bool]:
        try:
            rows = csv.reader(io.StringIO(text[:50_000]), delimiter=delimiter, skipinitialspace=True)
            widths = [len(row) for row in islice(rows, 200) if any(row)]
        except csv.Error:
            return 0, 0, False
        tally = Counter(widths)
        # A title line may stand above the header, but then the table is wider than a stray comma makes it.
        heads = widths[:1] + [width for width in widths[1:4] if width > 2 or tally[width] > len(widths) / 2]
        width = max((width for width in heads if width > 1), key=lambda width: (tally[width], width), default=0)
        return tally[width] / max(len(widths), 1), width, delimiter == usual

    best = max(",;\t|", key=score)
    return best if score(best)[0] else usual
