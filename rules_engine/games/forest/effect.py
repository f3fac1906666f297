"""Defines the moments at which an effect, a module or a power can take part in the game."""

from collections.abc import Collection, Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from rules_engine import Finding
from rules_engine.games.forest.grid import Square
from rules_engine.games.forest.parameters import CoreRules
from rules_engine.games.forest.parts.board import Board
from rules_engine.games.forest.parts.exits import PulledExit
from rules_engine.games.forest.parts.laid import Laid
from rules_engine.games.forest.parts.power_traits import PowerTraits
from rules_engine.games.forest.parts.tile import BaseTile
from rules_engine.games.forest.parts.traits import PlayerToken, Traits
from rules_engine.games.forest.play import Action, Monster, Play
from rules_engine.games.forest.state import Player, Source, State

Moves = Iterable[tuple[str, Action]]
# Texts by a name, as an attribute of a class.
Texts = Mapping[str, str]


class Clash(NamedTuple):
    """Two effects on a tile, of which one leaves the other nothing to do."""

    one: str
    other: str
    why: str


class Fewer(NamedTuple):
    """So many new monsters stay away, and an event of this kind says so."""

    monsters: int
    event: str


class Effect(Traits):
    """A symbol, a special tile or a module. The core calls these hooks, and names no effect itself."""

    once_a_turn: tuple[str, ...] = ()  # What it adds to `State.used`.
    endings: Texts = MappingProxyType({})  # The reasons that it gives to `Play.finish`, each in words.

    # For refusing a move.
    refusals: Texts = MappingProxyType({})  # The first word of each of its moves, with the rule that allows it.
    awaited = ""  # If it has `choices`: the refusal of any other move while they are open.
    obstacle = ""  # Ends "nobody walks …", if it keeps players off a tile.
    other_way = ""  # What to call it, if it takes players to its other tiles without a road.

    # For the deck check.
    needs: tuple[str, ...] = ()  # It does nothing in a deck that has none of these.
    copies = 1  # It does nothing in a deck that has fewer.
    contradicts: Texts = MappingProxyType({})  # The effects that cannot share its tile, and why.

    def is_of_use(self, rules: CoreRules, in_the_box: Collection[str]) -> bool:
        """Tells whether an effect of the kind "module" can ever act, with these symbols, special tiles and powers."""
        return True

    def clashes(self, tile: BaseTile) -> Iterable[Clash]:
        """Finds the contradictions that take more than a name to see."""
        return ()

    # Hooks of the tile that shows the effect.

    def holds(self, state: State, square: Square) -> bool:
        """Tells whether a monster here must stay."""
        return False

    def arrived(self, play: Play, monster: Monster) -> None:
        """A monster has stepped onto the tile, or was placed on it."""

    def crowded(self, play: Play, square: Square) -> None:
        """The tile has more monsters than it had, or another capacity."""

    def left(self, play: Play, square: Square, monster: Monster) -> None:
        """A monster has stepped off the tile."""

    def visited(self, play: Play, square: Square, origin: Square) -> None:
        """The player has walked onto the tile."""

    def moves_here(self, state: State, square: Square) -> Moves:
        """Lists what a player on the tile may do."""
        return ()

    def choices(self, state: State, square: Square) -> Moves:
        """Lists what the player may do at once on building the tile."""
        return ()

    # Hooks of the whole game, called while the effect's module is on.

    def moves(self, state: State) -> Moves:
        return ()

    def hand_size(self, rules: CoreRules) -> int:
        """Gives the tiles that each player is dealt."""
        return 0

    def pace(self, rules: CoreRules) -> int:
        """Gives the steps that its `monsters` take when they move."""
        return 1

    def pulls(self, board: Board, square: Square) -> PulledExit | None:
        """Gives an exit that it draws a monster on this square to, where `draws` alone does not."""
        return None

    def fewer_monsters(self, state: State) -> Fewer | None:
        return None

    def wave(self, play: Play) -> None:
        """New monsters wait to enter."""

    def source(self, play: Play) -> Source | None:
        """Says where new monsters enter when the die names no side. With None, the player picks a side."""
        return None

    def marching(self, play: Play) -> None:
        """The roll for movement stands, and no monster has moved yet."""

    def guarded(self, play: Play, monster: Monster) -> None:
        """A monster has arrived on some tile, which has not yet had its effect."""

    def stopped(self, play: Play, monster: Monster) -> None:
        """A monster has ended its step."""

    def signalled(self, play: Play, signal: str, square: Square) -> None:
        """An effect has called `Play.signal`, or the core has: walk, build, fight, and at a turn's start two more."""

    def watch(self, play: Play) -> None:
        """Something has changed: a player has moved or acted, or a monster has arrived."""

    def turn_ended(self, play: Play) -> None:
        """The monsters have moved."""

    def round_ended(self, play: Play) -> None:
        """The last player's turn is over."""


class Power(PowerTraits):
    """A character's power. This class itself is the player who has none."""

    module = ""
    gives: tuple[PlayerToken, ...] = ()
    awaited = ""  # The refusal of any other move while `before_turn` or `after_roll` asks.

    def check(self, rules: CoreRules) -> Iterable[Finding]:
        """Finds faults for the deck check, if a character has the power."""
        return ()

    def ways(self, state: State) -> Moves:
        """Lists more steps than roads give, with `leaves_the_road`.

        Each action's target is the tile that it leads to.
        """
        return ()

    def moves(self, state: State) -> Moves:
        """Lists more actions than others have."""
        return ()

    def before_turn(self, state: State) -> Mapping[str, Action]:
        return {}

    def after_roll(self, state: State, seat: int) -> Mapping[str, Action]:
        """Lists what the player in `seat`, who has this power, may do about anyone's roll."""
        return {}


def effects_on(laid: Laid) -> tuple[Effect, ...]:
    """Gives a tile's effects with their hooks. The tile itself knows only their traits, as a player does of a power."""
    return laid.effects  # type: ignore[return-value]


def power_of(player: Player) -> Power:
    return player.can if isinstance(player.can, Power) else _NO_POWER


_NO_POWER = Power()
