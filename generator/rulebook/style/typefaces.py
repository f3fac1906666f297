"""Makes font files for the typesetter, which neither thickens nor slants a font by itself."""

import io
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

from generator.faces.fonts.families import Cut, Font
from generator.faces.fonts.shaping import SLANT

_THICKER = (0.045, 0.02)
"""Ems that bold adds to upright and to level strokes."""
_OF_THE_OLD_OUTLINES = ("CFF ", "CFF2", "VORG", "glyf", "loca", "vhea", "vmtx", "hdmx", "COLR", "CPAL", "SVG ")


class Typeface(NamedTuple):
    """One style of a family. One that `is_redrawn` is the regular style, thickened or slanted."""

    family: str
    is_bold: bool
    is_italic: bool
    font: Font
    is_redrawn: bool = False

    def rule(self, address: str) -> str:
        look = f"font-weight: {700 if self.is_bold else 400}; font-style: {'italic' if self.is_italic else 'normal'}"
        return f'@font-face {{ font-family: "{self.family}"; src: url({address}); {look} }}'


def is_a_file(cut: Cut) -> bool:
    """Tells whether the font's own file prints as this cut."""
    return not (cut.thickened or cut.slanted or cut.font.axes)


@lru_cache(32)
def as_a_file(cut: Cut, letters: frozenset[str]) -> Font:
    """Makes a font of these letters that has the cut's axes, weight and slant."""
    wanted = hb.SubsetInput()
    wanted.unicode_set.update({ord("?"), *map(ord, letters)})
    wanted.layout_feature_tag_set.clear()
    wanted.layout_feature_tag_set.invert()  # All of them, as a style sheet may ask for small capitals.
    wanted.flags = hb.SubsetFlags.NO_HINTING
    if cut.font.ranges:
        wanted.pin_all_axes_to_default(cut.font.face)
    for tag, value in cut.font.axes:
        wanted.pin_axis_location(cut.font.face, tag, value)
    data = hb.subset(cut.font.face, wanted).blob.data
    source = hb.Font(hb.Face(data))
    font = TTFont(io.BytesIO(data), recalcTimestamp=False)
    names = [".notdef", *(f"g{number}" for number in range(1, source.face.glyph_count))]
    font.setGlyphOrder(names)
    if cut.thickened or cut.slanted or "CFF2" in font:
        _redraw(font, source, cut)
    # Fontconfig prefers the style that covers the book's language to the one of the right weight. So the new font
    # claims every letter of the old one, and has a question mark for those that the book does not use.
    glyphs = {code: source.get_nominal_glyph(code) for code in map(ord, cut.font.letters)}
    unused = source.get_nominal_glyph(ord("?")) or len(names) - 1
    table = CmapSubtable.newSubtable(12)
    table.platformID, table.platEncID, table.language = 3, 10, 0
    table.cmap = {code: names[glyph or unused] for code, glyph in glyphs.items()}
    font["cmap"].tables = [table]
    file = io.BytesIO()
    font.save(file)
    return Font(file.getvalue())


def _redraw(font: TTFont, source: hb.Font, cut: Cut) -> None:
    if cut.thickened:
        source.synthetic_bold = (*_THICKER, False)
    if cut.slanted:
        source.synthetic_slant = SLANT
    glyphs, metrics = {}, {}
    for number, name in enumerate(font.getGlyphOrder()):
        pen = TTGlyphPen(None)
        source.draw_glyph_with_pen(number, Cu2QuPen(pen, cut.font.units / 1000))
        glyphs[name] = pen.glyph()
        glyphs[name].recalcBounds(None)
        metrics[name] = (source.get_glyph_h_advance(number), glyphs[name].xMin)
    for table in _OF_THE_OLD_OUTLINES:
        if table in font:
            del font[table]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupMaxp()
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
