"""The project's fonts for an SVG file's live text. The machine's own are never used, so every machine prints alike."""

import io
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import uharfbuzz as hb

from generator.faces.drawing import Read
from generator.faces.fonts.families import BUNDLED, FOR_BOOKS, Cut, Font, Fonts, bare_name
from generator.faces.fonts.shaping import cut_for, is_invisible
from generator.faces.svg.document import Loader, TextStyle
from generator.source.diagnostics import Failed, Place, located, quoted

_STYLES = ((False, False), (True, False), (False, True), (True, True))


class NamedFont(NamedTuple):
    """A font under the name by which resvg is to know it. `bold` and `italic` overrule what its file says."""

    family: str
    font: Font
    bold: bool
    italic: bool

    def file(self) -> bytes:
        from fontTools.ttLib import TTFont

        font = TTFont(io.BytesIO(self.font.data), fontNumber=0, recalcTimestamp=False, recalcBBoxes=False)
        font["name"].names = []
        for number in (1, 6):
            font["name"].setName(self.family, number, 3, 1, 0x409)
        if "OS/2" in font:
            font["OS/2"].usWeightClass = 700 if self.bold else font["OS/2"].usWeightClass
            font["OS/2"].fsSelection |= self.italic
        saved = io.BytesIO()
        font.save(saved)
        return saved.getvalue()


class _Choice(NamedTuple):
    """A family. A name such as Lato-Bold asks for one of its styles, whatever the text's own."""

    name: str
    bold: bool = False
    italic: bool = False


def _names_in(font: Font) -> set[str]:
    ids = hb.OTNameIdPredefined
    kinds = (ids.FONT_FAMILY, ids.TYPOGRAPHIC_FAMILY, ids.FULL_NAME, ids.POSTSCRIPT_NAME)
    return {bare_name(font.face.get_name(kind) or "") for kind in kinds} - {""}


class LiveText:
    """Finds the fonts for one file's text. `families` has resvg's name for each font-family that it uses."""

    def __init__(self, fonts: Fonts, loader: Loader, name: str) -> None:
        self._fonts, self._loader, self._name = fonts, loader, name
        self.files: dict[NamedFont, None] = {}
        self.families: dict[str, str] = {}
        self._chosen: dict[str, list[_Choice]] = {}
        self._aliases: dict[tuple[_Choice, ...], str] = {}
        for style, letters in loader.letters.items():
            self._add(style, sorted(letter for letter in letters if not is_invisible(letter)))

    def _cut(self, family: str, bold: bool = False, italic: bool = False) -> Cut:
        return self._fonts.chain((family,), bold, italic)[0]

    def _known_as(self, typed: str) -> list[str]:
        """Finds the families for a font's real name, which need not be the one under "fonts:"."""
        own = self._fonts.families
        if found := [name for name in (*own, *BUNDLED) if bare_name(name) == bare_name(typed)][:1]:
            typed = found[0]
        files = (name for name in self._fonts.fallback if name not in own and "." in name)
        return found + [
            n for n in (*own, *files) if n not in found and bare_name(typed) in _names_in(self._cut(n).font)
        ]

    def _of_books_or_in_one_style(self, typed: str) -> list[_Choice]:
        """Looks further for a name that `_known_as` does not know."""
        for name in (*self._fonts.families, *BUNDLED, *FOR_BOOKS):
            if name not in self._fonts.families and not bare_name(typed).startswith(bare_name(name)):
                continue
            for bold, italic in _STYLES:
                style = ("bold" if bold else "") + ("italic" if italic else "")
                names = {bare_name(name) + style, *_names_in(self._cut(name, bold, italic).font)}
                if bare_name(typed) in names:
                    return [_Choice(name, bold, italic)]
        return []

    def font_of(self, style: TextStyle, letter: str) -> Font:
        """Gives the font in which resvg will set a letter."""
        name, bold, italic = self._chosen.get(style.family, [_Choice(BUNDLED[0])])[0]
        own = self._cut(name, bold or style.is_bold, italic or style.slant != "normal").font
        if letter in own.letters:
            return own
        return next((named.font for named in self.files if letter in named.font.letters), own)

    def _add(self, style: TextStyle, letters: Sequence[str]) -> None:
        typed = list(filter(None, (part.strip("'\" \t\n") for part in style.family.split(","))))
        known = list(filter(None, map(self._known_as, typed)))
        choices = self._choices(typed)
        is_found = bool(choices)
        choices = choices or [_Choice(name) for name in self._known_as("serif") or [BUNDLED[0]]]
        chosen = [choice.name for choice in choices]
        self._chosen[style.family] = choices
        if not is_found and typed and typed[0] != "serif":
            message = f"the SVG file's text needs the font {quoted(typed[0])}, and prints in {chosen[0]}"
            self._warn(message, 'add that font under "fonts:", or turn the text into paths')
        self.families[style.family] = self._load(choices)
        self._check_style(style, chosen)
        others = [*(name for found in known[1:] for name in found), *self._fonts.families, *BUNDLED, *FOR_BOOKS]
        lacking = [letter for letter in letters if letter not in self._cut(chosen[0]).font.letters]
        for name in (chosen[0], *others):
            if not lacking:
                break
            for cut in self._fonts.chain((name,), False, False):
                if any(letter in cut.font.letters for letter in lacking):
                    self.files[NamedFont(cut.font.key, cut.font, False, False)] = None
                    self._loader.reads.add(Read("font", name))
                    lacking = [letter for letter in lacking if letter not in cut.font.letters]
        try:
            for letter in lacking:
                cut_for(letter, (self._cut(chosen[0]),))
        except Failed as failure:
            raise located(failure, Place(self._name)) from None

    def _choices(self, typed: Sequence[str]) -> list[_Choice]:
        """Picks the first name of a list that is known. Illustrator lists a style's name before its family's."""
        for index, name in enumerate(typed):
            if found := self._known_as(name):
                return [_Choice(one) for one in found]
            further = self._of_books_or_in_one_style(name)
            if further and not any(further[0].name in self._known_as(later) for later in typed[index + 1 :]):
                return further
        return []

    def _load(self, choices: Sequence[_Choice]) -> str:
        alias = self._aliases.setdefault(tuple(choices), f"Family{len(self._aliases)}")
        for choice in choices:
            self._loader.reads.add(Read("font", choice.name))
            self.files |= dict.fromkeys(self._files(choice, alias))
        return alias

    def _files(self, choice: _Choice, alias: str) -> Iterator[NamedFont]:
        seen = set()
        for bold, italic in _STYLES:
            font = self._cut(choice.name, bold or choice.bold, italic or choice.italic).font
            if font.data not in seen:
                seen.add(font.data)
                yield NamedFont(alias, font, bold, italic)

    def _check_style(self, style: TextStyle, names: Sequence[str]) -> None:
        """Warns of a missing bold or italic, which a browser would imitate and resvg does not."""
        is_bold = style.is_bold
        cuts = [self._cut(name, is_bold, False) for name in names]
        if is_bold and all(cut.thickened and cut.font.shaper.get_style_value(hb.StyleTag.WEIGHT) < 600 for cut in cuts):
            self._warn_of_style("bold", names[0])
        cuts = [self._cut(name, False, style.slant != "normal") for name in names]
        if all(cut.slanted and not cut.font.shaper.get_style_value(hb.StyleTag.ITALIC) for cut in cuts):
            self._warn_of_style("italic", names[0])

    def _warn_of_style(self, style: str, family: str) -> None:
        message = f"the SVG file's {style} text prints regular, as {family} has no {style}"
        self._warn(message, f'use a font with a file for "{style}", or turn the text into paths')

    def _warn(self, message: str, hint: str) -> None:
        self._loader.warn(self._name, message, hint)
