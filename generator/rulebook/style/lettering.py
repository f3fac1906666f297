"""Decides which font sets which words, so that no word changes font in its middle."""

import re
import string
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from html import unescape
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.faces.fonts.families import Cut, Fonts
from generator.project.drawing.renderer import FaceRenderer
from generator.rulebook.markup import tree
from generator.rulebook.markup.card_text import family_name, font_style
from generator.rulebook.style.themes import Theme
from generator.rulebook.weasy.types import Style, StyleFor

FOR_SIGNS = "DejaVu Sans"
_OTHER_SERIFS = {"Bellefair": ["Crimson Text"]}
_IN_THE_HEADING_FONT = re.compile(r'(?s)<(h[1-6]|th|p(?= class="(?:box-|admonition-)?title"))\b.*?</\1>')
_BOLD_HEADINGS = "h1, h2, h3, h4, h5, h6, th, nav .title, .box-title, .letter { font-weight: 700 }"
_RARE = 0.02
"""So many of the text's words may be set in another font before all of them are."""
_GENERATED = string.printable + "\xa0•◦▪…‐–—"
"""What markers, counters and hyphens add to the text."""


class FontStyle(NamedTuple):
    """A style of a family that the book uses."""

    family: str
    is_bold: bool
    is_italic: bool


def text_of(html: str) -> str:
    return unescape(re.sub("<[^>]*>", " ", html))


def cut_of(fonts: Fonts, need: FontStyle) -> Cut:
    return fonts.chain((need.family,), need.is_bold, need.is_italic)[0]


def word_pattern(text: str) -> re.Pattern[str]:
    """Matches the text's words with their accents. Chinese and Japanese have no spaces, but end a Latin word."""
    letters = sorted(letter for letter in set(text) if unicodedata.category(letter)[0] in "LM")
    wide = "".join(letter for letter in letters if unicodedata.east_asian_width(letter) in "WF")
    narrow = "".join(letter for letter in letters if letter not in wide) + "a"
    return re.compile(f"[{narrow}]+(?:[’\xad][{narrow}]+)*|[一{wide}]+")


def spare_families(font: str, own: Collection[str], words: str) -> list[str]:
    """Gives the families to try for `words` that `font` cannot set. The project's `own` are meant for other scripts."""
    bundled = [*_OTHER_SERIFS.get(font, ()), FOR_SIGNS]
    is_latin = all("LATIN" in unicodedata.name(letter, "") for letter in set(words) if letter.isalpha())
    return [*bundled, *own] if is_latin else [*own, *bundled]


def suited(theme: Theme, renderer: FaceRenderer, html: str, title: str) -> Theme:
    """Replaces a theme's fonts where they cannot set the book's language. Those that the project names stay."""
    book, own = renderer.project.book, list(renderer.project.manifest.fonts)
    if not book.font:
        theme = theme._replace(font=_able(renderer.fonts, [theme.font], own, text_of(html), _RARE))
    if not book.heading_font:
        headings = text_of(" ".join([title, *(found[0] for found in _IN_THE_HEADING_FONT.finditer(html))]))
        font = _able(renderer.fonts, [theme.heading_font, theme.font], own, headings, 0)
        if font != theme.heading_font:
            theme = theme._replace(heading_font=font, sheet=theme.sheet + _BOLD_HEADINGS)
    return theme


def _able(fonts: Fonts, usual: Sequence[str], own: Sequence[str], text: str, rare: float) -> str:
    """Gives the first `usual` family, unless more than a `rare` share of the words or most of the text is beyond it."""
    words = word_pattern(text).findall(text)

    def beyond(family: str) -> list[str]:
        letters = cut_of(fonts, FontStyle(family, False, False)).font.letters
        return [word for word in words if not letters.issuperset(word.replace("\xad", ""))]

    known = cut_of(fonts, FontStyle(usual[0], False, False)).font.letters
    failed = beyond(usual[0])
    broken = [word for word in failed if not known.isdisjoint(word)]
    if len(broken) <= rare * len(words) and 3 * len("".join(failed)) <= len("".join(words)):
        return usual[0]
    lacking = "".join(set("".join(failed)) - known)
    return min([*usual, *spare_families(usual[-1], own, lacking)], key=lambda family: len(beyond(family)))


class Letterer:
    """Goes through the styled text. `needs` then has the letters that each style of each family has to print."""

    def __init__(self, renderer: FaceRenderer, theme: Theme, families: Sequence[str], style_for: StyleFor) -> None:
        self.fonts, self.theme, self.style_for = renderer.fonts, theme, style_for
        self.own = list(renderer.project.manifest.fonts)
        self.usual = list(families)
        self.needs: dict[FontStyle, set[str]] = defaultdict(set)
        self.is_changed = False
        self._named = {family_name(family).lower(): family for family in [*families, "DejaVu Sans Mono"]}

    def set_text(self, root: Element) -> None:
        """Puts each word that its font cannot set whole into a <span> with a font that can."""
        words = word_pattern("".join(root.itertext()))
        for element in list(root.iter()):
            style = self.style_for(element)
            assert style is not None
            self._note_generated(element, style)
            element.text, children = self._set(element.text, style, words)
            for child in element:
                child.tail, spans = self._set(child.tail, style, words)
                children += [child, *spans]
            element[:] = children

    def note(self, needs: Sequence[FontStyle], text: str) -> None:
        """Notes each letter for the first of these that has it, as the typesetter chooses."""
        letters = {*text, *text.upper(), *text.lower()}
        for need in needs:
            if not letters:
                break
            own = letters & cut_of(self.fonts, need).font.letters
            if own:
                self.needs[need] |= own | set(_GENERATED)
            letters -= own | {"\n"}

    def _note_generated(self, element: Element, style: Style) -> None:
        if element.tag == "li":
            self.note(self._fonts_of(style), "1")
        for part in ("before", "after", "marker", "first-line"):
            own = self.style_for(element, part)
            if own is not None:
                text = "".join(element.itertext()) if part == "first-line" else ""
                self.note(self._fonts_of(own), text + "1")

    def _fonts_of(self, style: Style) -> list[FontStyle]:
        families = (self._named.get(name.lower()) for name in style["font_family"])
        is_bold, is_italic = style["font_weight"] > 500, style["font_style"] != "normal"
        return [FontStyle(family, is_bold, is_italic) for family in families if family]

    def _set(self, text: str | None, style: Style, words: re.Pattern[str]) -> tuple[str | None, list[Element]]:
        """Gives the text up to the first word in another font, and the spans that hold the rest."""
        fonts = self._fonts_of(style) if text else []
        if not text or not fonts:
            return text, []
        self.note(fonts, text)
        runs = list(self._runs(text, fonts, words))
        spans = []
        for index, (start, end, need) in enumerate(runs):
            span = Element("span", {"class": "other-font", "style": font_style(need.family)})
            span.text = text[start:end]
            span.tail = text[end : runs[index + 1][0] if index + 1 < len(runs) else None]
            spans.append(span)
            self._named.setdefault(family_name(need.family).lower(), need.family)
            self.is_changed = True
        return text[: runs[0][0]] if runs else text, spans

    def _runs(self, text: str, fonts: list[FontStyle], words: re.Pattern[str]) -> Iterator[tuple[int, int, FontStyle]]:
        """Finds the stretches of words that need the same other font."""
        if cut_of(self.fonts, fonts[0]).font.letters.issuperset(text.replace("\n", "")):
            return
        run: tuple[int, int, FontStyle] | None = None
        for word in words.finditer(text):
            need = self._font_for(word[0].replace("\xad", ""), fonts)
            if run and need == run[2]:
                run = (run[0], word.end(), need)
                continue
            if run:
                yield run
            run = None if need == fonts[0] else (word.start(), word.end(), need)
        if run:
            yield run

    def _font_for(self, word: str, fonts: list[FontStyle]) -> FontStyle:
        chosen = fonts[: -len(self.usual)] or fonts[:1]  # What a style sheet names before var(--fonts).
        spare = [self.theme.font, *spare_families(self.theme.font, self.own, word)]
        options = [*chosen, *(fonts[0]._replace(family=family) for family in spare)]
        return next((need for need in options if cut_of(self.fonts, need).font.letters.issuperset(word)), fonts[0])


def mark_first_letters(root: Element, style_for: StyleFor) -> bool:
    """Gives each styled first letter a real element, as WeasyPrint sets the first line over a floating one."""
    styled = [element for element in root.iter() if style_for(element, "first-letter") is not None]
    parents = tree.parents(root)
    for element in reversed(styled):
        text = next((text for text in tree.texts(element) if text.value.strip()), None)
        first = text and re.match(r"\s*([^\w\s]*\w[\u0300-\u036f]*[^\w\s]*)", text.value)
        if not text or not first or "first-letter" in tree.classes(text.element):
            continue
        span = Element("span", {"class": "first-letter"})
        span.text, span.tail, text.value = first[1], text.value[first.end() :], ""
        if text.is_tail:
            parent = parents[text.element]
            parent.insert(list(parent).index(text.element) + 1, span)
        else:
            text.element.insert(0, span)
    return bool(styled)
