"""Checks PNG, JPEG, WebP and GIF files when a face first uses them, and decodes no more than that takes."""

import json
import math
import time
from collections.abc import Callable
from pathlib import Path

from generator import limits
from generator.faces.images import jpeg_parts, png_rows
from generator.faces.images.pictures import Picture, decoding, key_of, open_image, orientation
from generator.faces.images.profiles import profile_of
from generator.source import effort
from generator.source.diagnostics import Place, error
from generator.system import cache

_WORTH_REMEMBERING = 200_000
_STILL_CHANGING = 2.5
"""Some disks keep times in steps of two seconds."""


def read_file(path: Path, name: str, read: Callable[[], bytes], *, is_for_a_pdf: bool = False) -> Picture:
    """Checks a picture's file, unless it has not been touched since it was last checked.

    Writing a PDF unpacks each PNG with an alpha channel, and finds any damage then. That need not be done twice.
    """
    status = path.stat()
    is_settled = time.time() - max(status.st_mtime, status.st_ctime) >= _STILL_CHANGING

    def once(what: str, make: Callable[[], bytes]) -> bytes:
        return cache.of_file(what, path, make) if is_settled and status.st_size >= _WORTH_REMEMBERING else make()

    def facts() -> bytes:
        key, _, _, *rest = _described(read(), name, str(path))
        return json.dumps([key, *rest]).encode()

    key, (width, height), *rest = json.loads(once("picture", facts))
    picture = Picture(key, name, str(path), (width, height), *rest)
    if picture.rows in png_rows.WITH_ALPHA and not is_for_a_pdf:
        once("rows", lambda: _check_rows(picture, read()))
    return picture


def read_picture(data: bytes, name: str, path: str | None = None) -> Picture:
    picture = _described(data, name, path)
    if picture.rows in png_rows.WITH_ALPHA:
        _check_rows(picture, data)
    return picture


def _check_rows(picture: Picture, data: bytes) -> bytes:
    with decoding(picture.name):
        png_rows.check(data, picture.size, picture.rows)
    return b"whole"


def _described(data: bytes, name: str, path: str | None) -> Picture:
    """Checks all of a picture but the rows of a PNG with an alpha channel."""
    key = key_of(data)
    jpeg = jpeg_parts.plain(data)
    if jpeg and math.prod(jpeg.size) <= limits.IMAGE_PIXELS:
        effort.spend(math.prod(jpeg.size) // 1000)
        return Picture(key, name, path or data, jpeg.size, is_jpeg=True, rows=jpeg.mode)
    return _decoded(data, key, name, path)


def _decoded(data: bytes, key: str, name: str, path: str | None) -> Picture:
    with decoding(name):
        image = open_image(data)
        width, height = image.size
        if width * height > limits.IMAGE_PIXELS:
            message = f"the image has {width:,} × {height:,} pixels; the limit is {limits.IMAGE_PIXELS:,} in all"
            raise error(Place(name), message, "scale it down; 300 pixels an inch are enough")
        effort.spend(width * height // 1000)
        sideways, profile = orientation(image) > 4, profile_of(image)
        rows = png_rows.mode_of(data) if image.format == "PNG" and orientation(image) == 1 else ""

        def decode() -> bytes:
            image.draft(None, (1, 1))
            image.load()
            return b"whole"

        if image.format == "PNG" and not rows:
            open_image(data).verify()
        if rows in png_rows.WITH_ALPHA:
            png_rows.check_sums(data)
        elif rows:
            png_rows.check(data, image.size, rows)
        elif width * height > 1_000_000:
            cache.remembered(f"checked {key}", decode)
        else:
            decode()
    size = (height, width) if sideways else (width, height)
    return Picture(key, name, path or data, size, image.format == "JPEG", profile=profile, rows=rows)
