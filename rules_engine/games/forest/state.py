"""One moment of a game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rules_engine.games.forest.grid import OAK, Square
from rules_engine.games.forest.parameters import CoreRules
from rules_engine.games.forest.parts.board import Board
from rules_engine.games.forest.parts.deck import Deck
from rules_engine.games.forest.parts.laid import Laid
from rules_engine.games.forest.parts.power_traits import PowerTraits
from rules_engine.games.forest.parts.tile import BaseTile
from rules_engine.games.forest.parts.traits import Catalogue

Phase = Literal["set-up", "new-monsters", "actions", "monsters", "over"]


class Player(NamedTuple):
    character: str = ""
    can: PowerTraits = PowerTraits()
    at: Square = OAK
    holds: tuple[str, ...] = ()

    @property
    def power(self) -> str:
        return self.can.name


class Waiting(NamedTuple):
    """A monster about to be placed: `at` is None until its tile is known. Its haste avoids the tiles in `seen`."""

    kind: str = "wolf"
    at: Square | None = None
    seen: tuple[Square, ...] = ()


class Source(NamedTuple):
    """Where new monsters come from: the side `asked` for, the `side` found, and the tiles to pick from."""

    asked: str
    side: str
    squares: tuple[Square, ...]


class TileOffer(NamedTuple):
    """The effect of a tile that was just built, which the player may use or decline."""

    effect: str
    square: Square


class Ending(NamedTuple):
    outcome: str
    reason: str


@dataclass
class State:
    """One moment of a game. It never changes once `start` or `apply` has returned it: a move works on a copy."""

    rules: CoreRules = field(repr=False)
    catalogue: Catalogue = field(repr=False, compare=False)
    board: Board
    deck: Deck
    players: tuple[Player, ...]
    phase: Phase
    monsters: dict[Square, int] = field(default_factory=dict)
    kinds: dict[Square, tuple[str, ...]] = field(default_factory=dict)  # Those of the monsters that are no wolves.
    stalls: tuple[Laid, ...] = ()  # The market.
    drawn: tuple[Laid, ...] = ()  # Start tiles that are not yet laid.
    hands: tuple[tuple[Laid, ...], ...] = ()  # By seat, in a game in which players hold tiles.
    gone: tuple[str, ...] = ()  # Tiles that have left the game.

    turn: int = 0
    seat: int = 0
    idle: int = 0  # Turns in a row with no tile laid and no diamond destroyed.
    destroyed: int = 0
    entered: int = 0  # Not counting those that have fled.
    defeated: int = 0
    arrivals: int = 0
    ending: Ending | None = None

    # The turn so far.
    steps: int = 0
    builds: int = 0
    extra: Mapping[str, int] = field(default_factory=dict)  # More or fewer steps, builds, fights and new monsters.
    used: frozenset[str] = frozenset()
    skip: str = ""

    # What is still to be done before the next action or phase, and the question that it waits for.
    ask: str = ""
    asked: int | None = None  # The seat that answers, where that need not be the one whose turn it is.
    draws: int = 0
    owed: tuple[int, ...] = ()  # The seats that get the next of those draws.
    rolls: int = 0
    die: int = 0
    rolled: bool = False
    offers: tuple[TileOffer, ...] = ()
    waiting: tuple[Waiting, ...] = ()
    source: Source | None = None
    queue: tuple[tuple[Square, str], ...] = ()

    def copy(self) -> State:
        new = State.__new__(State)
        new.__dict__ = self.__dict__.copy()
        return new

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def chooser(self) -> int:
        return self.seat if self.asked is None else self.asked

    @property
    def market(self) -> tuple[BaseTile, ...]:
        return tuple(laid.tile for laid in self.stalls)

    @property
    def hand(self) -> tuple[BaseTile, ...]:
        return tuple(laid.tile for laid in self.drawn)

    @property
    def at_the_oak(self) -> int:
        """Counts the monsters that count toward the oak's fall."""
        return self.arrivals if self.rules.arrivals_count else self.monsters.get(OAK, 0)

    @property
    def in_hand(self) -> tuple[Laid, ...]:
        return self.hands[self.seat] if self.hands else ()

    @property
    def frozen_by(self) -> str:
        """Names the kind of monster that keeps the player from walking, if any does."""
        kinds = self.kinds.get(self.player.at, ())
        return next((kind for kind in kinds if self.catalogue.by_monster[kind].freezes(self.rules)), "")

    @property
    def steps_left(self) -> int:
        return self.players[self.seat].can.steps(self.rules) + self.extra.get("steps", 0) - self.steps

    @property
    def builds_left(self) -> int:
        return self.players[self.seat].can.builds(self.rules) + self.extra.get("builds", 0) - self.builds

    @property
    def fights_left(self) -> int:
        return ("fight" not in self.used) + self.extra.get("fights", 0)

    @property
    def may_walk(self) -> bool:
        return self.steps_left > 0 and not (self.kinds and self.frozen_by)

    @property
    def may_build(self) -> bool:
        return self.builds_left > 0

    @property
    def may_fight(self) -> bool:
        return self.fights_left > 0 and self.catalogue.forbid_fight.isdisjoint(self.players[self.seat].holds)

    def affords(self, laid: Laid) -> bool:
        for name, count in laid.cost:
            if self.board.supply.get(name, 0) < count:
                return not self.player.can.pays
        return True

    def rolls_for(self, phase: str) -> int:
        """Counts a phase's rolls. One that is skipped gives its roll to the other."""
        if self.skip in ("", "nothing"):
            return 1
        return 0 if (self.skip == "new-monsters") == (phase == "new-monsters") else 2

    def is_full(self, square: Square) -> bool:
        return self.monsters.get(square, 0) >= self.board.capacity(square)

    def players_on(self, square: Square) -> int:
        return sum(player.at == square for player in self.players)

    def monsters_on(self, square: Square) -> tuple[str, ...]:
        others = self.kinds.get(square, ())
        return others + ("wolf",) * (self.monsters.get(square, 0) - len(others))

    def tokens(self) -> Counter[str]:
        """Counts the tokens in use, by kind."""
        found = Counter(kind for kinds in self.kinds.values() for kind in kinds)
        found["monster"] = sum(self.monsters.values()) - found.total()
        known = self.catalogue.tile_tokens
        found.update(known[token].kind for laid in self.board.tiles.values() for token in laid.tokens)
        found.update(token for player in self.players for token in player.holds)
        return found
