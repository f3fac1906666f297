from collections.abc import Mapping

from generator.faces.colouring.paints import PAINT, fitted, idle_in_paint
from generator.faces.drawing import Paint, Shape
from generator.faces.element import Canvas, Drawn, Element, Frame
from generator.faces.geometry import rectangle
from generator.source.options import Value
from generator.source.records import option


class BackgroundElement(Element):
    """Fills the whole face."""

    SHORT = "fill"

    fill: Paint | None = option(PAINT, "A colour or a gradient.")

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        x, y, width, height = self.box(frame)
        fill = fitted(self.fill, (x, y, x + width, y + height))
        return Drawn([Shape(rectangle(x, y, width, height), fill)] if fill else [], width, height)

    @classmethod
    def idle_options(cls, typed: Mapping[str, Value]) -> dict[str, str]:
        return super().idle_options(typed) | idle_in_paint(typed.get("fill"))
