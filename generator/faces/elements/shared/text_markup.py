"""The options of a text that say what its words are, and how their markup is read."""

from generator.faces.element import Canvas, Element, Frame
from generator.faces.text.styling import html_tags, markup, parsing
from generator.faces.text.styling.markup import Look, Span
from generator.faces.text.styling.punctuation import smartened
from generator.faces.text.words import Paragraph, Shaper
from generator.source.diagnostics import quoted
from generator.source.options import FLAG, TEXT
from generator.source.records import option


class MarkupOptions(Element):
    value: str = option(TEXT, "The text.")
    markup: bool | None = option(
        FLAG, "Reads **bold**, *italic*, :icons:, lists, and tags such as [size=7].", default=None
    )
    smart_punctuation: bool = option(FLAG, "Curls quotes, and turns -- and --- into dashes.", default=False)
    keywords: bool = option(FLAG, "With markup, styles the project's keywords.", default=True)
    reminders: bool = option(FLAG, "Prints a keyword's reminder after its first use.", default=True)

    @property
    def marked(self) -> str:
        """Its value, with the styles of the cells in it."""
        return str(getattr(self.value, "marked", self.value)) if self.markup else self.value

    @property
    def _plain(self) -> str:
        """Its value where markup is off. A <br> still breaks the line, unless "markup" says false."""
        return self.value if self.markup is False else html_tags.with_breaks(self.value)

    def paragraphs(self, shaper: Shaper, size: float, canvas: Canvas) -> list[Paragraph]:
        if not (self.markup or self.smart_punctuation or shaper.has_colours):
            return shaper.paragraphs(self._plain)
        if self.markup:
            spans = parsing.parse(self.marked, size, canvas.art.has_icon)
        else:
            spans = [Span(markup.tidied(self._plain), Look())]
        if self.markup and self.keywords and canvas.keywords:
            spans = canvas.keywords.applied(spans, size, canvas.art.has_icon, reminders=self.reminders)
        if self.smart_punctuation:
            spans = smartened(spans, shaper.voice.language)
        is_unstyled = len(spans) == 1 and spans[0][1:] == (Look(), "text")
        return shaper.paragraphs(spans[0].text) if is_unstyled else shaper.styled(spans)

    def warn_of_unread_markup(self, canvas: Canvas, frame: Frame) -> None:
        """Warns of other tools' markup, and of words between colons that are like an icon's name."""
        printed = parsing.as_it_prints(self.value) if self.markup else self._plain
        if doubt := markup.unknown(printed, is_on=bool(self.markup)):
            canvas.warn(frame, *doubt)
        if ":" not in self.value:
            return
        for name in parsing.named(self.value, "icon"):
            message = f"{quoted(f':{name}:')} prints as typed"
            if " " not in name:
                continue
            if canvas.art.has_icon(name):
                if not self.markup:
                    canvas.warn(frame, message, 'add "markup: true", or "markup: false" if that is right')
            elif meant := canvas.art.icon_like(name):
                canvas.warn(frame, message, f"did you mean {quoted(f':{meant}:')}?")
