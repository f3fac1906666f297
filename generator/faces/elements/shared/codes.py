"""What QR codes and barcodes share. ReportLab encodes them, and is imported for nothing else on a face."""

from collections.abc import Iterable

from generator.faces.colouring.paints import COLOUR
from generator.faces.drawing import BLACK, WHITE, Colour, Group, Node, Shape
from generator.faces.element import Canvas, Element, Frame
from generator.faces.geometry import Box, rectangle
from generator.source.options import TEXT
from generator.source.records import option

_FINEST = 0.25
_LEAST_CONTRAST = 0.4


class ScannedCode(Element):
    SHORT = "value"

    value: str = option(TEXT, "What it says. With nothing, nothing is drawn.")
    colour: Colour | None = option(COLOUR, "Of the dark parts.", default=BLACK)
    fill: Colour | None = option(COLOUR, "Behind it, and in the clear margin that a scanner needs.", default=WHITE)

    def painted(self, box: Box, dark: Iterable[Box], finest: float, canvas: Canvas, frame: Frame) -> list[Node]:
        """Paints the dark boxes (left, top, width, height) as one path, so that no seam shows between them."""
        colour = self.colour or BLACK
        if finest < _FINEST:
            message = f"the code's finest parts are {finest:.2f} mm, too fine to scan"
            canvas.warn(frame, message, f"make it {_FINEST / finest:.1f} times as wide, or shorten it")
        if (self.fill or WHITE).lightness - colour.lightness < _LEAST_CONTRAST:
            canvas.warn(frame, "the code may not scan in these colours", "print it dark on light")
        # Low ink would leave only outlines.
        ink = Shape(tuple(segment for part in dark for segment in rectangle(*part)), colour)
        return [Group([*([Shape(rectangle(*box), self.fill)] if self.fill else []), ink], low_ink="keep")]
