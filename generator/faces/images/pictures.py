"""Describes a picture that has been checked, and decodes it only when its pixels are needed."""

import hashlib
import io
import math
import warnings
import zlib
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple, Protocol

from generator import limits
from generator.faces.images import png_rows
from generator.faces.images.metadata import bare_jpeg, bare_png
from generator.faces.images.profiles import Profile, in_srgb
from generator.source.diagnostics import Place, error
from generator.system import cache

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif")
_FORMATS = ("PNG", "WEBP", "GIF")
_ORIENTATION = 0x0112
PRINT_DPI = 300
_LEAST_MEANT_DPI = 100
_NEAR_WHITE = 180
_SMALL = 250_000
_LONGEST_SIDE = 30_000


class Recipe(Hashable, Protocol):
    """Makes a picture's pixels when they are needed. It can be pickled."""

    def pixels(self, size: tuple[int, int]) -> "Image": ...


class Picture(NamedTuple):
    """A picture with its `size` in pixels, as it is seen. `source` is a path, an embedded file's bytes, or a recipe.

    One that `is_drawn` has no pixels of its own, and its `size` is the most that are worth making. `rows` is the
    mode of a JPEG, or of a PNG's rows, that can go into a PDF with no closer look.
    """

    key: str
    name: str
    source: str | bytes | Recipe
    size: tuple[int, int]
    is_jpeg: bool = False
    is_drawn: bool = False
    profile: Profile = "srgb"
    rows: str = ""

    def data(self) -> bytes:
        """Reads its file, which must still be the one that was checked. A recipe has none."""
        data = self._stored()
        if isinstance(self.source, str) and key_of(data) != self.key:
            raise error(Place(self.name), "the image changed during the build", "build again")
        return data

    def _stored(self) -> bytes:
        if isinstance(self.source, bytes):
            return self.source
        assert isinstance(self.source, str)
        try:
            with open(self.source, "rb") as file:
                return file.read(limits.IMAGE_BYTES)
        except OSError:
            return b""

    @property
    def is_as_stored(self) -> bool:
        """Whether its file has the colours to print."""
        return isinstance(self.source, str | bytes) and self.profile != "other"

    def scaled(self, width: float) -> tuple[int, int]:
        """Gives its size at a width, or its own if that is smaller."""
        width = min(max(round(width), 1), self.size[0])
        return width, max(round(self.size[1] * width / self.size[0]), 1)

    def drawn_size(self, millimetres: float, dpi: float = PRINT_DPI) -> tuple[int, int]:
        """Picks the pixels for one that `is_drawn`, at this width. Small art has fine lines, so it gets more."""
        width, height = self.scaled(math.ceil(millimetres / 25.4 * dpi))
        return self.scaled(2 * width) if width * height <= _SMALL else (width, height)

    def pixels(self, size: tuple[int, int]) -> "Image":
        """Decodes it upright, in a mode that PDF and PNG both know; CMYK with no profile stays CMYK."""
        if not isinstance(self.source, str | bytes):
            return self.source.pixels(size)
        with decoding(self.name):
            original = open_image(self.data())
            image = _upright(original, size)
        if self.profile == "other":
            image = in_srgb(image, original)
        # Pillow would write the file's comments and profile into whatever is saved from this.
        image.info = {}
        return image

    def stated_dpi(self) -> float | None:
        """Gives the resolution that its file states, unless that is only a screen's, which programs write unasked."""
        if not isinstance(self.source, str | bytes):
            return None
        with decoding(self.name):
            dpi = float(open_image(self._stored()).info.get("dpi", (0,))[0])
        return round(dpi, 1) if dpi >= _LEAST_MEANT_DPI else None

    def starts_with_solid_ink(self) -> bool:
        """Says, at little cost, whether it surely has no transparency and no white first corner."""
        if not self.is_as_stored or not (self.is_jpeg or self.rows in ("L", "RGB")):
            return False
        return cache.remembered(f"first pixel {self.key}", self._darkest_of_first_pixel)[0] < _NEAR_WHITE

    def _darkest_of_first_pixel(self) -> bytes:
        if self.is_jpeg:
            pixel = self.pixels(self.scaled(self.size[0] / 8)).crop((0, 0, 1, 1)).convert("RGB").tobytes()
        else:
            # No filter changes the first pixel of the first row.
            pixel = zlib.decompressobj().decompress(png_rows.packed(self.data()), 1 + len(self.rows))[1:]
        return bytes([min(pixel)])

    def portable(self, size: tuple[int, int] | None = None) -> tuple[str, bytes]:
        """Gives it as a "png" or "jpeg" file, which every reader of SVG shows alike."""
        size, kind = size or self.size, "jpeg" if self.is_jpeg else "png"
        if self.is_as_stored:
            data = self.data()
            stored = open_image(data)
            kind = "png" if stored.has_transparency_data or stored.format == "PNG" else "jpeg"
            if (stored.format, size, orientation(stored)) == (kind.upper(), self.size, 1) and stored.mode != "CMYK":
                return kind, bare_png(data) if kind == "png" else bare_jpeg(data)
        image = self.pixels(size)
        saved = io.BytesIO()
        (image.convert("RGB") if image.mode == "CMYK" else image).save(saved, kind, quality=92)
        return kind, saved.getvalue()


def key_of(data: bytes) -> str:
    return "I" + hashlib.sha256(data).hexdigest()[:12]


def largest(shape: tuple[float, float], pixels: float) -> tuple[int, int]:
    """Gives the size in these proportions that has this many pixels."""
    zoom = min(math.sqrt(pixels / shape[0] / shape[1]), _LONGEST_SIDE / max(shape))
    return max(round(shape[0] * zoom), 1), max(round(shape[1] * zoom), 1)


def _upright(image: "Image", size: tuple[int, int]) -> "Image":
    from PIL import Image, ImageOps

    image.draft(None, size if orientation(image) < 5 else size[::-1])
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 256).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
    elif image.mode not in ("L", "RGB", "CMYK"):
        image = image.convert("RGB")
    return image if image.size == size else image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)


def open_image(data: bytes) -> "Image":
    from PIL import Image, ImageFile
    from PIL.JpegImagePlugin import JpegImageFile

    # Importing WeasyPrint switches this on for the whole process.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    Image.MAX_IMAGE_PIXELS = None
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        if data.startswith(b"\xff\xd8\xff"):  # Image.open would take a phone's JPEG for a file of several pictures.
            return JpegImageFile(io.BytesIO(data))
        return Image.open(io.BytesIO(data), formats=_FORMATS)


def orientation(image: "Image") -> int:
    found = image.getexif().get(_ORIENTATION, 1) if "exif" in image.info else 1
    return found if found in range(1, 9) else 1


@contextmanager
def decoding(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, SyntaxError, EOFError) as failure:
        message = "the image is damaged, or is no PNG, JPEG, WebP or SVG"
        raise error(Place(name), message, "save it again in one of those formats") from failure
