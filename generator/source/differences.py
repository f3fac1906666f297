"""Cuts two versions of a text down to the words in which they differ."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

_WHOLE, _AROUND, _LONGEST_CHANGE, _MOST_CHANGES = 60, 20, 160, 8
_LONGEST_WORD = 24
_MOST_COMPARED = 250_000


class Stretch(NamedTuple):
    text: str
    is_changed: bool


class TextDifference(NamedTuple):
    old: Sequence[Stretch]
    new: Sequence[Stretch]

    def __str__(self) -> str:
        old, new = ("".join(stretch.text for stretch in side) for side in self)
        return f'"{old}" → "{new}"'


def difference(old: str, new: str) -> TextDifference:
    """Compares two texts. Short ones stay whole, and in long ones each change keeps a few words on either side."""
    pairs = _aligned(_words(old), _words(new))
    if max(len(old), len(new)) > _WHOLE:
        pairs = _shortened(pairs)
    sides = ([Stretch(pair[side].replace("\n", "↵"), pair[0] != pair[1]) for pair in pairs] for side in (0, 1))
    return TextDifference(*sides)


def _words(text: str) -> list[str]:
    """Splits a text into words and the spaces between them. Scripts that have no spaces go letter by letter."""
    words = []
    for word in re.findall(r"\S+|\s", text):
        words += [word] if len(word) <= _LONGEST_WORD else list(word)
    return words


def _aligned(old: list[str], new: list[str]) -> list[tuple[str, str]]:
    """Pairs the stretches of two texts: those that are equal, and between them those that are not."""
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    head, tail = "".join(old[:start]), "".join(old[len(old) - end :])
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    matcher = SequenceMatcher(None, old, new, autojunk=len(old) * len(new) > _MOST_COMPARED)
    pairs = [(head, head)]
    for _, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        before, after = "".join(old[old_from:old_to]), "".join(new[new_from:new_to])
        # A space that two rewritten passages share does not part them.
        is_change = before != after or before == " "
        if is_change and pairs[-1][0] != pairs[-1][1]:
            pairs[-1] = (pairs[-1][0] + before, pairs[-1][1] + after)
        else:
            pairs.append((before, after))
    return [*pairs, (tail, tail)]


def _shared_start(old: list[str], new: list[str]) -> int:
    unequal = (index for index, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
    return next(unequal, min(len(old), len(new)))


def _shortened(pairs: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    kept, changes = [], 0
    for index, (old, new) in enumerate(pairs):
        if old == new:
            same = _ends(old, with_start=index > 0, with_end=index < len(pairs) - 1)
            kept.append((same, same))
        elif changes < _MOST_CHANGES:
            kept.append((_cut(old), _cut(new)))
            changes += 1
        else:
            more = f"… ({sum(old != new for old, new in pairs[index:]):,} more)"
            return [*kept, (more, more)]
    return kept


def _ends(text: str, *, with_start: bool, with_end: bool) -> str:
    """Keeps the words of an unchanged stretch that stand next to a change."""
    if len(text) <= 2 * _AROUND:
        return text
    start, end = text[:_AROUND], text[-_AROUND:]
    start = start.rpartition(" ")[0] or start
    end = end.partition(" ")[2] or end
    return (start if with_start else "") + "…" + (end if with_end else "")


def _cut(text: str) -> str:
    half = _LONGEST_CHANGE // 2
    return text if len(text) <= _LONGEST_CHANGE else f"{text[:half]}…{text[-half:]}"
