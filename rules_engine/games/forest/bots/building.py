"""Chooses where the heuristic bot builds: so that monsters walk far and in circles, in a forest that stays small."""

from collections.abc import Mapping
from math import inf
from operator import itemgetter

from rules_engine.games.forest.bots import taste
from rules_engine.games.forest.bots.danger import Danger
from rules_engine.games.forest.bots.walking import distances
from rules_engine.games.forest.grid import Square, around, distance, toward_oak
from rules_engine.games.forest.parts.board import Board
from rules_engine.games.forest.parts.laid import Laid
from rules_engine.games.forest.play import Action
from rules_engine.games.forest.state import State
from rules_engine.games.forest.turn.actions import Build
from rules_engine.games.forest.turn.monsters import wave_size

# What keeps the bot quick: the places that it weighs, the tiles with an effect that it weighs again, and how much
# more sprawl than the least it considers while there are open ends enough.
_PLACES = 4
_SECOND_LOOKS = 2
_SPRAWL = 1.0


def best_build(state: State, options: Mapping[str, Action]) -> str | None:
    """Chooses a build. All tiles that fit a place link it alike, so each place is weighed once, and few tiles again."""
    builds = {move: action for move, action in options.items() if isinstance(action, Build)}
    if not builds:
        return None
    diamonds = {move: build.square for move, build in builds.items() if build.laid.tile.special == "diamond"}
    if move := _diamond(state, diamonds):
        return move
    board = state.board
    ends = len(board.open_ends())
    by_place: dict[Square, list[tuple[str, Laid]]] = {}
    for move, build in builds.items():
        by_place.setdefault(build.square, []).append((move, build.laid))
    sprawl = {square: _sprawl(board, square) for square in by_place}
    danger, weighed = Danger(board, state.monsters), []
    danger.exposure()
    places = sorted(by_place, key=sprawl.__getitem__)[:_PLACES]
    for square in places:
        if ends > _PLACES and sprawl[square] > sprawl[places[0]] + _SPRAWL:
            break
        _, any_tile = by_place[square][0]
        harm = _harm(state, danger, square, any_tile.bare)
        roads = _roads(board, square)
        for move, laid in by_place[square]:
            rest = sprawl[square] + _shape(laid, roads, ends)
            weighed.append((harm + rest, rest, move, square, laid))
    weighed.sort(key=itemgetter(0))
    best, looks = (inf, ""), 0
    for harm, rest, move, square, laid in weighed:
        if not laid.effects:
            best = min(best, (harm, move))
        elif looks < _SECOND_LOOKS:
            looks += 1
            best = min(best, (_harm(state, danger, square, laid) + rest, move))
    return best[1]


def _diamond(state: State, builds: Mapping[str, Square]) -> str | None:
    """Chooses the place for a diamond: as near as can be to the player who builds it, or else to another."""
    if not builds:
        return None
    board, walks = state.board, [distances(state.board, player.at, power=player.power) for player in state.players]
    left = state.steps_left

    def wait(move: str) -> float:
        square, turns = builds[move], []
        linked = [near for direction, near in enumerate(around(square)) if board.frontier[square] >> direction & 1]
        for seat, walk in enumerate(walks):
            steps = 1 + min(walk.get(near, 99) for near in linked)
            pace = max(state.players[seat].can.steps(state.rules), 1)
            rounds = -(-max(steps - (left if seat == state.seat else pace), 0) // pace)
            turns.append(rounds * len(walks) + (seat - state.seat) % len(walks) + steps / 10)
        return min(turns) + distance(square) / 20

    best = min(builds, key=wait)
    return best if wait(best) < 20 or len(builds) == 1 else None


def _sprawl(board: Board, square: Square) -> float:
    left, bottom, right, top = board.bounds
    width, height = max(right, square[0]) - min(left, square[0]) + 1, max(top, square[1]) - min(bottom, square[1]) + 1
    return taste.LONGEST_SIDE * max(width, height) + taste.GIRTH * (width + height) + taste.FAR_OUT * distance(square)


def _harm(state: State, before: Danger, square: Square, laid: Laid) -> float:
    after = before.after(square, laid)
    harm = (wave_size(state.rules, after.board) + 2) * after.exposure()
    for near in after.board.links(square):
        if count := state.monsters.get(near):
            harm += taste.STANDING * count * (after.threat(near) - before.threat(near))
    return harm


def _roads(board: Board, square: Square) -> list[tuple[int, int, float]]:
    """Gives for each free edge of a place its bit, whether a road there is one more open end, and that road's cost."""
    left, bottom, right, top = board.bounds
    found = []
    inward = toward_oak(square)
    for direction, near in enumerate(around(square)):
        if near not in board.tiles:
            new = not board.frontier.get(near, 0) & 15
            harm = taste.OPEN_END + taste.INWARD_END * (direction == inward) if new else taste.FACING_END
            inside = left <= near[0] <= right and bottom <= near[1] <= top
            found.append((1 << direction, int(new), harm + (0 if inside else taste.OUTWARD_END)))
    return found


def _shape(laid: Laid, roads: list[tuple[int, int, float]], ends: int) -> float:
    """Rates what the tile's open roads and symbols are worth later."""
    harm = taste.COSTLY * len(laid.cost) + taste.LAIR * ("lair" in laid.features)
    for bit, new, cost in roads:
        if laid.mask & bit:
            ends += new
            harm += cost
    return harm + (taste.FEW_ENDS / (ends - 1) if ends > 1 else 100)
