"""Draws a project's faces and scenes."""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import Colour, Form, Group, Node, Read, Shape, Stroke
from generator.faces.element import Entry, FaceOfPiece, Layout
from generator.faces.fonts.families import BUNDLED, Fonts
from generator.faces.geometry import Point
from generator.faces.painting.art import Art, SetIcon
from generator.faces.painting.painter import Drawing, Painter
from generator.faces.text.styling import keywords
from generator.faces.text.styling.keywords import Keywords
from generator.project.drawing.placeholders import placeholder_layout
from generator.project.options.manifest import FILE
from generator.project.project import Project
from generator.project.sets.pieces import DIE_FACES, Piece, PieceSet
from generator.render.svg import svg_of
from generator.source import effort
from generator.source.diagnostics import Failed, OverLimit, Place, Report, error, quoted, suggest
from generator.source.options import Value, resolution
from generator.source.templates.template import Scope
from generator.source.values import place_of, plain

if TYPE_CHECKING:
    from generator.plugin import Scene

_PAPER = Colour(1, 1, 1)
_EDGE = Stroke(Colour(0.2, 0.17, 0.12, 0.55), 0.3)


def _svg_of(form: Form, pixels: tuple[int, int]) -> bytes:
    return svg_of(form, pixels)


class FaceRenderer:
    def __init__(self, project: Project, *, shows_boxes: bool = False, painter: type[Painter] = Painter) -> None:
        self.project = project
        manifest = project.manifest
        self.fonts = Fonts(project.folder, manifest.fonts, manifest.fallback_fonts)
        self.any_font = (BUNDLED[0], *manifest.fonts, *BUNDLED[1:])
        self.art = Art(project.folder, manifest.icons, self.fonts, project.language)
        if manifest.placeholders or project.choices.placeholders:
            self.art.draw_placeholder = self._placeholder
        self.keywords: Keywords | None = None
        if project.keywords:
            self.keywords = keywords.Keywords(project.keywords)
        self._painter = painter(
            self.fonts,
            self.art,
            project.language,
            self._named,
            self._game_art,
            _svg_of,
            shows_boxes=shows_boxes,
            keywords=self.keywords,
        )
        self._forms: dict[tuple[Piece, str], Form] = {}
        self._sizes: dict[PieceSet, Mapping[str, float]] = {}
        self.deciding: dict[PieceSet, Sequence[Piece]] = {}
        """The rows that decide a set's shared sizes, where those are known. Otherwise all its rows are drawn."""
        self._tightest: dict[tuple[PieceSet, str], Piece] = {}
        self._face_of = cache(self._face_of_set)
        self._may_overflow = manifest.may_use("'overflow'")

    def __reduce__(self) -> tuple[object, ...]:
        """Pickles the renderer as an order to read the project again."""
        return _opened, (self.project.read_again, _state(self.project))

    def face(
        self, piece: Piece, side: str = "front", size: Point | None = None, depth: int = 0, *, number: int | None = None
    ) -> Drawing | None:
        """Draws a side, or gives None if the piece lacks it. A `number` stands in for its running number."""
        if side not in piece.set.layouts:
            return None
        drawing = self._face(piece, side, size, depth, number)
        if drawing.sizes and piece.set not in self._sizes:
            try:
                self._share_sizes(piece.set)
            except OverLimit as failure:
                return Drawing((), failure.problems, (), drawing.reads, True)
            drawing = self._face(piece, side, size, depth, number)
        return drawing if drawing.nodes or drawing.errors or side == "front" else None

    def tightest(self, pieces: PieceSet, name: str) -> Piece | None:
        """Gives the row that makes a shared size smaller than others need, once a face of the set has been drawn."""
        return self._tightest.get((pieces, name))

    def needs(self, row: Piece) -> list[tuple[str, float]]:
        """Lists the shared sizes, by name, at which a row's printed copies fit if no other row holds them down."""
        copies = row.copies() if row.count else []
        faces = (self._face(piece, side, None, 0, None, is_alone=True) for piece in copies for side in row.set.layouts)
        return [need for face in faces for need in face.sizes]

    def _share_sizes(self, pieces: PieceSet) -> None:
        """Sets each shared size to the smallest that any printed piece of the set needs."""
        self._sizes[pieces] = {}
        needs: dict[str, dict[float, Piece]] = {}
        with effort.apart():
            budget = effort.Budget()
            for piece in self.deciding.get(pieces, pieces.pieces):
                for name, size in self.needs(piece):
                    needs.setdefault(name, {}).setdefault(size, piece)
                budget.check(pieces, len(pieces.rows))
        self._sizes[pieces] = {name: min(sizes) for name, sizes in needs.items()}
        self._tightest |= {(pieces, name): sizes[min(sizes)] for name, sizes in needs.items() if len(sizes) > 1}
        self._face_of.cache_clear()
        self._forms = {key: form for key, form in self._forms.items() if key[0].set is not pieces}

    def _face(
        self, piece: Piece, side: str, size: Point | None, depth: int, number: int | None, *, is_alone: bool = False
    ) -> Drawing:
        project, layouts = self.project, piece.set.layouts
        face = self._face_of(piece.set, piece.cutting, side, size)
        if is_alone:
            face = face._replace(sizes={})
        size = size or face.cutting.size
        scope = piece.scope(project.scope, side)
        scope.setdefault("face_width", size[0])
        scope.setdefault("face_height", size[1])
        if piece.set.options.numbered:
            scope = project.numbers(piece) | scope
        front = None
        if side == "back" and self._may_overflow:
            front = self._face(piece, "front", None, depth, number, is_alone=is_alone)
            scope.setdefault("overflows", bool(front.carried))
        if number is not None and "number" not in piece.set.variables:
            scope["number"] = number
        if piece.cutting.shape == "die":
            scope["face"] = DIE_FACES.get(side, 1)
        if deck := self.project.tile_decks.get(piece.set.name):
            scope.setdefault("tile_edges", " ".join(map("/".join, deck.tiles[piece.of or piece].areas)))
        with resolution(project.manifest.dpi):
            drawing = self._painter.draw(layouts[side], scope, size, depth, face)
        if front and front.carried and not drawing.errors:
            return replace(
                drawing,
                nodes=[*drawing.nodes, *front.carried],
                shown=[*drawing.shown, *front.shown],
                reads=drawing.reads | front.reads,
                sizes=[*drawing.sizes, *front.sizes],
            )
        return drawing

    def _face_of_set(self, pieces: PieceSet, cutting: Cutting, side: str, size: Point | None) -> FaceOfPiece:
        cutting, has_back = cutting.seen_from(side), side == "front" and "back" in pieces.layouts
        cutting = Cutting("rect", *size) if size and size != cutting.size else cutting
        return FaceOfPiece(cutting, self._sizes.get(pieces, {}), has_back, self.project.has_cell_styles)

    def form(self, piece: Piece, side: str = "front", depth: int = 0) -> Form:
        """Gives the face as it lies on the table: cut out, with a thin edge."""
        if (piece, side) not in self._forms:
            drawing = self.face(piece, side, depth=depth)
            if drawing is None:
                raise error(None, f"{piece} has no {side}", f'give its set a "{side}:"')
            cutting = piece.cutting.seen_from(side)
            outline = cutting.outline(rounded=True)
            cut_out = Group([Shape(outline, _PAPER), *drawing.or_fail(), Shape(outline, None, _EDGE)], clip=outline)
            self._forms[piece, side] = Form([cut_out], (0, 0, *cutting.size), drawing.reads)
        return self._forms[piece, side]

    def faces_by_form(self) -> dict[Form, tuple[Piece, str]]:
        """Says which piece and side each form that `form` has given shows."""
        return {form: face for face, form in self._forms.items()}

    def drawing(self, layout: Value, size: Point, scope: Scope | None = None, report: Report | None = None) -> Form:
        """Draws a layout that is no face: a cover, a diagram, a margin. Its warnings go to `report`."""
        with resolution(self.project.manifest.dpi):
            compiled = self.project.layouts.compile(layout)
            drawing = self._painter.draw(compiled, {**self.project.scope, **(scope or {})}, size)
        nodes = drawing.or_fail()
        if report:
            report.add(drawing.problems)
        return Form(nodes, (0, 0, *size), drawing.reads)

    def entry(self, entry: Entry, scope: Scope, size: Point) -> Sequence[Node]:
        return self._painter.draw(lambda scope: [entry], scope, size).or_fail()

    def scene(self, scene: "Scene") -> Form:
        return self.drawing(list(scene.elements), scene.size)

    def files(self, reads: Iterable[Read]) -> set[Path]:
        """Gives the project's files behind what a drawing read. One that does not exist is left out."""
        found = set()
        for read in reads:
            with suppress(Failed):
                found |= set(map(self.project.folder.find, self.file_names(read)))
        return found

    def file_names(self, read: Read) -> Sequence[str]:
        if read.what == "font":
            return self.fonts.files(read.name)
        if read.what == "icon" and self.art.emoji(read.name):
            return [file for family in self.fonts.families.values() for file in family.files]
        if read.what == "icon" and (icon := self.art.icon_source(read.name)):
            return [icon.icons.file if isinstance(icon, SetIcon) else icon]
        return [read.name] if read.what == "file" else []

    def legible(self, text: str) -> str:
        """Drops the letters that `any_font` lacks from a label: a name in another script must not stop the work."""
        if text.isascii() and text.isprintable():
            return text
        fonts = [cut.font for cut in self.fonts.chain(self.any_font, False, False)]
        return " ".join("".join(c if any(c in font.letters for font in fonts) else " " for c in text).split())

    def _placeholder(self, name: str, size: Point | None) -> Form:
        return self.drawing(*placeholder_layout(self.legible(name), size, ("Lato", *self.any_font)))

    def _named(self, name: str, side: str, depth: int) -> Form:
        return self.form(self.project.piece(name), side, depth)

    def _game_art(self, name: str, given: Mapping[str, Value]) -> Layout:
        if self.project.engine is None:
            raise error(place_of(name), '"art" draws what a game provides, and this project has none', 'use "image"')
        plugin, stage, _ = self.project.engine
        if name not in plugin.art:
            raise error(place_of(name), f"the game has no art {quoted(name)}", suggest(name, plugin.art))
        try:
            elements = list(plugin.art[name](stage, plain(given)))
        except (ValueError, LookupError, TypeError) as failure:
            message = f"the art {quoted(name)} cannot be drawn from these values: {failure}"
            raise error(place_of(name), message, 'check the row, and what stands under "with"') from failure
        return self.project.layouts.compile(elements)


def _state(project: Project) -> bytes:
    """Gives a digest of the project's layouts and data."""
    manifest, tables = project.manifest, (*project.sets.values(), *project.tables.values())
    rows = [[(row.row.fields, row.copies) for row in table.rows] for table in tables]
    return hashlib.sha256(repr([manifest.pieces, manifest.layouts, manifest.styles, rows]).encode()).digest()


def _opened(read_again: Callable[[Report], Project], state: bytes) -> FaceRenderer:
    project = read_again(Report())
    if _state(project) != state:
        raise error(Place(FILE), "the project has changed since it was read", "build again, or load it again")
    return FaceRenderer(project)
