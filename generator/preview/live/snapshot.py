"""A project as it stood at one save: its pieces for the page, and their faces on demand."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

from generator import limits
from generator.analysis.pairing import is_surely_the_same, paired
from generator.faces.cut import folding
from generator.faces.cut.bleed import with_bleed
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import WHITE, Form, Group, Node, Shape
from generator.faces.painting.art import ReadSvgs
from generator.faces.painting.painter import Painter
from generator.faces.painting.preflight import preflight
from generator.faces.painting.tracing import Found, TracingPainter, traces_in
from generator.preview.api.answers import CutFacts, GameFacts, ProjectFacts, SetFacts
from generator.preview.live.columns import numbers_in
from generator.preview.live.face_keys import FaceKeys
from generator.preview.live.sources import Stamps
from generator.project import Project
from generator.project.drawing.renderer import FaceRenderer
from generator.project.options.printing import PrintSettings
from generator.project.sets.pieces import Piece, PieceSet, by_piece
from generator.render.svg import path_data, svg_of
from generator.sheets.inking import printable
from generator.source.diagnostics import Problem, Report
from generator.source.faults import as_problems
from generator.source.values import plain
from rules_engine.bots import bots_of

_USUAL_BLEED = 3.0
_FEW_ROWS = 12
_KEPT_SVG_BYTES = 10 * limits.MB


class FaceView(NamedTuple):
    """Says how a face is shown. With `overflow`, one that has errors is drawn all the same."""

    side: str = "front"
    bleed: bool = False
    boxes: bool = False
    overflow: bool = False


class FacePicture(NamedTuple):
    """Holds a drawn face. `svg` is None if there is an error, and empty if the piece has no such side."""

    svg: str | None
    problems: Sequence[Problem]


class TracedFace(NamedTuple):
    """Holds a face for the editor, with where its elements lie. Its errors are drawn in it."""

    svg: str
    cutting: Cutting
    found: list[Found]
    problems: Sequence[Problem]


_SHOWN_FLAT = ("tuck-box", "die")


def _shown(pieces: PieceSet) -> Cutting:
    """Gives the shape to show: a tuck box only makes sense unfolded, but a standee is shown standing."""
    return folding.flat(pieces.cutting) if pieces.cutting.shape in _SHOWN_FLAT else pieces.cutting


def cut_facts(cutting: Cutting) -> CutFacts:
    cut, safe = cutting.outline(rounded=True), cutting.outline(-cutting.safe)
    return {"size": cutting.size, "cut": path_data(cut), "safe": path_data(safe)}


class Snapshot:
    """Holds the project of one save, and draws its faces.

    A piece's key stays the same for as long as its faces do. Its identity outlasts edits and moves of its row.
    """

    def __init__(self, project: Project, stamps: Stamps, earlier: "Snapshot | None" = None) -> None:
        self.project = project
        self._unused: Iterator[int] = earlier._unused if earlier else count(1)
        known = earlier._identities_in(project) if earlier else {}
        self.identities: dict[str, int] = {
            piece.reference: known.get(piece) or next(self._unused) for piece in project.pieces
        }
        self.settings = project.manifest.printing.overruled({})
        self.bleed = self.settings.bleed or _USUAL_BLEED
        self._svgs: ReadSvgs = {}
        if earlier and sum(len(data) for data, _, _ in earlier._svgs) < _KEPT_SVG_BYTES:
            self._svgs = earlier._svgs
        self.renderer = cache(self.new_renderer)
        self.pieces = {piece.reference: piece for piece in project.pieces}
        self.deciding: dict[str, list[str]] = dict(earlier.deciding) if earlier else {}
        self.tracer = self._tracer()
        self.was_resized = False
        self.traced = lru_cache(4)(self._traced)
        self.fields = {reference: plain(piece.row.fields) for reference, piece in self.pieces.items()}
        self.face_keys: FaceKeys = FaceKeys(self.renderer(False), stamps, earlier.face_keys if earlier else None)
        self.keys = {reference: self.face_keys.key(piece) for reference, piece in self.pieces.items()}

    def _identities_in(self, later: Project) -> dict[Piece, int]:
        """Finds this save's pieces in a later one. In doubt a piece is new, as it must not show another's face."""
        sets = self.project.sets
        pairs = (paired(sets[name].pieces, later.sets[name].pieces) for name in sets.keys() & later.sets.keys())
        sure = ((old, new) for own in pairs for new, old in own.items() if is_surely_the_same(old, new))
        return {new: self.identities[old.reference] for old, new in sure}

    def new_renderer(self, boxes: bool = False, painter: type[Painter] = Painter) -> FaceRenderer:
        """Makes a renderer that need not read the SVG files of earlier saves again, which is most of a face's time."""
        renderer = FaceRenderer(self.project, shows_boxes=boxes, painter=painter)
        renderer.art.svgs = self._svgs
        return renderer

    def _tracer(self) -> FaceRenderer:
        """Makes the editor's renderer. It takes a large set's shared sizes from the rows that last decided them."""
        tracer = self.new_renderer(painter=TracingPainter)
        for pieces in self.project.sets.values():
            if len(pieces.pieces) > _FEW_ROWS:
                known = [self.pieces[row] for row in self.deciding.get(pieces.name, ()) if row in self.pieces]
                tracer.deciding[pieces] = known or pieces.pieces[:1]
        return tracer

    def settle_sizes(self, pieces: PieceSet, deciding: Sequence[Piece]) -> None:
        """Takes note of the rows that truly decide a set's shared sizes."""
        self.deciding[pieces.name] = [piece.reference for piece in deciding]
        if not set(deciding) <= set(self.tracer.deciding.get(pieces, deciding)):
            self.tracer, self.was_resized = self._tracer(), True
            self.traced.cache_clear()

    def described(self) -> ProjectFacts:
        project, settings = self.project, self.settings
        return {
            "title": project.title,
            "has_rulebook": project.manifest.rulebook is not None,
            "print": {
                "paper": settings.paper,
                "backs": settings.backs,
                "bleed": settings.bleed,
                "low_ink": settings.low_ink,
                "cmyk": settings.cmyk,
                "shop": settings.shop,
            },
            "usual_bleed": self.bleed,
            "game": self._game(),
            "sets": [self._set(pieces) for pieces in project.sets.values() if pieces.pieces],
        }

    def _game(self) -> GameFacts | None:
        if not self.project.engine:
            return None
        game = self.project.game
        return {"players": list(game.players), "bots": list(bots_of(game)), "glance": list(game.glance())}

    def _set(self, pieces: PieceSet) -> SetFacts:
        cutting = _shown(pieces)
        return {
            "name": pieces.name,
            "title": self.project.set_title(pieces),
            **cut_facts(cutting),
            "margin": cutting.margin(self.bleed),
            "has_back": "back" in pieces.layouts and pieces.cutting.shape != "tuck-box",
            "columns": list(pieces.blank),
            "numbers": numbers_in(self.fields[piece.reference] for piece in pieces.pieces),
            "pieces": [
                {
                    "id": piece.reference,
                    "identity": self.identities[piece.reference],
                    "key": self.keys[piece.reference],
                    "name": piece.name,
                    "count": piece.count,
                    "place": str(piece.row.place._replace(column=0)),
                    "fields": self.fields[piece.reference],
                    "own_cut": cut_facts(piece.cutting) if piece.polyomino else None,
                }
                for piece in pieces.pieces
            ],
        }

    def draw(self, reference: str, look: FaceView) -> FacePicture:
        piece, report, svg = self.pieces[reference], Report(), None
        with report.gather(), as_problems():
            form = self._form(piece, look, report)
            svg = svg_of(form).decode() if form else ""
        is_shown = look.overflow or not report.failed
        return FacePicture(svg if is_shown else None, by_piece((piece, problem) for problem in report.problems))

    def _traced(self, piece: Piece, side: str) -> TracedFace:
        """Draws one side by itself, also that of a piece that is folded from several."""
        cutting = piece.cutting.seen_from(side)
        if side == "side":
            size = next(panel.size for panel in folding.net_of(piece.cutting).panels if panel.side == "spine")
            cutting = Cutting("rect", *size, safe=min(cutting.safe, 1))
        drawing = self.tracer.face(piece, side, cutting.size if side == "side" else None)
        nodes, problems = (drawing.nodes, drawing.problems) if drawing else ((), ())
        self.face_keys.note(piece, [drawing])
        problems = [*problems, *preflight(nodes, cutting, self.project.manifest.checks)]
        svg = svg_of(Form([_cut_out(nodes, cutting, 0)], (0, 0, *cutting.size))).decode()
        return TracedFace(svg, cutting, traces_in(nodes), by_piece((piece, problem) for problem in problems))

    def _form(self, piece: Piece, look: FaceView, report: Report) -> Form | None:
        renderer = self.tracer if look.overflow else self.renderer(look.boxes)
        cutting = piece.cutting.seen_from(look.side)
        bleed = self.bleed if look.bleed else 0
        if cutting.shape in _SHOWN_FLAT:
            box = printable(renderer, piece, PrintSettings(bleed=bleed))
            nodes, cutting = box.front, _shown(piece.set)
            self.face_keys.note(piece, box.drawings)
            report.add(box.problems)
        else:
            drawing = renderer.face(piece, look.side)
            if drawing is None:
                return None
            nodes = with_bleed(drawing.nodes, cutting, bleed) if bleed else drawing.nodes
            self.face_keys.note(piece, [drawing])
            report.add([*drawing.problems, *preflight(drawing.nodes, cutting, self.project.manifest.checks)])
        across, down = cutting.margin(bleed)
        if piece.polyomino:
            # It lies in the middle of its set's box, so that all are shown at one scale.
            across += (piece.set.cutting.width - cutting.width) / 2
            down += (piece.set.cutting.height - cutting.height) / 2
        return Form([_cut_out(nodes, cutting, bleed)], (-across, -down, cutting.width + across, cutting.height + down))


def _cut_out(nodes: Sequence[Node], cutting: Cutting, bleed: float) -> Group:
    outline = cutting.outline(bleed, rounded=True)
    return Group([Shape(outline, WHITE), *nodes], clip=outline)
