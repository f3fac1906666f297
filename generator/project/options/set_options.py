"""Defines what project.yaml may say about a set of pieces, and the cut that follows from it."""

import math
from collections.abc import Iterator, Mapping, Sequence

from generator import limits
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import BLACK, Form, Shape
from generator.faces.fonts.families import Fonts
from generator.faces.painting.art import SUFFIXES, Art
from generator.faces.shapes import PATH
from generator.project.options.edge_options import EDGES, EdgeOptions
from generator.project.options.sizes import SIZE
from generator.project.options.virtual_options import VirtualOptions
from generator.project.words import WORDING, Wording
from generator.source import options
from generator.source.diagnostics import Failed, Problem, error, located
from generator.source.folder import Folder
from generator.source.options import EXTENT, NAMES, TEXT, choice
from generator.source.records import Record, option
from generator.source.tables.rows import RowSource
from generator.source.values import Value

TYPED_LAYOUT = options.as_typed({"$ref": "#/$defs/layout"})
_SHAPES = ("rect", "hex", "hex-pointy", "circle", "standee", "board", "tuck-box", "die")
_SHAPE = choice(*_SHAPES, card="rect", square="rect", hexagon="hex")
_TOTAL = options.whole(0, limits.COPIES)
_ROOM_IN_A_BOX = 1.5
_UP_TO_SIX = options.whole(1, 6)
_NEIGHBOURS = options.Kind(
    lambda value: 6 if str(value).lower() in ("all", "true", "yes") else _UP_TO_SIX.read(value),
    {"anyOf": [_UP_TO_SIX.schema, {"enum": ["all", True]}]},
)
_WORDED = options.each(TEXT)
_CONDITIONS = options.Kind(
    lambda value: _WORDED.read(value) if isinstance(value, Mapping) else {one: one for one in NAMES.read(value)},
    {"anyOf": [NAMES.schema, _WORDED.schema]},
)
"""Conditions, each under the sentence that says it. One with no sentence stands for itself."""


class Claims(Record):
    """The designer's own claims about a set."""

    total: int | None = option(_TOTAL, "The number of pieces, copies included.", default=None)
    unique: tuple[str, ...] = option(NAMES, "Columns in which no value stands twice.", default=())
    filled: tuple[str, ...] = option(NAMES, "Columns with no empty cell.", default=())
    counts: Mapping[str, Mapping[str, int]] = option(
        options.each(options.each(_TOTAL)), "How many pieces have each value of a column.", default={}
    )
    each: Mapping[str, str] = option(_CONDITIONS, "Conditions that hold for every row.", default={})
    that: Mapping[str, str] = option(_CONDITIONS, "Conditions that hold once, as on odds().", default={})
    fills_holes: int | None = option(
        _NEIGHBOURS, 'A tile fills every hole with up to this many neighbours, or "all".', default=None
    )


class Comparison(Record):
    """The columns by which one piece is better than another."""

    better: tuple[str, ...] = option(NAMES, "Columns in which more is better.", default=())
    cost: tuple[str, ...] = option(NAMES, "Columns in which less is better.", default=())
    within: tuple[str, ...] = option(NAMES, "Only pieces that agree in these columns are compared.", default=())


class SetOptions(RowSource):
    count_column: str | None = option(TEXT, 'The column of copies, or "none".', default=None)
    name_column: str | None = option(
        TEXT, "The column that names the pieces. Default: id, name or title.", default=None
    )
    count: str | None = option(TEXT, "The copies of each row, as in 30 or level * 2.", default=None)
    where: str | None = option(TEXT, "Keeps the rows for which this holds.", default=None)
    printed_if: str | None = option(
        TEXT, "Unless this holds, the set is in the game but not on the sheets.", default=None, key="print"
    )
    numbered: str | None = option(
        choice("rows", "copies"), 'Gives its rows or its copies a "serial", as in 12/60.', default=None
    )
    title: Wording | None = option(WORDING, "What the rulebook calls the set.", default=None)
    module: str | None = option(TEXT, "The set is printed only when this module is on.", default=None)
    stock: str | None = option(TEXT, "What it is printed on. Stocks never share a sheet.", default=None)
    size: tuple[float, ...] | None = option(SIZE, "[width, height], one length, or a name such as poker.", default=None)
    shape: str = option(_SHAPE, "How it is cut.", default="rect")
    outline: str | None = option(TEXT, "Cuts it to an SVG file's shapes, or to SVG path data.", default=None)
    squares: str | None = option(
        TEXT, 'The column with each row\'s shape, such as X./XX. "size" is then one square.', default=None
    )
    corner_radius: float = option(EXTENT, "Rounds the corners in pictures.", default=0.0)
    safe: float | None = option(EXTENT, "How far text must stay from the cut.", default=None)
    front: Value = option(TYPED_LAYOUT, "The layout of the front.")
    back: Value = option(TYPED_LAYOUT, "The layout of the back.", default=None)
    side: Value = option(TYPED_LAYOUT, "The layout of a tuck box's narrow panels.", default=None)
    holds: tuple[str, ...] = option(NAMES, "The sets that a tuck box holds.", default=())
    card_thickness: float = option(EXTENT, "Of one card in a tuck box.", default=0.33)
    edges: EdgeOptions | None = option(EDGES, "The column, or columns, with the tiles' edges.", default=None)
    compare: Comparison = option(
        Comparison.kind(), "How analyse finds a piece that outdoes another.", default=Comparison()
    )
    virtual: VirtualOptions = option(
        VirtualOptions.kind(), "What its pieces are on a virtual table.", default=VirtualOptions()
    )
    claims: Claims = option(Claims.kind(), "Your own claims about the set.", default=Claims(), key="assert")

    def warnings(self) -> Iterator[Problem]:
        """Warns of the options that change nothing."""
        yield from self.virtual.problems(self.shape)
        idle: dict[str, str] = {}
        if self.shape != "tuck-box":
            idle |= dict.fromkeys(("side", "holds", "card_thickness"), 'without "shape: tuck-box"')
        if self.shape in ("hex", "hex-pointy", "circle"):
            idle["corner_radius"] = f"on a {self.shape}"
        if self.outline:
            idle["corner_radius"] = 'beside "outline"'
        if self.shape == "die":
            idle["back"] = "on a die"
        if self.data is None:
            idle |= dict.fromkeys((*RowSource.OPTIONS, "count_column", "name_column"), 'without "data"')
        for key, reason in idle.items():
            if self.states(key):
                hint = "remove it, or add what it needs"
                yield Problem(self.place_of(key), f'"{key}" changes nothing {reason}', hint, "warning")

    def cutting(self, held: Sequence[tuple[Cutting, int]], folder: Folder) -> Cutting:
        """Works out how the pieces are cut. `held` is each set that a tuck box holds, with its number of cards."""
        shape, sides, depth = self.shape, self.size, 0.0
        if self.squares and (self.outline or shape != "rect" or self.edges):
            other = next(key for key in ("outline", "edges", "shape") if self.states(key))
            message = f'a set that is cut to its "squares" can have no "{other}"'
            raise error(self.place_of(other), message, f'remove "{other}" or "squares"')
        if self.outline:
            return self._cut_to(self.outline, folder)
        if shape == "die" and sides and sides[0] != sides[-1]:
            raise error(self.place_of("size"), "a die's size is one length", "write it as size: 20")
        if shape == "tuck-box":
            if not held:
                raise error(None, "a tuck box must say what it holds", 'add "holds:" and the name of a set of cards')
            sides = sides or tuple(max(cutting.size[way] for cutting, _ in held) + _ROOM_IN_A_BOX for way in (0, 1))
            depth = max(sum(count for _, count in held) * self.card_thickness + 1, 5)
        if sides is None and self.place_of("size"):
            sides = (1000.0,)  # Its fault is reported already.
        if sides is None:
            raise error(None, 'the field "size" is missing', "add size: [63, 88], or a name such as poker")
        width, height = sides[0], sides[-1]
        if shape.startswith("hex"):
            flats = min(sides)
            corners = flats * 2 / math.sqrt(3)
            if len(sides) == 2 and abs(max(sides) - corners) > 1:
                hint = f"give the width across its flat sides: size: {flats:g}"
                raise error(None, "a hexagon's size is one length", hint)
            width, height = (corners, flats) if shape == "hex" else (flats, corners)
        return Cutting(shape, width, height, self.corner_radius, self._safe(width, height), depth)

    def _safe(self, width: float, height: float) -> float:
        if self.safe is not None:
            return self.safe
        return 3 if min(width, height) >= 40 else 1

    def _cut_to(self, typed: str, folder: Folder) -> Cutting:
        from generator.faces.cut import contours

        if self.shape != "rect":
            raise error(self.place_of("outline"), f"a {self.shape} has its own outline", 'remove "shape" or "outline"')
        try:
            is_file = typed.lower().endswith(SUFFIXES)
            drawn: object
            if is_file:
                drawn = Art(folder, (), Fonts(folder, {}, ()), "en").image(typed, BLACK)
            else:
                drawn = Shape(PATH.read(typed), even_odd=True)
            if not isinstance(drawn, Form | Shape):
                raise error(None, "an outline cannot come from pixels", "trace it, and save it as SVG")
            if is_file and not self.size:
                raise error(None, "an outline from a file needs a size", "add its longer side, as in size: 30")
            path, size = contours.silhouette([drawn], self.size or ())
        except Failed as failure:
            raise located(failure, self.place_of("outline")) from None
        SIZE.read(size)
        return Cutting("outline", *size, safe=self._safe(*size), path=path)
