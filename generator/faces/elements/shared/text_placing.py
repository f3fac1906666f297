"""The options of a text that give its lines a room, a second room on the back, or a curve."""

from collections.abc import Sequence

from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import Origin, ink_box
from generator.faces.element import POINT, Canvas, Drawn, Element, Frame, resolved
from generator.faces.geometry import IDENTITY, Point, parse_path, shift, then, transformed
from generator.faces.shapes import PATH
from generator.faces.text.curves import Curve, bent
from generator.faces.text.lettering import nodes_of
from generator.faces.text.rooms import Room, outline
from generator.faces.text.setting import TextBlock, Typography
from generator.faces.text.words import Paragraph, Shaper
from generator.source import options
from generator.source.diagnostics import error
from generator.source.options import EXTENT, NAMES, PT, Kind, Value, choice
from generator.source.records import option

_BEYOND_THE_SAFE_ZONE = 1.0


def _curve(value: Value) -> str:
    typed = options.text(value).strip()
    if typed.lower() in ("top", "bottom", "none", ""):
        return typed.lower().replace("none", "")
    if not typed.startswith(("M", "m")):
        raise options.expected("a curve", value, "write top, bottom, or SVG path data such as M0 10 Q20 0 40 10")
    PATH.read(value)
    return typed


class PlacingOptions(Element):
    inside: str = option(
        choice("box", "ellipse", "piece", circle="ellipse"), "The outline that its lines stay in.", default="box"
    )
    around: tuple[str, ...] = option(NAMES, "The ids of earlier elements that it flows round.", default=())
    around_gap: float = option(EXTENT, "The room that it leaves round those.", default=1.0)
    overflow: str = option(choice("error", "back"), "What becomes of text that does not fit.", default="error")
    back_at: Point | tuple[()] = option(
        POINT, "Where it goes on, on the back. Default: just inside the safe zone.", default=()
    )
    back_size: Point | tuple[()] = option(
        POINT, "The box that it has there. Default: the room that is left.", default=()
    )
    curve: str = option(Kind(_curve), "The top or the bottom of the ellipse in its box, or SVG path data.", default="")

    def in_its_rooms(
        self,
        text: str,
        paragraphs: Sequence[Paragraph],
        shaper: Shaper,
        style: Typography,
        canvas: Canvas,
        frame: Frame,
    ) -> tuple[Drawn, float]:
        """Draws the text, and gives the size at which it fits. What goes on the back is left with the canvas."""
        back, corner = self._back(canvas) if self.overflow == "back" else (None, (0, 0))
        is_plain = self.inside == "box" and not self.around and not back and all(one.is_simple for one in paragraphs)
        block = TextBlock(shaper, text, paragraphs, style, self._room(canvas, frame), back, is_plain=is_plain)
        if len(block.rooms) > 1:
            rest = nodes_of(block, corner[0], corner[1], 1)
            for node in rest:
                node.origin = Origin(frame.entry.place, "text", ink_box([node])) if frame.entry.place else None
            canvas.carry(rest, corner)
        return Drawn(nodes_of(block, *frame.at), block.width, block.height), block.size

    def _room(self, canvas: Canvas, frame: Frame) -> Room:
        if self.inside == "box" and not self.around:
            return Room(*frame.size)
        if self.rotate:
            raise error(None, 'a text with "inside" or "around" cannot be turned', "put it in a group, and turn that")
        left, top, width, height = self.box(frame)
        inside = None
        if self.inside == "piece":
            cutting, matrix = canvas.cut()
            inside = outline(cutting, cutting.safe, then(shift(left, top), matrix), (width, height))
        elif self.inside == "ellipse" and width and height:
            inside = outline(Cutting("circle", width, height), 0, IDENTITY, (width, height))
        obstacles = [[(x - left, y - top) for x, y in points] for name in self.around for points in canvas.ink_of(name)]
        return Room(width, height, inside, obstacles, self.around_gap)

    def _back(self, canvas: Canvas) -> tuple[Room, Point]:
        if not canvas.face or not canvas.face.has_back:
            hint = 'use it on the front of a set that has a "back:", which may be []'
            raise error(None, 'a text with "overflow: back" has no back to go on to', hint)
        cutting = canvas.face.cutting.seen_from("back")
        margin = cutting.safe + _BEYOND_THE_SAFE_ZONE
        left, top = resolved(self.back_at, cutting.size) if self.back_at else (margin, margin)
        rest = (max(cutting.width - margin - left, 0), max(cutting.height - margin - top, 0))
        size = resolved(self.back_size, cutting.size) if self.back_size else rest
        return Room(*size, None if cutting.is_boxy else outline(cutting, cutting.safe, shift(left, top), size)), (
            left,
            top,
        )

    def on_its_curve(
        self, text: str, paragraphs: Sequence[Paragraph], shaper: Shaper, style: Typography, frame: Frame
    ) -> tuple[Drawn, float]:
        if len(paragraphs) > 1:
            raise error(None, "a text on a curve has one line", "use a text for each line")
        left, top, width, height = self.box(frame)
        font, is_ring = shaper.font, self.curve in ("top", "bottom")
        if is_ring:
            # The middle of the capitals runs on the ring, so that the top and the bottom of a coin match.
            largest = max((word.scale for word in paragraphs[0].words), default=1) * style.font_size * PT
            inset = (font.cap_height / 2 + max(font.descent, font.ascent - font.cap_height)) * largest
            curve = Curve.ring(
                (left + width / 2, top + height / 2), (width / 2 - inset, height / 2 - inset), self.curve
            )
        else:
            curve = Curve.along(transformed(parse_path(self.curve), shift(left, top)))
        align = "center" if is_ring and style.align == "start" else style.align
        block = TextBlock(shaper, text, paragraphs, style._replace(wrap=False, align=align), Room(curve.length, None))
        nodes = nodes_of(block, 0, 0)
        level = block.pages[0].lines[0].y
        if is_ring:
            level -= font.cap_height * block.size * PT / 2
        return Drawn([bent(nodes, curve, level)], width, height), block.size
