"""The words of a flowed text, each with its styles and its measures."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.faces.drawing import BLACK
from generator.faces.fonts.families import Cut, Font
from generator.faces.fonts.scripts import unicode_breaks
from generator.faces.fonts.shaping import pen, shape
from generator.faces.svg.document import NOTES, Document, TextStyle
from generator.faces.svg.fonts import LiveText
from generator.faces.svg.markup import SPACE
from generator.faces.svg.values import NUMBER, NotExact, length
from generator.source import effort

_NORMAL_LINE_HEIGHT = 1.25
_STEPS_OF_A_LETTER = 40
_SIZES = {"xx-small": 6, "x-small": 8, "small": 10, "medium": 12, "large": 14, "x-large": 18, "xx-large": 24}
_STEPS = {"smaller": 1 / 1.2, "larger": 1.2}
_PARAGRAPHS = ("flowPara", "flowDiv", "flowLine", "flowRegionBreak")
_NO_TEXT = {*NOTES, "flowRegion", "flowRegionExclude"}
# The new lines get these anew.
_NOT_COPIED = {"id", "x", "y", "dx", "dy", "rotate", "transform", "text-anchor", "font-size", "white-space", SPACE}


@dataclass(slots=True, eq=False)
class FlowStyle:
    """The style of a stretch: all that is `inherited` there, and the part of that from inside the text, its `own`.

    The line height is `leading` times the size, plus `fixed_leading`.
    """

    inherited: Mapping[str, str]
    own: Mapping[str, str]
    text: TextStyle
    size: float
    leading: float
    fixed_leading: float

    def spacing(self, name: str) -> float:
        with suppress(NotExact):
            return _relative(self.inherited.get(name, "0"), self.size)
        return 0

    @property
    def keeps_spaces(self) -> bool:
        return self.inherited.get(SPACE) == "preserve" or self.inherited.get("white-space", "").startswith("pre")


OUTERMOST = FlowStyle({}, {}, TextStyle(), _SIZES["medium"], _NORMAL_LINE_HEIGHT, 0)


class FlowLetter(NamedTuple):
    text: str
    style: FlowStyle


def text_of(letters: Iterable[FlowLetter]) -> str:
    return "".join(letter.text for letter in letters)


class Extent(NamedTuple):
    """How far something reaches from the baseline."""

    above: float
    below: float

    def joined(self, other: "Extent") -> "Extent":
        return Extent(max(self.above, other.above), max(self.below, other.below))


class FlowWord(NamedTuple):
    """A measured word. `step` includes the spaces after it, and `width` does not. `line` is its height."""

    letters: list[FlowLetter]
    width: float
    step: float
    line: Extent


class FlowParagraph(NamedTuple):
    """A paragraph, none of whose lines is lower than `line`."""

    words: list[FlowWord]
    style: FlowStyle
    line: Extent


def style_of(node: Element, outer: FlowStyle, document: Document, *, is_in_the_text: bool) -> FlowStyle:
    typed = {
        name: value
        for name, value in {**node.attrib, **document.flow_styles.get(node, {})}.items()
        if value != "inherit"
    }
    size, leading, fixed_leading = outer.size, outer.leading, outer.fixed_leading
    with suppress(NotExact):
        size = _font_size(typed.get("font-size", "100%"), outer.size)
    with suppress(NotExact):
        if "line-height" in typed:
            leading, fixed_leading = _line_height(typed["line-height"])
    copied = {name: value for name, value in node.items() if name in typed and name not in _NOT_COPIED}
    own = {**outer.own, **copied} if is_in_the_text else {}
    return FlowStyle({**outer.inherited, **typed}, own, outer.text.inside(node), size, leading, fixed_leading)


def _font_size(typed: str, outer: float) -> float:
    if typed in _STEPS:
        return outer * _STEPS[typed]
    return max(_SIZES.get(typed) or _relative(typed, outer), 0)


def _relative(typed: str, size: float) -> float:
    return length(typed.removesuffix("em")) * size if typed.endswith("em") else length(typed, size)


def _line_height(typed: str) -> tuple[float, float]:
    """Reads a line height as a factor and a length. Inkscape takes a percentage for a factor."""
    if typed == "normal":
        return _NORMAL_LINE_HEIGHT, 0
    if re.fullmatch(f"{NUMBER}(%|em)?", typed):
        return max(_relative(typed, 1), 0), 0
    return 0, max(length(typed), 0)


class FlowReader:
    """Reads one flowed text, whose own style is `root`."""

    def __init__(self, document: Document, fonts: LiveText, root: FlowStyle) -> None:
        self.document, self.fonts, self.root = document, fonts, root

    def paragraphs(self, text: Element) -> list[FlowParagraph]:
        found = []
        letters: list[FlowLetter] = []
        for letter in self._letters(text, self.root):
            if letter.text == "\n":
                found.append(self._paragraph(letters, letter.style))
                letters = []
            elif letter.text != " " or letter.style.keeps_spaces or (letters and letters[-1].text != " "):
                letters.append(letter)
        return [*found, self._paragraph(letters, self.root)] if letters else found

    def _letters(self, node: Element, style: FlowStyle) -> Iterator[FlowLetter]:
        """Ends each paragraph with a line break in its style."""
        holds_paragraphs = any(child.tag in ("flowPara", "flowDiv") for child in node)
        yield from _typed(node.text, style, holds_paragraphs)
        for child in node:
            if child in self.document.flow_styles and child.tag not in _NO_TEXT:
                inner = style_of(child, style, self.document, is_in_the_text=True)
                yield from self._letters(child, inner)
                is_a_line = self.document.flow_styles[child].get("role") == "line"
                ends_in_a_word = not "".join(child.itertext())[-1:].isspace()
                if (is_a_line and ends_in_a_word) or (child.tag in _PARAGRAPHS and child.find("flowPara") is None):
                    yield FlowLetter("\n", inner)
            yield from _typed(child.tail, style, holds_paragraphs)

    def _paragraph(self, letters: list[FlowLetter], style: FlowStyle) -> FlowParagraph:
        effort.spend(_STEPS_OF_A_LETTER * len(letters))
        ends = unicode_breaks(text_of(letters))
        words = [self._word(letters[start:end]) for start, end in pairwise([0, *ends])]
        line = self._line(self.root)
        return FlowParagraph(words, style, line if words else line.joined(self._line(style)))

    def _word(self, letters: list[FlowLetter]) -> FlowWord:
        bare = letters[: len(text_of(letters).rstrip(" "))]
        lines = [self._line(style) for style in {letter.style for letter in letters}]
        return FlowWord(letters, self._width(bare), self._width(letters), Extent(*map(max, zip(*lines, strict=True))))

    def _width(self, letters: list[FlowLetter]) -> float:
        width = 0.0
        for (style, font), alike in groupby(letters, self._manner):
            text = text_of(alike)
            runs_leftwards = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
            width += shape(text, pen(Cut(font), BLACK), int(runs_leftwards), 0, (), "en").width * style.size
            width += len(text) * style.spacing("letter-spacing") + text.count(" ") * style.spacing("word-spacing")
        return width

    def _manner(self, letter: FlowLetter) -> tuple[FlowStyle, Font]:
        return letter.style, self.fonts.font_of(letter.style.text, letter.text)

    def _line(self, style: FlowStyle) -> Extent:
        ascent = _ascent(self.fonts.font_of(style.text, " ")) * style.size
        spare = (style.leading * style.size + style.fixed_leading - style.size) / 2
        return Extent(ascent + spare, style.size - ascent + spare)


def _typed(text: str | None, style: FlowStyle, is_between_paragraphs: bool) -> Iterator[FlowLetter]:
    if not text or (is_between_paragraphs and text.isspace()):
        return
    text = unicodedata.normalize("NFC", text).replace("\t", " ")
    if not style.inherited.get("white-space", "").startswith("pre"):
        text = text.replace("\n", " ")
    yield from (FlowLetter(letter, style) for letter in text)


@lru_cache(64)
def _ascent(font: Font) -> float:
    """Gives the share of the em that lies above the baseline, which Inkscape takes from the table OS/2."""
    table = font.face.reference_table("OS/2").data
    above, below = (abs(int.from_bytes(table[at : at + 2], signed=True)) for at in (68, 70))
    return above / (above + below) if above else 0.8
