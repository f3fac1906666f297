"""Finds the pictures and icons that a table names, in the folders beside it, and copies them into the project."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path, PurePosixPath

from generator.faces.painting.art import SUFFIXES
from generator.project.options.manifest import FILE
from generator.source.diagnostics import counted
from generator.system.output import LEDGER
from generator.tasks.starting.columns import Column
from generator.tasks.starting.new_project import NewProject

_LEVELS = 3
_MOST_FILES = 20_000
_MOST_FOLDERS_TOLD = 5
_IN_A_FOLDER = re.compile(r"(?!.*(^|/)\.)[^:/\\]+(/[^:/\\]+)+")


def _files_near(root: Path) -> Iterator[tuple[Path, bool]]:
    """Gives the files in a folder and two levels below it, the nearest first, and whether each is another project's."""
    level = [(root, False)]
    for _ in range(_LEVELS):
        below = []
        for folder, is_foreign in level:
            for path in sorted(folder.glob("[!.]*")):
                yield path, is_foreign
                if os.path.isdir(path) and not path.is_symlink():
                    is_a_project = os.path.exists(path / FILE) or os.path.exists(path / LEDGER)
                    below.append((path, is_foreign or is_a_project))
        level = below


class Nearby:
    """Holds the pictures near a table. One in another project, or in a build, counts only by its whole path."""

    def __init__(self, folder: Path) -> None:
        self._found: dict[str, list[Path]] = {}
        root = folder.resolve()
        for path, is_foreign in islice(_files_near(root), _MOST_FILES):
            if path.suffix.lower() in SUFFIXES and not path.is_symlink() and path.is_file():
                whole = path.relative_to(root).as_posix()
                for name in {whole} if is_foreign else {whole, path.name, path.stem}:
                    self._found.setdefault(name.casefold(), []).append(path)

    def find(self, cell: str) -> list[Path]:
        """Lists the pictures that a cell may mean, the nearest first."""
        name = cell.replace("\\", "/").casefold()
        return self._found.get(name) or self._found.get(name.rpartition("/")[2], [])

    def _chosen(self, cells: Sequence[str]) -> dict[str, Path]:
        """Picks a picture for each cell: of several, the one in the folder that serves the most cells."""
        matches = Counter(folder for cell in cells for folder in {path.parent for path in self.find(cell)})
        return {cell: max(self.find(cell), key=lambda path: matches[path.parent]) for cell in cells if self.find(cell)}

    def copy_art(self, column: Column, variable: str, draft: NewProject) -> tuple[str, int]:
        """Copies a column's pictures. Gives the template of their files, and how many are missing."""
        cells = list(dict.fromkeys(column.filled))
        found = self._chosen(cells)
        ending = ""
        if column.share(lambda cell: cell.lower().endswith(SUFFIXES)) <= 0.5:
            ending = Counter(path.suffix for path in found.values()).most_common(1)[0][0]
            found = {cell: path for cell, path in found.items() if path.suffix == ending}
        if all(map(_IN_A_FOLDER.fullmatch, cells)):
            template, names = "{{ " + variable + " }}", {cell: cell for cell in found}
        else:
            if any(re.search(r"[/\\]", cell) for cell in cells):
                variable = rf"({variable} | replace('\\', '/')).split('/') | last"
            template = "art/{{ " + variable + " }}"
            names = {cell: "art/" + PurePosixPath(cell.replace("\\", "/")).name for cell in found}
        for cell, name in names.items():
            draft.add(name + ending, found[cell])
        for folder, count in Counter(path.parent for path in found.values()).most_common(_MOST_FOLDERS_TOLD):
            draft.said.append(f"Copied {counted(count, 'picture')} from {folder}.")
        return template + ending, len(cells) - len(found)

    def copy_icons(self, names: Iterable[str], draft: NewProject) -> list[str]:
        """Copies the icons that can be found, and gives the names of the others."""
        missing = []
        for name in names:
            draft.options["icons"] = "icons"
            paths = self._found.get(f"icons/{name}.svg".casefold()) or self.find(name)
            if paths:
                path = paths[0]
                draft.add(f"icons/{name}{path.suffix}", path)
                draft.said.append(f"The icon {name} was copied from {path.parent}.")
            else:
                missing.append(name)
                draft.add("icons/README.txt", b"Put each icon here: fish.svg is :fish: in a text.\n")
        return missing
