"""The shapes of a game's pieces, and the values on their squares."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rules_engine.kit.grids import Spot
from rules_engine.kit.shapes import POSES, cornered, posed, squares_of
from rules_engine.language.box import Box, value_of
from rules_engine.language.faults import Misrule, unknown
from rules_engine.language.game_file import ZoneEntry


class Shapes(NamedTuple):
    """`squares` are by row. `values` are by column and row: one for each square, or one for all."""

    squares: Mapping[str, tuple[Spot, ...]]
    values: Mapping[str, Mapping[str, tuple[Any, ...]]]

    def different_poses(self, row: str) -> list[int]:
        squares, looks = self.squares[row], dict[frozenset[object], int]()
        faces = [
            [own[row][index % len(own[row])] for own in self.values.values() if own[row]]
            for index in range(len(squares))
        ]
        for pose in POSES:
            looks.setdefault(frozenset(zip(cornered(posed(squares, pose)), map(tuple, faces), strict=True)), pose)
        return list(looks.values())


def shapes_of(zones: Mapping[str, ZoneEntry], box: Box) -> Shapes:
    """With no zone that lays by shape, each piece is one square."""
    shaped = {name: given for name, given in zones.items() if given.shapes}
    column = ""
    for name, given in shaped.items():
        for wanted in (str(given.shapes), *given.squares):
            if wanted not in box.columns:
                raise unknown("column", wanted, box.columns, ("game", "zones", name))
        if column not in ("", given.shapes):
            raise Misrule(
                "the zones take shapes from two columns", "use one for all", ("game", "zones", name, "shapes")
            )
        column = str(given.shapes)
    squares = {}
    values: dict[str, dict[str, tuple[Any, ...]]] = {key: {} for given in shaped.values() for key in given.squares}
    for sort in box.sorts.values():
        try:
            squares[sort.name] = squares_of(str(sort.row.cells.get(column, "")))
        except ValueError as failure:
            raise Misrule(str(failure), 'an L is "X./X./XX"', (*sort.path, "cells", column)) from None
        for key, own in values.items():
            own[sort.name] = _items(sort.row.cells.get(key, ""))
            if len(own[sort.name]) not in (0, 1, len(squares[sort.name])):
                message = f'"{sort.name}" has {len(squares[sort.name])} squares, and {len(own[sort.name])} values'
                raise Misrule(message, "give one for each square, or one for all", (*sort.path, "cells", key))
    return Shapes(squares, values)


def _items(cell: Any) -> tuple[Any, ...]:
    items: Sequence[Any] = re.split(r"\s*[,;/]\s*", cell.strip()) if isinstance(cell, str) else cell
    return tuple(map(value_of, items)) if cell else ()
