import math

from generator.faces import geometry
from generator.faces.colouring.paints import COLOUR
from generator.faces.drawing import BLACK, WHITE, Colour, Mark, Node, Shape, Stroke
from generator.faces.element import Canvas, Drawn, Element, Frame
from generator.faces.elements.label import RED, disc
from generator.faces.geometry import Point
from generator.faces.shapes import DASHES, POINT_LIST, points_in
from generator.source.options import EXTENT, TEXT, number
from generator.source.records import option

_ALONG = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0)


class ArrowElement(Element):
    """An arrow with a numbered disc, for diagrams."""

    points: tuple[Point, ...] = option(POINT_LIST, 'From tail to tip, counted from "at".')
    label: str | None = option(TEXT, "A number or a letter for its disc.", default=None)
    colour: Colour | None = option(COLOUR, "The colour of the arrow and its disc.", default=RED)
    stroke_width: float = option(EXTENT, "The width of its shaft; the rest is in proportion.", default=1.0)
    bend: float = option(number(-2, 2), "Curves it, as in 0.2.", default=0)
    dash: tuple[float, ...] = option(DASHES, "Lengths of dashes and gaps, as in [2, 1].", default=())

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        x, y, width, height = self.box(frame)
        nodes, head, places = self._arrow(points_in(self.points, 2, x, y, width, height))
        if not canvas.face:
            nodes = [Mark(nodes, spot=head, radius=1.5 * self.stroke_width)]
        if self.label:
            nodes += disc(self.label, places, self.stroke_width, self.colour, canvas, frame)
        return Drawn(nodes, width, height)

    def _arrow(self, points: list[Point]) -> tuple[list[Node], Point, list[Point]]:
        """Gives the arrow on a white halo, the middle of its head, and spots for its label."""
        *way, tip = points
        weight, colour = self.stroke_width, self.colour or BLACK
        (x0, y0), (x1, y1) = way[-1], tip
        pull = ((x0 + x1) / 2 + (y1 - y0) * self.bend, (y0 + y1) / 2 - (x1 - x0) * self.bend)
        reach = math.dist(pull, tip) or 1
        dx, dy = (x1 - pull[0]) / reach * weight, (y1 - pull[1]) / reach * weight
        neck = (x1 - 3 * dx, y1 - 3 * dy)
        shaft = geometry.Tracer()
        shaft.moveTo(way[0])
        for point in way[1:]:
            shaft.lineTo(point)
        shaft.qCurveTo(pull, (neck[0] + dx / 2, neck[1] + dy / 2))
        barbs = [(neck[0] - 1.8 * dy * side, neck[1] + 1.8 * dx * side) for side in (1, -1)]
        head, line = geometry.polyline([tip, *barbs], closed=True), tuple(shaft.segments)
        nodes: list[Node] = [
            Shape(line, None, Stroke(WHITE, weight * 1.8, (), "round", "round")),
            Shape(head, WHITE, Stroke(WHITE, weight * 0.8, (), "round", "round")),
            Shape(line, None, Stroke(colour, weight, self.dash if any(self.dash) else (), "butt", "round")),
            Shape(head, colour),
        ]
        middle = ((x0 + 2 * pull[0] + neck[0]) / 4, (y0 + 2 * pull[1] + neck[1]) / 4)
        places = [middle if len(way) == 1 else way[len(way) // 2]]
        for t in _ALONG:
            a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
            places.append((a * x0 + b * pull[0] + c * neck[0], a * y0 + b * pull[1] + c * neck[1]))
        return nodes, (x1 - 1.5 * dx, y1 - 1.5 * dy), places
