"""Finds which column gives the number of copies, and which may have been meant to."""

import re
from collections.abc import Sequence

from generator.project.options.set_options import SetOptions
from generator.source.diagnostics import Place, error, quoted, suggest
from generator.source.tables.rows import Row, column_name, variable_name
from generator.source.values import place_of

COUNT_COLUMNS = ("count", "qty", "quantity", "copies")
_SMALL_NUMBER = re.compile(r"[x×]?(\d{1,3})(?:[.,]0+)? ?[x×]?")
_ENOUGH_TO_SEE_AN_ORDER = 6


def count_column(given: SetOptions, names: Sequence[str], rows: Sequence[Row]) -> str | None:
    if typed := given.count_column:
        if column_name(typed) not in names and typed != "none":
            raise error(place_of(typed), f"there is no column {quoted(typed)}", suggest(typed, names))
        return column_name(typed) if column_name(typed) in names else None
    found = [name for name in names if name in COUNT_COLUMNS]
    if len(found) > 1:
        message = f'the columns "{found[0]}" and "{found[1]}" both give the number of copies'
        raise error(heading(found[1], rows[0]), message, f"remove one, or choose with count_column: {found[0]}")
    if found or given.count:
        return found[0] if found else None
    # Other tools put a sign beside the name, as in @count.
    marked = [name for name in names if variable_name(name) in COUNT_COLUMNS]
    return marked[0] if len(marked) == 1 and _numbers(marked[0], rows) else None


def could_be_copies(column: str, rows: Sequence[Row]) -> bool:
    """Tells whether it holds small whole numbers that are not all 1, and that do not just number the rows."""
    numbers = _numbers(column, rows)
    is_rising = numbers == sorted(set(numbers))
    numbers_the_rows = is_rising and (len(numbers) >= _ENOUGH_TO_SEE_AN_ORDER or numbers == [*range(1, len(rows) + 1)])
    return bool(set(numbers) - {1}) and not numbers_the_rows


def heading(column: str, first: Row) -> Place:
    if first.columns is None:
        return first.place_of(column)
    return first.place_of(column)._replace(line=max(first.place.line - 1, 1))


def _numbers(column: str, rows: Sequence[Row]) -> list[int]:
    """Gives none unless most of the column's filled cells are small whole numbers."""
    filled = [str(row.fields[column]) for row in rows if row.fields.get(column)]
    numbers = [int(found[1]) for found in map(_SMALL_NUMBER.fullmatch, filled) if found]
    return numbers if 2 * len(numbers) > len(filled) else []
