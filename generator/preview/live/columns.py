"""The numbers in a set's columns, read as a layout reads them."""

from collections.abc import Iterable, Mapping

from generator.preview.api.answers import Numbers
from generator.source.tables.cells import as_number
from generator.source.values import Value


def numbers_in(rows: Iterable[Mapping[str, Value]]) -> Numbers:
    texts: set[str] = set()
    for row in rows:
        for cell in row.values():
            items = cell if isinstance(cell, list) else [cell]
            texts.update(map(str, items))
    found = Numbers(values={}, unclear={})
    for text in texts:
        try:
            number = as_number(text)
        except ValueError as doubt:
            found["unclear"][text] = str(doubt)
            continue
        if number is not None:
            found["values"][text] = number
    return found
