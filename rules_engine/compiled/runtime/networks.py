"""Ways through a network. A link joins its `first_end` and its `last_end`."""

from rules_engine.compiled.runtime.grids import is_gathered, neighbours_of
from rules_engine.compiled.runtime.lists import gather, gathered_list, has_item
from rules_engine.compiled.runtime.memory import *
from rules_engine.compiled.runtime.numbers import spend
from rules_engine.language.faults import Misrule

_LONGEST_TRAIL = 300


def far_end(link: int, node: int) -> int:
    """It is 0 if the link does not start at the node."""
    if first_end[link] == node:
        return last_end[link]
    return first_end[link] if last_end[link] == node else 0


def are_connected(among: int, node: int, goal: int) -> int:
    start = work[GATHERED]
    gather(node)
    at = start
    while at < work[GATHERED] and gathered[at] != goal:
        spend(heap[among])
        for link in heap[among + 1 : among + 1 + heap[among]]:
            other = far_end(link, gathered[at])
            if other and not is_gathered(start, other):
                gather(other)
        at += 1
    is_reached = at < work[GATHERED] and goal != 0
    work[GATHERED] = start
    return is_reached


def longest_trail(among: int, lengths: int, blocked: int) -> int:
    """A trail takes no link twice, and may end at a `blocked` node. `spare` marks the links that are in use.

    One that cannot be made longer starts where an odd number of links meet, or at a block, or else is a circuit.
    """
    count = heap[among]
    if count > _LONGEST_TRAIL:
        raise Misrule(f"the longest way is sought among more than {_LONGEST_TRAIL} links", "take one player's links")
    spare[0 : count + 1] = zeros[0 : count + 1]
    best = 0
    for link in heap[among + 1 : among + 1 + count]:
        for node in range(2):
            start = last_end[link] if node else first_end[link]
            if is_a_start(among, link, start, blocked):
                best = max(best, trail_from(among, lengths, blocked, start))
    return best


def is_a_start(among: int, link: int, node: int, blocked: int) -> int:
    """Each node is tried once, for its first link. A circuit is met at the first link of its part of the network."""
    meeting, first = 0, 0
    for other in heap[among + 1 : among + 1 + heap[among]]:
        if far_end(other, node):
            meeting, first = meeting + 1, first or other
    if first != link:
        return 0
    if meeting & 1 or has_item(blocked, node):
        return 1
    for other in heap[among + 1 : among + 1 + heap[among]]:
        if other == link:
            return node == first_end[link]
        if are_connected(among, node, first_end[other]):
            return 0
    return 0


def trail_from(among: int, lengths: int, blocked: int, node: int) -> int:
    best = 0
    spend(1 + (heap[among] >> 3))
    for index in range(1, heap[among] + 1):
        other = 0 if spare[index] else far_end(heap[among + index], node)
        if other:
            spare[index] = 1
            rest = 0 if has_item(blocked, other) else trail_from(among, lengths, blocked, other)
            best = max(best, heap[lengths + index] + rest)
            spare[index] = 0
    return best


def walk(place: int, goal: int, through: int, most: int) -> None:
    """Gathers the places that lie within so many steps, nearest first, and notes in `spare` whence each was reached."""
    work[STAMP] += 1
    for other in heap[through + 1 : through + 1 + heap[through]]:
        visited[other] = work[STAMP]
    visited[goal], visited[place] = work[STAMP], 0
    at = work[GATHERED]
    gather(place)
    ring_end = work[GATHERED]
    while place and at < work[GATHERED] and most > 0:
        near = neighbours_of(gathered[at])
        spend(heap[near])
        for other in heap[near + 1 : near + 1 + heap[near]]:
            if visited[other] == work[STAMP]:
                visited[other], spare[other] = 0, gathered[at]
                gather(other)
        at += 1
        if at == ring_end:
            most, ring_end = most - 1, work[GATHERED]


def within_reach(place: int, most: int, through: int) -> int:
    start = work[GATHERED]
    walk(place, 0, through, most)
    places = gathered_list(start + 1)
    work[GATHERED] = start
    return places


def shortest_path(place: int, goal: int, through: int) -> int:
    """The places after the first, up to the goal; or nothing, if there is no way."""
    start = work[GATHERED]
    walk(place, goal, through, PLACES)
    is_reached = place and goal and is_gathered(start, goal)
    work[GATHERED] = start
    if not is_reached:
        return 0
    while goal != place:
        gather(goal)
        goal = spare[goal]
    for index in range((work[GATHERED] - start) >> 1):
        other = work[GATHERED] - 1 - index
        gathered[start + index], gathered[other] = gathered[other], gathered[start + index]
    return gathered_list(start)
