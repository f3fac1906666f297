"""One move while it is played: the small things that rules and effects do to the game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NoReturn, Protocol

from rules_engine import Event
from rules_engine.content import Json
from rules_engine.games.forest.grid import Square
from rules_engine.games.forest.parts.laid import Laid
from rules_engine.games.forest.parts.traits import RUBBLE
from rules_engine.games.forest.state import Ending, Player, State, Waiting
from rules_engine.kit import bags


class GameOver(Exception):
    """The game ends on the spot, whatever was still to move."""


class Monster:
    """One monster during its step. `seen` is the tiles of its run, and `haste` the reason that it steps again."""

    def __init__(self, kind: str, at: Square, seen: tuple[Square, ...] = ()) -> None:
        self.kind, self.at, self.seen = kind, at, (*seen, at)
        self.origin: Square | None = None
        self.haste = ""
        self.gone = False


@dataclass
class Action:
    """What a legal move does, and the place that it points at."""

    run: Callable[[Play], None]
    target: Square | None = None


class Listener(Protocol):
    """Passes what happens on to the effects. `Hooks` is the one there is."""

    def on_arrival(self, play: Play, monster: Monster) -> None: ...

    def on_visit(self, play: Play, square: Square, origin: Square) -> None: ...

    def on_crowd(self, play: Play, square: Square) -> None: ...

    def on_signal(self, play: Play, signal: str, square: Square) -> None: ...


class Play:
    """A move in progress. It owns a fresh copy of the state, which it may change."""

    def __init__(self, state: State, listener: Listener) -> None:
        self.state = state = state.copy()
        state.monsters = state.monsters.copy()
        self.listener = listener
        self.scratch: object = None  # What the effects of effects.yaml share during the move.
        self.events: list[Event] = []

    def tell(self, kind: str, /, **data: Json) -> None:
        self.events.append(Event(kind, data))

    def finish(self, outcome: str, reason: str) -> NoReturn:
        self.state.phase = self.state.ask = "over"
        self.state.ending = Ending(outcome, reason)
        self.tell(outcome, reason=reason)
        raise GameOver

    def signal(self, name: str, square: Square) -> None:
        """Lets other effects react to what one has done. Players see nothing of it."""
        self.listener.on_signal(self, name, square)

    # Tiles

    def piece(self, square: Square) -> str:
        return self.state.board.tiles[square].tile.id

    def put(self, square: Square, laid: Laid | None) -> None:
        state = self.state
        before, limits = state.board, state.board.limits
        state.board = state.board.put(square, laid)
        # One tile can change the capacity of others.
        affected = [square] if limits is state.board.limits else list(state.monsters)
        for other in affected:
            if other in state.monsters and other in state.board.tiles:
                self.check_crowd(other)
                room = state.board.capacity(other)
                if state.rules.monsters_flee and room < before.capacity(other):
                    self._thin_out(other, room)

    def _thin_out(self, square: Square, room: int) -> None:
        for kind in self.state.monsters_on(square)[room:]:
            self.flee(Monster(kind, square), "no-room")

    def remove_tile(self, square: Square) -> int:
        """Removes a tile, and gives the number of monsters that go with it."""
        count = self.defeat(square)
        self.state.gone += (self.piece(square),)
        self.put(square, None)
        return count

    def mark(self, square: Square, token: str) -> None:
        laid = self.state.board.tiles[square]
        self.put(square, laid.with_tokens(laid.tokens | {token}))

    def unmark(self, square: Square, token: str) -> None:
        laid = self.state.board.tiles[square]
        self.put(square, laid.with_tokens(laid.tokens - {token}))

    def wreck(self, square: Square) -> None:
        laid = self.state.board.tiles[square]
        left = [name for name in laid.tokens if self.state.catalogue.tile_tokens[name].survives_wreck]
        self.put(square, laid.with_tokens(frozenset({*left, RUBBLE.name})))

    def check_crowd(self, square: Square) -> None:
        """Tells a tile's effects that it has more monsters, or may have another capacity."""
        if self.state.board.tiles[square].effects:
            self.listener.on_crowd(self, square)

    def take_from_market(self, laid: Laid) -> None:
        state = self.state
        state.stalls = bags.minus(state.stalls, laid.blank)
        state.draws += 1

    def take_from_hand(self, laid: Laid) -> None:
        state = self.state
        state.hands = bags.put(state.hands, state.seat, bags.minus(state.hands[state.seat], laid.blank))
        state.owed += (state.seat,)
        state.draws += 1

    def discard(self, laid: Laid) -> None:
        self.take_from_market(laid)
        self.state.deck = self.state.deck._replace(bottom=(*self.state.deck.bottom, laid))
        self.tell("discarded", tile=laid.tile.id)

    # Monsters

    def add(self, square: Square, kind: str) -> None:
        state = self.state
        state.monsters[square] = state.monsters.get(square, 0) + 1
        if kind != "wolf":
            kinds = sorted((*state.kinds.get(square, ()), kind), key=state.catalogue.monsters.index)
            state.kinds = {**state.kinds, square: tuple(kinds)}

    def lift(self, square: Square, kind: str) -> None:
        state = self.state
        if state.monsters[square] == 1:
            del state.monsters[square]
        else:
            state.monsters[square] -= 1
        if kind != "wolf":
            state.kinds = kinds = state.kinds.copy()
            if others := bags.minus(kinds.pop(square), kind):
                kinds[square] = others

    def defeat(self, square: Square, most: int | None = None) -> int:
        """Removes monsters from a place, all of them without `most`, and returns how many."""
        beaten = self.state.monsters_on(square)[:most]
        for kind in beaten:
            self.lift(square, kind)
        self.state.defeated += len(beaten)
        return len(beaten)

    def swallow(self, monster: Monster) -> None:
        self.lift(monster.at, monster.kind)
        self.state.defeated += 1
        monster.gone = True

    def flee(self, monster: Monster, why: str) -> None:
        """Makes the monster leave the forest undefeated."""
        self.tell("fled", at=monster.at, monster=monster.kind, why=why)
        self.lift(monster.at, monster.kind)
        self.state.entered -= 1
        monster.gone = True

    def put_back(self, monster: Monster, seen: tuple[Square, ...]) -> None:
        """Makes the monster enter anew, on a side that the player picks."""
        self.lift(monster.at, monster.kind)
        self.state.waiting = (Waiting(monster.kind, None, seen), *self.state.waiting)
        monster.gone = True

    def move(self, monster: Monster, to: Square) -> None:
        self.lift(monster.at, monster.kind)
        monster.origin, monster.at = monster.at, to
        monster.seen += (to,)
        self.arrive(monster)

    def arrive(self, monster: Monster) -> None:
        """Puts the monster on its tile, and lets the effects act on it."""
        monster.haste = "full" if self.state.is_full(monster.at) else ""
        self.add(monster.at, monster.kind)
        self.listener.on_arrival(self, monster)

    # Players

    def walk(self, to: Square, how: str, side: str = "") -> None:
        """Moves the player. `side` is the direction, for a step to a tile beside the player's."""
        state = self.state
        character, can, origin, holds = state.players[state.seat]
        self.change(state.seat, Player(character, can, to, holds))
        state.steps += 1
        self.tell("walked", seat=state.seat, origin=origin, to=to, direction=side, how=how)
        self.listener.on_visit(self, to, origin)
        self.signal("walk", to)

    def use_fight(self) -> None:
        state = self.state
        if "fight" in state.used:
            state.extra = {**state.extra, "fights": state.extra["fights"] - 1}
        state.used |= {"fight"}

    def change(self, seat: int, player: Player) -> None:
        self.state.players = bags.put(self.state.players, seat, player)

    def gain(self, token: str) -> None:
        """Gives the player a token, unless the player holds one already."""
        state = self.state
        if token not in state.player.holds:
            self.change(state.seat, state.player._replace(holds=bags.plus(state.player.holds, token)))
            self.tell("gained", seat=state.seat, token=token)

    def spend(self, token: str, seat: int | None = None) -> None:
        seat = self.state.seat if seat is None else seat
        player = self.state.players[seat]
        self.change(seat, player._replace(holds=bags.minus(player.holds, token)))
