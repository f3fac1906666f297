"""Which row of an earlier copy of a project became which row of a later one."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.project.sets.pieces import NAME_COLUMNS, Piece, changed_cells

_MOST_PAIRED = 250_000
_ENOUGH_CELLS = 2


@dataclass(frozen=True)
class RowPair:
    """Holds a row as it was and as it is. One that was added has no `old`, and one that was removed no `new`."""

    old: Piece | None
    new: Piece | None

    @property
    def piece(self) -> Piece:
        piece = self.new or self.old
        assert piece
        return piece

    @property
    def kind(self) -> str:
        if self.old and self.new:
            return "changed"
        return "added" if self.new else "removed"

    @property
    def is_edited(self) -> bool:
        return self.kind != "changed" or bool(self.fields)

    @cached_property
    def fields(self) -> dict[str, tuple[str, str]]:
        """Gives the cells that differ, with the number of copies among them."""
        if not (self.old and self.new):
            return {}
        return changed_cells(*({**piece.cells, "count": str(piece.count)} for piece in (self.old, self.new)))


def _own_name(piece: Piece) -> str:
    """Gives a piece's name, or "" if it goes by its number."""
    given = piece.set.options
    is_named = given.name_column or given.data is None or any(piece.cell(column) for column in NAME_COLUMNS)
    return piece.name.casefold() if is_named else ""


def _all_but_the_name(piece: Piece) -> frozenset[tuple[str, str]]:
    return frozenset((column, cell) for column, cell in piece.cells.items() if column not in ("name", "title"))


def paired(before: Sequence[Piece], after: Sequence[Piece]) -> dict[Piece, Piece]:
    """Finds each new piece's old self: first the unchanged, then the most alike of each name, and last the renamed."""
    pairs: dict[Piece, Piece] = {}

    def groups(key: Callable[[Piece], Hashable]) -> Iterator[tuple[list[Piece], list[Piece]]]:
        found: defaultdict[Hashable, tuple[list[Piece], list[Piece]]] = defaultdict(lambda: ([], []))
        taken = {*pairs, *pairs.values()}
        for side, pieces in enumerate((before, after)):
            for piece in (piece for piece in pieces if piece not in taken):
                found[key(piece)][side].append(piece)
        yield from found.values()

    for olds, news in groups(lambda piece: frozenset(piece.cells.items())):
        pairs |= zip(news, olds, strict=False)
    for olds, news in groups(_own_name):
        if len(olds) * len(news) > _MOST_PAIRED:
            pairs |= zip(news, olds, strict=False)
            continue
        cells = {piece: piece.cells.items() for piece in (*olds, *news)}
        ranked = sorted(((len(cells[a] & cells[b]), a, b) for a in olds for b in news), key=lambda way: -way[0])
        used = set()
        for shared, earlier, piece in ranked:
            is_same = _own_name(piece) or 2 * shared >= len(cells[piece]) or earlier.number == piece.number
            if is_same and piece not in pairs and earlier not in used:
                pairs[piece] = earlier
                used.add(earlier)
    for olds, news in groups(_all_but_the_name):
        if len(olds) == len(news) == 1 and len(_all_but_the_name(news[0])) >= _ENOUGH_CELLS:
            pairs[news[0]] = olds[0]
    return pairs


def side_by_side(before: Sequence[Piece], after: Sequence[Piece]) -> Iterator[RowPair]:
    """Gives every row of the later copy with its old self, and then the rows that are gone."""
    pairs = paired(before, after)
    yield from (RowPair(pairs.get(piece), piece) for piece in after)
    kept = set(pairs.values())
    yield from (RowPair(piece, None) for piece in before if piece not in kept)


def is_surely_the_same(old: Piece, new: Piece) -> bool:
    """Says whether two rows that were paired have one name, or differ in one cell of several at most."""
    if old.row.fields == new.row.fields or (_own_name(old) and _own_name(old) == _own_name(new)):
        return True
    return len(changed_cells(old.cells, new.cells)) == 1 and len(old.cells) > 1
