"""Colours and gradients as a layout writes them."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache

from generator.faces.colour import Inks
from generator.faces.colouring.press import on_screen
from generator.faces.drawing import Colour, Gradient, Paint
from generator.faces.geometry import Box, then
from generator.source import options
from generator.source.diagnostics import Place, error, quoted, suggest
from generator.source.options import Kind, Value
from generator.source.records import Record, option
from generator.source.values import place_of

_COMMONEST = {"black": "#000", "white": "#fff"}
"""The other names come from Pillow, which is slow to import."""


@lru_cache(4096)
def css_colour(typed: str) -> Colour | None:
    typed = typed.strip().lower()
    typed = _COMMONEST.get(typed, typed)
    # A spreadsheet user often leaves out the #.
    if hexadecimal := re.fullmatch(r"#([0-9a-f]{3,4})|#?([0-9a-f]{6}(?:[0-9a-f]{2})?)", typed):
        digits = hexadecimal[2] or "".join(digit * 2 for digit in hexadecimal[1])
        return Colour(*(byte / 255 for byte in bytes.fromhex(digits)))
    from PIL.ImageColor import colormap, getrgb

    name = typed.replace(" ", "")
    if name in colormap:
        return Colour(*(byte / 255 for byte in getrgb(name)))
    from tinycss2.color4 import parse_color

    try:
        parsed = parse_color(typed[:100]).to("srgb")
    except (AttributeError, NotImplementedError, ArithmeticError):
        return None
    return Colour(*(min(max(part or 0, 0), 1) for part in parsed))


def _inks(typed: str, place: Place | None) -> Inks:
    """Reads a CMYK colour. Its parts are percentages, unless none has a % and all are 1 or less, as in CSS."""
    amount = r"\s*(\d{1,3}(?:\.\d*)?|\.\d+)\s*(%?)"
    inks = rf"{amount}[,;\s]" * 3 + amount
    if found := re.fullmatch(rf"(?i)(?:device-)?cmyk\s*\({inks}(?:\s*[,/]{amount})?\s*\)", typed.strip()[:100]):
        amounts, signs = [float(part or 1) for part in found.groups()[::2]], found.groups()[1::2]
        whole = 100 if any(signs[:4]) or max(amounts[:4]) > 1 else 1
        shares = [*(part / whole for part in amounts[:4]), amounts[4] / (100 if signs[4] else 1)]
        if max(shares) <= 1:
            red, green, blue = on_screen(shares[:4])
            return Inks(red, green, blue, shares[4]).of(tuple(shares[:4]), place)
    raise error(place, f"{quoted(typed)} is not a colour", 'give four inks from 0 to 100, as in "cmyk(0 80 100 5)"')


def colour(value: Value) -> Colour | None:
    """Reads a colour. "none" and an empty cell give None."""
    if isinstance(value, Colour):
        return value
    typed = options.text(value)
    if typed.strip().lower() in ("", "none"):
        return None
    if "cmyk" in typed.lower():
        return _inks(str(typed), place_of(value))
    if (found := css_colour(str(typed))) is None:
        from PIL.ImageColor import colormap

        hint = suggest(typed, colormap)
        hint = hint if hint.endswith("?") else 'use a name such as teal, or "#rrggbb" in quotes'
        raise error(place_of(value), f"{quoted(typed)} is not a colour", hint)
    return found


COLOUR = Kind(colour, {"$ref": "#/$defs/colour"})


class Blend(Record):
    """A gradient as it is typed."""

    linear: tuple[Colour | None, ...] = option(options.several(COLOUR), "Two or more colours in a line.", default=())
    radial: tuple[Colour | None, ...] = option(options.several(COLOUR), "Colours from the middle out.", default=())
    stops: tuple[float, ...] = option(
        options.several(options.number(0, 1)), "Where each colour lies. Default: evenly.", default=()
    )
    angle: float = option(options.number(), "0 runs to the right, and 90 down.", default=90)


_BLEND = Blend.kind()


def paint(value: Value) -> Paint | None:
    """Reads a colour or a gradient. A gradient lies in the unit square, and `fitted` lays it over a box."""
    if not isinstance(value, Mapping):
        return colour(value)
    blend = _BLEND.read(value)
    typed = blend.linear or blend.radial
    colours = [found for found in typed if found]
    offsets = blend.stops or [index / max(len(typed) - 1, 1) for index in range(len(typed))]
    if len(colours) < 2 or not len(offsets) == len(colours) == len(typed) or list(offsets) != sorted(offsets):
        message = "a gradient needs two or more colours, and if it has stops, a rising one for each"
        raise error(place_of(value), message, "write {linear: [gold, red], angle: 90} or {radial: [white, teal]}")
    dx, dy = math.cos(math.radians(blend.angle)), math.sin(math.radians(blend.angle))
    dx, dy = (part * (abs(dx) + abs(dy)) / 2 for part in (dx, dy))
    span = (0.5 - dx, 0.5 - dy, 0.5 + dx, 0.5 + dy) if blend.linear else (0.5, 0.5, 0, 0.5, 0.5, 0.5)
    return Gradient(span, tuple(zip(offsets, colours, strict=True)))


PAINT = Kind(paint, {"anyOf": [COLOUR.schema, _BLEND.schema]})


def idle_in_paint(value: Value) -> dict[str, str]:
    """Gives the options of a typed gradient that change nothing, each with the reason."""
    if not isinstance(value, Mapping) or "radial" not in value:
        return {}
    if "linear" in value:
        return {"radial": 'beside "linear"'}
    return {"angle": "in a radial gradient"} if "angle" in value else {}


def fitted(fill: Paint | None, box: Box) -> Paint | None:
    if not isinstance(fill, Gradient):
        return fill
    left, top, right, bottom = box
    return fill._replace(matrix=then(fill.matrix, (right - left or 1, 0, 0, bottom - top or 1, left, top)))


def mean(fill: Paint) -> Colour:
    if isinstance(fill, Colour):
        return fill
    return Colour(*(sum(parts) / len(parts) for parts in zip(*(stop for _, stop in fill.stops), strict=True)))
