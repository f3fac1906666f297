"""The special tiles of the base game."""

from collections.abc import Iterable
from functools import partial

from rules_engine.games.forest.effect import Clash, Effect, Moves
from rules_engine.games.forest.effects.shared import FIREPROOF, SHUT
from rules_engine.games.forest.grid import ALL, OAK, SIDES, Square, around
from rules_engine.games.forest.parameters import Parameter
from rules_engine.games.forest.parts.board import Board
from rules_engine.games.forest.parts.design import BaseDesign
from rules_engine.games.forest.parts.exits import Pull, PulledExit
from rules_engine.games.forest.parts.tile import BaseTile
from rules_engine.games.forest.parts.traits import Surroundings
from rules_engine.games.forest.play import Action, Monster, Play
from rules_engine.games.forest.state import State


class Oak(Effect):
    name, rooted = "oak", True
    tags = (FIREPROOF,)

    def capacity(self, design: BaseDesign, square: Square, board: Surroundings) -> int:
        """Gives a capacity that is never reached: the oak is never full, it falls."""
        return 10**9

    def clashes(self, tile: BaseTile) -> Iterable[Clash]:
        for name in tile.features:
            if name != self.name and not tile.catalogue.effects[name].supplies:
                yield Clash(self.name, name, "the oak is never built, and monsters stay on it")

    def holds(self, state: State, square: Square) -> bool:
        return True

    def arrived(self, play: Play, monster: Monster) -> None:
        state = play.state
        state.arrivals += 1
        play.tell("reached", count=state.at_the_oak, limit=state.rules.oak_falls_at)
        if state.at_the_oak >= state.rules.oak_falls_at:
            play.finish("lost", "oak")


class Diamond(Effect):
    name, rooted = "diamond", True
    tags = (FIREPROOF,)
    contradicts = {
        "curse": "the tile is gone as soon as a player steps on it",
        "boulder": "the tile is gone as soon as a player steps on it",
    }

    def visited(self, play: Play, square: Square, origin: Square) -> None:
        state = play.state
        piece = state.board.tiles[square].tile.id
        state.players = tuple(player._replace(at=origin) if player.at == square else player for player in state.players)
        state.destroyed += 1
        state.used |= {"progress"}
        monsters = play.remove_tile(square)
        play.tell(
            "destroyed", seat=state.seat, at=square, count=state.destroyed, monsters=monsters, back=origin, piece=piece
        )
        if state.destroyed >= state.rules.diamonds:
            play.finish("won", "diamonds")


class Quagmire(Effect):
    name, for_monsters = "quagmire", True
    contradicts = {"haste": "one holds a monster and the other sends it on"}

    def holds(self, state: State, square: Square) -> bool:
        return state.monsters.get(square, 0) <= 1


class Chest(Effect):
    name, for_monsters = "chest", True
    contradicts = {
        "haste": "no monster steps on from a chest",
        "lair": "no new monster enters on a chest",
        "ice": "no new monster enters on a chest",
        "distraction": "a chest draws monsters already",
        "capacity": "no monster stays on a chest",
        "gate": "no monster steps on from a chest",
        "wall": "no monster steps on from a chest",
        "fixed-order": "no monster steps on from a chest",
        "arrow": "no monster steps on from a chest",
    }
    draws = 1
    entrance = False
    roundabout = Parameter("chest_draws_round", True)

    def pulls(self, board: Board, square: Square) -> PulledExit | None:
        """Draws a monster round to a chest beside it. A road through the oak does not count, as monsters stay there."""
        tiles = board.tiles
        chests = [near for near in around(square) if near in tiles and self.name in tiles[near].features]
        if not (chests and self.roundabout.of(board.rules)):
            return None
        if any(way.to in chests and not way.closed for way in board.exits(square)):
            return None
        ways = (board.first_step(square, chest, avoid=OAK) for chest in chests)
        return next((PulledExit(way, Pull(self.draws, self.name)) for way in ways if way is not None), None)

    def arrived(self, play: Play, monster: Monster) -> None:
        play.tell("lured-away", at=monster.at, piece=play.piece(monster.at))
        # It remembers the chests, or haste could carry it from the edge to a chest and back for ever.
        chests = tuple(square for square in monster.seen if play.state.board.shows(square, self.name))
        play.put_back(monster, chests)


class Palace(Effect):
    name = "palace"
    tags = (FIREPROOF,)

    def bars(self, tokens: frozenset[str]) -> bool:
        return True

    def clashes(self, tile: BaseTile) -> Iterable[Clash]:
        for name in tile.features:
            if tile.catalogue.effects[name].for_monsters:
                yield Clash(self.name, name, "no monster enters a palace")


class Catapult(Effect):
    name = "catapult"
    once_a_turn = ("catapult",)
    refusals = {"catapult": "a catapult works once a turn, for a player who has walked onto it, on monsters beside it"}

    def moves_here(self, state: State, square: Square) -> Moves:
        if state.steps and self.name not in state.used:
            for side, near in zip(SIDES, around(square), strict=True):
                if near in state.monsters:
                    yield f"catapult {side}", Action(partial(self.shoot, target=near, square=square), near)

    def shoot(self, play: Play, target: Square, square: Square) -> None:
        play.state.used |= {self.name}
        play.tell("catapulted", origin=square, at=target, count=play.defeat(target), piece=play.piece(square))


class CandyHouse(Effect):
    name, for_monsters = "candy-house", True
    contradicts = {"haste": "one holds a monster and the other sends it on"}

    def holds(self, state: State, square: Square) -> bool:
        return not (state.phase == "monsters" and state.die == ALL)


class Trapdoor(Effect):
    name, leaves, for_monsters = "trapdoor", (SHUT,), True

    def arrived(self, play: Play, monster: Monster) -> None:
        square = monster.at
        if "shut" not in play.state.board.tiles[square].tokens:
            play.tell("trapped", at=square, piece=play.piece(square))
            play.swallow(monster)
            play.mark(square, "shut")

    def visited(self, play: Play, square: Square, origin: Square) -> None:
        if "shut" in play.state.board.tiles[square].tokens:
            play.unmark(square, "shut")
            play.tell("reopened", at=square)
