"""Saves a picture, an icon or a font that the user hands in, and gives a piece its art."""

import os
import re
from pathlib import PurePosixPath
from typing import NamedTuple

from generator.editing.icons import folder_of_icons
from generator.editing.rows import RowEditor
from generator.faces.drawing import BLACK
from generator.faces.fonts import families
from generator.faces.geometry import Point
from generator.faces.images import checking, pictures
from generator.faces.painting import art
from generator.faces.painting.art import Art
from generator.preview.api.design import AddFile, Spot
from generator.preview.design import arranging
from generator.preview.design.options import remove_option, set_option
from generator.preview.design.outline import Outline, Part, Typed
from generator.project.sets.pieces import Piece
from generator.source.diagnostics import error, quoted
from generator.source.folder import Folder
from generator.source.tables.rows import variable_name
from generator.system.file_names import FileNames

_COLUMN = "art"
_BOUND = re.compile(
    r"(?P<folder>[^{}]*/)?\{\{ *(?P<column>\w+) *\}\}"
    r"(?:(?P<suffix>\.\w+)|\{\{ '' if '\.' in (?P=column) else '\.\w+' \}\})?"
)


class _Binding(NamedTuple):
    """An image whose file is a cell, perhaps between a folder and an ending."""

    part: Part
    folder: str
    column: str
    suffix: str


def attach(outline: Outline, part: Part, option: str, file: AddFile) -> None:
    """Makes a new file the value of an option."""
    if option == "font":
        set_option(part, option, _saved(outline, "fonts/", file, families.SUFFIXES))
    elif option == "icon":
        folder = folder_of_icons(outline.project.manifest, outline.draft)
        set_source(part, option, PurePosixPath(_saved(outline, f"{folder}/", file, art.SUFFIXES)).stem)
    else:
        set_source(part, "file", _saved(outline, "art/", file, art.SUFFIXES))


def set_source(part: Part, option: str, name: str) -> None:
    """Gives an image a file or an icon in place of the one that it has, as it cannot have both."""
    set_option(part, option, name)
    part.values |= part.own_values()
    remove_option(part, "icon" if option == "file" else "file")


def give_art(outline: Outline, piece: Piece, face: Point, file: AddFile) -> Typed | None:
    """Makes a picture the art of one piece. Gives the spot of the image that it adds, if the layout has none."""
    images = [part for part in outline.by_key.values() if part.kind == "image"]
    images.sort(key=lambda part: part.key != file.element)
    if piece.set.options.data is None:
        if images and images[0].key == file.element:
            attach(outline, images[0], "file", file)
            return None
        return arranging.add(outline, "image", Spot(), face, {"file": _saved(outline, "art/", file, art.SUFFIXES)})
    row = RowEditor(outline.draft, outline.project, piece)
    bound = next(filter(None, (_binding(part, piece) for part in images)), None)
    if not bound:
        row.set_cell(_COLUMN, _saved(outline, "art/", file, art.SUFFIXES).removeprefix("art/"))
        template = {"file": f"art/{{{{ {_COLUMN} }}}}"}
        empty = next((part for part in images if part.value("file") == ""), None)
        if empty:
            set_option(empty, "file", template["file"])
        return None if empty else arranging.add(outline, "image", Spot(), face, template)
    cell = _saved(outline, bound.folder or "art/", file, art.SUFFIXES).removeprefix(bound.folder)
    if bound.suffix and not cell.endswith(bound.suffix):
        # The other rows leave the ending to the layout, so it must now do so only for a cell that has none.
        name = variable_name(bound.column)
        ending = f"{{{{ '' if '.' in {name} else '{bound.suffix}' }}}}"
        set_option(bound.part, "file", f"{bound.folder}{{{{ {name} }}}}{ending}", for_all=True)
    row.set_cell(bound.column, cell.removesuffix(bound.suffix))
    return None


def _binding(part: Part, piece: Piece) -> _Binding | None:
    found = _BOUND.fullmatch(str(part.value("file")))
    columns = dict(zip(piece.set.variables, piece.set.blank, strict=True))
    if not found or found["column"].lower() not in columns:
        return None
    return _Binding(part, found["folder"] or "", columns[found["column"].lower()], found["suffix"] or "")


def _saved(outline: Outline, folder: str, file: AddFile, suffixes: tuple[str, ...]) -> str:
    """Adds a file under a name that is safe and free, unless it is there already. Gives that name."""
    given = PurePosixPath(file.name.replace("\\", "/"))
    suffix = given.suffix.lower()
    if suffix not in suffixes:
        raise error(None, f"{quoted(given.name)} cannot be used here", f"use one of: {', '.join(suffixes)}")
    root, names = outline.draft.folder.root, FileNames()
    while True:
        name = f"{folder}{names(given.stem)}{suffix}"
        if not os.path.lexists(root / name):
            _check_readable(Folder(root, drafts={root / name: file.data}), name, file.data)
            outline.draft.add(name, file.data)
            return name
        if (root / name).is_file() and (root / name).read_bytes() == file.data:
            return name


def _check_readable(folder: Folder, name: str, data: bytes) -> None:
    fonts = families.Fonts(folder, {}, ())
    if name.endswith(families.SUFFIXES):
        fonts.chain((name,), False, False)
    elif name.endswith(pictures.SUFFIXES):
        checking.read_picture(data, name)
    else:
        Art(folder, (), fonts, "en").image(name, BLACK)
