"""The closed set of named effects that content picks from. To add one, write its class and list it in its file."""

from rules_engine.games.forest.effects import endings, fire, heights, kinds, powers, quests, specials, symbols, town
from rules_engine.games.forest.effects.hooks import Effect, Power

EFFECTS: tuple[Effect, ...] = tuple(
    effect for home in (symbols, specials, fire, heights, quests, kinds, town, endings) for effect in home.EFFECTS
)
TILE_EFFECTS = {effect.name: effect for effect in EFFECTS if effect.kind != "module"}
MODULES = tuple(dict.fromkeys(effect.module for effect in EFFECTS if effect.module))
POWERS = {power.name: power for power in powers.POWERS}
NO_POWER = Power()
RESOURCES = symbols.RESOURCES


def named(kind: str) -> tuple[str, ...]:
    return tuple(effect.name for effect in EFFECTS if effect.kind == kind)
