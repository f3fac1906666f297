"""Finds which sets can lie in each zone, so that a hand holds "cards" even in a game that has tiles too."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from rules_engine.declared.rules import Rules
from rules_engine.language.steps import destination

_USUAL_SOURCES = {"draw": "deck", "deal": "deck", "refill": "deck", "discard": "hand"}


@lru_cache(4)
def sets_by_zone(rules: Rules) -> dict[str, set[str]]:
    sets = defaultdict(set, {name: set(zone.holds) for name, zone in rules.file.zones.items()})
    sets.update({name: {sort.set} for name, sort in rules.box.sorts.items() if name not in sets})
    ways = set(_ways(rules))
    while growing := [(source, goal) for source, goal in ways if not sets[source] <= sets[goal]]:
        for source, goal in growing:
            sets[goal] |= sets[source]
    return dict(sets)


def _ways(rules: Rules) -> Iterator[tuple[str, str]]:
    """Gives the pairs of zones between which some step moves pieces."""
    steps = rules.script.every_step
    picks: dict[str, set[str]] = defaultdict(set)
    for action in rules.script.every_action:
        for pick, among in action.picks.items():
            picks[pick].update(re.findall(r"\w+", str(among)))

    def zones_in(typed: object) -> set[str]:
        names = set(re.findall(r"\w+", str(typed)))
        names.update(*(picks.get(name, ()) for name in list(names)))
        return names & rules.zones.keys()

    for step in steps:
        key, usual = ("zone", None) if step.verb == "refill" else destination(step)
        source = step.given.get("piece") or step.given.get("from") or _USUAL_SOURCES.get(step.verb, "")
        for origin in zones_in(source) or {str(source)}:
            yield from ((origin, goal) for goal in zones_in(step.given.get(key) or usual))
