"""What the elements that are plain shapes share: a path, with a line and a fill."""

from collections.abc import Mapping, Sequence

from generator.faces import geometry
from generator.faces.colouring.paints import COLOUR, PAINT, fitted, idle_in_paint
from generator.faces.drawing import BLACK, Colour, Gradient, Paint, Shape, Stroke
from generator.faces.element import POINT, Canvas, Drawn, Element, Frame, resolved
from generator.faces.geometry import Path, Point
from generator.source import options
from generator.source.diagnostics import error
from generator.source.options import EXTENT, Kind, Value, choice
from generator.source.records import option
from generator.source.values import place_of


def _path(value: Value) -> Path:
    try:
        return geometry.parse_path(str(options.text(value)))
    except ValueError as failure:
        hint = "write SVG path data: M 0 0 L 10 5 Z"
        raise error(place_of(value), f"the path is not valid: {failure}", hint) from None


PATH = Kind(_path)
POINT_LIST = options.several(POINT)
DASHES = options.several(EXTENT)


def points_in(points: Sequence[Point], least: int, x: float, y: float, width: float, height: float) -> list[Point]:
    if len(points) < least:
        raise error(None, f"it needs at least {least} points", "write points: [[0, 0], [10, 5], …]")
    return [(x + dx, y + dy) for dx, dy in (resolved(point, (width, height)) for point in points)]


class Stroked(Element):
    stroke: Colour | None = option(COLOUR, "The colour of the line.", default=None)
    stroke_width: float = option(EXTENT, "The width of the line.", default=0.3)
    dash: tuple[float, ...] = option(DASHES, "Lengths of dashes and gaps, as in [2, 1].", default=())
    cap: str = option(choice("butt", "round", "square"), "How the line ends.", default="butt")
    join: str = option(choice("miter", "round", "bevel"), "How the line turns a corner.", default="miter")

    def path(self, x: float, y: float, width: float, height: float) -> Path:
        raise NotImplementedError

    def line(self, colour: Colour | None) -> Stroke | None:
        if not colour or not self.stroke_width:
            return None
        return Stroke(colour, self.stroke_width, self.dash if any(self.dash) else (), self.cap, self.join)

    def paints(self, path: Path) -> tuple[Paint | None, Stroke | None]:
        return None, self.line(self.stroke)

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        x, y, width, height = self.box(frame)
        path = self.path(x, y, width, height)
        fill, stroke = self.paints(path)
        return Drawn([Shape(path, fill, stroke)] if path and (fill or stroke) else [], width, height)


class Painted(Stroked):
    fill: Paint | None = option(PAINT, "A colour or a gradient.", default=None)

    def paints(self, path: Path) -> tuple[Paint | None, Stroke | None]:
        if isinstance(self.fill, Gradient):
            return fitted(self.fill, geometry.bounds(geometry.points_of(path))), self.line(self.stroke)
        # With neither a fill nor a stroke, a line shows where the shape is.
        is_bare = not self.states("fill") and not self.states("stroke")
        return self.fill, self.line(BLACK if is_bare else self.stroke)

    @classmethod
    def idle_options(cls, typed: Mapping[str, Value]) -> dict[str, str]:
        idle = super().idle_options(typed) | idle_in_paint(typed.get("fill"))
        if "fill" in typed and "stroke" not in typed:
            idle |= dict.fromkeys(("stroke_width", "dash", "cap", "join"), 'without "stroke"')
        return idle
