"""Makes the functions that a template can call and that know the project's sets."""

from collections.abc import Mapping
from functools import cache

from generator import limits
from generator.project.sets.odds import Want, dice_odds, draw_odds
from generator.project.sets.pieces import PieceSet, set_named
from generator.source.options import whole
from generator.source.templates.template import Scope


def template_functions(sets: Mapping[str, PieceSet], shared: Scope) -> dict[str, object]:
    """Gives odds() and dice_odds(). The scope `shared` does not have these, so a condition cannot call them."""

    @cache
    def odds(name: str, draw: str | int, *wants: str) -> float:
        size = whole(0, limits.COPIES).read(draw)
        wanted = [Want.read(str(want)) for want in wants]
        return float(draw_odds(set_named(sets, str(name)), shared, range(size, size + 1), wanted)[size])

    @cache
    def dice(typed: str, *wants: str) -> float:

        return float(dice_odds(str(typed), list(map(str, wants)), shared))

    # Plain functions, as a template could reach the attributes of a cache.
    return {"odds": lambda *given: odds(*given), "dice_odds": lambda *given: dice(*given)}
