"""The elements of a layout and their options. docs/layouts.md describes them."""

import re
from typing import Any

from generator.faces.colours import COLOUR, PAINT
from generator.faces.drawing import BLACK, Colour
from generator.faces.geometry import Path, parse_path
from generator.source import options
from generator.source.diagnostics import error, quoted
from generator.source.options import ANYTHING, EXTENT, FLAG, NAMES, POINTS, TEXT, Kind, Option, Table, choice, number
from generator.source.values import place_of

ANCHORS = {
    "top-left": (0, 0),
    "top": (0.5, 0),
    "top-right": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottom-left": (0, 1),
    "bottom": (0.5, 1),
    "bottom-right": (1, 1),
}
SPELLINGS = {"color": "colour"}
AUTO = -1.0
_side = options.or_share(options.extent)


def _path(value: Any) -> Path:
    try:
        return parse_path(str(options.text(value)))
    except ValueError as failure:
        raise error(
            place_of(value), f"the path is not valid: {failure}", "write SVG path data: M 0 0 L 10 5 Z"
        ) from None


def _feature(value: Any) -> str:
    if not re.fullmatch(r"-?[a-zA-Z0-9]{4}", options.text(value)):
        raise error(
            place_of(value), f"{quoted(value)} is not an OpenType feature", "write its four letters, as in smcp"
        )
    return str(value)


def _language(value: Any) -> str:
    if not re.fullmatch(r"[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}", options.text(value)):
        raise error(place_of(value), f"{quoted(value)} is not a language code", "write a code such as en, nl or pt-BR")
    return str(value)


LANGUAGE = Kind(_language)
POINT = options.pair(options.or_share(options.length))
_SIZE = options.pair(lambda value: AUTO if value == "auto" else _side(value), square=True)
_ELEMENTS = Kind(lambda value: value, {"$ref": "#/$defs/layout"})
_PLACEMENT = choice("start", "center", "end", left="start", top="start", middle="center", right="end", bottom="end")

COMMON: Table = {
    "at": Option(POINT, (0.0, 0.0)),
    "size": Option(_SIZE),
    "anchor": Option(choice(*ANCHORS, middle="center"), "top-left"),
    "rotate": Option(number(), 0),
    "opacity": Option(number(0, 1), 1),
    "clip": Option(choice("box", "ellipse", "none", true="box", yes="box", false="none", no="none", circle="ellipse")),
    "if": Option(TEXT),
    "repeat": Option(ANYTHING),
    "as": Option(TEXT, "item"),
    "step": Option(POINT),
    "grow": Option(FLAG, False),
    "style": Option(NAMES, ()),
    "id": Option(TEXT),
    "low_ink": Option(choice("auto", "keep", "drop"), "auto"),
}
_LINE: Table = {
    "stroke": Option(COLOUR),
    "stroke_width": Option(EXTENT, 0.3),
    "dash": Option(options.several(EXTENT), ()),
    "cap": Option(choice("butt", "round", "square"), "butt"),
    "join": Option(choice("miter", "round", "bevel"), "miter"),
}
PAINTED: Table = {"fill": Option(PAINT), **_LINE}
_FLOW: Table = {
    "elements": Option(_ELEMENTS, required=True),
    "gap": Option(EXTENT, 0.0),
    "align": Option(_PLACEMENT, "start"),
    "justify": Option(choice("start", "center", "end", "spread", left="start", right="end", middle="center"), "start"),
    "wrap": Option(FLAG, False),
}
OWN: dict[str, Table] = {
    "background": {"fill": Option(PAINT, required=True)},
    "rect": {"radius": Option(EXTENT, 0.0), **PAINTED},
    "ellipse": PAINTED,
    "polygon": {
        "points": Option(options.several(POINT)),
        "sides": Option(options.whole(3, 360), 6),
        "star": Option(number(0, 1)),
        **PAINTED,
    },
    "line": {"points": Option(options.several(POINT), required=True), **_LINE, "stroke": Option(COLOUR, BLACK)},
    "path": {"d": Option(Kind(_path), required=True), **PAINTED},
    "text": {
        "value": Option(TEXT, required=True),
        "font": Option(NAMES, ("Bellefair",)),
        "font_size": Option(POINTS, 10.0),
        "shrink_to": Option(POINTS),
        "colour": Option(COLOUR, BLACK),
        "align": Option(choice("start", "left", "center", "right", "justify"), "start"),
        "valign": Option(choice("top", "middle", "bottom", center="middle"), "top"),
        "bold": Option(FLAG, False),
        "italic": Option(FLAG, False),
        "markup": Option(FLAG),
        "wrap": Option(FLAG, True),
        "hyphenate": Option(FLAG, False),
        "line_height": Option(number(0.5, 5), 1.15),
        "paragraph_gap": Option(EXTENT, 0.0),
        "letter_spacing": Option(number(-0.5, 5), 0.0),
        "outline": Option(COLOUR),
        "outline_width": Option(EXTENT, 0.3),
        "features": Option(options.several(Kind(_feature)), ()),
        "language": Option(LANGUAGE),
        "direction": Option(choice("auto", "ltr", "rtl"), "auto"),
    },
    "image": {
        "file": Option(TEXT),
        "icon": Option(TEXT),
        "fit": Option(choice("contain", "cover", "stretch", fill="stretch"), "contain"),
        "focus": Option(choice(*ANCHORS, middle="center"), "center"),
        "radius": Option(EXTENT, 0.0),
        "colour": Option(COLOUR, BLACK),
        "mirror": Option(FLAG, False),
    },
    "group": {
        "elements": Option(_ELEMENTS, required=True),
        "with": Option(options.named({}), {}),
        "scale": Option(number(0.001, 1000), 1),
        "clip_path": Option(Kind(_path)),
    },
    "row": _FLOW,
    "column": _FLOW,
    "piece": {"name": Option(TEXT, required=True), "side": Option(choice("front", "back"), "front")},
    "arrow": {
        "points": Option(options.several(POINT), required=True),
        "label": Option(TEXT),
        "colour": Option(COLOUR, Colour(0.75, 0.15, 0.1)),
        "stroke_width": Option(EXTENT, 1.0),
        "bend": Option(number(-2, 2), 0),
        "dash": Option(options.several(EXTENT), ()),
    },
    "art": {"name": Option(TEXT, required=True), "with": Option(options.named({}), {})},
}
ELEMENTS: dict[str, Table] = {kind: {**COMMON, **own} for kind, own in OWN.items()}
# What stands for the whole element when it is written without options, as in "- background: teal".
SHORT = {"background": "fill", "text": "value", "image": "file", "group": "elements", "piece": "name", "art": "name"}
