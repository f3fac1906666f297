import math
import re
from collections.abc import Mapping

from generator.faces.cut.cutting import Cutting
from generator.faces.element import Canvas, Drawn, Frame
from generator.faces.elements.spaces import Space, Spaces, counted
from generator.source import options
from generator.source.diagnostics import error, quoted
from generator.source.options import ANYTHING, PT, Value, choice, whole
from generator.source.records import option
from generator.source.values import place_of

_SLANT = math.sqrt(3) / 2
_GAP = "-"
Spot = tuple[int, int]


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("a") + column % 26)


def _spot(name: Value) -> Spot:
    if not (found := re.fullmatch(r"([a-z]{1,2})([1-9]\d{0,3})", str(name).strip().lower())):
        raise error(place_of(name), f"{quoted(name)} names no space", "write a column and a row, as in b3")
    return sum((ord(c) - 96) * 26**n for n, c in enumerate(found[1][::-1])) - 1, int(found[2]) - 1


def _values(data: Value) -> dict[Spot, Value]:
    """Reads the spaces' values from lines of letters or words, rows, names with values, or a table with "place"."""
    if isinstance(data, Mapping):
        return {_spot(name): value for name, value in data.items()}
    rows = [line for line in data.splitlines() if line.strip()] if isinstance(data, str) else options.sequence(data)
    if any(isinstance(row, Mapping) for row in rows):
        return {_spot(options.mapping(row).get("place", "")): row for row in rows}
    has_words = any(isinstance(row, str) and len(row.split()) > 1 for row in rows)
    split = str.split if has_words else str.strip
    lines = [split(row) if isinstance(row, str) else options.sequence(row) for row in rows]
    if len({len(line) for line in lines}) > 1:
        raise error(None, "the rows of the grid differ in length", f'write "{_GAP}" where there is no space')
    return {(x, y): value for y, line in enumerate(lines) for x, value in enumerate(line)}


class GridElement(Spaces):
    """Square or hex spaces, each filled from data."""

    shape: str = option(choice("square", "hex", "hex-pointy"), "The shape of its spaces.", default="square")
    columns: int | None = option(whole(1, 700), "Default: as many as the data has.", default=None)
    rows: int | None = option(whole(1, 700), "Default: as many as the data has.", default=None)
    data: Value = option(ANYTHING, 'A value for each space, which is then "space.value".', default=())
    coordinates: str = option(choice("none", "edge", "spaces"), "Where its letters and numbers stand.", default="none")

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        x, y, width, height = self.box(frame)
        values = _values(self.data)
        columns = self.columns or max((spot[0] + 1 for spot in values), default=0)
        rows = self.rows or max((spot[1] + 1 for spot in values), default=0)
        if not counted(columns * rows):
            raise error(None, "the grid has no spaces", 'give it "columns" and "rows", or "data"')
        if outside := [(a, b) for a, b in values if a >= columns or b >= rows]:
            name = f"{_letters(outside[0][0])}{outside[0][1] + 1}"
            raise error(None, f"the data has a value for {name}, outside the grid", 'raise "columns" or "rows"')
        line = 1.5 * self.font_size * PT
        edge = line if self.coordinates == "edge" else 0
        if min(width, height) <= edge:
            raise error(None, "the grid has no room beside its coordinates", 'enlarge it, or lower "font_size"')
        cell, pitch, taken = self._measures(columns, rows, width - edge, height - edge)
        left, top = x + (width + edge - taken[0]) / 2, y + (height + edge - taken[1]) / 2

        def corner(a: int, b: int) -> tuple[float, float]:
            across = b % 2 if self.shape == "hex-pointy" else 0
            down = a % 2 if self.shape == "hex" else 0
            return left + (a + across / 2) * pitch[0], top + (b + down / 2) * pitch[1]

        outline = Cutting(self.shape, *cell).outline()
        spots = [(a, b) for b in range(rows) for a in range(columns) if values.get((a, b)) != _GAP]
        spaces = []
        for number, (a, b) in enumerate(spots, 1):
            names: dict[str, Value] = {"name": f"{_letters(a)}{b + 1}", "x": a + 1, "y": b + 1, "number": number}
            spaces.append(Space(corner(a, b), cell, outline, {**names, "value": values.get((a, b), "")}))
        nodes = self.drawn(spaces, canvas, frame)
        if self.coordinates == "spaces":
            for space in spaces:
                at = (space.at[0], space.at[1] + cell[1] * (0.14 if self.shape == "hex-pointy" else 0.02))
                nodes += self.label(space.names["name"], at, (cell[0], min(line, cell[1] / 3)), canvas, frame)
        elif edge:
            for a in range(columns):
                nodes += self.label(_letters(a), (corner(a, 0)[0], top - edge), (cell[0], edge), canvas, frame)
            for b in range(rows):
                nodes += self.label(b + 1, (left - edge, corner(0, b)[1]), (edge, cell[1]), canvas, frame)
        return Drawn(nodes, width, height)

    def _measures(self, columns: int, rows: int, width: float, height: float) -> tuple[tuple[float, float], ...]:
        """Gives a space's size, the step to the next, and the size of all. Hexes stay regular; squares fill the box."""
        if self.shape == "square":
            return ((width / columns, height / rows),) * 2 + ((width, height),)
        way = 1 if self.shape == "hex" else -1
        (along, across), (long, wide) = (columns, rows)[::way], (width, height)[::way]
        needs = ((0.75 * along + 0.25) / _SLANT, across + 0.5 if along > 1 else across)
        flats = min(long / needs[0], wide / needs[1])
        found = ((flats / _SLANT, flats), (flats * _SLANT, flats), (flats * needs[0], flats * needs[1]))
        return tuple(pair if way == 1 else (pair[1], pair[0]) for pair in found)
