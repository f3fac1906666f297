from generator.faces.colouring.paints import COLOUR
from generator.faces.drawing import BLACK, Colour
from generator.faces.geometry import Path, Point, polyline
from generator.faces.shapes import POINT_LIST, Stroked, points_in
from generator.source.records import option


class LineElement(Stroked):
    """A line through points."""

    points: tuple[Point, ...] = option(POINT_LIST, 'Two or more, counted from "at".')
    stroke: Colour | None = option(COLOUR, "The colour of the line.", default=BLACK)

    def path(self, x: float, y: float, width: float, height: float) -> Path:
        return polyline(points_in(self.points, 2, x, y, width, height))
