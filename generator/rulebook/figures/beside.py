"""Finds the words beside each picture, which tell a sign in a sentence from an illustration."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.rulebook.markup import tree

_IN_A_LINE = {"a", "abbr", "bdi", "code", "em", "kbd", "mark", "q", "s", "small", "span", "strong", "sub", "sup", "u"}
_NEAR = 80
_WORD = re.compile(r"[^\W_]")
_ENDS_A_CLAUSE = re.compile(r"[.:!?。：！？]\W*\Z")


class Beside(NamedTuple):
    """The words round a picture: the nearest text in the same block, and that block's tag as `holder`."""

    before: str
    after: str
    holder: str

    @property
    def is_in_a_list(self) -> bool:
        return self.holder in ("li", "td", "th")

    @property
    def has_words(self) -> bool:
        return bool(_WORD.search(self.before + self.after))

    def make_it_a_sign(self, is_like_an_icon: bool) -> bool:
        """Tells whether the picture stands for a word."""
        is_led = bool(_WORD.search(self.before.rpartition("\n")[2]))
        is_followed = bool(_WORD.search(self.after.partition("\n")[0]))
        if not is_led and not is_followed:
            # On a line of its own, it is in a sentence only if that runs on round it.
            return self._is_in_a_clause and (self.after.lstrip()[:1].islower() or self.after[:1] in tuple(".,;"))
        if is_like_an_icon or self.holder in (*tree.HEADINGS, "th") or (is_led and is_followed):
            return True
        return self._is_in_a_clause and bool(self.after.strip() or self.before.rstrip()[-1].isdigit())

    @property
    def _is_in_a_clause(self) -> bool:
        return bool(_WORD.search(self.before)) and not _ENDS_A_CLAUSE.search(self.before)


def words_beside(root: Element) -> dict[Element, Beside]:
    """Gives the words beside each <img>."""
    found = {}
    for holder in root.iter():
        if holder.tag in _IN_A_LINE:
            continue
        for run in _runs(holder):
            text = "".join(part for part in run if isinstance(part, str))
            at = 0
            for part in run:
                if isinstance(part, str):
                    at += len(part)
                else:
                    found[part] = Beside(text[max(at - _NEAR, 0) : at], text[at : at + _NEAR], holder.tag)
    return found


def _runs(holder: Element) -> list[list[str | Element]]:
    """Splits a block's text and pictures at its line breaks and inner blocks."""
    runs: list[list[str | Element]] = [[]]
    for part in _parts(holder):
        if isinstance(part, str) or part.tag == "img":
            runs[-1].append(part)
        else:
            runs.append([])
    return runs


def _parts(element: Element) -> Iterator[str | Element]:
    yield element.text or ""
    for child in element:
        if child.tag in _IN_A_LINE:
            yield from _parts(child)
        else:
            yield child
        yield child.tail or ""
