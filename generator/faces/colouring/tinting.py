"""A drawing in other colours. Shapes and text stay vectors."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from generator.faces.drawing import Bitmap, Colour, Form, Gradient, Group, Lettering, Node, Paint, Stroke
from generator.faces.fonts.shaping import pen
from generator.faces.images.pictures import Picture, key_of
from generator.source import effort

if TYPE_CHECKING:
    from PIL.Image import Image


class Dye(NamedTuple):
    """A flat one replaces every colour, and another multiplies it. The alpha of its colour is its strength."""

    colour: Colour
    is_flat: bool

    def part(self, channel: int, value: float) -> float:
        dyed = self.colour[channel] * (1 if self.is_flat else value)
        return value * (1 - self.colour.alpha) + dyed * self.colour.alpha

    def of(self, colour: Colour) -> Colour:
        return Colour(self.part(0, colour.red), self.part(1, colour.green), self.part(2, colour.blue), colour.alpha)


class _Tinted(NamedTuple):
    picture: Picture
    dye: Dye

    def pixels(self, size: tuple[int, int]) -> "Image":
        image = self.picture.pixels(size)
        table = [round(255 * self.dye.part(channel, value / 255)) for channel in range(3) for value in range(256)]
        return image.point([*table, *range(256)]) if image.mode == "RGBA" else image.convert("RGB").point(table)


def tinted(nodes: Sequence[Node], dye: Dye) -> list[Node]:
    effort.spend(5 * len(nodes))
    return [_node(node, dye) for node in nodes]


def _node(node: Node, dye: Dye) -> Node:
    if isinstance(node, Group):
        return replace(node, children=tinted(node.children, dye))
    if isinstance(node, Form):
        return _form(node, dye)
    if isinstance(node, Bitmap):
        key = key_of(repr((node.picture.key, dye)).encode())
        return replace(node, picture=node.picture._replace(key=key, source=_Tinted(node.picture, dye)))
    if isinstance(node, Lettering):
        runs = [replace(run, pen=pen(run.pen.cut, dye.of(run.pen.colour))) for run in node.runs]
        return replace(node, runs=runs, outline=_stroke(node.outline, dye))
    return replace(node, fill=_paint(node.fill, dye), stroke=_stroke(node.stroke, dye))


@lru_cache(256)
def _form(form: Form, dye: Dye) -> Form:
    return replace(form, children=tinted(form.children, dye))


def _stroke(stroke: Stroke | None, dye: Dye) -> Stroke | None:
    return stroke._replace(paint=dye.of(stroke.paint)) if stroke else None


def _paint(paint: Paint | None, dye: Dye) -> Paint | None:
    if isinstance(paint, Gradient):
        return paint._replace(stops=tuple((offset, dye.of(colour)) for offset, colour in paint.stops))
    return dye.of(paint) if paint else None
