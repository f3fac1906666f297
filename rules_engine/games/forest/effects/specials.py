"""The special tiles of the base game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules_engine.games.forest.effects.hooks import Effect, Moves
from rules_engine.games.forest.grid import ALL, SIDES, Cell, around

if TYPE_CHECKING:
    from rules_engine.games.forest.board import Board
    from rules_engine.games.forest.laid import Laid
    from rules_engine.games.forest.state import State
    from rules_engine.games.forest.table import Monster, Table


class Oak(Effect):
    name, rooted, burns = "oak", True, False

    def capacity(self, board: Board, cell: Cell) -> int:
        """The oak is never full: it falls."""
        return 10**9

    def holds(self, state: State, cell: Cell) -> bool:
        return True

    def arrived(self, table: Table, monster: Monster) -> None:
        state = table.state
        state.arrivals += 1
        table.tell("reached", count=state.at_the_oak, limit=state.rules.oak_falls_at)
        if state.at_the_oak >= state.rules.oak_falls_at:
            table.finish("lost", "oak")


class Diamond(Effect):
    name, rooted, burns = "diamond", True, False

    def visited(self, table: Table, cell: Cell, origin: Cell) -> None:
        state = table.state
        piece = state.board.tiles[cell].tile.id
        state.players = tuple(player._replace(at=origin) if player.at == cell else player for player in state.players)
        state.destroyed += 1
        state.used |= {"progress"}
        monsters = table.remove_tile(cell)
        table.tell(
            "destroyed", seat=state.seat, at=cell, count=state.destroyed, monsters=monsters, back=origin, piece=piece
        )
        if state.destroyed >= state.rules.diamonds:
            table.finish("won", "diamonds")


class Quagmire(Effect):
    name, for_monsters = "quagmire", True

    def holds(self, state: State, cell: Cell) -> bool:
        return state.monsters.get(cell, 0) <= 1


class Chest(Effect):
    name, draws, entrance, for_monsters = "chest", True, False, True

    def arrived(self, table: Table, monster: Monster) -> None:
        table.tell("lured-away", at=monster.at, piece=table.piece(monster.at))
        # It remembers the chests, or haste could carry it from the edge to a chest and back for ever.
        chests = tuple(cell for cell in monster.seen if table.state.board.shows(cell, self.name))
        table.put_back(monster, chests)


class Palace(Effect):
    name, burns = "palace", False

    def bars(self, laid: Laid) -> bool:
        return True


class Catapult(Effect):
    name = "catapult"

    def moves_here(self, state: State, cell: Cell) -> Moves:
        if state.steps and self.name not in state.used:
            for side, near in zip(SIDES, around(cell), strict=True):
                if near in state.monsters:
                    yield f"catapult {side}", (self.shoot, near, cell)

    def shoot(self, table: Table, target: Cell, cell: Cell) -> None:
        table.state.used |= {self.name}
        table.tell("catapulted", origin=cell, at=target, count=table.defeat(target), piece=table.piece(cell))


class CandyHouse(Effect):
    name, for_monsters = "candy-house", True

    def holds(self, state: State, cell: Cell) -> bool:
        return not (state.phase == "monsters" and state.die == ALL)


class Trapdoor(Effect):
    name, leaves, for_monsters = "trapdoor", ("shut",), True

    def arrived(self, table: Table, monster: Monster) -> None:
        if "shut" not in table.state.board.tiles[cell := monster.at].tokens:
            table.tell("trapped", at=cell, piece=table.piece(cell))
            table.swallow(monster)
            table.mark(cell, "shut")

    def visited(self, table: Table, cell: Cell, origin: Cell) -> None:
        if "shut" in table.state.board.tiles[cell].tokens:
            table.unmark(cell, "shut")
            table.tell("reopened", at=cell)


EFFECTS: tuple[Effect, ...] = (Oak(), Diamond(), Quagmire(), Chest(), Palace(), Catapult(), CandyHouse(), Trapdoor())
