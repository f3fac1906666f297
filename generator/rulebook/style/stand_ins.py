"""Chooses what prints in place of a sign that no font of the book has."""

import unicodedata
from collections.abc import Callable, Collection

from generator.faces.fonts.shaping import is_invisible
from generator.source.diagnostics import Place, Report

_MOST_NAMED = 5
_UNREADABLE = 0.05
"""A book that lacks this share of its letters needs a font, and not stand-ins."""
_UNKNOWN = "\ufffd"
_ALIKE = dict(zip("〈〉《》【】〔〕「」『』、。〜・", "⟨⟩⟪⟫[][]“”“”,.~·", strict=True))


def missing_from(text: str, known: Collection[str]) -> str:
    """Gives each letter that would print and is not `known`, once."""
    unknown = (letter for letter in dict.fromkeys(text) if letter not in known and letter not in "\n\t")
    return "".join(letter for letter in unknown if not is_invisible(letter))


def stand_ins(text: str, known: Collection[str], place_of: Callable[[str], Place], report: Report) -> dict[int, str]:
    """Gives a table for `str.translate`. Left to itself, Pango would take whatever font this machine has."""
    table = {ord(letter): _like(letter, known) for letter in missing_from(text, known)}
    letters = [letter for letter in text if letter.isalpha()]
    lost = [letter for letter in letters if table.get(ord(letter)) == _UNKNOWN]
    is_unreadable = len(set(lost)) > _MOST_NAMED and len(lost) > _UNREADABLE * len(letters)
    named = list(map(chr, table))
    others = len(named) - 1 if len(named) > _MOST_NAMED else 0
    hint = 'replace it, or add a font that has it under "fonts:"'
    for letter in named[:1] if others else named:
        message = f'no font of the rulebook has a glyph for "{letter}" (U+{ord(letter):04X})'
        if others:
            message += f", nor for {others} other letters"
        if is_unreadable:
            report.error(place_of(letter), message, hint)
        else:
            report.warn(place_of(letter), f'{message}; "{table[ord(letter)]}" prints in its place', hint)
    return table


def _like(letter: str, known: Collection[str]) -> str:
    plain = unicodedata.normalize("NFKC", letter)
    alike = _ALIKE.get(plain, plain)
    return alike if all(own in known for own in alike) else _UNKNOWN
