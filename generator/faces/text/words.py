"""Text to words: the stretches that stay on one line, each shaped once."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from generator import limits
from generator.faces.drawing import Colour, Form
from generator.faces.fonts import scripts
from generator.faces.fonts.families import Font, Fonts
from generator.faces.fonts.shaping import Shaped, cut_for, is_invisible, pen, shape
from generator.faces.geometry import Matrix
from generator.faces.text.emoji import letters_of, unseen
from generator.faces.text.styling.markup import Look, Span, tidied
from generator.source import effort
from generator.source.diagnostics import OverLimit, Problem, quoted

ICON_HEIGHT = 1.05
ICON_MARGIN = 0.05
_SMALL_ABOVE_OR_BELOW = 0.7
_AFTER_A_MARKER = 0.4
_PLAIN = Look()
_ICON = "\ufffc"
_SOFT_HYPHEN = "\xad"
_DASHES = "[-‐–—/]"
_EASY = {*map(chr, (*range(0x20, 0x7F), *range(0xA1, 0x100))), *"‘’“”"} - {*"-/", _SOFT_HYPHEN}


class Voice(NamedTuple):
    """All that decides how words are shaped."""

    font: tuple[str, ...]
    colour: Colour
    bold: bool
    italic: bool
    letter_spacing: float
    features: tuple[str, ...]
    language: str
    direction: str
    hyphenate: bool


@dataclass(slots=True, eq=False)
class Icon:
    """A picture that is set like a glyph. `unseen` is the text of an emoji.

    A colour font's letter has its own `square`: left, top and side in ems. Any other is centred on the capitals.
    """

    form: Form
    width: float
    level: int = 0
    pen: None = None
    text: str = ""
    look: Look = _PLAIN
    unseen: Shaped | None = None
    square: tuple[float, float, float] | None = None

    def placing(self, x: float, y: float, em: float, cap_height: float) -> Matrix:
        if self.square:
            left, top, zoom = self.square[0] * em, self.square[1] * em, self.square[2] * em / self.form.box[3]
            return zoom, 0, 0, zoom, x + left, y + top
        zoom = ICON_HEIGHT * em / self.form.box[3]
        return zoom, 0, 0, zoom, x + ICON_MARGIN * em, y - (cap_height + ICON_HEIGHT) * em / 2


@dataclass(slots=True, eq=False)
class Styled(Shaped):
    """Letters with a look. Their `width` is in ems of the text round them, and their glyphs are in their own."""

    look: Look = _PLAIN


def scale_of(look: Look) -> float:
    return look.scale * (_SMALL_ABOVE_OR_BELOW if look.rise else 1)


class _Letter(NamedTuple):
    text: str
    look: Look
    level: int
    icon: str = ""


@dataclass(slots=True, eq=False)
class Word:
    """A shaped word. `bare` ends a line and is `width` wide; `spaced` has the space after it and is `step` wide.

    `scale` is that of its largest letters. It `is_simple` if it has one size, no lines and no emoji.
    """

    bare: tuple[Shaped | Icon, ...]
    spaced: tuple[Shaped | Icon, ...]
    width: float
    step: float
    letters: tuple[_Letter, ...]
    may_split: bool
    scale: float = 1
    is_simple: bool = True


@dataclass(slots=True, eq=False)
class Paragraph:
    """An item of a list has a `marker`, which hangs in its `indent`, in ems; `depth` is how far it is nested.

    One that `has_one_pen` is known to hold nothing but letters in its shaper's own pen.
    """

    words: Sequence[Word]
    level: int = 0
    mixed: bool = False
    marker: Word | None = None
    indent: float = 0
    depth: int = 0
    align: str = ""
    is_rule: bool = False
    has_one_pen: bool = False

    @property
    def inset(self) -> float:
        """How far its lines start from the edge, in ems."""
        return self.indent + self.depth

    @property
    def is_simple(self) -> bool:
        if self.has_one_pen:
            return True
        return not (self.marker or self.align or self.is_rule) and all(word.is_simple for word in self.words)


class Shaper(dict[str, Word]):
    """Shapes words in one voice. As a dict, it holds the plain words that it has met."""

    def __init__(self, voice: Voice, fonts: Fonts, icon: Callable[[str, Colour], Form]) -> None:
        self.voice, self.fonts, self.icon = voice, fonts, icon
        self.chain = fonts.chain(voice.font, voice.bold, voice.italic)
        self.font = self.chain[0].font
        self.pen = pen(self.chain[0], voice.colour)
        self._bare = lru_cache(20_000)(self._without_a_space)
        self._word = lru_cache(20_000)(self._new_word)
        self._stretch = lru_cache(50_000)(self._new_stretch)
        self.has_colours = any(cut.font.is_colour for cut in self.chain)
        is_plain = not (voice.hyphenate or self.has_colours or voice.direction == "rtl")
        self._is_easy = _easy_text(self.font if is_plain else None)

    def __missing__(self, text: str) -> Word:
        if len(self) > 20_000:
            self.clear()
        if self._is_one_part(text):
            bare, spaced = self._shape(text), self._shape(text + " ")
            word = Word((bare,), (spaced,), bare.width, spaced.width, (), False)
        else:
            word = self._word(tuple(_Letter(letter, Look(), 0) for letter in text + " "))
        self[text] = word
        return word

    def _is_one_part(self, text: str) -> bool:
        is_whole = _SOFT_HYPHEN not in text and not self.voice.hyphenate
        return is_whole and self.font.letters.issuperset(text) and not self.font.is_colour

    def _without_a_space(self, text: str) -> Word:
        """Shapes a paragraph's last word, which needs no space after it. It must be one part."""
        bare = self._shape(text)
        return Word((bare,), (bare,), bare.width, bare.width, (), False)

    def _shape(self, text: str) -> Shaped:
        return shape(text, self.pen, 0, self.voice.letter_spacing, self.voice.features, self.voice.language)

    def paragraphs(self, text: str) -> list[Paragraph]:
        if self._is_easy(text) and "  " not in text and text[0] != " " != text[-1]:
            *words, last = text.split(" ")
            return [Paragraph([*map(self.__getitem__, words), self.get(last) or self._bare(last)], has_one_pen=True)]
        return [self._plain(line) for line in tidied(text).split("\n")]

    def styled(self, spans: Sequence[Span]) -> list[Paragraph]:
        lines: list[list[_Letter]] = [[]]
        starts: dict[int, Span] = {}
        for span in spans:
            if span.kind == "icon":
                lines[-1].append(_Letter(_ICON, span.look, 0, span.text))
            elif span.kind != "text":
                starts[len(lines) - 1] = span
            else:
                first, *others = ([_Letter(c, span.look, 0) for c in line] for line in span.text.split("\n"))
                lines[-1] += first
                lines += others
        paragraphs = [replace(self._rich(line), align=line[0].look.align if line else "") for line in lines]
        markers = {index: self._marker(span) for index, span in starts.items() if span.kind == "item"}
        for index, span in starts.items():
            if span.kind == "rule":
                paragraphs[index] = Paragraph((), is_rule=True)
                continue
            alike = (markers[at] for at in markers if starts[at].text[-1] == span.text[-1])
            indent = max(marker.width for marker in alike) + _AFTER_A_MARKER * span.look.scale
            paragraphs[index] = replace(
                paragraphs[index], marker=markers[index], indent=indent, depth=span.text.count(" ")
            )
        return paragraphs

    def _marker(self, span: Span) -> Word:
        text = span.text.strip()
        text = text if any(text[0] in cut.font.letters for cut in self.chain) else "-"
        return self._word(tuple(_Letter(c, span.look._replace(underline=False, strike=False), 0) for c in text))

    def _plain(self, line: str) -> Paragraph:
        if self.voice.direction != "rtl":
            if not line:
                return Paragraph([])
            words = line.split(" ")
            if scripts.is_common(line) and not re.search(_DASHES, line) and all(words):
                return Paragraph([*map(self.__getitem__, words)])
            if not scripts.runs_leftwards(line):
                spans = pairwise([0, *scripts.breaks(line)])
                return Paragraph([self._stretch(line[start:end]) for start, end in spans])
        return self._rich([_Letter(letter, _PLAIN, 0) for letter in line])

    def _new_stretch(self, text: str) -> Word:
        return self._word(tuple(_Letter(letter, _PLAIN, 0) for letter in text))

    def _rich(self, letters: list[_Letter]) -> Paragraph:
        text = "".join(letter.text for letter in letters)
        base, levels = scripts.levels(text, self.voice.direction)
        if mixed := any(levels):
            letters = [letter._replace(level=level) for letter, level in zip(letters, levels, strict=True)]
        ends = scripts.breaks(text) if text else []
        words = [self._word(tuple(letters[start:end])) for start, end in pairwise([0, *ends])]
        return Paragraph(words, base, mixed)

    def _new_word(self, letters: tuple[_Letter, ...]) -> Word:
        text = "".join(letter.text for letter in letters)
        spaced = tuple(self._parts(letters))
        bare = tuple(self._parts(letters[: len(text.rstrip(" "))])) if text.endswith(" ") else spaced
        may_split = self.voice.hyphenate or _SOFT_HYPHEN in text
        word = Word(bare, spaced, sum(p.width for p in bare), sum(p.width for p in spaced), letters, may_split)
        if self.has_colours or any(letter.look[3:] != _PLAIN[3:] for letter in letters):
            word.scale = max((letter.look.scale for letter in letters if letter.text != " "), default=1)
            word.is_simple = not any(_is_special(part) for part in spaced)
        return word

    def splits(self, word: Word) -> Iterator[tuple[Word, Word]]:
        """Gives the ways to hyphenate a word, longest head first. Soft hyphens overrule the dictionary."""
        text = "".join(letter.text for letter in word.letters)
        if len(text) > limits.HYPHENATED_LETTERS:
            message = f"the word {quoted(text, 30)} has more than {limits.HYPHENATED_LETTERS} letters to hyphenate"
            raise OverLimit(Problem(None, message, "put spaces in it"))
        ends = [match.end() for match in re.finditer(_SOFT_HYPHEN, text.rstrip(" " + _SOFT_HYPHEN))]
        if not ends and self.voice.hyphenate:
            ends = scripts.syllable_ends(text, self.voice.language)
        for end in reversed(ends):
            effort.spend(len(text) // 2)
            hyphen = word.letters[end - 1]._replace(text="-")
            yield self._word((*word.letters[:end], hyphen)), self._word(word.letters[end:])

    def _parts(self, letters: tuple[_Letter, ...]) -> Iterator[Shaped | Icon]:
        letters = tuple(letter for letter in letters if letter.text != _SOFT_HYPHEN)
        for (look, level, icon), alike in groupby(letters, lambda letter: letter[1:]):
            colour = look.colour or self.voice.colour
            is_styled = (look.scale, look.underline, look.strike, look.rise) != (1, False, False, 0)
            run = iter(alike)
            parts = self._icons(icon, colour, level, run) if icon else self._letters(look, level, run)
            for part in parts:
                if not is_styled:
                    yield part
                elif isinstance(part, Icon):
                    yield replace(part, width=part.width * scale_of(look), look=look)
                else:
                    yield Styled(part.pen, part.text, part.glyphs, part.width * scale_of(look), level, look)

    def _icons(self, name: str, colour: Colour, level: int, letters: Iterator[_Letter]) -> Iterator[Shaped | Icon]:
        form = self.icon(name, colour)
        return (Icon(form, ICON_HEIGHT * form.box[2] / form.box[3] + 2 * ICON_MARGIN, level) for _ in letters)

    def _letters(self, look: Look, level: int, letters: Iterator[_Letter]) -> Iterator[Shaped | Icon]:
        voice = self.voice
        names = (look.font, *voice.font) if look.font else voice.font
        chain = self.fonts.chain(names, voice.bold or look.bold, voice.italic or look.italic)
        every = _clusters(letters)
        if any(cut.font.is_emoji for cut in chain):  # Its space is as wide as an emoji, if it has one.
            every = [part for cluster in every for part in re.split(r"(\s+)", cluster) if part]
        for cut, clusters in groupby(every, lambda cluster: cut_for(cluster, chain)):
            with_pen = pen(cut, look.colour or voice.colour)
            spacing = 0 if cut.font.is_emoji else voice.letter_spacing
            word = shape("".join(clusters), with_pen, level, spacing, voice.features, voice.language)
            yield from _in_colour(word, self.fonts) if cut.font.is_colour else (word,)


@lru_cache(64)
def _easy_text(font: Font | None) -> Callable[[str], object]:
    """Makes the test for one line of the font's own Latin letters, which breaks at spaces only."""
    letters = font.letters.intersection(_EASY) if font else ()
    return re.compile(f"[{re.escape(''.join(sorted(letters)))}]+" if letters else "(?!)").fullmatch


def _in_colour(word: Shaped, fonts: Fonts) -> Iterator[Shaped | Icon]:
    """Turns a colour font's letters into icons. An emoji is as large as any icon; others keep their own measures."""
    is_emoji = word.pen.cut.font.is_emoji
    for letter, picture, square in letters_of(word, fonts):
        if picture:
            width = ICON_HEIGHT + 2 * ICON_MARGIN if is_emoji else letter.width
            yield Icon(picture, width, word.level, unseen=unseen(letter, width), square=None if is_emoji else square)
        else:
            yield letter


def _is_special(part: Shaped | Icon) -> bool:
    return isinstance(part, Styled) or (isinstance(part, Icon) and (bool(part.unseen) or part.look != _PLAIN))


def _clusters(letters: Iterator[_Letter]) -> list[str]:
    """Gives each letter with the accents and joiners that must come from its font."""
    clusters: list[str] = []
    for text, *_ in letters:
        is_joined = bool(clusters) and clusters[-1][-1] == "\u200d" and unicodedata.category(text) == "So"
        if is_joined or (clusters and (unicodedata.category(text)[0] == "M" or is_invisible(text))):
            clusters[-1] += text
        else:
            clusters.append(text)
    return clusters
