"""Low ink for art that is pixels: its fills go, and their edges stay."""

import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageStat

from generator.faces.images.pictures import Picture, key_of

_LINE_MM = 0.4
_SAMPLE = 64
# A pixel stays by how much darker it is than those round it. A gradient or a soft shadow falls short.
_KEPT = [min(max(darker - 4, 0) * 24, 255) for darker in range(256)]


class _Edges(NamedTuple):
    picture: Picture
    millimetres: float

    def pixels(self, size: tuple[int, int]) -> Image.Image:
        image = self.picture.pixels(size).convert("RGBA")
        grey = Image.alpha_composite(Image.new("RGBA", size, "white"), image).convert("L")
        around = grey.filter(ImageFilter.BoxBlur(_LINE_MM * math.sqrt(size[0] * size[1]) / self.millimetres))
        image.putalpha(ImageChops.multiply(image.getchannel("A"), ImageChops.subtract(around, grey).point(_KEPT)))
        return image


def only_edges(picture: Picture, millimetres: float) -> Picture:
    """Leaves only a picture's edges. `millimetres` is the side of a square as large as the picture prints."""
    edges = _Edges(picture, max(round(millimetres), 1))
    return picture._replace(key=key_of(f"edges {picture.key} {edges.millimetres}".encode()), source=edges)


@lru_cache(256)
def lightness(picture: Picture) -> float:
    """Gives the mean lightness of what a picture paints, from 0 to 1."""
    image = picture.pixels(picture.scaled(picture.size[0] * _SAMPLE / max(picture.size))).convert("RGBA")
    painted = image.getchannel("A").point(lambda alpha: 255 if alpha > 128 else 0)
    return ImageStat.Stat(image.convert("L"), painted).mean[0] / 255 if painted.getbbox() else 0.75
