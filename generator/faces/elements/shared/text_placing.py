"""A text element's options, to the room or the curve that its lines get."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import Origin, ink_box
from generator.faces.element import Canvas, Drawn, Element, Frame, resolved
from generator.faces.geometry import IDENTITY, Point, parse_path, shift, then, transformed
from generator.faces.text.curves import Curve, bent
from generator.faces.text.rooms import Room, outline
from generator.faces.text.rules_box import RulesBox
from generator.faces.text.setting import Typography
from generator.faces.text.words import Paragraph, Shaper
from generator.source.diagnostics import error
from generator.source.options import PT

_BEYOND_THE_SAFE_ZONE = 1.0


class Placing(NamedTuple):
    """The options of a text that say where its lines go."""

    element: Element
    value: str
    inside: str
    around: Sequence[str]
    around_gap: float
    overflow: str
    back_at: Point | tuple[()]
    back_size: Point | tuple[()]
    curve: str


def placed(
    text: Placing,
    paragraphs: Sequence[Paragraph],
    shaper: Shaper,
    style: Typography,
    canvas: Canvas,
    frame: Frame,
) -> tuple[Drawn, float]:
    """With the size at which it fits."""
    if text.curve:
        return _on_curve(text, paragraphs, shaper, style, frame)
    back, corner = _back(text, canvas) if text.overflow == "back" else (None, (0, 0))
    box = RulesBox(shaper, text.value, paragraphs, style, _room(text, canvas, frame), back)
    if len(box.rooms) > 1:
        rest = box.drawn(corner[0], corner[1], 1)
        for node in rest:
            node.origin = Origin(frame.entry.place, "text", ink_box([node])) if frame.entry.place else None
        canvas.carry(rest, corner)
    return Drawn(box.drawn(*frame.at), box.width, box.height), box.size


def _room(text: Placing, canvas: Canvas, frame: Frame) -> Room:
    if text.inside == "box" and not text.around:
        return Room(*frame.size)
    if text.element.rotate:
        raise error(None, 'a text with "inside" or "around" cannot be turned', "put it in a group, and turn that")
    left, top, width, height = text.element.box(frame)
    inside = None
    if text.inside == "piece":
        cutting, matrix = canvas.cut()
        inside = outline(cutting, cutting.safe, then(shift(left, top), matrix), (width, height))
    elif text.inside == "ellipse" and width and height:
        inside = outline(Cutting("circle", width, height), 0, IDENTITY, (width, height))
    obstacles = [[(x - left, y - top) for x, y in points] for name in text.around for points in canvas.ink_of(name)]
    return Room(width, height, inside, obstacles, text.around_gap)


def _back(text: Placing, canvas: Canvas) -> tuple[Room, Point]:
    if not canvas.face or not canvas.face.has_back:
        hint = 'use it on the front of a set that has a "back:", which may be []'
        raise error(None, 'a text with "overflow: back" has no back to go on to', hint)
    cutting = canvas.face.cutting.seen_from("back")
    margin = cutting.safe + _BEYOND_THE_SAFE_ZONE
    left, top = resolved(text.back_at, cutting.size) if text.back_at else (margin, margin)
    rest = (max(cutting.width - margin - left, 0), max(cutting.height - margin - top, 0))
    size = resolved(text.back_size, cutting.size) if text.back_size else rest
    return Room(*size, None if cutting.is_boxy else outline(cutting, cutting.safe, shift(left, top), size)), (left, top)


def _on_curve(
    text: Placing, paragraphs: Sequence[Paragraph], shaper: Shaper, style: Typography, frame: Frame
) -> tuple[Drawn, float]:
    if len(paragraphs) > 1:
        raise error(None, "a text on a curve has one line", "use a text for each line")
    left, top, width, height = text.element.box(frame)
    font, is_ring = shaper.font, text.curve in ("top", "bottom")
    if is_ring:
        # The middle of the capitals runs on the ring, so that the top and the bottom of a coin match.
        largest = max((word.scale for word in paragraphs[0].words), default=1) * style.font_size * PT
        inset = (font.cap_height / 2 + max(font.descent, font.ascent - font.cap_height)) * largest
        curve = Curve.ring((left + width / 2, top + height / 2), (width / 2 - inset, height / 2 - inset), text.curve)
    else:
        curve = Curve.along(transformed(parse_path(text.curve), shift(left, top)))
    align = "center" if is_ring and style.align == "start" else style.align
    box = RulesBox(shaper, text.value, paragraphs, style._replace(wrap=False, align=align), Room(curve.length, None))
    nodes = box.drawn(0, 0)
    level = box.pages[0].lines[0].y - is_ring * font.cap_height * box.size * PT / 2
    return Drawn([bent(nodes, curve, level)], width, height), box.size
