"""Pieces that cover several places. One lies on the place of its first square, and is also the top of the others."""

from rules_engine.compiled.runtime.grids import beside, note_taken
from rules_engine.compiled.runtime.lists import gather, gathered_list
from rules_engine.compiled.runtime.memory import *
from rules_engine.compiled.runtime.numbers import spend

RIGHTWARD, LEFTWARD, DOWNWARD, UPWARD = range(4)


def square_count(piece: int) -> int:
    return heap[shape_lists[8 * sort_of[piece]]] >> 1


def square_at(piece: int, place: int, pose: int, index: int) -> int:
    """The place under one of a piece's squares, or 0 beyond the board."""
    at = shape_lists[8 * sort_of[piece] + pose] + 1 + 2 * index
    across, down = heap[at], heap[at + 1]
    if not grows[place]:
        board, x, y = board_of[place], xs[place] + across, ys[place] + down
        return board + 1 + y * xs[board] + x if 0 <= x < xs[board] and 0 <= y < ys[board] else 0
    for _ in range(abs(across)):
        place = beside(place, RIGHTWARD if across > 0 else LEFTWARD)
    for _ in range(abs(down)):
        place = beside(place, DOWNWARD if down > 0 else UPWARD)
    return place


def cover(piece: int, place: int, pose: int, first: int, change: int) -> None:
    """Covers the places under a piece's squares from the `first` on; with a `change` of -1, uncovers them."""
    square_of[place] = 0
    for index in range(first, square_count(piece)):
        spot = square_at(piece, place, pose, index)
        top[spot], size[spot], square_of[spot] = piece if change > 0 else 0, change > 0, index
        bottom[spot] = top[spot]
        if grows[spot]:
            note_taken(spot, change)


def pose_objection(piece: int, place: int, me: int, pose: int) -> int:
    """While the zone's rule is tested, the piece lies there."""
    touches = not grows[place] or not size[board_of[place]]
    spend(square_count(piece))
    for index in range(square_count(piece)):
        spot = square_at(piece, place, pose, index)
        if size[spot]:
            return OVERLAPS if spot else STICKS_OUT
        touches = touches or touching[spot] > 0
    if not touches:
        return APART
    if not rule_of[place]:
        return 0
    had_stood, was_turned = stood[piece], turned[piece]
    stood[piece], turned[piece] = place, pose
    cover(piece, place, pose, 0, 1)
    is_accepted = ACCEPTS[rule_of[place]](piece, place, me)
    cover(piece, place, pose, 0, -1)
    stood[piece], turned[piece] = had_stood, was_turned
    return 0 if is_accepted else NOT_ACCEPTED


def poses_to_pick(piece: int, place: int, me: int) -> int:
    """The poses that fit and look different, or -1 if none fits. It is 0 if luck will say which piece it is."""
    if not piece:
        return 0
    found, poses = 0, distinct_poses[sort_of[piece]] & poses_of[place] if not size[place] else 0
    for pose in range(8 if poses else 0):
        if (poses >> pose) & 1 and not pose_objection(piece, place, me, pose):
            found |= 1 << pose
    return found or -1


def squares_under(piece: int) -> int:
    """The places that a piece covers. Any piece that has no shape there covers only its own."""
    place, start = stood[piece], work[GATHERED]
    if piece and poses_of[place] and top[place] == piece:
        for index in range(square_count(piece)):
            gather(square_at(piece, place, turned[piece], index))
    elif is_spot[where[piece]]:
        gather(where[piece])
    return gathered_list(start)


def value_on(place: int, values: int) -> int:
    """Of the square that covers a place. `values` are those of its piece."""
    return heap[values + 1 + min(square_of[place], heap[values] - 1)] if heap[values] else NOTHING
