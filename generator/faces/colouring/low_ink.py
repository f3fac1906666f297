"""Low ink: backgrounds and large fills go, and light text that stood on them turns dark."""

import math
from collections.abc import Sequence
from dataclasses import replace

from generator.faces.colouring.paints import mean
from generator.faces.colouring.tinting import Dye, tinted
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import Bitmap, Colour, Form, Group, Lettering, Node, Shape, Stroke, extremes
from generator.faces.fonts.shaping import pen
from generator.faces.geometry import IDENTITY, Box, Matrix, bounds, stretch, then
from generator.source import effort

_LARGE_FILL = 0.12
_LARGE_PICTURE = 0.7
_SMALLEST_AREA = 120
_STEPS_OF_A_NODE = 20
_DARK = Colour(0.15, 0.15, 0.15)


class LowInk:
    def __init__(self, cutting: Cutting) -> None:
        self.cutting = cutting
        self.area = cutting.width * cutting.height
        self.dark: list[Box] = []

    def thinned(self, nodes: Sequence[Node], matrix: Matrix = IDENTITY) -> list[Node]:
        return list(filter(None, (self._node(node, matrix) for node in nodes)))

    def _node(self, node: Node, matrix: Matrix) -> Node | None:
        effort.spend(_STEPS_OF_A_NODE)
        box = bounds(extremes(node, matrix))
        area = (box[2] - box[0]) * (box[3] - box[1])
        if isinstance(node, Group):
            if node.low_ink == "keep":
                self.dark.append(box)
            if node.low_ink:
                return node if node.low_ink == "keep" else None
            return replace(node, children=self.thinned(node.children, then(node.matrix, matrix)))
        if isinstance(node, Bitmap) and node.picture.is_drawn:
            return self._drawn_art(node, box, area)
        if isinstance(node, Bitmap):
            if area >= _LARGE_PICTURE * self.area:
                return None
            self.dark.append(box)
            return node
        if isinstance(node, Form):
            return Form(self.thinned(node.children, matrix), node.box)
        if isinstance(node, Lettering):
            if not self._is_on_paper(box) or (node.outline and node.outline.paint.lightness < 0.5):
                return node
            runs = [replace(run, pen=pen(run.pen.cut, _legible(run.pen.colour))) for run in node.runs]
            return replace(node, runs=runs)
        if matrix is IDENTITY and node.fill and not node.stroke and area >= 0.999 * self.area and len(node.path) == 5:
            # What stays of a background follows the cut, whatever its shape.
            node = Shape(self.cutting.outline(-0.8), node.fill)
        return self._shape(node, box, area, stretch(matrix) or 1)

    def _is_large(self, area: float) -> bool:
        return area >= max(_LARGE_FILL * self.area, min(_SMALLEST_AREA, 0.6 * self.area))

    def _drawn_art(self, art: Bitmap, box: Box, area: float) -> Node:
        """Thins an SVG file that became pixels, much as its shapes would have been."""
        from generator.faces.colouring.edge_ink import lightness, only_edges

        if self._is_large(area):
            return replace(art, picture=only_edges(art.picture, math.sqrt(area)))
        light = lightness(art.picture)
        if light < 0.65:
            self.dark.append(box)
        return tinted([art], Dye(_DARK, is_flat=False))[0] if light > 0.85 and self._is_on_paper(box) else art

    def _is_on_paper(self, box: Box) -> bool:
        x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        for tried, (left, top, right, bottom) in enumerate(reversed(self.dark)):
            if left <= x <= right and top <= y <= bottom:
                effort.spend(tried // 20)
                return False
        effort.spend(len(self.dark) // 20)
        return True

    def _shape(self, shape: Shape, box: Box, area: float, zoom: float) -> Shape | None:
        if shape.fill is None:
            stroke = shape.stroke
            if stroke and stroke.paint.lightness > 0.9 and self._is_on_paper(box):
                paint = _DARK if stroke.width * zoom < 1 else Colour(0.7, 0.7, 0.7)
                return replace(shape, stroke=stroke._replace(paint=paint))
            return shape
        colour = mean(shape.fill)
        if self._is_large(area):
            # An outline in its colour stays, for colour often tells the suit.
            return Shape(shape.path, None, shape.stroke or Stroke(colour, 0.5 / zoom, join="round"))
        if colour.lightness < 0.65:
            self.dark.append(box)
        elif colour.lightness > 0.85 and colour.alpha > 0.9 and not shape.stroke and self._is_on_paper(box):
            return replace(shape, stroke=Stroke(_DARK, 0.15 / zoom, join="round"))
        return shape


def _legible(colour: Colour) -> Colour:
    return _DARK if colour.lightness > 0.55 else colour
