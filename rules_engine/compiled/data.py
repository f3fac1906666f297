"""A game's numbers, words and tables. They are kept out of its code, so that changing them compiles nothing again."""

import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from rules_engine.compiled.runtime import memory, numbers
from rules_engine.language import kinds
from rules_engine.language.faults import Misrule
from rules_engine.language.kinds import Kind

_WHOLE = re.compile(r"-?[1-9]\d{0,11}|0")


def folded(text: str) -> str:
    """Words that differ only in case or in their spaces are the same word."""
    return " ".join(text.casefold().split())


def listed_in(text: str) -> list[str]:
    """The items of a cell such as "farm, trade"."""
    return [item.strip() for item in re.split(r"[,;|/\n]", text) if item.strip()]


def words_in(text: str) -> set[str]:
    """All that `in` finds in a text: itself, its items, and their words."""
    parts = [text, *listed_in(text), *re.findall(r"[^\s,;|/.:!?()\"]+", text)]
    return {folded(part) for part in parts} - {""}


def kind_of(value: object) -> Kind:
    if value is None:
        return kinds.NOTHING
    if isinstance(value, bool):
        return kinds.TRUTH
    if isinstance(value, int | float):
        return kinds.NUMBER if value == int(value) else kinds.FRACTION
    if isinstance(value, Mapping):
        return Kind("mapping", common_kind(value.values()), words=frozenset(map(str, value)))
    if isinstance(value, tuple | list):
        return kinds.list_of(common_kind(value) if value else kinds.NOTHING)
    text = str(value)
    return kinds.NUMBER if _WHOLE.fullmatch(text) else Kind("word", words=frozenset([text]))


def common_kind(values: Iterable[object]) -> Kind:
    """The kind of a column. Among words a fraction is a word, and among lists a single value is a list of one."""
    found = list(dict.fromkeys(map(kind_of, values)))
    if any(kind.is_text for kind in found):
        found = [kinds.WORD if kind == kinds.FRACTION else kind for kind in found]
    common: Kind | None = found[0] if found else kinds.NOTHING
    for kind in found[1:]:
        is_blank = kind.words == frozenset([""]) and common is not None and not common.is_scalar
        common = common if is_blank or common is None else kinds.joined(common, kind)
    if common is None:
        raise Misrule("these values are not all of one kind", "make them all numbers, all words, or all lists")
    return common


class Data:
    """`scalars` and `arrays` are by their names in the code. `heap` starts with the lists that never change."""

    def __init__(self) -> None:
        self.scalars: dict[str, int] = {}
        self.arrays: dict[str, list[int]] = {}
        self.heap = [0, 0]
        self.spellings: list[list[str]] = [[""]]
        self._indices = {"": 0}
        self._lists: dict[tuple[int, ...], int] = {(): memory.EMPTY_LIST}

    def number(self, value: int) -> str:
        name = f"N{len(self.scalars)}"
        self.scalars[name] = int(value)
        return name

    def table(self, values: Iterable[int]) -> str:
        name = f"table_{len(self.arrays)}"
        self.arrays[name] = list(values)
        return name

    def fixed_list(self, items: Iterable[int]) -> int:
        key = tuple(items)
        if key not in self._lists:
            self._lists[key] = len(self.heap)
            self.heap += [len(key), *key]
        return self._lists[key]

    def word(self, text: str) -> int:
        """A text that is a whole number is that number, so that the piece "7" is 7."""
        if _WHOLE.fullmatch(text):
            return int(text)
        index = self._indices.setdefault(folded(text), len(self.spellings))
        if index == len(self.spellings):
            self.spellings.append([])
        known = self.spellings[index]
        if text not in known and len(known) <= memory.SPELLINGS:
            known.append(text)
        return memory.FIRST_WORD + 16 * index + (known.index(text) if text in known else 0)

    def known_word(self, text: str) -> int | None:
        """For a game that is running, whose tables can take no new word."""
        index = self._indices.get(folded(text))
        if index is None:
            return None
        spellings = self.spellings[index]
        return memory.FIRST_WORD + 16 * index + (spellings.index(text) if text in spellings else 0)

    def encoded(self, value: Any, kind: Kind) -> int:
        if value is None or (value == "" and kind.name == "mapping"):
            return 0 if kind.nothing_is_zero else memory.NOTHING
        if kind.name == "mapping":
            keys = self.fixed_list(self.encoded(key, kinds.CELL) for key in value)
            return self.fixed_list([keys, self.fixed_list(self.encoded(item, kind.items) for item in value.values())])
        if kind.is_list:
            return self.fixed_list(self.encoded(item, kind.items) for item in _as_items(value))
        if kind.name == "fraction":
            exact = Fraction(str(float(value)))
            return numbers.fraction(exact.numerator, exact.denominator)
        return numbers.bounded(int(value)) if isinstance(value, int) else self.word(str(value))

    def scalar(self, value: int) -> int | str | None:
        """The number or the word that a value stands for."""
        if value < memory.NOTHING:
            return int(value)
        return None if value == memory.NOTHING else self.spellings[numbers.word_index(value)][value & memory.SPELLINGS]

    def finish_words(self) -> None:
        """Makes the tables by word. Splitting a word adds words, so this comes after all else."""
        items, parts = [], []
        for spellings in self.spellings:
            items.append(self.fixed_list(map(self.word, listed_in(spellings[0]))))
            parts.append(self.fixed_list(numbers.folded(self.word(part)) for part in sorted(words_in(spellings[0]))))
        words = list(self._indices)
        ranks = {word: rank for rank, word in enumerate(sorted(words))}
        self.arrays |= {"word_items": items, "word_parts": parts, "word_rank": [ranks[word] for word in words]}
        self.arrays["word_hash"] = [_hash(word) for word in words]
        self.arrays["word_shift"] = [pow(numbers.HASH_BASE, len(word), numbers.HASH_MASK + 1) for word in words]
        self.scalars["WORDS"] = len(words)

    def by_word(self, values: Mapping[str, int]) -> list[int]:
        known = {folded(word): value for word, value in reversed(list(values.items()))}
        return [known.get(word, 0) for word in self._indices]


def _as_items(value: object) -> Sequence[object]:
    if isinstance(value, tuple | list):
        return value
    return [] if value == "" else [value]


def _hash(word: str) -> int:
    value = 0
    for letter in word:
        value = (value * numbers.HASH_BASE + ord(letter)) & numbers.HASH_MASK
    return value
