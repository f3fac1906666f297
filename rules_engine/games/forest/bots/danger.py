"""A quick guess at how dangerous a forest is."""

from collections.abc import Mapping
from math import exp

from rules_engine.adding import total
from rules_engine.games.forest.board import Board
from rules_engine.games.forest.bots import taste
from rules_engine.games.forest.grid import OAK, Cell
from rules_engine.games.forest.laid import Laid
from rules_engine.games.forest.monsters import source, wave_size
from rules_engine.games.forest.state import State

Monsters = Mapping[Cell, int]
# The threat of a monster on a tile, and the tiles that its way passes.
Threats = dict[Cell, tuple[float, set[Cell]]]
_BREAKING = frozenset({"gate", "wall"})
_DELAYS = frozenset({"quagmire", "candy-house", "trapdoor", "chest", "hatch"})
_TELLING = _DELAYS | {"village", "haste"}


class Survey:
    """Threats on one board. The survey of a board with one more tile keeps those that the tile cannot change."""

    def __init__(self, board: Board, monsters: Monsters) -> None:
        self.board, self.monsters = board, monsters
        self._known: Threats = {OAK: (1.0, set())}
        self._before: Threats = {}
        self._changed: list[Cell] = []

    def after(self, cell: Cell, laid: Laid) -> "Survey":
        survey = Survey(self.board.add(cell, laid), self.monsters)
        survey._before, survey._changed = self._known, survey.board.links(cell)
        return survey

    def threat(self, cell: Cell) -> float:
        """Of one monster: 1 on the oak, and less the farther it has to go."""
        if not (known := self._known.get(cell)):
            known = self._before.get(cell)
            if not known or not known[1].isdisjoint(self._changed):
                known = self._known[cell] = self._follow(cell)
        return known[0]

    def exposure(self) -> float:
        """The threat of one new monster, over the faces of the die."""
        board, threat = self.board, self.threat
        sides = [min(map(threat, board.entrances(side) or source(board, side)[1])) for side in range(4)]
        picked = min(sides)
        return (total(sides) + picked + (min(map(threat, lairs)) if (lairs := board.lairs()) else picked)) / 6

    def _follow(self, cell: Cell) -> tuple[float, set[Cell]]:
        """Takes the exits in their order, and counts the steps to the oak.

        Where exits lead back or end, monsters go round until the tiles are full, so the free room counts too.
        """
        board, monsters = self.board, self.monsters.get
        tiles, limits, usual, exits = board.tiles, board.limits.get, board.usual, board.exits
        seen, path = {cell}, []
        steps, room, held = 0.0, 0, None
        while cell != OAK:
            room += limits(cell, usual) - monsters(cell, 0)
            if not (features := tiles[cell].features).isdisjoint(_TELLING):
                if "village" in features:
                    break
                steps += taste.DELAY * (not _DELAYS.isdisjoint(features)) - ("haste" in features)
            path.append(iter(exits(cell)))
            while path:
                for _, cell, _, closed in path[-1]:
                    if not closed:
                        if cell not in seen:
                            break
                        held = room
                    elif closed in _BREAKING and cell not in seen:
                        steps += taste.DELAY
                        break
                else:
                    path.pop()
                    held = room
                    continue
                break
            else:
                return 0.0, seen
            seen.add(cell)
        steps += len(path) + (0 if held is None else taste.CIRCLE + taste.ROOM * max(held, 0))
        seen.discard(OAK)
        return exp(-taste.FADE * max(steps, 0.5)), seen


def pressure(state: State) -> float:
    """The threat of the monsters on the table and of the next few waves."""
    survey = Survey(state.board, state.monsters)
    standing = total(count * survey.threat(cell) ** 2 for cell, count in state.monsters.items())
    return standing + state.at_the_oak + 2 * max(wave_size(state.rules, state.board), 1) * survey.exposure()


def prospects(state: State) -> float:
    """From 0 to 1: higher with less pressure and with less left to do."""
    if state.ending:
        return float(state.ending[0] == "won")
    hidden = sum(plain + 1 for plain, diamonds in state.deck.piles if diamonds)
    left = hidden + 2 * (state.rules.diamonds - state.destroyed)
    closed = not any(edges & 15 for edges in state.board.frontier.values())
    return 1 / (1 + exp(min(0.5 * pressure(state) + 0.1 * left + 0.15 * state.idle + 4 * closed - 3, 50)))
