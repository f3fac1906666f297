"""Reads the size of a piece or a page: by name, or as lengths."""

import re

from generator.source import options
from generator.source.diagnostics import error, quoted, suggest
from generator.source.options import Kind
from generator.source.values import Value, place_of

SIZES = {
    "poker": (63.5, 88.9),
    "standard": (63.0, 88.0),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "euro": (59.0, 92.0),
    "mini-european": (44.0, 68.0),
    "mini-american": (41.0, 63.0),
    "square": (63.5, 63.5),
    "business": (50.8, 88.9),
    "jumbo": (88.9, 139.7),
    "a6": (105.0, 148.0),
    "a5": (148.0, 210.0),
    "a4": (210.0, 297.0),
    "a3": (297.0, 420.0),
    "letter": (215.9, 279.4),
}


def _size(value: Value) -> tuple[float, ...]:
    """Reads one length or two; the shape decides what one means."""
    if isinstance(value, list | tuple):
        sides: tuple[float, ...] = options.pair(options.LENGTH).read(value)
    elif options.text(value).strip()[:1].isalpha():
        typed = options.text(value).strip().lower()
        name = re.sub(r"[\s_]+", "-", typed).replace("mini-euro-", "mini-european-")
        upright = name.removesuffix("-landscape")
        if upright not in SIZES:
            hint = suggest(typed, SIZES, "write [63, 88], or one of")
            raise error(place_of(value), f"unknown size {quoted(value)}", hint)
        sides = SIZES[upright] if upright == name else SIZES[upright][::-1]
    else:
        parts = re.split("(?<!p)x|×", options.text(value).strip().lower(), maxsplit=1)
        unit = re.sub(r"[^a-z\"]", "", parts[-1])
        sides = tuple(options.length(part if re.search('[a-z"]', part) else part + unit) for part in parts)
    if min(sides) < 3:
        hint = "lengths are millimetres; for inches write 2.5in"
        raise error(place_of(value), "a piece must measure at least 3 mm", hint)
    return sides


SIZE = Kind(
    _size, {"anyOf": [{"enum": list(SIZES)}, options.pair(options.LENGTH, square=True).schema, {"type": "string"}]}
)
