import math
from collections.abc import Sequence

from generator.faces import geometry
from generator.faces.colouring.paints import COLOUR
from generator.faces.drawing import WHITE, Colour, Lettering, Mark, Node
from generator.faces.element import Canvas, Drawn, Element, Frame
from generator.faces.elements.ellipse import EllipseElement
from generator.faces.elements.text import TextElement
from generator.faces.geometry import Point
from generator.faces.text.outlines import traced
from generator.source.diagnostics import quoted
from generator.source.options import PT, TEXT
from generator.source.records import option

RED = Colour(0.75, 0.15, 0.1)
_SMALLEST_FONT = 0.5
_USUAL_SIZE = 7.0


class LabelElement(Element):
    """A numbered disc, for diagrams. In a figure it steps aside for other labels and for the heads of arrows."""

    SHORT = "value"
    HAS_OWN_SIZE = True

    value: str = option(TEXT, "A number or a letter.")
    colour: Colour | None = option(COLOUR, "The colour of the disc.", default=RED)

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        side = min((side for side in frame.size if side is not None), default=_USUAL_SIZE)
        width, height = (side if stated is None else stated for stated in frame.size)
        spot = (frame.at[0] + width / 2, frame.at[1] + height / 2)
        return Drawn(disc(self.value, [spot], side / 5, self.colour, canvas, frame), width, height)


def disc(
    label: str, places: Sequence[Point], weight: float, colour: Colour | None, canvas: Canvas, frame: Frame
) -> list[Node]:
    """Draws a labelled disc at the first of `places`, five times `weight` wide."""
    spot, size = places[0], (5 * weight, 5 * weight)
    ellipse = EllipseElement(at=spot, anchor="center", size=size, fill=colour, stroke=WHITE, stroke_width=weight * 0.35)
    text = TextElement(
        at=spot,
        anchor="center",
        size=size,
        value=label,
        font=("Kavoon",),
        font_size=max(3.3 * weight / PT, _SMALLEST_FONT),
        shrink_to=max(weight / PT, _SMALLEST_FONT),
        colour=WHITE,
        align="center",
        valign="middle",
    )
    nodes = [*canvas.place(ellipse, frame).nodes, *canvas.place(text, frame).nodes]
    for lettering in (node for node in nodes if isinstance(node, Lettering) and frame.entry.place):
        ink = geometry.points_of(traced(lettering))
        if len(lettering.runs) > 1 or any(math.dist(point, spot) > 2.55 * weight for point in ink):
            hint = "use a number or a letter, and put longer words in a text beside it"
            whose = "its" if frame.entry.fixed.element_name == "label" else "the arrow's"
            canvas.warn(frame, f"the label {quoted(label)} does not fit on {whose} disc", hint)
    return nodes if canvas.face else [Mark(nodes, spot=spot, radius=2.6 * weight, places=places)]
