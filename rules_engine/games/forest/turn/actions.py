"""Lists what a player may do: walk, build and fight, and what tiles and modules add to that."""

from collections.abc import Mapping
from functools import lru_cache, partial

from rules_engine.games.forest.effect import effects_on, power_of
from rules_engine.games.forest.grid import SIDES, Square, around, spelled
from rules_engine.games.forest.parts.laid import Edges, Laid
from rules_engine.games.forest.play import Action, Play
from rules_engine.games.forest.state import State, TileOffer
from rules_engine.games.forest.turn.hooks import Hooks
from rules_engine.kit import bags

FROM_HAND = " from hand"


class Build(Action):
    """A move that lays a tile. Bots weigh these by their tile and place."""

    def __init__(self, square: Square, laid: Laid, from_hand: bool) -> None:
        self.run = partial(_build, square, laid, from_hand)
        self.target = self.square = square
        self.laid = laid


def options(state: State, hooks: Hooks) -> dict[str, Action]:
    player, board = state.players[state.seat], state.board
    at, found = player.at, dict[str, Action]()
    if at in state.monsters and state.may_fight:
        found["fight"] = Action(_fight, at)
    if state.may_walk:
        for near in board.links(at):
            if board.tiles[near].walkable:
                side = SIDES[around(at).index(near)]
                found[f"walk {side}"] = Action(partial(Play.walk, to=near, how="road", side=side), near)
        if player.can.leaves_the_road:
            for move, action in power_of(player).ways(state):
                if action.target and board.tiles[action.target].walkable:
                    found.setdefault(move, action)
    for effect in effects_on(board.tiles[at]):
        found.update(effect.moves_here(state, at))
    for effect in hooks.moves:
        found.update(effect.moves(state))
    found.update(power_of(player).moves(state))
    if state.may_build:
        others = len(found)
        open_ends = board.open_ends()
        for offered in state.stalls:
            if state.affords(offered):
                for square, edges in open_ends:
                    found.update(builds(offered, square, edges))
        if len(found) == others:
            for offered in state.stalls:
                if offered.tile.special != "diamond":
                    found[f"discard {offered.tile.id}"] = Action(partial(_discard, offered=offered))
        for held in filter(state.affords, state.in_hand):
            for square, edges in open_ends:
                found.update(builds(held, square, edges, True))
    found["end"] = _END
    return found


@lru_cache(8192)
def builds(offered: Laid, square: Square, edges: Edges, from_hand: bool = False) -> Mapping[str, Action]:
    ending = FROM_HAND if from_hand else ""
    return {
        f"build {laid.tile.id} at {spelled(square)}{laid.suffix}{ending}": Build(square, laid, from_hand)
        for laid in offered.fitting(edges)
    }


def _build(square: Square, laid: Laid, from_hand: bool, play: Play) -> None:
    state = play.state
    state.board = state.board.add(square, laid)
    play.tell("built", seat=state.seat, piece=laid.tile.id, at=square, turned=laid.turned, from_hand=from_hand)
    if state.phase == "set-up":
        state.drawn = bags.minus(state.drawn, laid.blank)
        return
    if from_hand:
        play.take_from_hand(laid)
    else:
        play.take_from_market(laid)
    state.builds += 1
    state.used |= {"progress"}
    state.offers = tuple(TileOffer(effect.name, square) for effect in effects_on(laid) if effect.awaited)
    play.signal("build", square)


def _discard(play: Play, offered: Laid) -> None:
    """Discards a tile of the market, which takes the whole build action."""
    state = play.state
    state.builds += state.builds_left
    play.discard(offered)


def _fight(play: Play) -> None:
    state = play.state
    square = state.player.at
    play.use_fight()
    count = play.defeat(square, state.player.can.fight(state.rules, state.monsters[square]))
    play.tell("fought", seat=state.seat, at=square, count=count)
    play.signal("fight", square)


def _end(play: Play) -> None:
    state = play.state
    state.phase = "monsters"
    state.rolls = state.rolls_for("monsters")


_END = Action(_end)
