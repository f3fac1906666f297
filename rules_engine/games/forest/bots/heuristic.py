"""A sensible quick player."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING

from rules_engine import Decision
from rules_engine.games.forest import monsters
from rules_engine.games.forest.bots.building import best_build, distances
from rules_engine.games.forest.bots.danger import W, pressure, prospects, threat
from rules_engine.games.forest.effects.hooks import Deed
from rules_engine.games.forest.grid import OAK, SIDES, Cell, around
from rules_engine.games.forest.state import State

if TYPE_CHECKING:
    from rules_engine.games.forest.game import Forest

Options = Mapping[str, Deed]
# Moves that cost nothing and never hurt.
_ALWAYS = ("deliver", "take", "fetch", "douse", "raise")
_STRIKES = ("catapult", "push", "open", "topple", "cast")


class Heuristic:
    """Builds first, then goes for a diamond or for the monsters that threaten most. It keeps nothing between moves."""

    def __init__(self, game: Forest) -> None:
        self.game = game

    def __call__(self, state: State, decision: Decision, rng: Random) -> str:
        options = self.game.options(state)
        match state.ask:
            case "act":
                return self.act(state, options)
            case "start":
                return best_build(state, options) or decision.moves[0]
            case "side":
                return f"side {SIDES[self.side(state)]}"
            case "entrance":
                return min(options, key=lambda move: threat(state.board, state.monsters, options[move][1]))
            case "offer":
                return self.offer(state, options)
            case "before-turn":
                return self.dream(state)
            case "after-roll":
                after = self.game.apply(state, "accept")[0]
                return "wish" if after.ending or after.at_the_oak > max(state.at_the_oak, 1) else "accept"
        return self.character(state, decision, rng)

    def character(self, state: State, decision: Decision, rng: Random) -> str:
        return rng.choice(decision.moves)

    def side(self, state: State) -> int:
        board, standing = state.board, state.monsters
        if state.waiting:
            entrances = [monsters.source(board, side)[1] for side in range(4)]
            return min(range(4), key=lambda side: min(threat(board, standing, cell) for cell in entrances[side]))
        harm = {cell: count * threat(board, standing, cell) ** 3 for cell, count in standing.items()}
        return min(range(4), key=lambda side: sum(harm[cell] for cell in monsters.moving(state, side)))

    def offer(self, state: State, options: Options) -> str:
        moves = ["decline", *list(options)[:-1][:8]]
        return max(moves, key=lambda move: self.outlook(state, move))

    def outlook(self, state: State, move: str) -> float:
        after = self.game.apply(state, move)[0]
        fires = len(after.board.marked("fire")) - len(state.board.marked("fire"))
        return prospects(after) * (0.5 if fires > 0 else 1) * (1 + 0.02 * (after.defeated - state.defeated))

    def dream(self, state: State) -> str:
        worst = max((threat(state.board, state.monsters, cell) for cell in state.monsters if cell != OAK), default=0)
        return "skip new monsters" if worst < W["dream"] else "skip nothing"

    def build(self, state: State, options: Options) -> str | None:
        return best_build(state, options) or next((move for move in options if move.startswith("discard")), None)

    def act(self, state: State, options: Options) -> str:
        if state.may_build and (move := self.build(state, options)):
            return move
        for move in options:
            verb = move.partition(" ")[0]
            if verb in _ALWAYS or (verb == "consult" and "curse" in state.player.holds):
                return move
        if move := self.strike(state, options):
            return move
        goal = self.goal(state) if state.may_walk else state.player.at
        if "fight" in options and (goal == state.player.at or not self.hunts(state, goal)):
            return "fight"
        if move := self.step(state, options, goal):
            return move
        return next((move for move in ("fight", "post soldier", "train soldier") if move in options), "end")

    def strike(self, state: State, options: Options) -> str | None:
        """The move of a tile or a spell that removes most, if it is worth spending."""
        if not (strikes := [move for move in options if move.startswith(_STRIKES)]):
            return None
        results = {move: self.game.apply(state, move)[0] for move in strikes}
        best = min(strikes, key=lambda move: pressure(results[move]))
        lasting = best.startswith(("catapult", "push"))
        return best if lasting or results[best].defeated > state.defeated + 2 or state.at_the_oak else None

    def hunts(self, state: State, goal: Cell) -> bool:
        """Whether the fight is kept for the goal."""
        left = state.player.can.steps(state.rules) - state.steps
        return (
            goal in state.monsters
            and distances(state.board, state.player.at).get(goal, 99) <= left
            and (not state.board.shows(goal, "diamond"))
        )

    def goal(self, state: State) -> Cell:
        board, standing, player = state.board, state.monsters, state.player
        walk, left = distances(board, player.at), player.can.steps(state.rules) - state.steps
        if player.power == "homing":
            walk[OAK] = min(walk.get(OAK, 1), 1)
        if diamonds := [cell for cell in walk if board.tiles[cell].tile.special == "diamond"]:
            diamond = min(diamonds, key=walk.__getitem__)
            last = state.destroyed + 1 == state.rules.diamonds
            if (last and walk[diamond] <= left) or not (
                state.at_the_oak and state.may_fight and walk.get(OAK, 99) <= left
            ):
                if walk[diamond] <= left or all(
                    walk[diamond] <= distances(board, other.at).get(diamond, 99) for other in state.players
                ):
                    return diamond
        best, goal = 0.0, OAK if OAK in walk else player.at
        for cell, steps in walk.items():
            laid, count, worth = board.tiles[cell], standing.get(cell, 0), 0.0
            if count:
                kills = count if player.can.blocks else min(player.can.fight(state.rules, count), count)
                worth = kills * threat(board, standing, cell) ** 2 * (2 if cell == OAK else 1)
                if steps > left or not state.may_fight:
                    worth *= 0.8 if player.can.blocks and steps <= left else W["home"] / (1 + W["leash"] * steps)
            if laid.effects and 0 < steps <= left:
                if "catapult" in laid.features and "catapult" not in state.used:
                    worth += max(
                        standing[near] * threat(board, standing, near) if near in standing else 0
                        for near in around(cell)
                    )
                worth += W["hunt"] * ("trapdoor" in laid.features and "shut" in laid.tokens)
            if worth > best:
                best, goal = worth, cell
        return goal

    def step(self, state: State, options: Options, goal: Cell) -> str | None:
        if goal == state.player.at or not state.may_walk:
            return None
        walks = [move for move in options if move.startswith("walk")]
        for move in walks:
            if options[move][1] == goal:
                return move
        back = distances(state.board, goal)
        if state.board.shows(goal, "curse") or not walks:
            return None
        move = min(walks, key=lambda move: back.get(options[move][1], 99))
        return move if back.get(options[move][1], 99) < back.get(state.player.at, 99) else None
