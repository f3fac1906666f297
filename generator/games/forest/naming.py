"""What the project's templates need in order to follow the pieces: what is in the box, its names and its pictures."""

from collections.abc import Mapping

from generator.plugin import Stage
from rules_engine.content import KeyPath
from rules_engine.games.forest import Content

_NO_ART = "art/icons/ours.svg"
_FOLDERS = {"special": "places", "symbol": "icons", "field": "icons"}
_OF_MODULES = {
    "fire": "art/tokens/fire.svg",
    "giants": "art/tokens/giant.svg",
    "witches": "art/tokens/witch.svg",
    "loose-arrows": "art/icons/arrow.svg",
    "own-tiles": "art/icons/own-tiles.svg",
}


def phrases(content: Content) -> dict[str, KeyPath]:
    """Gives the words of effects.yaml, under the keys that built-in effects have in words/."""
    found: dict[str, KeyPath] = {}
    for name, entry in content.effects.items():
        short = "short" if entry.short else "text"
        fields = {f"names.{name}": "name", f"short.{name}": short, f"rules.{name}": "text"}
        if entry.kind == "power":
            fields |= {f"powers.{name}.name": "name", f"powers.{name}.card": short, f"powers.{name}.rule": "text"}
        for character in (row.id for row in content.characters if row.power == name):
            called = "character" if entry.character else "name"
            fields |= {f"characters.{character}.name": called, f"characters.{character}.who": called}
            fields |= {f"characters.{character}.motto": "motto"} if entry.motto else {}
        found |= {key: ("effects", name, field) for key, field in fields.items()}
    return found


def names(stage: Stage) -> Mapping[str, object]:
    content: Content = stage.content
    present, effects = stage.game.in_the_box(), content.library.every
    art = {name: entry.art or _NO_ART for name, entry in content.effects.items()}
    pictures = {one.name: f"art/{_FOLDERS[one.kind]}/{one.name}.svg" for one in effects if one.kind in _FOLDERS}
    plain = sum(tile.count for tile in content.tiles if tile.special not in ("oak", "diamond"))
    piled = content.rules.pile_tiles * content.rules.diamonds
    return {
        "in_the_box": sorted(present),
        "own": [name for name in content.effects if name in present],
        "pictures": pictures | _OF_MODULES | art,
        "portraits": {row.id: art.get(row.power, f"art/characters/{row.id}.svg") for row in content.characters},
        "tiles_with": {name: [tile.id for tile in content.tiles if name in tile.features] for name in art},
        "unpictured": [name for name, entry in content.effects.items() if not entry.figure],
        "spare_tokens": stage.game.spare_tokens(),
        "left_over": max(plain - content.rules.start_tiles - piled, 0) if piled else 0,
        **(_in_a_sentence(stage, [*pictures]) if stage.say("the", it="", name="", otherwise="") else {}),
    }


def _in_a_sentence(stage: Stage, effects: list[str]) -> Mapping[str, object]:
    """`the` has each symbol and special tile with its article, and `who_has` a character for each power."""
    anyone = stage.say("table.the-player")
    holders = {row.power: row.id for row in reversed(stage.content.characters) if row.count}
    called = {name: stage.say(f"names.{name}", otherwise=name) for name in effects}
    return {
        "the": {name: stage.say("the", it=name, name=called[name]) for name in effects},
        "who_has": {
            power: stage.say(f"characters.{holders.get(power)}.who", otherwise=anyone)
            for power in stage.content.library.powers
        },
    }
