"""Carries out the edits that the page asks for, in a draft of the files."""

from itertools import count

from generator.editing.columns import change_column
from generator.editing.rows import RowEditor
from generator.editing.settings import typed_value
from generator.editing.text_file import as_text
from generator.faces.geometry import Point
from generator.preview.api.design import (
    AddColumn,
    AddElement,
    AddFile,
    ChangeColumn,
    ChangeElements,
    ChangeRows,
    Edit,
    MoveElement,
    Reshape,
    SetCell,
    SetOption,
)
from generator.preview.design import arranging, files
from generator.preview.design.options import pair_of, read_typed, remove_option, set_in_mapping, set_option, set_pair
from generator.preview.design.outline import Outline, Part, Typed, stated_in
from generator.preview.design.palette import SET_OPTIONS
from generator.preview.design.reshaping import present_size, reshape
from generator.project.options.set_options import SetOptions
from generator.project.sets import settings
from generator.project.sets.pieces import NAME_COLUMNS, Piece
from generator.source import options
from generator.source.diagnostics import Report, error, quoted
from generator.source.values import place_of


class Editor:
    """Edits one face, whose size is `face`. Afterwards, `chosen` are the elements and `number` the row to show."""

    def __init__(self, outline: Outline, piece: Piece, face: Point) -> None:
        self.outline, self.piece, self.face = outline, piece, face
        self.chosen: list[Typed] | None = None
        self.number = piece.number

    def make(self, edit: Edit) -> str:
        """Makes an edit, and gives its name for the Undo button."""
        outline = self.outline
        match edit:
            case SetOption():
                self._set(edit)
                return f"change of {edit.option.replace('_', ' ')}"
            case Reshape():
                reshape(outline.part(edit.element), edit)
                return "drag"
            case AddElement():
                self.chosen = [arranging.add(outline, edit.kind, edit.to, self.face)]
                return f"new {edit.kind}"
            case MoveElement():
                self.chosen = [arranging.move(outline, outline.part(edit.element), edit.to)]
                return "change of order"
            case ChangeElements(do="remove"):
                arranging.remove(map(outline.part, edit.elements))
                self.chosen = []
                return "removal"
            case ChangeElements():
                self.chosen = arranging.duplicate(outline, map(outline.part, edit.elements))
                return "duplicate"
            case SetCell():
                self._set_cell(edit)
                return f"change of {edit.column or 'copies'}"
            case ChangeRows():
                return self._change_rows(edit)
            case AddColumn():
                self._row(self.piece).add_column(as_text(edit.name))
                return "new column"
            case ChangeColumn():
                pieces = self.piece.set
                heading = None if edit.name is None else as_text(edit.name).strip()
                change_column(outline.draft, outline.project, pieces, pieces.column(edit.column), heading)
                return "new heading" if heading else "removal of a column"
            case AddFile():
                self._add_file(edit)
                return "new file"

    def _set(self, edit: SetOption) -> None:
        if not edit.elements:
            self._set_on_the_set(edit)
        for part in map(self.outline.part, edit.elements):
            self._set_on(part, edit)

    def _set_on(self, part: Part, edit: SetOption) -> None:
        key, option = edit.option, options.known(edit.option, part.definition.OPTIONS)
        if edit.value is None:
            remove_option(part, key, for_all=edit.for_all)
        elif edit.part is not None:
            pair = pair_of(part, key, present_size(part.trace) if key == "size" else ["0", "0"])
            pair[edit.part] = as_text(edit.value)
            set_pair(part, key, pair, for_all=edit.for_all)
        elif part.kind == "image" and key in ("file", "icon") and not edit.for_all:
            files.set_source(part, key, as_text(edit.value))
        else:
            set_option(part, key, read_typed(option, edit.value), for_all=edit.for_all)

    def _set_on_the_set(self, edit: SetOption) -> None:
        option = options.known(edit.option, {key: SetOptions.OPTIONS[key] for key in SET_OPTIONS})
        mapping = self.outline.set_options
        if edit.value is not None:
            set_in_mapping(mapping, edit.option, read_typed(option, edit.value))
        elif edit.option in stated_in(mapping):
            mapping.file.remove(mapping.inner(edit.option).way)

    def _row(self, piece: Piece) -> RowEditor:
        return RowEditor(self.outline.draft, self.outline.project, piece)

    def _set_cell(self, edit: SetCell) -> None:
        piece, value = self.outline.project.piece(edit.id), as_text(edit.value).strip()
        self._refuse_if_overruled(piece, edit.column or "count")
        if edit.column is None:
            self._row(piece).set_count(value)
            return
        column = piece.set.column(edit.column)
        holds_lists = any(not isinstance(other.row.fields.get(column, ""), str) for other in piece.set.pieces)
        is_list = holds_lists and value.startswith(("[", "{"))
        self._row(piece).set_cell(column, typed_value(value) if is_list else value)

    def _refuse_if_overruled(self, piece: Piece, column: str) -> None:
        """Refuses to change a cell whose value in view is not the one in its file."""
        project, pieces = self.outline.project, piece.set
        for key, _ in settings.changes(project.manifest.presets, project.preset, project.choices.settings, Report()):
            if key.casefold() == f"{pieces.name}.{piece.name}.{column}".casefold():
                message = f"{quoted(key)} is set by the preset or by --set, which overrules the cell"
                raise error(place_of(key), message, "change it there, or choose another version")

    def _change_rows(self, edit: ChangeRows) -> str:
        piece, row = self.piece, self._row(self.piece)
        if edit.do == "remove row":
            row.remove()
            return "removal of a row"
        is_copy = edit.do == "duplicate row"
        # A row with no cell at all would not be read.
        columns = [column for column in NAME_COLUMNS if column in piece.set.blank] or list(piece.set.blank)[:1]
        is_named = columns[0] in NAME_COLUMNS if columns else False
        cells = {column: self._new_name(column, piece.cell(column) if is_copy else "") for column in columns}
        row.add_below(cells if is_named or not is_copy else {}, is_copy=is_copy)
        self.number += 1
        return "new row"

    def _new_name(self, column: str, like: str) -> str:
        taken = {other.cell(column) for other in self.piece.set.pieces}
        if all(cell.isdecimal() for cell in taken):
            return str(max(map(int, taken)) + 1)
        stem, space = (like or "new", "-") if column == "id" else (like or "New", " ")
        names = (f"{stem}{space}{number}" if number > 1 else stem for number in count(1))
        return next(name for name in names if name not in taken)

    def _add_file(self, edit: AddFile) -> None:
        if edit.option and edit.element:
            files.attach(self.outline, self.outline.part(edit.element), edit.option, edit)
            return
        added = files.give_art(self.outline, self.piece, self.face, edit)
        self.chosen = [added] if added else None
