"""The differences between two copies of a project, for the terminal and as a page with the faces."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.analysis.changes import Change, Shared, by_cause
from generator.analysis.thumbnails import thumbnails
from generator.html_reports import page
from generator.project.drawing.renderer import FaceRenderer
from generator.source.diagnostics import Failed, first_few

_MOST_PICTURED, _PICTURED_A_CAUSE = 300, 3
_MOST_NAMED, _MOST_DETAILS = 6, 8


def changes_lines(found: Sequence[Change]) -> Iterator[str]:
    """Gives the edits, one line each, and below them what follows."""
    for change in _listed(found):
        cells = [f"{column}: {difference}" for column, difference in change.differences.items()]
        what = "; ".join(cells) if change.kind == "changed" else change.copies
        yield ": ".join(filter(None, (f"{change.kind:8} {change.piece.set.name}", change.piece.name, what)))
        for copy, problems in change.errors.items():
            for problem in problems:
                where = f"{problem.place}: " if problem.place else ""
                yield f"{'':8} cannot be drawn in the {copy} copy: {where}{problem.message}"
    shared = by_cause(found)
    yield from (f"{'changed':8} {_line(each)}" for each in shared if not each.follows)
    following = [f"{'':8} {_line(each)}" for each in shared if each.follows]
    if following:
        yield from ("", "what follows from that:", *following)
    if not found:
        yield "no piece has changed"


def changes_page(old: FaceRenderer, new: FaceRenderer, found: Sequence[Change]) -> str:
    listed, shared = _listed(found), by_cause(found)
    examples = [change for each in shared for change in _examples(each)]
    forms = {}
    for change in [*listed[:_MOST_PICTURED], *examples[:_MOST_PICTURED]]:
        for renderer, piece in ((old, change.old), (new, change.new)):
            for side in ("front", "back"):
                # A piece may have no back, and the page gives the errors of a side that cannot be drawn.
                with suppress(Failed):
                    if piece:
                        forms[piece, side] = renderer.form(piece, side)
    urls = dict(zip(forms, thumbnails(list(forms.values()), 420), strict=True))
    filters = {"names": _names, "details": _details, "examples": _examples}
    return page(
        "changes.html", filters, title=new.project.title, changes=listed, shared=shared, urls=urls, most=_MOST_PICTURED
    )


def _listed(found: Sequence[Change]) -> list[Change]:
    """Gives the rows that get an entry of their own. The others are named under their causes."""
    return [change for change in found if change.is_edited or change.errors]


def _examples(shared: Shared) -> list[Change]:
    """Picks the pieces that show a cause best: those with the fewest other changes."""
    return sorted(shared.changes, key=lambda change: (change.is_edited, len(change.causes)))[:_PICTURED_A_CAUSE]


def _line(shared: Shared) -> str:
    what = ": ".join(filter(None, (shared.subject, "; ".join(_details(shared)))))
    return f"{what} ({_names(shared)})"


def _details(shared: Shared) -> list[str]:
    return first_few(shared.details, _MOST_DETAILS)


def _names(shared: Shared) -> str:
    by_set: dict[str, list[str]] = {}
    for change in shared.changes:
        by_set.setdefault(change.piece.set.name, []).append(change.piece.name)
    return "; ".join(
        name if names == [name] else f"{name}: {', '.join(first_few(names, _MOST_NAMED))}"
        for name, names in by_set.items()
    )
