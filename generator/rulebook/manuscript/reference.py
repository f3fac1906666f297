"""Makes the reference matter: checked mentions, the glossary and the index."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from html import escape, unescape
from itertools import groupby
from typing import NamedTuple

from generator.faces.text.styling import parsing
from generator.faces.text.styling.keywords import AMOUNT, Keyword
from generator.faces.text.styling.markup import Look, Span
from generator.project.drawing.renderer import FaceRenderer
from generator.rulebook.markup import card_text
from generator.rulebook.markup.links import Heading
from generator.source.diagnostics import Report, error, quoted, suggest
from generator.source.tables.rows import column_name

INDEX = "<!--index-->"
"""Stands for the index until all the rest is in its place."""
_MARK_OR_HEADING = re.compile(r'<span data-entry="([^"]*)"|<h[1-6] [^>]*?\bid="([^"]*)"')


class _Mark(NamedTuple):
    anchor: str
    section: str
    is_definition: bool


def _alphabetical(words: str) -> tuple[str, str]:
    return "".join(c for c in unicodedata.normalize("NFKD", words.casefold()) if not unicodedata.combining(c)), words


def _entry(keyword: Keyword) -> str:
    return keyword.name.replace(AMOUNT, "X")


def with_full_stop(sentence: str) -> str:
    return f"{sentence}." if sentence[-1].isalnum() else sentence


def marked(entry: str, html: str) -> str:
    """Marks HTML as a place that the index leads to."""
    return f'<span data-entry="{escape(entry)}">{html}</span>'


class Reference:
    def __init__(self, renderer: FaceRenderer, icon: card_text.Icons, report: Report) -> None:
        self.project, self.keywords, self.icon, self.report = renderer.project, renderer.keywords, icon, report
        self.has_glossary = False
        self._is_icon = renderer.art.has_icon

    def _styled(self, words: str) -> str:
        assert self.keywords
        spans = self.keywords.applied([Span(words, Look())], 10, self._is_icon, reminders=False)
        return card_text.html_of(spans, self.icon)

    def _anchor(self, keyword: Keyword) -> str:
        return f"term:{self.project.keywords.index(keyword)}"

    def _use(self, keyword: Keyword, html: str, *, is_linked: bool) -> str:
        link = f'<a class="term" href="#{self._anchor(keyword)}">{html}</a>'
        return marked(_entry(keyword), link if is_linked and self.has_glossary else html)

    def with_keywords(self, text: str) -> str | None:
        """Gives running text as HTML with its keywords styled and no reminders, or None if it has no keyword."""
        assert self.keywords
        html, start, text = "", 0, text.replace("\n", " ")
        for found, keyword in self.keywords.found([Span(text, Look())]):
            html += escape(text[start : found.start()]) + self._use(keyword, self._styled(found[0]), is_linked=False)
            start = found.end()
        return html + escape(text[start:]) if start else None

    def in_card_text(self, spans: Sequence[Span], html: str) -> str:
        entries = {_entry(keyword): None for _, keyword in self.keywords.found(spans)} if self.keywords else {}
        return "".join(marked(entry, "") for entry in entries) + html

    def keyword(self, name: str) -> Keyword:
        if not self.keywords:
            raise error(None, f"there is no keyword {quoted(name)}", 'name a table of them under "keywords:"')
        for keyword in self.project.keywords:
            forms = (keyword.name, *keyword.forms)
            if name.casefold() in (form.replace(AMOUNT, "").strip().casefold() for form in forms):
                return keyword
        for found, keyword in self.keywords.found([Span(name, Look())]):
            if found[0] == name:
                return keyword
        raise error(None, f"there is no keyword {quoted(name)}", suggest(name, map(_entry, self.project.keywords)))

    def term(self, keyword: Keyword, words: str) -> str:
        look = keyword.look
        icon = [Span(keyword.icon, look, "icon"), Span("\xa0", look)] if keyword.icon else []
        return self._use(keyword, card_text.html_of([*icon, Span(words, look)], self.icon), is_linked=True)

    def glossary(self, column: str) -> str:
        if not self.project.keywords:
            raise error(None, "a glossary needs keywords", 'name a table of them under "keywords:"')
        known = list(self.project.tables["keywords"].blank)
        if column and column_name(column) not in known:
            raise error(None, f"the keywords have no column {quoted(column)}", suggest(column, known))
        self.has_glossary, items = True, []
        for keyword in sorted(self.project.keywords, key=lambda keyword: _alphabetical(keyword.name)):
            meaning = keyword.cells.get(column_name(column or "definition")) or keyword.reminder
            if not meaning:
                hint = f"fill in its {quoted(column or 'definition')}, or its reminder"
                self.report.warn(keyword.place, f"the glossary has nothing to say of {quoted(keyword.name)}", hint)
            meaning = meaning.replace(AMOUNT, "X")
            if meaning[:1].islower():
                meaning = with_full_stop(meaning[0].upper() + meaning[1:])
            icon = f"{self.icon(keyword.icon, keyword.look.colour)} " if keyword.icon else ""
            name = card_text.html_of([Span(_entry(keyword), keyword.look._replace(bold=True))], self.icon)
            words = card_text.html_of(parsing.parse(meaning, is_icon=self._is_icon), self.icon)
            term = marked(_entry(keyword), icon + name)
            items.append(f'<dt id="{self._anchor(keyword)}">{term}</dt><dd>{words}</dd>')
        return f'<dl class="glossary">{"".join(items)}</dl>'


def with_index(html: str, headings: Sequence[Heading], title: str) -> str:
    """Writes the index, in which an entry links to all its marks: by page in print, and by section on a screen."""
    if INDEX not in html:
        return html
    sections = {escape(heading.anchor): heading.text for heading in headings}
    marks: dict[str, list[_Mark]] = defaultdict(list)
    section = title

    def anchored(found: re.Match[str]) -> str:
        nonlocal section
        if found[1] is None:
            section = sections.get(found[2]) or section
            return found[0]
        is_definition = bool(re.search(r'<dt id="term:\d+">$', html[max(found.start() - 30, 0) : found.start()]))
        anchor = f"mark:{found.start()}"
        marks[unescape(found[1])].append(_Mark(anchor, section, is_definition))
        return f'<span id="{anchor}"'

    html = _MARK_OR_HEADING.sub(anchored, html)
    letters = []
    for letter, entries in groupby(sorted(marks, key=_alphabetical), lambda entry: _alphabetical(entry)[0][:1].upper()):
        lines = [f'<p class="entry">{escape(entry)}{_links(marks[entry])}</p>' for entry in entries]
        letters.append(f'<p class="letter">{escape(letter)}</p>{"".join(lines)}')
    return html.replace(INDEX, "".join(letters))


def _links(marks: Sequence[_Mark]) -> str:
    links, sections = [], set()
    for mark in marks:
        classes = {"again": mark.section in sections, "defined": mark.is_definition}
        kind = " ".join(name for name, applies in classes.items() if applies)
        sections.add(mark.section)
        links.append(f'<a class="{kind}" href="#{mark.anchor}"><span>{escape(mark.section)}</span></a>')
    return "".join(links)
