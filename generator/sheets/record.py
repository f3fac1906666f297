"""The print record: what lies on the designer's table, so that only what changed is printed again."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from generator.migrations.print_records import upgraded_record
from generator.project.sets.pieces import Piece
from generator.render.pdf.ink import visible
from generator.sheets.inking import Inked, InkedFaces
from generator.source.diagnostics import Place, error

FORMAT = 2
MARKS_KEPT = 5


class Printed(NamedTuple):
    """A piece is the same if either fingerprint is.

    `design` does not depend on how a face is rendered. `look` is a hash of the PDF operators, and also
    knows a face whose layout was rewritten to the same effect.
    """

    set: str
    name: str
    look: str
    copies: int
    design: str = ""
    number: int = 0
    cells: Mapping[str, str] | None = None


class PrintRecord(NamedTuple):
    """The pieces on the table. `earlier` is what it held before each of the last marks, the latest first."""

    pieces: Sequence[Printed] = ()
    earlier: Sequence[Sequence[Printed]] = ()

    def marked(self, pieces: Sequence[Printed]) -> "PrintRecord":
        is_same = Counter(entry[:4] for entry in pieces) == Counter(entry[:4] for entry in self.pieces)
        return PrintRecord(pieces, self.earlier if is_same else [self.pieces, *self.earlier][:MARKS_KEPT])

    def unmarked(self) -> "PrintRecord":
        return PrintRecord(self.earlier[0], self.earlier[1:])

    def known_as(self, now: Mapping[Piece, Printed]) -> "PrintRecord":
        """Renews both fingerprints of each piece that one of them recognises."""
        by_look = {entry.look: entry for entry in now.values()}
        by_design = {entry.design: entry for entry in now.values()}

        def renewed(entry: Printed) -> Printed:
            same = by_look.get(entry.look) or by_design.get(entry.design)
            return entry._replace(look=same.look, design=same.design) if same else entry

        return self._replace(pieces=[renewed(entry) for entry in self.pieces])

    def to_bytes(self) -> bytes:
        pieces, *earlier = ([entry._asdict() for entry in state] for state in (self.pieces, *self.earlier))
        return json.dumps({"format": FORMAT, "pieces": pieces, "earlier": earlier}, indent=1).encode()


def look_of(piece: Piece, face: Inked) -> str:
    cutting = piece.cutting
    shape = f"{cutting.shape} {cutting.width:.2f} {cutting.height:.2f}".encode()
    return hashlib.sha256(b"\0".join([shape, visible(face.front), visible(face.back or b"")])).hexdigest()[:20]


def entries(inked: InkedFaces) -> dict[Piece, Printed]:
    """Makes the entries. Faces are inked with no bleed and in full colour, so no print option changes a fingerprint."""
    return {
        piece: Printed(
            str(piece.set.name),
            piece.name,
            look_of(piece, face),
            piece.count,
            inked.designs.get(piece, ""),
            piece.number,
            piece.cells,
        )
        for piece, face in inked.faces.items()
    }


def _read_entry(entry: Mapping[str, Any]) -> Printed:
    cells = None if entry.get("cells") is None else {key: str(cell) for key, cell in entry["cells"].items()}
    in_set, name, look = (str(entry[key]) for key in ("set", "name", "look"))
    return Printed(in_set, name, look, int(entry["copies"]), str(entry["design"]), int(entry.get("number", 0)), cells)


def read_record(path: Path) -> PrintRecord | None:
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise error(Place(str(path)), "the print record comes from a newer Punchboard", "upgrade Punchboard")
        stored = upgraded_record(stored)
        pieces, *earlier = (list(map(_read_entry, state)) for state in (stored["pieces"], *stored.get("earlier", ())))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (ValueError, LookupError, TypeError, AttributeError) as failure:
        hint = "mend it, or restore it from a copy; if you move it away, every piece counts as new"
        raise error(Place(str(path), getattr(failure, "lineno", 0)), "the print record is damaged", hint) from failure
    return PrintRecord(pieces, earlier)


def compare(now: Mapping[Piece, Printed], record: Sequence[Printed]) -> tuple[dict[Piece, int], list[Printed]]:
    """Gives the copies to print and to throw out. A piece is known by its look, so moving a row changes nothing."""
    spare: Counter[str] = Counter()
    for entry in record:
        spare[entry.look] += entry.copies
    missing = {}
    for piece, entry in now.items():
        kept = min(entry.copies, spare[entry.look])
        spare[entry.look] -= kept
        if kept < entry.copies:
            missing[piece] = entry.copies - kept
    current = {entry[:3] for entry in now.values()}
    stale = []
    for entry in sorted(record, key=lambda entry: entry[:3] in current):
        if count := min(entry.copies, spare[entry.look]):
            spare[entry.look] -= count
            stale.append(entry._replace(copies=count))
    return missing, stale


def after_printing(
    now: Mapping[Piece, Printed], chosen: Mapping[Piece, int], record: Sequence[Printed]
) -> list[Printed]:
    """Gives the record after a selection was printed: the chosen pieces replace their older versions."""
    fresh = [now[piece] for piece in chosen]
    others = {entry.look for piece, entry in now.items() if piece not in chosen}
    replaced = {entry[:2] for entry in fresh}
    return [entry for entry in record if entry[:2] not in replaced or entry.look in others] + fresh
