from collections.abc import Iterator
from dataclasses import replace

from generator.faces.drawing import Read
from generator.faces.element import Canvas, Drawn, Element, Frame
from generator.faces.elements.shared.fitting import Fit, fitted_in
from generator.source.options import TEXT, choice
from generator.source.records import option


class PieceElement(Element):
    """Another piece, at its true size unless it is given one."""

    SHORT = "name"
    HAS_OWN_SIZE = True

    name: str = option(TEXT, 'The piece\'s name, or "set/name".')
    side: str = option(choice("front", "back"), "The side that shows.", default="front")

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        form = canvas.piece(self.name, self.side)
        return fitted_in(form, replace(frame, size=form.size) if frame.size == (None, None) else frame, Fit())

    def reads(self) -> Iterator[Read]:
        yield Read("piece", self.name, self.side)
