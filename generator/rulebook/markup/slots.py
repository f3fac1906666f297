"""Carries Punchboard's own HTML through Markdown and past the filter, as private-use letters."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal
from xml.etree.ElementTree import Element

from generator.rulebook.markup import tree
from generator.rulebook.markup.literal import SLOT, Safe, slot_letters

Kind = Literal["inline", "words", "float", "block"]


@dataclass
class _Slot:
    html: str | Callable[[], str]
    kind: Kind
    typed: str
    line: str | None = None


class Slots:
    def __init__(self) -> None:
        self._slots: list[_Slot] = []

    def add(self, html: str | Callable[[], str], kind: Kind = "inline", typed: str = "") -> Safe:
        """Gives the letters that stand for some HTML. `typed` shows where HTML cannot: in code and in attributes."""
        self._slots.append(_Slot(html, kind, typed))
        return slot_letters(len(self._slots) - 1)

    def _slot(self, found: re.Match[str]) -> _Slot:
        return self._slots[int(found[1])] if int(found[1]) < len(self._slots) else _Slot("", "inline", "")

    def line_of(self, letters: str) -> str | None:
        """Gives the line of what `add` gave, once the slots are settled."""
        return self._slots[int(SLOT.findall(letters)[0])].line

    def as_typed(self, text: str) -> str:
        return SLOT.sub(lambda found: self._slot(found).typed, text)

    def as_words(self, text: str) -> str:
        def words(found: re.Match[str]) -> str:
            slot = self._slot(found)
            return slot.typed if slot.kind == "words" else ""

        return SLOT.sub(words, text)

    def settle(self, root: Element) -> None:
        """Notes each slot's line, and takes out of a paragraph what cannot stand in one."""
        for text in tree.texts(root):
            for found in SLOT.finditer(text.value):
                self._slot(found).line = text.line
        for parent in list(root.iter()):
            for paragraph in [child for child in parent if child.tag == "p"]:
                own = paragraph.text or ""
                has_only_slots = not len(paragraph) and not SLOT.sub("", own).strip()
                if has_only_slots and any(self._slot(found).kind == "block" for found in SLOT.finditer(own)):
                    tree.replace(parent, paragraph, own)
                    continue
                # A float inside a paragraph would go to the next page without the heading above it.
                for text in tree.texts(paragraph):
                    for found in SLOT.finditer(text.value):
                        if self._slot(found).kind == "float":
                            text.value = text.value.replace(found[0], "", 1)
                            tree.put_before(parent, paragraph, found[0])

    def fill(self, html: str) -> str:
        def made(found: re.Match[str]) -> str:
            slot = self._slot(found)
            own = slot.html if isinstance(slot.html, str) else slot.html()
            is_placed = slot.line is None or slot.kind in ("inline", "words")
            return own if is_placed else own.replace(">", f' {tree.LINE}="{slot.line}">', 1)

        return SLOT.sub(made, html)
