"""Gathers all the effects and powers of one project: those that are built in, and those of its effects.yaml."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from rules_engine import Finding
from rules_engine.games.forest.effect import Effect, Power
from rules_engine.games.forest.effects import EFFECTS, POWERS
from rules_engine.games.forest.own.entries import Entry
from rules_engine.games.forest.parameters import CoreRules
from rules_engine.games.forest.parts.traits import Catalogue

# Words for what stops a monster, which events put where an effect's name stands.
_RESERVED = ("full", "visited", "clockwise", "no-road", "no-link", "no-exit", "no-room", "giant", "witch", "own")


class OwnPower(Power):
    def __init__(self, name: str) -> None:
        self.name = name


class Library(Catalogue):
    """The effects and powers of a project. `recipe` is the text that it is made from, compared by and pickled as."""

    def __init__(self, recipe: str) -> None:
        self.recipe = recipe
        self.powers: dict[str, Power] = dict(POWERS)
        self.findings: list[Finding] = []
        self.every: tuple[Effect, ...] = (*EFFECTS, *(self._compile(**json.loads(recipe)) if recipe else ()))
        super().__init__(self.every)

    def _compile(self, entries: Mapping[str, object], rules: Mapping[str, int], modules: Sequence[str]) -> list[Effect]:
        # Late, so that a game with no effects of its own does not wait for these.
        from rules_engine.games.forest.own.effects import OwnEffect
        from rules_engine.language.box import value_of
        from rules_engine.language.faults import Findings

        self.findings = findings = Findings()
        found: list[Effect] = []
        for name, typed in entries.items():
            if name in {*POWERS, *(effect.name for effect in EFFECTS), *_RESERVED}:
                findings.append(Finding(("effects", name), f'the game has a "{name}" already', "choose another name"))
                continue
            found.append(effect := OwnEffect(name, Entry.model_validate(typed), value_of(rules), modules, findings))
            self.powers |= {name: OwnPower(name)} if effect.is_power else {}
        return found

    def named(self, kind: str) -> list[str]:
        return list(self.powers) if kind == "power" else [effect.name for effect in self.every if effect.kind == kind]

    def power(self, name: str) -> Power:
        return self.powers.get(name) or Power()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Library) and self.recipe == other.recipe

    def __hash__(self) -> int:
        return hash(self.recipe)

    def __reduce__(self) -> tuple[Callable[[str], "Library"], tuple[str]]:
        return _made, (self.recipe,)


@lru_cache(64)
def _made(recipe: str) -> Library:
    return Library(recipe)


BUILT_IN = _made("")


def library_of(entries: Mapping[str, Entry], rules: CoreRules, modules: Sequence[str]) -> Library:
    if not entries:
        return BUILT_IN
    typed = {name: entry.model_dump() for name, entry in entries.items()}
    return _made(json.dumps({"entries": typed, "rules": rules.model_dump(), "modules": modules}))
