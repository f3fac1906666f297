"""--select: which pieces to print or export."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from generator.project.sets import Piece
from generator.source.diagnostics import Place, error, suggest
from generator.source.rows import column_name


def selected(pieces: Sequence[Piece], patterns: Sequence[str]) -> list[Piece]:
    """A pattern is a set, a name, set/name or column=value; * stands for anything."""
    chosen: set[Piece] = set()
    for pattern in patterns:
        if not (found := {piece for piece in pieces if _matches(piece, pattern.strip().casefold())}):
            names = dict.fromkeys(name for piece in pieces[:2000] for name in (piece.set.name, piece.name))
            raise error(Place(f"--select {pattern}"), "no piece matches", suggest(pattern, names))
        chosen |= found
    return [piece for piece in pieces if piece in chosen or not patterns]


def _matches(piece: Piece, pattern: str) -> bool:
    column, is_field, wanted = pattern.partition("=")
    if is_field and column_name(column) in piece.set.blank:
        texts, pattern = [str(piece.row.fields.get(column_name(column), ""))], wanted.strip()
    else:
        names = [piece.name, str(piece.row.fields.get("name", piece.name))]
        texts = [piece.set.name, piece.reference, *names, *(f"{piece.set.name}/{name}" for name in names)]
    return any(text.casefold() == pattern or fnmatchcase(text.casefold(), pattern) for text in texts)
