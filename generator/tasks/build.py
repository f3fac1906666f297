"""Makes the files of a build. `check` runs the same steps and writes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from generator.faces.drawing import Read
from generator.project import Project
from generator.project.drawing.renderer import FaceRenderer
from generator.project.options.manifest import is_declared
from generator.project.options.printing import PrintSettings
from generator.project.sets.pieces import Piece
from generator.project.sets.selection import selected
from generator.sheets import record, reprints, shared_sizes
from generator.sheets.inking import ink_faces
from generator.sheets.print_files import NAMES, PrintFiles
from generator.source.diagnostics import Failed, Place, Problem, Report, Unavailable, UsageError, counted, error
from generator.system.output import publish, writing
from generator.system.spool import Spool, spooled
from generator.system.workers import Workers

if TYPE_CHECKING:
    from generator.render.cmyk.separation import Separation
    from generator.tasks.hand_written import HandWritten
_LISTED = 20
_RECORD = "printed.json"


class Order(NamedTuple):
    """What to make. `out` is the output folder; `images` is whether figures are also written as files.

    `sheets` says which of the pieces' files are made: the preview needs only the first, and `check` none.
    """

    settings: PrintSettings
    only: str | None = None
    select: Sequence[str] = ()
    changed: bool = False
    mark_printed: bool = False
    unmark: bool = False
    out: Path = Path()
    jobs: int = 1
    images: bool = True
    renumber: bool = False
    sheets: Literal["all", "first", "none"] = "all"

    @property
    def uses_the_record(self) -> bool:
        return self.changed or self.mark_printed or self.unmark


@dataclass
class Made:
    """What a build made. `notes` describe the files, `sweep` is stale output, `lacking` what the machine lacks."""

    files: dict[str, bytes | Spool] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    sweep: list[str] = field(default_factory=list)
    lacking: list[Problem] = field(default_factory=list)
    reads: set[Read] = field(default_factory=set)
    remarks: list[str] = field(default_factory=list)
    separation: "Separation | None" = None
    """For a press. The files are still in RGB until `build` has converted them."""

    def add(self, other: "Made") -> None:
        self.files |= other.files
        self.notes |= other.notes
        self.lacking += other.lacking
        self.reads |= other.reads


def check_usage(only: str | None, picks_pieces: object) -> None:
    if only == "rulebook" and picks_pieces:
        raise UsageError("--select, --changed, --mark-printed and --unmark are about the sheets, not the rulebook")


def build(project: Project, order: Order, report: Report) -> Made:
    """Makes the files, and writes them. Raises Failed."""
    check_usage(order.only, order.select or order.uses_the_record)
    texts = checked_texts(project, report)
    renderer = FaceRenderer(project)
    renderer.art.is_for_a_pdf = True
    with Workers(renderer, order.jobs) as workers:
        made = make(workers, order, report)
    if press := made.separation:
        from generator.tasks.in_ink import in_ink

        with writing(order.out):
            made.files |= in_ink(made.files, press, order.out)
        made.remarks.append(f"PDF/X-1a in CMYK, for {press.name}, with at most {press.ink_limit:g}% ink")
    publish(order.out, made.files, made.sweep, adopted=[_RECORD])
    if texts:
        texts.remember()
    return made


def checked_texts(project: Project, report: Report, *, accept: bool = False) -> "HandWritten | None":
    """Warns of hand-written texts that their effects belie. Only rules in YAML have effects."""
    if not (project.engine and is_declared(project.manifest.game)):
        return None
    from generator.tasks.hand_written import HandWritten

    texts = HandWritten(project)
    texts.check(report, accept=accept)
    return texts


def make(workers: Workers[FaceRenderer], order: Order, report: Report) -> Made:
    """Makes the files in memory. Raises Failed with all that `report` holds, if that includes an error."""
    project = workers.shared.project
    if order.only == "rulebook" and not project.manifest.rulebook:
        raise error(Place("project.yaml"), "the project has no rulebook", "write one in rulebook.md")
    for key, purpose in (("booklet", "fold into a booklet"), ("html", "write as HTML")):
        if getattr(order.settings, key) and not project.manifest.rulebook:
            report.warn(order.settings.place_of(key), f"there is no rulebook to {purpose}", "write one in rulebook.md")
    with_book = bool(project.manifest.rulebook) and order.only != "sheets"
    if with_book and not project.sets and not (order.select or order.uses_the_record):
        order = order._replace(only="rulebook")

    report.add(order.settings.problems())
    made = Made()
    if order.settings.cmyk:
        from generator.tasks.in_ink import separation_of

        with report.gather():
            made.separation = separation_of(project, order.settings, report)
    with_book = with_book and all(pieces.layouts for pieces in project.sets.values())
    deciding = shared_sizes.deciding_rows(workers, project.sets.values()) if with_book else {}
    rulebook = partial(_rulebook, order, deciding)
    is_beside = with_book and order.only != "rulebook"
    book_made = workers.start(rulebook) if is_beside else partial(rulebook, workers.shared)
    notes = Report()
    with notes.gather():
        if order.only != "rulebook":
            _sheets(workers, order, made, notes, sound=not report.failed)
    book, book_problems = book_made() if with_book else (Made(), [])
    made.add(book)
    if order.only != "sheets" and not book.lacking:
        made.sweep += ["rulebook", "figures/"]
    # A layout's fault comes up again in each face that uses it, and a face's in each figure that shows it.
    for found in (notes.problems, book_problems):
        known = report.problems
        report.add(problem for problem in found if not any(_is_same(problem, other) for other in known))
    report.stop_if_failed()
    return made


def _is_same(one: Problem, other: Problem) -> bool:
    return one.place == other.place and (one.message in other.message or other.message in one.message)


def _rulebook(order: Order, deciding: shared_sizes.Deciding, renderer: FaceRenderer) -> tuple[Made, list[Problem]]:
    from generator.rulebook import make_rulebook

    shared_sizes.adopt(renderer, deciding)
    made, report = Made(), Report()
    with report.gather():
        try:
            printed = _last_printed(order.out)
            book = make_rulebook(renderer, order.settings, report, printed, images=order.images, jobs=order.jobs)
            made = Made(dict(book.files), book.notes, reads=book.reads)
            if order.settings.shop or order.settings.cmyk:
                report.add(renderer.art.refused_by_a_shop(book.reads))
        except Unavailable as failure:
            made = Made(lacking=[failure.problem])
    return made, report.problems


def _last_printed(out: Path) -> set[str]:
    """Gives the names of the last print's pieces. A record that is damaged is for --changed to report."""
    try:
        stored = record.read_record(out / _RECORD)
    except (Failed, OSError):
        return set()
    return {entry.name for entry in stored.pieces} if stored else set()


def _sheets(workers: Workers[FaceRenderer], order: Order, made: Made, report: Report, *, sound: bool) -> None:
    renderer = workers.shared
    pieces = [piece for piece in renderer.project.printed if piece.set.layouts]
    counts = {piece: piece.count for piece in selected(pieces, order.select)}
    if order.uses_the_record and sound:
        counts = _against_record(workers, pieces, counts, order, made, report)
    inked = ink_faces(workers, list(counts), order.settings, report)
    made.reads = inked.reads
    if report.failed or not sound:
        return
    if counts:
        printing = PrintFiles(renderer, inked, counts, order.settings, report)
        files = printing.files
        if order.sheets == "none":
            printing.try_svg_files()
        for name, note, write in files[: {"all": len(files), "first": 1, "none": 0}[order.sheets]]:
            with writing(order.out):
                made.files[name] = spooled(order.out if order.sheets == "all" else None, write)
            made.notes |= {name: note} if note else {"cut": "cut files for each sheet"}
        made.sweep += [*NAMES, "throw-out.txt"]
    elif order.changed:
        # The last sheets were marked, but may not have come out of the printer yet.
        made.remarks.append("nothing to print: no piece is new or changed since the last print")
        last = order.out / "sheets.pdf"
        if last.exists():
            made.remarks.append(f"{last} is as it was; to make the marked sheets again, add --unmark")
    else:
        report.error(Place("project.yaml"), "there is nothing to print", "give at least one row a count above 0")


def _against_record(
    workers: Workers[FaceRenderer],
    pieces: Sequence[Piece],
    counts: dict[Piece, int],
    order: Order,
    made: Made,
    report: Report,
) -> dict[Piece, int]:
    renderer = workers.shared
    now = record.entries(ink_faces(workers, pieces, PrintSettings(), report, with_designs=True))
    report.stop_if_failed()
    path = order.out / _RECORD
    stored = record.read_record(path)
    if order.unmark:
        if not stored or not stored.earlier:
            raise error(Place(str(path)), "there is no mark to take back", "leave --unmark out, or check --out")
        stored = stored.unmarked()
        made.files[_RECORD], made.notes[_RECORD] = stored.to_bytes(), "the last mark is taken back"
    before = (stored or record.PrintRecord()).known_as(now)
    kept = reprints.renumbered(renderer, now, before.pieces) if order.changed and not order.renumber else {}
    now |= kept
    is_part = bool(order.select or renderer.project.choices.expansion)
    if order.mark_printed:
        after = record.after_printing(now, counts, before.pieces) if is_part else list(now.values())
        made.files[_RECORD] = before.marked(after).to_bytes()
    if not order.changed:
        return counts
    if stored is None:
        hint = "add --mark-printed when you print, and keep to one --out"
        report.warn(Place(str(path)), "this folder has no print record, so all is new", hint)
    missing, stale = record.compare(now, before.pieces)
    names = {now[piece][:2] for piece in counts}
    if stale := [entry for entry in stale if not is_part or entry[:2] in names]:
        lines = [f"{entry.copies} × {entry.set}: {entry.name}" for entry in stale]
        made.files["throw-out.txt"] = "\n".join([*lines, ""]).encode()
        heading = f"throw out {counted(sum(entry.copies for entry in stale), 'piece')}"
        made.notes["throw-out.txt"] = "\n  ".join([heading, *lines[:_LISTED]])
    counts = {piece: missing[piece] for piece in counts if piece in missing}
    if stored and counts:
        why = list(reprints.reasons(counts, now, before.pieces))
        if len(why) > _LISTED:
            why[_LISTED:] = [f"and {len(why) - _LISTED:,} more"]
        made.remarks.append("\n  ".join(["to print:", *why]))
    if kept:
        rows = counted(len(kept), "row")
        made.remarks.append(f"not printed again: {rows} with only another running number; --renumber prints them")
    return counts
