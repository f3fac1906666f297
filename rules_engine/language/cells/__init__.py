"""Effects as a designer types them in a cell, such as "Pay 2 coins to draw 1", to the steps of game.yaml.

`tokens` and `grammar` find the phrases, `phrases` says what each does, and `binding` how they belong together.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from rules_engine.content import Json
from rules_engine.language.cells.binding import Binder
from rules_engine.language.cells.grammar import Sentence, sentences_of
from rules_engine.language.cells.tokens import moment_called
from rules_engine.language.cells.vocabulary import Vocabulary
from rules_engine.language.faults import Misrule

__all__ = ["EffectReader", "Vocabulary", "moment_called"]

_LONGEST = 2000
_NO_EFFECT = ("", "-", "–", "—", "none", "no effect", "n/a")


class EffectReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary, self.routines = vocabulary, vocabulary.routines

    def clauses(self, text: str) -> Iterator[tuple[str, list[Json]]]:
        """The steps of a cell, by the moment that they wait for; "" is at once."""
        binder = Binder(self.vocabulary, is_a_cell=True)
        sentences = self._sentences(text)
        # What waits comes last, so that on a card no sentence seems to wait with the one before it.
        at_once = sorted((one for one in sentences if not one.has_a_moment), key=lambda one: one.is_later)
        for sentence in at_once:
            if sentence.once:
                raise Misrule(
                    f'"once a {sentence.once}" needs a moment', 'add one, as in "once a turn, after you build: …"'
                )
        for steps in binder.by_sentence(at_once):
            yield "", steps
        for sentence in sentences:
            if sentence.has_a_moment:
                yield binder.moment(sentence), binder.steps([sentence])

    def doubts(self, text: str) -> Iterator[Misrule]:
        """What follows a waiting sentence happens at once, but may have been meant to wait too."""
        for before, after in pairwise(self._sentences(text)):
            if before.head and not before.is_lasting and not after.waits:
                hint = f'write "{before.text} and {after.text}" if both wait, or else "{after.text}; {before.text}"'
                yield Misrule(f'"{after.text}" happens at once, and does not wait as "{before.text}" does', hint)

    def steps(self, text: str) -> list[Json]:
        """Steps that game.yaml types as text."""
        sentences = self._sentences(text)
        for sentence in sentences:
            if sentence.has_a_moment:
                message = f'only a piece\'s own effect can wait or last, as "{sentence.text[:60]}" does'
                raise Misrule(message, "put the step where it happens")
        return Binder(self.vocabulary, is_a_cell=False).steps(sentences)

    def _sentences(self, text: str) -> list[Sentence]:
        if len(text) > _LONGEST:
            raise Misrule(f"the effect has more than {_LONGEST:,} characters", 'name its parts under "define"')
        if " ".join(text.lower().split()).removesuffix(".") in _NO_EFFECT:
            return []
        return sentences_of(text, self.vocabulary)

    def amounts(self, text: str) -> dict[str, int]:
        """A price such as "2 wood, 1 stone", or "wood wood stone"."""
        found: dict[str, int] = {}
        if text.strip().lower() in (*_NO_EFFECT, "free"):
            return found
        for digits, word, stray in re.findall(r"(?:(\d{1,9})\s*(?:[x×]\s+)?)?([^\W\d]\w*)|([^\s,;+&])", text):
            if word.lower() == "and" and not digits:
                continue
            counter = self.vocabulary.counter(word)
            if stray or not counter:
                raise Misrule(f'"{text}" is no price', 'write it as "2 wood, 1 stone", with your counters\' names')
            found[counter] = found.get(counter, 0) + int(digits or 1)
        return found
