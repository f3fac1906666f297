"""Finds fonts for a table's letters: among the bundled ones, or else on this computer, to copy into the project."""

import os
from collections.abc import Iterator
from pathlib import Path

import uharfbuzz as hb
from platformdirs import user_fonts_path

from generator import limits
from generator.faces.fonts.families import Fonts
from generator.faces.fonts.shaping import is_invisible
from generator.source.diagnostics import quoted
from generator.source.folder import Folder
from generator.source.values import Value
from generator.tasks.starting.new_project import NewProject

_STAND_INS = ("DejaVu Sans", "Noto Emoji")
_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts")
_MOST_COPIED = 4


def add_fonts(letters: set[str], own: list[str], draft: NewProject) -> None:
    """Names the fonts that stand in for the look's `own`, where those lack some of the letters."""
    fonts = Fonts(Folder(draft.folder), {}, ())

    def letters_of(name: str) -> frozenset[str]:
        return frozenset().union(*(cut.font.letters for cut in fonts.chain((name,), False, False)))

    printed = {letter for letter in letters if letter.isprintable() and not is_invisible(letter)}
    lacking = {letter for name in own for letter in printed - letters_of(name)}
    # These are named even if no cell needs them yet, as one may tomorrow.
    fallback = list(_STAND_INS)
    lacking = lacking.difference(*map(letters_of, _STAND_INS))
    installed = dict(_installed(lacking)) if lacking else {}
    copied: dict[str, Value] = {}
    while installed and len(copied) < _MOST_COPIED:
        path = max(installed, key=lambda path: (len(installed[path] & lacking), _is_plain(path), "Sans" in path.name))
        found = installed[path] & lacking
        if not found:
            break
        draft.add(f"fonts/{path.name}", path)
        copied[path.stem] = f"fonts/{path.name}"
        shown = quoted("".join(sorted(found)[:3]))
        draft.said.append(
            f"Copied this computer's {path.name} for letters such as {shown}. See its licence before you share it."
        )
        lacking -= found
    if lacking:
        message = f"no font on this computer has letters such as {quoted(' '.join(sorted(lacking)[:3]))}"
        hint = 'put one that has them in the project, and add its file to "fallback_fonts:" in project.yaml'
        draft.report.error(None, message, hint)
    draft.options |= {"fonts": copied} if copied else {}
    draft.options["fallback_fonts"] = [*fallback, *copied]


def _is_plain(path: Path) -> bool:
    styles = ("bold", "italic", "oblique", "light", "thin", "black", "mono", "unifont", "lastresort")
    return not any(style in path.name.lower() for style in styles)


def _installed(wanted: set[str]) -> Iterator[tuple[Path, set[str]]]:
    """Gives each font on this computer with those of the letters that it has."""
    folders = [user_fonts_path(), Path(os.environ.get("WINDIR", "/"), "Fonts"), *map(Path, _FOLDERS)]
    for path in sorted(path for folder in folders for path in folder.rglob("*.[oOtT][tT][fFcC]")):
        if os.access(path, os.R_OK) and path.is_file() and 0 < path.stat().st_size <= limits.FONT_BYTES:
            face = hb.Face(hb.Blob.from_file_path(str(path)))
            known = face.unicodes
            if not {"glyf", "CFF ", "CFF2"}.isdisjoint(face.table_tags):
                yield path, {letter for letter in wanted if ord(letter) in known}
