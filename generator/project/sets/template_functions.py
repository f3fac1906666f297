"""The functions that a template can call and that know the project's sets."""

from collections.abc import Mapping
from functools import cache

from generator import limits
from generator.project.sets.pieces import PieceSet
from generator.source.options import whole
from generator.source.templates.template import Scope


def template_functions(sets: Mapping[str, PieceSet], shared: Scope) -> dict[str, object]:
    """`shared` does not have these, so a condition cannot call them."""

    @cache
    def odds(name: str, draw: str | int, *wants: str) -> float:
        from generator.project.sets.odds import Want, draw_odds, set_named

        size = whole(0, limits.COPIES).read(draw)
        chances = draw_odds(
            set_named(sets, str(name)), shared, range(size, size + 1), [Want.read(str(w)) for w in wants]
        )
        return float(chances[size])

    @cache
    def dice(typed: str, *wants: str) -> float:
        from generator.project.sets.odds import dice_odds

        return float(dice_odds(str(typed), list(map(str, wants)), shared))

    # Plain functions, as a template could reach the attributes of a cache.
    return {"odds": lambda *given: odds(*given), "dice_odds": lambda *given: dice(*given)}
