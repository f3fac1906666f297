"""Takes what no crop shows out of a page of another PDF, where a search or an editor would still find it."""

import io
import json
from collections.abc import Iterator, Sequence

import pikepdf
import shapely
from pikepdf import ContentStreamInlineImage, ContentStreamInstruction, Operator
from shapely.affinity import affine_transform

from generator.faces.pdf.pages import PdfPart, Sheet, worked_out
from generator.source.options import PT
from generator.system import cache

Instruction = ContentStreamInstruction | ContentStreamInlineImage
Numbered = list[tuple[int | None, Instruction]]
"""A page's instructions, each with the number of the mark that it makes. One that only sets a state has none."""
Found = tuple[int, str, list[float]]
"""What PDFium finds on a page: a mark's number, its kind, and its left, bottom, right and top."""

_PATH = {"m", "l", "c", "v", "y", "h", "re"}
_ENDS_A_PATH = {"S", "s", "f", "F", "f*", "B", "B*", "b", "b*", "n"}
_WHOLE = {"Do", "sh", "INLINE IMAGE"}
_NEW_LINE = {"BT", "ET", "Td", "TD", "Tm", "T*"}
_TAGS = {"BMC", "BDC", "EMC"}
_BLEED = 7
"""In millimetres. So much of a mark may lie outside the crops, as a bleed or a gutter does."""


def remove_hidden_marks(pdf: pikepdf.Pdf, pages: dict[int, list[PdfPart]]) -> set[int]:
    """Changes the pages, which are given with all their parts in use. Gives those that still hide something."""
    cropped = {page: parts for page, parts in pages.items() if all(part.crop[2:] != part.sheet.size for part in parts)}
    if not cropped:
        return set()
    file = next(iter(cropped.values()))[0].file

    def measured() -> bytes:
        copy = pikepdf.new()
        for page in cropped:
            copy.pages.append(pdf.pages[page])
            copy.pages[-1].Contents = copy.make_stream(b"\n".join(_tagged(_numbered(pdf.pages[page]))))
        copy.save(saved := io.BytesIO())
        return worked_out({}, saved.getvalue(), file.name, "a page")

    found = json.loads(cache.remembered(f"pdf marks {file.key} {list(cropped)}", measured))
    hiding = set()
    for (page, parts), marks in zip(cropped.items(), found, strict=True):
        numbered, hidden = _numbered(pdf.pages[page]), _hidden(marks, parts)
        if hidden is None or any(_clips_to_text(instruction) for _, instruction in numbered):
            hiding.add(page)
        else:
            kept = [instruction for number, instruction in numbered if number not in hidden]
            pdf.pages[page].Contents = pdf.make_stream(pikepdf.unparse_content_stream(kept))
    return hiding


def _hidden(found: Sequence[Found], parts: Sequence[PdfPart]) -> set[int] | None:
    """Gives the marks that no part shows, or None if a crop cuts through a text or a picture of several pieces."""
    crops = [shapely.box(x, y, x + width, y + height) for x, y, width, height in (part.crop for part in parts)]
    shown = shapely.union_all(crops)
    near = shown.buffer(_BLEED, join_style="mitre")
    boxes = [(number, kind, _as_seen(sides, parts[0].sheet)) for number, kind, sides in found]
    kept = {number for number, _, box in boxes if shown.intersects(box)}
    for number, kind, box in boxes:
        # One piece's art may well be larger than its frame.
        is_harmless = kind == "shape" or (kind == "picture" and box.area < 2 * crops[0].area)
        if number in kept and not is_harmless and not near.covers(box):
            return None
    return {number for number, _, _ in boxes} - kept


def _as_seen(sides: Sequence[float], sheet: Sheet) -> shapely.Polygon:
    a, b, c, d, e, f = (number * PT for number in sheet.to_seen)
    left, bottom, right, top = sides
    # A hairline has a box too.
    return affine_transform(shapely.box(left, bottom, right + 0.01, top + 0.01), (a, c, b, d, e, f))


def _numbered(page: pikepdf.Page) -> Numbered:
    """Numbers each path, picture and line of text. A line goes as a whole, as each word places the next."""
    numbered: Numbered = []
    start = None
    line = 0
    for instruction in _instructions(page):
        operator, index, number = str(instruction.operator), len(numbered), None
        if operator in _PATH and start is None:
            start = index
        elif operator in ("W", "W*"):
            start = None  # A clip stays.
        elif operator in _ENDS_A_PATH and start is not None:
            numbered[start:] = [(start if str(own.operator) in _PATH else None, own) for _, own in numbered[start:]]
            number, start = start, None
        elif operator in _NEW_LINE:
            line = index
        elif operator in ("Tj", "TJ"):
            number = line
        elif operator in _WHOLE:
            number = index
        numbered.append((number, instruction))
    return numbered


def _instructions(page: pikepdf.Page) -> Iterator[Instruction]:
    """Leaves the page's own tags out, which may repeat its words, and spells out the short ways to start a line."""
    for instruction in pikepdf.parse_content_stream(page):
        operator = str(instruction.operator)
        if operator in ("'", '"'):
            *spacing, text = instruction.operands
            for value, name in zip(spacing, ("Tw", "Tc"), strict=False):
                yield ContentStreamInstruction([value], Operator(name))
            yield ContentStreamInstruction([], Operator("T*"))
            yield ContentStreamInstruction([text], Operator("Tj"))
        elif operator not in _TAGS:
            yield instruction


def _tagged(numbered: Numbered) -> Iterator[bytes]:
    """Writes the instructions so that PDFium tells the number of each mark."""
    for number, instruction in numbered:
        written = pikepdf.unparse_content_stream([instruction])
        if number is None or str(instruction.operator) in _PATH:
            yield written
        else:
            yield b"/Mark <</MCID %d>> BDC %b EMC" % (number, written)


def _clips_to_text(instruction: Instruction) -> bool:
    return str(instruction.operator) == "Tr" and list(instruction.operands) in ([4], [5], [6], [7])
