"""Draws, checks and inks every piece's faces: the heavy part of a build, shared out over the cores."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple

from generator import limits
from generator.faces.colouring.heavy_ink import heavy_inks
from generator.faces.colouring.low_ink import LowInk
from generator.faces.cut import folding
from generator.faces.cut.bleed import with_bleed
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import Node, Read
from generator.faces.painting.painter import Drawing
from generator.faces.painting.preflight import preflight
from generator.project.drawing.fingerprints import Designs
from generator.project.drawing.renderer import FaceRenderer
from generator.project.options.printing import PrintSettings
from generator.project.sets.pieces import Piece, by_piece
from generator.render.pdf.ink import Inker, Resources
from generator.sheets import shared_sizes
from generator.source.diagnostics import OverLimit, Problem, Report
from generator.source.effort import Budget, one_face, too_much_work
from generator.system.workers import Workers

_ENOUGH_ERRORS = 200
_AT_ONCE = 200


class Inked(NamedTuple):
    front: bytes
    back: bytes | None


@dataclass
class _Share:
    """What came of a run of pieces, by their references. It ends at a piece that `is_over_limit`."""

    resources: Resources
    faces: dict[str, Inked] = field(default_factory=dict)
    problems: list[tuple[str, Problem]] = field(default_factory=list)
    reads: set[Read] = field(default_factory=set)
    designs: dict[str, str] = field(default_factory=dict)
    steps: int = 0
    is_over_limit: bool = False


class InkedFaces(NamedTuple):
    """The faces of a build. `reads` is all that they show besides their rows."""

    faces: dict[Piece, Inked]
    resources: Resources
    reads: set[Read]
    designs: dict[Piece, str]


class Printable(NamedTuple):
    """A piece's front and back as the sheet shows them, with what would print badly."""

    front: Sequence[Node]
    back: Sequence[Node] | None
    problems: Sequence[Problem]
    is_over_limit: bool
    drawings: Sequence[Drawing | None]


def printable(renderer: FaceRenderer, piece: Piece, settings: PrintSettings, number: int | None = None) -> Printable:
    """Draws and checks each side of a piece. `number` stands in for its running number."""
    cutting, is_over_limit = piece.cutting, False
    problems: list[Problem] = []
    drawings: list[Drawing | None] = []
    shown: dict[str, Sequence[Node] | None] = {}
    for side, layout, area in _sides_of(cutting):
        drawing = None if is_over_limit else renderer.face(piece, layout, area.size, number=number)
        drawings.append(drawing)
        shown[side] = drawing.nodes if drawing else None
        if drawing is None:
            continue
        is_over_limit = drawing.is_over_limit
        problems += drawing.problems
        problems += preflight(drawing.nodes, area, renderer.project.manifest.checks)
        if settings.shop or settings.cmyk:
            problems += renderer.art.refused_by_a_shop(drawing.reads)
        if settings.cmyk:
            problems += heavy_inks(drawing.nodes, settings.ink_limit)
        if settings.low_ink:
            try:
                with one_face():
                    shown[side] = LowInk(area).thinned(drawing.nodes)
            except OverLimit as failure:
                shown[side], is_over_limit = (), True
                problems += failure.problems
    front, back = shown["front"] or [], shown["back"]
    if cutting.is_folded or settings.reach:
        front, back = _as_on_the_sheet(cutting, shown, settings)
    return Printable(front, None if settings.backs == "none" else back, problems, is_over_limit, drawings)


@lru_cache(256)
def _sides_of(cutting: Cutting) -> list[tuple[str, str, Cutting]]:
    """Lists each side with its layout and its cut. A tuck box's narrow sides all show the layout "side"."""
    sides = [("front", "front", cutting), ("back", "back", cutting.seen_from("back"))]
    if cutting.is_folded:
        sizes = {panel.side: panel.size for panel in folding.net_of(cutting).panels}
        for side in sorted(sizes.keys() - {"front", "back"}, key=lambda side: (side == "lid", side)):
            is_narrow = cutting.shape == "tuck-box"
            sides.append((side, "side", Cutting("rect", *sizes[side])) if is_narrow else (side, side, cutting))
    return sides


def _as_on_the_sheet(
    cutting: Cutting, sides: Mapping[str, Sequence[Node] | None], settings: PrintSettings
) -> tuple[Sequence[Node], Sequence[Node] | None]:
    """Gives front and back, unfolded and with their bleed."""
    front, back, reach = sides["front"] or [], sides["back"], settings.reach
    if not cutting.is_folded:
        return with_bleed(front, cutting, reach), back and with_bleed(back, cutting.seen_from("back"), reach)
    panels = {side: nodes or [] for side, nodes in sides.items()} | {"back": back or front}
    sizes = {panel.side: panel.size for panel in folding.net_of(cutting).panels}
    bled = {side: with_bleed(panels[side], Cutting("rect", *size), reach) for side, size in sizes.items() if reach}
    # A machine or a shop gets the lines in a file of their own.
    return folding.unfolded(cutting, panels, bled, reach, lines=not (settings.shop or settings.cutter)), None


def ink_faces(
    workers: Workers[FaceRenderer],
    pieces: Sequence[Piece],
    settings: PrintSettings,
    report: Report,
    *,
    with_designs: bool = False,
) -> InkedFaces:
    known = {piece.reference: piece for piece in pieces}
    deciding = shared_sizes.deciding_rows(workers, dict.fromkeys(piece.set for piece in pieces))
    work = partial(_inked_share, settings, Counter(piece.set.name for piece in pieces), deciding, with_designs)
    inked = InkedFaces({}, Resources(), set(), {})
    problems: list[tuple[Piece, Problem]] = []
    steps = 0
    for share in workers.in_shares(work, list(known), _AT_ONCE, "drawing"):
        inked.resources.merge(share.resources)
        inked.reads.update(share.reads)
        inked.faces.update((known[reference], face) for reference, face in share.faces.items())
        inked.designs.update((known[reference], design) for reference, design in share.designs.items())
        problems += [(known[reference], problem) for reference, problem in share.problems]
        steps += share.steps
        if steps > limits.STEPS and not share.is_over_limit:
            report.add(too_much_work().problems)
        if steps > limits.STEPS or share.is_over_limit or len(_failed(problems)) > _ENOUGH_ERRORS:
            break
    report.add(by_piece(_until_enough(problems)))
    return inked


def _inked_share(
    settings: PrintSettings,
    set_sizes: Mapping[str, int],
    deciding: shared_sizes.Deciding,
    with_designs: bool,
    references: Sequence[str],
    renderer: FaceRenderer,
) -> _Share:
    """Runs here or in another process, which finds each piece by its reference."""
    shared_sizes.adopt(renderer, deciding)
    inker, budget = Inker(), Budget()
    share = _Share(inker.resources)
    designs = Designs(renderer) if with_designs else None
    for reference in references:
        piece = renderer.project.by_reference[reference]
        made = printable(renderer, piece, settings)
        share.problems += [(reference, problem) for problem in made.problems]
        share.is_over_limit = made.is_over_limit
        try:
            budget.check(piece.set, set_sizes[piece.set.name])
        except OverLimit as failure:
            share.problems += [(reference, problem) for problem in failure.problems]
            share.is_over_limit = True
        if share.is_over_limit:
            break
        share.faces[reference] = Inked(inker.ink(made.front), None if made.back is None else inker.ink(made.back))
        for drawing in filter(None, made.drawings):
            share.reads |= drawing.reads
        if designs and all(problem.severity != "error" for problem in made.problems):
            share.designs[reference] = designs.of(piece, made.drawings)
    share.steps = budget.spent
    return share


def _failed(problems: Sequence[tuple[Piece, Problem]]) -> set[Piece]:
    return {piece for piece, problem in problems if problem.severity == "error"}


def _until_enough(problems: Sequence[tuple[Piece, Problem]]) -> Iterator[tuple[Piece, Problem]]:
    """Stops at a fixed number of pieces with errors, so that the message does not depend on the size of a share."""
    failed = set[Piece]()
    for piece, problem in problems:
        if piece not in failed and len(failed) > _ENOUGH_ERRORS:
            return
        if problem.severity == "error":
            failed.add(piece)
        yield piece, problem
