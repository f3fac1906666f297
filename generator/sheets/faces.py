"""Draws, checks and inks every piece's faces: the heavy part of a build, shared out over the cores."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from generator import parallel
from generator.faces import folding
from generator.faces.bleed import with_bleed
from generator.faces.cutting import Cutting
from generator.faces.drawing import Node
from generator.faces.low_ink import Thrift
from generator.pdf.ink import Inker, Resources
from generator.progress import Progress
from generator.project import preflight
from generator.project.sets import Piece
from generator.project.studio import Studio
from generator.sheets.settings import Settings
from generator.source.diagnostics import Failed, Problem, Report

FOLDED = ("standee", "tuck-box")
_WORTH_A_PROCESS = 150
_ENOUGH_ERRORS = 200


class Inked(NamedTuple):
    front: bytes
    back: bytes | None


class _Share(NamedTuple):
    faces: list[Inked | None]
    problems: list[tuple[int, Problem]]
    resources: Resources
    files: set[Path]


def printable(
    studio: Studio, piece: Piece, settings: Settings, problems: list[Problem]
) -> tuple[Sequence[Node], Sequence[Node] | None]:
    """A piece's front and back as the sheet shows them. What would print badly is added to `problems`."""
    cutting = piece.set.cutting

    def drawn(side: str, area: Cutting) -> list[Node] | None:
        try:
            nodes = studio.face(piece, side, area.size)
        except Failed as failure:
            problems.extend(failure.problems)
            return None
        if nodes:
            problems.extend(preflight.warnings(nodes, area, studio.project.manifest["checks"]))
            if settings.low_ink:
                nodes = Thrift(area).thinned(nodes)
            if settings.bleed and cutting.shape not in FOLDED:
                nodes = with_bleed(nodes, area, settings.bleed)
        return nodes

    front, back = drawn("front", cutting) or [], drawn("back", cutting)
    if cutting.shape == "standee":
        return folding.standee(cutting, front, back or front), None
    if cutting.shape == "tuck-box":
        return folding.tuck_box(cutting, front, back or front, lambda s: drawn("side", Cutting("rect", *s)) or []), None
    return front, None if settings.backs == "none" else back


def ink_faces(
    studio: Studio, pieces: Sequence[Piece], settings: Settings, report: Report, jobs: int
) -> tuple[dict[Piece, Inked], Resources]:
    progress = Progress("drawing", len(pieces))

    def work(indices: Sequence[int]) -> _Share:
        inker = Inker()
        share = _Share([], [], inker.resources, studio.project.folder.used)
        errors = 0
        for index in indices:
            if errors > _ENOUGH_ERRORS or studio.painter.is_exhausted:
                share.faces.append(None)
                continue
            problems: list[Problem] = []
            front, back = printable(studio, pieces[index], settings, problems)
            if problems:
                share.problems.extend((index, problem) for problem in problems)
                errors += any(problem.severity == "error" for problem in problems)
            share.faces.append(Inked(inker.ink(front), None if back is None else inker.ink(back)))
            if not index % 20:
                progress.advance(20 * len(pieces) // len(indices))
        return share

    with progress:
        shares = parallel.in_shares(work, range(len(pieces)), jobs, _WORTH_A_PROCESS)
    for share in shares[1:]:
        shares[0].resources.merge(share.resources)
        studio.project.folder.used |= share.files
    report.add(preflight.by_piece((pieces[index], problem) for share in shares for index, problem in share.problems))
    inked = (face for share in shares for face in share.faces)
    return {piece: face for piece, face in zip(pieces, inked, strict=True) if face}, shares[0].resources
