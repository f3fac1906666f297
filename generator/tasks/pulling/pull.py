"""Replaces tables with what their addresses give now, and says what changed. A failure changes nothing."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.analysis.pairing import side_by_side
from generator.editing.draft import Change, check_writable, write
from generator.project.loading import locate
from generator.project.options.manifest import FILE, Manifest, read_manifest
from generator.project.options.set_options import SetOptions
from generator.project.sets.look_ups import read_table
from generator.project.sets.pieces import PieceSet
from generator.project.sets.reading import with_rows
from generator.source.diagnostics import Failed, Place, Problem, Report, counted, error, first_few, quoted
from generator.source.differences import difference
from generator.source.folder import Folder
from generator.source.tables.rows import RowReader, RowSource
from generator.source.values import place_of
from generator.tasks.pulling import addresses

_TABLES = (".csv", ".tsv", ".xlsx", ".ods")
_MOST_LISTED = 60


class Source(NamedTuple):
    """A table's file and its address. Unless it `is_agreed`, the user must see the address before it is fetched."""

    file: str
    address: str
    is_agreed: bool


def sources(project: str | Path) -> list[Source]:
    """Lists what `pull` would fetch. It needs only project.yaml, as the tables may be missing or broken."""
    folder = Folder(locate(project))
    listed = _manifest(folder).pull
    if not listed:
        hint = "add the file and its address, as in pull: {cards.xlsx: https://docs.google.com/spreadsheets/d/…}"
        raise error(Place(FILE), "the project names no table to pull", hint)
    for file, address in listed.items():
        if not file.lower().endswith(_TABLES) or "\0" in file:
            raise error(place_of(file), f"{quoted(file)} is no table's file", f"end it with {' or '.join(_TABLES)}")
        if not addresses.is_an_address(address) or not address.isprintable():
            raise error(place_of(address), f"{quoted(address)} is no web address", "start it with https://")
        check_writable(folder, folder.root / file)
    return [Source(file, address, addresses.is_agreed(folder.root / file, address)) for file, address in listed.items()]


def pull(project: str | Path, agreed: Sequence[Source]) -> list[str]:
    """Fetches the sources that the user has agreed to, and gives what changed as lines. Raises Failed."""
    folder = Folder(locate(project))
    manifest = _manifest(folder)
    paths = {source: (folder.root / source.file).resolve() for source in agreed}
    try:
        fetched = {paths[source]: addresses.fetch_table(source.address) for source in agreed}
        lines = _compared(manifest, folder, fetched)
    except Failed as failure:
        kept = Problem(None, "nothing was pulled, and the last table is kept", severity="warning")
        raise Failed(*failure.problems, kept) from None
    changes = []
    for source, path in paths.items():
        before = folder.read(path, limits.TABLE_BYTES) if path.exists() else None
        if before and before != fetched[path] and not addresses.is_as_pulled(path, source.address, before):
            copies = (path.with_stem(f"{path.stem}-before-pull-{number}") for number in count(1))
            copy = next(copy for copy in copies if not copy.exists())
            changes.append(Change(copy, None, before))
            lines.append(f"{source.file} may have held edits of yours, and is kept as {folder.label(copy)}")
        changes.append(Change(path, before, fetched[path]))
    write(folder, [change for change in changes if change.before != change.after])
    for source, path in paths.items():
        addresses.note_as_pulled(path, source.address, fetched[path])
    return lines


def _manifest(folder: Folder) -> Manifest:
    report = Report()
    manifest = read_manifest(folder, report)
    report.stop_if_failed()
    return manifest


def _compared(manifest: Manifest, folder: Folder, fetched: Mapping[Path, bytes]) -> list[str]:
    """Reads the new tables as the project will, and holds them against the old."""
    report, drafted = Report(), Folder(folder.root, drafts=fetched)
    before, after = _read(manifest, folder, fetched, Report()), _read(manifest, drafted, fetched, report)
    report.stop_if_failed()
    lines: list[str] = []
    for name, new in after.items():
        old, place = before[name], Place(new.options.files[0])
        hint = "check the address; if this is right, delete the file and pull again"
        if old.rows and not new.rows:
            raise error(place, f"the download has no rows for {quoted(name)}", hint)
        if old.rows and not old.blank.keys() & new.blank.keys():
            raise error(place, f"the download has none of the columns of {quoted(name)}", hint)
        lines += _changes(name, old, new)
    return first_few(lines, _MOST_LISTED) or ["no row has changed" if after else "fetched; no set or table uses it yet"]


def _read(manifest: Manifest, folder: Folder, paths: Mapping[Path, bytes], report: Report) -> dict[str, PieceSet]:
    """Reads the sets and the tables that use one of these files."""
    reader, language = RowReader(folder), manifest.language

    def is_pulled(source: RowSource) -> bool:
        return any((folder.root / file).resolve() in paths for file in source.files)

    found = {}
    for name, typed in manifest.pieces.items():
        pieces = PieceSet(name, SetOptions.read(typed, Report(), place_of(name)))
        if is_pulled(pieces.options):
            found[name] = pieces
            with report.gather(place_of(name)):
                found[name] = with_rows(pieces, reader, language, language, report)
    for name, source in {**manifest.tables, "keywords": manifest.keywords or manifest.tables.get("keywords")}.items():
        if source and is_pulled(source):
            found[name] = read_table(name, source, reader, language, language, report)
    return found


def _changes(name: str, old: PieceSet, new: PieceSet) -> Iterator[str]:
    if not old.rows:
        yield f"added    {name}: {counted(len(new.rows), 'row')}"
        return
    shared = old.blank.keys() & new.blank.keys()
    yield from (f"added    {name}: the column {quoted(column)}" for column in new.blank if column not in shared)
    yield from (f"removed  {name}: the column {quoted(column)}" for column in old.blank if column not in shared)
    for row in side_by_side(old.pieces, new.pieces):
        start = f"{row.kind:8} {name}: {row.piece.name}"
        cells = {column: pair for column, pair in row.fields.items() if column in shared or column == "count"}
        if not (row.old and row.new):
            yield start
        elif cells:
            yield f"{start}: " + "; ".join(f"{column}: {difference(*pair)}" for column, pair in cells.items())
        elif any(repr(row.old.row.fields.get(column)) != repr(row.new.row.fields.get(column)) for column in shared):
            yield f"{start}: its formatting"
