"""The elements of a layout, one in each file. docs/layouts.md describes them."""

from functools import cache
from importlib import import_module

from generator.faces.element import Element
from generator.source.records import Option

_FILES = (
    "background",
    "rect",
    "ellipse",
    "polygon",
    "line",
    "path",
    "edges",
    "text",
    "image",
    "group",
    "row",
    "column",
    "grid",
    "track",
    "table",
    "qr",
    "barcode",
    "piece",
    "pieces",
    "arrow",
    "label",
    "art",
)


def _element_in(file: str) -> type[Element]:
    """Finds a file's element by its name: `safe_zone.py` would hold `SafeZoneElement`."""
    found: type[Element] = getattr(import_module(f"{__name__}.{file}"), file.title().replace("_", "") + "Element")
    return found


ELEMENTS = {file: _element_in(file) for file in _FILES}


@cache
def every_option() -> dict[str, Option]:
    return {key: found for element in ELEMENTS.values() for key, found in element.OPTIONS.items()}
