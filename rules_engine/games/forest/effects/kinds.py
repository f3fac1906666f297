"""The module monster-kinds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules_engine.games.forest.effects.hooks import Effect
from rules_engine.games.forest.grid import ALL, PICK, Cell, marching_order

if TYPE_CHECKING:
    from rules_engine.games.forest.table import Monster, Table

MODULE = "monster-kinds"


class Ice(Effect):
    name, kind, module, for_monsters = "ice", "symbol", MODULE, True


class Witches(Effect):
    kind, module = "module", MODULE

    def wave(self, table: Table) -> None:
        state, board = table.state, table.state.board
        if state.die == ALL:
            ice = [cell for cell in board.reach if board.shows(cell, "ice") and board.tiles[cell].entrance]
            first = state.waiting[0]._replace(kind="witch", at=min(ice, key=marching_order, default=None))
            state.waiting = (first, *state.waiting[1:])


class Giants(Effect):
    kind, module, leaves = "module", MODULE, ("rubble",)

    def wave(self, table: Table) -> None:
        state = table.state
        if state.die == PICK:
            state.waiting = (state.waiting[0]._replace(kind="giant"), *state.waiting[1:])

    def stopped(self, table: Table, monster: Monster) -> None:
        laid = table.state.board.tiles[monster.at]
        if monster.kind == "giant" and laid.features - {"cost"} and not laid.rooted:
            table.tell("wrecked", at=monster.at, piece=laid.tile.id)
            table.wreck(monster.at)


class Den(Effect):
    name, module, for_monsters = "den", MODULE, True

    def left(self, table: Table, cell: Cell) -> None:
        if not table.state.is_full(cell):
            table.tell("spawned", at=cell, piece=table.piece(cell))
            table.state.entered += 1
            table.add(cell, "wolf")
            table.break_gate(cell)


class Village(Effect):
    name, module, for_monsters = "village", MODULE, True

    def watch(self, table: Table) -> None:
        state, folk = table.state, table.state.rules.village_folk
        for cell, count in state.monsters.items():
            if count > folk and self.name in (laid := state.board.tiles[cell]).features:
                defenders = state.players_on(cell) + ("soldier" in laid.tokens)
                if count > folk + defenders:
                    table.finish("lost", "village")


EFFECTS: tuple[Effect, ...] = (Ice(), Den(), Village(), Witches(), Giants())
