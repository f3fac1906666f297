"""Reads a PDF file's pages as pictures. Sheets take such a picture as it is, and all else asks for its pixels."""

import io
import json
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pikepdf
from PIL.Image import Image

from generator import limits
from generator.faces.geometry import Box, Matrix, Point
from generator.faces.images.pictures import Picture, key_of, largest, open_image
from generator.source.diagnostics import Place, counted, error, quoted
from generator.source.options import PT
from generator.system import cache

_SLACK = 0.5
_WAITS = 6
"""The limit on time is long enough for a busy machine."""


class Sheet(NamedTuple):
    """A page: the `box` that a viewer shows, in the file's own units, and how it is turned.

    `trim` is the size of the cut, if the file states one.
    """

    box: Box
    quarters: int
    trim: Point | None = None

    @property
    def size(self) -> Point:
        """Its size as it is seen, in millimetres."""
        left, bottom, right, top = self.box
        size = (right - left) * PT, (top - bottom) * PT
        return size[::-1] if self.quarters % 2 else size

    @property
    def to_seen(self) -> Matrix:
        """Maps the file's units to points from the top left of the page as it is seen."""
        left, bottom, right, top = self.box
        return [
            (1, 0, 0, -1, -left, top),
            (0, 1, 1, 0, -bottom, -left),
            (-1, 0, 0, 1, right, -bottom),
            (0, -1, -1, 0, top, right),
        ][self.quarters]


class PdfPart(NamedTuple):
    """The recipe for a part of a page. `crop` is x, y, width and height, in millimetres from the page's top left."""

    file: Picture
    page: int
    sheet: Sheet
    crop: Box
    has_layers: bool

    def pixels(self, size: tuple[int, int]) -> Image:
        key = f"pdf {self.file.key} {self.page} {self.crop} {size}"
        return open_image(cache.remembered(key, lambda: self._png(size))).convert("RGBA")

    def _png(self, size: tuple[int, int]) -> bytes:
        x, y, width, height = self.crop
        across, down = size[0] / width, size[1] / height
        placed = [-x * across, -y * down, self.sheet.size[0] * across, self.sheet.size[1] * down]
        order = {"page": self.page, "size": size, "placed": list(map(round, placed))}
        return worked_out(order, self.file.data(), self.file.name, f"page {self.page + 1}")


def worked_out(order: Mapping[str, object], data: bytes, name: str, about: str) -> bytes:
    """Runs PDFium in a process of its own: it cannot run in threads, and a page can take any amount of time."""
    worker = Path(__file__).with_name("worker.py")
    command = [sys.executable, "-P", str(worker), json.dumps({**order, "bytes": limits.SVG_MEMORY})]
    seconds = limits.SVG_SECONDS * _WAITS
    try:
        return subprocess.run(command, input=data, capture_output=True, timeout=seconds, check=True).stdout
    except subprocess.SubprocessError as failure:
        message = f"{about} is damaged, or takes too much time or memory to draw"
        raise error(Place(name), message, "save it again, or export it as PNG") from failure


class PdfFile:
    def __init__(self, data: bytes, name: str, path: Path) -> None:
        # A picture knows how to read its file again, and notices if that has changed.
        self._file = Picture(key_of(data), name, str(path), (1, 1))
        with opened(data, name) as pdf:
            self.sheets: Sequence[Sheet] = [_sheet(page) for page in pdf.pages]
            self._has_layers = "/OCProperties" in pdf.Root

    def picture(self, page: int, crop: Box | None = None) -> tuple[Picture, Point]:
        """Gives a page, counted from 1, or a part of it, with its size in millimetres."""
        name = self._file.name
        if page > len(self.sheets):
            message = f"{quoted(name)} has {counted(len(self.sheets), 'page')}, and no page {page}"
            raise error(None, message, 'correct the image\'s "page"')
        sheet = self.sheets[page - 1]
        x, y, width, height = crop or (0, 0, *sheet.size)
        if min(width, height) < 1 or x + width > sheet.size[0] + _SLACK or y + height > sheet.size[1] + _SLACK:
            message = f"page {page} of {quoted(name)} measures {sheet.size[0]:.1f} × {sheet.size[1]:.1f} mm"
            raise error(None, f"the crop is empty or runs off the page: {message}", "write crop: [x, y, width, height]")
        part = PdfPart(self._file, page - 1, sheet, (x, y, width, height), self._has_layers)
        key = key_of(f"{self._file.key} {page} {part.crop}".encode())
        return Picture(key, name, part, largest((width, height), limits.DRAWN_PIXELS), is_drawn=True), (width, height)


@contextmanager
def opened(data: bytes, name: str) -> Iterator[pikepdf.Pdf]:
    try:
        with pikepdf.open(io.BytesIO(data)) as pdf:
            yield pdf
    except pikepdf.PasswordError as failure:
        raise error(Place(name), "the PDF has a password", "save a copy without one") from failure
    except (pikepdf.PdfError, ValueError, TypeError, RecursionError) as failure:
        raise error(Place(name), "the PDF is damaged, or is no PDF", "save it again") from failure


def _sheet(page: pikepdf.Page) -> Sheet:
    media, crop, trim = (pikepdf.Rectangle(pikepdf.Array(box)) for box in (page.mediabox, page.cropbox, page.trimbox))
    box = max(media.llx, crop.llx), max(media.lly, crop.lly), min(media.urx, crop.urx), min(media.ury, crop.ury)
    quarters = int(page.get("/Rotate", 0)) // 90 % 4
    cut = Sheet((trim.llx, trim.lly, trim.urx, trim.ury), quarters).size
    return Sheet(box, quarters, cut if "/TrimBox" in page and trim != crop else None)
