"""How places lie to each other. A grid that grows numbers its places as they are first asked for."""

from rules_engine.compiled.runtime.lists import gather, gathered_list
from rules_engine.compiled.runtime.memory import *
from rules_engine.compiled.runtime.numbers import spend, word_index
from rules_engine.language.faults import Misrule

NOT_YET = -1
"""The link to a place of a growing grid that has no number yet."""


def step_x(way: int) -> int:
    """The eight ways come in opposite pairs: right, down, up and right, and down and right."""
    return 0 if way >> 1 == 1 else 1 - 2 * (way & 1)


def step_y(way: int) -> int:
    if way < 2:
        return 0
    return 2 * (way & 1) - 1 if way >> 1 == 2 else 1 - 2 * (way & 1)


def spot_of(place: int) -> int:
    """For an area, this is the place of its tile."""
    return stood[tile_of[place]] if tile_of[place] else place


def beside(place: int, way: int) -> int:
    place = spot_of(place)
    other = links[8 * place + way]
    if other == NOT_YET:
        return grown(board_of[place], xs[place] + step_x(way), ys[place] + step_y(way))
    return other


def grown(board: int, x: int, y: int) -> int:
    """Gives a new place its number, and links it to those around it. `following` keeps them in order of x and y."""
    if top[board] == spot_count[board]:
        raise Misrule("the rules look at too many places of a grid that grows", 'give the grid a "size"')
    spend(top[board] // 8)
    top[board] += 1
    place = board + top[board]
    xs[place], ys[place], touching[place] = x, y, 0
    top[place], bottom[place], size[place], square_of[place] = 0, 0, 0, 0
    for way in range(8):
        links[8 * place + way] = NOT_YET
    before, other = board, following[board]
    while other and xs[other] <= x + 1:
        across, down = xs[other] - x, ys[other] - y
        if across < 0 or (across == 0 and down < 0):
            before = other
        if across >= -1 and -1 <= down <= 1:
            way = 0
            while step_x(way) != across or step_y(way) != down:
                way += 1
            links[8 * place + way], links[8 * other + (way ^ 1)] = other, place
        other = following[other]
    following[place], following[before] = following[before], place
    return place


def place_at(board: int, x: int, y: int) -> int:
    """Counted from 0."""
    if grows[board]:
        spend(top[board] // 8)
        for place in range(board + 1, board + 1 + top[board]):
            if xs[place] == x and ys[place] == y:
                return place
        return grown(board, x, y)
    if not sides_of[board] or not 0 <= x < xs[board] or not 0 <= y < ys[board]:
        return 0
    # A board's own x and y are its width and height, and its own link is its places row by row.
    return heap[links[8 * board] + 1 + y * xs[board] + x]


def place_numbered(board: int, number: int) -> int:
    if not board or grows[board]:
        return 0
    if is_ring[zone_of[board]]:
        return board + 1 + (number - 1) % spot_count[board]
    return board + number if 1 <= number <= spot_count[board] else 0


def place_called(board: int, name: int) -> int:
    if name < NOTHING:
        return place_numbered(board, name)
    index = word_index(name)
    if grows[board]:
        return 0 if word_x[index] == NOTHING else place_at(board, word_x[index], word_y[index])
    number = spot_named[zone_of[board] * WORDS + index]
    return board + number if number else 0


def ahead(place: int, steps: int) -> int:
    return place_numbered(board_of[place], place_number[place] + steps) if place_number[place] else 0


def places_of(board: int) -> int:
    """Of a grid that grows, these are the taken places and those beside them."""
    if not grows[board]:
        return spot_lists[board]
    start = work[GATHERED]
    if not size[board]:
        gather(place_at(board, 0, 0))
        return gathered_list(start)
    place = following[board]
    while place:
        if size[place] or touching[place]:
            gather(place)
        place = following[place]
    return gathered_list(start)


def is_place_of(place: int, board: int) -> int:
    if not board or board_of[place] != board:
        return 0
    if not grows[board]:
        return 1
    return size[place] + touching[place] > 0 if size[board] else xs[place] == 0 and ys[place] == 0


def widened(places: int) -> int:
    """The places, and then those beside them."""
    work[STAMP] += 1
    start = work[GATHERED]
    for place in heap[places + 1 : places + 1 + heap[places]]:
        visited[place] = work[STAMP]
        gather(place)
    for place in heap[places + 1 : places + 1 + heap[places]]:
        for edge in range(sides_of[place]):
            other = across_the_side(place, edge)
            if other and visited[other] != work[STAMP]:
                visited[other] = work[STAMP]
                gather(other)
    return gathered_list(start)


def across_the_side(place: int, edge: int) -> int:
    way = side_ways[6 * zone_of[place] + edge]
    other = links[8 * place + way]
    return other if other != NOT_YET else beside(place, way)


def note_taken(place: int, change: int) -> None:
    """A place of a growing grid got its first piece, or lost its last."""
    size[board_of[place]] += change
    for edge in range(sides_of[place]):
        touching[across_the_side(place, edge)] += change


def neighbours_of(place: int) -> int:
    place = spot_of(place)
    if neighbour_lists[place] or not is_spot[place]:
        return neighbour_lists[place]
    start = work[GATHERED]
    for edge in range(sides_of[place]):
        other = across_the_side(place, edge)
        if other:
            gather(other)
    if not sides_of[place]:
        if ahead(place, -1):
            gather(ahead(place, -1))
        if ahead(place, 1) and ahead(place, 1) != ahead(place, -1):
            gather(ahead(place, 1))
    return gathered_list(start)


def surrounding(place: int) -> int:
    if sides_of[spot_of(place)] != 4:
        return neighbours_of(place)
    start = work[GATHERED]
    for way in range(8):
        if beside(place, way):
            gather(beside(place, way))
    return gathered_list(start)


def line_ways(place: int) -> int:
    """How many of the eight ways are straight lines there."""
    if not sides_of[place]:
        raise Misrule("only a grid has lines", 'give the zone a "grid"')
    return 8 if sides_of[place] == 4 else 6


def further(place: int, way: int) -> int:
    """The next place of a line. On a grid that grows, a line ends before the first empty place."""
    other = links[8 * place + way]
    return 0 if other == NOT_YET or (grows[place] and not size[other]) else other


def rays_from(place: int) -> int:
    if ray_lists[place] or not place:
        return ray_lists[place]
    outer = work[GATHERED]
    for way in range(line_ways(place)):
        inner = work[GATHERED]
        other = further(place, way)
        while other:
            gather(other)
            other = further(other, way)
        gather(gathered_list(inner))
    return gathered_list(outer)


def between(place: int, goal: int) -> int:
    """Nothing, unless the two lie in a line."""
    start = work[GATHERED]
    for way in range(line_ways(place) if place and goal else 0):
        other = further(place, way)
        while other and other != goal:
            gather(other)
            other = further(other, way)
        if other:
            return gathered_list(start)
        work[GATHERED] = start
    return 0


def distance(place: int, goal: int) -> int:
    """On a grid it is measured straight across, and elsewhere from neighbour to neighbour."""
    if not place or not goal:
        return NOTHING
    if sides_of[place] and sides_of[goal]:
        across, down = xs[place] - xs[goal], ys[place] - ys[goal]
        if sides_of[place] == 4:
            return abs(across) + abs(down)
        return max(abs(across), max(abs(down), abs(across + down)))
    work[STAMP] += 1
    start = work[GATHERED]
    visited[place] = work[STAMP]
    gather(place)
    steps, at, ring_end = 0, start, start + 1
    while at < work[GATHERED] and gathered[at] != goal:
        near = neighbours_of(gathered[at])
        spend(heap[near])
        for other in heap[near + 1 : near + 1 + heap[near]]:
            if visited[other] != work[STAMP]:
                visited[other] = work[STAMP]
                gather(other)
        at += 1
        if at == ring_end:
            steps, ring_end = steps + 1, work[GATHERED]
    is_reached = at < work[GATHERED]
    work[GATHERED] = start
    return steps if is_reached else NOTHING


def is_gathered(start: int, place: int) -> int:
    """Whether a place is among those that were gathered since `start`. A search may run inside another's test."""
    spend((work[GATHERED] - start) // 8)
    for other in gathered[start : work[GATHERED]]:
        if other == place:
            return 1
    return 0


def list_part(start: int) -> int:
    """Makes a list of what was gathered since `start`, and leaves it gathered."""
    end = work[GATHERED]
    part = gathered_list(start)
    work[GATHERED] = end
    return part
