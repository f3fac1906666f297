"""Finds the bleed that a picture of a whole face has of its own, as the templates of print shops do."""

import math
from collections.abc import Callable
from typing import NamedTuple

from generator.faces.cut.cutting import Cutting
from generator.faces.geometry import Point

_INCH = 25.4
_OF_SHOPS = (3.175, 3.048, 3.0)
_USUAL = (*_OF_SHOPS, 1.0, 1.5, 1.5875, 2.0, 2.5, 4.0, 5.0, 6.35)
_LEAST, _MOST = 0.95, 6.5
_LIKELY = (1.9, 5.1)
_UNEVEN = 0.3
"""Shops round their templates, and sell 63 × 88 mm as poker, so the bleed may differ this much between sides."""
_FAR_FROM_SQUARE = 0.2
_PRINT_DPIS = (300, 600, 1200)
_SVG_DPIS = (96, 25.4, 72, 90, 1)
"""An SVG file with only a viewBox may count in the pixels of CSS, millimetres, points, old Inkscape's or inches."""
_COMMON_SHAPES = (1, 2 / 3, 3 / 4, 4 / 5, 3 / 5, 5 / 7, 9 / 16, math.sqrt(0.5))


class Measures(NamedTuple):
    """A picture's size in its own units, and how many of those its file says there are to an inch."""

    size: Point
    stated_dpi: Callable[[], float | None]
    is_svg: bool


class OwnBleed(NamedTuple):
    """The size of a picture with its bleed, in millimetres. Unless it `is_sure`, it may as well be art with no bleed.

    It `is_measured` if it has that size at a likely resolution, and not only those proportions.
    """

    size: Point
    is_sure: bool
    is_measured: bool = True


def with_margin(cutting: Cutting, size: Point, bleed: float) -> Point:
    """Adds a bleed to `size`, which is the face's, upright or turned by a quarter."""
    across, down = cutting.margin(bleed) if size == cutting.size else cutting.margin(bleed)[::-1]
    return size[0] + 2 * across, size[1] + 2 * down


def own_bleed(picture: Measures, cutting: Cutting, face: Point) -> OwnBleed | None:
    """Finds a picture's bleed, which makes it larger than the face by the same length on all sides."""
    width, height = picture.size
    zoom = min(face[0] / width, face[1] / height)
    fits_as_it_is = max(face[0] - width * zoom, face[1] - height * zoom) <= _UNEVEN
    has_a_common_shape = any(abs(min(picture.size) / max(picture.size) - shape) < 0.001 for shape in _COMMON_SHAPES)
    # Asking for the resolution opens the file, which most art can be spared.
    has_its_own_shape = fits_as_it_is and abs(face[0] - face[1]) > _FAR_FROM_SQUARE * max(face)
    if has_its_own_shape:
        return None
    stated = picture.stated_dpi()
    for dpi in _dpis(picture, stated):
        size = (width / dpi * _INCH, height / dpi * _INCH)
        across, down = (size[0] - face[0]) / 2, (size[1] - face[1]) / 2
        if not _LEAST <= min(across, down) <= max(across, down) <= _MOST:
            continue
        if not fits_as_it_is and not has_a_common_shape and abs(across - down) <= _UNEVEN:
            return OwnBleed(size, True)
        for bleed in _USUAL:
            sizes = (with_margin(cutting, face, bleed), (face[0] + 2 * bleed, face[1] + 2 * bleed))
            if any(math.dist(size, whole) <= 0.13 for whole in sizes):
                return OwnBleed(size, dpi == stated or (bleed in _OF_SHOPS and not fits_as_it_is))
    if fits_as_it_is:
        return None
    # At any other resolution only the proportions tell.
    one_pixel = 0.05 if picture.is_svg else zoom
    sizes_by_bleed = [with_margin(cutting, face, bleed) for bleed in _OF_SHOPS]
    size = min(sizes_by_bleed, key=lambda whole: abs(whole[0] * height / width - whole[1]))
    if abs(size[0] * height / width - size[1]) <= min(1.2 * one_pixel, _UNEVEN):
        return OwnBleed(size, not has_a_common_shape, is_measured=False)
    if has_a_common_shape or width == height:
        return None
    bleed = (face[0] * height - face[1] * width) / (2 * (width - height))
    if _LIKELY[0] <= bleed <= _LIKELY[1]:
        return OwnBleed((face[0] + 2 * bleed, face[1] + 2 * bleed), False, is_measured=False)
    return None


def _dpis(picture: Measures, stated: float | None) -> tuple[float, ...]:
    if stated:
        return stated, *_PRINT_DPIS
    return _SVG_DPIS + _PRINT_DPIS if picture.is_svg else _PRINT_DPIS
