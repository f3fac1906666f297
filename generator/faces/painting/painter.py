"""A layout and a row, to a drawing: the one place that draws elements and places them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from generator import limits
from generator.faces import geometry
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import Colour, Form, Group, Node, Origin, Read, Shape, Stroke, extremes, ink_box, shapes_in
from generator.faces.element import (
    ANCHORS,
    AUTO,
    Drawn,
    Element,
    Entry,
    FaceOfPiece,
    Filled,
    Frame,
    Instance,
    Layout,
    Size,
    resolved,
)
from generator.faces.fonts.families import Fonts
from generator.faces.geometry import IDENTITY, Matrix, Point, rectangle, shift
from generator.faces.painting.art import Art
from generator.faces.painting.filling import KEPT, filled_in, filled_with_styles, note_redraw, repeats, with_text
from generator.faces.text.words import Shaper, Voice
from generator.source import effort
from generator.source.diagnostics import Failed, OverLimit, Problem, error, located, quoted
from generator.source.options import Value
from generator.source.tables.cells import is_true
from generator.source.templates.template import Scope

if TYPE_CHECKING:
    from generator.faces.painting.shadows import SvgWriter
    from generator.faces.text.styling.keywords import Keywords

_BOX_LINE = Stroke(Colour(0, 0.55, 0.9), 0.12, (0.8, 0.5))
_STEPS_OF_AN_ELEMENT = 20
_HALVINGS = 7


Shown = tuple[Element, int, int]
"""An element that was drawn, how many hold it, and its number in a repeat."""


@dataclass(slots=True, eq=False)
class Drawing:
    """With an error among its `problems`, it has no nodes. `is_over_limit` if trying others would only waste time.

    `sizes` are those of the texts that share one, by its name. `carried` goes on the back.
    """

    nodes: Sequence[Node]
    problems: Sequence[Problem]
    shown: Sequence[Shown]
    reads: frozenset[Read]
    is_over_limit: bool = False
    sizes: Sequence[tuple[str, float]] = ()
    carried: Sequence[Node] = ()

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    def or_fail(self) -> Sequence[Node]:
        if self.errors:
            raise (OverLimit if self.is_over_limit else Failed)(*self.errors)
        return self.nodes


class Painter:
    """Draws with a project's fonts and art. `piece` gives a face by name, side and depth, and `game_art` a game's."""

    def __init__(
        self,
        fonts: Fonts,
        art: Art,
        language: str,
        piece: Callable[[str, str, int], Form],
        game_art: Callable[[str, Mapping[str, Value]], Layout],
        write_svg: "SvgWriter",
        *,
        shows_boxes: bool = False,
        keywords: "Keywords | None" = None,
    ) -> None:
        self.art, self.language, self.piece, self.game_art = art, language, piece, game_art
        self.write_svg, self.shows_boxes, self.keywords = write_svg, shows_boxes, keywords
        self.shaper: Callable[[Voice], Shaper] = cache(lambda voice: Shaper(voice, fonts, art.icon))

    def draw(
        self, layout: Layout, scope: Scope, size: Point, depth: int = 0, face: FaceOfPiece | None = None
    ) -> Drawing:
        """`depth` is how deeply the drawing that shows this one is nested already."""
        canvas = _Canvas(self, depth, face)
        try:
            with effort.one_face():
                nodes = canvas.paint(layout, scope, size, IDENTITY)
        except Failed as failure:
            problems = [*failure.problems, *canvas.warnings]
            return Drawing((), problems, canvas.shown, frozenset(canvas.reads), isinstance(failure, OverLimit))
        for read in sorted(canvas.reads & self.art.notes.keys()) if self.art.notes else ():
            canvas.reads |= self.art.notes[read].reads
            canvas.warnings += self.art.warnings(read)
        carried = [node for _, rest in canvas.carried for node in rest] if canvas.carried else ()
        return Drawing(nodes, canvas.warnings, canvas.shown, frozenset(canvas.reads), False, canvas.sizes, carried)


_Named = dict[str, list[Sequence[Node]]]
_Level = tuple[Matrix | None, _Named]
"""A layout while it is painted: where it lies in the one round it, and what its elements with an id drew."""


class _Canvas:
    """One drawing while it is made."""

    def __init__(self, painter: Painter, outer_depth: int, face: FaceOfPiece | None) -> None:
        self.painter, self.art, self.language = painter, painter.art, painter.language
        self.warnings: list[Problem] = []
        self.shown: list[Shown] = []
        self.keywords, self.face, self.shrinking = painter.keywords, face, 1.0
        self.reads: set[Read] = set(self.keywords.reads) if self.keywords else set()
        self.sizes: list[tuple[str, float]] = []
        self.carried: list[tuple[Point, Sequence[Node]]] = []
        self.shaper = painter.shaper
        self._filled = filled_with_styles if face and face.has_cell_styles else filled_in
        self._levels: list[_Level] = []
        self._outer_depth = outer_depth
        self._depth = self._elements = self._shapes = 0

    def piece(self, name: str, side: str) -> Form:
        form = self.painter.piece(name, side, self._outer_depth + self._depth)
        self.reads |= form.reads
        return form

    def game_art(self, name: str, values: Mapping[str, Value]) -> Layout:
        return self.painter.game_art(name, values)

    def warn(self, frame: Frame, message: str, hint: str) -> None:
        self.warnings.append(Problem(frame.entry.place, message, hint, "warning"))

    def share_size(self, name: str, size: float) -> None:
        self.sizes.append((name, size))

    def carry(self, nodes: Sequence[Node], corner: Point) -> None:
        if any(corner == taken for taken, _ in self.carried):
            raise error(None, "two texts go on to the same place of the back", 'give each a "back_at" and "back_size"')
        self.carried.append((corner, nodes))

    def cut(self) -> tuple[Cutting, Matrix]:
        matrices = [matrix for matrix, _ in reversed(self._levels) if matrix]
        if not self.face or len(matrices) < len(self._levels):
            hint = 'use it on a face, outside rows and columns; or use "inside: ellipse"'
            raise error(None, 'a text with "inside: piece" must have a fixed place on a piece', hint)
        return self.face.cutting, geometry.then(*matrices)

    def ink_of(self, name: str) -> list[list[Point]]:
        outwards = IDENTITY
        for matrix, named in reversed(self._levels):
            if name in named:
                return [list(extremes(Group(nodes), geometry.inverse(outwards))) for nodes in named[name]]
            if matrix is None:
                break
            outwards = geometry.then(outwards, matrix)
        hint = "give the element that id and list it before the text; neither may stand in a row or a column"
        raise error(None, f"there is no element {quoted(name)} to flow round", hint)

    def shrunk_to_fit(self, draw: Callable[[], Drawn], *, is_fixed: bool) -> Drawn:
        outer, counts = self.shrinking, (self._elements, self._shapes)
        warnings, shown, sizes, carried = len(self.warnings), len(self.shown), len(self.sizes), len(self.carried)

        def attempt(share: float) -> Drawn:
            del self.warnings[warnings:], self.shown[shown:], self.sizes[sizes:], self.carried[carried:]
            self.shrinking, (self._elements, self._shapes) = share, counts
            return draw()

        low, high = 0.0, 1.0 if is_fixed else outer
        self._levels.append((None, {}))
        try:
            try:
                return attempt(high)
            except Failed as failure:
                if isinstance(failure, OverLimit) or not any(one[0].can_shrink for one in self.shown[shown:]):
                    raise
            attempt(low)
            for _ in range(_HALVINGS):
                try:
                    attempt(middle := (low + high) / 2)
                    low = middle
                except OverLimit:
                    raise
                except Failed:
                    high = middle
            return attempt(low)
        finally:
            self.shrinking = outer
            self._levels.pop()

    def paint(self, layout: Layout, scope: Scope, size: Point, matrix: Matrix | None = None) -> list[Node]:
        """Raises Failed with the problems of all the elements."""
        nodes: list[Node] = []
        problems: list[Problem] = []
        named: _Named = {}
        outer, self.shrinking, singles = self.shrinking, 1.0, 0
        self._levels.append((matrix, named))
        try:
            for entry in layout(scope):
                if entry.fixed.id:
                    named.setdefault(entry.fixed.id, [])
                try:
                    if entry.repeat or entry.condition or entry.restyled:
                        nodes += self._repeated(entry, scope, size, named)
                    else:
                        singles += 1
                        again = entry.redraws and self._redrawn(entry, scope, size)
                        nodes += again or self._stepped(entry, self._filled(entry, scope), scope, size, 0, named)
                except OverLimit as failure:
                    raise located(failure, entry.place) from None
                except Failed as failure:
                    problems += located(failure, entry.place).problems
        finally:
            self.shrinking = outer
            self._levels.pop()
        self._count(singles)
        if problems:
            raise Failed(*dict.fromkeys(problems))
        return nodes

    def _redrawn(self, entry: Entry, scope: Scope, parent: Point) -> Sequence[Node]:
        """The short way, for a text that differs from row to row in nothing but its words. Empty if it will not do."""
        if not (found := entry.redraws.get(parent)) or self.painter.shows_boxes:
            return ()
        (redraw, reads), value = found, entry.varying[0].fill(scope)
        if not isinstance(value, str) or value == "" or (value,) in entry.filled or not (nodes := redraw(value)):
            return ()
        self.reads.update(reads)
        self.shown.append((element := with_text(entry, value), self._depth, 0))
        self.warnings += entry.warnings
        _sign(nodes, element, entry)
        self._count_shapes(sum(map(shapes_in, nodes)))
        return nodes

    def _repeated(self, entry: Entry, scope: Scope, size: Point, named: _Named) -> list[Node]:
        nodes: list[Node] = []
        last = None
        for index, (own, filled, inner) in enumerate(self._instances(entry, scope)):
            nodes += self._stepped(own, filled, inner, size, index, named)
            if (element := filled.element) is last and not element.step and not element.HOLDS_ELEMENTS:
                self._warn_if_typed(own, "repeat", "on one spot", 'add "step", or put it in a row')
            last = element
        return nodes

    def instances(self, layout: Layout, scope: Scope) -> Iterator[Instance]:
        for entry in layout(scope):
            try:
                yield from self._instances(entry, scope)
            except Failed as failure:
                raise located(failure, entry.place) from None

    def flow(self, instance: Instance, parent: Point, offered: Size) -> Drawn:
        self._warn_if_typed(instance.entry, "step", "in a row or a column", 'use its "gap"')
        try:
            return self._drawn(*instance, parent, offered, 0)
        except Failed as failure:
            raise located(failure, instance.entry.place) from None

    def place(self, element: Element, frame: Frame) -> Drawn:
        self.reads.update(element.reads())
        return self._placed(element, frame.entry, frame.scope, frame.parent, None)

    def _warn_if_typed(self, entry: Entry, key: str, where: str, hint: str) -> None:
        if key in entry.typed:
            self.warnings.append(Problem(entry.place, f'"{key}" changes nothing {where}', hint, "warning"))

    def _count(self, elements: int) -> None:
        self._elements += elements
        if self._elements > limits.ELEMENTS_OF_A_FACE:
            raise _too_many(f"{limits.ELEMENTS_OF_A_FACE:,} elements")
        effort.spend(elements * _STEPS_OF_AN_ELEMENT)

    def _instances(self, entry: Entry, scope: Scope) -> Iterator[Instance]:
        for inner in repeats(entry, scope) if entry.repeat else (scope,):
            self._count(1)
            if entry.condition and not is_true(entry.condition(inner)):
                continue
            if entry.restyled:
                yield from self._instances(entry.restyled(inner), inner)
            else:
                yield Instance(entry, self._filled(entry, inner), inner)

    def _stepped(
        self, entry: Entry, filled: Filled, scope: Scope, parent: Point, index: int, named: _Named
    ) -> Sequence[Node]:
        self._warn_if_typed(entry, "grow", "outside a row or a column", 'give it a "size"')
        nodes, element = self._drawn(entry, filled, scope, parent, None, index).nodes, filled.element
        if index and element.step:
            dx, dy = resolved(element.step, parent)
            nodes = [Group(nodes, shift(dx * index, dy * index))]
        if element.id:
            named.setdefault(element.id, []).append(nodes)
        return nodes

    def _drawn(
        self, entry: Entry, filled: Filled, scope: Scope, parent: Point, offered: Size | None, index: int
    ) -> Drawn:
        element, reads, kept = filled
        self.reads.update(reads)
        self.shown.append((element, self._depth, index))
        if entry.warnings:
            self.warnings += entry.warnings
        if self._outer_depth + self._depth > limits.NESTING:
            raise OverLimit(Problem(None, f"layouts are nested deeper than {limits.NESTING} levels", "remove the loop"))
        if self.painter.shows_boxes or self.shrinking < 1:
            kept = None
        if kept and (found := kept.get((parent, offered))):
            drawn, shapes, warnings = found
            self.warnings += warnings
        else:
            first_warning = len(self.warnings)
            self._depth += 1
            try:
                drawn = self._placed(element, entry, scope, parent, offered)
            finally:
                self._depth -= 1
            if element.HOLDS_ELEMENTS:
                return drawn
            shapes = sum(map(shapes_in, drawn.nodes))
            if kept is not None and len(kept) < KEPT:
                kept[parent, offered] = drawn, shapes, self.warnings[first_warning:]
        self._count_shapes(shapes)
        return drawn

    def _count_shapes(self, shapes: int) -> None:
        self._shapes += shapes
        if self._shapes > limits.SHAPES_OF_A_FACE:
            raise _too_many(f"{limits.SHAPES_OF_A_FACE:,} shapes, with those of its images and pieces")
        if shapes > 3:
            effort.spend(shapes // 4)

    def _placed(self, element: Element, entry: Entry, scope: Scope, parent: Point, offered: Size | None) -> Drawn:
        x, y = resolved(element.at, parent)
        across, down = ANCHORS[element.anchor]
        if element.size:
            stated = resolved(element.size, parent)
            size: Size = (None if stated[0] == AUTO else stated[0], None if stated[1] == AUTO else stated[1])
        elif offered or element.HAS_OWN_SIZE:
            size = offered or (None, None)
        else:
            size = (_room(x, across, parent[0]), _room(y, down, parent[1]))
        left, top = x - across * (size[0] or 0), y - down * (size[1] or 0)
        nodes, width, height = drawn = element.draw(self, frame := Frame((left, top), size, parent, scope, entry))
        if not element.HOLDS_ELEMENTS:
            _sign(nodes, element, entry)
        if (size[0] is None and across) or (size[1] is None and down):
            nodes = [Group(nodes, shift(x - across * width - left, y - down * height - top))]
            left, top = x - across * width, y - down * height
        if self._depth == 1 and (left > parent[0] or top > parent[1]) and not element.step:
            nodes = [Group(nodes)]  # The fingerprints of format 1 have this group.
        if self.painter.shows_boxes:
            nodes = [*nodes, Shape(rectangle(left, top, width, height), None, _BOX_LINE)]
        if nodes and (element.shadow or element.glow or element.tint):
            nodes = self._with_effects(_turned_and_clipped(nodes, element, left, top, width, height), element)
        elif element.clip != "none" or element.rotate or element.opacity < 1 or element.low_ink != "auto":
            nodes = [_turned_and_clipped(nodes, element, left, top, width, height)]
        if element.id:
            for node in nodes:
                node.id = element.id
        if nodes is not drawn.nodes:
            return Drawn(nodes, width, height)
        if nodes and not offered:
            note_redraw(element, self, frame)
        return drawn

    def _with_effects(self, drawn: Group, element: Element) -> list[Node]:
        """They follow the turn and the clip, so that all shadows fall one way, and fade with the element."""
        from generator.faces.colouring.tinting import Dye, tinted
        from generator.faces.painting.shadows import cast

        opacity, drawn.opacity = drawn.opacity, 1
        nodes: list[Node] = [drawn]
        if element.tint and element.tint.colour:
            nodes = tinted(nodes, Dye(element.tint.colour, element.tint.mode == "flat"))
        behind = [
            cast([drawn], effect.colour, effect.offset, effect.blur, effect.spread, self.painter.write_svg)
            for effect in (element.shadow, element.glow)
            if effect and effect.colour
        ]
        return [Group([*behind, *nodes], opacity=opacity, low_ink=drawn.low_ink)]


def _sign(nodes: Sequence[Node], element: Element, entry: Entry) -> None:
    if entry.place:
        origin = Origin(entry.place, element.element_name, ink_box(nodes))
        for node in nodes:
            node.origin = origin


def _too_many(what: str) -> OverLimit:
    hint = "lower the repeats, or draw the pattern as an image"
    return OverLimit(Problem(None, f"the face has more than {what}", hint))


def _room(at: float, anchor: float, whole: float) -> float:
    """The most that fits around an anchor at `at`."""
    most = whole - at if anchor == 0 else at if anchor == 1 else 2 * min(at, whole - at)
    return most if most > 0 else whole


def _turned_and_clipped(
    nodes: Sequence[Node], element: Element, left: float, top: float, width: float, height: float
) -> Group:
    matrix = geometry.turn(element.rotate, left + width / 2, top + height / 2)
    outline = {"box": rectangle, "ellipse": geometry.ellipse}.get(element.clip)
    clip = outline(left, top, width, height) if outline else None
    return Group(nodes, matrix, clip, element.opacity, None if element.low_ink == "auto" else element.low_ink)
