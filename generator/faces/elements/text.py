from collections.abc import Iterator, Mapping

from generator import limits
from generator.faces.drawing import Group, Read
from generator.faces.element import Canvas, Drawn, Frame, Wording
from generator.faces.elements.shared.text_font import FontOptions
from generator.faces.elements.shared.text_lines import LineOptions
from generator.faces.elements.shared.text_markup import MarkupOptions
from generator.faces.elements.shared.text_placing import PlacingOptions
from generator.faces.text.styling import markup, parsing
from generator.faces.text.too_long import DoesNotFit, long_cell
from generator.faces.text.words import Shaper
from generator.source.diagnostics import Failed, error, quoted
from generator.source.options import Value

_NEEDS = {
    "outline_width": "outline",
    "around_gap": "around",
    "back_at": "overflow",
    "back_size": "overflow",
    "keywords": "markup",
    "reminders": "markup",
}


class TextElement(MarkupOptions, FontOptions, LineOptions, PlacingOptions):
    """Wrapped, kerned and fitted text."""

    SHORT = "value"

    @property
    def looks_around(self) -> bool:
        return bool(self.shared_size or self.around or self.inside == "piece" or self.overflow == "back")

    @property
    def wording(self) -> Wording:
        return Wording(self.value, self.shrink_to)

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        shaper, value = canvas.shaper(self.voice(canvas.language)), self.value
        if value == "":  # A cell with 0 or "no" is false.
            return Drawn((), frame.size[0] or 0, frame.size[1] or 0)
        if len(value) > limits.CELL_CHARACTERS:
            raise error(None, f"the text has more than {limits.CELL_CHARACTERS:,} characters", "shorten it")
        if self.features:
            self.check_features(shaper, canvas, frame)
        try:
            drawn = self._set(shaper, canvas, frame)
        except DoesNotFit as failure:
            raise self._naming_its_cell(failure, frame) from None
        if self.markup is not False and markup.has_signs(value):
            if doubt := markup.doubt(value, is_on=bool(self.markup)):
                canvas.warn(frame, *doubt)
                return drawn._replace(nodes=[Group(drawn.nodes)])  # Print records hash this group's operators.
            self.warn_of_unread_markup(canvas, frame)
        return drawn

    def _set(self, shaper: Shaper, canvas: Canvas, frame: Frame) -> Drawn:
        paragraphs, style = self.paragraphs(shaper, self.font_size, canvas), self.typography(canvas, frame)
        if self.curve:
            drawn, size = self.on_its_curve(self.value, paragraphs, shaper, style, frame)
        else:
            drawn, size = self.in_its_rooms(self.value, paragraphs, shaper, style, canvas, frame)
        if self.shared_size:
            canvas.share_size(self.size_name(frame), size)
        return drawn

    def _naming_its_cell(self, failure: DoesNotFit, frame: Frame) -> Failed:
        cell, problem = long_cell(self.value, frame.scope), failure.problems[0]
        if not cell:
            return failure
        surplus = None if failure.share is None else len(self.value) * (1 - failure.share)
        hint = problem.hint.replace("shorten it", cell.advice(surplus))
        text, _, lack = problem.message.rpartition(" does not fit ")
        return error(None, f"{text} of the cell {quoted(cell.column)} does not fit {lack}", hint)

    def reads(self) -> Iterator[Read]:
        yield from (Read("font", name) for name in self.families)
        if self.markup:
            yield from (Read("icon", name) for name in parsing.named(self.value, "icon"))
            yield from (Read("font", name) for name in parsing.named(self.value, "font"))

    @classmethod
    def idle_options(cls, typed: Mapping[str, Value]) -> dict[str, str]:
        idle = {key: f'without "{need}"' for key, need in _NEEDS.items() if need not in typed}
        if "curve" in typed:
            idle |= dict.fromkeys(("inside", "around", "overflow", "valign"), "on a curve")
        return super().idle_options(typed) | idle
