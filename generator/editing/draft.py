"""Gathers changes to a project's files in memory, and writes all of them or none."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from generator import bundled, limits
from generator.editing.csv_file import CsvFile
from generator.editing.yaml_file import YamlFile
from generator.source.diagnostics import Place, error, hint_for
from generator.source.folder import Folder
from generator.source.tables.rows import RowSource
from generator.system.files import staged


class Change(NamedTuple):
    """Holds a file's bytes before and after. None stands for no file."""

    path: Path
    before: bytes | None
    after: bytes | None

    def undone(self) -> "Change":
        return Change(self.path, self.after, self.before)


class Draft:
    """Opens each file once, so that several edits to it add up. Nothing is on disk until `write` gets its changes."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._before: dict[Path, bytes | None] = {}
        self._yaml: dict[Path, YamlFile] = {}
        self._csv: dict[Path, CsvFile] = {}
        self._added: dict[Path, bytes] = {}

    def yaml(self, name: str, encoding: str | None = None) -> YamlFile:
        """Opens a YAML or JSON file. One that does not exist starts empty."""
        path = self.folder.find(name) if self.folder.has(name) else self.folder.root / name
        if path not in self._yaml:
            self._yaml[path] = YamlFile(self._read(path), self.folder.label(path), encoding)
        return self._yaml[path]

    def csv(self, name: str, source: RowSource) -> CsvFile:
        path = self.folder.find(name)
        if path not in self._csv:
            self._csv[path] = CsvFile(self._read(path), self.folder.label(path), source)
        return self._csv[path]

    def add(self, name: str, data: bytes) -> None:
        """Adds a file that does not exist yet."""
        path = (self.folder.root / name).resolve()
        self._before[path], self._added[path] = None, data

    def changes(self) -> list[Change]:
        """Lists the files that differ. New ones come first, as the others may name them."""
        texts = {path: file.encoded() for path, file in {**self._yaml, **self._csv}.items() if file.is_changed}
        changes = [Change(path, self._before[path], data) for path, data in (self._added | texts).items()]
        return [change for change in changes if change.before != change.after]

    def _read(self, path: Path) -> bytes:
        self._before[path] = self.folder.read(path, limits.TABLE_BYTES) if path.exists() else None
        return self._before[path] or b""


def check_writable(folder: Folder, path: Path) -> None:
    """Refuses a file that is not the project's own to change. A folder of --allow is only ever read."""
    place = Place(folder.label(path))
    if bundled.CONTENT.parent.name == "_bundled" and folder.root.is_relative_to(bundled.CONTENT):
        raise error(None, "this game is part of Punchboard's installation", f"copy {folder.root}, and open the copy")
    if not path.resolve().is_relative_to(folder.root):
        raise error(place, "the file lies outside the project", "edit it where it is, or move it into the project")
    if any(part.startswith(".") for part in path.resolve().relative_to(folder.root).parts):
        raise error(place, "the file is hidden, or lies in a hidden folder", "edit it where it is, or move it")
    if path.exists() and not path.stat().st_mode & 0o200:
        raise error(place, "the file is read-only", "allow writing to it")


def write(folder: Folder, changes: Sequence[Change]) -> None:
    """Makes all the changes or none. None is made if a file is no longer as it was."""
    for change in changes:
        check_writable(folder, change.path)
    with ExitStack() as scratches, ExitStack() as undo:
        # All new files are on the disk before the first is put in place, so a full disk stops nothing half way.
        ready: dict[Path, Path] = {}
        for path, _, after in changes:
            if after is not None:
                with _writing(folder, path):
                    ready[path] = scratches.enter_context(staged(path, after, is_precious=True))
        for change in changes:
            with _writing(folder, change.path):
                _put_in_place(folder, change, ready.get(change.path))
            undo.callback(write, folder, [change.undone()])
        undo.pop_all()


def _put_in_place(folder: Folder, change: Change, scratch: Path | None) -> None:
    path = change.path
    # This comes as late as it can, so that a save by another program has next to no time to slip in.
    if (path.read_bytes() if os.path.lexists(path) else None) != change.before:
        message = "the file was changed elsewhere meanwhile, and is left as it is"
        raise error(Place(folder.label(path)), message, "look at it again")
    if not scratch:
        path.unlink()
        return
    if change.before is not None:
        shutil.copymode(path, scratch)
    scratch.replace(path)


@contextmanager
def _writing(folder: Folder, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as failure:
        message = f"cannot write the file, so nothing was changed: {failure.strerror}"
        raise error(Place(folder.label(path)), message, hint_for(failure)) from failure
