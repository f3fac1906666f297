"""The symbols that any tile may carry."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules_engine.games.forest.effects.hooks import Effect, Moves
from rules_engine.games.forest.grid import SIDES, Cell, around

if TYPE_CHECKING:
    from rules_engine.games.forest.board import Board
    from rules_engine.games.forest.laid import Laid
    from rules_engine.games.forest.state import State
    from rules_engine.games.forest.table import Monster, Table

RESOURCES = ("wood", "gold", "magic")


class Resource(Effect):
    kind = "symbol"

    def __init__(self, name: str) -> None:
        self.name = name


class Cost(Effect):
    """`State.affords` holds it against what the forest shows."""

    name, kind, field = "cost", "field", "cost"


class Lair(Effect):
    """`Board.lairs` finds it on a 6."""

    name, kind, for_monsters = "lair", "symbol", True


class Distraction(Effect):
    name, kind, draws, for_monsters = "distraction", "symbol", True, True


class FixedOrder(Effect):
    """`exits_of` follows it in place of clockwise."""

    name, kind, field, for_monsters = "fixed-order", "field", "order", True


class Haste(Effect):
    name, kind, for_monsters = "haste", "symbol", True

    def arrived(self, table: Table, monster: Monster) -> None:
        monster.haste = monster.haste or "symbol"


class Capacity(Effect):
    name, kind, field, for_monsters = "capacity", "field", "capacity", True

    def capacity(self, board: Board, cell: Cell) -> int | None:
        return board.tiles[cell].tile.capacity


class Gate(Effect):
    """`Table.break_gate` takes the token off a full tile."""

    name, kind, field, token, for_monsters = "gate", "field", "gate", "gate", True

    def closes(self, laid: Laid) -> str:
        return laid.gate if self.token in laid.tokens else ""


class Wall(Gate):
    name, field, burns = "wall", "wall", False

    def capacity(self, board: Board, cell: Cell) -> int:
        joined = [cell]
        for part in joined:
            joined += [near for near in around(part) if near not in joined and board.shows(near, self.name)]
        return len(joined)


class Bomb(Effect):
    name, kind = "bomb", "symbol"

    def choices(self, state: State, cell: Cell) -> Moves:
        for side, near in zip(SIDES, around(cell), strict=True):
            if (laid := state.board.tiles.get(near)) and not laid.rooted and not state.players_on(near):
                yield f"bomb {side}", (self.explode, near, cell)

    def explode(self, table: Table, target: Cell, cell: Cell) -> None:
        piece = table.state.board.tiles[cell].tile.id
        table.tell("bombed", origin=cell, at=target, monsters=table.remove_tile(target), piece=piece)
        for effect in table.hooks.exploded:
            effect.exploded(table, cell)


class Switch(Effect):
    name, kind = "switch", "symbol"

    def choices(self, state: State, cell: Cell) -> Moves:
        board, piece = state.board, state.board.tiles[cell].tile.id
        for side, near in zip(SIDES, around(cell), strict=True):
            if not (old := board.tiles.get(near)) or old.rooted:
                continue
            edges = board.edges(near)
            looks = {old.look}
            for by in (90, 180, 270):
                if (new := old.rotated(by)).fits(edges) and new.look not in looks:
                    looks.add(new.look)
                    yield f"rotate {side} by {by}", (self.rotate, near, (new, by, piece))
            for offered in state.stalls:
                if not state.affords(offered) or (offered.tile.special == "diamond" and state.players_on(near)):
                    continue
                for new in offered.fitting(edges):
                    if not (new.barred and near in state.monsters):
                        yield f"swap {side} for {new.tile.id}{new.suffix}", (self.swap, near, (new, piece))

    def rotate(self, table: Table, cell: Cell, how: tuple[Laid, int, str]) -> None:
        new, by, piece = how
        table.tell("rotated", at=cell, by=by, piece=piece)
        table.put(cell, new)

    def swap(self, table: Table, cell: Cell, how: tuple[Laid, str]) -> None:
        (new, piece), state = how, table.state
        old, place = state.board.tiles[cell], state.stalls.index(new.blank)
        state.stalls = (*state.stalls[:place], old.blank, *state.stalls[place + 1 :])
        table.tell("swapped", at=cell, old=old.tile.id, new=new.tile.id, piece=piece)
        table.put(cell, new)


EFFECTS: tuple[Effect, ...] = (
    *map(Resource, RESOURCES),
    Cost(),
    Distraction(),
    Bomb(),
    Switch(),
    Haste(),
    FixedOrder(),
    Capacity(),
    Gate(),
    Wall(),
    Lair(),
)
