"""Separates and packs pictures. That needs neither qpdf nor PDFium, so several threads can do it at once."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pydyf
from numpy.typing import NDArray
from PIL import Image

from generator.faces.images.deflate import packer
from generator.render.cmyk.separation import Levels, Separation
from generator.render.pdf.objects import Entry, Pdf, added, stream

Mask = NDArray[np.bool_]
_BAND_PIXELS = 200_000
_UP = 2


class Original(NamedTuple):
    """A picture to be separated. It shows only within its `mask`, and the colours in `known` have their inks."""

    image: Image.Image
    mask: Mask | None = None
    known: Mapping[Levels, Levels] = {}


class InkPicture(NamedTuple):
    size: tuple[int, int]
    rows: bytes
    mask: Mask | None

    def added_to(self, pdf: Pdf) -> bytes:
        width, height = self.size
        common: dict[str, Entry] = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height}
        entries = common | {"BitsPerComponent": 8, "ColorSpace": "/DeviceCMYK", "Filter": "/FlateDecode"}
        entries["DecodeParms"] = f"<</Predictor 12/Colors 4/Columns {width}>>"
        if self.mask is not None:
            stencil = np.packbits(~self.mask, 1).tobytes()
            entries["Mask"] = added(pdf, stream(stencil, common | {"BitsPerComponent": 1, "ImageMask": "true"}))
        return added(pdf, pydyf.Stream([self.rows], entries))


def separated(separation: Separation, original: Original) -> InkPicture:
    """Packs inks without loss, as JPEG's ripples would pass the ink limit. Each row is its step from the last."""
    width, height = original.image.size
    count, packing = max(_BAND_PIXELS // width, 1), packer()
    parts, above = [], np.zeros(4 * width, np.uint8)
    for top in range(0, height, count):
        band = original.image.crop((0, top, width, min(top + count, height)))
        inks = separation.inks(band)
        for colour, own in original.known.items():
            inks[_where(band, colour)] = own
        flat = inks.reshape(band.height, -1)
        rows = np.full((band.height, 4 * width + 1), _UP, np.uint8)
        rows[0, 1:] = flat[0] - above
        rows[1:, 1:] = flat[1:] - flat[:-1]
        above = flat[-1]
        parts.append(packing.compress(rows.tobytes()))
    return InkPicture((width, height), b"".join([*parts, packing.flush()]), original.mask)


def _where(image: Image.Image, colour: Levels) -> Mask:
    pixels = np.asarray(image)
    found: Mask = (pixels[..., 0] == colour[0]) & (pixels[..., 1] == colour[1]) & (pixels[..., 2] == colour[2])
    return found
