from collections.abc import Iterator

from generator.faces.drawing import BLACK, Bitmap, Colour, Read
from generator.faces.element import ANCHOR, Canvas, Drawn, Element, Frame
from generator.faces.fitting import Fit, fitted_in
from generator.faces.geometry import scale
from generator.faces.paints import COLOUR
from generator.faces.pictures import Picture
from generator.source.diagnostics import error, quoted
from generator.source.options import EXTENT, FLAG, TEXT, choice
from generator.source.records import option


class ImageElement(Element):
    """A picture from a file, or an icon."""

    SHORT = "file"

    file: str | None = option(TEXT, "A path from the project's folder.", default=None)
    icon: str | None = option(TEXT, "An icon's name.", default=None)
    fit: str = option(choice("contain", "cover", "stretch", fill="stretch"), "How it fills its box.", default="contain")
    focus: str = option(ANCHOR, "Which part to keep, or where to stand.", default="center")
    radius: float = option(EXTENT, "Rounds the corners.", default=0.0)
    colour: Colour | None = option(COLOUR, "What an SVG file calls currentColor.", default=BLACK)
    mirror: bool = option(FLAG, "Swaps left and right.", default=False)

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        if (self.file is None) == (self.icon is None):
            raise error(None, 'an image has either a "file" or an "icon"', "give exactly one of them")
        colour, fit = self.colour or BLACK, Fit(self.fit, self.focus, self.radius, self.mirror)
        if self.icon:
            return fitted_in(canvas.art.icon(self.icon, colour), frame, fit)
        # An empty cell means no picture, also after a folder's name.
        if not self.file or (self.file.endswith("/") and frame.entry.varying):
            return Drawn((), frame.size[0] or 0, frame.size[1] or 0)
        if not isinstance(source := canvas.art.image(self.file, colour), Picture):
            return fitted_in(source, frame, fit)
        if "colour" in frame.entry.typed:
            hint = "remove it, or use an SVG file that paints with currentColor"
            canvas.warn(frame, f'"colour" changes nothing in {quoted(source.name)}', hint)
        return fitted_in(Bitmap(source, scale(*source.size)), frame, fit)

    def reads(self) -> Iterator[Read]:
        if self.icon:
            yield Read("icon", self.icon)
        elif self.file:
            yield Read("file", self.file)
