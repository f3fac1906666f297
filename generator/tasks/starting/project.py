"""Makes a new project's folder, whole or not at all."""

import os
import re
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from generator import bundled, limits
from generator.faces.geometry import Point
from generator.project import load
from generator.project.options import game_schema, schema
from generator.project.options.manifest import FILE
from generator.source.diagnostics import Place, Problem, Report, UsageError, error
from generator.source.folder import Folder
from generator.source.tables.file_rows import PICTURES
from generator.system.files import write_whole
from generator.tasks.pulling import addresses
from generator.tasks.starting.from_pictures import from_pictures
from generator.tasks.starting.from_table import LOOKS, from_table
from generator.tasks.starting.nearby import Nearby
from generator.tasks.starting.new_project import NewProject

STARTERS = {
    "cards": "cards from a spreadsheet",
    "hexes": "hex tiles",
    "board": "a board with tokens and standees",
    "tile-laying": "a whole game of tiles and majorities",
    "deck-building": "a whole game with its effects in the spreadsheet",
    "worker-placement": "a whole game of workers and dice",
    "engine-building": "a whole game of characters, triggers and cards that change the rules",
    "route-building": "a whole game of routes on a map, with secret tickets",
    "blank": "one empty card, to design in the preview",
}


class Started(NamedTuple):
    """What was taken for what, as lines, and the problems. An error among them is a cell that cannot be drawn."""

    said: Sequence[str]
    problems: Sequence[Problem]


def start_from(
    source: Path | str, folder: Path, *, look: str | None = None, sheets: Sequence[str] = (), grid: Point | None = None
) -> Started:
    """Makes a project in `folder` from a spreadsheet or its address, a folder of pictures or a PDF. Raises Failed."""
    _refuse_to_replace(folder / FILE)
    address = source if isinstance(source, str) and addresses.is_an_address(source) else None
    with TemporaryDirectory(prefix="punchboard-") as scratch, TemporaryDirectory(prefix="punchboard-") as downloads:
        words = re.sub(r"[-_\s]+", " ", folder.resolve().name).strip()
        draft = NewProject(Path(scratch), words.title() if words.islower() else words)
        path = _downloaded(address, Path(downloads)) if address else Path(source)
        if not source or not path.exists():
            raise error(
                Place(str(source)), "there is no such file", "give a spreadsheet, a folder of pictures or a PDF"
            )
        if address and path.suffix != ".pdf":
            draft.options["pull"] = {path.name: address}
        _fill(draft, path, look, sheets, grid)
        loading = Report()
        load(draft.folder, report=loading)
        loading.stop_if_failed()
        draft.report.add(loading.problems)
        _create(draft.folder, folder)
        if address and "pull" in draft.options:
            addresses.note_as_pulled(folder / path.name, address, path.read_bytes())
            draft.said.append('"punchboard pull" fetches the table again. Whoever gets project.yaml sees its address.')
    return Started(draft.said, draft.report.problems)


def _downloaded(address: str, folder: Path) -> Path:
    data = addresses.fetch_table(address)
    path = folder / "cards.csv"
    if data.startswith(b"%PDF"):
        path = folder / "sheets.pdf"
    elif data.startswith(b"PK\x03\x04"):
        path = path.with_suffix(".ods" if b"opendocument" in data[:100] else ".xlsx")
    path.write_bytes(data)
    return path


def _fill(draft: NewProject, source: Path, look: str | None, sheets: Sequence[str], grid: Point | None) -> None:
    file, is_a_pdf = re.sub(r"[*?:\\]", "-", source.name.strip(" .")), source.suffix.lower() == ".pdf"
    if (look or sheets) and (is_a_pdf or source.is_dir()):
        raise UsageError("--look and --sheet are for a spreadsheet")
    if grid and not is_a_pdf:
        raise UsageError("--grid is for a PDF")
    if source.is_dir():
        from_pictures(source, draft)
    elif is_a_pdf:
        from generator.tasks.starting.from_pdf import from_pdf

        draft.add(file, source)
        from_pdf(file, grid, draft)
    elif source.suffix.lower() in PICTURES:
        raise error(Place(str(source)), "this is one picture", "put the pictures in a folder, and give that")
    else:
        draft.add(file, Folder(source.parent).read(source, limits.TABLE_BYTES))
        from_table(file, sheets, look or LOOKS[0], Nearby(source.parent), draft)


def start_from_a_starter(name: str, folder: Path) -> None:
    _create(bundled.TEMPLATES / "starters" / name, folder)


def _refuse_to_replace(path: Path) -> None:
    if os.path.lexists(path):
        raise error(Place(str(path)), "this file exists already", "choose a new folder")


def _create(model: Path, folder: Path) -> None:
    """Copies a project, with its schemas. What a killed attempt has left does not stand in the way."""
    files: dict[Path, Path | bytes] = {
        folder / path.relative_to(model): path for path in sorted(model.rglob("*")) if path.is_file()
    }
    files[folder / schema.FILE] = schema.schema_bytes()
    if folder / "game.yaml" in files:
        files[folder / game_schema.FILE] = game_schema.schema_bytes()
    # The project's file comes last, so that a folder that has it is whole.
    files[folder / FILE] = files.pop(folder / FILE)
    _refuse_to_replace(folder / FILE)
    new = {
        path: content
        for path, content in files.items()
        if not os.path.isfile(path) or path.read_bytes() != _bytes(content)
    }
    for path in new:
        _refuse_to_replace(path)
    with ExitStack() as undo:
        for path, content in new.items():
            for parent in reversed(path.parents):
                if not parent.exists():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            write_whole(path, _bytes(content))
            undo.callback(path.unlink)
        undo.pop_all()


def _bytes(content: Path | bytes) -> bytes:
    return content.read_bytes() if isinstance(content, Path) else content
