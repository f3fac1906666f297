"""The characters' powers."""

from collections.abc import Iterable, Mapping
from functools import partial

from rules_engine import Finding
from rules_engine.games.forest.effect import Moves, Power
from rules_engine.games.forest.grid import OAK, SIDES, Square, around, marching_order, spelled
from rules_engine.games.forest.parameters import CoreRules, Parameter
from rules_engine.games.forest.parts.board import Board
from rules_engine.games.forest.parts.traits import PlayerToken
from rules_engine.games.forest.play import Action, Play
from rules_engine.games.forest.state import State


def _no_better(power: Power, own: Parameter, rules: CoreRules, usual: str) -> Iterable[Finding]:
    """Warns of a power that raises nothing. `usual` names the number of the rules that it is meant to raise."""
    if own.of(rules) <= getattr(rules, usual):
        message = f'the power "{power.name}" gives {own.of(rules)} {usual}, and everyone has {getattr(rules, usual)}'
        yield Finding(("rules", own.name), message, f"raise {own.name}", "warning")


class Sweep(Power):
    name = "sweep"

    def fight(self, rules: CoreRules, monsters: int) -> int:
        return monsters


class Stride(Power):
    name = "stride"
    most = Parameter("stride_steps", 4)

    def steps(self, rules: CoreRules) -> int:
        return self.most.of(rules)

    def check(self, rules: CoreRules) -> Iterable[Finding]:
        return _no_better(self, self.most, rules, "steps")


class Blocking(Power):
    name, blocks = "block", True


class Builder(Power):
    name = "build"
    most = Parameter("builder_tiles", 3)

    def builds(self, rules: CoreRules) -> int:
        return self.most.of(rules)

    def check(self, rules: CoreRules) -> Iterable[Finding]:
        return _no_better(self, self.most, rules, "builds")


class Lure(Power):
    name = "lure"
    draws = 3

    def pulls(self, board: Board, at: Square, monster: Square) -> int | None:
        return board.first_step(monster, at) if monster in around(at) else None


class Dream(Power):
    name = "dream"
    awaited = "the player must first say which phase to skip, if any"

    def before_turn(self, state: State) -> Mapping[str, Action]:
        return {
            f"skip {what.replace('-', ' ')}": Action(partial(self.skip, what=what))
            for what in ("nothing", "new-monsters", "movement")
        }

    def skip(self, play: Play, what: str) -> None:
        state = play.state
        state.skip = what
        state.rolls = state.rolls_for("new-monsters")
        if what != "nothing":
            play.tell("skipped", seat=state.seat, what=what)


class Homing(Power):
    name, leaves_the_road = "homing", True
    both_ways = Parameter("homing_both_ways", True)

    def ways(self, state: State) -> Moves:
        board = state.board
        if state.player.at != OAK:
            yield "walk home", Action(partial(Play.walk, to=OAK, how="home"), OAK)
        elif self.both_ways.of(state.rules):
            for square in sorted(board.reach - {OAK, *around(OAK)}, key=marching_order):
                yield f"walk to {spelled(square)}", Action(partial(Play.walk, to=square, how="trail"), square)


class Shortcut(Power):
    name, leaves_the_road = "shortcut", True
    more = Parameter("shortcut_more_fight", 1)

    def fight(self, rules: CoreRules, monsters: int) -> int:
        return rules.fight + self.more.of(rules)

    def ways(self, state: State) -> Moves:
        for side, near in zip(SIDES, around(state.player.at), strict=True):
            if near in state.board.tiles:
                yield f"walk {side}", Action(partial(Play.walk, to=near, how="shortcut", side=side), near)


class Gift(Power):
    name, pays = "gift", False


class Wish(Power):
    name = "wish"
    gives = (PlayerToken("wish"),)
    wishes = Parameter("wishes", 3)
    any_turn = Parameter("wishes_in_any_turn", True)
    awaited = "the player must first accept the roll, or wish for another"

    def first_tokens(self, rules: CoreRules) -> tuple[str, ...]:
        return ("wish",) * self.wishes.of(rules)

    def after_roll(self, state: State, seat: int) -> Mapping[str, Action]:
        if state.phase != "monsters" or "wish" not in state.players[seat].holds:
            return {}
        if seat != state.seat and not self.any_turn.of(state.rules):
            return {}
        return {
            "accept": Action(self.accept),
            "wish": Action(partial(self.wish, seat=seat)),
        }

    def accept(self, play: Play) -> None:
        """Lets the roll stand."""

    def wish(self, play: Play, seat: int) -> None:
        state = play.state
        play.spend("wish", seat)
        state.rolls += 1
        state.rolled = False
        play.tell("wished", seat=seat, left=state.players[seat].holds.count("wish"))
