"""Reads a row's edges as people type them."""

import re
from collections.abc import Sequence

from generator.project.options.edge_options import EdgeOptions
from generator.project.sets.pieces import Piece
from generator.source.diagnostics import Failed, error, quoted
from generator.source.values import Value

_COMPASS = {
    "square": ("N", "E", "S", "W"),
    "hex": ("N", "NE", "SE", "S", "SW", "NW"),
    "hex-pointy": ("NE", "E", "SE", "SW", "W", "NW"),
}
_BETWEEN = r"[\s,;|]+"


def typed_edges(piece: Piece, columns: Sequence[str], given: EdgeOptions, grid: str) -> list[list[str]]:
    """Gives, for each side of a tile, the words of its parts."""
    sides, row = len(_COMPASS[grid]), piece.row

    def fault(column: str, cause: str, hint: str) -> Failed:
        return error(row.place_of(column), f"{row.where(column)}: {cause}", hint)

    if len(columns) > 1:
        words = [re.sub(r"\s+", "-", _tidy(row.fields.get(column, ""), "/")) for column in columns]
        for column, word in zip(columns, words, strict=True):
            if not word:
                raise fault(column, "the edge is empty", 'give it a kind, such as "none"')
    elif given.marks:
        cell, names = _tidy(row.fields.get(columns[0], ""), " ").upper(), _COMPASS[grid]
        marked = re.findall("[NS][EW]|[^\\s,;|]" if sides == 6 else r"[^\s,;|]", cell)
        if wrong := [name for name in marked if name not in names]:
            raise fault(columns[0], f"there is no side {quoted(wrong[0])}", f"use {', '.join(names)}")
        return [[given.marks[name not in marked]] for name in names]
    else:
        cell = _tidy(row.fields.get(columns[0], ""), " ")
        words = _split(cell, sides, given.parts)
        if len(words) != sides:
            cause = f"{quoted(cell)} is not {sides} edges" if cell else "the tile has no edges"
            example = " ".join(["road", "field"] * (sides // 2))
            raise fault(columns[0], cause, f'list them clockwise from the top, as "{example}" or {"RF" * (sides // 2)}')
    edges = [list(word) if len(word) == given.parts and "/" not in word else word.split("/") for word in words]
    for index, parts in enumerate(edges):
        if not all(part.partition(".")[0] for part in parts):
            raise fault(columns[index % len(columns)], f"{quoted(words[index])} has an empty part", "write a/b/a")
    return edges


def _tidy(cell: Value, between: str) -> str:
    text = between.join(_tidy(item, "/") for item in cell) if isinstance(cell, list | tuple) else str(cell)
    return re.sub(r"\s*/\s*", "/", text.strip().strip("[]()").strip())


def _split(cell: str, sides: int, parts: int) -> list[str]:
    """Splits a cell in the first way that gives as many edges as the tile has."""
    ways = [
        [word for word in re.split(_BETWEEN, cell) if word],
        [re.sub(r"\s+", "-", word.strip()) for word in re.split(r"[,;|\n]", cell) if word.strip()],
        *([word.strip() for word in re.split(mark, cell)] for mark in ("/", "[-–]")),
    ]
    if not re.search(_BETWEEN, cell) and len(cell) == sides * parts:
        ways.insert(0, [cell[start : start + parts] for start in range(0, len(cell), parts)])
    return next((words for words in ways if len(words) == sides and all(words)), [])
