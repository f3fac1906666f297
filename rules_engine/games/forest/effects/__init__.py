"""The effects and powers that are built in."""

from collections.abc import Iterator
from importlib import import_module
from typing import TypeVar

from rules_engine.games.forest.effect import Effect, Power
from rules_engine.games.forest.parameters import Parameter

# Hooks are called in the order of these files, and of the classes in each.
FILES = (
    "powers",
    "symbols",
    "specials",
    "fire",
    "heights",
    "quests",
    "kinds",
    "town",
    "endings",
    "hands",
)

T = TypeVar("T", Effect, Power)


def _classes() -> Iterator[type]:
    """Gives the classes that the files define. A name with a leading underscore is a base for others."""
    for file in FILES:
        home = import_module(f"{__name__}.{file}")
        for name, value in vars(home).items():
            if isinstance(value, type) and value.__module__ == home.__name__ and not name.startswith("_"):
                yield value


def _by_name(base: type[T]) -> dict[str, T]:
    found: dict[str, T] = {}
    for defined in _classes():
        if issubclass(defined, base):
            if not defined.name or defined.name in found:
                raise TypeError(f"{defined.__module__}.{defined.__name__} needs a name of its own")
            found[defined.name] = defined()
    return found


def _parameters(owner: Effect | Power) -> list[Parameter]:
    attributes = [value for defined in reversed(type(owner).__mro__) for value in vars(defined).values()]
    return [value for value in attributes if isinstance(value, Parameter)]


EFFECTS = tuple(_by_name(Effect).values())
POWERS = _by_name(Power)

TILE_EFFECTS = {effect.name: effect for effect in EFFECTS if effect.kind != "module"}
MODULES = tuple(dict.fromkeys(effect.module for effect in EFFECTS if effect.module))
RESOURCES = tuple(effect.name for effect in EFFECTS if effect.supplies)
PARAMETERS = tuple(
    parameter for owners in (POWERS.values(), EFFECTS) for one in owners for parameter in _parameters(one)
)
