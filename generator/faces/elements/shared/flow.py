"""What rows and columns share: where each child goes, given its size."""

from collections.abc import Sequence
from typing import ClassVar

from generator.faces.drawing import Group
from generator.faces.element import AUTO, LAYOUT, Canvas, Drawn, Element, Frame, Instance, Layout, Wording
from generator.faces.geometry import Point, shift
from generator.faces.text.too_long import long_cell
from generator.source.diagnostics import Failed, error, quoted
from generator.source.options import EXTENT, FLAG, choice
from generator.source.records import option

_SHARE = {"start": 0.0, "center": 0.5, "end": 1.0, "spread": 0.0}
_ALIGN = choice("start", "center", "end", left="start", top="start", middle="center", right="end", bottom="end")
_JUSTIFY = choice("start", "center", "end", "spread", left="start", right="end", middle="center")
_Texts = Sequence[tuple[Wording, Point]]
"""The texts in a flow that take the room they need, each with the size of the child that it is, or is part of."""


class Flow(Element):
    AXIS: ClassVar[int]
    """0 if the children run across, and 1 if they run down."""
    HOLDS_ELEMENTS = True

    elements: Layout = option(LAYOUT, "What flows.")
    gap: float = option(EXTENT, "The room between them.", default=0.0)
    align: str = option(_ALIGN, "Where they stand across the flow.", default="start")
    justify: str = option(_JUSTIFY, "Where they stand along the flow.", default="start")
    wrap: bool = option(FLAG, "Starts a new line when one is full.", default=False)

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        is_fixed = self.size is not None and AUTO not in self.size
        return canvas.shrunk_to_fit(lambda: self._flowed(canvas, frame), is_fixed=is_fixed)

    def _flowed(self, canvas: Canvas, frame: Frame) -> Drawn:
        axis, (width, height), (left, top) = self.AXIS, frame.size, frame.at
        box = (frame.parent[0] if width is None else width, frame.parent[1] if height is None else height)
        children = list(canvas.instances(self.elements, frame.scope))

        texts: list[tuple[Wording, Point]] = []

        def drawn(child: Instance, along: float | None) -> Drawn:
            before = len(canvas.shown)
            part = canvas.flow(child, box, (width, along) if axis else (along, height))
            for element, _, _ in canvas.shown[before:]:
                if element.wording and (element.size is None or AUTO in element.size):
                    texts.append((element.wording, part.size))
            return part

        rigid = [None if child.filled.element.grow else drawn(child, None) for child in children]
        taken = [part.size[axis] for part in rigid if part and (part.nodes or part.size[axis])]
        growing = rigid.count(None)
        spare = max(box[axis] - sum(taken) - self.gap * (len(taken) + growing - 1), 0) / max(growing, 1)
        parts = [part or drawn(child, spare) for part, child in zip(rigid, children, strict=True)]
        parts = [part for part in parts if part.nodes or part.size[axis]]
        corners, whole = self._arranged([part.size for part in parts], frame, texts)
        placed = [Group(part.nodes, shift(left + x, top + y)) for part, (x, y) in zip(parts, corners, strict=True)]
        return Drawn(placed, *whole)

    def _arranged(self, sizes: Sequence[Point], frame: Frame, texts: _Texts) -> tuple[list[Point], Point]:
        """Gives each child's corner, and the size of the whole."""
        axis, room = self.AXIS, frame.size
        along, across = room[axis], room[1 - axis]
        lines = self._lines(sizes, along)
        depths = [max((size[1 - axis] for size in line), default=0) for line in lines]
        needed = (max(map(self._length, lines)), sum(depths) + self.gap * (len(lines) - 1))
        along, across = needed[0] if along is None else along, needed[1] if across is None else across
        for need, has, way in zip(needed, (along, across), (axis, 1 - axis), strict=True):
            if need > has + 0.01:
                raise self._too_full(need, has, way, frame, texts)
        corners: list[Point] = []
        edge = (across - needed[1]) * _SHARE[self.align]
        for line, depth in zip(lines, depths, strict=True):
            spare = along - self._length(line)
            at = spare * _SHARE[self.justify]
            for size in line:
                side = edge + (depth - size[1 - axis]) * _SHARE[self.align]
                corners.append((side, at) if axis else (at, side))
                at += size[axis] + self.gap + (spare / max(len(line) - 1, 1) if self.justify == "spread" else 0)
            edge += depth + self.gap
        return corners, (across, along) if axis else (along, across)

    def _too_full(self, need: float, has: float, way: int, frame: Frame, texts: _Texts) -> Failed:
        """Blames the longest cell whose text is large enough to make the difference."""
        message = f"the {self.element_name} needs {need:.1f} mm of {('width', 'height')[way]} and has {has:.1f}"
        for text, size in sorted(texts, key=lambda pair: -len(pair[0].value)):
            cell = long_cell(text.value, frame.scope)
            if cell and size[way] > need - has:
                advice = cell.advice(len(text.value) * (need - has) / size[way])
                smaller = 'give its text a "shrink_to"'
                if text.shrink_to:
                    smaller = f'lower its text\'s "shrink_to" from {text.shrink_to:g}'
                hint = f"{advice}, {smaller}, or enlarge the {self.element_name}"
                return error(None, f"the cell {quoted(cell.column)} is too long: {message}", hint)
        if way == self.AXIS and not self.wrap:
            return error(None, message, 'enlarge it, make its elements smaller, or set "wrap: true"')
        return error(None, message, "enlarge it, or make its elements smaller")

    def _lines(self, sizes: Sequence[Point], along: float | None) -> list[list[Point]]:
        lines: list[list[Point]] = [[]]
        used = 0.0
        for size in sizes:
            if self.wrap and along is not None and lines[-1] and used + size[self.AXIS] > along + 1e-4:
                lines.append([])
                used = 0.0
            lines[-1].append(size)
            used += size[self.AXIS] + self.gap
        return lines

    def _length(self, line: Sequence[Point]) -> float:
        return sum(size[self.AXIS] for size in line) + self.gap * max(len(line) - 1, 0)
