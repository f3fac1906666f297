"""Edits a set's data where it was typed: in a table, in a file of rows, or among the set's options."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from generator.editing.csv_file import CsvFile
from generator.editing.draft import Draft, check_writable
from generator.editing.yaml_file import Item, YamlFile
from generator.editing.yaml_nodes import Node, Way, Written
from generator.project import Project
from generator.project.sets.count_columns import COUNT_COLUMNS
from generator.project.sets.pieces import Piece, PieceSet
from generator.source.diagnostics import Place, error, quoted
from generator.source.tables.rows import column_name, variable_name
from generator.source.values import place_of

_EDITABLE = (".csv", ".tsv", ".tab", ".txt", ".yaml", ".yml", ".json")


def set_in(draft: Draft, pieces: PieceSet) -> tuple[YamlFile, Node]:
    """Finds the options of a set in the file that defines it."""
    place = place_of(pieces.name)
    assert place, "a set's name comes from a file"
    file = draft.yaml(place.file)
    return file, file.node(("pieces", str(pieces.name)))


def check_editable(project: Project, piece: Piece) -> None:
    """Raises Failed, with where to go instead, unless the piece's row can be changed here."""
    name = piece.row.place.file
    if piece.set.options.data is None:
        message = f"the set {quoted(piece.set.name)} has no rows"
        raise error(place_of(piece.set.name), message, 'give it "data:" to make its pieces differ')
    # A worksheet's name may follow the file's.
    for file, address in project.manifest.pull.items():
        if Path(file).as_posix().casefold() in (name.casefold(), name.rpartition(" (")[0].casefold()):
            raise error(Place(file), "a pulled table is only read", f'edit it at {address}, and run "punchboard pull"')
    if any("*" in file for file in piece.set.options.files):
        raise error(piece.set.options.place_of("data"), "the rows are made from files", "add, rename or remove those")
    if not name.lower().endswith(_EDITABLE):
        raise error(Place(name), "a workbook is only read", "edit it in your spreadsheet program, and save it")
    check_writable(project.folder, project.folder.find(name))


def check_column_name(typed: str, others: Iterable[str]) -> None:
    name = variable_name(typed)
    if not name or name[0].isdecimal():
        raise error(None, f"{quoted(typed)} is no name for a column", "start it with a letter")
    if name in map(variable_name, others):
        raise error(None, f"there is already a column {quoted(typed)}", "choose another name")


class RowEditor:
    """Changes the row of one piece, and the table that it stands in."""

    def __init__(self, draft: Draft, project: Project, piece: Piece) -> None:
        check_editable(project, piece)
        self.project, self.piece = project, piece
        self._row = _ListedRow(draft, piece) if piece.row.columns is None else _TableRow(draft, piece)

    def set_cell(self, column: str, value: Written, inner: Way = ()) -> None:
        """Sets a cell, in the project's chosen language. `inner` leads into a cell that holds a mapping."""
        self._row.set(self._in_its_language(column), inner, value)

    def set_count(self, value: str) -> None:
        self._row.set(self._count_column(), (), value)

    def add_column(self, typed: str) -> None:
        check_column_name(typed, (*self._row.columns(), *self.piece.set.blank))
        self._row.add_column(typed.strip())

    def change_column(self, column: str, heading: str | None) -> None:
        """Renames a column of this row's file with its translations, or with no `heading` removes them."""
        for ending in ("", *(f".{language.lower()}" for language in self.project.languages)):
            if column + ending in self._row.columns():
                self._row.change_column(column + ending, heading and heading + ending)

    def add_below(self, cells: Mapping[str, str], *, is_copy: bool) -> None:
        """Puts a new row under this one. It has these `cells`, and the others are empty or else copies."""
        self._row.add_below({self._in_its_language(column): cell for column, cell in cells.items()}, is_copy)

    def remove(self) -> None:
        if len(self.piece.set.rows) == 1:
            raise error(self.piece.row.place, "this is the set's last row", "add another one first")
        self._row.remove()

    def _in_its_language(self, column: str) -> str:
        language, base = self.project.language.lower(), self.project.manifest.language.lower()
        columns = self._row.columns()
        for translated in (f"{column}.{language}", f"{column}.{base}"):
            if translated in columns:
                return translated
        return column

    def _count_column(self) -> str:
        options = self.piece.set.options
        if options.count or options.count_column == "none":
            key = "count" if options.count else "count_column"
            raise error(options.place_of(key), f'the copies follow from the set\'s "{key}"', "change that")
        if options.count_column:
            return column_name(options.count_column)
        # A column that only looks like one of copies, such as a "#count" of words, is among the ordinary ones.
        others = (name for name in self._row.columns() if name not in self.piece.set.blank)
        return next((name for name in others if variable_name(name) in COUNT_COLUMNS), "count")


class _TableRow:
    def __init__(self, draft: Draft, piece: Piece) -> None:
        self.file: CsvFile = draft.csv(piece.row.place.file, piece.set.options)
        self.number = piece.row.place.line

    def columns(self) -> dict[str, int]:
        file = self.file
        return {column_name(file.cell(file.header_row, index)): index for index in range(1, file.width + 1)}

    def set(self, column: str, inner: Way, value: Written) -> None:
        if inner or not isinstance(value, str):
            message = "a cell of a table holds text, and no list or mapping"
            raise error(Place(self.file.name, self.number), message, "write it as text")
        self.file.set(self.number, self.columns().get(column) or self.file.add_column(column), value)

    def add_column(self, name: str) -> None:
        self.file.add_column(name)

    def change_column(self, column: str, heading: str | None) -> None:
        if heading:
            self.file.rename_column(self.columns()[column], heading)
        else:
            self.file.remove_column(self.columns()[column])

    def add_below(self, cells: Mapping[str, str], is_copy: bool) -> None:
        columns = self.columns()
        copied = {index: self.file.cell(self.number, index) for index in columns.values() if is_copy}
        self.file.add_row(self.number, copied | {columns[name]: cell for name, cell in cells.items()})

    def remove(self) -> None:
        self.file.remove_row(self.number)


class _ListedRow:
    def __init__(self, draft: Draft, piece: Piece) -> None:
        options = piece.set.options
        self.file = draft.yaml(piece.row.place.file, options.encoding if options.files else None)
        self.way = self.file.mapping_at(piece.row.place).way

    def columns(self) -> dict[str, str]:
        """Gives the keys of all the rows as they were typed, by their columns. This row's own spelling wins."""
        rows = (*self.file.node(self.way[:-1]).members().values(), self.file.node(self.way))
        return {column_name(str(key)): str(key) for row in rows for key in row.members()}

    def set(self, column: str, inner: Way, value: Written) -> None:
        self.file.set((*self.way, self.columns().get(column, column), *inner), value)

    def add_column(self, name: str) -> None:
        self.file.set((*self.way, name), "")

    def change_column(self, column: str, heading: str | None) -> None:
        self.file.change_keys(self.way[:-1], lambda key: column_name(key) == column, heading)

    def add_below(self, cells: Mapping[str, str], is_copy: bool) -> None:
        rows, index = self.way[:-1], self.way[-1]
        if not isinstance(index, int):
            raise self.file.cannot_change(0)
        keys = self.columns()
        named = {keys.get(column, column): cell for column, cell in cells.items()}
        self.file.insert(rows, index + 1, self.file.item(self.way, is_copy=True) if is_copy else Item(named))
        for key, cell in named.items():
            self.file.set((*rows, index + 1, key), cell)

    def remove(self) -> None:
        self.file.remove(self.way)
