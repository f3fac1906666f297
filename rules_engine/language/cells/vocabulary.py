"""The names that a game gives to the words of its cells."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

_POINTS = ("point", "vp", "victory point")
_PIECES = ("card", "tile", "piece")


def plain(word: str) -> str:
    return " ".join(word.replace("_", " ").casefold().split())


def _forms(word: str) -> list[str]:
    """The word, and then what it could be the singular or the plural of."""
    word = plain(word)
    plurals = [f"{word}s", f"{word}es", re.sub("y$", "ies", word)]
    return [word, *plurals, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)]


def _among(word: str, names: Iterable[str]) -> str:
    known = {plain(name): name for name in names}
    return next((known[form] for form in _forms(word) if form in known), "")


@dataclass(frozen=True)
class Vocabulary:
    """`routines` are the designer's own steps, with their parameters, and `formulas` their own names for values.

    `tags` has the columns in which each word stands. What a player has "in play" lies in the `active` zones.
    `boards` are the zones that have places, and `shared` those that are nobody's. `conditions` are the named ones.
    """

    counters: Collection[str]
    routines: Mapping[str, Sequence[str]] = field(default_factory=dict)
    formulas: Collection[str] = ()
    dice: Collection[str] = ()
    zones: Collection[str] = ()
    active: Sequence[str] = ()
    sets: Collection[str] = ()
    tags: Mapping[str, Collection[str]] = field(default_factory=dict)
    boards: Collection[str] = ()
    shared: Collection[str] = ()
    actions: Collection[str] = ()
    conditions: Collection[str] = ()
    has_teams: bool = False

    def counter(self, word: str) -> str:
        return _among(word, self.counters) or ("score" if _among(word, _POINTS) and "score" in self.counters else "")

    def zone(self, word: str) -> str:
        return _among(word, self.zones) or _among(plain(word).removesuffix(" pile"), self.zones)

    def formula(self, word: str) -> str:
        return _among(word, self.formulas)

    def condition(self, word: str) -> str:
        return _among(word, self.conditions)

    def column(self, word: str) -> str:
        return _among(word, sorted({column for columns in self.tags.values() for column in columns}))

    def die(self, word: str) -> str:
        return _among(word, self.dice)

    def tag(self, word: str) -> str:
        return next((form for form in _forms(word) if form in self.tags), "")

    def is_points(self, word: str) -> bool:
        return bool(_among(word, _POINTS))

    def is_pieces(self, word: str) -> bool:
        return bool(_among(word, _PIECES))

    def set(self, word: str) -> str:
        return _among(word, self.sets)

    @cached_property
    def _long_names(self) -> Collection[str]:
        names = [*self.counters, *self.formulas, *self.dice, *self.zones, *self.tags, *self.conditions, *_POINTS]
        return {plain(name) for name in [*names, *(f"{zone} pile" for zone in self.zones)]}

    def knows(self, words: str) -> bool:
        return any(form in self._long_names for form in _forms(words))
