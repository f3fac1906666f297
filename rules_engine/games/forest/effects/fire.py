"""The module fire-and-water."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules_engine.games.forest.effects.hooks import Effect, Moves
from rules_engine.games.forest.grid import SIDES, Cell, around

if TYPE_CHECKING:
    from rules_engine.games.forest.state import State
    from rules_engine.games.forest.table import Table

MODULE = "fire-and-water"


class Stone(Effect):
    name, kind, module, burns = "stone", "symbol", MODULE, False


class Well(Effect):
    name, module, burns, water = "well", MODULE, False, True


class Fire(Effect):
    kind, module, leaves, gives = "module", MODULE, ("fire",), ("water",)

    def exploded(self, table: Table, cell: Cell) -> None:
        if table.state.board.tiles[cell].burns:
            table.mark(cell, "fire")
            table.tell("ignited", at=cell)
            self.judge(table)

    def round_ended(self, table: Table) -> None:
        state = table.state
        for cell in state.board.marked("fire"):
            if count := table.defeat(cell, state.rules.fire_kills):
                table.tell("burned", at=cell, count=count)
            for near in around(cell):
                if (laid := state.board.tiles.get(near)) and laid.burns and "fire" not in laid.tokens:
                    table.mark(near, "fire")
                    table.tell("spread", origin=cell, at=near)
                    self.judge(table)

    def judge(self, table: Table) -> None:
        if len(table.state.board.marked("fire")) >= table.state.rules.fire_limit:
            table.finish("lost", "fire")

    def moves(self, state: State) -> Moves:
        at, tiles = state.player.at, state.board.tiles
        if "water" in state.player.holds:
            for side, near in zip(("here", *SIDES), (at, *around(at)), strict=True):
                if near in tiles and "fire" in tiles[near].tokens:
                    yield f"douse {side}", (self.douse, near, None)
        elif tiles[at].water:
            yield "fetch water", (self.fetch, at, None)

    def fetch(self, table: Table, *_: object) -> None:
        table.gain("water")

    def douse(self, table: Table, cell: Cell, _: None) -> None:
        table.spend("water")
        table.unmark(cell, "fire")
        table.tell("doused", at=cell)


EFFECTS: tuple[Effect, ...] = (Stone(), Well(), Fire())
