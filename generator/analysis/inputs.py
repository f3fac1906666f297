"""What a set's layouts are made of and can read, compared between two copies of a project."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from generator.analysis.pairing import side_by_side
from generator.faces.elements import ELEMENTS
from generator.project import Project
from generator.project.drawing.fingerprints import Designs
from generator.project.drawing.renderer import FaceRenderer
from generator.project.sets.look_ups import template_names
from generator.project.sets.pieces import Piece, PieceSet, changed_cells
from generator.source.differences import difference
from generator.source.tables.rows import words_in
from generator.source.values import Value

_SUBJECTS = {
    "project_title": "the project's title",
    "rules": "the rules' numbers",
    "say": "the project's words",
    "in_words": "the wording of the rules",
    "summary": "the wording of the rules",
}


class Cause(NamedTuple):
    """Why faces differ. It `follows` from other edits, or else is itself an edit of something that pieces share.

    Pieces are listed together by the `subject`. `part` is what changed in that, and `how` says from what to what.
    """

    subject: str
    part: str = ""
    how: str = ""
    follows: bool = False

    @property
    def detail(self) -> str:
        return ": ".join(filter(None, (self.part, self.how)))

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.subject, self.detail)))


class _Suspect:
    """Something that templates read and that may have changed. `names` are the templates' names with it as it was."""

    def __init__(self, project: Project, names: Mapping[str, object], causes: Iterable[Cause]) -> None:
        self.project, self.names, self.causes = project, names, list(causes)

    @cached_property
    def without(self) -> Designs:
        """Draws the new project with only this change taken back."""
        return Designs(FaceRenderer(replace(self.project, scope={**self.project.scope, **self.names})))


class Inputs:
    """Compares what a set's faces are made of in two copies: its layouts, its styles and what its templates read.

    `options` are the keys whose values differ, `keys` those that stand more or less often, and `words` all that the
    layouts mention.
    """

    def __init__(self, old: Project, new: Project, name: str) -> None:
        before, after = (Counter(_settings(_typed(project, name))) for project in (old, new))
        self.options = {key for key, _ in (before - after) + (after - before)}
        keys = [Counter(key for key, _ in settings.elements()) for settings in (before, after)]
        self.keys = set((keys[0] - keys[1]) + (keys[1] - keys[0]))
        self.words = set(words_in(repr(_typed(new, name))))
        self.keywords = list(_keyword_edits(old, new))
        self._suspects = list(_names(old, new, self.words))
        if self.words & {"lookup", "tables"}:
            self._suspects += _looked_up(old, new)

    def read_by(self, piece: Piece, designs: Designs) -> list[Cause]:
        """Finds the changes in tables, other sets, the title and the like that make this piece show otherwise."""

        def shown(by: Designs) -> list[str]:
            return [by.shown_on(piece, side) for side in piece.set.layouts]

        now = shown(designs)
        return [cause for suspect in self._suspects if shown(suspect.without) != now for cause in suspect.causes]


def _names(old: Project, new: Project, words: set[str]) -> Iterator[_Suspect]:
    for name in sorted((words & old.scope.keys() & new.scope.keys()) - {"tables", "lookup"}):
        before, after = old.scope[name], new.scope[name]
        subject = _SUBJECTS.get(name, f'what "{name}" gives')
        if before == after:
            continue
        if isinstance(before, Mapping) and isinstance(after, Mapping):
            texts = ({str(key): str(value) for key, value in side.items()} for side in (before, after))
            causes = [Cause(subject, key, str(difference(*pair))) for key, pair in changed_cells(*texts).items()]
        elif name == "odds":
            causes = [Cause("the odds of a draw have changed", follows=True)]
        elif callable(after):
            causes = [Cause(subject)]
        else:
            causes = [Cause(subject, "", str(difference(str(before), str(after))))]
        yield _Suspect(new, {name: before}, causes)


def _looked_up(old: Project, new: Project) -> Iterator[_Suspect]:
    for name, table in new.tables.items():
        if name in old.tables and _rows(old.tables[name]) != _rows(table):
            names = template_names({**new.tables, name: old.tables[name]}, new.sets)
            yield _Suspect(new, names, _row_edits(f'the table "{name}"', old.tables[name], table))
    for name, pieces in new.sets.items():
        if name in old.sets and _rows(old.sets[name]) != _rows(pieces):
            names = template_names(new.tables, {**new.sets, name: old.sets[name]})
            yield _Suspect(new, names, [Cause(f'a row that is looked up in "{name}" has changed', follows=True)])


def _typed(project: Project, name: str) -> Value:
    options, manifest = project.sets[name].options, project.manifest
    sides = {"front": options.front, "back": options.back, "side": options.side}
    return [sides, manifest.layouts, manifest.styles]


def _settings(typed: Value) -> Iterator[tuple[str, str]]:
    """Gives each key at any depth, with its value as text."""
    if isinstance(typed, Mapping):
        for key, value in typed.items():
            yield str(key), repr(value)
            if key in ELEMENTS and not isinstance(value, Mapping):
                yield ELEMENTS[key].SHORT, repr(value)
            yield from _settings(value)
    elif isinstance(typed, list | tuple):
        for item in typed:
            yield from _settings(item)


def _rows(pieces: PieceSet) -> list[object]:
    return [(piece.cells, piece.count) for piece in pieces.pieces]


def _row_edits(subject: str, old: PieceSet, new: PieceSet) -> Iterator[Cause]:
    kept = []
    for row in side_by_side(old.pieces, new.pieces):
        if row.old and row.new:
            kept.append(row.old.number)
            yield from _cell_edits(subject, row.new.name, row.old.cells, row.new.cells)
        else:
            yield Cause(subject, row.piece.name, row.kind)
    if kept != sorted(kept):
        yield Cause(subject, "the order of its rows")


def _cell_edits(subject: str, row: str, old: Mapping[str, str], new: Mapping[str, str]) -> Iterator[Cause]:
    for column, pair in changed_cells(old, new).items():
        yield Cause(subject, f"{row}: {column}", str(difference(*pair)))


def _keyword_edits(old: Project, new: Project) -> Iterator[Cause]:
    before, after = ({word.name: word.cells for word in project.keywords} for project in (old, new))
    for name in after | before:
        if name in before and name in after:
            yield from _cell_edits("the keywords", name, before[name], after[name])
        else:
            yield Cause("the keywords", name, "added" if name in after else "removed")
