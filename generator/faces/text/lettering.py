"""Turns the lines of a text into nodes: lettering, icons, underlines and rules."""

import math
from collections.abc import Sequence
from itertools import groupby

from generator.faces.drawing import Group, Lettering, Node, Run, Shape, Stroke
from generator.faces.fonts.scripts import visual_order
from generator.faces.fonts.shaping import Pen, Shaped
from generator.faces.geometry import polyline
from generator.faces.text.setting import SHARE, Line, TextBlock
from generator.faces.text.styling.markup import Look
from generator.faces.text.words import Icon, Styled, scale_of
from generator.source.options import PT

# In ems.
_LINE_WIDTH = 0.05
_UNDERLINE, _STRIKE = -0.13, 0.27
_RISE = {0: 0.0, 1: 0.35, -1: -0.15}
_Parts = Sequence[Shaped | Icon]


def nodes_of(block: TextBlock, left: float, top: float, which: int = 0) -> list[Node]:
    """Draws what stands in the block's first room, or with `which` 1 in its second."""
    page, lower = block.aligned(which)
    if block.is_plain:
        return _as_one(block, page.lines, left, top + lower)
    return [node for line in page.lines for node in _line(block, line, left, top + lower + line.y)]


def _as_one(block: TextBlock, lines: Sequence[Line], left: float, top: float) -> list[Node]:
    """Draws a plain text as one lettering. Print records hash its operators, so even its rounding must not change."""
    font, em = block.shaper.font, block.em
    y = first = last = top + block.above * em
    least, most = math.inf, -math.inf
    runs: list[Run] = []
    icons: list[Node] = []
    for line in lines:
        if line.words:
            parts, spare, share, spread = _aligned(block, line, block.width)
            x = left + spare * share
            least, most = min(least, x), max(most, x + block.width - spare)
            if line.paragraph.has_one_pen:
                runs.append(Run(x, y, block.shaper.pen, parts, spread))  # type: ignore[arg-type]
            else:
                for node in _parts(block, parts, x, y, spread):
                    if isinstance(node, Lettering):
                        runs += node.runs
                    else:
                        icons.append(node)
        last = y
        y += block.style.line_height * em + (block.gap if line.is_last else 0)
    if least > most:
        return []
    box = (least, first - font.cap_height * em, most, last + font.descent * em / 2)
    return [Lettering(runs, block.size, box, block.style.outline), *icons]


def _line(block: TextBlock, line: Line, left: float, y: float) -> list[Node]:
    em, paragraph = block.em, line.paragraph
    start, end = left + line.left, left + (block.width if line.right == math.inf else line.right)
    if paragraph.is_rule:
        return [Shape(polyline([(start, y), (end, y)]), None, Stroke(block.shaper.voice.colour, _LINE_WIDTH * em))]
    if not line.words:
        return []
    is_rtl = paragraph.level % 2
    start, end = (start, end - paragraph.inset * em) if is_rtl else (start + paragraph.inset * em, end)
    nodes: list[Node] = []
    if marker := paragraph.marker:
        at = end + paragraph.indent * em - marker.width * em if is_rtl else start - paragraph.indent * em
        nodes += _parts(block, marker.bare, at, y, 0)
    parts, spare, share, spread = _aligned(block, line, end - start)
    return nodes + _parts(block, parts, start + spare * share, y, spread)


def _aligned(block: TextBlock, line: Line, room: float) -> tuple[_Parts, float, float, float]:
    """Gives a line's parts from the left, its spare room, the share of that on its left, and what each space gains."""
    paragraph = line.paragraph
    parts: list[Shaped | Icon] = []
    for word in line.words[:-1]:
        parts += word.spaced
    parts += line.words[-1].bare
    align = paragraph.align or block.style.align
    if paragraph.indent and not paragraph.align and align != "justify":
        align = "start"  # The markers of a list stand below one another.
    spare, spread = room - line.width * block.em, 0.0
    if align == "justify" and not line.is_last and _spaces(parts):
        spare, spread = 0, spare / block.em / _spaces(parts)
    return visual_order(parts) if paragraph.mixed else parts, spare, SHARE.get(align, paragraph.level % 2), spread


def _parts(block: TextBlock, parts: _Parts, x: float, y: float, spread: float) -> list[Node]:
    em, font = block.em, block.shaper.font
    nodes: list[Node] = []
    over: list[Node] = []
    for (pen, look), group in groupby(parts, _manner):
        alike, scale = list(group), scale_of(look)
        size, baseline = block.size * scale, y - _RISE[look.rise] * look.scale * em
        runs = [Run(x, baseline, pen, [p for p in alike if isinstance(p, Shaped)], spread / scale)] if pen else []
        start = x
        for part in alike:
            if isinstance(part, Icon):
                over.append(Group([part.form], part.placing(x, baseline, size * PT, font.cap_height)))
                if part.unseen:
                    runs.append(Run(x, baseline, part.unseen.pen, [part.unseen]))
            x += (part.width + spread * part.text.count(" ")) * em
        if block.is_plain:  # The same sum, but rounded as print records know it.
            x = start + em * (sum(part.width for part in alike) + spread * _spaces(alike))
        box = (start, baseline - font.cap_height * size * PT, x, baseline + font.descent * size * PT / 2)
        last = nodes[-1] if nodes else None
        if isinstance(last, Lettering) and (last.size, last.box[1]) == (size, box[1]):
            last.runs, last.box = [*last.runs, *runs], (last.box[0], *box[1:])
        else:
            nodes.append(Lettering(runs, size, box, block.style.outline))
        for height, is_drawn in ((_UNDERLINE, look.underline), (_STRIKE, look.strike)):
            if is_drawn:
                stroke = Stroke(look.colour or block.shaper.voice.colour, _LINE_WIDTH * size * PT)
                level = baseline - height * size * PT
                over.append(Shape(polyline([(start, level), (x, level)]), None, stroke))
    return nodes + over


def _manner(part: Shaped | Icon) -> tuple[Pen | None, Look]:
    return part.pen, part.look if isinstance(part, Styled | Icon) else Look()


def _spaces(parts: _Parts) -> int:
    return sum(part.text.count(" ") for part in parts)
