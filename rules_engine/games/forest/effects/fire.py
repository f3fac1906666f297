"""The module fire-and-water."""

from collections.abc import Collection
from functools import partial

from rules_engine.games.forest.effect import Effect, Moves
from rules_engine.games.forest.effects.shared import FIREPROOF, WATER
from rules_engine.games.forest.grid import SIDES, Square, around
from rules_engine.games.forest.parameters import CoreRules, Parameter
from rules_engine.games.forest.parts.traits import PlayerToken, TileToken
from rules_engine.games.forest.play import Action, Play
from rules_engine.games.forest.state import State

MODULE = "fire-and-water"


class StoneSymbol(Effect):
    name, kind, module = "stone", "symbol", MODULE
    tags = (FIREPROOF,)


class Well(Effect):
    name, module = "well", MODULE
    tags = (FIREPROOF, WATER)


class Fire(Effect):
    name, kind, module = "fire", "module", MODULE
    leaves = (TileToken("fire", blocks=True),)
    gives = (PlayerToken("water"),)
    kills = Parameter("fire_kills", 1)
    limit = Parameter("fire_limit", 8, least=1)
    endings = {"fire": "the forest burned down"}
    obstacle = "into a fire"
    refusals = {
        "fetch": "water is fetched on a well or river tile, by a player who has none",
        "douse": "dousing takes water, and a fire on the player's tile or beside it",
    }

    def is_of_use(self, rules: CoreRules, in_the_box: Collection[str]) -> bool:
        return "bomb" in in_the_box

    def signalled(self, play: Play, signal: str, square: Square) -> None:
        if signal == "explosion" and FIREPROOF not in play.state.board.tiles[square].tags:
            play.mark(square, "fire")
            play.tell("ignited", at=square)
            self.judge(play)

    def round_ended(self, play: Play) -> None:
        state = play.state
        for square in state.board.marked("fire"):
            if count := play.defeat(square, self.kills.of(state.rules)):
                play.tell("burned", at=square, count=count)
            for near in around(square):
                laid = state.board.tiles.get(near)
                if laid and FIREPROOF not in laid.tags and "fire" not in laid.tokens:
                    play.mark(near, "fire")
                    play.tell("spread", origin=square, at=near)
                    self.judge(play)

    def judge(self, play: Play) -> None:
        if len(play.state.board.marked("fire")) >= self.limit.of(play.state.rules):
            play.finish("lost", "fire")

    def moves(self, state: State) -> Moves:
        at, tiles = state.player.at, state.board.tiles
        if "water" in state.player.holds:
            for side, near in zip(("here", *SIDES), (at, *around(at)), strict=True):
                if near in tiles and "fire" in tiles[near].tokens:
                    yield f"douse {side}", Action(partial(self.douse, square=near), near)
        elif WATER in tiles[at].tags:
            yield "fetch water", Action(self.fetch, at)

    def fetch(self, play: Play) -> None:
        play.gain("water")

    def douse(self, play: Play, square: Square) -> None:
        play.spend("water")
        play.unmark(square, "fire")
        play.tell("doused", at=square)
