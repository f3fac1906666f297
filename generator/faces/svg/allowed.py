"""All that is drawn as vectors. A file with any other element, attribute or keyword becomes pixels."""

import re
from xml.etree.ElementTree import Element

from generator.faces.svg.values import NotExact

INHERITED = {
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "clip-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "paint-order": "normal",
    "visibility": "visible",
    "color": "currentColor",
}
_BOX = ("x", "y", "width", "height")
_VIEW = (*_BOX, "viewBox", "preserveAspectRatio")
_GRADIENT = ("href", "gradientUnits", "gradientTransform", "spreadMethod")
SHAPES = {
    "path": ("d",),
    "rect": (*_BOX, "rx", "ry"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "line": ("x1", "y1", "x2", "y2"),
    "polyline": ("points",),
    "polygon": ("points",),
}
_ELEMENTS = {
    **SHAPES,
    "svg": _VIEW,
    "symbol": ("viewBox", "preserveAspectRatio"),
    "g": _BOX,
    "a": ("href", "target"),
    "switch": (),
    "use": (*_BOX, "href"),
    "image": (*_BOX, "preserveAspectRatio"),
    "clipPath": ("clipPathUnits",),
    "linearGradient": (*_GRADIENT, "x1", "y1", "x2", "y2"),
    "radialGradient": (*_GRADIENT, "cx", "cy", "r", "fx", "fy"),
    "stop": ("offset",),
}
_COMMON = {*INHERITED, "transform", "opacity", "clip-path", "stop-color", "stop-opacity"}
_KEYWORDS = {
    "fill-rule": ("nonzero", "evenodd", "inherit"),
    "clip-rule": ("nonzero", "evenodd", "inherit"),
    "stroke-linecap": ("butt", "round", "square", "inherit"),
    "stroke-linejoin": ("miter", "round", "bevel", "inherit"),
    "visibility": ("visible", "hidden", "collapse", "inherit"),
    "display": ("inline", "block", "inline-block", "none"),
    "overflow": ("visible", "hidden", "auto", "scroll"),
    "gradientUnits": ("userSpaceOnUse", "objectBoundingBox"),
    "clipPathUnits": ("userSpaceOnUse", "objectBoundingBox"),
    "spreadMethod": ("pad",),
    "mix-blend-mode": ("normal",),
    "isolation": ("auto", "isolate"),
    "color-interpolation": ("auto", "sRGB"),
    "image-rendering": ("auto", "optimizeQuality"),
    "background-color": ("transparent", "none"),
    **dict.fromkeys(("filter", "mask", "marker-start", "marker-mid", "marker-end", "vector-effect"), ("none",)),
}
# Names, hints for a screen, and what only text and filters use.
_IDLE = re.compile(
    r"id|class|name|version|baseProfile|role|focusable|tabindex|lang|cursor|pointer-events|enable-background|p-id|t"
    r"|(data|aria|font|text|flood)-.*|(shape|color)-rendering|(letter|word)-spacing|.*baseline.*|direction|unicode-bidi"
    r"|writing-mode|white-space|lighting-color|color-interpolation-filters|zoomAndPan|content\w+Type|\{.*\}space"
)


def check(node: Element) -> None:
    if (own := _ELEMENTS.get(node.tag)) is None:
        raise NotExact(node.tag)
    for name, value in node.items():
        is_known = name in own or name in _COMMON or _IDLE.fullmatch(name)
        if not (value in _KEYWORDS[name] if name in _KEYWORDS else is_known):
            raise NotExact(f"{name}={value}")
