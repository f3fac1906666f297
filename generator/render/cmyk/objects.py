"""Fonts, pictures and shadings of a PDF that was read, and copies of its objects in a new one."""

import io
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from typing import cast

import pikepdf
import pydyf
from pikepdf import Name, Object
from PIL import Image

from generator.faces.images.pictures import open_image
from generator.render.pdf.objects import Entry, PdfObject, added, stream
from generator.render.pdf.stream_writer import StreamWriter

_MODES = {"/DeviceGray": "L", "/DeviceRGB": "RGB", "/DeviceCMYK": "CMYK"}
_SHADES = 1024


def items(array: Object) -> list[Object]:
    return list(cast(Iterable[Object], array))


def numbers(array: Object) -> list[float]:
    return [float(item) for item in items(array)]


def widths_of(font: Object) -> dict[int, float]:
    """Gives each glyph's width, in thousandths of the size. -1 has the width of all others."""
    inner = font.DescendantFonts[0]
    found, rest = {-1: float(inner.get("/DW", 1000))}, iter(items(inner.W) if "/W" in inner else ())
    for first in rest:
        second = next(rest)
        if isinstance(second, pikepdf.Array):
            found.update(enumerate(numbers(second), int(first)))
        else:
            found.update(dict.fromkeys(range(int(first), int(second) + 1), float(next(rest))))
    return found


def _mode(owner: Object) -> str | None:
    space = owner.get("/ColorSpace")
    return _MODES.get(str(space)) if isinstance(space, Name) else None


def is_plain_picture(picture: Object) -> bool:
    is_opaque = "/SMask" not in picture and "/Mask" not in picture
    return is_opaque and _mode(picture) is not None and picture.get("/BitsPerComponent") == 8


def decoded(picture: Object) -> Image.Image:
    """Decodes a picture that `is_plain_picture`."""
    if picture.get("/Filter") != Name.DCTDecode:
        return Image.frombytes(_mode(picture) or "", (int(picture.Width), int(picture.Height)), picture.read_bytes())
    image = open_image(picture.read_raw_bytes())
    # Pillow takes every CMYK file for one of Photoshop's, which are inverted.
    return image.point(lambda level: 255 - level) if image.mode == "CMYK" and "/Decode" not in picture else image


def is_plain_shading(shading: Object) -> bool:
    def is_known(function: Object) -> bool:
        kind = function.get("/FunctionType")
        return kind == 2 or (kind == 3 and all(map(is_known, items(function.Functions))))

    return shading.ShadingType in (2, 3) and _mode(shading) is not None and is_known(shading.Function)


def shades(shading: Object) -> Image.Image:
    """Draws a shading that `is_plain_shading` from its start to its end, as a row of pixels."""

    def value(function: Object, at: float) -> list[float]:
        if function.FunctionType == 2:
            share = max(at, 0) ** float(function.N)
            return [a + (b - a) * share for a, b in zip(numbers(function.C0), numbers(function.C1), strict=True)]
        low, high = numbers(function.Domain)
        edges = [low, *numbers(function.Bounds), high]
        index = bisect_right(edges, at, 1, len(edges) - 1) - 1
        start, end = numbers(function.Encode)[2 * index : 2 * index + 2]
        share = (at - edges[index]) / (edges[index + 1] - edges[index] or 1)
        return value(function.Functions[index], start + (end - start) * share)

    first, last = numbers(shading.Domain) if "/Domain" in shading else (0, 1)
    steps = (first + (last - first) * step / (_SHADES - 1) for step in range(_SHADES))
    levels = bytes(min(max(round(255 * part), 0), 255) for at in steps for part in value(shading.Function, at))
    return Image.frombytes(_mode(shading) or "", (_SHADES, 1), levels)


class Copier:
    """Writes each object once, and gives what stands for it in the new file."""

    def __init__(self, pdf: StreamWriter) -> None:
        self.pdf, self._known = pdf, dict[tuple[int, int], bytes]()

    def __call__(self, value: object) -> Entry:
        if not isinstance(value, Object):
            return pikepdf.Array([value]).unparse()[1:-1].strip()
        if isinstance(value, pikepdf.Array):
            return cast(Entry, pydyf.Array(map(self, items(value))))
        if not isinstance(value, pikepdf.Dictionary | pikepdf.Stream):
            return value.unparse(resolved=True)
        if not value.is_indirect:
            return cast(Entry, pydyf.Dictionary(self._entries(value)))
        if value.objgen not in self._known:
            copy = pydyf.Stream() if isinstance(value, pikepdf.Stream) else pydyf.Dictionary()
            self._known[value.objgen] = self.pdf.reserve(copy)
            self._fill(copy, value, {})
        return self._known[value.objgen]

    def changed(self, value: Object, entries: Mapping[str, Entry]) -> bytes:
        copy = pydyf.Stream() if isinstance(value, pikepdf.Stream) else pydyf.Dictionary()
        self._fill(copy, value, entries)
        return bytes(copy.reference)

    def _entries(self, value: Object) -> dict[str, Entry]:
        return {key[1:]: self(item) for key, item in value.items() if key != "/Length"}

    def _fill(self, copy: PdfObject, value: Object, entries: Mapping[str, Entry]) -> None:
        if isinstance(copy, pydyf.Stream):
            copy.stream, copy.extra = [value.read_raw_bytes()], {**self._entries(value), **entries}
            if value.get("/Subtype") == Name.OpenType:
                bare = _bare_outlines(value.read_bytes())
                copy.stream, copy.extra = bare.stream, bare.extra
        else:
            cast(dict[str, Entry], copy).update({**self._entries(value), **entries})
        added(self.pdf, copy)


def _bare_outlines(font: bytes) -> pydyf.Stream:
    """Takes the outlines out of an OpenType font, which PDF 1.4 does not know."""
    from fontTools.ttLib import TTFont

    return stream(TTFont(io.BytesIO(font), lazy=True).getTableData("CFF "), {"Subtype": "/CIDFontType0C"})
