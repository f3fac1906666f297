"""Reads other spellings of a legal move, and names the rule that forbids a move that is not."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from rules_engine.games.forest.effect import Effect, power_of
from rules_engine.games.forest.effects import EFFECTS, TILE_EFFECTS
from rules_engine.games.forest.grid import OAK, SIDES, Square, around, spelled
from rules_engine.games.forest.parts.laid import Laid, lay
from rules_engine.games.forest.play import Action
from rules_engine.games.forest.state import State

_BUILD = re.compile(r"build (\S+) at (-?\d{1,4}),(-?\d{1,4})(?: turned (0|90|180|270))?( from hand)?")
_AWAITED = {
    "over": "the game is over",
    "roll": "the die must be rolled first, for a number from 1 to 6",
    "draw": "a tile must be drawn first, and only one that can be on top of the deck",
    "side": "the player must first pick a side",
    "entrance": "the player must first pick one of the tiles where the monsters may enter",
    "take": "the player must first take a character that nobody has",
    "start": "the start tiles must first be laid against the oak",
}
_OBSTACLES = " or ".join(effect.obstacle for effect in EFFECTS if effect.obstacle)
_OTHER_WAYS = " or ".join(["a power", *(effect.other_way for effect in EFFECTS if effect.other_way)])


def respelled(state: State, move: str, options: Mapping[str, Action]) -> Action | None:
    """Finds a move under another spelling: spaces and brackets do not matter, nor which of two like turns it names."""
    move = _tidy(move)
    if match := _BUILD.fullmatch(move):
        for offered in _on_offer(state, from_hand=bool(match[5])):
            if offered.tile.id == match[1]:
                look = lay(offered.tile, int(match[4] or 0)).look
                same = next(laid for laid in offered.rotations() if laid.look == look)
                move = f"build {match[1]} at {int(match[2])},{int(match[3])}{same.suffix}{match[5] or ''}"
    return options.get(move.removesuffix(" turned 0"))


def _on_offer(state: State, *, from_hand: bool) -> tuple[Laid, ...]:
    return state.in_hand if from_hand else state.drawn or state.stalls


def _tidy(move: str) -> str:
    return re.sub(r"[\[(]?(-?\d+) ?, ?(-?\d+)[\])]?", r"\1,\2", " ".join(move.split()))


def refusal(state: State, move: str, effects: Iterable[Effect]) -> str:
    move = _tidy(move)
    verb, _, rest = move.partition(" ")
    if verb == "build" and state.ask in ("act", "start"):
        return _build(state, move)
    if state.ask == "offer":
        return TILE_EFFECTS[state.offers[0].effect].awaited or "the tile must first be used, or declined"
    if state.ask in ("before-turn", "after-roll"):
        return power_of(state.players[state.chooser]).awaited or "the player must first say how to use the power"
    if state.ask != "act":
        return _AWAITED[state.ask]
    if verb == "walk":
        return _walk(state, rest)
    if move == "fight":
        for token in state.player.holds:
            if token in state.catalogue.forbid_fight:
                return state.catalogue.player_tokens[token].forbids_fight
        return "no monster stands on the player's tile" if state.may_fight else "a player fights once a turn"
    if verb == "discard":
        if not state.may_build:
            return "the build action is used up"
        return "only when no market tile can be laid may one be discarded, and never a diamond"
    needs = {verb: rule for effect in effects for verb, rule in effect.refusals.items()}
    return {**needs, "roll": "the player must first end the actions"}.get(verb, "the game has no such action")


def _walk(state: State, side: str) -> str:
    at, board = state.player.at, state.board
    if state.frozen_by:
        return f"a {state.frozen_by} on the player's tile keeps the player from walking"
    if not state.may_walk:
        return f"the player walks {state.steps + state.steps_left} steps a turn at most"
    if side not in SIDES:
        return f"a player walks north, east, south or west, unless {_OTHER_WAYS} gives another way"
    near = around(at)[SIDES.index(side)]
    if near not in board.tiles:
        return f"no tile lies to the {side}"
    if not board.tiles[near].walkable:
        return f"nobody walks {_OBSTACLES}"
    return f"no road links the player's tile to the {side}"


class Misfit(NamedTuple):
    """A tile on offer that cannot lie so. `side` names the edge that does not match."""

    laid: Laid
    square: Square
    why: Literal["cost", "taken", "oak", "apart", "edge", "no-link"]
    side: str = ""


def misfit(state: State, move: str) -> Misfit | None:
    """Says why the rules refuse a build, or gives None if it names no tile on offer."""
    match = _BUILD.fullmatch(_tidy(move))
    if not match:
        return None
    tiles = _on_offer(state, from_hand=bool(match[5]))
    offered = next((laid for laid in tiles if laid.tile.id == match[1]), None)
    if not offered:
        return None
    laid, square = lay(offered.tile, int(match[4] or 0)), (int(match[2]), int(match[3]))
    if not state.affords(offered):
        return Misfit(laid, square, "cost")
    if square in state.board.tiles:
        return Misfit(laid, square, "taken")
    if state.drawn and square not in around(OAK):
        return Misfit(laid, square, "oak")
    edges = state.board.edges(square)
    if not edges:
        return Misfit(laid, square, "apart")
    wrong = (laid.mask ^ edges) & edges >> 4
    sides = [side for direction, side in enumerate(SIDES) if wrong >> direction & 1]
    return Misfit(laid, square, "edge", sides[0]) if sides else Misfit(laid, square, "no-link")


def _build(state: State, move: str) -> str:
    match = _BUILD.fullmatch(move)
    if not match:
        return 'a build is written "build bend at 1,2" or "build bend at 1,2 turned 90"'
    if state.ask == "act" and not state.may_build:
        return "the build action is used up"
    found = misfit(state, move)
    if not found:
        where = "among the start tiles" if state.drawn else "in the market"
        if match[5]:
            where = "in the player's hand"
        return f'"{match[1]}" is not {where}'
    cost = " and ".join(f"{count} {name}" for name, count in found.laid.cost)
    return {
        "cost": f"the tile costs {cost}, and the forest does not show that",
        "taken": f"a tile already lies at {spelled(found.square)}",
        "oak": "a start tile is laid against the oak",
        "apart": "a tile is laid against the forest",
        "edge": f"every shared edge must match, and the {found.side} edge does not",
        "no-link": "at least one road must link to the forest",
    }[found.why]
