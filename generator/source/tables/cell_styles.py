"""Carries bold, italics and colour from a workbook's cell through templates, as marks among its letters.

The marks are Unicode's noncharacters, which no text holds and no filter changes.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from generator.source.values import Formatted

_START = "\ufdd0"
_MARK = re.compile("\ufdd0([\ufde0-\ufdef]*)")
_HIDDEN = {ord(f"{digit:x}"): 0xFDE0 + digit for digit in range(16)}
_SHOWN = {hidden: digit for digit, hidden in _HIDDEN.items()}
_FLAGS = 6


class CellStyle(NamedTuple):
    """The look of a stretch of a cell. `colour` is six hexadecimal digits, or empty for the text's own."""

    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    raised: bool = False
    lowered: bool = False
    colour: str = ""


Stretch = tuple[str, CellStyle]


def formatted(stretches: Sequence[Stretch], whole: CellStyle, keep: str) -> str:
    """Joins stretches to a cell whose own style is `whole`. Unless `keep` is "all", what they all share is dropped."""
    text = "".join(part for part, _ in stretches)
    inked = [style for part, style in stretches if part.strip()]
    shared = [keep != "all" and all(style[flag] for style in inked) for flag in range(_FLAGS)]
    colours = {style.colour for style in inked}
    usual = {"000000"} if keep == "all" else {"000000", whole.colour, *(colours if len(colours) == 1 else ())}
    marks = []
    for _, style in stretches:
        flags = "".join(str(int(bool(style[flag]) and not shared[flag])) for flag in range(_FLAGS))
        marks.append(flags + ("" if style.colour in usual else style.colour))
    if all(mark == "0" * _FLAGS for mark in marks):
        return text
    parts = [unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", part)) for part, _ in stretches]
    cell = Formatted(text)
    cell.marked = "".join(_START + m.translate(_HIDDEN) + part for m, part in zip(marks, parts, strict=True)) + _START
    return cell


def trimmed(cell: Formatted, text: str) -> str:
    """Cuts a formatted cell down to `text`, which is the cell without the blanks round it."""
    whole, changes = styles_in(cell.marked)
    lead = whole.find(text)
    if not text or lead < 0:
        return text
    ends = [min(max(at - lead, 0), len(text)) for at, _ in changes]
    marks = [mark[0] for mark in _MARK.finditer(cell.marked)]
    kept = Formatted(text)
    kept.marked = "".join(mark + text[a:b] for mark, a, b in zip(marks, ends, [*ends[1:], len(text)], strict=True))
    return kept


def styles_in(marked: str) -> tuple[str, list[tuple[int, CellStyle]]]:
    """Gives the text alone, and each position at which its style changes."""
    text, *rest = _MARK.split(marked)
    changes = []
    for mark, part in zip(rest[::2], rest[1::2], strict=True):
        digits = mark.translate(_SHOWN)
        bold, italic, underline, strike, raised, lowered = (flag == "1" for flag in digits[:_FLAGS].ljust(_FLAGS))
        changes.append((len(text), CellStyle(bold, italic, underline, strike, raised, lowered, digits[_FLAGS:])))
        text += part
    return text, changes


def colour_digits(colour: str) -> str:
    found = re.search("[0-9a-fA-F]{6}$", colour)
    return found[0].lower() if found else ""
