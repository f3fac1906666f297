"""The pieces of one export, checked, and their faces as pictures."""

import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from generator import limits
from generator.faces.cut import folding
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import WHITE, Form, Group, Shape
from generator.faces.geometry import Point
from generator.project import Project
from generator.project.drawing.renderer import FaceRenderer
from generator.project.options.printing import PrintSettings
from generator.project.sets.pieces import Piece, PieceSet
from generator.sheets.inking import printable
from generator.sheets.shop_pages import template_of
from generator.source.diagnostics import Report
from generator.source.options import TEXT, number, whole
from generator.source.records import Record, option
from generator.system.output import Content
from generator.system.workers import Workers

T = TypeVar("T")
R = TypeVar("R")


class PieceSide(NamedTuple):
    piece: Piece
    side: Literal["front", "back"]


class ExportOptions(Record):
    dpi: float = option(number(1, 4800), "pixels an inch (default: 300)", default=300)
    url: str = option(
        TEXT,
        "for tts and playingcards: the web address at which you will put the pictures (default: this computer)",
        default="",
    )
    players: int | None = option(whole(1, 100), "for virtual tables: how many play (default: the most)", default=None)
    seed: int | None = option(whole(1, 10**15), "for virtual tables: another shuffle and deal", default=None)


class Export(NamedTuple):
    """A kind of export. It honours the options that it `takes`. `earlier` gives patterns for an earlier run's files."""

    files: Callable[["Batch"], Mapping[str, Content]]
    takes: Sequence[str] = ()
    earlier: Callable[[Project], Sequence[str]] = lambda project: ()


def picture(renderer: FaceRenderer, settings: PrintSettings, face: PieceSide, *, cut_out: bool = True) -> Form:
    front, back, *_ = printable(renderer, face.piece, settings)
    cutting = folding.flat(face.piece.cutting).seen_from(face.side)
    template = template_of(face.piece.cutting, settings)
    nodes, matrix = (front, template.front) if face.side == "front" else (back or (), template.back)
    outline = cutting.outline(settings.reach, rounded=cut_out)
    return Form([Group([Shape(outline, WHITE), *nodes], matrix, outline)], (0, 0, *template.size))


class Batch:
    """The pieces by set. `backs` has each piece's inked back, by which equal ones are known.

    Many large files go into `scratch`, and are given as paths.
    """

    def __init__(
        self,
        renderer: FaceRenderer,
        backs: Mapping[Piece, bytes | None],
        settings: PrintSettings,
        options: ExportOptions,
        report: Report,
        jobs: int = 1,
        scratch: Path = Path(),
    ) -> None:
        self.renderer, self.backs, self.settings, self.options = renderer, backs, settings, options
        self.report, self.jobs, self.scratch = report, jobs, scratch
        self.sets: dict[PieceSet, list[Piece]] = {}
        for piece in backs:
            self.sets.setdefault(piece.set, []).append(piece)

    def by_back(self, pieces: Sequence[Piece]) -> list[list[Piece]]:
        """Gives the pieces that have a back, in groups that have the same one."""
        groups: dict[tuple[bytes | None, Cutting], list[Piece]] = {}
        for piece in pieces:
            groups.setdefault((self.backs[piece], piece.cutting), []).append(piece)
        return [group for (back, _), group in groups.items() if back is not None]

    def dpi_for(self, size: Point, what: str) -> float:
        """Unless --dpi was given, a picture that would pass the limit on pixels gets less, with a warning."""
        most = math.floor(0.999 * 25.4 * math.sqrt(limits.IMAGE_PIXELS / (size[0] * size[1])))
        if self.options.states("dpi") or self.options.dpi <= most:
            return self.options.dpi
        message = f"{what} is drawn at {most} dpi, to stay within {limits.IMAGE_PIXELS:,} pixels"
        self.report.warn(None, message, "for sharper pictures, export --to svg or print the sheets")
        return most

    def picture(self, face: PieceSide, *, cut_out: bool = True) -> Form:
        """Draws a face on white paper, with its bleed. Unless it is `cut_out`, the corners stay square."""
        return picture(self.renderer, self.settings, face, cut_out=cut_out)

    def in_parts(self, work: Callable[[Sequence[T]], list[R]], items: Sequence[T], most: int) -> list[R]:
        """Does `work` on `most` items at a time, shared out over the cores."""
        with Workers((work, items), self.jobs, needs_fork=True) as workers:
            parts = workers.in_shares(_part, range(len(items)), most, "exporting")
            return [item for part in parts for item in part]


def _part(indices: Sequence[int], shared: tuple[Callable[[Sequence[T]], list[R]], Sequence[T]]) -> list[R]:
    work, items = shared
    return work([items[index] for index in indices])
