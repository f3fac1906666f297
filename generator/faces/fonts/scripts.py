"""What Unicode says about a paragraph: where lines may break, and which way each letter runs."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Protocol, SupportsInt, TypeVar

from generator.source.diagnostics import error

# Latin, Greek and Cyrillic with common punctuation break after spaces and dashes only, and run left to right.
_UNCOMMON = "[^\x20-\u052f\u1e00-\u1fff\u2010-\u2027\u202f-\u205e\u20a0-\u2bff\ufffc]"
_BREAK = r" +|(?<=[^\W\d_]{2})[-‐–/](?=[^\W\d_]{2})|(?<=\w)—(?=\w)"
_IDEOGRAPHS = {"ID": "一", "H2": "가", "H3": "각"}
_BETWEEN_IDEOGRAPHS = "(?<=[一가각])(?=[一가각])"


def is_common(text: str) -> bool:
    return text.isascii() or (text.isprintable() and max(text) < "\u0530") or not re.search(_UNCOMMON, text)


def breaks(text: str) -> list[int]:
    """Gives the end of each stretch that stays on one line."""
    if is_common(text):
        return sorted({*(match.end() for match in re.finditer(_BREAK, text)), len(text)})
    ends: list[int] = []
    start = 0
    # A line may always break between two ideographs, and the few patterns of what stands between those recur.
    for part in re.split(_BETWEEN_IDEOGRAPHS, text.translate(_LIKE)):
        ends += [start + end for end in unicode_breaks(part)]
        start += len(part)
    return [end for end in ends if text[end - 1] != "\xad" or end == len(text)]


class _Likes(dict[int, str]):
    """Maps each letter to one that breaks lines as it does."""

    def __missing__(self, code: int) -> str:
        from uniseg.linebreak import line_break

        letter = chr(code)
        is_wide = unicodedata.category(letter) == "Lo" and unicodedata.east_asian_width(letter) == "W"
        self[code] = like = _IDEOGRAPHS.get(line_break(letter).name, letter) if is_wide else letter
        return like


_LIKE = _Likes()


@lru_cache(20_000)
def unicode_breaks(text: str) -> tuple[int, ...]:
    """Gives where a line may break by Unicode's rules alone."""
    from uniseg.linebreak import line_break_boundaries

    return tuple(filter(None, line_break_boundaries(text)))


def runs_leftwards(text: str) -> bool:
    return not is_common(text) and not {"R", "AL", "AN"}.isdisjoint(map(unicodedata.bidirectional, text))


def levels(text: str, direction: str) -> tuple[int, list[int]]:
    """Gives the bidi level of the paragraph, and of each letter. Odd levels run right to left."""
    if direction != "rtl" and not runs_leftwards(text):
        return 0, [0] * len(text)
    from bidi import algorithm

    # The library drops or refuses the formatting characters, so plain neutrals stand in for them.
    dropped = {"", "BN", "B", "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
    plain = "".join("\u0301" if unicodedata.bidirectional(letter) in dropped else letter for letter in text)
    base = algorithm.get_base_level(plain) if direction == "auto" else int(direction == "rtl")
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    algorithm.get_embedding_levels(plain, storage)
    for step in ("explicit_embed_and_overrides", "resolve_weak_types", "resolve_neutral_types"):
        getattr(algorithm, step)(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return base, [letter["level"] for letter in storage["chars"]]


class _Levelled(Protocol):
    level: int


Part = TypeVar("Part", bound=_Levelled)


def visual_order(parts: Sequence[Part]) -> list[Part]:
    """Orders a line's parts from left to right (rule L2 of the bidi algorithm)."""
    order = list(parts)
    for level in range(max((part.level for part in parts), default=0), 0, -1):
        start = 0
        for index in range(len(order) + 1):
            if index == len(order) or order[index].level < level:
                order[start:index] = reversed(order[start:index])
                start = index + 1
    return order


class _Hyphenator(Protocol):
    def positions(self, word: str) -> Iterable[SupportsInt]: ...


@cache
def _dictionary(language: str) -> _Hyphenator:
    import pyphen

    if not (known := pyphen.language_fallback("en_GB" if language == "en" else language)):
        raise error(None, f'there are no hyphenation patterns for "{language}"', 'set "language:", as in en, nl or de')
    hyphenator: _Hyphenator = pyphen.Pyphen(lang=known, left=2, right=3)
    return hyphenator


def syllable_ends(word: str, language: str) -> list[int]:
    letters = re.search(r"[^\W\d_]+", word)
    return [letters.start() + int(end) for end in _dictionary(language).positions(letters[0])] if letters else []
