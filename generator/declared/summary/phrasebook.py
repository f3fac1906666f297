"""Gives the phrases and names that all wording is made of, in the language of the build."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property

from generator.declared import telling
from generator.declared.summary.contents import sets_by_zone
from generator.plugin import Stage
from rules_engine.content import KeyPath
from rules_engine.language.steps import Action, every_step

MANY = 2
"""Stands for any number that takes a plural."""


class NoWords(Exception):
    """A rule that cannot be said in full. Whoever knows adds where it stands, and what the designer can type."""

    def __init__(self) -> None:
        self.path: KeyPath = ()
        self.key = "says"
        self.defined = ""


@contextmanager
def standing_at(path: KeyPath, key: str = "") -> Iterator[None]:
    """Tells a rule that has no words where it stands, unless it knows."""
    try:
        yield
    except NoWords as fault:
        if not fault.path:
            fault.path, fault.key = path, key or fault.key
        raise


def sentence(words: str) -> str:
    """Gives the words a capital and a full stop, which the colon of an icon does not replace."""
    return telling.sentence(f"{words}." if words.endswith(":") else words)


class Phrasebook:
    """With `icons`, a counter that players see is written as the icon of its name."""

    def __init__(self, stage: Stage, *, icons: bool) -> None:
        self.stage, self.icons = stage, icons
        self.rules = telling.game_at(stage).rules

    def say(self, key: str, /, **values: object) -> str:
        words = self.stage.say(f"play.steps.{key}", **values)
        return " ".join(filter(None, words.split(" ")))

    def own_words(self, name: str, /, **values: object) -> str:
        """Gives the project's words for a name under `define`, if it has any."""
        return self.stage.say(f"effects.{name}", **{**values, "otherwise": ""}).rstrip(".")

    def listed(self, words: Iterable[str], joint: str = "and") -> str:
        return telling.listed(self.stage, words, joint)

    def name(self, word: str, count: int | None = None) -> str:
        return telling.name(self.stage, word, count)

    def noun(self, word: str, count: int) -> str:
        """Gives a word that is typed in the singular, such as a tag, for so many."""
        usual = self.name(word, count)
        is_unchanged = usual == word.replace("_", " ") and not self.has_name(word)
        return self.say("plural", name=usual) if count != 1 and is_unchanged else usual

    def singular_or_plural(self, word: str, count: int) -> str:
        """Gives a column's name for so many, whether it is typed as "tags" or as "colour"."""
        return self.name(word, count) if not self.is_mass(word) else self.noun(word, count)

    def is_mass(self, word: str) -> bool:
        """Says whether a name has no plural, as "wood" has none."""
        return self.name(word, 1) == self.name(word, MANY)

    def has_name(self, word: str) -> bool:
        return any(self.stage.say(f"{key}.{word}", otherwise="", n=1) for key in ("names", "play.names"))

    def the(self, word: str) -> str:
        return self.stage.say(f"places.{word}", otherwise=self.say("the", name=self.name(word)))

    def counter(self, word: str, count: int) -> str:
        counter = self.rules.counters.get(word)
        if self.icons and counter and counter.is_shown and word != "score":
            return f":{word}:"
        return self.name(word, count)

    def so_many(self, count: object, name: str) -> str:
        words = self.stage.say("play.amount", n=count, name=name)
        return words.replace(" :", "\xa0:", 1) if name.startswith(":") else words

    def pieces(self, zone: str, count: int) -> str:
        """Gives what the pieces that can lie in a zone are called."""
        sets = self._sets.get(zone)
        if not sets:
            return telling.noun(self.stage, zone if zone in self.rules.zones else "deck", count)
        return self.name(min(sets) if len(sets) == 1 else "pieces", count)

    def action(self, word: str) -> Action | None:
        return next((action for action in self.rules.script.every_action if action.word == word), None)

    def picked_by(self, word: str, count: int) -> str:
        """Gives what an action picks first, such as a card."""
        action = self.action(word)
        among = str(next(iter(action.picks.values()), "")) if action else ""
        return self.pieces(among if among in self.rules.zones else "hand", count)

    @cached_property
    def raised(self) -> set[str]:
        """Gives the names to which some piece gives a lasting bonus."""
        lasting = (effect.moments.get("always", ()) for effect in self.rules.script.effects.values())
        steps = (step for own in lasting for step in every_step(own) if step.verb in ("gain", "lose"))
        return {name for step in steps for name in step.given}

    @cached_property
    def _sets(self) -> dict[str, set[str]]:
        return sets_by_zone(self.rules)
