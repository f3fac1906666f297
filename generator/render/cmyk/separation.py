"""Colours to inks and back, through an ICC profile with LittleCMS."""

import io
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms

from generator.render.cmyk.own_profile import CONDITION, own_profile
from generator.source.diagnostics import Place, error

Pixels = NDArray[np.uint8]
Levels = tuple[int, ...]
"""Three of red, green and blue, or four of ink, each from 0 to 255."""

_FLAGS = ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.HIGHRESPRECALC | ImageCms.Flags.NOCACHE
_GREY, _DARK, _DARK_GREY = 3, 64, 22


class Separation:
    """Turns colours into inks. `profile` is a printer's ICC file, named at `place`; a bad one raises Failed."""

    def __init__(self, ink_limit: float, profile: bytes | None = None, place: Place | None = None) -> None:
        self.ink_limit, self._given, self._known = ink_limit, profile, dict[Levels, Levels]()
        self.name, self.version = "SWOP on coated paper", 2.0
        self.condition = CONDITION if profile is None else None
        if profile is None:
            return
        hint = "ask your printer for the CMYK profile of the press, or leave it out"
        try:
            about = ImageCms.ImageCmsProfile(io.BytesIO(profile)).profile
            space = about.xcolor_space.strip()
            if space != "CMYK" or about.device_class != "prtr":
                what = "for no printer" if space == "CMYK" else f"for {space}"
                raise error(place, f"the ICC profile is {what}, and a print needs one for a CMYK printer", hint)
            self.name, self.version = (about.profile_description or "").strip()[:100] or "Custom", about.version
            self.proof(Image.new("RGB", (1, 1)))
        except (ImageCms.PyCMSError, OSError, UnicodeError) as failure:
            raise error(place, "the file is damaged, or is no ICC profile", hint) from failure

    @property
    def profile(self) -> bytes:
        return own_profile(self.ink_limit) if self._given is None else self._given

    def __getstate__(self) -> dict[str, object]:
        made_anew = ("_to_inks", "_to_screen", "_separated")
        return {name: value for name, value in vars(self).items() if name not in made_anew}

    @cached_property
    def _to_inks(self) -> ImageCms.ImageCmsTransform:
        intent, screen = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.createProfile("sRGB")
        return ImageCms.buildTransform(screen, io.BytesIO(self.profile), "RGB", "CMYK", intent, flags=_FLAGS)

    @cached_property
    def _to_screen(self) -> ImageCms.ImageCmsTransform:
        intent, screen = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.createProfile("sRGB")
        return ImageCms.buildTransform(io.BytesIO(self.profile), screen, "CMYK", "RGB", intent, flags=_FLAGS)

    def inks(self, image: Image.Image) -> Pixels:
        """Separates a picture. One that has inks already keeps them, within the limit."""
        if image.mode == "CMYK":
            return self._limited(np.array(image))
        colours = np.frombuffer(image.convert("RGB").tobytes("raw", "RGBX"), "<u4") & 0xFFFFFF
        inverted = self._separated.take(colours)
        new = np.flatnonzero(inverted == 0)
        if len(new):
            unknown = colours[new]
            row = Image.frombytes("RGB", (len(new), 1), unknown.astype("<u4").tobytes(), "raw", "RGBX")
            inverted[new] = ~self._limited(np.array(_applied(self._to_inks, row))).view(np.uint32).ravel()
            self._separated[unknown] = inverted[new]
        inks: Pixels = (~inverted).view(np.uint8)
        return inks.reshape(image.height, image.width, 4)

    @cached_property
    def _separated(self) -> NDArray[np.uint32]:
        """The inks of each colour that was met, as looking one up is far quicker than separating it.

        They are stored inverted, so that 0 stands for a new colour and not for white.
        """
        return np.zeros(1 << 24, np.uint32)

    def _limited(self, inks: Pixels) -> Pixels:
        most = int(self.ink_limit * 255 // 100)
        total = inks[..., 0].astype(np.uint16) + inks[..., 1] + inks[..., 2] + inks[..., 3]
        is_over = total > most
        if is_over.any():
            inks[is_over] = _thinned(inks[is_over].astype(np.float32), most)
        return inks

    def proof(self, image: Image.Image) -> Image.Image:
        """Shows in sRGB how a picture will print."""
        inks = Image.frombytes("CMYK", image.size, self.inks(image).tobytes())
        return _applied(self._to_screen, inks)

    def colour(self, levels: Levels, *, is_fine: bool = False) -> Levels:
        """Separates a colour. A grey that `is_fine` takes black alone: four plates never lie exactly on each other."""
        if is_fine and is_neutral(levels):
            lightness = 0.3 * levels[0] + 0.59 * levels[1] + 0.11 * levels[2]
            return 0, 0, 0, int(np.abs(self._greys - lightness).argmin()) if lightness > _DARK * 0.75 else 255
        if levels not in self._known:
            self._known[levels] = tuple(self.inks(_dot(levels))[0, 0].tolist())
        return self._known[levels]

    def on_screen(self, levels: Levels) -> Levels:
        return tuple(_applied(self._to_screen, _dot(self.colour(levels))).tobytes()) if len(levels) == 4 else levels

    @cached_property
    def _greys(self) -> NDArray[np.float64]:
        """The lightness of each level of black ink."""
        ramp = Image.frombytes("CMYK", (256, 1), bytes(part for level in range(256) for part in (0, 0, 0, level)))
        return np.array(_applied(self._to_screen, ramp).convert("L"), np.float64).ravel()


def is_neutral(levels: Levels) -> bool:
    """Says whether a colour is grey. A very dark brown or blue counts, as that is how black is often typed."""
    return len(levels) == 3 and max(levels) - min(levels) <= (_DARK_GREY if max(levels) <= _DARK else _GREY)


def _applied(transform: ImageCms.ImageCmsTransform, image: Image.Image) -> Image.Image:
    """Converts a picture. Pillow's own `apply` also writes the whole profile out each time, which can take longer."""
    converted = Image.new(transform.output_mode, image.size)
    transform.transform.apply(image.getim(), converted.getim())
    return converted


def _dot(levels: Levels) -> Image.Image:
    return Image.frombytes("CMYK" if len(levels) == 4 else "RGB", (1, 1), bytes(levels))


def _thinned(inks: NDArray[np.float32], most: int) -> Pixels:
    """Brings inks within the limit. Black first replaces equal parts of the other three; then those give way."""
    colours, black = inks[:, :3], inks[:, 3]
    excess = inks.sum(1) - most
    grey = np.minimum(colours.min(1), np.minimum(excess / 2.5, (excess + 255 - black) / 3))
    colours -= grey[:, None]
    black[:] = np.floor(np.minimum(black + grey / 2, 255))
    colours *= np.minimum(1, (most - black) / np.maximum(colours.sum(1), 1))[:, None]
    return inks.astype(np.uint8)
