"""Makes a project of a PDF of sheets: a table says where each card lies, and the cards show that part of the PDF."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from generator import limits
from generator.faces.geometry import Box, Point
from generator.faces.pdf.pages import PdfFile
from generator.source.diagnostics import Place, counted, error
from generator.source.folder import Folder
from generator.source.values import Value
from generator.spreadsheet import csv_bytes
from generator.system.file_names import FileNames
from generator.system.progress import Progress
from generator.system.workers import threaded
from generator.tasks.starting import card_finder
from generator.tasks.starting.card_finder import PER_MM, Pixels
from generator.tasks.starting.new_project import NewProject, as_text
from generator.tasks.starting.sizes import Cut, as_measured, usual_cut

_SMALLEST_PAGE, _LONGEST_CARD = 5, 160
_SAME_SIZE = 0.7
_SAME_LOOK = 12


class _Face(NamedTuple):
    """A card's place, on a page that is counted from 1, and a thumbnail by which to compare it."""

    page: int
    box: Box
    cut: Cut
    look: Pixels


class _Page(NamedTuple):
    """The faces on a page, and the page at one pixel a millimetre."""

    faces: list[_Face]
    has_marks: bool
    pixels: Image.Image


def from_pdf(file: str, grid: Point | None, draft: NewProject) -> None:
    folder = Folder(draft.folder)
    path = folder.find(file)
    pdf = PdfFile(folder.read(path, limits.IMAGE_BYTES), file, path)
    if len(pdf.sheets) > limits.PAGES:
        raise error(Place(file), f"the PDF has more than {limits.PAGES:,} pages", "split it")
    pages = []
    with Progress("finding cards", len(pdf.sheets)) as progress:
        for page in threaded(lambda number: _page(pdf, number, grid), range(1, len(pdf.sheets) + 1)):
            pages.append(page)
            progress.advance()
    cards = _with_backs(pages, pdf)
    if not cards:
        hint = "is the grid too fine?" if grid else "say how they lie, as in --grid 3x3"
        raise error(Place(file), "no cards were found on its pages", hint)
    groups: dict[Cut, list[tuple[_Face, _Face | None]]] = {}
    for front, back in cards:
        alike = (cut for cut in groups if max(abs(np.subtract(cut.size, front.cut.size))) <= _SAME_SIZE)
        groups.setdefault(next(alike, front.cut), []).append((front, back))
    names, pieces = FileNames(), dict[str, Value]()
    for cut, own in groups.items():
        name = names("cards")
        pieces[name] = _set(name, file, cut, own, draft)
    draft.describe({"pieces": pieces})
    used = {face.page for card in cards for face in card if face}
    if empty := [str(number) for number in range(1, len(pages) + 1) if number not in used]:
        draft.said.append(f"No cards were found on page {', '.join(empty)}.")


def _page(pdf: PdfFile, number: int, grid: Point | None) -> _Page:
    if min(pdf.sheets[number - 1].size) < _SMALLEST_PAGE:
        return _Page([], False, Image.new("RGB", (1, 1)))
    picture, size = pdf.picture(number)
    if size[0] * size[1] * PER_MM**2 > limits.DRAWN_PIXELS:
        raise error(Place(picture.name), f"page {number} is too large to look for cards on", "use pages up to A1")
    drawn = picture.pixels((round(size[0] * PER_MM), round(size[1] * PER_MM)))
    image = Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn).convert("RGB")
    small, pixels = image.reduce(PER_MM), np.asarray(image, np.int16)
    trim = pdf.sheets[number - 1].trim
    if max(trim or size) <= _LONGEST_CARD and not grid:
        cut = as_measured(trim) if trim else usual_cut(size) or as_measured(size)
        bleed = round(min(size[0] - cut.size[0], size[1] - cut.size[1], 2 * 3.175) / 2, 3) if trim else cut.bleed
        return _Page([_face(number, (0, 0, *size), Cut(cut.size, max(bleed, 0)), small)], False, small)
    marked = [] if grid else card_finder.between_marks(pixels)
    boxes = card_finder.in_a_grid(pixels, grid) if grid else marked or card_finder.by_their_edges(pixels)
    if not (grid or marked):
        boxes = [box for box in boxes if max(box[2:]) <= min(_LONGEST_CARD, 3 * min(box[2:]))]
    faces = [_face(number, box, as_measured(box[2:]), small) for box in boxes if not card_finder.is_blank(pixels, box)]
    return _Page(faces, bool(marked), small)


def _face(number: int, box: Box, cut: Cut, page: Image.Image) -> _Face:
    """Centres the cut, with its bleed, on the box in which it was found."""
    width, height = cut.whole
    x, y = max(box[0] + (box[2] - width) / 2, 0), max(box[1] + (box[3] - height) / 2, 0)
    look = page.resize((8, 8), Image.Resampling.BOX, (x + 2, y + 2, x + width - 2, y + height - 2))
    return _Face(number, (x, y, width, height), cut, np.asarray(look, np.int16))


def _with_backs(pages: Sequence[_Page], pdf: PdfFile) -> list[tuple[_Face, _Face | None]]:
    """Pairs the faces of each page with those behind them, where the next page is its back."""
    cards: list[tuple[_Face, _Face | None]] = []
    is_every_second_alike = [_are_alike([face for page in pages[first::2] for face in page.faces]) for first in (0, 1)]
    is_a_back = False
    for number, page in enumerate(pages, 1):
        if is_a_back:
            is_a_back = False
            continue
        backs: Sequence[_Face | None] = [None] * len(page.faces)
        if page.faces and number < len(pages) and _is_its_back(pages, number, is_every_second_alike):
            is_a_back, backs = True, _behind(page, pages[number], number + 1, pdf.sheets[number].size)
        cards += zip(page.faces, backs, strict=True)
    return cards


def _is_its_back(pages: Sequence[_Page], number: int, is_every_second_alike: Sequence[bool]) -> bool:
    """Tells whether the page after that number holds backs: it lacks the marks, or its faces are all alike."""
    front, back = pages[number - 1], pages[number]
    if front.pixels.size != back.pixels.size or not back.faces:
        return False
    if front.has_marks != back.has_marks:
        return front.has_marks
    if len(front.faces) != len(back.faces) or _are_alike([front.faces[0], back.faces[0]]):
        return False
    if len(back.faces) > 1 and not _are_alike(front.faces):
        return _are_alike(back.faces)
    return len(pages) >= 4 and is_every_second_alike[number % 2]


def _are_alike(faces: Sequence[_Face]) -> bool:
    return all(np.abs(face.look - faces[0].look).max() <= _SAME_LOOK for face in faces)


def _behind(front: _Page, back: _Page, number: int, size: Point) -> list[_Face | None]:
    """Finds each face's back, as when the sheet is turned like a page of a book."""
    found: list[_Face | None] = []
    for face in front.faces:
        x, y, width, height = face.box
        behind = _face(number, (size[0] - x - width, y, width, height), face.cut, back.pixels)
        if front.has_marks == back.has_marks:
            # The backs were found too, and may lie a little aside.
            distances = [math.dist(other.box[:2], behind.box[:2]) for other in back.faces]
            behind = back.faces[distances.index(min(distances))]
        found.append(behind if behind.look.min() < 250 else None)
    return found


def _set(name: str, file: str, cut: Cut, cards: Sequence[tuple[_Face, _Face | None]], draft: NewProject) -> Value:
    def place(face: _Face | None) -> tuple[object, ...]:
        return (face.page, round(face.box[0], 2), round(face.box[1], 2)) if face else ("", "", "")

    def layout(prefix: str) -> dict[str, Value]:
        page, x, y = ("{{ " + prefix + column + " }}" for column in ("page", "x", "y"))
        shown: dict[str, Value] = {"id": "face", "file": as_text(file), "page": page, "crop": [x, y, *cut.whole]}
        return {**shown, "fit": "stretch", "bleed": cut.bleed}

    backs = sum(back is not None for _, back in cards)
    rows = [(f"Card {number}", 1, *place(front), *place(back)) for number, (front, back) in enumerate(cards, 1)]
    table = [("name", "count", "page", "x", "y", "back page", "back x", "back y"), *rows]
    draft.add(f"{name}.csv", csv_bytes(row if backs else row[:5] for row in table))
    options: dict[str, Value] = {"data": f"{name}.csv", "size": cut.typed_size, "front": [{"image": layout("")}]}
    if backs:
        options["back"] = [{"image": {"if": "back_page", **layout("back_")}}]
    draft.said.append(f"{name}: {counted(len(cards), 'card')}, {cut}; {backs or 'none'} with a back")
    return options
