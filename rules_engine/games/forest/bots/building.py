"""Where the heuristic bot builds: so that monsters walk far and in circles, in a forest that stays small."""

from collections.abc import Mapping

from rules_engine.games.forest.actions import build
from rules_engine.games.forest.board import Board
from rules_engine.games.forest.bots.danger import W, exposure, threat
from rules_engine.games.forest.effects.hooks import Deed
from rules_engine.games.forest.grid import OAK, Cell, around, distance, toward_oak
from rules_engine.games.forest.laid import Laid
from rules_engine.games.forest.monsters import wave_size
from rules_engine.games.forest.state import State

_SECOND_LOOKS = 3


def distances(board: Board, start: Cell) -> dict[Cell, int]:
    """The steps that a player needs to each tile."""
    found, edge = {start: 0}, [start]
    for cell in edge:
        for near in board.links(cell):
            if near not in found and board.tiles[near].walkable:
                found[near] = found[cell] + 1
                if not board.shows(near, "diamond"):
                    edge.append(near)
    return found


def best_build(state: State, options: Mapping[str, Deed], whim: float = 0.0) -> str | None:
    """All tiles that fit a place link it alike, so each place is weighed once, and only a few tiles again."""
    builds = [(move, cell, laid) for move, (deed, cell, laid) in options.items() if deed is build]
    if not builds:
        return None
    if move := _diamond(state, [option for option in builds if option[2].tile.special == "diamond"]):
        return move
    lairs = bool(state.board.lairs())
    ends = sum(edges & 15 != 0 for edges in state.board.frontier.values())
    plain: dict[Cell, float] = {}
    weighed = []
    for move, cell, laid in builds:
        if cell not in plain:
            plain[cell] = _harm(state, cell, laid.bare, lairs)
        shape = _shape(state.board, cell, laid, ends)
        weighed.append((plain[cell] + shape, shape, move, cell, laid))
    weighed.sort(key=lambda option: option[0])
    best = next(((harm, move) for harm, _, move, _, laid in weighed if not laid.effects), (1e9, ""))
    looked: dict[Laid, int] = {}
    for _, shape, move, cell, laid in weighed:
        if laid.effects and looked.get(laid.blank, 0) < _SECOND_LOOKS:
            looked[laid.blank] = looked.get(laid.blank, 0) + 1
            best = min(best, (_harm(state, cell, laid, lairs or "lair" in laid.features) + shape, move))
    return best[1]


def _diamond(state: State, builds: list[tuple[str, Cell, Laid]]) -> str | None:
    """As near as can be to the player who builds it, or else to another."""
    if not builds:
        return None
    board, walks = state.board, [distances(state.board, player.at) for player in state.players]
    left = state.player.can.steps(state.rules) - state.steps

    def wait(option: tuple[str, Cell, Laid]) -> float:
        _, cell, laid = option
        linked, turns = board.add(cell, laid).links(cell), []
        for seat, walk in enumerate(walks):
            steps = 1 + min(walk.get(near, 99) for near in linked)
            pace = max(state.players[seat].can.steps(state.rules), 1)
            rounds = -(-max(steps - (left if seat == state.seat else pace), 0) // pace)
            turns.append(rounds * len(walks) + (seat - state.seat) % len(walks) + steps / 10)
        return min(turns) + distance(cell) / 20

    best = min(builds, key=wait)
    return best[0] if wait(best) < 20 or len(builds) == 1 else None


def _harm(state: State, cell: Cell, laid: Laid, lairs: bool) -> float:
    before, monsters = state.board, state.monsters
    board = before.add(cell, laid)
    wave = wave_size(state.rules, board)
    harm = (wave + 2) * exposure(board, monsters, lairs) + W["grow"] * (board.longest_side - before.longest_side)
    left, bottom, right, top = board.bounds
    harm += W["box"] * (right - left + top - bottom) + W["near"] * distance(cell)
    for near in around(cell):
        if near in monsters and near != OAK:
            harm += W["standing"] * monsters[near] * (threat(board, monsters, near) - threat(before, monsters, near))
    return harm


def _shape(board: Board, cell: Cell, laid: Laid, ends: int) -> float:
    """What the tile's open roads and symbols are worth later."""
    harm = -W["supply"] * len(laid.supply) - W["cost"] * len(laid.cost) - W["lair"] * ("lair" in laid.features)
    left, bottom, right, top = board.bounds
    ends -= 1
    for direction, near in enumerate(around(cell)):
        if laid.mask >> direction & 1 and near not in board.tiles:
            if board.frontier.get(near, 0) & 15:
                harm += W["facing"]
            else:
                ends += 1
                harm += W["end"] - W["inward"] * (direction == toward_oak(cell))
            if not (left <= near[0] <= right and bottom <= near[1] <= top):
                harm += W["outward"]
    return harm + (W["ends"] / ends if ends > 0 else 100)
