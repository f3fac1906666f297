"""The half of an effect that needs no game in progress: its tokens, and what it makes of its tile."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Protocol

from rules_engine.games.forest.grid import Square
from rules_engine.games.forest.parameters import CoreRules
from rules_engine.games.forest.parts.design import BaseDesign, Look


class Surroundings(Protocol):
    """As much of a board as an effect needs to say when its tile is full."""

    @property
    def rules(self) -> CoreRules: ...

    def look(self, square: Square, name: str) -> Look | None:
        """Says how the tile on a square lies, if it shows the effect of that name."""


class ExitRule(NamedTuple):
    """How monsters leave a tile. Exits are named by their letters."""

    closed: str = ""
    order: str = ""  # These come after the exit toward the oak, in place of clockwise.
    forced: str = ""  # While it is open, no exit of a later rank is tried.
    rank: int = 0  # Of the forced exit, among the effects that draw monsters.


class TileToken(NamedTuple):
    name: str
    from_the_start: bool = False  # The tile is laid with it, and no other tile can have it.
    hint: str = ""  # For a position that puts it on another tile.
    blocks: bool = False  # No player walks onto the tile, and it supplies nothing.
    survives_wreck: bool = True
    printed_as: str = ""  # The kind of token that stands for it, if that has another name.
    exits: ExitRule | None = None

    @property
    def kind(self) -> str:
        return self.printed_as or self.name


class PlayerToken(NamedTuple):
    name: str
    forbids_fight: str = ""  # The refusal, if its holder cannot fight.


# A wrecked tile keeps its roads and nothing else.
RUBBLE = TileToken("rubble")


class Traits:
    """Tiles and boards see only this much of an `Effect`."""

    name = ""
    kind: Literal["symbol", "special", "field", "module"] = "special"
    module = ""
    field = ""  # The field of a tile's row that switches an effect of the kind "field" on.

    leaves: tuple[TileToken, ...] = ()
    gives: tuple[PlayerToken, ...] = ()
    monsters: tuple[str, ...] = ()  # The kinds that it adds. On one tile they step first, in the order of registering.
    tags: tuple[str, ...] = ()  # Words for other effects to look for. The core reads none.

    supplies = False  # It is a resource.
    passive = False  # It is only counted, and no hook of its tile is called.
    rooted = False  # No other effect removes, changes or wrecks the tile.
    for_monsters = False  # It only matters when a monster stands on the tile.
    entrance = True  # New monsters may enter here.
    draws = 0  # Monsters on linked tiles try the exit to it early: those of rank 1 first, then 2, and so on.

    def bars(self, tokens: frozenset[str]) -> bool:
        """Tells whether monsters are kept out."""
        return False

    def bars_players(self, tokens: frozenset[str]) -> bool:
        return False

    def exits(self, look: Look, tokens: frozenset[str]) -> ExitRule:
        return ExitRule()

    def capacity(self, design: BaseDesign, square: Square, board: Surroundings) -> int | None:
        return None

    def freezes(self, rules: CoreRules) -> bool:
        """Tells whether its `monsters` keep the players on their tile from walking."""
        return False


class Catalogue:
    """The traits of all effects, indexed for tiles and states, which cannot import the effects themselves."""

    def __init__(self, effects: Iterable[Traits]) -> None:
        self.effects = {effect.name: effect for effect in effects}
        every = self.effects.values()
        self.by_field = {effect.field: effect for effect in every if effect.field}
        self.tile_tokens = {token.name: token for effect in every for token in (RUBBLE, *effect.leaves)}
        self.player_tokens = {token.name: token for effect in every for token in effect.gives}
        self.forbid_fight = frozenset(name for name, token in self.player_tokens.items() if token.forbids_fight)
        self.by_monster = {kind: effect for effect in every for kind in effect.monsters}
        self.monsters = (*self.by_monster, "wolf")
