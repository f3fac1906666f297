"""Fonts in a PDF: only the glyphs in use, with a map back to the letters so that the text can be searched."""

import hashlib
import io
from collections.abc import Mapping

import pydyf
import uharfbuzz as hb

from generator.faces.fonts.families import Font
from generator.render.pdf.objects import Pdf, added, stream

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
%s
endcmap CMapName currentdict /CMap defineresource pop end end"""


def embed_font(pdf: Pdf, font: Font, glyphs: Mapping[int, str]) -> bytes:
    used = sorted({0, *glyphs})
    data, order = _subset(font, used) or _redrawn(font, used)
    tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
    name = f"/{tag}+{font.name}"
    slots = bytearray(2 * used[-1] + 2)
    for glyph in used:
        slots[2 * glyph : 2 * glyph + 2] = order[glyph].to_bytes(2)
    ascent, descent = round(1000 * (font.ascent or 0.8)), round(-1000 * (font.descent or 0.2))
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 4,
        "FontBBox": pydyf.Array([-500, descent, 1500, ascent]),
        "ItalicAngle": 0,
        "Ascent": ascent,
        "Descent": descent,
        "CapHeight": round(1000 * font.cap_height),
        "StemV": 80,
        "FontFile2": added(pdf, stream(data, {"Length1": len(data)})),
    }
    descendant = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": name,
        "CIDSystemInfo": "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
        "FontDescriptor": added(pdf, pydyf.Dictionary(descriptor)),
        "CIDToGIDMap": added(pdf, stream(bytes(slots))),
        "W": pydyf.Array(f"{glyph}[{font.advance(glyph)}]" for glyph in used),
    }
    pairs = [f"<{glyph:04x}><{text.encode('utf-16-be').hex()}>" for glyph, text in sorted(glyphs.items())]
    chunks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    letters = "\n".join(f"{len(chunk)} beginbfchar\n" + "\n".join(chunk) + "\nendbfchar" for chunk in chunks)
    whole = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": pydyf.Array([added(pdf, pydyf.Dictionary(descendant))]),
        "ToUnicode": added(pdf, stream((_CMAP % letters).encode())),
    }
    return added(pdf, pydyf.Dictionary(whole))


def _subset(font: Font, used: list[int]) -> tuple[bytes, Mapping[int, int]] | None:
    if font.ranges or font.is_colour or "glyf" not in font.face.table_tags:
        return None
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(used)
    wanted.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")])
    try:
        return bytes(hb.subset(font.face, wanted).blob.data), {glyph: glyph for glyph in used}
    except RuntimeError:
        return None


def _redrawn(font: Font, used: list[int]) -> tuple[bytes, Mapping[int, int]]:
    """Draws a CFF or variable font anew as plain TrueType, which every viewer and printer takes."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines = {}
    for glyph in used:
        pen = TTGlyphPen(None)
        font.shaper.draw_glyph_with_pen(glyph, Cu2QuPen(pen, font.units / 2000))
        # Some viewers copy no text from an empty glyph, as an emoji's is: it gets a speck in two corners.
        if font.is_colour and not font.outline(glyph):
            for corner in (0, font.units * 3 // 4):
                pen.moveTo((corner, corner))
                pen.lineTo((corner + 1, corner))
                pen.lineTo((corner, corner + 1))
                pen.closePath()
        outlines[f"g{glyph}" if glyph else ".notdef"] = pen.glyph()
    builder = FontBuilder(font.units)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    metrics = {}
    for glyph, (name, outline) in zip(used, outlines.items(), strict=True):
        advance = max(font.shaper.get_glyph_h_advance(glyph), 0)
        metrics[name] = (advance, getattr(outline, "xMin", 0))
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=font.units, descent=-font.units // 4)
    builder.setupNameTable({"psName": font.name})
    builder.setupPost(keepGlyphNames=False)
    data = io.BytesIO()
    builder.save(data)
    return data.getvalue(), {glyph: index for index, glyph in enumerate(used)}
