"""A tile of the deck, as the rules see it."""

from abc import abstractmethod
from functools import cached_property

from rules_engine.games.forest.parts.design import BaseDesign
from rules_engine.games.forest.parts.traits import Catalogue


class BaseTile(BaseDesign):
    """A tile as the rules see it. `Tile` checks the row, and supplies the catalogue."""

    id: str
    count: int = 1

    @property
    @abstractmethod
    def catalogue(self) -> Catalogue:
        """Says what the tile's names mean."""

    @cached_property
    def features(self) -> tuple[str, ...]:
        """Gives the names of all that the tile shows besides roads."""
        printed = [effect.name for field, effect in self.catalogue.by_field.items() if getattr(self, field)]
        return tuple(dict.fromkeys(filter(None, [self.special, *self.symbols, *printed])))

    @cached_property
    def first_tokens(self) -> frozenset[str]:
        """Gives the tokens that the tile is laid with."""
        effects = [self.catalogue.effects[name] for name in self.features]
        return frozenset(token.name for effect in effects for token in effect.leaves if token.from_the_start)

    def __hash__(self) -> int:
        return hash((self.id, self.roads, self.special, self.symbols))
