"""Finds which columns a project uses, which decides whether a column that was not understood is worth a message."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property

from generator import limits
from generator.migrations.projects import former_name
from generator.project.options.manifest import is_declared
from generator.project.project import Project
from generator.project.sets.count_columns import could_be_copies, heading
from generator.project.sets.pieces import NAME_COLUMNS, PieceSet
from generator.source.diagnostics import Failed, Report, quoted
from generator.source.encoding import decode
from generator.source.tables.rows import variable_name
from generator.source.templates.template import is_template
from generator.source.values import PictureInCell, Value, plain

_TEMPLATE = re.compile(r"(?s)\{\{.*?\}\}|\{%.*?%\}")
# Outside a template, what these options hold is only printed or is a file's name.
_NAME_NO_COLUMN = ("text", "value", "title", "label", "data", "sheet", "file", "image", "icon", "id")
_OTHER_ROWS = re.compile(r"\b(lookup|tables|odds|rows|pieces|total)\b")


def check_columns(project: Project, report: Report) -> None:
    """Names unused columns that may be the copies, and used ones whose cells hold pictures."""
    use = ColumnUse(project)
    for pieces in project.sets.values():
        rows = [row.row for row in pieces.rows if row.is_uncounted]
        if rows and not (pieces.options.count or pieces.options.count_column):
            unused = [column for column in pieces.blank if not use.is_in_the_set(pieces, column)]
            likely = [c for c in unused if could_be_copies(c, rows) and not use.is_elsewhere(pieces, c)]
            if likely:
                names = " and ".join(map(quoted, likely))
                message = f"each row prints once, and nothing uses the numbers in {names}"
                hint = f"if they are copies, add count_column: {quoted(likely[0])} to the set, else count_column: none"
                report.warn(heading(likely[0], rows[0]), message, hint)
    if project.has_pictures_in_cells:
        for pieces in (*project.sets.values(), *project.tables.values()):
            _check_pictures(pieces, use, report)


def _check_pictures(pieces: PieceSet, use: "ColumnUse", report: Report) -> None:
    for column in pieces.blank:
        row = next((row.row for row in pieces.rows if isinstance(row.row.fields.get(column), PictureInCell)), None)
        if row and (use.is_in_the_set(pieces, column) or use.is_elsewhere(pieces, column)):
            message = f"{row.where(column)}: the cell holds a picture, and only text can be read from a cell"
            report.error(row.place_of(column), message, "save the picture as a file, and type its name in the cell")


class ColumnUse:
    """Looks for a column's name in the project's text, as drawing every face would take too long."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self._of_sets: dict[str, str] = {}

    def expressions(self, pieces: PieceSet) -> str:
        if pieces.name not in self._of_sets:
            self._of_sets[pieces.name] = self._with_what_it_names(self.project.manifest.pieces.get(pieces.name))
        return self._of_sets[pieces.name]

    def is_in_the_set(self, pieces: PieceSet, column: str) -> bool:
        return column in NAME_COLUMNS or _names(self.expressions(pieces), column)

    def is_elsewhere(self, pieces: PieceSet, column: str) -> bool:
        engine, game = self.project.engine, self.project.manifest.game
        if engine and not is_declared(game) and pieces.name in engine.plugin.content.model_fields:
            return True  # The engine takes the whole table, and refuses a column that it does not know.
        return _names(self._elsewhere, column)

    def _with_what_it_names(self, typed: Value) -> str:
        """Gives the expressions of a set, and of the layouts and styles that they lead to."""
        manifest = self.project.manifest
        left = [*manifest.layouts.items(), *manifest.styles.items()]
        text = " ".join(_expressions(typed))
        # A template may choose any of them.
        while named := [item for item in left if item[0].lower() in text or "{choice}" in text]:
            left = [item for item in left if item not in named]
            text = " ".join([text, *_expressions([value for _, value in named])])
        return text

    @cached_property
    def _elsewhere(self) -> str:
        """Gives the rules, the rulebook's templates, and expressions that reach into other rows."""
        manifest = self.project.manifest
        everywhere = _expressions([manifest.pieces, manifest.layouts, manifest.styles])
        texts = [text for text in everywhere if _OTHER_ROWS.search(text)]
        if self.project.engine and is_declared(manifest.game):
            texts.append(repr(plain(self.project.engine.typed["game"])))
            texts.append("faces player x y")  # The rules read these without naming them.
            texts += [cell for piece in self.project.pieces for cell in piece.cells.values()]  # These may be effects.
        for path in self.project.folder.files() if manifest.rulebook else ():
            if path.suffix == ".md":
                with suppress(Failed):
                    data = self.project.folder.read(self.project.folder.find(str(path)), limits.RULEBOOK_BYTES)
                    texts += _TEMPLATE.findall(decode(data, path.name, Report()))
        return " ".join(texts).lower()


def _expressions(typed: Value, option: str = "") -> Iterator[str]:
    """Gives, in lower case, each text that may name a column, a layout or a style."""
    if isinstance(typed, Mapping):
        for key, value in typed.items():
            if option == "counts":
                yield key.lower()
            yield from _expressions(value, key)
    elif isinstance(typed, list):
        for item in typed:
            yield from _expressions(item, option)
    elif isinstance(typed, str) and is_template(typed):
        yield from _TEMPLATE.findall(typed.lower())
        if option in ("front", "back", "side", "elements", "extends", "style"):
            yield "{choice}"
    elif isinstance(typed, str) and option not in _NAME_NO_COLUMN:
        yield typed.lower()


def _names(text: str, column: str) -> bool:
    spellings = filter(None, (column, variable_name(column), former_name(column)))
    return any(re.search(rf"(?<!\w){re.escape(spelling)}(?!\w)", text) for spelling in spellings)
