"""The module quests."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules_engine.games.forest.effects.hooks import Effect, Moves
from rules_engine.games.forest.grid import Cell, marching_order, spelled

if TYPE_CHECKING:
    from rules_engine.games.forest.state import State
    from rules_engine.games.forest.table import Table

MODULE = "quests"


def _lift_curse(table: Table) -> None:
    if "curse" in table.state.player.holds:
        table.spend("curse")
        table.tell("dropped", seat=table.state.seat, token="curse")


class Pickup(Effect):
    """Where an errand starts."""

    module = MODULE

    def moves_here(self, state: State, cell: Cell) -> Moves:
        if self.gives[0] not in state.player.holds:
            yield f"take {self.gives[0]}", (self.take, cell, None)

    def take(self, table: Table, *_: object) -> None:
        table.gain(self.gives[0])


class Delivery(Effect):
    """Where an errand ends."""

    module = MODULE
    parcel = ""

    def moves_here(self, state: State, cell: Cell) -> Moves:
        if self.parcel in state.player.holds and "deliver" not in state.used:
            yield f"deliver {self.parcel}", (self.deliver, cell, None)

    def deliver(self, table: Table, cell: Cell, _: None) -> None:
        table.state.used |= {"deliver"}
        table.spend(self.parcel)
        self.reward(table, cell)
        _lift_curse(table)

    def reward(self, table: Table, cell: Cell, count: int = 0) -> None:
        seat = table.state.seat
        table.tell("delivered", seat=seat, token=self.parcel, at=cell, count=count, piece=table.piece(cell))


class Mill(Pickup):
    name, gives, needs = "mill", ("basket",), ("cottage",)


class Cottage(Delivery):
    name, parcel, gives, needs = "cottage", "basket", ("spell",), ("mill",)

    def reward(self, table: Table, cell: Cell, count: int = 0) -> None:
        super().reward(table, cell)
        table.gain("spell")

    def moves(self, state: State) -> Moves:
        if "spell" in state.player.holds:
            for cell in sorted(state.monsters, key=marching_order):
                yield f"cast spell at {spelled(cell)}", (self.cast, cell, None)

    def cast(self, table: Table, cell: Cell, _: None) -> None:
        table.spend("spell")
        table.tell("cast", seat=table.state.seat, at=cell, count=table.defeat(cell))


class Inn(Pickup):
    name, gives, needs = "inn", ("message",), ("castle",)

    def moves_here(self, state: State, cell: Cell) -> Moves:
        return () if cell in state.monsters else super().moves_here(state, cell)

    def watch(self, table: Table) -> None:
        state = table.state
        for seat, player in enumerate(state.players):
            if "message" in player.holds and player.at in state.monsters:
                table.spend("message", seat)
                table.tell("dropped", seat=seat, token="message")


class Castle(Delivery):
    name, parcel, needs = "castle", "message", ("inn",)

    def reward(self, table: Table, cell: Cell, count: int = 0) -> None:
        for nearest in sorted(table.state.monsters, key=marching_order):
            count += table.defeat(nearest, table.state.rules.message_reward - count)
        super().reward(table, cell, count)


class Owl(Effect):
    name, module = "owl", MODULE

    def moves_here(self, state: State, cell: Cell) -> Moves:
        if self.name not in state.used:
            yield "consult owl", (self.consult, cell, None)

    def consult(self, table: Table, cell: Cell, _: None) -> None:
        state = table.state
        state.used |= {self.name}
        table.tell("consulted", seat=state.seat, at=cell, piece=table.piece(cell))
        if "curse" in state.player.holds:
            _lift_curse(table)
        else:
            for offered in state.stalls:
                if offered.tile.special != "diamond":
                    table.discard(offered)


class Curse(Effect):
    """`State.may_fight` is false for its bearer."""

    name, kind, module, gives, needs = "curse", "symbol", MODULE, ("curse",), ("owl", "cottage", "castle")

    def visited(self, table: Table, cell: Cell, origin: Cell) -> None:
        table.gain("curse")


EFFECTS: tuple[Effect, ...] = (Mill(), Cottage(), Inn(), Castle(), Owl(), Curse())
