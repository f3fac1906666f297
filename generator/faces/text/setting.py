"""Breaks words into lines, at the largest size at which they fit their room, or a second room as well."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.faces.drawing import Stroke
from generator.faces.text.rooms import Room
from generator.faces.text.too_long import DoesNotFit
from generator.faces.text.words import Paragraph, Shaper, Word
from generator.source import effort
from generator.source.diagnostics import Problem, quoted
from generator.source.options import PT

SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_LONG = 200
_SLACK_MM = 1e-4
# In ems.
_SLACK = 1e-6
_RULE_ROOM = 0.8
_STEP_DOWN = 0.25


class Typography(NamedTuple):
    """All that decides how words become lines. The size starts at `largest`, if that is less than `font_size`."""

    font_size: float
    shrink_to: float | None
    wrap: bool
    line_height: float
    paragraph_gap: float
    align: str
    valign: str
    outline: Stroke | None
    largest: float = math.inf

    @property
    def smallest(self) -> float:
        return min(self.shrink_to or self.font_size, self.font_size, self.largest)


@dataclass(slots=True)
class Line:
    """A line whose room runs from `left` to `right`, on the baseline `y`. Its `width` is in ems."""

    words: Sequence[Word]
    width: float
    left: float
    right: float
    y: float
    paragraph: Paragraph
    is_last: bool


class Page(NamedTuple):
    """The lines in one room, and the `rest` that found no place there."""

    lines: Sequence[Line]
    top: float
    bottom: float
    rest: Sequence[Paragraph]


class TextBlock:
    """A text that is broken into lines. Raises DoesNotFit.

    One that `is_plain` has letters of one size in a plain box, and no lists or rules.
    """

    def __init__(
        self,
        shaper: Shaper,
        text: str,
        paragraphs: Sequence[Paragraph],
        style: Typography,
        room: Room,
        second: Room | None = None,
        *,
        is_plain: bool = False,
    ) -> None:
        self.shaper, self.style, self.paragraphs, self.is_plain = shaper, style, paragraphs, is_plain
        self.rooms = [room]
        self._letters = len(text)
        self._overhang = _SLACK_MM
        # Capitals stand in the middle of a line, so that a digit is centred in a circle.
        font = shaper.font
        self.up, self.down = (style.line_height + font.cap_height) / 2, (style.line_height - font.cap_height) / 2
        self.above, self.below = max(self.up, font.ascent), max(self.down, font.descent)
        size = _largest_size(self._fits, style)
        if size is None and second:
            self.rooms.append(second)
            size = _largest_size(self._fits, style)
        if size is None:
            raise _overflow(text, style, *self._lack())
        self.width = self._width_of(self.pages[0]) if room.size[0] is None else room.width
        self.height = self.height_of(self.pages[0]) if room.size[1] is None else room.height

    def _fits(self, size: float) -> bool:
        self.size, self.em = size, size * PT
        self.gap = self.style.paragraph_gap * size / self.style.font_size
        self.pages: list[Page] = []
        rest = self.paragraphs
        for room in self.rooms:
            self.pages.append(self._page(rest, room, 0))
            rest = self.pages[-1].rest
        return not rest

    def _width_of(self, page: Page) -> float:
        return max((line.left + (line.paragraph.inset + line.width) * self.em for line in page.lines), default=0)

    def height_of(self, page: Page) -> float:
        if not self.is_plain:
            return page.bottom
        # The same height, but rounded as print records know it.
        ems = self.above + self.below + (len(page.lines) - 1) * self.style.line_height
        return ems * self.em + (len(self.paragraphs) - 1) * self.style.paragraph_gap * self.size / self.style.font_size

    def _lack(self) -> tuple[str, float | None]:
        """Says what the text lacks, and what share of it would fit if that is known."""
        room, wraps = self.rooms[0], self.style.wrap
        if len(self.rooms) > 1:
            return "the back is full too", None
        if room.is_shaped:
            return "its shape leaves too little room", None
        self._overhang = math.inf
        whole = self._page(self.paragraphs, Room(room.size[0], None), 0)
        width, height = self._width_of(whole), self.height_of(whole)
        if width <= room.width + _SLACK_MM:
            return f"it needs {height:.1f} mm of height and has {room.height:.1f}", room.height / height
        if self.is_plain:
            return f"it needs {width:.1f} mm of width and has {room.width:.1f}", None if wraps else room.width / width
        return f"a {'word' if wraps else 'line'} needs more than its {room.width:.1f} mm of width", None

    def _page(self, paragraphs: Sequence[Paragraph], room: Room, start: float) -> Page:
        effort.spend(self._letters // 10)
        em = self.em
        lines: list[Line] = []
        y = top = bottom = start
        for index, paragraph in enumerate(paragraphs):
            if not lines and not paragraph.words and paragraphs is not self.paragraphs:
                continue  # An empty line or a rule does not start the second room.
            if paragraph.is_rule:
                middle = y + _RULE_ROOM * em / 2
                lines.append(Line((), 0, *room.widest(middle, middle), middle, paragraph, True))
                y += _RULE_ROOM * em + self.gap
                continue
            words = paragraph.words
            while True:
                found = self._line(words, paragraph, room, y, self.up if lines else self.above)
                if found is None:
                    while lines and not lines[-1].words:
                        lines.pop()
                    return Page(lines, top, bottom, [replace(paragraph, words=words), *paragraphs[index + 1 :]])
                line, words, scale = found
                if not lines:
                    top = line.y - self.above * scale * em
                lines.append(line)
                y, bottom = line.y + self.down * scale * em, line.y + self.below * scale * em
                if not words:
                    break
                if paragraph.marker:
                    paragraph = replace(paragraph, marker=None)
            y += self.gap
        return Page(lines, top, bottom, ())

    def _line(
        self, words: Sequence[Word], paragraph: Paragraph, room: Room, y: float, rise: float
    ) -> tuple[Line, Sequence[Word], float] | None:
        """Gives the next line below `y`, the words that are left, and the scale of its largest letters."""
        em = self.em
        scale = words[0].scale if words else 1
        while True:
            baseline = y + rise * scale * em
            bottom = baseline + self.below * scale * em
            if bottom > room.height + _SLACK_MM:
                return None
            left, right = 0.0, room.width
            if room.is_shaped:
                effort.spend(10 + len(words) // 10)
                left, right = room.widest(baseline - max(self.shaper.font.ascent, 0.8) * scale * em, bottom)
            measure = (right - left) / em - paragraph.inset
            taken, width, rest = self._filled(words, measure + _SLACK if self.style.wrap else math.inf)
            if words and width > measure + max(self._overhang / em, _SLACK):
                if not room.inside and y >= room.lowest:
                    return None
                y += _STEP_DOWN * em
                continue
            largest = scale if self.is_plain else max((word.scale for word in taken), default=scale)
            if largest <= scale:
                return Line(taken, width, left, right, baseline, paragraph, not rest), rest, scale
            scale = largest

    def _filled(self, words: Sequence[Word], measure: float) -> tuple[Sequence[Word], float, Sequence[Word]]:
        """Gives the words of one line, its width, and the other words. The first word is taken even if too wide."""
        x = width = 0.0
        for count, word in enumerate(words):
            end = x + word.width
            if end > measure:
                if word.may_split:
                    for head, tail in self.shaper.splits(word):
                        if x + head.width <= measure:
                            return [*words[:count], head], x + head.width, [tail, *words[count + 1 :]]
                return (words[:count], width, words[count:]) if count else (words[:1], end, words[1:])
            width = end
            x += word.step
        return words, width, ()

    def aligned(self, which: int) -> tuple[Page, float]:
        """Gives the lines of the first room (0) or the second (1), and how far "valign" moves them down."""
        room, page, share = self.rooms[which], self.pages[which], SHARE[self.style.valign]
        if not share or room.size[1] is None or page.rest:
            return page, 0
        if room.is_shaped:
            return self._lowered(self.pages[0].rest if which else self.paragraphs, room, page, share), 0
        return page, (room.height - self.height_of(page)) * share

    def _lowered(self, paragraphs: Sequence[Paragraph], room: Room, highest: Page, share: float) -> Page:
        """Searches for the right height in a shaped room, where lines break anew at each."""

        def miss(page: Page) -> float:
            return page.top * (1 - share) - (room.height - page.bottom) * share

        best, low, high = highest, 0.0, room.height
        for _ in range(10):
            middle = (low + high) / 2
            page = self._page(paragraphs, room, middle)
            low, high = (low, middle) if page.rest or miss(page) > 0 else (middle, high)
            if not page.rest and abs(miss(page)) < abs(miss(best)):
                best = page
        return best


def _largest_size(fits: Callable[[float], bool], style: Typography) -> float | None:
    """Searches in tenths of a point. The last size tried is the one found, or else the smallest."""
    start = min(style.font_size, style.largest)
    if fits(start):
        return start
    floor = style.smallest
    if not fits(floor):
        return None
    low, high = math.floor(floor * 10), math.ceil(start * 10)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if fits(middle / 10) else (low, middle)
    # In a shaped room a smaller size may fail where a larger fits.
    return next(size for size in (max(low / 10, floor), floor) if fits(size))


def _overflow(text: str, style: Typography, lack: str, share: float | None) -> DoesNotFit:
    verb = "lower" if style.smallest < style.font_size else "set"
    hint = f'shorten it, enlarge the box, or {verb} "shrink_to"'
    if len(text) > _LONG and "back" not in lack:
        hint += '; "overflow: back" lets it go on to the back'
    message = f"the text {quoted(text, 40)} does not fit at {style.smallest:g} pt: {lack}"
    failure = DoesNotFit(Problem(None, message, hint))
    failure.share = share
    return failure
