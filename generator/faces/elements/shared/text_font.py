"""The options of a text that choose and shape its letters."""

import re

from generator.faces.colouring.paints import COLOUR
from generator.faces.drawing import BLACK, Colour
from generator.faces.element import Canvas, Element, Frame
from generator.faces.fonts.shaping import features_of
from generator.faces.text.words import Shaper, Voice
from generator.source import options
from generator.source.diagnostics import error, quoted
from generator.source.options import FLAG, LANGUAGE, NAMES, Kind, Value, choice, number
from generator.source.records import option
from generator.source.values import place_of

_FONT = ("Bellefair",)
_FEATURE = "-?[a-zA-Z0-9]{4}"


def _feature(value: Value) -> str:
    if not re.fullmatch(_FEATURE, options.text(value)):
        hint = "write its four letters, as in smcp"
        raise error(place_of(value), f"{quoted(value)} is not an OpenType feature", hint)
    return str(value)


_FEATURES = options.several(Kind(_feature, {"type": "string", "pattern": f"^{_FEATURE}$"}))


class FontOptions(Element):
    font: tuple[str, ...] = option(NAMES, "A family or a file; in a list, the rest are fallbacks.", default=_FONT)
    colour: Colour | None = option(COLOUR, "The colour of the letters.", default=BLACK)
    bold: bool = option(FLAG, "Sets it all in bold.", default=False)
    italic: bool = option(FLAG, "Sets it all in italics.", default=False)
    hyphenate: bool = option(FLAG, "Breaks long words by the rules of the language.", default=False)
    letter_spacing: float = option(number(-0.5, 5), "More room between letters, as a share of the size.", default=0.0)
    features: tuple[str, ...] = option(_FEATURES, "OpenType features, as in [smcp, -liga].", default=())
    language: str | None = option(LANGUAGE, "For hyphens and letter forms. Default: the build's.", default=None)
    direction: str = option(choice("auto", "ltr", "rtl"), "The way in which lines run.", default="auto")

    @property
    def families(self) -> tuple[str, ...]:
        return self.font or _FONT

    def voice(self, language: str) -> Voice:
        return Voice(
            self.families,
            self.colour or BLACK,
            self.bold,
            self.italic,
            self.letter_spacing,
            self.features,
            self.language or language,
            self.direction,
            self.hyphenate,
        )

    def check_features(self, shaper: Shaper, canvas: Canvas, frame: Frame) -> None:
        for name in self.features:
            if name[0] != "-" and name != "kern" and not any(name in features_of(cut.font) for cut in shaper.chain):
                hint = f"remove it, or use another font; this one has {' '.join(features_of(shaper.font)) or 'none'}"
                canvas.warn(frame, f"the font {shaper.font.name} has no feature {quoted(name)}", hint)
