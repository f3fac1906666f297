"""A sensible quick player."""

from collections.abc import Mapping
from math import inf
from random import Random

from rules_engine import Decision
from rules_engine.games.forest.bots import taste
from rules_engine.games.forest.bots.building import best_build
from rules_engine.games.forest.bots.danger import Danger, pressure, prospects
from rules_engine.games.forest.bots.walking import Goal, best_goal, step_toward
from rules_engine.games.forest.engine import Engine
from rules_engine.games.forest.grid import OAK, SIDES
from rules_engine.games.forest.own.entries import OwnAction
from rules_engine.games.forest.play import Action
from rules_engine.games.forest.state import State
from rules_engine.games.forest.turn import monsters
from rules_engine.sums import total

Options = Mapping[str, Action]
# Moves that cost nothing and never hurt.
_ALWAYS = ("deliver", "take", "fetch", "douse", "raise")
_STRIKES = ("catapult", "push", "open", "topple", "cast")
_EXPERIMENTS = 12


class Heuristic:
    """Builds first, then goes for a diamond or for the monsters that threaten most. It keeps nothing between moves."""

    def __init__(self, game: Engine) -> None:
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
                threat = Danger(state.board, state.monsters).threat
                return min(options, key=lambda move: threat(options[move].target or OAK))
            case "offer":
                return self.offer(state, options)
            case "before-turn":
                return self.dream(state)
            case "after-roll":
                after = self.game.apply(state, "accept")[0]
                bearable = state.at_the_oak if state.rules.arrivals_count else max(state.at_the_oak, 1)
                return "wish" if after.ending or after.at_the_oak > bearable else "accept"
        return rng.choice(decision.moves)

    def side(self, state: State) -> int:
        board, standing = state.board, state.monsters
        threat = Danger(board, standing).threat
        if state.waiting:
            entrances = [monsters.source(board, side).squares for side in range(4)]
            return min(range(4), key=lambda side: min(threat(square) for square in entrances[side]))
        harm = {square: count * threat(square) ** 3 for square, count in standing.items()}
        return min(range(4), key=lambda side: total(harm[square] for square in monsters.moving(state, side)))

    def offer(self, state: State, options: Options) -> str:
        moves = ["decline", *list(options)[:-1][:8]]
        return max(moves, key=lambda move: self.outlook(state, move))

    def outlook(self, state: State, move: str) -> float:
        after = self.game.apply(state, move)[0]
        fires = len(after.board.marked("fire")) - len(state.board.marked("fire"))
        return prospects(after) * (0.5 if fires > 0 else 1) * (1 + 0.02 * (after.defeated - state.defeated))

    def dream(self, state: State) -> str:
        """Skips the new monsters at the price of a second move, unless that could bring too many to the oak."""
        near = sum(state.monsters.get(square, 0) for square in state.board.links(OAK))
        return "skip nothing" if state.at_the_oak + near >= state.rules.oak_falls_at else "skip new monsters"

    def build(self, state: State, options: Options) -> str | None:
        return best_build(state, options) or next((move for move in options if move.startswith("discard")), None)

    def act(self, state: State, options: Options) -> str:
        if self.game.content.effects:
            own = [move for move, action in options.items() if isinstance(action, OwnAction)]
            if own and (move := self.experiment(state, own)):
                return move
            options = {move: action for move, action in options.items() if move not in own}
        if state.may_build and (move := self.build(state, options)):
            return move
        if state.board.tiles[state.player.at].effects or state.player.holds or self.game.content.modules:
            for move in options:
                if move.startswith(_ALWAYS) or (move == "consult owl" and "curse" in state.player.holds):
                    return move
            if move := self.strike(state, options):
                return move
        goal = self.goal(state) if state.may_walk else None
        if goal and goal.at != state.player.at:
            if "fight" in options and not goal.to_fight:
                return "fight"
            if move := step_toward(state, options, goal):
                return move
        last = next((move for move in ("fight", "post soldier", "train soldier") if move in options), None)
        return last or self.arrow(state, options) or "end"

    def experiment(self, state: State, moves: list[str]) -> str | None:
        """Finds the action of effects.yaml that helps most, if any does."""
        tried = moves[:: len(moves) // _EXPERIMENTS + 1]
        after = {move: self.promise(self.game.apply(state, move)[0]) for move in tried}
        best = max(tried, key=after.__getitem__)
        return best if after[best] > self.promise(state) else None

    def promise(self, state: State) -> float:
        if state.ending:
            return inf if state.ending.outcome == "won" else -inf
        left = state.steps_left + 2 * (state.builds_left + state.fights_left)
        return best_goal(state).worth - pressure(state) + taste.ALLOWANCE * left

    def arrow(self, state: State, options: Options) -> str | None:
        pointings = [move for move in options if move.startswith("point ")]
        arrows = {move: pressure(self.game.apply(state, move)[0]) for move in pointings}
        if not arrows:
            return None
        best = min(arrows, key=arrows.__getitem__)
        return best if arrows[best] < pressure(state) - taste.ARROW else None

    def goal(self, state: State) -> Goal:
        return best_goal(state)

    def strike(self, state: State, options: Options) -> str | None:
        """Finds the move of a tile or a spell that removes most, if it is worth spending."""
        strikes = [move for move in options if move.startswith(_STRIKES)]
        if not strikes:
            return None
        results = {move: self.game.apply(state, move)[0] for move in strikes}
        best = min(strikes, key=lambda move: pressure(results[move]))
        lasting = best.startswith(("catapult", "push"))
        return best if lasting or results[best].defeated > state.defeated + 2 or state.at_the_oak else None
