"""The table to play on: the forest with its coordinates, the market below it, and where to click for a move."""

import re
from collections.abc import Mapping

from generator.games.forest import tabletop
from generator.games.forest.drawing import BLUE, GOLD, HEADINGS, TILE, Extent, centred, cloth, label, moved, outline
from generator.games.forest.telling import player
from generator.plugin import Element, Scene, Stage
from generator.scene.areas import Area, around
from rules_engine import Decision
from rules_engine.games.forest import DIE_SIDES, State
from rules_engine.games.forest.turn.actions import FROM_HAND

_RIM = 16.0
_FAINT = "#8a7c66"
_PORTRAIT = (24.0, 34.0)


def table(stage: Stage, state: State, seat: int | None) -> Scene:
    """Draws the table alike for every seat: only the order of the deck is hidden, and no state holds that."""
    pending = stage.game.pending(state)
    moves = pending.moves if isinstance(pending, Decision) else ()
    targets = {move: square for move in moves if (square := stage.game.target(state, move)) is not None}
    # With a free row on every side, the picture keeps its size from one move to the next until the forest grows.
    left, bottom, right, top = state.board.bounds
    extent = Extent((left - 1, bottom - 1), (right + 1, top + 1), _RIM)
    elements = [*_coordinates(extent), *tabletop.tiles(stage, state, extent)]
    free = sorted(set(targets.values()) - state.board.tiles.keys())
    elements += [outline(extent.middle(square), BLUE, dashed=True) for square in free]
    if state.phase != "set-up":
        elements.append(outline(extent.middle(state.players[state.seat].at), GOLD))
    elements += tabletop.standing(stage, state, extent, players=state.phase != "set-up")
    spots: dict[str, Area] = {move: around(extent.middle(square), TILE) for move, square in targets.items()}

    ends = {"north": (0, top + 1), "east": (right + 1, 0), "south": (0, bottom - 1), "west": (left - 1, 0)}
    for die, side in DIE_SIDES.items():
        spot = moved(extent.middle(ends[side]), HEADINGS[side], 14)
        elements.append(centred("image", spot, 13, icon=f"die{die}", opacity=0.8))
        if f"side {side}" in moves:
            spots[f"side {side}"] = around(spot, 30)

    offered, y = state.hand or state.market, extent.size[1]
    supply = tabletop.supply(stage, offered, state.deck.size)
    elements.append(supply.at(_RIM, y))
    row = [(tile.id, Area(_RIM + (index + 1) * (TILE + 5), y, TILE, TILE)) for index, tile in enumerate(offered)]
    stalls = dict(reversed(row))
    if held := tuple(laid.tile for laid in state.in_hand if state.phase != "set-up"):
        below = y + TILE + 5
        elements.append(tabletop.standee(stage, state.player.character, (_RIM + TILE / 2, below + TILE / 2), _PORTRAIT))
        hand = tabletop.supply(stage, held, None)
        elements.append(hand.at(_RIM + TILE + 5, below))
        supply.width, supply.height = max(supply.width, hand.width + TILE + 5), 2 * TILE + 5
        own = [
            (tile.id + FROM_HAND, Area(_RIM + (n + 1) * (TILE + 5), below, TILE, TILE)) for n, tile in enumerate(held)
        ]
        row, stalls = row + own, stalls | dict(reversed(own))
    twins = [[stall for other, stall in row if other == tile] for tile in stalls]
    spots |= {move: Area(_RIM, y, TILE, TILE) for move in moves if move.startswith("discard ")}
    walker = tabletop.standee_box(state, state.seat, extent)
    starts = {move: start for move in moves if (start := _start(move, stalls, walker, spots))}
    turns = {move: int(found[1]) for move in starts if (found := re.search(r" (?:turned|by) (\d+)", move))}
    width, y = max(extent.size[0], supply.size[0] + 2 * _RIM), y + supply.size[1] + 10

    characters = [row.id for row in stage.content.characters if f"take {row.id}" in moves]
    across = int((width - 2 * _RIM) // (_PORTRAIT[0] + 3))
    for index, character in enumerate(characters):
        corner = (_RIM + index % across * (_PORTRAIT[0] + 3), y + index // across * (_PORTRAIT[1] + 3))
        elements.append(tabletop.standee(stage, character, moved(corner, _PORTRAIT, 0.5), _PORTRAIT))
        spots[f"take {character}"] = Area(*corner, *_PORTRAIT)
    size = (width, y + -(-len(characters) // across) * (_PORTRAIT[1] + 3) + 4)
    return Scene(
        size,
        [cloth(size), *elements],
        spots=spots,
        status=_status(stage, state),
        starts=starts,
        turns=turns,
        twins=twins,
    )


def _start(move: str, stalls: Mapping[str, Area], walker: Area, spots: Mapping[str, Area]) -> Area | None:
    """Gives the area of the piece that is picked up for a move, or None if one click makes the move."""
    match move.split():
        case ["build" | "discard", tile, *_] | ["swap", _, "for", tile, *_]:
            return stalls.get(tile + FROM_HAND * move.endswith(FROM_HAND))
        case ["walk", *_]:
            return walker
        case ["rotate", *_]:
            return spots[move]
    return None


def _coordinates(extent: Extent) -> list[Element]:
    """Moves name their tile as x,y."""
    across = [(x, (extent.middle((x, 0))[0], _RIM / 2)) for x in range(extent.low[0], extent.high[0] + 1)]
    down = [(y, (_RIM / 2, extent.middle((0, y))[1])) for y in range(extent.low[1], extent.high[1] + 1)]
    return [label(number, spot, (14, 9), _FAINT) for number, spot in across + down]


def _status(stage: Stage, state: State) -> list[str]:
    facts = {
        "turn": state.turn,
        "phase": state.phase,
        "destroyed": state.destroyed,
        "defeated": state.defeated,
        "idle": state.idle,
        "on_oak": state.arrivals if stage.content.rules.arrivals_count else state.monsters.get((0, 0), 0),
        "longest": state.board.longest_side,
        "new": stage.game.new_monsters(state),
    }
    lines = stage.say("table.status", **facts).splitlines()
    for seat, one in enumerate(state.players):
        if character := one.character:
            about = {"character": character, "power": one.power, "holds": list(one.holds), "active": seat == state.seat}
            lines.append(stage.say("table.seat", who=player(stage, seat), **about))
    return [line[:1].upper() + line[1:] for line in lines if line]
