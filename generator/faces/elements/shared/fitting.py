"""How a picture is fitted into its box."""

from typing import NamedTuple

from generator.faces.drawing import Bitmap, Form, Group, Node
from generator.faces.element import ANCHORS, Drawn, Frame
from generator.faces.geometry import rectangle, then
from generator.source.diagnostics import error


class Fit(NamedTuple):
    how: str = "contain"
    focus: str = "center"
    radius: float = 0
    mirror: bool = False


def fitted_in(source: Form | Bitmap, frame: Frame, fit: Fit) -> Drawn:
    natural = source.box[2:] if isinstance(source, Form) else source.picture.size
    at, (width, height) = frame.at, frame.size
    if width is None:
        if height is None:
            raise error(None, "this image needs a width or a height", "give it a size, as in size: [10, auto]")
        width = height * natural[0] / natural[1]
    height = width * natural[1] / natural[0] if height is None else height
    if not width or not height:
        return Drawn((), width, height)
    zooms = [width / natural[0], height / natural[1]]
    if fit.how != "stretch":
        zooms = [max(zooms) if fit.how == "cover" else min(zooms)] * 2
    shown = (natural[0] * zooms[0], natural[1] * zooms[1])
    across, down = ANCHORS[fit.focus]
    x, y = at[0] + (width - shown[0]) * across, at[1] + (height - shown[1]) * down
    matrix = (-zooms[0], 0, 0, zooms[1], x + shown[0], y) if fit.mirror else (zooms[0], 0, 0, zooms[1], x, y)
    node: Node = Group([source], matrix)
    if isinstance(source, Bitmap):
        node = Bitmap(source.picture, then(source.matrix, matrix))
    if fit.how == "cover":
        node = Group([node], clip=rectangle(*at, width, height, fit.radius))
    elif fit.radius:
        node = Group([node], clip=rectangle(x, y, *shown, fit.radius))
    return Drawn([node], width, height)
