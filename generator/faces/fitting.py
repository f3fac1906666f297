"""Boxes: the room that an element has, and how a picture is fitted into it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from generator.faces.drawing import Bitmap, Form, Group, Node
from generator.faces.geometry import Point, rectangle, then
from generator.faces.vocabulary import ANCHORS
from generator.source.diagnostics import error


class Drawn(NamedTuple):
    nodes: Sequence[Node]
    width: float
    height: float

    @property
    def size(self) -> Point:
        return self.width, self.height


def room(at: float, anchor: float, whole: float) -> float:
    """The most that fits around an anchor at `at`."""
    most = whole - at if anchor == 0 else at if anchor == 1 else 2 * min(at, whole - at)
    return most if most > 0 else whole


def fitted_in(source: Form | Bitmap, at: Point, size: Sequence[float | None], given: Mapping[str, Any]) -> Drawn:
    natural = source.box[2:] if isinstance(source, Form) else source.picture.size
    width, height = size
    if width is None:
        if height is None:
            raise error(None, "this image needs a width or a height", "give it a size, as in size: [10, auto]")
        width = height * natural[0] / natural[1]
    height = width * natural[1] / natural[0] if height is None else height
    if not width or not height:
        return Drawn((), width, height)
    zooms = [width / natural[0], height / natural[1]]
    if given["fit"] != "stretch":
        zooms = [max(zooms) if given["fit"] == "cover" else min(zooms)] * 2
    shown = (natural[0] * zooms[0], natural[1] * zooms[1])
    across, down = ANCHORS[given["focus"]]
    x, y = at[0] + (width - shown[0]) * across, at[1] + (height - shown[1]) * down
    matrix = (-zooms[0], 0, 0, zooms[1], x + shown[0], y) if given["mirror"] else (zooms[0], 0, 0, zooms[1], x, y)
    node: Node = Group([source], matrix)
    if isinstance(source, Bitmap):
        node = Bitmap(source.picture, then(source.matrix, matrix), source.place)
    if given["fit"] == "cover":
        node = Group([node], clip=rectangle(*at, width, height, given["radius"]))
    elif given["radius"]:
        node = Group([node], clip=rectangle(x, y, *shown, given["radius"]))
    return Drawn([node], width, height)
