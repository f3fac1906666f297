"""Words to lines in a box, at the largest size that fits both ways."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple, cast

from generator.faces.drawing import Group, Lettering, Node, Run, Stroke
from generator.faces.fonts.families import Font
from generator.faces.fonts.shaping import Shaped
from generator.faces.text.scripts import visual_order
from generator.faces.text.too_long import DoesNotFit
from generator.faces.text.words import Icon, Paragraph, Shaper, Word
from generator.source import effort
from generator.source.diagnostics import Problem, quoted
from generator.source.options import PT

_SLACK = 1e-6
_LONG = 200
_PEN = attrgetter("pen")
_WIDTH = attrgetter("width")
_LINE_WIDTH = itemgetter(1)
SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


_Line = tuple[Sequence[Word], float, Paragraph, bool]
"""Its words, its width, its paragraph, and whether it ends that. A plain tuple, as a deck makes very many."""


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


def largest_size(fits: Callable[[float], bool], style: Typography) -> float | None:
    """Searches in tenths of a point. The last size tried is the one found, or else the smallest."""
    if fits(start := style.font_size if style.font_size < style.largest else style.largest):
        return start
    if not fits(floor := style.smallest):
        return None
    low, high = math.floor(floor * 10), math.ceil(start * 10)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if fits(middle / 10) else (low, middle)
    # In a shaped room a smaller size may fail where a larger fits.
    return next(size for size in (max(low / 10, floor), floor) if fits(size))


def overflow(text: str, style: Typography, lack: str, share: float | None) -> DoesNotFit:
    verb = "lower" if style.smallest < style.font_size else "set"
    hint = f'shorten it, enlarge the box, or {verb} "shrink_to"'
    hint += '; "overflow: back" lets it go on to the back' if len(text) > _LONG and "back" not in lack else ""
    failure = DoesNotFit(
        Problem(None, f"the text {quoted(text, 40)} does not fit at {style.smallest:g} pt: {lack}", hint)
    )
    failure.share = share
    return failure


@lru_cache(1024)
def _room_of_a_line(font: Font, leading: float) -> tuple[float, float]:
    """Above and below the baseline. Capitals stand in the middle, so that a digit is centred in a circle."""
    return max((leading + font.cap_height) / 2, font.ascent), max((leading - font.cap_height) / 2, font.descent)


class TextBlock:
    """Simple paragraphs in a plain box: the quick case of `RulesBox`.

    A width or a height of None is as large as the text needs.
    """

    def __init__(
        self,
        shaper: Shaper,
        text: str,
        paragraphs: Sequence[Paragraph],
        style: Typography,
        width: float | None,
        height: float | None,
    ) -> None:
        self.shaper, self.text, self.style = shaper, text, style
        self.paragraphs = paragraphs
        self.room = (math.inf if width is None else width, math.inf if height is None else height)
        self.above, self.below = _room_of_a_line(shaper.font, style.line_height)
        if largest_size(self._fits, style) is None:
            way = int(self.used[0] <= self.room[0] + 1e-4)
            lack = f"it needs {self.used[way]:.1f} mm of {('width', 'height')[way]} and has {self.room[way]:.1f}"
            raise overflow(text, style, lack, self.room[way] / self.used[way] if way or not style.wrap else None)
        self.width = self.used[0] if width is None else width
        self.height = self.used[1] if height is None else height

    def _fits(self, size: float) -> bool:
        style, em, (across, down) = self.style, size * PT, self.room
        measure = across / em + _SLACK if style.wrap else math.inf
        lines: list[_Line] = []
        for paragraph in self.paragraphs:
            self._break(paragraph, measure, lines)
        effort.spend(len(self.text) // 10)
        tall = self.above + self.below + (len(lines) - 1) * style.line_height
        gaps = (len(self.paragraphs) - 1) * style.paragraph_gap * size / style.font_size
        self.size, self.lines = size, lines
        self.used = width, height = max(map(_LINE_WIDTH, lines)) * em, tall * em + gaps
        return width <= across + 1e-4 and height <= down + 1e-4

    def _break(self, paragraph: Paragraph, measure: float, lines: list[_Line]) -> None:
        line: list[Word] = []
        x = width = 0.0
        for word in paragraph.words:
            while (end := x + word.width) > measure:
                split = word.may_split and self._split(word, x, measure)
                if split:
                    line.append(split[0])
                    width, word = x + split[0].width, split[1]
                elif not line:
                    break
                lines.append((line, width, paragraph, False))
                line, x = [], 0.0
            line.append(word)
            width = end
            x += word.step
        lines.append((line, width, paragraph, True))

    def _split(self, word: Word, x: float, measure: float) -> tuple[Word, Word] | None:
        return next((split for split in self.shaper.splits(word) if x + split[0].width <= measure), None)

    def drawn(self, left: float, top: float) -> list[Node]:
        style, em, own = self.style, self.size * PT, self.shaper.pen
        align, leading = style.align, style.line_height * em
        gap = style.paragraph_gap * self.size / style.font_size
        y = first = top + (self.height - self.used[1]) * SHARE[style.valign] + self.above * em
        runs: list[Run] = []
        icons: list[Node] = []
        least, most = math.inf, -math.inf
        for words, width, paragraph, is_last in self.lines:
            if words:
                parts: list[Shaped | Icon] = []
                for word in words[:-1]:
                    parts += word.spaced
                parts += words[-1].bare
                spare, spread = self.width - width * em, 0.0
                if align == "justify" and not is_last and (spaces := _spaces(parts)):
                    spare, spread = 0, spare / em / spaces
                x = left + spare * SHARE.get(align, paragraph.level)
                least, end = x if x < least else least, x + self.width - spare
                most = end if end > most else most
                if paragraph.has_one_pen:
                    runs.append(Run(x, y, own, parts, spread))  # type: ignore[arg-type]
                else:
                    self._by_pen(visual_order(parts) if paragraph.mixed else parts, x, y, spread, runs, icons)
            last = y
            y += leading + gap * is_last
        if least > most:
            return []
        font = self.shaper.font
        box = (least, first - font.cap_height * em, most, last + font.descent * em / 2)
        return [Lettering(runs, self.size, box, style.outline), *icons]

    def _by_pen(
        self, parts: Sequence[Shaped | Icon], x: float, y: float, spread: float, runs: list[Run], icons: list[Node]
    ) -> None:
        em = self.size * PT
        for pen, group in groupby(parts, _PEN):
            alike = list(group)
            if pen:
                runs.append(Run(x, y, pen, cast("list[Shaped]", alike), spread))  # Only letters have a pen.
            else:
                icons += self._icons([part for part in alike if isinstance(part, Icon)], x, y, em)
            if len(alike) < len(parts):
                x += em * (sum(map(_WIDTH, alike)) + spread * _spaces(alike))

    def _icons(self, icons: list[Icon], x: float, y: float, em: float) -> list[Node]:
        placed: list[Node] = []
        for icon in icons:
            placed.append(Group([icon.form], icon.placing(x, y, em, self.shaper.font.cap_height)))
            x += icon.width * em
        return placed


def _spaces(parts: Sequence[Shaped | Icon]) -> int:
    return sum(part.text.count(" ") for part in parts)
