"""Holds the hand-written text of each row against its effect, so that a card does not print what it no longer does.

Each row's last pair of text and meaning is kept in the user's cache, which leaves the project's own files alone.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from generator.declared.summary import RulesSummary
from generator.declared.summary.meanings import fingerprint, numbers_of
from generator.declared.summary.numbers import numbers_in, with_digits
from generator.declared.summary.phrasebook import Phrasebook
from generator.project import Project
from generator.project.checks.column_use import ColumnUse
from generator.project.sets.pieces import Piece
from generator.source.diagnostics import Failed, Report, quoted
from generator.system import cache
from rules_engine.compiled.steps.game import Effect
from rules_engine.language.steps import Steps

_RULES_TEXT = re.compile(r"(?i)text|tekst|rule|abilit|effect|power")
_NO_RULES_TEXT = re.compile(r"(?i)flavou?r|lore|quote|story|colou?r|size|font|texture|icon")
_SETTLE = 'if the text is right, run "punchboard check --accept-texts"'


class _Pair(NamedTuple):
    """`may_be_flavour` is whether the face also prints the generated words, whatever this text says."""

    piece: Piece
    column: str
    typed: str
    effect: Effect
    may_be_flavour: bool = False

    @property
    def text(self) -> str:
        return " ".join(self.piece.cell(self.column).split())


class HandWritten:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.book = Phrasebook(project.required_engine.stage, icons=False)
        self._key = f"texts {project.folder.root.resolve()} {project.language}"
        self._known: dict[str, dict[str, str]] = {}
        with suppress(ValueError):
            self._known = json.loads(cache.kept(self._key))
        self._now = dict(self._known)

    def check(self, report: Report, *, accept: bool = False) -> None:
        """With `accept`, each text counts as right until it or its effect changes."""
        for key, pair in self._pairs():
            needed, allowed = numbers_of(self.book, pair.effect)
            entry = {"text": pair.text, "meaning": fingerprint(self.book, pair.effect), "typed": pair.typed}
            numbers = str(sorted(map(sorted, needed)))
            before = self._known.get(key, {})
            is_the_same_text = before.get("text") == pair.text
            has_changed = is_the_same_text and before.get("meaning") != entry["meaning"]
            if accept or (is_the_same_text and not has_changed and before.get("accepted") == numbers):
                self._now[key] = {**entry, "accepted": numbers}
                continue
            place, name = pair.piece.row.place_of(pair.column), quoted(pair.piece.name)
            difference = self._difference(pair, needed, allowed)
            if difference:
                message = f"the {pair.column} of {name} {difference}: its effect is {quoted(pair.typed)}"
                report.warn(place, message, f"correct one of them, or print in_words(…); {_SETTLE}")
            elif has_changed:
                change = f"from {quoted(before.get('typed', ''))} to {quoted(pair.typed)}"
                change = 'under "define"' if before.get("typed") == pair.typed else change
                message = f"the effect of {name} has changed {change}, and its {pair.column} has not"
                report.warn(place, message, f"rewrite {quoted(pair.text)}; {_SETTLE}")
            else:
                self._now[key] = entry

    def remember(self) -> None:
        if self._now != self._known:
            cache.keep(self._key, json.dumps(self._now).encode())

    def _difference(self, pair: _Pair, needed: list[set[int]], allowed: set[int]) -> str:
        """A text may say 1 as "a", and "one" need not be a number at all."""
        written = numbers_in(self.book, pair.text)
        if pair.may_be_flavour and not re.search(r"\d", pair.text):
            return ""
        loose = {0} if re.search(r"(?<!\d)1(?!\d)", pair.text) and needed else {0, 1}
        extra = sorted(written - allowed - loose)
        if extra:
            return f"says {', '.join(map(str, extra))}"
        missing = sorted({min(ways) for ways in needed if ways.isdisjoint({0, 1, *written})})
        if missing:
            return f"does not say {', '.join(map(str, missing))}"
        with suppress(Failed):
            right = self._amounts(RulesSummary(self.book).effect(pair.typed))
            for noun, counts in self._amounts(pair.text).items():
                if noun in right and counts.isdisjoint(right[noun]):
                    return f"has {min(counts)} where the rules have {min(right[noun])}"
        return ""

    def _amounts(self, text: str) -> dict[str, set[int]]:
        """Finds the numbers that stand before each counter's name, which shows two that have changed places."""
        counters = self.book.rules.counters
        names = {self.book.name(name, n).casefold(): name for name in counters if name[0] != "#" for n in (1, 2)}
        found = defaultdict(set)
        for digits, noun in re.findall(r"(?<!than )\b(\d{1,12})[\s*:]+(\w+)", with_digits(self.book, text)):
            if noun in names:
                found[names[noun]].add(int(digits))
        return found

    def _pairs(self) -> Iterator[tuple[str, _Pair]]:
        use = ColumnUse(self.project)
        names = {sort.row.reference: sort.name for sort in self.book.rules.box.sorts.values()}
        for pieces in self.project.sets.values():
            effects = {piece: self._effect(names.get(piece.reference, "")) for piece in pieces.pieces}
            for column, variable in zip(pieces.blank, pieces.variables, strict=True):
                if variable in ("name", *self.book.rules.effect_columns) or not use.is_in_the_set(pieces, column):
                    continue
                is_beside = _prints_both(use.expressions(pieces), variable)
                pairs = [
                    _Pair(piece, column, *effect, is_beside)
                    for piece, effect in effects.items()
                    if effect and piece.count and piece.cell(column)
                ]
                if self._is_rules_text(column, pairs):
                    yield from ((f"{pieces.name}/{names[one.piece.reference]}/{column}", one) for one in pairs)

    def _effect(self, name: str) -> tuple[str, Effect] | None:
        """Joins the row's effects, as one text may tell of several columns."""
        rules = self.book.rules
        typed = []
        moments: dict[str, Steps] = {}
        for column in sorted(rules.effect_columns):
            effects = (rules.script.effects.get((column, zone, name)) for zone in ("", *rules.zones))
            effect = next(filter(None, effects), None)
            if effect:
                cell = rules.box.sorts[name].columns[column]
                typed.append("; ".join(cell) if isinstance(cell, tuple) else str(cell))
                moments |= {f"{column} {moment}": steps for moment, steps in effect.moments.items()}
        return ("; ".join(typed), Effect((), moments)) if typed else None

    def _is_rules_text(self, column: str, pairs: list[_Pair]) -> bool:
        """A column is one by its name, or because its sentences mostly give amounts of the game's counters."""
        if _NO_RULES_TEXT.search(column):
            return False
        sentences = [pair for pair in pairs if len(pair.text.split()) > 1]
        if _RULES_TEXT.search(column):
            return bool(sentences)
        telling = [pair for pair in sentences if pair.text.endswith(".") and self._amounts(pair.text)]
        return 2 * len(telling) >= len(pairs) > 0


def _prints_both(expressions: str, column: str) -> bool:
    name = re.escape(column)
    is_either = re.search(rf"\b{name}\s+(or|if|else)\b|\b(if|not|else)\s+{name}\b", expressions)
    return "in_words" in expressions and not is_either
