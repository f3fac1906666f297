"""The module heights-and-river. The oak is highest, and each ring lies one lower."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules_engine.games.forest.effects.hooks import Effect, Moves
from rules_engine.games.forest.grid import ALL, SIDES, Cell, around, ring

if TYPE_CHECKING:
    from rules_engine.games.forest.laid import Laid
    from rules_engine.games.forest.state import State
    from rules_engine.games.forest.table import Monster, Table

MODULE = "heights-and-river"


class River(Effect):
    name, kind, module, burns, water = "river", "symbol", MODULE, False, True


class Boulder(Effect):
    name, kind, module = "boulder", "symbol", MODULE

    def moves_here(self, state: State, cell: Cell) -> Moves:
        if state.may_fight:
            for direction, side in enumerate(SIDES):
                path = [cell]
                while (near := state.board.link(path[-1], direction)) and ring(near) > ring(path[-1]):
                    path.append(near)
                if any(below in state.monsters for below in path[1:]):
                    yield f"push boulder {side}", (self.push, path[1], path)

    def push(self, table: Table, _: Cell, path: list[Cell]) -> None:
        table.state.used |= {"fight"}
        count = sum(table.defeat(cell, table.state.rules.boulder_kills) for cell in path[1:])
        table.tell("boulder", origin=path[0], to=path[-1], count=count, piece=table.piece(path[0]))


class Hatch(Effect):
    name, module, for_monsters = "hatch", MODULE, True

    def arrived(self, table: Table, monster: Monster) -> None:
        cell, tiles = monster.at, table.state.board.tiles
        for near in around(cell):
            if ring(near) > ring(cell) and near in tiles and not tiles[near].barred and near not in monster.seen:
                table.tell("fell", origin=cell, to=near, piece=table.piece(cell))
                table.move(monster, near)
                return


class Sluice(Effect):
    name, module, burns, water, leaves = "sluice", MODULE, False, True, ("shut",)

    def moves_here(self, state: State, cell: Cell) -> Moves:
        if state.may_fight and "shut" not in state.board.tiles[cell].tokens:
            yield "open sluice", (self.flood, cell, None)

    def flood(self, table: Table, cell: Cell, _: None) -> None:
        table.state.used |= {"fight"}
        tiles, flooded = table.state.board.tiles, [cell]
        for wet in flooded:
            for near in around(wet):
                if near in tiles and near not in flooded:
                    river = not tiles[near].features.isdisjoint(("river", "sluice", "bridge"))
                    if ring(near) > ring(wet) or (river and ring(near) == ring(wet)):
                        flooded.append(near)
        table.mark(cell, "shut")
        count = sum(map(table.defeat, flooded))
        table.tell("flooded", origin=cell, cells=tuple(flooded), count=count, piece=table.piece(cell))
        for wet in flooded:
            if "fire" in tiles[wet].tokens:
                table.unmark(wet, "fire")
                table.tell("doused", at=wet)


class Bridge(Effect):
    name, module, burns, water, leaves = "bridge", MODULE, False, True, ("raised",)

    def bars(self, laid: Laid) -> bool:
        return "raised" in laid.tokens

    bars_players = bars

    def moves(self, state: State) -> Moves:
        if self.name in state.used:
            return
        for side, near in zip(SIDES, around(state.player.at), strict=True):
            if state.board.shows(near, self.name):
                if "raised" in state.board.tiles[near].tokens:
                    yield f"lower bridge {side}", (self.work, near, False)
                elif near not in state.monsters and not state.players_on(near):
                    yield f"raise bridge {side}", (self.work, near, True)

    def work(self, table: Table, cell: Cell, up: bool) -> None:
        table.state.used |= {self.name}
        if up:
            table.mark(cell, "raised")
            table.tell("raised", at=cell, piece=table.piece(cell))
        else:
            self.lower(table, cell)

    def lower(self, table: Table, cell: Cell) -> None:
        table.unmark(cell, "raised")
        table.tell("lowered", at=cell)

    def marching(self, table: Table) -> None:
        if table.state.die == ALL:
            for cell in table.state.board.marked("raised"):
                self.lower(table, cell)


EFFECTS: tuple[Effect, ...] = (River(), Boulder(), Hatch(), Sluice(), Bridge())
