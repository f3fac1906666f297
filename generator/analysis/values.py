"""How a set's values are spread, and which rows are out of line."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

from generator.project.options.set_options import Comparison
from generator.project.sets.pieces import NAME_COLUMNS, Piece, PieceSet
from generator.source.diagnostics import error, quoted
from generator.source.tables.cells import as_number

_FEWEST_ROWS = 6
_FAR = 3


class ColumnValues(NamedTuple):
    """A column's values, in which every copy counts. `numbers` is empty unless all the filled cells are numbers."""

    counts: Counter[str]
    numbers: Mapping[str, float]

    @property
    def mean(self) -> float:
        return statistics.fmean(self.numbers.values(), [self.counts[text] for text in self.numbers])

    @property
    def in_order(self) -> list[tuple[str, int]]:
        if not self.numbers:
            return self.counts.most_common()
        return sorted(self.counts.items(), key=lambda pair: self.numbers.get(pair[0], float("inf")))


class Oddity(NamedTuple):
    piece: Piece
    column: str
    why: str


class Outdone(NamedTuple):
    """A weak piece. `better` is one of the `by` that are as good in all that is compared, and better in some."""

    piece: Piece
    better: Piece
    by: int


class ValueAnalysis(NamedTuple):
    spreads: Mapping[str, ColumnValues]
    oddities: Sequence[Oddity]
    compared: Sequence[str]
    outdone: Sequence[Outdone]


def _number(text: str) -> float | None:
    with suppress(ValueError):
        return as_number(text)
    return None


def analyse_values(pieces: PieceSet, comparison: Comparison) -> ValueAnalysis:
    printed = [piece for piece in pieces.pieces if piece.count]
    edges = [pieces.column(name) for name in pieces.options.edges.column] if pieces.options.edges and printed else []
    spreads, oddities = {}, []
    for column in (column for column in pieces.blank if column not in (*NAME_COLUMNS, *edges)):
        counts: Counter[str] = Counter()
        for piece in printed:
            cell = piece.row.fields.get(column, "")
            counts.update(dict.fromkeys(map(str, cell) if isinstance(cell, list) else [str(cell)], piece.count))
        numbers = {
            text: number for text, number in zip(counts, map(_number, counts), strict=True) if number is not None
        }
        spreads[column] = ColumnValues(counts, numbers if len(numbers) == len(counts.keys() - {""}) else {})
        oddities += _oddities(printed, column, numbers)
    better, cost = ([pieces.column(name) for name in names] for names in (comparison.better, comparison.cost))
    groups: defaultdict[tuple[str, ...], list[Piece]] = defaultdict(list)
    within = [pieces.column(name) for name in comparison.within]
    if better or cost:
        for piece in printed:
            groups[tuple(piece.cell(column).casefold() for column in within)].append(piece)
    outdone = [found for group in groups.values() for found in _outdone(group, better, cost)]
    return ValueAnalysis(spreads, oddities, [*better, *cost], outdone)


def _oddities(pieces: Sequence[Piece], column: str, numbers: Mapping[str, float]) -> list[Oddity]:
    cells = {piece: piece.cell(column) for piece in pieces if piece.cell(column)}
    values = [numbers[cell] for cell in cells.values() if cell in numbers]
    if len(values) < max(_FEWEST_ROWS, 0.8 * len(cells)):
        return _misspelt(cells, column)
    low, _, high = statistics.quantiles(values, method="inclusive")
    # Tukey's far fence. Where most rows agree, the width of the middle half would be 0.
    reach = _FAR * max(high - low, abs(high) / 2, 1)
    found = []
    for piece, cell in cells.items():
        if cell not in numbers:
            found.append(Oddity(piece, column, f"is {quoted(cell)}, where the others have numbers"))
        elif not low - reach <= numbers[cell] <= high + reach:
            usual = f"{low:g}" if low == high else f"{low:g} to {high:g}"
            found.append(Oddity(piece, column, f"is {cell}, where half of the rows have {usual}"))
    return found


def _misspelt(cells: Mapping[Piece, str], column: str) -> list[Oddity]:
    """Finds a word that stands once, beside a nearly equal one that stands often."""
    rows = Counter(cells.values())
    if len(rows) > 60:
        return []
    usual = {word.casefold(): word for word, times in rows.most_common(30) if times >= 3 and 3 < len(word) < 20}
    found = []
    for piece, cell in cells.items():
        if rows[cell] > 1 or any(map(str.isdigit, cell)):
            continue
        if near := get_close_matches(cell.casefold(), usual, 1, 0.8):
            word = usual[near[0]]
            found.append(Oddity(piece, column, f"is {quoted(cell)}, where {rows[word]} rows have {quoted(word)}"))
    return found


def _outdone(pieces: Sequence[Piece], better: Sequence[str], cost: Sequence[str]) -> list[Outdone]:
    """Finds the pieces that another outdoes. Each is one bit of a number, so that no pair has to be looked at."""
    as_good, equal = [-1] * len(pieces), [-1] * len(pieces)
    for column, sign in [*((column, 1) for column in better), *((column, -1) for column in cost)]:
        values = [sign * _compared(piece, column) for piece in pieces]
        having: defaultdict[float, int] = defaultdict(int)
        for index, value in enumerate(values):
            having[value] |= 1 << index
        at_least, bits = {}, 0
        for value in sorted(having, reverse=True):
            at_least[value] = bits = bits | having[value]
        for index, value in enumerate(values):
            as_good[index] &= at_least[value]
            equal[index] &= having[value]
    above = (good & ~same for good, same in zip(as_good, equal, strict=True))
    return [
        Outdone(piece, pieces[(bits & -bits).bit_length() - 1], bits.bit_count())
        for piece, bits in zip(pieces, above, strict=True)
        if bits
    ]


def _compared(piece: Piece, column: str) -> float:
    if (number := _number(piece.cell(column) or "0")) is None:
        message = f"{piece.row.where(column)}: {quoted(piece.cell(column))} cannot be compared as a number"
        raise error(piece.row.place_of(column), message, "write a number, or compare other columns")
    return number
