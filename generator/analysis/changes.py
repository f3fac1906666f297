"""Pieces added, removed and changed between two copies of a project."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.analysis.causes import Causes
from generator.analysis.inputs import Cause
from generator.analysis.pairing import RowPair, side_by_side
from generator.project.drawing.fingerprints import Designs
from generator.project.drawing.renderer import FaceRenderer
from generator.project.sets.pieces import Piece
from generator.source.diagnostics import Problem
from generator.source.differences import TextDifference, difference
from generator.source.values import Value


@dataclass(frozen=True)
class Change(RowPair):
    """A changed piece. `face` is whether it must be printed anew, and `causes` why, apart from its own `fields`.

    `errors` keep the piece from being drawn, in the "old" copy or the "new" one.
    """

    face: bool = True
    causes: Sequence[Cause] = ()
    errors: Mapping[str, Sequence[Problem]] = field(default_factory=dict)

    @property
    def follows(self) -> bool:
        """Says whether only other edits changed it: nobody edited the piece, or anything that it shows."""
        return not self.is_edited and bool(self.causes) and all(cause.follows for cause in self.causes)

    @property
    def differences(self) -> dict[str, TextDifference]:
        return {column: difference(*pair) for column, pair in self.fields.items()}

    @property
    def copies(self) -> str:
        return f"{self.piece.count:,} {'copy' if self.piece.count == 1 else 'copies'}"

    def as_json(self) -> dict[str, Value]:
        named = {"set": str(self.piece.set.name), "name": self.piece.name, "change": self.kind}
        errors = {copy: [str(problem) for problem in problems] for copy, problems in self.errors.items()}
        why: dict[str, Value] = {"follows": self.follows, "causes": list(map(str, self.causes)), "errors": errors}
        return {**named, "fields": self.fields, "face": self.face, **why}


class Shared(NamedTuple):
    """One cause, and the pieces that it changes."""

    subject: str
    details: Sequence[str]
    changes: Sequence[Change]
    follows: bool


def changes(old: FaceRenderer, new: FaceRenderer) -> list[Change]:
    rows = list(_rows(old, new))
    edited = {piece for row in rows if row.is_edited for piece in (row.old, row.new) if piece}
    before, after = Designs(old), Designs(new)
    causes, found = Causes(before, after, edited), []
    for row in rows:
        face = True
        if row.old and row.new:
            design = after.renumbered(row.new, row.old.number) or after.drawn(row.new)
            face = before.drawn(row.old) != design
        if not face and not row.fields:
            continue
        errors = {"old": _errors(before, row.old), "new": _errors(after, row.new)}
        errors = {copy: problems for copy, problems in errors.items() if problems}
        why = causes.of(row.old, row.new) if face and row.old and row.new and not errors else []
        found.append(Change(row.old, row.new, face, why, errors))
    return found


def by_cause(found: Sequence[Change]) -> list[Shared]:
    """Gives the edits of what pieces share, and then what follows from edits."""
    pieces: dict[tuple[bool, str], list[Change]] = {}
    details: dict[tuple[bool, str], dict[str, str]] = {}
    # A row that was not edited shows a cause most clearly.
    for change in sorted(found, key=lambda change: change.is_edited):
        for cause in change.causes:
            details.setdefault((cause.follows, cause.subject), {}).setdefault(cause.part, cause.detail)
    for change in found:
        for key in dict.fromkeys((cause.follows, cause.subject) for cause in change.causes):
            pieces.setdefault(key, []).append(change)
    shared = [Shared(key[1], list(filter(None, details[key].values())), own, key[0]) for key, own in pieces.items()]
    return sorted(shared, key=lambda each: each.follows)


def _rows(old: FaceRenderer, new: FaceRenderer) -> Iterator[RowPair]:
    for name in {**new.project.sets, **old.project.sets}:
        before, after = (r.project.sets[name].pieces if name in r.project.sets else () for r in (old, new))
        yield from side_by_side(before, after)


def _errors(designs: Designs, piece: Piece | None) -> list[Problem]:
    drawings = designs.sides(piece, None) if piece else []
    return list(dict.fromkeys(problem for drawing in drawings if drawing for problem in drawing.errors))
