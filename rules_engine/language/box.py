"""The pieces in the box, with their columns as values."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rules_engine.content import Json, KeyPath
from rules_engine.kit.edges import Tile
from rules_engine.kit.zones import Piece
from rules_engine.language.faults import MOST_PIECES, Misrule
from rules_engine.language.game_file import PieceRow, SetContent

_NUMBER = re.compile(r"[-+−]?(\d{1,12}([.,]\d{1,9})?|[.,]\d{1,9})")
_TRUTH = {"yes": True, "true": True, "no": False, "false": False}


def value_of(typed: Json) -> Any:
    """Text that is a number, a yes or a no becomes that."""
    if isinstance(typed, Mapping):
        return {value_of(key): value_of(item) for key, item in typed.items()}
    if not isinstance(typed, str):
        return tuple(map(value_of, typed)) if isinstance(typed, Sequence) else typed
    if _NUMBER.fullmatch(typed) and not re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", typed):
        number = float(typed.replace(",", ".").replace("−", "-"))
        return int(number) if number == int(number) else number
    return _TRUTH.get(typed.lower(), str(typed))


def columns_of(rows: Sequence[Mapping[str, Json]], names: Sequence[str]) -> list[dict[str, Any]]:
    """In a column of numbers, an empty cell is 0."""
    values = [{name: value_of(row.get(name, "")) for name in names} for row in rows]
    for name in names:
        if {type(row[name]) for row in values if row[name] != ""} <= {int, float, bool}:
            for row in values:
                row[name] = row[name] or 0
    return values


class Sort(NamedTuple):
    """A row of a set. Its `name` is what moves call it, and no other row has that."""

    name: str
    set: str
    row: PieceRow
    columns: Mapping[str, Any]
    path: KeyPath


class Box:
    """Pieces are numbered in order of name, and the lists here are by piece."""

    def __init__(self, sets: Mapping[str, SetContent]) -> None:
        if (total := sum(row.count for given in sets.values() for row in given.rows)) > MOST_PIECES:
            raise Misrule(f"the game has {total:,} pieces, and the limit is {MOST_PIECES:,}", "use counters for some")
        self.sets, self.sorts, taken = sets, dict[str, Sort](), Counter[str]()
        for name, given in sets.items():
            values = columns_of([row.cells for row in given.rows], given.columns)
            for index, (row, columns) in enumerate(zip(given.rows, values, strict=True)):
                taken[row.name] += 1
                own = row.name if taken[row.name] == 1 else f"{row.name} ({taken[row.name]})"
                self.sorts[own] = Sort(own, name, row, columns, ("sets", name, "rows", index))
        ordered = [sort for _, sort in sorted(self.sorts.items()) for _ in range(sort.row.count)]
        self.of: list[Sort] = [
            Sort("", "", PieceRow(name="", title="", reference="", count=0, cells={}), {}, ()),
            *ordered,
        ]
        self.names = [sort.name for sort in self.of]
        self.tiles = [Tile.of(s.row.edges, may_turn=sets[s.set].may_turn) if s.row.edges else None for s in self.of]
        self.copies: dict[str, list[Piece]] = {name: [] for name in self.sorts}
        for piece, sort in enumerate(ordered, 1):
            self.copies[sort.name].append(Piece(piece))
        self.columns = {column for given in sets.values() for column in given.columns}


def faces_of(typed: Any) -> tuple[Any, ...]:
    """The faces of a die. One number stands for that many sides."""
    faces = tuple(map(value_of, re.split(r"[\s,;]+", typed.strip()))) if isinstance(typed, str) else typed
    faces = faces if isinstance(faces, tuple) else (faces,)
    if len(faces) > 1:
        return faces
    if not faces or type(faces[0]) is not int or not 1 <= faces[0] <= 1000:
        raise Misrule("a die needs faces", "give its number of sides, or list them, as in 0 0 1 1 2 3")
    return tuple(range(1, faces[0] + 1))
