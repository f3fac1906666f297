"""The options of a text that give its lines their size, spacing and alignment."""

import math

from generator.faces.colouring.paints import COLOUR
from generator.faces.drawing import Colour, Stroke
from generator.faces.element import AUTO, Canvas, Element, Frame
from generator.faces.text.setting import Typography
from generator.source import options
from generator.source.options import EXTENT, FLAG, POINTS, Kind, Value, choice, number
from generator.source.records import option


def _shared(value: Value) -> str:
    typed = options.text(value).strip().lower()
    if typed in ("false", "no", "off"):
        return ""
    return "true" if typed in ("yes", "on") else typed


class LineOptions(Element):
    font_size: float = option(POINTS, "In points.", default=10.0)
    shrink_to: float | None = option(POINTS, "The smallest size to which it may shrink to fit.", default=None)
    shared_size: str = option(Kind(_shared), "True or a name: the set's texts all take the smallest size.", default="")
    align: str = option(choice("start", "left", "center", "right", "justify"), "Across the box.", default="start")
    valign: str = option(choice("top", "middle", "bottom", center="middle"), "Down the box.", default="top")
    wrap: bool = option(FLAG, "Breaks lines at the edge of the box.", default=True)
    line_height: float = option(number(0.5, 5), "From line to line, as a multiple of the size.", default=1.15)
    paragraph_gap: float = option(EXTENT, "More room after a line break.", default=0.0)
    outline: Colour | None = option(COLOUR, "The colour of a line round the letters.", default=None)
    outline_width: float = option(EXTENT, "The width of that line.", default=0.3)

    @property
    def can_shrink(self) -> bool:
        return bool(self.shrink_to) and (self.size is None or AUTO in self.size)

    def size_name(self, frame: Frame) -> str:
        """Gives the name under which it shares its size with other texts, or "" if it shares none."""
        return str(frame.entry.place) if self.shared_size == "true" else self.shared_size

    def typography(self, canvas: Canvas, frame: Frame) -> Typography:
        outline = Stroke(self.outline, 2 * self.outline_width, (), "round", "round") if self.outline else None
        style = Typography(
            self.font_size,
            self.shrink_to,
            self.wrap,
            self.line_height,
            self.paragraph_gap,
            self.align,
            self.valign,
            outline,
        )
        if canvas.shrinking < 1 and self.can_shrink:
            size = max(math.floor(self.font_size * canvas.shrinking * 10) / 10, style.smallest)
            # One that grows would take all the shrinking upon itself.
            style = style._replace(largest=size, shrink_to=size if self.grow else self.shrink_to)
        if self.shared_size and canvas.face:
            shared = canvas.face.sizes.get(self.size_name(frame), math.inf)
            style = style._replace(largest=min(style.largest, shared))
        return style
