from collections.abc import Iterator
from dataclasses import replace

from generator.faces.drawing import Read
from generator.faces.element import Canvas, Drawn, Element, Frame
from generator.faces.elements.shared.fitting import Fit, fitted_in
from generator.source.options import FLAG, TEXT, choice
from generator.source.records import option


class PieceElement(Element):
    """Another piece, at its true size unless it is given one."""

    SHORT = "name"
    HAS_OWN_SIZE = True

    name: str = option(TEXT, 'The piece\'s name, or "set/name".')
    side: str = option(choice("front", "back"), "The side that shows.", default="front")
    mirror: bool = option(FLAG, "Swaps left and right.", default=False)

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        form = canvas.piece(self.name, self.side)
        if frame.size == (None, None):
            frame = replace(frame, size=form.size)
        return fitted_in(form, frame, Fit(mirror=self.mirror))

    def reads(self) -> Iterator[Read]:
        yield Read("piece", self.name, self.side)
