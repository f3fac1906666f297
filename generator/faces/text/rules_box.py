"""Text whose lines differ: in size, in indent or in the room that they have. It may go on in a second room."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from generator.faces.drawing import Group, Lettering, Node, Run, Shape, Stroke
from generator.faces.fonts.shaping import Pen, Shaped
from generator.faces.geometry import polyline
from generator.faces.text.rooms import Room
from generator.faces.text.scripts import visual_order
from generator.faces.text.setting import SHARE, Typography, largest_size, overflow
from generator.faces.text.styling.markup import Look
from generator.faces.text.words import Icon, Paragraph, Shaper, Styled, Word, scale_of
from generator.source import effort
from generator.source.options import PT

# In ems.
_RULE_ROOM = 0.8
_NESTED = 1.0
_LINE_WIDTH = 0.05
_UNDERLINE, _STRIKE = -0.13, 0.27
_RISE = {0: 0.0, 1: 0.35, -1: -0.15}
_STEP_DOWN = 0.25
_SLACK = 1e-4


class _Line(NamedTuple):
    """`left` and `right` bound its room, and `y` is its baseline. `width` is in ems."""

    words: Sequence[Word]
    width: float
    left: float
    right: float
    y: float
    paragraph: Paragraph
    is_last: bool


class _Page(NamedTuple):
    """`rest` is what found no room."""

    lines: Sequence[_Line]
    top: float
    bottom: float
    rest: Sequence[Paragraph]


class RulesBox:
    def __init__(
        self,
        shaper: Shaper,
        text: str,
        paragraphs: Sequence[Paragraph],
        style: Typography,
        room: Room,
        second: Room | None = None,
    ) -> None:
        self.shaper, self.style, self.paragraphs = shaper, style, paragraphs
        self.rooms = [room]
        font = shaper.font
        self.up, self.down = (style.line_height + font.cap_height) / 2, (style.line_height - font.cap_height) / 2
        self.above, self.below = max(self.up, font.ascent), max(self.down, font.descent)
        size = largest_size(self._fits, style)
        if size is None and second:
            self.rooms.append(second)
            size = largest_size(self._fits, style)
        if size is None:
            raise overflow(text, style, *self._lack())
        self.size = size
        self.width = self._widest(self.pages[0]) if room.size[0] is None else room.width
        self.height = self.pages[0].bottom if room.size[1] is None else room.height

    def _fits(self, size: float) -> bool:
        self.size, self.pages, rest = size, [], self.paragraphs
        for room in self.rooms:
            self.pages.append(self._page(rest, room, 0))
            rest = self.pages[-1].rest
        return not rest

    def _widest(self, page: _Page) -> float:
        em = self.size * PT
        return max((line.left + (self._indent(line.paragraph) + line.width) * em for line in page.lines), default=0)

    def _lack(self) -> tuple[str, float | None]:
        """Says what the text lacks, and what share of it would fit if that is known."""
        room = self.rooms[0]
        if len(self.rooms) > 1:
            return "the back is full too", None
        if room.is_shaped:
            return "its shape leaves too little room", None
        if not (page := self._page(self.paragraphs, Room(room.size[0], None), 0)).rest:
            return f"it needs {page.bottom:.1f} mm of height and has {room.height:.1f}", room.height / page.bottom
        return f"a {'word' if self.style.wrap else 'line'} needs more than its {room.width:.1f} mm of width", None

    def _indent(self, paragraph: Paragraph) -> float:
        return paragraph.indent + paragraph.depth * _NESTED

    def _page(self, paragraphs: Sequence[Paragraph], room: Room, start: float) -> _Page:
        em = self.size * PT
        gap = self.style.paragraph_gap * self.size / self.style.font_size
        lines: list[_Line] = []
        y = top = bottom = start
        for index, paragraph in enumerate(paragraphs):
            if not lines and not paragraph.words and paragraphs is not self.paragraphs:
                continue  # An empty line or a rule does not start the second room.
            if paragraph.is_rule:
                middle = y + _RULE_ROOM * em / 2
                lines.append(_Line((), 0, *room.widest(middle, middle), middle, paragraph, True))
                y += _RULE_ROOM * em + gap
                continue
            words = deque(paragraph.words)
            while True:
                if (found := self._line(words, paragraph, room, y, is_first=not lines)) is None:
                    while lines and not lines[-1].words:
                        lines.pop()
                    return _Page(lines, top, bottom, [replace(paragraph, words=list(words)), *paragraphs[index + 1 :]])
                line, words, scale = found
                top = top if lines else line.y - self.above * scale * em
                lines.append(line)
                y, bottom = line.y + self.down * scale * em, line.y + self.below * scale * em
                paragraph = replace(paragraph, marker=None)
                if not words:
                    break
            y += gap
        return _Page(lines, top, bottom, ())

    def _line(
        self, words: deque[Word], paragraph: Paragraph, room: Room, y: float, *, is_first: bool
    ) -> tuple[_Line, deque[Word], float] | None:
        """The next line below `y`, the words that are left, and how large its largest letters are."""
        em = self.size * PT
        scale = words[0].scale if words else 1
        lowest = max((point[1] for hull in room.hulls for point in hull), default=0) + room.gap
        while True:
            effort.spend(10 + len(words) // 10)
            baseline = y + (self.above if is_first else self.up) * scale * em
            if (bottom := baseline + self.below * scale * em) > room.height + _SLACK:
                return None
            left, right = room.widest(baseline - max(self.shaper.font.ascent, 0.8) * scale * em, bottom)
            measure = (right - left + _SLACK) / em - self._indent(paragraph)
            taken, width, rest = self._filled(words, measure)
            if words and not taken:
                if not room.inside and y >= lowest:
                    return None
                y += _STEP_DOWN * em
            elif (largest := max((word.scale for word in taken), default=scale)) > scale:
                scale = largest
            else:
                return _Line(taken, width, left, right, baseline, paragraph, not rest), rest, scale

    def _filled(self, words: deque[Word], measure: float) -> tuple[list[Word], float, deque[Word]]:
        taken: list[Word] = []
        rest = words.copy()
        x = width = 0.0
        while rest and x + rest[0].width <= measure:
            taken.append(word := rest.popleft())
            width, x = x + word.width, x + word.step
        if rest and not self.style.wrap:
            return [], 0, words
        splits = self.shaper.splits(rest[0]) if rest and rest[0].may_split else ()
        if split := next((split for split in splits if x + split[0].width <= measure), None):
            taken.append(split[0])
            width, rest[0] = x + split[0].width, split[1]
        return taken, width, rest

    def drawn(self, left: float, top: float, which: int = 0) -> list[Node]:
        """What stands in the first room, or with `which` 1 in the second."""
        room, page, share = self.rooms[which], self.pages[which], SHARE[self.style.valign]
        if share and room.size[1] is not None and not page.rest:
            if room.is_shaped:
                page = self._lowered(self.pages[0].rest if which else self.paragraphs, room, page, share)
            else:
                top += (room.height - page.bottom) * share
        width = self.width if room.size[0] is None else room.width
        lines = (line._replace(right=min(line.right, width)) for line in page.lines)
        return [node for line in lines for node in self._drawn_line(line, left, top + line.y)]

    def _lowered(self, paragraphs: Sequence[Paragraph], room: Room, highest: _Page, share: float) -> _Page:
        """Lines break anew at each height, so the right one is searched for."""

        def miss(page: _Page) -> float:
            return page.top * (1 - share) - (room.height - page.bottom) * share

        best, low, high = highest, 0.0, room.height
        for _ in range(10):
            page = self._page(paragraphs, room, middle := (low + high) / 2)
            low, high = (low, middle) if page.rest or miss(page) > 0 else (middle, high)
            if not page.rest and abs(miss(page)) < abs(miss(best)):
                best = page
        return best

    def _drawn_line(self, line: _Line, left: float, y: float) -> list[Node]:
        em, paragraph = self.size * PT, line.paragraph
        start, end = left + line.left, left + line.right
        if paragraph.is_rule:
            colour = self.shaper.voice.colour
            return [Shape(polyline([(start, y), (end, y)]), None, Stroke(colour, _LINE_WIDTH * em))]
        if not line.words:
            return []
        indent, is_rtl = self._indent(paragraph) * em, paragraph.level % 2
        start, end = (start, end - indent) if is_rtl else (start + indent, end)
        parts = [*(part for word in line.words[:-1] for part in word.spaced), *line.words[-1].bare]
        align = paragraph.align or self.style.align
        if paragraph.indent and not paragraph.align and align != "justify":
            align = "start"  # The markers of a list stand below one another.
        spare, spread = end - start - line.width * em, 0.0
        if align == "justify" and not line.is_last and (spaces := sum(part.text.count(" ") for part in parts)):
            spare, spread = 0, spare / em / spaces
        nodes: list[Node] = []
        if marker := paragraph.marker:
            at = end + paragraph.indent * em - marker.width * em if is_rtl else start - paragraph.indent * em
            nodes += self._parts(marker.bare, at, y, 0)
        x = start + spare * SHARE.get(align, is_rtl)
        return nodes + self._parts(visual_order(parts) if paragraph.mixed else parts, x, y, spread)

    def _parts(self, parts: Sequence[Shaped | Icon], x: float, y: float, spread: float) -> list[Node]:
        em, font = self.size * PT, self.shaper.font
        nodes: list[Node] = []
        over: list[Node] = []
        for (pen, look), group in groupby(parts, _manner):
            alike, scale = list(group), scale_of(look)
            size, baseline, start = self.size * scale, y - _RISE[look.rise] * look.scale * em, x
            runs = [Run(x, baseline, pen, [p for p in alike if isinstance(p, Shaped)], spread / scale)] if pen else []
            for part in alike:
                if isinstance(part, Icon):
                    over.append(Group([part.form], part.placing(x, baseline, size * PT, font.cap_height)))
                    runs += [Run(x, baseline, part.unseen.pen, [part.unseen])] if part.unseen else []
                x += (part.width + spread * part.text.count(" ")) * em
            box = (start, baseline - font.cap_height * size * PT, x, baseline + font.descent * size * PT / 2)
            if nodes and isinstance(last := nodes[-1], Lettering) and (last.size, last.box[1]) == (size, box[1]):
                last.runs, last.box = [*last.runs, *runs], (last.box[0], *box[1:])
            else:
                nodes.append(Lettering(runs, size, box, self.style.outline))
            stroke = Stroke(look.colour or self.shaper.voice.colour, _LINE_WIDTH * size * PT)
            for height in [_UNDERLINE] * look.underline + [_STRIKE] * look.strike:
                level = baseline - height * size * PT
                over.append(Shape(polyline([(start, level), (x, level)]), None, stroke))
        return nodes + over


def _manner(part: Shaped | Icon) -> tuple[Pen | None, Look]:
    return part.pen, part.look if isinstance(part, Styled | Icon) else Look()
