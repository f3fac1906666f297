"""Lettering as shapes: for outlines, and for SVG that needs no font."""

from collections.abc import Iterator

from generator.faces.drawing import Lettering, Run
from generator.faces.fonts.shaping import SLANT
from generator.faces.geometry import Matrix, Path, transformed
from generator.source.options import PT


def glyphs_of(run: Run, size: float) -> Iterator[tuple[int, Matrix]]:
    """Gives each glyph, with the matrix from its font's units to the face."""
    em, x = size * PT, run.x
    zoom = em / run.pen.cut.font.units
    lean = zoom * SLANT if run.pen.cut.slanted else 0.0
    for word in run.words:
        for glyph in word.glyphs:
            yield glyph.id, (zoom, 0, lean, -zoom, x + glyph.dx * em, run.y - glyph.dy * em)
            x += run.step(glyph) * em


def traced(lettering: Lettering) -> Path:
    return tuple(
        segment
        for run in lettering.runs
        for glyph, matrix in glyphs_of(run, lettering.size)
        for segment in transformed(run.pen.cut.font.outline(glyph), matrix)
    )
