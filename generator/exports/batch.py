"""The pieces of one export, checked, and their faces as pictures."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from generator.faces import folding
from generator.faces.drawing import WHITE, Form, Group, Shape
from generator.output import Content
from generator.project import Project
from generator.project.printing import PrintSettings
from generator.project.renderer import FaceRenderer
from generator.project.sets import Piece, PieceSet
from generator.sheets.faces import ink_faces, printable
from generator.sheets.shop_pages import template_of, unsold
from generator.source.diagnostics import Place, Report, error
from generator.source.options import TEXT, number, whole
from generator.source.records import Record, option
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
    """`takes` are the options that it honours. `earlier` gives patterns for the files of an earlier run."""

    files: Callable[["Batch"], Mapping[str, Content]]
    takes: Sequence[str] = ()
    earlier: Callable[[Project], Sequence[str]] = lambda project: ()


def picture(renderer: FaceRenderer, settings: PrintSettings, face: PieceSide, *, cut_out: bool = True) -> Form:
    front, back, *_ = printable(renderer, face.piece, settings)
    cutting = folding.flat(face.piece.set.cutting).seen_from(face.side)
    template = template_of(face.piece.set.cutting, settings)
    nodes, matrix = (front, template.front) if face.side == "front" else (back or (), template.back)
    outline = cutting.outline(settings.reach, rounded=cut_out)
    return Form([Group([Shape(outline, WHITE), *nodes], matrix, outline)], (0, 0, *template.size))


class Batch:
    """Raises Failed for whatever would stop a build. Many large files go into `scratch`, and are given as paths."""

    def __init__(
        self,
        renderer: FaceRenderer,
        pieces: Sequence[Piece],
        settings: PrintSettings,
        options: ExportOptions,
        report: Report,
        jobs: int,
        scratch: Path,
    ) -> None:
        self.scratch = scratch
        self.renderer, self.settings, self.jobs = renderer, settings, jobs
        self.options = options
        self.report = report
        with Workers(renderer, jobs) as workers:
            self._inked = ink_faces(workers, pieces, settings, report).faces
        report.stop_if_failed()
        if not pieces:
            raise error(Place("project.yaml"), "there is nothing to export", "give at least one row a count above 0")
        self.sets: dict[PieceSet, list[Piece]] = {}
        for piece in pieces:
            self.sets.setdefault(piece.set, []).append(piece)
        report.add([*settings.problems(), *unsold(self.sets, settings)])

    def by_back(self, pieces: Sequence[Piece]) -> list[list[Piece]]:
        """The pieces that have a back, in groups that have the same one."""
        groups: dict[bytes | None, list[Piece]] = {}
        for piece in pieces:
            groups.setdefault(self._inked[piece].back, []).append(piece)
        return [group for back, group in groups.items() if back is not None]

    def picture(self, face: PieceSide, *, cut_out: bool = True) -> Form:
        """A face on white paper, with its bleed. Unless it is `cut_out`, the corners stay square."""
        return picture(self.renderer, self.settings, face, cut_out=cut_out)

    def in_parts(self, work: Callable[[Sequence[T]], list[R]], items: Sequence[T], most: int) -> list[R]:
        """`work` on `most` items at a time, shared out over the cores."""
        with Workers((work, items), self.jobs, needs_fork=True) as workers:
            parts = workers.in_shares(_part, range(len(items)), most, "exporting")
            return [item for part in parts for item in part]


def _part(indices: Sequence[int], shared: tuple[Callable[[Sequence[T]], list[R]], Sequence[T]]) -> list[R]:
    work, items = shared
    return work([items[index] for index in indices])
