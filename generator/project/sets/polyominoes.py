"""Cuts each row of a set to the squares that one of its cells draws."""

from dataclasses import replace
from functools import lru_cache

from generator.faces.cut import contours
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import Shape
from generator.faces.geometry import Point, extent_of, rectangle, scale, transformed
from generator.project.sets.pieces import PieceSet
from generator.project.sets.squares import Polyomino, Spots
from generator.source.diagnostics import Report
from rules_engine.kit.shapes import squares_of


def cut_to_squares(pieces: PieceSet, typed_column: str, report: Report) -> PieceSet:
    """Takes a set that is cut as one square. Its own cut becomes the box that holds any of its pieces."""
    column, square = pieces.column(typed_column), pieces.cutting
    shapes: dict[int, Spots] = {}
    for piece in pieces.pieces:
        cell = piece.row.fields.get(column, "")
        try:
            shapes[piece.number] = squares_of("/".join(map(str, cell)) if isinstance(cell, list) else str(cell))
        except ValueError as failure:
            hint = 'draw it row by row, as in "X./X./XX", with each square against the side of another'
            report.error(piece.row.place_of(column), f"{piece.row.where(column)}: {failure}", hint)
    extents = [extent_of(spots) for spots in shapes.values()] or [(1, 1)]
    across, down = map(max, zip(*extents, strict=True))
    whole = square._replace(width=across * square.width, height=down * square.height)
    # Equal rectangles, such as dominoes, can share their cuts on a sheet.
    are_rectangles = all(len(spots) == across * down for spots in shapes.values())
    found = {
        number: Polyomino(spots, square.size, whole if are_rectangles else _cut(spots, square.size, square.safe))
        for number, spots in shapes.items()
    }
    if not are_rectangles:
        whole = Cutting("outline", *whole.size, safe=square.safe, path=rectangle(0, 0, *whole.size))
    return replace(pieces, cutting=whole, polyominoes=found)


@lru_cache(1024)
def _cut(spots: Spots, square: Point, safe: float) -> Cutting:
    # Squares of one unit meet exactly, so they join without a seam. The outline is stretched afterwards.
    squares = [Shape(rectangle(x, y, 1, 1)) for x, y in spots]
    path, (across, down) = contours.silhouette(squares, ())
    return Cutting("outline", across * square[0], down * square[1], safe=safe, path=transformed(path, scale(*square)))
