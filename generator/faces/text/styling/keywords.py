"""A game's keywords, found in a text as whole words and given their look."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.faces.drawing import Read
from generator.faces.text.styling import parsing
from generator.faces.text.styling.markup import Look, Span
from generator.source.diagnostics import Place

AMOUNT = "{n}"
# Chinese, Japanese and Thai have no spaces, so their letters end no word and continue none.
_LETTER = r"(?:[^\W\u0e00-\u0eff\u2e80-\u9fff]|[\u0300-\u036f\u0900-\u0963\xad])"


class Keyword(NamedTuple):
    """A keyword. `forms` are its other spellings, `reminder` is markup, and `cells` is its whole row."""

    name: str
    forms: tuple[str, ...]
    reminder: str
    icon: str
    is_icon_only: bool
    look: Look
    cells: Mapping[str, str]
    place: Place

    @property
    def reads(self) -> list[Read]:
        icons = [self.icon, *parsing.named(self.reminder, "icon")]
        fonts = [self.look.font, *parsing.named(self.reminder, "font")]
        return [*(Read("icon", name) for name in icons if name), *(Read("font", name) for name in fonts if name)]


class Keywords:
    def __init__(self, keywords: Sequence[Keyword]) -> None:
        forms = [(form, keyword) for keyword in keywords for form in (keyword.name, *keyword.forms)]
        forms.sort(key=lambda pair: -len(pair[0]))
        self._pattern = re.compile(_pattern([form for form, _ in forms]))
        self._keywords = [keyword for _, keyword in forms]
        self.reads = frozenset(read for keyword in keywords for read in keyword.reads)

    def found(self, spans: Sequence[Span]) -> Iterator[tuple[re.Match[str], Keyword]]:
        """Finds the keywords. In their positions, a span that is no text counts as one letter."""
        text = "".join("\ufffc" * _length(s) if s.kind != "text" or s.look.is_plain else s.text for s in spans)
        for match in self._pattern.finditer(text):
            assert match.lastindex
            yield match, self._keywords[match.lastindex // 2 - 1]

    def applied(self, spans: Sequence[Span], size: float, is_icon: parsing.IsIcon, *, reminders: bool) -> list[Span]:
        """Gives keywords their look, and puts a reminder after the first use of each."""
        done: list[Span] = []
        reminded, start = set(), 0
        for match, keyword in self.found(spans):
            done += _between(spans, start, match.start())
            words, start = _between(spans, *match.span()), match.end()
            amount, around = match[(match.lastindex or 0) - 1], words[0].look
            words = [word._replace(look=_over(word.look, keyword.look)) for word in words]
            if keyword.icon:
                look = words[0].look
                words = [Span(amount, look)] if keyword.is_icon_only else [Span("\xa0", look), *words]
                words.insert(0, Span(keyword.icon, look, "icon"))
            done += words
            if reminders and keyword.reminder and (keyword.name, amount) not in reminded:
                reminded.add((keyword.name, amount))
                if "".join(span.text for span in _between(spans, start, start + 2)).rstrip() == ".":
                    done += _between(spans, start, start + 1)
                    start += 1
                aside = around._replace(bold=False, italic=True, underline=False)
                reminder = parsing.parse(f" ({keyword.reminder.replace(AMOUNT, amount)})", size, is_icon)
                done += [span._replace(look=_over(aside, span.look)) for span in reminder]
        return [span for span in (*done, *_between(spans, start, sum(map(_length, spans)))) if span.text]


def _pattern(forms: Sequence[str]) -> str:
    """Makes one pattern of all forms. Each has two groups: its amount, and an empty one that tells which form it is.

    Neighbours share the tests for the ends of a word, each of which takes a millisecond to compile.
    """
    runs = groupby(forms, _word_ends)
    return "|".join(f"{before}(?:{'|'.join(map(_form, run))}){after}" for (before, after), run in runs)


def _word_ends(form: str) -> tuple[str, str]:
    before = f"(?<!{_LETTER})" if re.match(_LETTER, form) or form.startswith(AMOUNT) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, form[-1]) or form.endswith(AMOUNT) else ""
    return before, after


def _form(form: str) -> str:
    """Makes a form's pattern. One with a capital matches so, or all in capitals; any other in any case."""

    def spelled(part: str) -> str:
        words = "[ \xa0]+".join(map(re.escape, part.split(" ")))
        words = re.sub("['’]", "['’]", words)
        return f"(?i:{words})" if form == form.lower() else f"(?:{words}|{words.upper()})"

    head, has_amount, tail = form.partition(AMOUNT)
    amount = r"\d+|X" if has_amount else ""
    return f"{spelled(head)}({amount}){spelled(tail)}()"


def _length(span: Span) -> int:
    return len(span.text) if span.kind == "text" else 1


def _between(spans: Sequence[Span], start: int, end: int) -> list[Span]:
    found, at = [], 0
    for span in spans:
        if at < end and start < at + _length(span):
            found.append(span._replace(text=span.text[max(start - at, 0) : end - at]) if span.kind == "text" else span)
        at += _length(span)
    return found


def _over(under: Look, over: Look) -> Look:
    """Gives `under` with the changes that `over` makes."""
    return Look._make(top if top != usual else low for low, top, usual in zip(under, over, Look(), strict=True))
