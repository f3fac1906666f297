"""Guesses quickly how dangerous a forest is."""

from collections.abc import Mapping
from math import exp

from rules_engine.games.forest.bots import taste
from rules_engine.games.forest.effects.shared import DELAYS
from rules_engine.games.forest.grid import OAK, Square
from rules_engine.games.forest.parts.board import Board
from rules_engine.games.forest.parts.laid import Laid
from rules_engine.games.forest.state import State
from rules_engine.games.forest.turn.monsters import source, wave_size
from rules_engine.sums import total

Monsters = Mapping[Square, int]
# The threat of a monster on a tile, and the tiles that its way passes.
Threats = dict[Square, tuple[float, set[Square]]]
_BREAKING = frozenset({"gate", "wall"})
_DELAYS = frozenset({"quagmire", "candy-house", "trapdoor", "chest", "hatch"})


class Danger:
    """Threats on one board. With one more tile, it keeps those that the tile cannot change."""

    def __init__(self, board: Board, monsters: Monsters) -> None:
        self.board, self.monsters = board, monsters
        self._known: Threats = {OAK: (1.0, set())}
        self._before: Threats = {}
        self._changed: list[Square] = []

    def after(self, square: Square, laid: Laid) -> "Danger":
        danger = Danger(self.board.add(square, laid), self.monsters)
        danger._before, danger._changed = self._known, danger.board.links(square)
        return danger

    def threat(self, square: Square) -> float:
        """Gives the threat of one monster: 1 on the oak, and less the farther it has to go."""
        known = self._known.get(square)
        if not known:
            known = self._before.get(square)
            if not known or not known[1].isdisjoint(self._changed):
                known = self._known[square] = self._follow(square)
        return known[0]

    def exposure(self) -> float:
        """Gives the threat of one new monster, over the faces of the die."""
        board, threat = self.board, self.threat
        sides = [min(map(threat, board.entrances(side) or source(board, side).squares)) for side in range(4)]
        picked = min(sides)
        lairs = board.entrances_showing("lair")
        on_a_six = min(map(threat, lairs)) if lairs else picked
        return (total(sides) + picked + on_a_six) / 6

    def _follow(self, square: Square) -> tuple[float, set[Square]]:
        """Takes the exits in their order, and counts the steps to the oak.

        Where exits lead back or end, monsters go round until the tiles are full, so the free room counts too.
        """
        board, monsters = self.board, self.monsters.get
        tiles, limits, usual, exits = board.tiles, board.limits.get, board.usual, board.exits
        seen, path = {square}, []
        steps, room, held = 0.0, 0, None
        while square != OAK:
            room += limits(square, usual) - monsters(square, 0)
            laid = tiles[square]
            if laid.effects:
                features = laid.features
                if "village" in features:
                    break
                steps += taste.DELAY * (DELAYS in laid.tags or not _DELAYS.isdisjoint(features)) - ("haste" in features)
            path.append(iter(exits(square)))
            while path:
                for _, square, _, closed in path[-1]:
                    if not closed:
                        if square not in seen:
                            break
                        held = room
                    elif closed in _BREAKING and square not in seen:
                        steps += taste.DELAY
                        break
                else:
                    path.pop()
                    held = room
                    continue
                break
            else:
                return 0.0, seen
            seen.add(square)
        steps += len(path) + (0 if held is None else taste.CIRCLE + taste.ROOM * max(held, 0))
        seen.discard(OAK)
        return exp(-taste.FADE * max(steps, 0.5)), seen


def pressure(state: State) -> float:
    """Gives the threat of the monsters on the table and of the next few waves."""
    danger = Danger(state.board, state.monsters)
    standing = total(count * danger.threat(square) ** 2 for square, count in state.monsters.items())
    return standing + state.at_the_oak + 2 * max(wave_size(state.rules, state.board), 1) * danger.exposure()


def prospects(state: State) -> float:
    """Rates a state from 0 to 1: higher with less pressure and with less left to do."""
    if state.ending:
        return float(state.ending.outcome == "won")
    hidden = sum(plain + 1 for plain, diamonds in state.deck.piles if diamonds)
    left = hidden + 2 * (state.rules.diamonds - state.destroyed)
    closed = not state.board.open_ends()
    return 1 / (1 + exp(min(0.5 * pressure(state) + 0.1 * left + 0.15 * state.idle + 4 * closed - 3, 50)))
