"""Why a piece is printed again, and when it need not be."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from generator.project.drawing.fingerprints import Designs
from generator.project.drawing.renderer import FaceRenderer
from generator.project.options.printing import PrintSettings
from generator.project.sets.pieces import Piece, changed_cells
from generator.render.pdf.ink import Inker
from generator.sheets.inking import Inked, printable
from generator.sheets.record import Printed, look_of
from generator.source.differences import difference


def renumbered(renderer: FaceRenderer, now: Mapping[Piece, Printed], before: Sequence[Printed]) -> dict[Piece, Printed]:
    """Gives the pieces that lie on the table with nothing wrong but their running number, each as it lies there."""
    current, printed = {entry.look for entry in now.values()}, {entry.look for entry in before}
    candidates: defaultdict[object, list[Printed]] = defaultdict(list)
    for entry in before:
        if entry.look not in current:
            candidates[entry.set, entry.name if entry.cells is None else frozenset(entry.cells.items())].append(entry)
    designs, inker, found = Designs(renderer), Inker(), {}
    for piece, entry in now.items():
        alike = candidates[entry.set, frozenset(piece.cells.items())] or candidates[entry.set, entry.name]
        if entry.look not in printed and alike and alike[0].number != piece.number:
            old = alike.pop(0)
            if designs.renumbered(piece, old.number):
                front, back, *_, drawings = printable(renderer, piece, PrintSettings(), old.number)
                look = look_of(piece, Inked(inker.ink(front), None if back is None else inker.ink(back)))
                design = designs.of(piece, drawings)
                if design == old.design or look == old.look:
                    found[piece] = entry._replace(look=old.look, design=design, number=old.number)
    return found


def reasons(missing: Mapping[Piece, int], now: Mapping[Piece, Printed], before: Sequence[Printed]) -> Iterator[str]:
    looks, named = {entry.look for entry in before}, {entry[:2]: entry for entry in before}
    for piece, copies in missing.items():
        entry = now[piece]
        old = named.get(entry[:2])
        if entry.look in looks:
            why = "more copies"
        elif old is None:
            why = "new"
        elif old.cells is None:
            why = "changed"
        else:
            cells = changed_cells(old.cells, piece.cells).items()
            why = ", ".join(f"{column} {difference(a, b)}" for column, (a, b) in cells)
            why = why or piece.other_causes(has_moved=old.number != piece.number)
        yield f"{copies} × {entry.set}: {entry.name}: {why}"
