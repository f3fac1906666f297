"""Small fonts made for the tests. Every letter is a block, so that its place and weight can be measured."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation


def block_font(letters, kind="ttf", features=""):
    """`kind` is ttf, otf, woff2 or variable. A block is 0.2 em wide, and at the variable font's heaviest 0.8."""
    names = {ord(letter): f"u{ord(letter):04X}" for letter in f" {letters}"}
    order = [".notdef", *names.values(), "other"]
    builder = FontBuilder(1000, isTTF=kind != "otf")
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    outlines = {}
    for name in order:
        pen = T2CharStringPen(1000, None) if kind == "otf" else TTGlyphPen(None)
        if name != "u0020":
            pen.moveTo((100, 0))
            for point in ((100, 700), (900 if name == "other" else 300, 700), (900 if name == "other" else 300, 0)):
                pen.lineTo(point)
            pen.closePath()
        outlines[name] = pen.getCharString() if kind == "otf" else pen.glyph()
    builder.setupCFF("Block", {}, outlines, {}) if kind == "otf" else builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Block", "styleName": "Regular", "psName": "Block"})
    builder.setupOS2()
    builder.setupPost()
    if features:
        builder.addOpenTypeFeatures(features)
    if kind == "variable":
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        wider = TupleVariation({"wght": (0, 1, 1)}, [(0, 0), (0, 0), (600, 0), (600, 0), *[(0, 0)] * 4])
        builder.setupGvar({name: [wider] for name in order if name != "u0020"})
    builder.font.flavor = "woff2" if kind == "woff2" else None
    builder.save(saved := io.BytesIO())
    return saved.getvalue()
