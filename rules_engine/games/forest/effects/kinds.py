"""The module monster-kinds."""

from rules_engine.games.forest.effect import Effect
from rules_engine.games.forest.grid import ALL, PICK, Square, marching_order
from rules_engine.games.forest.parameters import CoreRules, Parameter
from rules_engine.games.forest.parts.traits import RUBBLE
from rules_engine.games.forest.play import Monster, Play

MODULE = "monster-kinds"


class Ice(Effect):
    name, kind, module, for_monsters = "ice", "symbol", MODULE, True


class Den(Effect):
    name, module, for_monsters = "den", MODULE, True

    def left(self, play: Play, square: Square, monster: Monster) -> None:
        if not play.state.is_full(square):
            play.tell("spawned", at=square, piece=play.piece(square))
            play.state.entered += 1
            play.add(square, "wolf")
            play.check_crowd(square)


class Village(Effect):
    name, module, for_monsters = "village", MODULE, True
    folk = Parameter("village_folk", 4)
    endings = {"village": "the village was overrun"}

    def watch(self, play: Play) -> None:
        state, folk = play.state, self.folk.of(play.state.rules)
        for square, count in state.monsters.items():
            laid = state.board.tiles[square]
            if count > folk and self.name in laid.features:
                defenders = state.players_on(square) + ("soldier" in laid.tokens)
                # One that finds the village full only hurries through.
                staying = min(count, state.board.capacity(square)) if state.rules.monsters_flee else count
                if staying > folk + defenders:
                    play.finish("lost", "village")


class Giants(Effect):
    name, kind, module = "giants", "module", MODULE
    monsters = ("giant",)
    leaves = (RUBBLE,)
    steps = Parameter("giant_steps", 2, least=1, most=9)

    def pace(self, rules: CoreRules) -> int:
        return self.steps.of(rules)

    def wave(self, play: Play) -> None:
        state = play.state
        if state.die == PICK:
            state.waiting = (state.waiting[0]._replace(kind="giant"), *state.waiting[1:])

    def stopped(self, play: Play, monster: Monster) -> None:
        laid = play.state.board.tiles[monster.at]
        if monster.kind == "giant" and laid.features - {"cost"} and not laid.rooted:
            play.tell("wrecked", at=monster.at, piece=laid.tile.id)
            play.wreck(monster.at)


class Witches(Effect):
    name, kind, module = "witches", "module", MODULE
    monsters = ("witch",)
    frost = Parameter("witches_freeze", True)

    def freezes(self, rules: CoreRules) -> bool:
        return bool(self.frost.of(rules))

    def wave(self, play: Play) -> None:
        state, board = play.state, play.state.board
        if state.die == ALL:
            ice = [square for square in board.reach if board.shows(square, "ice") and board.tiles[square].entrance]
            first = state.waiting[0]._replace(kind="witch", at=min(ice, key=marching_order, default=None))
            state.waiting = (first, *state.waiting[1:])
