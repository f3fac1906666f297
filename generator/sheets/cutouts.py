"""Inked faces to the things that are cut from a sheet: whole pieces, fold-overs, and the parts of a board."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from generator import limits
from generator.faces.cut import folding
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import Shape
from generator.faces.geometry import Point, rectangle, shift
from generator.project.options.printing import PrintSettings
from generator.project.sets.pieces import Piece, PieceSet
from generator.render.pdf.ink import Inker, placing, tracing
from generator.sheets.inking import Inked
from generator.sheets.packing import Footprint, fits
from generator.source.diagnostics import Failed, error, quoted
from generator.source.values import place_of


class Cutout(NamedTuple):
    """The operators paint nothing outside the bleed. `part` names a part of a board. `cutting` is the piece's own."""

    front: bytes
    back: bytes | None
    cutting: Cutting
    part: str = ""


@lru_cache(256)
def _clip(cutting: Cutting, bleed: float) -> bytes:
    return tracing(cutting.outline(bleed)) + b" W n\n"


def framed(
    faces: Mapping[Piece, Inked], counts: Mapping[Piece, int], inker: Inker, bleed: float
) -> Iterator[tuple[Piece, Inked]]:
    """Clips each face to its bleed. One that prints more than once is stored once."""
    uses: defaultdict[bytes | None, int] = defaultdict(int)
    for piece, count in counts.items():
        for face in faces[piece]:
            # Each part of a board shows its whole face.
            uses[face] += count + 1 if piece.cutting.shape == "board" else count

    @lru_cache(64)
    def stored(face: bytes, cutting: Cutting) -> bytes:
        box = (-2 * bleed, -2 * bleed, cutting.width + 2 * bleed, cutting.height + 2 * bleed)
        return inker.resources.form(_clip(cutting, bleed) + face, box)

    def clipped(face: bytes, cutting: Cutting) -> bytes:
        return stored(face, cutting) if uses[face] > 1 else _clip(cutting, bleed) + face

    for piece in counts:
        (front, back), cutting = faces[piece], folding.flat(piece.cutting)
        yield piece, Inked(clipped(front, cutting), None if back is None else clipped(back, cutting.seen_from("back")))


def cutouts(
    faces: Sequence[tuple[Piece, Inked]],
    counts: Mapping[Piece, int],
    inker: Inker,
    settings: PrintSettings,
    room: Point,
) -> dict[Footprint, list[Cutout]]:
    found: dict[Footprint, list[Cutout]] = {}
    total = 0

    def kind(face: tuple[Piece, Inked]) -> tuple[PieceSet, Cutting, bool]:
        return face[0].set, face[0].cutting, settings.backs == "fold" and face[1].back is not None

    for (pieces, cutting, fold), alike in groupby(faces, kind):
        whole, parts = _footprint(pieces, cutting, settings, fold), list[Cutout]()
        has_guide = whole.cutting.shape != "rect" and not settings.cutter and settings.marks != "none"
        guide = _guide(whole, inker) if has_guide else b""
        for piece, face in alike:
            footprint, own = whole, [Cutout(*face, cutting)]
            if cutting.shape == "board":
                footprint, own = _board(piece, whole, face, room, fold)
            if guide:
                own = [part._replace(front=b"q %b Q %b" % (part.front, guide)) for part in own]
            if fold:
                own = [_folded(footprint, part) for part in own]
            total += len(own) * counts[piece]
            if total > limits.COPIES:
                message = f"the boards have more than {limits.COPIES:,} parts in all"
                raise error(place_of(pieces.name), message, "lower their size or their count")
            parts += own * counts[piece]
        if fold:
            both = Cutting("rect", 2 * footprint.cutting.width, footprint.cutting.height)
            footprint = footprint._replace(cutting=both, fold=True)
        if not fits(footprint, room, settings.grid):
            raise _too_large(pieces, footprint, room, settings.grid)
        found.setdefault(footprint, []).extend(parts)
    return found


def _too_large(pieces: PieceSet, footprint: Footprint, room: Point, grid: Point | None) -> Failed:
    size = " × ".join(f"{side:.0f}" for side in footprint.cell)
    message = f"{quoted(pieces.name)} needs {size} mm, and a sheet has room for {room[0]:.0f} × {room[1]:.0f}"
    hint = 'use larger paper, no bleed or no fold; or give it "shape: board" to print it in parts'
    if grid:
        message = f"a grid of {grid[0]:g} × {grid[1]:g} does not fit: each of {message}"
        hint = "use a smaller grid, gap, bleed or margin, or pick one size with --select"
    return error(place_of(pieces.name), message, hint)


def _footprint(pieces: PieceSet, own: Cutting, settings: PrintSettings, fold: bool) -> Footprint:
    whole, is_board = folding.flat(own), own.shape == "board"
    cutting = Cutting("rect" if whole.is_boxy else whole.shape, *whole.size, path=whole.path)
    if cutting.shape.startswith("hex"):
        # Only a gap on all six sides keeps the cuts straight.
        return Footprint(cutting, settings.reach + max(settings.gap) / 2)
    # Only touching rectangles can share their bleed.
    if settings.outer_bleed and whole.is_boxy and not (fold or is_board):
        return Footprint(cutting, 0, gap=settings.gap, rim=settings.outer_bleed)
    return Footprint(cutting, settings.reach, gap=settings.gap, is_alone=is_board and not pieces.options.stock)


def _guide(footprint: Footprint, inker: Inker) -> bytes:
    """Marks cannot show a curve, and a hexagon's would confuse: these get a hairline just outside the cut."""
    return inker.ink([Shape(footprint.cutting.outline(folding.CUT_LINE.width / 2), None, folding.CUT_LINE)])


def _folded(footprint: Footprint, part: Cutout) -> Cutout:
    """Puts the back to the right of the front. Neither bleeds across the fold."""
    (width, height), bleed = footprint.cutting.size, footprint.bleed
    left, right = (tracing(rectangle(x, -bleed, width + bleed, height + 2 * bleed)) for x in (-bleed, width))
    both = b"q %b W n %b Q q %b W n %b %b Q" % (left, part.front, right, placing(shift(width, 0)), part.back or b"")
    return part._replace(front=both, back=None)


def _board(piece: Piece, whole: Footprint, face: Inked, room: Point, fold: bool) -> tuple[Footprint, list[Cutout]]:
    """Cuts a board into equal parts, as few as will fit. Each part's bleed is the art of its neighbours."""
    width, height = whole.cutting.size
    spaces = [((a - 2 * whole.bleed) / (2 if fold else 1), b - 2 * whole.bleed) for a, b in (room, room[::-1])]
    columns, rows = min(((math.ceil(width / a), math.ceil(height / b)) for a, b in spaces), key=math.prod)
    cutting = Cutting("rect", width / columns, height / rows)

    def window(operators: bytes, column: int, row: int) -> bytes:
        return _clip(cutting, whole.bleed) + placing(shift(-column * cutting.width, -row * cutting.height)) + operators

    parts = [
        Cutout(
            window(face.front, column, row),
            face.back and window(face.back, columns - 1 - column, row),
            cutting,
            f"{piece.name} {chr(65 + column % 26)}{row + 1}" if columns * rows > 1 else "",
        )
        for row in range(rows)
        for column in range(columns)
    ]
    return whole._replace(cutting=cutting), parts
