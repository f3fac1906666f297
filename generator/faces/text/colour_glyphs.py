"""The pictures in a colour font. Layers and SVG stay vector art; HarfBuzz paints COLR version 1 as pixels."""

import io
import re
import zlib
from functools import lru_cache
from xml.etree.ElementTree import Element, ParseError, SubElement, register_namespace, tostring

import uharfbuzz as hb
from defusedxml.ElementTree import fromstring

from generator import limits
from generator.faces.drawing import Bitmap, Colour, Form, Group, Node, Shape, ink_box
from generator.faces.fonts.families import Font, Fonts
from generator.faces.geometry import Box, shift
from generator.faces.images.checking import read_picture
from generator.faces.svg.reader import read_svg
from generator.source import effort
from generator.source.diagnostics import Failed, error

# 300 to the inch for an emoji of 50 mm.
_PIXELS = 600
_SVG = "http://www.w3.org/2000/svg"
_REFERENCE = re.compile(r"^#(.+)|url\(\s*['\"]?#([^)'\"]+)")


def picture_of(font: Font, glyph: int, colour: Colour, fonts: Fonts) -> Node | None:
    """Draws a colour glyph in the font's units, with y running down. One with no colours gives None."""
    face = font.face
    if face.glyph_has_color_paint(glyph):
        return _painted(font, glyph, colour)
    layers = _layers(font, glyph, colour) if face.has_color_layers else None
    if layers:
        return layers
    if document := face.get_glyph_color_svg(glyph).data:
        return _from_svg(font, glyph, document, colour, fonts)
    png = font.shaper.get_glyph_color_png(glyph).data
    return _bitmap(font, png, _extents(font, glyph)) if png else None


def framed(font: Font, glyph: int, picture: Node) -> tuple[Form, Box]:
    """Puts a picture in a square as wide as its glyph, so that a small emoji stays small, and says where that lies."""
    left, top, right, bottom = ink_box([picture])
    side = max(font.shaper.get_glyph_h_advance(glyph), right - left, bottom - top, 1)
    x, y = (left + right - side) / 2, (top + bottom - side) / 2
    return Form([Group([picture], shift(-x, -y))], (0, 0, side, side)), (x, y, x + side, y + side)


def _layers(font: Font, glyph: int, colour: Colour) -> Group | None:
    """Finds a glyph's layers by painting it, as uharfbuzz's own list of a long palette never ends."""
    glyphs: list[int] = []
    fills: list[Colour] = []

    def fill(paint: hb.Color, is_foreground: bool, _: None) -> None:
        fills.append(colour if is_foreground else Colour(*(part / 255 for part in paint)))

    calls = hb.PaintFuncs()
    calls.set_push_clip_glyph_func(lambda layer, _: glyphs.append(layer))
    calls.set_color_func(fill)
    font.shaper.paint_glyph(glyph, calls)
    shapes = [Shape(font.outline(layer), paint) for layer, paint in zip(glyphs, fills, strict=False)]
    return None if (glyphs, fills) == ([glyph], [colour]) or not shapes else Group(shapes, (1, 0, 0, -1, 0, 0))


def _extents(font: Font, glyph: int) -> Box:
    if not (box := font.shaper.get_glyph_extents(glyph)):
        return 0, 0, 0, 0
    return box.x_bearing, -box.y_bearing, box.x_bearing + box.width, -box.y_bearing - box.height


def _bitmap(font: Font, png: bytes, box: Box) -> Bitmap | None:
    left, top, right, bottom = box
    if right <= left or bottom <= top:
        return None
    return Bitmap(read_picture(png, f"an emoji of {font.name}"), (right - left, 0, 0, bottom - top, left, top))


@lru_cache(512)
def _painted(font: Font, glyph: int, colour: Colour) -> Bitmap | None:
    from PIL import Image

    left, top, right, bottom = _extents(font, glyph)
    if right <= left or bottom <= top:
        return None
    effort.spend(10_000)
    zoom = _PIXELS / max(right - left, bottom - top)
    width, height = (max(round(side * zoom), 1) for side in (right - left, bottom - top))
    painter = hb.RasterPaint()
    painter.transform = (zoom, 0, 0, zoom, -left * zoom, bottom * zoom)
    painter.extents = hb.RasterExtents(0, 0, width, height, 0)
    painter.foreground = hb.Color(*(round(255 * part) for part in colour))
    painter.paint_glyph(font.shaper, glyph)
    if (painted := painter.render()) is None:
        raise _damaged(font)
    image = Image.frombytes("RGBA", (width, height), bytes(painted.buffer), "raw", "BGRa", painted.extents.stride, -1)
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=3)
    return _bitmap(font, png.getvalue(), (left, top, right, bottom))


def _from_svg(font: Font, glyph: int, document: bytes, colour: Colour, fonts: Fonts) -> Node | None:
    """Draws a glyph from a file of its own with what it refers to, as one document may hold thousands."""
    try:
        root, by_id = _parsed(document)
    except (ParseError, ValueError, zlib.error) as failure:
        raise _damaged(font) from failure
    if (own := by_id.get(f"glyph{glyph}")) is None:
        raise _damaged(font)
    units = font.units
    alone = Element(f"{{{_SVG}}}svg", viewBox=f"{-units} {-2 * units} {4 * units} {4 * units}")
    alone.attrib |= dict.fromkeys(("width", "height"), str(4 * units))
    definitions, group = SubElement(alone, f"{{{_SVG}}}defs"), SubElement(alone, f"{{{_SVG}}}g")
    view = root.get("viewBox", "").replace(",", " ").split()
    if len(view) == 4 and float(view[2]) > 0:
        group.set("transform", f"scale({units / float(view[2])}) translate({-float(view[0])} {-float(view[1])})")
    group.extend(list(own) if own is root else [own])
    known, queue = set(own.iter()), [own]
    while queue:
        for value in (value for node in queue.pop().iter() for value in node.attrib.values()):
            found = _REFERENCE.search(value)
            used = by_id.get(found[1] or found[2], own) if found else own
            if used not in known:
                known.update(used.iter())
                definitions.append(used)
                queue.append(used)
    register_namespace("xlink", "http://www.w3.org/1999/xlink")
    form = read_svg(tostring(alone), f"an emoji of {font.name}", colour, fonts, "en").form
    zoom = 4 * units / form.size[0]
    return Group(form.children, (zoom, 0, 0, zoom, -units, -2 * units)) if form.children else None


@lru_cache(8)
def _parsed(document: bytes) -> tuple[Element, dict[str, Element]]:
    if document.startswith(b"\x1f\x8b"):
        document = zlib.decompressobj(31).decompress(document, limits.FONT_BYTES)
    root = fromstring(document)
    return root, {node.attrib["id"]: node for node in root.iter() if node.get("id")}


def _damaged(font: Font) -> Failed:
    return error(None, f"the font {font.name} has a damaged picture", "download or copy the file again")
