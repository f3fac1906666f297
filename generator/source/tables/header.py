"""Finds which row of a table holds the columns' names."""

import re
from collections.abc import Sequence
from typing import NamedTuple

NumberedRows = Sequence[tuple[int, Sequence[str]]]

# A row that holds one of these names is a header, and neither a title nor a piece.
_USUAL = (
    r"(?i)@?(id|names?|title|text|count|qty|quantity|copies|type|cost|value|description|effect|image|art|icon|suit|colou?r"
    r"|words?|questions?|answer|prompt|label|front|back|points"
    r"|naam|titel|tekst|aantal|anzahl|kosten|nom|titre|texte|nombre|texto|nome|testo|nazwa|název|namn|navn|nimi)"
    r"(\.[a-z]{2})?"
)


class Header(NamedTuple):
    """Says where the header is. `is_sure` is false where the rows above it might be the header and pieces."""

    position: int
    is_sure: bool = True


def find_header(rows: NumberedRows) -> Header:
    """Finds the header among the rows that hold anything."""
    start = _first_wide_row(rows)
    if not start:
        return Header(0)
    if _is_split(rows, start):
        return Header(start - 1)
    usual = usual_names(rows[start][1])
    for index, (_, cells) in enumerate(rows[:start]):
        if usual_names(cells) == sum(map(bool, cells)) > usual:
            return Header(index)
    (above, title), (number, _) = rows[start - 1], rows[start]
    runs_on = all(below == number + 1 for below, _ in rows[start + 1 : start + 2])
    is_set_apart = number > above + 1 and runs_on and start + 1 < len(rows)
    return Header(start, bool(usual) or is_set_apart or title[0].startswith("#"))


def header_of(rows: NumberedRows, header_row: int | None) -> tuple[int, Sequence[str]] | None:
    """Gives the header with its number, among rows as they were typed. `header_row` is the designer's word on it."""
    trimmed = [(number, [cell.strip() for cell in cells]) for number, cells in rows if number >= (header_row or 0)]
    filled = [row for row in trimmed if any(row[1])]
    if not filled:
        return None
    return filled[0 if header_row else find_header(filled).position]


def _is_split(rows: NumberedRows, start: int) -> bool:
    """Tells whether the row at `start` is wide only for its stray commas, and the header stands right above it."""
    (above, names), (number, cells) = rows[start - 1], rows[start]
    if number > above + 1 or len(names) < 2 or not all(names) or len(cells) <= len(names) or names[0].startswith("#"):
        return False
    if usual_names(names) or usual_names(cells):
        return usual_names(names) > usual_names(cells)
    widths = [len(below) for _, below in rows[start + 1 : start + 30]]
    return widths.count(len(names)) > widths.count(len(cells))


def usual_names(cells: Sequence[str]) -> int:
    return sum(bool(re.fullmatch(_USUAL, cell.strip())) for cell in cells)


def _first_wide_row(rows: NumberedRows) -> int:
    """Finds the first row that is no title: a title fills one cell, or few and has an empty row below it."""
    filled = [sum(map(bool, cells)) for _, cells in rows[:30]]
    widest = max(filled)
    for index, count in enumerate(filled[:-1]):
        set_apart = any(rows[i + 1][0] > rows[i][0] + 1 for i in range(index, filled.index(widest)))
        remark = rows[index][1][0].startswith("# ")
        if count == widest or not (count == 1 or count <= widest / 2 or set_apart or remark):
            return index
    return len(filled) - 1
