"""A drawing as an SVG file of its true size. Letters become outlines, so it needs no font; each text keeps a label."""

import base64
import io
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import NamedTuple

from generator.faces.drawing import Bitmap, Colour, Form, Gradient, Group, Lettering, Node, Paint, Shape, Stroke
from generator.faces.fonts.families import Font
from generator.faces.fonts.shaping import THICKENING
from generator.faces.geometry import IDENTITY, Matrix, Path, rectangle, stretch
from generator.faces.images.pictures import PRINT_DPI, Picture
from generator.faces.painting.tracing import Traced
from generator.faces.text.outlines import glyphs_of, traced
from generator.render.pdf.ink import named
from generator.system import cache

_LETTERS = {0: "Z", 2: "L", 3: "M", 6: "C"}
_MOST_PIXELS = 2400
_FEW_PIXELS = 40_000
_WEBP_QUALITY = 75


class SvgParts(NamedTuple):
    """An SVG file in parts, so that a page that has some of the `definitions`, by id, need not get them again."""

    head: str
    definitions: dict[str, str]
    body: str

    def joined(self) -> str:
        return f"{self.head}<defs>{''.join(self.definitions.values())}</defs>{self.body}</svg>\n"


def svg_of(form: Form, pixels: tuple[int, int] | None = None) -> bytes:
    """Writes a drawing, at its true size or to fill `pixels`. Ids come from content, so several can share a page."""
    return svg_parts(form, pixels).joined().encode()


def svg_parts(form: Form, pixels: tuple[int, int] | None = None, *, is_light: bool = False) -> SvgParts:
    """Writes a drawing in parts. If it `is_light`, its large pictures are WebP, which suits a browser."""
    writer = _Writer(1, pixels and 25.4 * pixels[0] / form.size[0], is_light)
    body = writer.nodes(form.children)
    left, top, right, bottom = form.box
    box = _numbers((left, top, right - left, bottom - top))
    size = f'width="{right - left:.6g}mm" height="{bottom - top:.6g}mm" viewBox="{box}"'
    if pixels:
        size = f'width="{pixels[0]}" height="{pixels[1]}" viewBox="{box}" preserveAspectRatio="none"'
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return SvgParts(f"<svg {names} {size}>", writer.defined, body)


def svg_use(form: Form, definitions: dict[str, str]) -> str:
    """Gives the element that shows a form at its true size, and adds what that needs to the definitions."""
    writer = _Writer(1, None)
    writer.defined = definitions
    return writer.node(form)


def _numbers(values: Iterable[float]) -> str:
    """Writes numbers with four decimals or more, as art may lie at large coordinates and be scaled down."""
    return " ".join(
        [f"{value:.4f}".rstrip("0").rstrip(".") if abs(value) >= 1 else f"{round(value, 15):.5g}" for value in values]
    )


def path_data(path: Path) -> str:
    return "".join([_LETTERS[len(s)] + _numbers(s[:2] if len(s) == 3 else s) for s in path])


def _moved(matrix: Matrix, name: str = "transform") -> str:
    """Writes a transform. A factor needs more digits than a point, as its error grows with what it scales."""
    factors = " ".join([f"{round(factor, 15):.9g}" for factor in matrix[:4]])
    return "" if matrix == IDENTITY else f' {name}="matrix({factors} {_numbers(matrix[4:])})"'


def _coloured(name: str, colour: Colour, opacity: str) -> str:
    digits = bytes(round(part * 255) for part in colour[:3]).hex()
    return f' {name}="#{digits}"' + (f' {opacity}="{colour.alpha:.3g}"' if colour.alpha < 1 else "")


def _stroked(stroke: Stroke | None) -> str:
    if not stroke:
        return ""
    text = f'{_coloured("stroke", stroke.paint, "stroke-opacity")} stroke-width="{stroke.width:.4g}"'
    if stroke.cap in ("round", "square"):
        text += f' stroke-linecap="{stroke.cap}"'
    if stroke.join == "miter":
        text += f' stroke-miterlimit="{stroke.miter_limit:g}"'
    else:
        text += f' stroke-linejoin="{stroke.join}"'
    return text + (f' stroke-dasharray="{_numbers(stroke.dash)}"' if stroke.dash else "")


@lru_cache(64)
def _embedded(picture: Picture, size: tuple[int, int]) -> str:
    kind, data = picture.portable(size)
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


@lru_cache(64)
def _as_webp(picture: Picture, size: tuple[int, int]) -> str:
    def made() -> bytes:
        image, saved = picture.pixels(size), io.BytesIO()
        image.convert("RGBA" if image.mode == "RGBA" else "RGB").save(saved, "WEBP", quality=_WEBP_QUALITY, method=2)
        return saved.getvalue()

    data = cache.remembered(f"webp {picture.key} {size} {_WEBP_QUALITY}", made)
    return f"data:image/webp;base64,{base64.b64encode(data).decode()}"


@lru_cache(512)
def _stored(form: Form, zoom: float, dpi: float | None, is_light: bool = False) -> tuple[str, dict[str, str]]:
    """Gives a form's id, and all the definitions that it needs. Figures show the same faces again and again."""
    writer = _Writer(zoom, dpi, is_light)
    name = writer.define("g", writer.clipped(rectangle(*form.box[:2], *form.size)), writer.nodes(form.children))
    return name, writer.defined


def _definition(tag: str, attributes: str, inside: str = "") -> tuple[str, str]:
    """Gives an id that follows from an element's content, and the element with that id."""
    name = named("d", (tag + attributes + inside).encode())
    return name, f'<{tag} id="{name}"{attributes}>{inside}</{tag}>'


@lru_cache(4096)
def _glyph(font: Font, glyph: int) -> tuple[str, str]:
    return _definition("path", f' d="{path_data(font.outline(glyph))}"')


@lru_cache(4096)
def _has_pictures(node: Node) -> bool:
    return any(map(_has_pictures, node.children)) if isinstance(node, Group | Form) else isinstance(node, Bitmap)


class _Writer:
    """Writes nodes as SVG. `zoom` is the millimetres of a unit. With a `dpi`, no picture needs to be finer."""

    def __init__(self, zoom: float, dpi: float | None, is_light: bool = False) -> None:
        self.zoom, self.dpi, self.is_light = zoom, dpi, is_light
        self.defined: dict[str, str] = {}
        self.ids: dict[object, str] = {}

    def define(self, tag: str, attributes: str, inside: str = "") -> str:
        name, definition = _definition(tag, attributes, inside)
        self.defined[name] = definition
        return name

    def nodes(self, nodes: Iterable[Node]) -> str:
        return "".join(map(self.node, nodes))

    def node(self, node: Node) -> str:
        if isinstance(node, Shape):
            rule = ' fill-rule="evenodd"' if node.even_odd else ""
            return f'<path d="{path_data(node.path)}"{self.filled(node.fill)}{rule}{_stroked(node.stroke)}/>'
        if isinstance(node, Lettering):
            return self.lettering(node)
        if isinstance(node, Traced):
            return f'<g class="element">{self.nodes(node.children)}</g>'
        if isinstance(node, Group):
            opacity = f' opacity="{node.opacity:.3g}"' if node.opacity < 1 else ""
            outer, self.zoom = self.zoom, self.zoom * stretch(node.matrix)
            inside, self.zoom = self.nodes(node.children), outer
            return f"<g{_moved(node.matrix)}{self.clipped(node.clip)}{opacity}>{inside}</g>"
        if isinstance(node, Bitmap):
            return self.bitmap(node)
        if _has_pictures(node):
            name, defined = _stored(node, round(self.zoom, 9), self.dpi, self.is_light)
        else:
            name, defined = _stored(node, 1, None)
        self.defined |= defined
        return f'<use xlink:href="#{name}"/>'

    def bitmap(self, bitmap: Bitmap) -> str:
        picture = bitmap.picture
        if picture.is_drawn or self.dpi:
            size = picture.drawn_size(self.zoom * bitmap.width, self.dpi or PRINT_DPI)
        else:
            size = picture.scaled(picture.size[0] * _MOST_PIXELS / max(picture.size))
        embedded = _embedded
        if self.is_light and self.dpi and size[0] * size[1] > _FEW_PIXELS:
            size, embedded = picture.scaled(self.zoom * bitmap.width * self.dpi / 25.4), _as_webp
        if (picture.key, size) not in self.ids:
            unit = f' width="1" height="1" preserveAspectRatio="none" xlink:href="{embedded(picture, size)}"'
            self.ids[picture.key, size] = self.define("image", unit)
        return f'<use xlink:href="#{self.ids[picture.key, size]}"{_moved(bitmap.matrix)}/>'

    def clipped(self, path: Path | None) -> str:
        outline = f'<path d="{path_data(path or ())}"/>'
        return f' clip-path="url(#{self.define("clipPath", "", outline)})"' if path else ""

    def filled(self, fill: Paint | None) -> str:
        if not isinstance(fill, Gradient):
            return _coloured("fill", fill, "fill-opacity") if fill else ' fill="none"'
        linear = len(fill.span) == 4
        names = ("x1", "y1", "x2", "y2") if linear else ("fx", "fy", "fr", "cx", "cy", "r")
        span = "".join(f' {name}="{_numbers([value])}"' for name, value in zip(names, fill.span, strict=True))
        span += ' gradientUnits="userSpaceOnUse"' + _moved(fill.matrix, "gradientTransform")
        stops = "".join(
            f'<stop offset="{at:.4g}"{_coloured("stop-color", c, "stop-opacity")}/>' for at, c in fill.stops
        )
        return f' fill="url(#{self.define("linearGradient" if linear else "radialGradient", span, stops)})"'

    def lettering(self, lettering: Lettering) -> str:
        parts = [self.node(Shape(traced(lettering), None, lettering.outline))] if lettering.outline else []
        for run in lettering.runs:
            font, colour = run.pen.cut.font, run.pen.colour
            thick = Stroke(colour, THICKENING * font.units, join="round") if run.pen.cut.thickened else None
            parts.append(f"<g{self.filled(colour)}{_stroked(thick)}>")
            for glyph, matrix in glyphs_of(run, lettering.size):
                if font.outline(glyph):
                    name, definition = _glyph(font, glyph)
                    self.defined[name] = definition
                    parts.append(f'<use xlink:href="#{name}"{_moved(matrix)}/>')
            parts.append("</g>")
        words = " ".join("".join(word.text for word in run.words) for run in lettering.runs).split()
        label = escape("".join(filter(str.isprintable, " ".join(words))))
        return f'<g role="img" aria-label="{label}">{"".join(parts)}</g>'
