"""The module heights-and-river. The oak is highest, and each ring lies one lower."""

from functools import partial

from rules_engine.games.forest.effect import Effect, Moves
from rules_engine.games.forest.effects.shared import FIREPROOF, SHUT, WATER
from rules_engine.games.forest.grid import ALL, SIDES, Square, around, ring
from rules_engine.games.forest.parameters import Parameter
from rules_engine.games.forest.parts.traits import TileToken
from rules_engine.games.forest.play import Action, Monster, Play
from rules_engine.games.forest.state import State

MODULE = "heights-and-river"


class River(Effect):
    name, kind, module = "river", "symbol", MODULE
    tags = (FIREPROOF, WATER)


class Boulder(Effect):
    name, kind, module = "boulder", "symbol", MODULE
    kills = Parameter("boulder_kills", 1, least=1)
    refusals = {"push": "a boulder takes the turn's fight, and must roll down a road onto monsters"}

    def moves_here(self, state: State, square: Square) -> Moves:
        if state.may_fight:
            for direction, side in enumerate(SIDES):
                path = [square]
                while (near := state.board.link(path[-1], direction)) and ring(near) > ring(path[-1]):
                    path.append(near)
                if any(below in state.monsters for below in path[1:]):
                    yield f"push boulder {side}", Action(partial(self.push, path=path), path[1])

    def push(self, play: Play, path: list[Square]) -> None:
        play.use_fight()
        count = sum(play.defeat(square, self.kills.of(play.state.rules)) for square in path[1:])
        play.tell("boulder", origin=path[0], to=path[-1], count=count, piece=play.piece(path[0]))


class Hatch(Effect):
    name, module, for_monsters = "hatch", MODULE, True

    def arrived(self, play: Play, monster: Monster) -> None:
        square, tiles = monster.at, play.state.board.tiles
        for near in around(square):
            if ring(near) > ring(square) and near in tiles and not tiles[near].barred and near not in monster.seen:
                play.tell("fell", origin=square, to=near, piece=play.piece(square))
                play.move(monster, near)
                return


class Sluice(Effect):
    name, module = "sluice", MODULE
    tags = (FIREPROOF, WATER)
    leaves = (SHUT,)
    refusals = {"open": "a sluice opens once, for a player on it, and takes the turn's fight"}

    def moves_here(self, state: State, square: Square) -> Moves:
        if state.may_fight and "shut" not in state.board.tiles[square].tokens:
            yield "open sluice", Action(partial(self.flood, square=square), square)

    def flood(self, play: Play, square: Square) -> None:
        play.use_fight()
        tiles, flooded = play.state.board.tiles, [square]
        for wet in flooded:
            for near in around(wet):
                if near in tiles and near not in flooded:
                    river = not tiles[near].features.isdisjoint(("river", "sluice", "bridge"))
                    if ring(near) > ring(wet) or (river and ring(near) == ring(wet)):
                        flooded.append(near)
        play.mark(square, "shut")
        count = sum(map(play.defeat, flooded))
        play.tell("flooded", origin=square, cells=tuple(flooded), count=count, piece=play.piece(square))
        for wet in flooded:
            if "fire" in tiles[wet].tokens:
                play.unmark(wet, "fire")
                play.tell("doused", at=wet)


class Bridge(Effect):
    name, module = "bridge", MODULE
    tags = (FIREPROOF, WATER)
    leaves = (TileToken("raised"),)
    once_a_turn = ("bridge",)
    obstacle = "onto a raised bridge"
    refusals = {
        "raise": "an empty bridge is raised from a tile beside it, once a turn",
        "lower": "a raised bridge is lowered from a tile beside it, once a turn",
    }

    def bars(self, tokens: frozenset[str]) -> bool:
        return "raised" in tokens

    bars_players = bars

    def moves(self, state: State) -> Moves:
        if self.name in state.used:
            return
        for side, near in zip(SIDES, around(state.player.at), strict=True):
            if state.board.shows(near, self.name):
                if "raised" in state.board.tiles[near].tokens:
                    yield f"lower bridge {side}", Action(partial(self.work, square=near, up=False), near)
                elif near not in state.monsters and not state.players_on(near):
                    yield f"raise bridge {side}", Action(partial(self.work, square=near, up=True), near)

    def work(self, play: Play, square: Square, up: bool) -> None:
        play.state.used |= {self.name}
        if up:
            play.mark(square, "raised")
            play.tell("raised", at=square, piece=play.piece(square))
        else:
            self.lower(play, square)

    def lower(self, play: Play, square: Square) -> None:
        play.unmark(square, "raised")
        play.tell("lowered", at=square)

    def marching(self, play: Play) -> None:
        if play.state.die == ALL:
            for square in play.state.board.marked("raised"):
                self.lower(play, square)
