"""Tiles: the turns in which one fits, and the roads and regions that they form."""

from rules_engine.compiled.runtime.grids import across_the_side, distance, spot_of
from rules_engine.compiled.runtime.lists import first_of_each_key, gather, gathered_list, sorted_by
from rules_engine.compiled.runtime.memory import *
from rules_engine.compiled.runtime.numbers import spend

UNTURNED = 1
"""A set of turns is a mask, with a bit for each step clockwise."""
NO_AREA = -1
SIDE_ENTRIES = 16
"""A sort's entries for its sides go round more than twice, which saves a division."""
_FAR = 1 << 20


def is_laid_by_edges(piece: int, place: int) -> int:
    return matches[place] and free_turns[sort_of[piece]]


def side_toward(tile: int, edge: int, sides: int) -> int:
    """The index into `edge_at` and `parts_at` of the side that a neighbour turns to our side `edge`."""
    return SIDE_ENTRIES * sort_of[tile] + edge + (sides >> 1) + sides - turned[tile]


def fitting_turns(piece: int, place: int) -> int:
    """A side with no tile beside it has the edge 0, which fits all and joins none."""
    sort, sides = sort_of[piece], sides_of[place]
    turns = free_turns[sort]
    if not (turns and matches[place]):
        return UNTURNED
    if size[place]:
        return turns
    first_way, joined, met = 6 * zone_of[place], 0, 0
    for edge in range(sides):
        other = bottom[max(links[8 * place + side_ways[first_way + edge]], 0)]
        facing = edge_at[side_toward(other, edge, sides)]
        at = (6 * sort + edge) * EDGES + facing
        turns &= fitting[at]
        joined |= joining[at]
        met |= facing
    return turns & joined if met else turns


def first_turn(turns: int) -> int:
    lowest = turns & -turns
    return (lowest > 1) + (lowest > 2) + (lowest > 4) + (lowest > 8) + (lowest > 16) + (lowest > 32) + (lowest > 64)


def areas_at(place: int) -> int:
    tile = bottom[place] if matches[place] else 0
    start = work[GATHERED]
    for area in range(first_area[tile], first_area[tile] + area_count[sort_of[tile]]):
        gather(area)
    return gathered_list(start)


def region_at(area: int) -> int:
    """A region goes by the lowest of its areas, from which `next_area` leads through the others.

    What is found is kept until a tile is laid, turned or taken.
    """
    if not tile_of[area]:
        return 0
    if region_layout[area] == work[LAYOUT]:
        return region_of[area]
    start = work[GATHERED]
    region_layout[area] = work[LAYOUT]
    gather(area)
    at, ends, lowest = start, 0, area
    while at < work[GATHERED]:
        ends += spread(gathered[at])
        lowest = min(lowest, gathered[at])
        at += 1
    spend(at - start)
    next_area[lowest], open_ends[lowest] = 0, ends
    for other in gathered[start:at]:
        region_of[other] = lowest
        if other != lowest:
            next_area[other], next_area[lowest] = next_area[lowest], other
    work[GATHERED] = start
    return lowest


def spread(area: int) -> int:
    """Gathers the new areas that continue this one, and gives the number of its edges that have no neighbour."""
    tile = tile_of[area]
    place, own, ends = stood[tile], area - first_area[tile], 0
    sides = sides_of[place]
    for edge in range(sides):
        parts = parts_at[SIDE_ENTRIES * sort_of[tile] + edge + sides - turned[tile]]
        is_open = 0
        for index in range(heap[parts]):
            if heap[parts + 1 + index] == own:
                other = bottom[across_the_side(place, edge)]
                if free_turns[sort_of[other]]:
                    meet(area, other, parts_at[side_toward(other, edge, sides)], index, heap[parts])
                else:
                    is_open = 1
        ends += is_open
    return ends


def meet(area: int, tile: int, parts: int, index: int, length: int) -> None:
    """Parts touch in mirror order, and an edge of one part touches all of the other's."""
    for at in range(heap[parts]):
        is_facing = length == 1 or heap[parts] == 1 or at == heap[parts] - 1 - index
        if is_facing and heap[parts + 1 + at] != NO_AREA:
            other = first_area[tile] + heap[parts + 1 + at]
            if region_layout[other] != work[LAYOUT] and continues[area_kind[area] * AREA_KINDS + area_kind[other]]:
                region_layout[other] = work[LAYOUT]
                gather(other)


def areas_of(region: int) -> int:
    """In the order of their places, and then of their names."""
    start = work[GATHERED]
    area = region_at(region)
    while area:
        gather(area)
        area = next_area[area]
    areas = gathered_list(start)
    for area in heap[areas + 1 : areas + 1 + heap[areas]]:
        place = spot_of(area)
        gather((xs[place] * _FAR + ys[place]) * _FAR + area_rank[area])
    return sorted_by(areas, gathered_list(start), 0)


def tiles_of(region: int) -> int:
    areas = areas_of(region)
    start = work[GATHERED]
    before = 0
    for area in heap[areas + 1 : areas + 1 + heap[areas]]:
        if tile_of[area] != before:
            before = tile_of[area]
            gather(before)
    return gathered_list(start)


def regions_at(place: int) -> int:
    start = work[GATHERED]
    areas = areas_at(spot_of(place))
    for area in heap[areas + 1 : areas + 1 + heap[areas]]:
        gather(region_at(area))
    regions = gathered_list(start)
    return first_of_each_key(regions, regions)


def is_closed(region: int) -> int:
    return region != 0 and open_ends[region_at(region)] == 0


def turns_to_pick(piece: int, place: int) -> int:
    """The turns that fit and look different. It is 0 if the piece is not turned to fit, and -1 if no turn fits."""
    if not is_laid_by_edges(piece, place):
        return 0
    return fitting_turns(piece, place) & distinct_turns[sort_of[piece]] or -1


def touch_as_a_group(places: int) -> int:
    """Whether each place lies beside a piece, or beside another of them that does."""
    reached = 0
    for _ in range(heap[places]):
        for index in range(heap[places]):
            place = heap[places + 1 + index]
            touches = size[place] or touching[place] or (index == 0 and not size[board_of[place]])
            for other in range(heap[places]):
                if (reached >> other) & 1 and distance(place, heap[places + 1 + other]) == 1:
                    touches = 1
            reached |= (touches != 0) << index
    return reached == (1 << heap[places]) - 1
