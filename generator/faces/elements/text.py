import math
import re
from collections.abc import Iterator, Mapping, Sequence

from generator import limits
from generator.faces.colouring.paints import COLOUR
from generator.faces.drawing import BLACK, Colour, Group, Node, Read, Stroke
from generator.faces.element import AUTO, POINT, Canvas, Drawn, Element, Frame, Redraw, Wording
from generator.faces.fonts.shaping import features_of
from generator.faces.geometry import Point
from generator.faces.shapes import PATH
from generator.faces.text.setting import TextBlock, Typography
from generator.faces.text.styling import html_tags, markup
from generator.faces.text.styling.markup import Look, Span
from generator.faces.text.too_long import DoesNotFit, long_cell
from generator.faces.text.words import Paragraph, Shaper, Voice
from generator.source import options
from generator.source.diagnostics import Failed, error, quoted
from generator.source.options import EXTENT, FLAG, LANGUAGE, NAMES, POINTS, TEXT, Kind, Value, choice, number
from generator.source.records import option
from generator.source.values import place_of

_FONT = ("Bellefair",)
_NEEDS = {
    "outline_width": "outline",
    "around_gap": "around",
    "back_at": "overflow",
    "back_size": "overflow",
    "keywords": "markup",
    "reminders": "markup",
}
_FEATURE = "-?[a-zA-Z0-9]{4}"


def _feature(value: Value) -> str:
    if not re.fullmatch(_FEATURE, options.text(value)):
        hint = "write its four letters, as in smcp"
        raise error(place_of(value), f"{quoted(value)} is not an OpenType feature", hint)
    return str(value)


def _curve(value: Value) -> str:
    if (typed := options.text(value).strip()).lower() in ("top", "bottom", "none", ""):
        return typed.lower().replace("none", "")
    if not typed.startswith(("M", "m")):
        raise options.expected("a curve", value, "write top, bottom, or SVG path data such as M0 10 Q20 0 40 10")
    PATH.read(value)
    return typed


def _shared(value: Value) -> str:
    typed = options.text(value).strip().lower()
    return "" if typed in ("false", "no", "off") else "true" if typed in ("yes", "on") else typed


_FEATURES = options.several(Kind(_feature, {"type": "string", "pattern": f"^{_FEATURE}$"}))


class TextElement(Element):
    """Wrapped, kerned and fitted text."""

    SHORT = "value"

    value: str = option(TEXT, "The text.")
    font: tuple[str, ...] = option(NAMES, "A family or a file; in a list, the rest are fallbacks.", default=_FONT)
    font_size: float = option(POINTS, "In points.", default=10.0)
    shrink_to: float | None = option(POINTS, "The smallest size to which it may shrink to fit.", default=None)
    colour: Colour | None = option(COLOUR, "The colour of the letters.", default=BLACK)
    align: str = option(choice("start", "left", "center", "right", "justify"), "Across the box.", default="start")
    valign: str = option(choice("top", "middle", "bottom", center="middle"), "Down the box.", default="top")
    bold: bool = option(FLAG, "Sets it all in bold.", default=False)
    italic: bool = option(FLAG, "Sets it all in italics.", default=False)
    markup: bool | None = option(
        FLAG, "Reads **bold**, *italic*, :icons:, lists, and tags such as [size=7].", default=None
    )
    wrap: bool = option(FLAG, "Breaks lines at the edge of the box.", default=True)
    hyphenate: bool = option(FLAG, "Breaks long words by the rules of the language.", default=False)
    line_height: float = option(number(0.5, 5), "From line to line, as a multiple of the size.", default=1.15)
    paragraph_gap: float = option(EXTENT, "More room after a line break.", default=0.0)
    letter_spacing: float = option(number(-0.5, 5), "More room between letters, as a share of the size.", default=0.0)
    outline: Colour | None = option(COLOUR, "The colour of a line round the letters.", default=None)
    outline_width: float = option(EXTENT, "The width of that line.", default=0.3)
    features: tuple[str, ...] = option(_FEATURES, "OpenType features, as in [smcp, -liga].", default=())
    language: str | None = option(LANGUAGE, "For hyphens and letter forms. Default: the build's.", default=None)
    direction: str = option(choice("auto", "ltr", "rtl"), "The way in which lines run.", default="auto")
    smart_punctuation: bool = option(FLAG, "Curls quotes, and turns -- and --- into dashes.", default=False)
    keywords: bool = option(FLAG, "With markup, styles the project's keywords.", default=True)
    reminders: bool = option(FLAG, "Prints a keyword's reminder after its first use.", default=True)
    shared_size: str = option(Kind(_shared), "True or a name: the set's texts all take the smallest size.", default="")
    inside: str = option(
        choice("box", "ellipse", "piece", circle="ellipse"), "The outline that its lines stay in.", default="box"
    )
    around: tuple[str, ...] = option(NAMES, "The ids of earlier elements that it flows round.", default=())
    around_gap: float = option(EXTENT, "The room that it leaves round those.", default=1.0)
    overflow: str = option(choice("error", "back"), "What becomes of text that does not fit.", default="error")
    back_at: Point | tuple[()] = option(
        POINT, "Where it goes on, on the back. Default: just inside the safe zone.", default=()
    )
    back_size: Point | tuple[()] = option(
        POINT, "The box that it has there. Default: the room that is left.", default=()
    )
    curve: str = option(Kind(_curve), "The top or the bottom of the ellipse in its box, or SVG path data.", default="")

    @property
    def looks_around(self) -> bool:
        return bool(self.shared_size or self.around or self.inside == "piece" or self.overflow == "back")

    @property
    def can_shrink(self) -> bool:
        return bool(self.shrink_to) and (self.size is None or AUTO in self.size)

    @property
    def wording(self) -> Wording:
        return Wording(self.value, self.shrink_to)

    @property
    def marked(self) -> str:
        """Its value, with the styles of the cells in it."""
        return str(getattr(self.value, "marked", self.value)) if self.markup else self.value

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        shaper, value = canvas.shaper(self._voice(canvas.language)), self.value
        if value == "":  # A cell with 0 or "no" is false.
            return Drawn((), frame.size[0] or 0, frame.size[1] or 0)
        if len(value) > limits.CELL_CHARACTERS:
            raise error(None, f"the text has more than {limits.CELL_CHARACTERS:,} characters", "shorten it")
        if self.features:
            self._check_features(shaper, canvas, frame)
        try:
            drawn = self._set(shaper, canvas, frame)
        except DoesNotFit as failure:
            raise self._naming_its_cell(failure, frame) from None
        if self.markup is not False and markup.has_signs(value):
            if doubt := markup.doubt(value, is_on=bool(self.markup)):
                canvas.warn(frame, *doubt)
                return drawn._replace(nodes=[Group(drawn.nodes)])  # The fingerprints of format 1 have this group.
            if doubt := markup.unknown(self._unread(), is_on=bool(self.markup)):
                canvas.warn(frame, *doubt)
            if ":" in value:
                self._warn_of_lost_icons(canvas, frame)
        return drawn

    def _naming_its_cell(self, failure: DoesNotFit, frame: Frame) -> Failed:
        cell, problem = long_cell(self.value, frame.scope), failure.problems[0]
        if not cell:
            return failure
        surplus = None if failure.share is None else len(self.value) * (1 - failure.share)
        hint = problem.hint.replace("shorten it", cell.advice(surplus))
        text, _, lack = problem.message.rpartition(" does not fit ")
        return error(None, f"{text} of the cell {quoted(cell.column)} does not fit {lack}", hint)

    def _warn_of_lost_icons(self, canvas: Canvas, frame: Frame) -> None:
        """Several words between colons may be prose, so they are doubted only if they are like an icon's name."""
        from generator.faces.text.styling.parsing import named

        for name in named(self.value, "icon"):
            message = f"{quoted(f':{name}:')} prints as typed"
            if " " not in name:
                continue
            if canvas.art.has_icon(name):
                if not self.markup:
                    canvas.warn(frame, message, 'add "markup: true", or "markup: false" if that is right')
            elif meant := canvas.art.icon_like(name):
                canvas.warn(frame, message, f"did you mean {quoted(f':{meant}:')}?")

    def redraw(self, canvas: Canvas, frame: Frame) -> Redraw | None:
        shaper = canvas.shaper(self._voice(canvas.language))
        is_styled = self.markup or self.smart_punctuation or self.features or shaper.has_colours
        if is_styled or self.shared_size or not self._has_a_plain_box:
            return None
        style, (left, top), (width, height) = self._typography(), frame.at, frame.size

        def drawn(value: str) -> Sequence[Node]:
            if len(value) > limits.CELL_CHARACTERS or markup.has_signs(value):
                return ()
            return TextBlock(shaper, value, shaper.paragraphs(value), style, width, height).drawn(left, top)

        return drawn

    @property
    def _has_a_plain_box(self) -> bool:
        return not (self.around or self.curve) and self.inside == "box" and self.overflow == "error"

    @property
    def _plain(self) -> str:
        """Its value where markup is off. A <br> still breaks the line, unless "markup" says false."""
        return self.value if self.markup is False else html_tags.with_breaks(self.value)

    def _unread(self) -> str:
        if not self.markup:
            return self._plain
        from generator.faces.text.styling.parsing import as_it_prints

        return as_it_prints(self.value)

    def _set(self, shaper: Shaper, canvas: Canvas, frame: Frame) -> Drawn:
        if self.markup or self.smart_punctuation or shaper.has_colours:
            paragraphs, is_simple = self._styled(shaper, canvas)
        else:
            paragraphs, is_simple = shaper.paragraphs(self._plain), True
        shared = str(frame.entry.place) if self.shared_size == "true" else self.shared_size
        style = self._typography()
        if canvas.shrinking < 1 and self.can_shrink:
            size = max(math.floor(self.font_size * canvas.shrinking * 10) / 10, style.smallest)
            # One that grows would take all the shrinking upon itself.
            style = style._replace(largest=size, shrink_to=size if self.grow else self.shrink_to)
        if shared and canvas.face:
            style = style._replace(largest=min(style.largest, canvas.face.sizes.get(shared, math.inf)))
        if is_simple and self._has_a_plain_box:
            block = TextBlock(shaper, self.value, paragraphs, style, *frame.size)
            drawn, size = Drawn(block.drawn(*frame.at), block.width, block.height), block.size
        else:
            from generator.faces.elements.shared.text_placing import Placing, placed

            placing = Placing(self, *(getattr(self, name) for name in Placing._fields[1:]))
            drawn, size = placed(placing, paragraphs, shaper, style, canvas, frame)
        if shared:
            canvas.share_size(shared, size)
        return drawn

    def _styled(self, shaper: Shaper, canvas: Canvas) -> tuple[list[Paragraph], bool]:
        """With whether they are all simple."""
        spans = self._spans(canvas)
        is_plain = len(spans) == 1 and spans[0][1:] == (Look(), "text")
        paragraphs = shaper.paragraphs(spans[0].text) if is_plain else shaper.styled(spans)
        return paragraphs, (is_plain and not shaper.has_colours) or all(one.is_simple for one in paragraphs)

    def _spans(self, canvas: Canvas) -> list[Span]:
        from generator.faces.text.styling.parsing import parse

        if self.markup:
            spans = parse(self.marked, self.font_size, canvas.art.has_icon)
        else:
            spans = [Span(markup.tidied(self._plain), Look())]
        if self.markup and self.keywords and canvas.keywords:
            spans = canvas.keywords.applied(spans, self.font_size, canvas.art.has_icon, reminders=self.reminders)
        if self.smart_punctuation:
            from generator.faces.text.styling.punctuation import smartened

            spans = smartened(spans, self.language or canvas.language)
        return spans

    def _voice(self, language: str) -> Voice:
        return Voice(
            self.font or _FONT,
            self.colour or BLACK,
            self.bold,
            self.italic,
            self.letter_spacing,
            self.features,
            self.language or language,
            self.direction,
            self.hyphenate,
        )

    def _typography(self) -> Typography:
        outline = Stroke(self.outline, 2 * self.outline_width, (), "round", "round") if self.outline else None
        return Typography(
            self.font_size,
            self.shrink_to,
            self.wrap,
            self.line_height,
            self.paragraph_gap,
            self.align,
            self.valign,
            outline,
        )

    def _check_features(self, shaper: Shaper, canvas: Canvas, frame: Frame) -> None:
        for name in self.features:
            if name[0] != "-" and name != "kern" and not any(name in features_of(cut.font) for cut in shaper.chain):
                hint = f"remove it, or use another font; this one has {' '.join(features_of(shaper.font)) or 'none'}"
                canvas.warn(frame, f"the font {shaper.font.name} has no feature {quoted(name)}", hint)

    def reads(self) -> Iterator[Read]:
        yield from (Read("font", name) for name in self.font or _FONT)
        if self.markup:
            from generator.faces.text.styling.parsing import named

            yield from (Read("icon", name) for name in named(self.value, "icon"))
            yield from (Read("font", name) for name in named(self.value, "font"))

    @classmethod
    def idle_options(cls, typed: Mapping[str, Value]) -> dict[str, str]:
        idle = {key: f'without "{need}"' for key, need in _NEEDS.items() if need not in typed}
        if "curve" in typed:
            idle |= dict.fromkeys(("inside", "around", "overflow", "valign"), "on a curve")
        return super().idle_options(typed) | idle
