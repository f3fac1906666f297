"""What the steps of an entry do to the game."""

from typing import cast

from rules_engine.games.forest.grid import Square
from rules_engine.games.forest.own.view import ALLOWANCES, View
from rules_engine.games.forest.play import Monster, Play
from rules_engine.games.forest.turn import monsters
from rules_engine.games.forest.turn.hooks import Hooks
from rules_engine.kit.zones import Player

MOST_EXTRA = 20


class Doing:
    """One entry at work. `home` is its tile, or that of the player who has the power."""

    def __init__(self, play: Play, name: str, home: Square, *, is_told: bool = True) -> None:
        if not isinstance(play.scratch, View):
            play.scratch = View(play.state)
        self.play, self.state, self.view = play, play.state, play.scratch
        self.name, self.home, self._is_told = name, home, is_told

    def tell(self, kind: str, **data: str | int | Square) -> None:
        if self._is_told:
            self.play.tell(kind, effect=self.name, **data)

    def change(self, counter: str, amount: int) -> None:
        """Changes what the turn has left, but never to less than nothing, or to so much that it would not end."""
        state, before = self.state, self.state.extra.get(counter, 0)
        if amount := max(min(amount, MOST_EXTRA - before), -ALLOWANCES[counter](state)):
            state.extra = {**state.extra, counter: before + amount}
            self.tell("changed", seat=state.seat, counter=counter, amount=amount, at=self.home)

    def _is_there(self, monster: Monster) -> bool:
        """Tells whether a monster is still on the table, as a list may name one that has gone since."""
        if monster in self.view.live:
            return not monster.gone
        return not monster.gone and any(
            other.kind == monster.kind and other not in self.view.live for other in self.view.monsters(monster.at)
        )

    def _has_room(self, square: Square) -> bool:
        return self.state.board.tiles[square].entrance and not self.state.is_full(square)

    def _hurry(self, monster: Monster) -> None:
        """Lets a hasty monster run on. One that is in mid-step will do so by itself."""
        if monster.haste and not monster.gone and monster not in self.view.live:
            monsters.run(self.play, cast(Hooks, self.play.listener), monster)

    def send(self, monster: Monster, to: Square) -> None:
        if self._is_there(monster) and to != monster.at and self._has_room(to):
            self.tell("sent", origin=monster.at, to=to, monster=monster.kind)
            self.play.move(monster, to)
            self._hurry(monster)

    def call(self, to: Square) -> None:
        if self._has_room(to):
            self.tell("called", at=to)
            self.state.entered += 1
            self.play.arrive(monster := Monster("wolf", to))
            self._hurry(monster)

    def remove(self, monster: Monster) -> None:
        if self._is_there(monster):
            self.tell("removed", at=monster.at, monster=monster.kind)
            self.play.swallow(monster)

    def _may_stand(self, square: Square) -> bool:
        laid = self.state.board.tiles[square]
        return laid.walkable and "diamond" not in laid.features

    def _put(self, player: Player, square: Square) -> None:
        self.play.change(player - 1, self.state.players[player - 1]._replace(at=square))

    def carry(self, player: Player, to: Square) -> None:
        if (origin := self.view.square(player)) != to and self._may_stand(to):
            self.tell("carried", seat=player - 1, origin=origin, to=to)
            self._put(player, to)

    def trade(self, one: Player, other: Player) -> None:
        here, there = self.view.square(one), self.view.square(other)
        if here != there and self._may_stand(here) and self._may_stand(there):
            self.tell("traded", seat=one - 1, other=other - 1, origin=here, to=there)
            self._put(one, there)
            self._put(other, here)

    def wreck(self, square: Square) -> None:
        laid = self.state.board.tiles[square]
        if laid.features and not laid.rooted:
            self.tell("spent", at=square)
            self.play.wreck(square)
            for monster in self.view.live:
                monster.gone = monster.gone or monster.kind not in self.state.monsters_on(monster.at)
