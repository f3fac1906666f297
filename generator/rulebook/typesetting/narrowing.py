"""Makes a table narrower in other ways than by smaller type."""

import copy
import math
import re
from xml.etree.ElementTree import Element

from generator.rulebook.markup import tree

_LONG_WORD = 24
_SMALLEST_PICTURE = 12


def _rows(table: Element) -> list[Element]:
    return table.findall("*/tr")


def break_long_words(table: Element) -> None:
    """Lets the cells break anywhere that hold a long word, such as a web address."""
    for cell in (cell for row in _rows(table) for cell in row):
        if any(len(word) > _LONG_WORD for word in " ".join(cell.itertext()).split()):
            tree.add_class(cell, "anywhere")


def shrink_pictures(table: Element, share: float) -> None:
    def shrunk(width: re.Match[str]) -> str:
        return f"width:{max(float(width[1]) * share, min(float(width[1]), _SMALLEST_PICTURE)):.2f}mm"

    for picture in table.iter():
        if {"picture", "piece", "left", "right"} & set(tree.classes(picture)):
            picture.set("style", re.sub(r"^width:([\d.]+)mm", shrunk, picture.get("style", "")))


def split(parent: Element, table: Element, parts: float) -> bool:
    """Splits a table into several, one below the other and each with the first column, unless it has merged cells."""
    rows = _rows(table)
    columns = max(map(len, rows), default=0)
    spans = (cell.get(span, "1") for row in rows for cell in row for span in ("colspan", "rowspan"))
    if columns < 4 or any(span != "1" for span in spans):
        return False
    each = max(math.ceil((columns - 1) / max(math.ceil(parts), 2)), 1)
    position = list(parent).index(table)
    tables = [copy.deepcopy(table) for _ in range(1, columns, each)]
    for number, part in enumerate(tables):
        part.tail = table.tail if part is tables[-1] else None
        for row in _rows(part):
            row[1:] = row[1 + number * each : 1 + (number + 1) * each]
    # An anchor may stand only once.
    for part in tables[1:]:
        first_column = (inner for row in _rows(part) for cell in row[:1] for inner in cell.iter())
        for element in (part, *_rows(part), *first_column):
            element.attrib.pop("id", None)
    parent[position : position + 1] = tables
    return True
