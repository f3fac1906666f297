"""Elements and a row, to a drawing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from generator import limits
from generator.faces import flow, geometry, shapes
from generator.faces.art import Art
from generator.faces.colours import fitted
from generator.faces.drawing import BLACK, WHITE, Bitmap, Colour, Form, Group, Node, Shape, Stroke
from generator.faces.fitting import Drawn, fitted_in, room
from generator.faces.geometry import Point, rectangle, shift
from generator.faces.layout import Element, Layouts
from generator.faces.pictures import Picture
from generator.faces.text import markup
from generator.faces.text.fonts import Fonts
from generator.faces.text.setting import Block
from generator.faces.text.words import Voice, Wordsmith
from generator.faces.vocabulary import ANCHORS, AUTO
from generator.source import options
from generator.source.cells import is_true
from generator.source.diagnostics import Failed, Overdrawn, Problem, error, located, quoted
from generator.source.options import PT
from generator.source.templates import Scope

Given = Mapping[str, Any]
Size = tuple[float | None, float | None]
_BOX_LINE = Stroke(Colour(0, 0.55, 0.9), 0.12, (0.8, 0.5))
_TIMES = options.whole(0, limits.REPEATS)
_HOLDERS = ("group", "row", "column", "art")


class Painter:
    """Draws a project's elements. `piece` gives a face by name, and `game_art` the elements of an `art` element."""

    def __init__(
        self,
        layouts: Layouts,
        fonts: Fonts,
        art: Art,
        language: str,
        piece: Callable[[str, str], Form],
        game_art: Callable[[str, Given], Sequence[Any]],
    ) -> None:
        self.layouts, self.art, self.language, self.piece, self.game_art = layouts, art, language, piece, game_art
        self.shows_boxes = self.is_exhausted = False
        self._smith = cache(lambda *voice: Wordsmith(Voice(*voice), fonts, art.icon))
        self._left = self._depth = 0

    def paint(self, elements: Sequence[Element], scope: Scope, size: Point) -> list[Node]:
        """Raises Failed with the problems of all the elements."""
        if not self._depth:
            self._left = limits.ELEMENTS_OF_A_FACE
        if self._depth > limits.NESTING:
            raise Overdrawn(Problem(None, f"layouts are nested deeper than {limits.NESTING} levels", "remove the loop"))
        nodes: list[Node] = []
        problems: list[Problem] = []
        self._depth += 1
        try:
            for element in elements:
                try:
                    if element.repeat or element.condition or element.restyled:
                        for index, (chosen, inner) in enumerate(self._instances(element, scope)):
                            nodes += self._stepped(chosen, inner, size, index)
                    else:
                        nodes += self._element(element, scope, size).nodes
                except Overdrawn as failure:
                    self.is_exhausted = True
                    raise located(failure, element.place) from None
                except Failed as failure:
                    problems += located(failure, element.place).problems
        finally:
            self._depth -= 1
        if problems:
            raise Failed(*dict.fromkeys(problems))
        return nodes

    def _spend(self) -> None:
        self._left -= 1
        if self._left < 0:
            message = f"the face has more than {limits.ELEMENTS_OF_A_FACE:,} elements"
            raise Overdrawn(Problem(None, message, "lower the repeats, or draw the pattern as an image"))

    def _instances(self, element: Element, scope: Scope) -> Iterator[tuple[Element, Scope]]:
        scopes = [scope]
        if element.repeat:
            items = element.repeat(scope)
            if not isinstance(items, list | tuple | range | Mapping):
                if isinstance(items, str) and any(map(str.isalpha, items)):
                    hint = 'give a number; for a list in a cell, write repeat: cost.split(",")'
                    raise error(None, f"cannot repeat {quoted(items)} times", hint)
                items = range(1, _TIMES.read(items if items != "" else 0) + 1)
            _TIMES.read(len(items))
            scopes = [{**scope, element.fixed["as"]: item, "index": index} for index, item in enumerate(items)]
        for inner in scopes:
            self._spend()
            if not element.condition or is_true(element.condition(inner)):
                yield element.restyled(inner) if element.restyled else element, inner

    def _stepped(self, element: Element, scope: Scope, parent: Point, index: int) -> Sequence[Node]:
        nodes = self._element(element, scope, parent).nodes
        if not index or not (step := element.fixed["step"]):
            return nodes
        dx, dy = shapes.resolved(step, *parent)
        return [Group(nodes, shift(dx * index, dy * index))]

    def _element(self, element: Element, scope: Scope, parent: Point, offered: Size | None = None) -> Drawn:
        """In a row or a column, `offered` is the size of an element that states none."""
        self._spend()
        filled = [fill(scope) for _, fill, _, _ in element.varying]
        key: Any = None
        if element.kind not in _HOLDERS and not self.shows_boxes:
            try:
                if drawn := element.drawn.get(key := (parent, offered, *filled)):
                    return drawn  # type: ignore[no-any-return]
            except TypeError:  # A gradient with a template in it.
                key = None
        given = element.fixed.copy()
        for (name, _, kind, place), value in zip(element.varying, filled, strict=True):
            given[name] = options.read_value(kind, value, place)
        drawn = self._placed(element, given, scope, parent, offered)
        if key and len(element.drawn) < 300:
            element.drawn[key] = drawn
        return drawn

    def _placed(self, element: Element, given: Given, scope: Scope, parent: Point, offered: Size | None) -> Drawn:
        x, y = shapes.resolved(given["at"], *parent)
        across, down = ANCHORS[given["anchor"]]
        if given["size"]:
            stated = shapes.resolved(given["size"], *parent)
            size: Size = (None if stated[0] == AUTO else stated[0], None if stated[1] == AUTO else stated[1])
        elif offered or element.kind == "piece":
            size = offered or (None, None)
        else:
            size = (room(x, across, parent[0]), room(y, down, parent[1]))
        known = (size[0] is not None or not across) and (size[1] is not None or not down)
        left, top = x - across * (size[0] or 0), y - down * (size[1] or 0)
        nodes, width, height = self._content(element, given, scope, (left, top), size, parent)
        if not known:
            nodes = [Group(nodes, shift(x - across * width - left, y - down * height - top))]
            left, top = x - across * width, y - down * height
        if self._depth == 1 and (left > parent[0] or top > parent[1]) and not element.fixed["step"]:
            message = f"the {element.kind} lies outside the piece"
            nodes = [Group(nodes, doubt=Problem(element.place, message, "lengths are millimetres", "warning"))]
        if self.shows_boxes:
            nodes = [*nodes, Shape(rectangle(left, top, width, height), None, _BOX_LINE)]
        clip = given["clip"] if given["clip"] != "none" else None
        if clip or given["rotate"] or given["opacity"] < 1 or given["low_ink"] != "auto":
            matrix = geometry.turn(given["rotate"], left + width / 2, top + height / 2)
            path = clip and (rectangle if clip == "box" else geometry.ellipse)(left, top, width, height)
            nodes = [
                Group(nodes, matrix, path, given["opacity"], None if given["low_ink"] == "auto" else given["low_ink"])
            ]
        return Drawn(nodes, width, height)

    def _content(self, element: Element, given: Given, scope: Scope, at: Point, size: Size, parent: Point) -> Drawn:
        kind = element.kind
        if kind == "text":
            return self._text(element, given, at, size)
        if kind == "image":
            return self._image(element, given, at, size)
        if kind == "piece":
            form = self.piece(given["name"], given["side"])
            natural = size if size != (None, None) else form.box[2:]
            return fitted_in(form, at, natural, {"fit": "contain", "focus": "center", "radius": 0, "mirror": False})
        if kind in ("row", "column"):
            return self._flow(element, given, scope, at, size, parent)
        if size[0] is None or size[1] is None:
            raise error(None, f"this {kind} needs a width and a height", "give it a size, as in size: [10, 10]")
        box = (*at, size[0], size[1])
        if kind == "background":
            fill = fitted(given["fill"], (*at, at[0] + size[0], at[1] + size[1]))
            nodes: Sequence[Node] = [Shape(rectangle(*box), fill)] if fill else []
        elif kind == "arrow":
            nodes = self._arrow(given, box)
        elif kind in ("group", "art"):
            nodes = self._group(element, given, scope, box)
        else:
            nodes = shapes.painted(shapes.path_of(kind, given, *box), given, bare=not element.says_paint)
        return Drawn(nodes, size[0], size[1])

    def _text(self, element: Element, given: Given, at: Point, size: Size) -> Drawn:
        smith = self._smith(
            given["font"] or ("Bellefair",),
            given["colour"] or BLACK,
            given["bold"],
            given["italic"],
            given["letter_spacing"],
            given["features"],
            given["language"] or self.language,
            given["direction"],
            given["markup"],
            given["hyphenate"],
        )
        if given["value"] == "":
            return Drawn((), size[0] or 0, size[1] or 0)
        if len(given["value"]) > limits.CELL_CHARACTERS:
            raise error(None, f"the text has more than {limits.CELL_CHARACTERS:,} characters", "shorten it")
        block = Block(smith, given, *size)
        nodes = block.drawn(*at, element.place)
        if given["markup"] is not False and (doubt := markup.doubt(given["value"], is_on=bool(given["markup"]))):
            nodes = [Group(nodes, doubt=Problem(element.place, *doubt, "warning"))]
        return Drawn(nodes, block.width, block.height)

    def _image(self, element: Element, given: Given, at: Point, size: Size) -> Drawn:
        file, icon, colour = given["file"], given["icon"], given["colour"] or BLACK
        if (file is None) == (icon is None):
            raise error(None, 'an image has either a "file" or an "icon"', "give exactly one of them")
        # An empty cell means no picture, also after a folder's name.
        if icon == "" or file == "" or (file and file.endswith("/") and element.varying):
            return Drawn((), size[0] or 0, size[1] or 0)
        source = self.art.icon(icon, colour) if file is None else self.art.image(file, colour)
        if isinstance(source, Picture):
            return fitted_in(Bitmap(source, geometry.scale(*source.size), element.place), at, size, given)
        return fitted_in(source, at, size, given)

    def _group(self, element: Element, given: Given, scope: Scope, box: tuple[float, ...]) -> list[Node]:
        x, y, width, height = box
        zoom = given.get("scale", 1)
        if element.inside:
            scope = {**scope, **given["with"]} if given["with"] else scope
            inside = element.inside(scope)
        else:
            asked = {"size": (width, height), "row": scope.get("row", {}), **given["with"]}
            inside = self.layouts.compile(list(self.game_art(given["name"], asked)))(scope)
        nodes = self.paint(inside, scope, (width / zoom, height / zoom))
        return [Group(nodes, (zoom, 0, 0, zoom, x, y), given.get("clip_path"))]

    def _flow(self, element: Element, given: Given, scope: Scope, at: Point, size: Size, parent: Point) -> Drawn:
        axis = int(element.kind == "column")
        box = (parent[0] if size[0] is None else size[0], parent[1] if size[1] is None else size[1])
        children = [
            pair
            for child in (element.inside(scope) if element.inside else ())
            for pair in self._instances(child, scope)
        ]

        def drawn(child: Element, inner: Scope, along: float | None) -> Drawn:
            try:
                return self._element(child, inner, box, (size[0], along) if axis else (along, size[1]))
            except Failed as failure:
                raise located(failure, child.place) from None

        self._depth += 1
        try:
            if self._depth > limits.NESTING:
                self.paint((), scope, box)
            rigid = [None if child.fixed["grow"] else drawn(child, inner, None) for child, inner in children]
            taken = [part.size[axis] for part in rigid if part and (part.nodes or part.size[axis])]
            growing = rigid.count(None)
            spare = max(box[axis] - sum(taken) - given["gap"] * (len(taken) + growing - 1), 0) / max(growing, 1)
            parts = [part or drawn(*pair, spare) for part, pair in zip(rigid, children, strict=True)]
        finally:
            self._depth -= 1
        parts = [part for part in parts if part.nodes or part.size[axis]]
        corners, whole = flow.arrange([part.size for part in parts], size, given, axis)
        placed = [Group(part.nodes, shift(at[0] + x, at[1] + y)) for part, (x, y) in zip(parts, corners, strict=True)]
        return Drawn(placed, *whole)

    def _arrow(self, given: Given, box: tuple[float, float, float, float]) -> list[Node]:
        nodes, spot = shapes.arrow(given, *box)
        if not given["label"]:
            return nodes
        weight = given["stroke_width"]
        disc = {"at": spot, "anchor": "center", "size": 5 * weight}
        digits = {"font": "Kavoon", "font_size": 3.3 * weight / PT, "shrink_to": max(weight / PT, 0.5), "colour": WHITE}
        label = [
            {"ellipse": {**disc, "fill": given["colour"], "stroke": WHITE, "stroke_width": weight * 0.35}},
            {"text": {**disc, **digits, "value": str(given["label"]), "align": "center", "valign": "middle"}},
        ]
        return nodes + self.paint(self.layouts.compile(label)({}), {}, box[2:])
