from collections.abc import Sequence
from itertools import accumulate

from generator.faces.colouring.paints import COLOUR
from generator.faces.drawing import BLACK, Colour, Node, Read, Shape, Stroke
from generator.faces.element import Canvas, Drawn, Element, Frame
from generator.faces.elements.spaces import counted
from generator.faces.elements.text import TextElement
from generator.faces.geometry import polyline, rectangle
from generator.source import options
from generator.source.diagnostics import error
from generator.source.options import ANYTHING, EXTENT, FLAG, NAMES, POINTS, Value, choice, number, whole
from generator.source.records import option

_PAD = 1.2
_COUNT = whole(0, 1000)


class TableElement(Element):
    """Ruled rows and columns, as for a score pad."""

    head: tuple[str, ...] = option(NAMES, "The columns' headings.", default=())
    rows: Value = option(ANYTHING, "A number of empty rows; or a list of first cells, or of whole rows.")
    widths: tuple[float, ...] = option(
        options.several(number(0.01, 1e4)), "Each column's share of the width.", default=()
    )
    align: tuple[str, ...] = option(
        options.several(choice("left", "center", "right")),
        "For each column; the last goes on.",
        default=("left", "center"),
    )
    font: tuple[str, ...] = option(NAMES, "The font.", default=("Bellefair",))
    font_size: float = option(POINTS, "In points. A long cell shrinks.", default=10.0)
    colour: Colour | None = option(COLOUR, "Of the text.", default=BLACK)
    markup: bool = option(FLAG, "Reads markup and icons in the cells.", default=False)
    head_fill: Colour | None = option(COLOUR, "Behind the headings, which are white if this is dark.", default=None)
    stripes: Colour | None = option(COLOUR, "Behind every second row.", default=None)
    stroke: Colour | None = option(COLOUR, "The colour of the lines.", default=BLACK)
    stroke_width: float = option(EXTENT, "The width of the lines.", default=0.2)

    def _cells(self) -> list[Sequence[str]]:
        rows = self.rows if isinstance(self.rows, list | tuple | range) else [""] * _COUNT.read(self.rows)
        cells: list[Sequence[str]] = [self.head] if self.head else []
        cells += map(NAMES.read, rows)
        if not cells:
            raise error(None, "the table has no rows", 'give "rows" a number or a list')
        columns, longest = len(self.widths or self.head), max(map(len, cells))
        if columns and longest > columns:
            message = f"a row has {longest} cells, and the table {columns} columns"
            raise error(None, message, 'add to "head" and "widths"')
        return cells

    def _stripe(self, row: int) -> Colour | None:
        below_the_head = row - 1 if self.head else row
        return self.stripes if below_the_head % 2 else None

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        (x, y, width, height), cells = self.box(frame), self._cells()
        shares = self.widths or (1,) * max(*map(len, cells), 1)
        counted(len(shares) * len(cells))
        xs, down = [x + width * far / sum(shares) for far in (0, *accumulate(shares))], height / len(cells)
        nodes: list[Node] = []
        for n, row in enumerate(cells):
            is_head, top = bool(self.head) and not n, y + n * down
            fill = self.head_fill if is_head else self._stripe(n)
            if fill:
                nodes.append(Shape(rectangle(x, top, width, down), fill))
            for column, value in ((column, value) for column, value in enumerate(row) if value != ""):
                text = TextElement(
                    value=value,
                    at=(xs[column] + _PAD, top + _PAD / 4),
                    size=(max(xs[column + 1] - xs[column] - 2 * _PAD, 0.1), max(down - _PAD / 2, 0.1)),
                    font=self.font,
                    font_size=self.font_size,
                    shrink_to=self.font_size * 0.6,
                    colour=Colour(1, 1, 1) if is_head and fill and fill.lightness < 0.5 else self.colour,
                    align=(self.align[: column + 1] or ("left",))[-1],
                    valign="middle",
                    markup=self.markup or None,
                )
                nodes += canvas.place(text, frame).nodes
        lines = [polyline([(at, y), (at, y + height)]) for at in xs[1:-1]]
        lines += [polyline([(x, y + n * down), (x + width, y + n * down)]) for n in range(1, len(cells))]
        if self.stroke and self.stroke_width:
            ruling = sum(lines, rectangle(x, y, width, height))
            nodes.append(Shape(ruling, None, Stroke(self.stroke, self.stroke_width)))
        return Drawn(nodes, width, height)

    def reads(self) -> list[Read]:
        words = " ".join(cell for row in self._cells() for cell in row)
        return list(TextElement(value=words, font=self.font, markup=self.markup).reads())
