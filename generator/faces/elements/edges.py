from collections.abc import Mapping
from typing import ClassVar

from generator.faces.drawing import Node, Shape
from generator.faces.element import Canvas, Drawn, Frame
from generator.faces.elements.shared import tile_art
from generator.faces.shapes import Painted
from generator.source.diagnostics import error
from generator.source.options import NAMES, TEXT
from generator.source.records import option


class EdgesElement(Painted):
    """A tile's roads and regions, drawn from its edges. With a fill it draws regions, and else roads."""

    SHORT = "kind"
    FROM_THE_ROW: ClassVar[Mapping[str, str]] = {"of": "tile_edges"}

    kinds: tuple[str, ...] = option(
        NAMES, "The kinds of edge to draw. Default: all, in colours of their own.", default=(), key="kind"
    )
    words: str = option(TEXT, "The edges, as words. Default: the row's.", default="", key="of")

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        x, y, width, height = self.box(frame)
        edges = [word.split("/") for word in self.words.split()]
        if len(edges) not in (4, 6):
            hint = 'name their column under the set\'s "edges", or write of: road field road field'
            raise error(None, "this piece has no edges to draw", hint)
        tile = tile_art.TileOutline(edges, x, y, width, height)
        if not (self.states("fill") or self.states("stroke")):
            return Drawn(tile_art.prototype(tile, self.kinds), width, height)
        nodes: list[Node] = []
        for area in tile.areas(self.kinds):
            if self.fill:
                nodes.append(Shape(tile.region(area), self.paints(tile.region(area))[0]))
            if line := self.line(self.stroke):
                if not self.states("stroke_width") and not self.fill:
                    line = line._replace(width=tile.road_width)
                if not self.states("join"):
                    line = line._replace(join="round")
                nodes.append(Shape(tile.border(area) if self.fill else tile.road(area), None, line))
        return Drawn(nodes, width, height)
