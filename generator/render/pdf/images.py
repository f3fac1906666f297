"""Pictures in a PDF. A JPEG or a PNG goes in undecoded, unless it has far more pixels than a printer can use."""

import io
import json
import math
from typing import TYPE_CHECKING, NamedTuple

from generator.faces.images import png_rows
from generator.faces.images.metadata import bare_jpeg
from generator.faces.images.pictures import PRINT_DPI, Picture, decoding, open_image, orientation
from generator.system import cache

if TYPE_CHECKING:
    from PIL.Image import Image

_WORTH_SCALING = 1.5
_NEAR_ENOUGH = 1.05
_SMALL_DPI = 150
_FEW_COLOURS = 4096
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}


class Encoded(NamedTuple):
    """A stream and its dictionary's entries."""

    entries: dict[str, str | int]
    data: bytes


def encoded(picture: Picture, millimetres: float, dpi: float = PRINT_DPI, *, small: bool = False) -> list[Encoded]:
    """Encodes a picture: its colours, and then its transparency if there is any."""
    size = _size_in_print(picture, millimetres, _SMALL_DPI if small else dpi, small)
    is_whole = picture.is_as_stored and size == picture.size and not small
    if is_whole and picture.is_jpeg:
        if picture.rows:
            return [Encoded({**_entries(picture.rows, size), "Filter": "/DCTDecode"}, bare_jpeg(picture.data()))]
        data = picture.data()
        image = open_image(data)
        if orientation(image) == 1:
            return [_jpeg(image, data)]
    if is_whole and picture.rows in ("L", "RGB"):
        return [_rows(picture.rows, size, png_rows.packed(picture.data()))]
    key = f"image {picture.key} {size} {picture.profile}{' small' if small else ''}"

    def made() -> bytes:
        return _packed(_parted(picture) if is_whole and picture.rows else _converted(picture, size, small))

    head, _, body = cache.remembered(key, made).partition(b"\n")
    # A browser smooths a coarse picture inside an SVG file, and a shadow has no more pixels than its blur needs.
    smooth = {"Interpolate": "true"} if picture.is_drawn or isinstance(picture.source, bytes) else {}
    return [Encoded(entries | smooth, body[start:end]) for entries, start, end in json.loads(head)]


def _size_in_print(picture: Picture, millimetres: float, dpi: float, small: bool) -> tuple[int, int]:
    if picture.is_drawn:
        return picture.drawn_size(millimetres, dpi)
    needed = max(math.ceil(millimetres / 25.4 * dpi), 1)
    if picture.size[0] <= needed * (1 if small else _WORTH_SCALING):
        return picture.size
    # A JPEG decodes straight to these widths. Scaling it a little further would double the time, and only blur it.
    for width in (picture.size[0] / part for part in (2, 4, 8)):
        if picture.is_jpeg and needed <= width <= needed * _NEAR_ENOUGH:
            return picture.scaled(width)
    return picture.scaled(needed)


def _packed(parts: list[Encoded]) -> bytes:
    head, start = [], 0
    for part in parts:
        end = start + len(part.data)
        head.append((part.entries, start, end))
        start = end
    return b"".join([json.dumps(head).encode(), b"\n", *(part.data for part in parts)])


def _parted(picture: Picture) -> list[Encoded]:
    with decoding(picture.name):
        colours, alpha = png_rows.parted(picture.data(), picture.size, picture.rows)
    return [_rows(picture.rows[:-1], picture.size, colours), *([_rows("L", picture.size, alpha)] if alpha else [])]


def _converted(picture: Picture, size: tuple[int, int], small: bool) -> list[Encoded]:
    image, alphas = picture.pixels(size), []
    if image.mode == "RGBA":
        alpha = image.getchannel("A")
        alphas = [] if alpha.getextrema() == (255, 255) else [_lossless(alpha)]
        image = image.convert("RGB")
    if not (picture.is_jpeg or small):
        return [_lossless(image), *alphas]
    saved = io.BytesIO()
    image.save(saved, "JPEG", **({"quality": 75} if small else {"quality": 92, "subsampling": 0}))
    ways = [_jpeg(open_image(saved.getvalue()), saved.getvalue())]
    # Flat art is smaller without loss.
    if small and not picture.is_jpeg and image.getcolors(_FEW_COLOURS):
        ways.append(_lossless(image))
    return [min(ways, key=lambda way: len(way.data)), *alphas]


def _entries(mode: str, size: tuple[int, int]) -> dict[str, str | int]:
    return {
        "Subtype": "/Image",
        "Width": size[0],
        "Height": size[1],
        "ColorSpace": _SPACES[mode],
        "BitsPerComponent": 8,
    }


def _jpeg(image: "Image", data: bytes) -> Encoded:
    # Photoshop stores CMYK inverted, and says so with its own marker.
    inverted = {"Decode": "[1 0 1 0 1 0 1 0]"} if image.mode == "CMYK" and "adobe" in image.info else {}
    return Encoded({**_entries(image.mode, image.size), **inverted, "Filter": "/DCTDecode"}, bare_jpeg(data))


def _rows(mode: str, size: tuple[int, int], data: bytes) -> Encoded:
    """Wraps the data chunks of a PNG as they are, since PDF reads PNG's filtered rows."""
    rows = f"<</Predictor 15/Colors {len(mode)}/Columns {size[0]}>>"
    return Encoded({**_entries(mode, size), "Filter": "/FlateDecode", "DecodeParms": rows}, data)


def _lossless(image: "Image") -> Encoded:
    saved = io.BytesIO()
    image.save(saved, "PNG", compress_level=0)
    return _rows(image.mode, image.size, png_rows.squeezed(saved.getvalue()))
