"""A quick guess at how dangerous a forest is. The numbers here are the bots' taste, and no rules."""

from collections.abc import Mapping
from math import exp

from rules_engine.games.forest.board import Board
from rules_engine.games.forest.grid import OAK, Cell
from rules_engine.games.forest.monsters import source, wave_size
from rules_engine.games.forest.state import State

Monsters = Mapping[Cell, int]
W = dict(
    room=0.5,
    fade=0.25,
    trap=1.0,
    delay=1.5,
    standing=0.5,
    grow=1.0,
    box=0.1,
    ends=2.0,
    inward=0.1,
    outward=0.1,
    facing=0.1,
    end=0.0,
    supply=0.05,
    cost=0.1,
    near=0.0,
    home=0.3,
    hunt=0.15,
    dream=0.5,
    leash=0.05,
    lair=0.2,
)
_DELAYS = frozenset({"quagmire", "candy-house", "trapdoor", "chest", "hatch"})


def safety(board: Board, monsters: Monsters, start: Cell) -> float:
    """About how many steps lie between a monster here and the oak.

    It follows the exits in their order. Where they lead back or end, monsters go round until the tiles are full, so
    the free room up to there counts as steps too.
    """
    if start == OAK:
        return 0.0
    tiles, limits, usual, exits = board.tiles, board.limits, board.usual, board.exits
    seen, path, cell = {start}, [], start
    steps, room, held = 0.0, 0, 0.0
    while True:
        laid = tiles[cell]
        room += limits.get(cell, usual) - monsters.get(cell, 0)
        if laid.effects:
            steps += W["delay"] * (not _DELAYS.isdisjoint(laid.features)) - ("haste" in laid.features)
        path.append(iter(exits(cell)))
        while path:
            for _, cell, _, closed in path[-1]:
                if not closed:
                    if cell not in seen:
                        break
                    held = W["trap"] + W["room"] * max(room, 0)
                elif closed in ("gate", "wall") and cell not in seen:
                    steps += W["delay"]
                    break
            else:
                path.pop()
                held = W["trap"] + W["room"] * max(room, 0)
                continue
            break
        else:
            return 30.0
        if cell == OAK:
            return max(steps + len(path) + held, 0.5)
        seen.add(cell)


def threat(board: Board, monsters: Monsters, cell: Cell) -> float:
    """Of one monster: 1 on the oak, and less the safer its tile is."""
    return exp(-W["fade"] * safety(board, monsters, cell))


def exposure(board: Board, monsters: Monsters, lairs: bool = True) -> float:
    """The threat of one new monster, over the faces of the die."""
    sides = [min([threat(board, monsters, cell) for cell in source(board, side)[1]]) for side in range(4)]
    picked = min(sides)
    lair = min([threat(board, monsters, cell) for cell in board.lairs()], default=picked) if lairs else picked
    return (sum(sides) + picked + lair) / 6


def pressure(state: State) -> float:
    """The threat of the monsters on the table and of the next few waves."""
    board, monsters = state.board, state.monsters
    standing = sum(count * threat(board, monsters, cell) ** 2 for cell, count in monsters.items())
    return standing + state.at_the_oak + 2 * max(wave_size(state.rules, board), 1) * exposure(board, monsters)


def prospects(state: State) -> float:
    """From 0 to 1: higher with less pressure and with less left to do."""
    if state.ending:
        return float(state.ending[0] == "won")
    hidden = sum(plain + 1 for plain, diamonds in state.deck.piles if diamonds)
    left = hidden + 2 * (state.rules.diamonds - state.destroyed)
    closed = not any(edges & 15 for edges in state.board.frontier.values())
    return 1 / (1 + exp(min(0.5 * pressure(state) + 0.1 * left + 0.15 * state.idle + 4 * closed - 3, 50)))
