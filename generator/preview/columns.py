"""The numbers in a set's columns, read as a layout reads them."""

from collections.abc import Iterable, Mapping

from generator.preview.api.answers import Numbers
from generator.source.tables.cells import as_number
from generator.source.values import Value


def numbers_in(rows: Iterable[Mapping[str, Value]]) -> Numbers:
    cells = (cell for row in rows for cell in row.values())
    items = (item for cell in cells for item in (cell if isinstance(cell, list) else [cell]))
    found = Numbers(values={}, unclear={})
    for text in {str(item) for item in items}:
        try:
            if (number := as_number(text)) is not None:
                found["values"][text] = number
        except ValueError as doubt:
            found["unclear"][text] = str(doubt)
    return found
