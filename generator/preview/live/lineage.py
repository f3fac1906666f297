"""Which piece of one save is which piece of the next. Row numbers do not say: a row may be put in above."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import NamedTuple

from generator.project.sets.pieces import Piece

_NAMING = ("name", "title")


class _Row(NamedTuple):
    """Holds what a piece is recognised by. `names` is empty if only a number or an id tells the rows apart."""

    set: str
    number: int
    id: str
    names: tuple[str, ...]
    cells: tuple[tuple[str, str], ...]


def _row(piece: Piece) -> _Row:
    cells = {str(column): repr(cell) for column, cell in piece.row.fields.items() if cell != ""}
    names = tuple(cells[column] for column in _NAMING if column in cells)
    return _Row(piece.set.name, piece.number, cells.get("id", ""), names, tuple(cells.items()))


def _is_edit(old: _Row, new: _Row) -> bool:
    """Rows with no name are the same piece if they stand in the same place, and one cell of several differs."""
    columns = {column for column, _ in {*old.cells} ^ {*new.cells}}
    is_in_place = (old.number, old.id, old.names) == (new.number, new.id, new.names)
    return is_in_place and len(columns) == 1 and len(old.cells) > 1


class Lineage:
    """Gives each piece an identity, a number that it keeps from save to save. In doubt, a piece is new."""

    def __init__(self, pieces: Iterable[Piece], earlier: "Lineage | None") -> None:
        rows = {piece.reference: _row(piece) for piece in pieces}
        self._unused: Iterator[int] = earlier._unused if earlier else count(1)
        known = _paired(earlier._rows, rows) if earlier else {}
        self.identities = {reference: known.get(reference) or next(self._unused) for reference in rows}
        self._rows: dict[int, _Row] = {self.identities[reference]: row for reference, row in rows.items()}


def _paired(before: Mapping[int, _Row], now: Mapping[str, _Row]) -> dict[str, int]:
    """Finds the old identities: first of unchanged rows, then of each row that is the only changed one of its name."""
    unchanged: defaultdict[object, list[int]] = defaultdict(list)
    for identity, row in reversed(list(before.items())):
        unchanged[row.set, row.cells].append(identity)
    found: dict[str, int] = {}
    for reference, row in now.items():
        same = unchanged[row.set, row.cells]
        if same:
            found[reference] = same.pop()
    gone: defaultdict[object, list[int]] = defaultdict(list)
    come: defaultdict[object, list[str]] = defaultdict(list)
    for identity in before.keys() - found.values():
        gone[before[identity].set, before[identity].names].append(identity)
    for reference in now.keys() - found.keys():
        come[now[reference].set, now[reference].names].append(reference)
    for name, new in come.items():
        old = gone[name]
        if len(new) == len(old) == 1 and (now[new[0]].names or _is_edit(before[old[0]], now[new[0]])):
            found[new[0]] = old[0]
    return found
