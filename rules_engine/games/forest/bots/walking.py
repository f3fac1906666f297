"""Chooses where the heuristic bot walks."""

from collections.abc import Mapping
from typing import NamedTuple

from rules_engine.games.forest.bots import taste
from rules_engine.games.forest.bots.danger import Danger
from rules_engine.games.forest.effect import effects_on, power_of
from rules_engine.games.forest.effects.powers import Homing
from rules_engine.games.forest.effects.shared import INVITES
from rules_engine.games.forest.grid import OAK, Square, around, spelled
from rules_engine.games.forest.parts.board import Board
from rules_engine.games.forest.play import Action
from rules_engine.games.forest.state import State
from rules_engine.kit import bags

FAR = 99


class Goal(NamedTuple):
    """A tile to walk to. With `to_fight`, the turn's fight is kept for it. `first` is the next step, if known."""

    at: Square
    to_fight: bool = False
    first: Square | None = None
    worth: float = 0.0


def _off_road(board: Board, square: Square, power: str) -> list[Square]:
    if power == "shortcut":
        return [near for near in around(square) if near in board.tiles]
    if square == OAK and Homing.both_ways.of(board.rules):
        return sorted(board.reach)
    return [*board.links(square), OAK]


def distances(
    board: Board, start: Square, most: int = FAR, origins: dict[Square, Square] | None = None, power: str = ""
) -> dict[Square, int]:
    """Gives the steps that a player needs to each tile. `origins` is filled with the first step of each way."""
    found, edge, tiles = {start: 0}, [start], board.tiles
    for square in edge:
        steps = found[square] + 1
        ways = _off_road(board, square, power) if power in ("shortcut", "homing") else board.links(square)
        for near in ways:
            if near not in found and tiles[near].walkable:
                found[near] = steps
                if origins is not None:
                    origins[near] = origins.get(square, near)
                if steps < most and "diamond" not in tiles[near].features:
                    edge.append(near)
    return found


def best_goal(state: State) -> Goal:
    board, standing, player = state.board, state.monsters, state.player
    left, may_fight = state.steps_left, state.may_fight
    diamonds = [square for square, laid in board.tiles.items() if laid.rooted and square != OAK]
    first: dict[Square, Square] = {}
    walk = distances(board, player.at, FAR if diamonds else left + 1, first, player.power)
    if diamonds and (diamond := _diamond(state, diamonds, walk, left)):
        return Goal(diamond, first=first.get(diamond), worth=2.0 if walk[diamond] <= left else 1 / walk[diamond])
    best, goal, threat = 0.0, Goal(OAK, first=first.get(OAK)), Danger(board, standing).threat
    for square, steps in walk.items():
        worth, in_time = 0.0, steps <= left
        count = 0 if square == OAK and state.rules.arrivals_count else standing.get(square)
        if count and steps <= left + 1:
            kills = count if player.can.blocks else min(player.can.fight(state.rules, count), count)
            worth = kills * threat(square) ** 2 * (2 if square == OAK else 1)
            if not (in_time and may_fight):
                worth *= taste.BLOCKING if player.can.blocks and in_time else taste.NEXT_TURN
        laid = board.tiles[square]
        if steps and in_time and laid.effects:
            if "catapult" in laid.features and "catapult" not in state.used:
                worth += max(standing[near] * threat(near) if near in standing else 0 for near in around(square))
            if ("trapdoor" in laid.features and "shut" in laid.tokens) or _has_errand(state, square):
                worth += taste.MESSAGE * min(len(standing), 3) if "message" in player.holds else taste.ERRAND
            if INVITES in laid.tags and not any(mark.endswith(f" at {spelled(square)}") for mark in state.used):
                worth += taste.ERRAND
            if "curse" in laid.features:
                worth = 0.0
        if worth > best:
            best, goal = worth, Goal(square, bool(count) and in_time, first.get(square), worth)
    return goal


def _has_errand(state: State, square: Square) -> bool:
    if state.player.power == "courier" and "message" in state.player.holds and square not in state.monsters:
        there = state.copy()
        there.players = bags.put(state.players, state.seat, state.player._replace(at=square))
        if any(power_of(there.player).moves(there)):
            return True
    return any(
        any(effect.moves_here(state, square))
        for effect in effects_on(state.board.tiles[square])
        if effect.module and effect.name not in ("owl", "secret-door")
    )


def _diamond(state: State, diamonds: list[Square], walk: Mapping[Square, int], left: int) -> Square | None:
    """Chooses the diamond to go for, unless the oak needs the player more or another player is nearer."""
    diamond = min(diamonds, key=lambda square: walk.get(square, FAR))
    steps = walk.get(diamond, FAR)
    if steps == FAR:
        return None
    if steps <= left and state.destroyed + 1 == state.rules.diamonds:
        return diamond
    can_relieve = OAK in state.monsters and state.may_fight and not state.rules.arrivals_count
    if can_relieve and walk.get(OAK, FAR) <= left:
        return None
    if steps > left:
        back = distances(state.board, diamond)
        if any(back.get(other.at, FAR) < steps for other in state.players):
            return None
    return diamond


def step_toward(state: State, options: Mapping[str, Action], goal: Goal) -> str | None:
    walks = {action.target: move for move, action in options.items() if action.target and move.startswith("walk")}
    if move := walks.get(goal.at) or (goal.first and walks.get(goal.first)):
        return move
    back = distances(state.board, goal.at)
    nearer = [square for square in walks if back.get(square, FAR) < back.get(state.player.at, FAR)]
    return walks[min(nearer, key=back.__getitem__)] if nearer else None
