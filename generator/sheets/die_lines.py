"""A factory's cut and fold lines, apart from the art: a page for each cut of a set, in spot colours that overprint."""

import io
from collections.abc import Iterable

from reportlab.lib.colors import CMYKColorSep
from reportlab.pdfgen.canvas import Canvas

from generator.faces.cut import folding
from generator.faces.cut.cutting import Cutting
from generator.faces.geometry import Path, scale, shift, then, transformed
from generator.project.options.printing import PrintSettings
from generator.project.sets.pieces import Piece
from generator.sheets.shop_pages import template_of
from generator.source.options import PT

_CUT = CMYKColorSep(0, 1, 0, 0, spotName="Cut")
_FOLD = CMYKColorSep(1, 0, 0, 0, spotName="Fold")
_POINTS_WIDE = 0.25


def die_lines_pdf(pieces: Iterable[Piece], settings: PrintSettings, title: str) -> bytes:
    written = io.BytesIO()
    canvas = Canvas(written, invariant=True, enforceColorSpace="sep")
    canvas.setTitle(title)
    names: dict[tuple[str, Cutting], str] = {}
    for piece in pieces:
        is_usual = piece.cutting == piece.set.cutting
        name = str(piece.set.name) if is_usual else f"{piece.set.name}: {piece.name}"
        names.setdefault((piece.set.name, piece.cutting), name)
    for number, ((_, cutting), name) in enumerate(names.items()):
        (width, height), (across, down), placed, _ = template_of(cutting, settings)
        canvas.setPageSize((width / PT, height / PT))
        canvas.setTrimBox(tuple(side / PT for side in (across, down, width - across, height - down)))
        canvas.bookmarkPage(str(number))
        canvas.addOutlineEntry(name, str(number))
        canvas.setStrokeOverprint(True)
        canvas.setLineWidth(_POINTS_WIDE)
        net, matrix = folding.net_of(cutting), then(placed, shift(0, -height), scale(1 / PT, -1 / PT))
        for colour, path in ((_FOLD, net.folds), (_CUT, net.all_cuts)):
            if path:
                canvas.setStrokeColor(colour)
                _stroke(canvas, transformed(path, matrix))
        canvas.showPage()
    canvas.save()
    return written.getvalue()


def _stroke(canvas: Canvas, path: Path) -> None:
    pen = canvas.beginPath()
    for segment in path:
        if len(segment) == 3:
            pen.moveTo(*segment[:2])
        elif segment:
            (pen.lineTo if len(segment) == 2 else pen.curveTo)(*segment)
        else:
            pen.close()
    canvas.drawPath(pen, stroke=1, fill=0)
