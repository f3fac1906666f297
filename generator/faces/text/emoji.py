"""Letters of a colour font as icons."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.faces.drawing import Colour, Form
from generator.faces.fonts.families import Cut, Font, Fonts
from generator.faces.fonts.shaping import Shaped, pen, shape
from generator.faces.geometry import Box

_UNSEEN = Colour(0, 0, 0, 0)
_PICTURE = "[\u203c\u2049\u2122\u2139\u2194-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
_ONE = f"(?:{_PICTURE}|[©®](?=\ufe0f))[\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
EMOJI = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|[0-9#*]\ufe0f?\u20e3|{_ONE}(?:\u200d{_ONE})*")


@lru_cache(2048)
def _form(font: Font, glyph: int, colour: Colour, fonts: Fonts) -> tuple[Form, Box] | None:
    from generator.faces.text.colour_glyphs import framed, picture_of  # It loads the reader of SVG.

    picture = picture_of(font, glyph, colour, fonts)
    return framed(font, glyph, picture) if picture else None


class ColourLetter(NamedTuple):
    """A letter of a colour font. `square` is the left, the top and the side of its `picture`, if any, in ems."""

    shaped: Shaped
    picture: Form | None
    square: tuple[float, float, float]


def letters_of(word: Shaped, fonts: Fonts) -> Iterator[ColourLetter]:
    font = word.pen.cut.font
    for first, *others in word.clusters():
        text = "".join(glyph.text for glyph in (first, *others))
        form, (left, top, right, _) = _form(font, first.id, word.pen.colour, fonts) or (None, (0, 0, 0, 0))
        square = (left / font.units + first.dx, top / font.units - first.dy, (right - left) / font.units)
        yield ColourLetter(Shaped(word.pen, text, (first, *others), first.advance, word.level), form, square)


def unseen(letter: Shaped, width: float) -> Shaped:
    """Makes the clear letter that lies under a picture, so that the text can still be searched and copied."""
    glyph = letter.glyphs[0]._replace(advance=width, text=letter.text)
    return Shaped(pen(Cut(letter.pen.cut.font), _UNSEEN), letter.text, (glyph,), width, letter.level)


def emoji_form(text: str, fonts: Fonts, colour: Colour) -> Form | None:
    """Draws one emoji, from the first of the project's fonts that has it in colour."""
    for cut in fonts.chain((*fonts.fallback, *fonts.families), False, False):
        if cut.font.is_colour and text[0] in cut.font.letters:
            first, *others = letters_of(shape(text, pen(Cut(cut.font), colour), 0, 0, (), "en"), fonts)
            if first.picture and not others:
                return first.picture
    return None
