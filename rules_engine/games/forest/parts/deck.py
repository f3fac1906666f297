"""The face-down tiles. Their order is not kept: each draw is luck, with the odds of the shuffled piles."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules_engine.games.forest.parts.laid import Laid, lay
from rules_engine.games.forest.parts.tile import BaseTile

Bag = Mapping[Laid, int]


def _without(bag: Bag, laid: Laid) -> Bag:
    rest = dict(bag)
    rest[laid] -= 1
    if not rest[laid]:
        del rest[laid]
    return rest


class Deck(NamedTuple):
    """The deck. `piles` has the plain tiles and the diamonds of each pile, top first; `bottom` lies under them."""

    plain: Bag
    diamonds: Bag
    piles: tuple[tuple[int, int], ...] = ()
    bottom: tuple[Laid, ...] = ()

    @property
    def size(self) -> int:
        return sum(self.plain.values()) + sum(self.diamonds.values()) + len(self.bottom)

    def split(self, most: int) -> Deck:
        """Makes piles of about equal size, with a diamond in each.

        What `most` tiles a pile leaves over lies under them.
        """
        plain, diamonds = sum(self.plain.values()), sum(self.diamonds.values())
        dealt = min(plain, most * diamonds if most else plain) if diamonds else 0
        piles = [(dealt // diamonds + (pile < dealt % diamonds), 1) for pile in range(diamonds)]
        return self._replace(piles=tuple(filter(any, (*piles, (plain - dealt, 0)))))

    def odds(self) -> Bag:
        """Gives what the next tile may be, with whole numbers in proportion to its chance."""
        if not self.piles:
            return dict.fromkeys(self.bottom[:1], 1)
        plain, diamonds = self.piles[0]
        if not (plain and diamonds):
            return self.plain if plain else self.diamonds
        each_plain, each_diamond = plain * sum(self.diamonds.values()), diamonds * sum(self.plain.values())
        found = {laid: count * each_plain for laid, count in self.plain.items()}
        for laid, count in self.diamonds.items():
            found[laid] = count * each_diamond
        return found

    def free(self) -> Bag:
        """Gives what set-up may draw: a tile with a cost goes back."""
        return {laid: count for laid, count in self.plain.items() if not laid.cost and laid.mask}

    def take(self, laid: Laid) -> Deck:
        """Gives the deck after this tile was drawn from the top, or in set-up from all that is not yet in piles."""
        plain, diamonds, piles, bottom = self
        if not (plain or diamonds):
            return Deck(plain, diamonds, piles, bottom[1:])
        if laid in diamonds:
            diamonds, top = _without(diamonds, laid), (piles[0][0], piles[0][1] - 1)
        else:
            plain = _without(plain, laid)
            top = (piles[0][0] - 1, piles[0][1]) if piles else (0, 0)
        return Deck(plain, diamonds, (top, *piles[1:]) if any(top) else piles[1:], bottom)

    def tiles(self) -> list[Laid]:
        return [laid for bag in (self.plain, self.diamonds) for laid, count in bag.items() for _ in range(count)]


def deck_of(rows: Iterable[BaseTile]) -> Deck:
    """Gives all tiles but the oak, not yet in piles."""
    tiles = [tile for tile in rows if tile.count and tile.special != "oak"]
    return Deck(
        {lay(tile): tile.count for tile in tiles if tile.special != "diamond"},
        {lay(tile): tile.count for tile in tiles if tile.special == "diamond"},
    )
