"""Chooses the pieces that --select names."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase

from generator.project.sets.pieces import Piece
from generator.source.diagnostics import Place, error, suggest
from generator.source.tables.cells import is_true
from generator.source.tables.rows import column_name
from generator.source.templates.template import expression

_CONDITION = r"\s*([^\s<>=!]+)\s*(?:[<>]|[=!]=)"


def selected(pieces: Sequence[Piece], patterns: Sequence[str]) -> list[Piece]:
    """Keeps the pieces that match a pattern: a set, a name, set/name, column=value, a list of these, or a condition."""
    chosen = {piece for pattern in patterns for piece in _found(pieces, pattern)}
    return [piece for piece in pieces if piece in chosen] if patterns else list(pieces)


def _found(pieces: Sequence[Piece], pattern: str) -> list[Piece]:
    place = Place(f"--select {pattern}")
    found = [piece for piece in pieces if _matches(piece, pattern.strip().casefold())]
    condition = re.match(_CONDITION, pattern)
    if not found and condition and condition[1].isidentifier():
        able = (piece for piece in pieces if condition[1].lower() in (*piece.set.variables, "count", "number"))
        found = [piece for piece in able if is_true(expression(pattern, place)(piece.scope({})))]
    elif not found and "," in pattern:
        found = selected(pieces, pattern.split(","))
    if not found:
        names = dict.fromkeys(name for piece in pieces[:2000] for name in (piece.set.name, piece.name))
        raise error(place, "no piece matches", suggest(pattern, names))
    return found


def _matches(piece: Piece, pattern: str) -> bool:
    column, is_field, wanted = pattern.partition("=")
    if is_field and column_name(column) in piece.set.blank:
        texts, pattern = [str(piece.row.fields.get(column_name(column), ""))], wanted.strip()
    else:
        names = [piece.name, str(piece.row.fields.get("name", piece.name))]
        in_the_set = [f"{piece.set.name}/{name}" for name in names]
        texts = [piece.set.name, piece.reference, (piece.of or piece).reference, *names, *in_the_set]
    return any(text.casefold() == pattern or fnmatchcase(text.casefold(), pattern) for text in texts)
