"""The printed player board: six bowls in a ring, each tied to its action and its slot."""

from collections.abc import Iterator, Mapping

from generator.migrations.six_bowls.boards import places
from generator.migrations.six_bowls.boards.elements import (
    CREAM,
    HUES,
    PARCHMENT,
    capitals,
    disc,
    icon,
    line,
    numeral,
    rect,
    text,
)
from generator.migrations.six_bowls.boards.places import HUB, polar
from generator.migrations.six_bowls.boards.plans import WHEEL
from generator.migrations.six_bowls.content import ACTIONS
from generator.plugin import Element, Stage
from generator.scene.areas import around
from rules_engine.content import Json

_SLOTS = ("I", "II", "III", "IV", "V", "VI")
# The colour and the icon of each store.
_STORES = {
    "supply": ("army", "follower"),
    "tiles": ("forum", "forum"),
    "kept": ("arch", "gift"),
    "buildings": ("build", "build"),
    "bonuses": ("senate", "gold"),
}


def player_board(stage: Stage, given: Mapping[str, Json]) -> list[Element]:
    """Draws a player's board. The option `paint` is the player's colour, and `name` their name."""
    paint = str(given["paint"])
    elements = [{"background": paint}, rect(WHEEL.grown(-2), PARCHMENT, radius=3)]
    for index, action in enumerate(ACTIONS):
        elements.append(line([places.bowl(index).middle, places.plaque(index).middle], HUES[action][0], 5))
    elements.append(disc(around(WHEEL.middle, 76), paint))
    for index, action in enumerate(ACTIONS):
        elements += _bowl(index, action) + _plaque(stage, index, action)
    elements += [disc(HUB.grown(-3), CREAM), icon("arch", around(HUB.middle, 13), opacity=0.3)]
    for turns in (0, 1 / 3, 2 / 3):
        way = [polar(HUB.middle, 11.5, turns + step) for step in (0.04, 0.29)]
        elements.append({"arrow": {"points": way, "bend": 0.42, "colour": paint, "stroke_width": 0.8}})
    return [
        *elements,
        capitals(str(given["name"]), WHEEL.part(58, 4, 80, 10), 20, paint),
        *(icon("points", WHEEL.part(x, 4, 10)) for x in (56, 130)),
        text(stage.say("aid.turn"), WHEEL.part(47, 115, 102, 9), 11),
        *_stores(stage),
    ]


def _stores(stage: Stage) -> Iterator[Element]:
    plan = places.plan(stage.game.box)
    if plan.stores:
        height = plan.player_board.height - WHEEL.height - 2
        yield rect(WHEEL.part(2, WHEEL.height, WHEEL.width - 4, height), PARCHMENT, radius=3)
    for name, area in plan.stores.items():
        hue, symbol = _STORES[name]
        strong, tint = HUES[hue]
        yield rect(area, tint, strong, 0.35, 1.5)
        yield icon(symbol, around((area.middle[0], area.middle[1] - 3.5), area.height - 12), opacity=0.3)
        yield text(stage.say(f"stores.{name}"), area.part(1, area.height - 7.5, area.width - 2, 6.5), 11, strong)


def _bowl(index: int, action: str) -> list[Element]:
    area, (strong, tint) = places.bowl(index), HUES[action]
    return [
        disc(area, strong, CREAM, 0.8),
        disc(area.grown(-1.2), "none", CREAM, 0.7, dash=(0.01, 1.6), cap="round"),
        disc(area.grown(-2.3), {"radial": ["#ffffff", CREAM, tint], "stops": [0, 0.55, 1]}),
        icon(action, around(area.middle, 17), opacity=0.22),
    ]


def _plaque(stage: Stage, index: int, action: str) -> list[Element]:
    area, (strong, tint) = places.plaque(index), HUES[action]
    slot, marker = places.slot(index), places.marker(index)
    outline = rect if places.plan(stage.game.box).square_markers else disc
    return [
        rect(area, tint, strong, 0.6, 2),
        rect(area.part(0, 0, area.width, 11), strong, radius=2, low_ink="keep"),
        disc(area.part(0.8, 0.7, 9.6), CREAM),
        icon(action, area.part(2, 1.9, 7.2)),
        capitals(stage.say(f"places.{action}"), area.part(11.2, 0.6, 27.6, 10.4), 12.5, CREAM),
        rect(slot, "#ffffff99", strong, 0.35, 1.5),
        text(_SLOTS[index], slot.grown(-2), 28, f"{strong}99"),
        outline(marker, "none", strong, 0.3, dash=(1, 0.8)),
        numeral(f"+{stage.content.rules.marker_repeats}", marker, 13, f"{strong}66"),
    ]
