"""Finds the tables in a spreadsheet, and the options by which a project reads them."""

from collections.abc import Sequence
from typing import NamedTuple

from generator import limits
from generator.project.options.set_options import SetOptions
from generator.project.sets.pieces import PieceSet
from generator.project.sets.reading import with_rows
from generator.source.diagnostics import Failed, Place, Problem, Report, error, quoted
from generator.source.folder import Folder
from generator.source.tables.rows import RowReader
from generator.source.tables.workbooks.reading import Workbook
from generator.source.values import Value
from generator.tasks.starting.columns import copies_among
from generator.tasks.starting.new_project import NewProject


class Table(NamedTuple):
    """Rows as a build will read them, and the options of a set by which it does."""

    pieces: PieceSet
    reading: dict[str, Value]


def tables_in(file: str, chosen: Sequence[str], draft: NewProject) -> list[Table]:
    """Joins the worksheets that have the same columns. Of several, one that cannot be read is left out."""
    reader = RowReader(Folder(draft.folder))
    data = reader.folder.read(reader.folder.find(file), limits.TABLE_BYTES)
    if not data.startswith(b"PK\x03\x04"):
        if chosen:
            raise error(Place(file), "this file has no worksheets", "leave --sheet out")
        return [_table({"data": file}, reader)]
    book = Workbook(data, file)
    names = book.names(chosen, "") if chosen else book.tables()
    groups: dict[object, dict[str, Table]] = {}
    refused: list[Problem] = []
    for name in names:
        try:
            table = _worksheet(file, name, reader)
        except Failed as failure:
            if chosen or len(names) == 1:
                raise
            problem = next(problem for problem in failure.problems if problem.severity == "error")
            refused.append(problem._replace(message=f"the worksheet {quoted(name)} is left out: {problem.message}"))
        else:
            groups.setdefault((frozenset(table.pieces.blank), table.reading["count_column"]), {})[name] = table
    if not groups:
        raise Failed(*refused)
    draft.report.add(problem._replace(severity="warning") for problem in refused)
    others = [name for name in book.names(["*"], "") if name not in names]
    if others and not chosen:
        draft.said.append(f"Left out, as they hold no table: {', '.join(map(quoted, others))}.")
    if len(groups) > 1:
        draft.said.append("Each table became a set. If some are no cards, remove them, or start again with --sheet.")
    tables = [_joined(group, reader) for group in groups.values()]
    if any(table.pieces.options.side_notes for table in tables):
        draft.said.append("Cells that stand under no heading are taken for side notes, and are left out.")
    return tables


def _worksheet(file: str, name: str, reader: RowReader) -> Table:
    try:
        return _table({"data": file, "sheet": name}, reader)
    except Failed:
        return _table({"data": file, "sheet": name, "side_notes": True}, reader)


def _joined(group: dict[str, Table], reader: RowReader) -> Table:
    if len(group) == 1:
        return next(iter(group.values()))
    reading = {key: value for table in group.values() for key, value in table.reading.items()}
    return _table({**reading, "sheet": list(group)}, reader)


def _table(reading: dict[str, Value], reader: RowReader) -> Table:
    report = Report()

    def options() -> SetOptions:
        return SetOptions.read({**reading, "front": []}, report, None)

    rows = reader.parts(options(), "", report)[0].rows
    report.stop_if_failed()
    if not rows:
        hint = "put the columns' names in the first row, and a card in each row below it"
        raise error(Place(str(reading["data"])), "the table has no rows", hint)
    reading["count_column"] = copies_among(list(rows[0].fields)) or "none"
    pieces = with_rows(PieceSet("cards", options()), reader, "en", "en", report)
    report.stop_if_failed()
    return Table(pieces, reading)
