"""Letters to kerned glyphs, through HarfBuzz."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import uharfbuzz as hb

from generator.faces.colour import Colour
from generator.faces.fonts.families import Cut, Font
from generator.source import effort
from generator.source.diagnostics import error

SLANT = 0.2
THICKENING = 0.035


@dataclass(slots=True, eq=False)
class Pen:
    cut: Cut
    colour: Colour


pen = lru_cache(4096)(Pen)


class Glyph(NamedTuple):
    id: int
    advance: float
    dx: float
    dy: float
    text: str


@dataclass(slots=True, eq=False)
class Shaped:
    """A word, or the part of one that has one pen and one direction. Measures are in ems; `level` is its bidi level."""

    pen: Pen
    text: str
    glyphs: tuple[Glyph, ...]
    width: float
    level: int = 0

    def clusters(self) -> list[list[Glyph]]:
        """Gives each letter with its accents, which take no room. From the right, they come before it."""
        clusters: list[list[Glyph]] = []
        for glyph in self.glyphs:
            if clusters and not (clusters[-1][-1] if self.level % 2 else glyph).advance:
                clusters[-1].append(glyph)
            else:
                clusters.append([glyph])
        return clusters


def is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cf", "Zs") or "\ufe00" <= letter <= "\ufe0f"


def cut_for(letters: str, chain: tuple[Cut, ...]) -> Cut:
    """Gives the first font that has a letter and its accents."""
    wanted = {letter for letter in letters if not is_invisible(letter)}
    if "\ufe0f" in letters:  # It asks for the letter as an emoji.
        chain = tuple(sorted(chain, key=lambda cut: not cut.font.is_colour))
    elif letters.isascii() or letters.isspace():  # An emoji font has digits only to build keys from.
        chain = tuple(sorted(chain, key=lambda cut: cut.font.is_emoji))
    for cut in chain:
        if wanted <= cut.font.letters:
            return cut
    for cut in chain:
        # HarfBuzz builds a letter from its base and its accents, and draws a no-break hyphen as a hyphen.
        if set(unicodedata.normalize("NFD", "".join(wanted)).replace("\u2011", "-")) <= cut.font.letters:
            return cut
    letter = next((c for c in letters if not any(c in cut.font.letters for cut in chain)), letters[0])
    named = f"U+{ord(letter):04X} {unicodedata.name(letter, 'a control character')}"
    hint = 'replace it, or add a font that has it under "fonts:" and name that as a fallback'
    if "\U0001f000" <= letter <= "\U0001faff":
        hint = 'add a colour emoji font under "fonts:", and name it in "fallback_fonts:"'
    raise error(None, f'the font {chain[0].font.name} has no glyph for "{letter}" ({named})', hint)


@lru_cache(64)
def features_of(font: Font) -> list[str]:
    face = font.face
    found = {
        tag
        for table in ("GSUB", "GPOS")
        for script in range(len(face.get_table_script_tags(table)))
        for language in (0xFFFF, *range(len(face.get_script_language_tags(table, script))))
        for tag in face.get_language_feature_tags(table, script, language)
    }
    return sorted(found)


def shape(text: str, with_pen: Pen, level: int, spacing: float, features: tuple[str, ...], language: str) -> Shaped:
    effort.spend(10 + 2 * len(text))
    font = with_pen.cut.font
    letters = text if "\u2011" in font.letters else text.replace("\u2011", "-")
    buffer = hb.Buffer()
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
    buffer.add_str(letters)
    buffer.direction = "rtl" if level % 2 else "ltr"
    buffer.language = language
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer, _switches(spacing, features) if spacing or features else None)
    infos = buffer.glyph_infos
    starts = [info.cluster for info in infos]
    meant: Sequence[str] = text
    if starts != list(range(len(text))):
        ends = dict(pairwise(sorted({*starts, len(text)})))
        meant = [text[start : ends.pop(start, start)] for start in starts]
    if with_pen.cut.thickened:
        spacing += THICKENING
    glyphs = tuple(
        _glyph(info.codepoint, placed.position, letter, font.units, spacing)
        for info, placed, letter in zip(infos, buffer.glyph_positions or (), meant, strict=False)
    )
    return Shaped(with_pen, text, glyphs, sum(glyph.advance for glyph in glyphs), level)


def _switches(spacing: float, features: tuple[str, ...]) -> dict[str, bool]:
    return {"liga": not spacing} | {name.lstrip("-"): not name.startswith("-") for name in features}


@lru_cache(50_000)
def _glyph(number: int, position: tuple[int, int, int, int], text: str, units: int, spacing: float) -> Glyph:
    dx, dy, step, _ = position
    return Glyph(number, step / units + spacing if step else 0.0, dx / units, dy / units, text)
