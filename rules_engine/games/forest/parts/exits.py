"""Works out the order in which a monster tries the exits of its tile, and which of them are closed to it."""

from functools import lru_cache
from math import inf
from operator import itemgetter
from typing import NamedTuple

from rules_engine.games.forest.grid import LETTERS, SIDES, Square, around, toward_oak


class Pull(NamedTuple):
    """An effect favours an exit. Exits are tried by rising `rank`, and then those that nothing favours."""

    rank: int
    why: str


class PulledExit(NamedTuple):
    direction: int
    pull: Pull


class WaysOut(NamedTuple):
    """What the monster's own tile says. `order` and `closed` pair each direction with the effect that names it."""

    roads: str
    order: tuple[tuple[int, str], ...]
    closed: tuple[tuple[int, str], ...]
    forced: PulledExit | None


class Neighbour(NamedTuple):
    """A tile with a road toward the monster. `barred` names what keeps monsters out."""

    barred: str
    pull: Pull | None


class Exit(NamedTuple):
    """A way out of a tile. `why` gives it its place in the order; `closed` says why no monster can take it, if so."""

    side: str
    to: Square
    why: str
    closed: str


def _usual_order(square: Square, own: WaysOut) -> dict[int, str]:
    wanted = toward_oak(square)
    order = {wanted: "oak"}
    for direction, why in own.order:
        order.setdefault(direction, why)
    for quarters in (1, 2, 3):
        order.setdefault((wanted + quarters) % 4, "clockwise")
    return order


@lru_cache(8192)
def exits_of(
    square: Square, own: WaysOut, beside: tuple[Neighbour | None, ...], pulls_from_afar: tuple[PulledExit, ...]
) -> tuple[Exit, ...]:
    pulled = [one for one in (own.forced, *pulls_from_afar) if one]
    ranked: list[tuple[float, Exit]] = []
    last_rank = inf
    for direction, why in _usual_order(square, own).items():
        rank, neighbour = inf, beside[direction]
        if LETTERS[direction] not in own.roads:
            closed = "no-road"
        elif neighbour is None:
            closed = "no-link"
        else:
            closed = dict(own.closed).get(direction, neighbour.barred)
        if neighbour and not closed:
            pulls = [one.pull for one in pulled if one.direction == direction]
            if neighbour.pull:
                pulls.append(neighbour.pull)
            if pulls:
                rank, why = min(pulls)
            if own.forced and own.forced.direction == direction:
                last_rank = own.forced.pull.rank
        ranked.append((rank, Exit(SIDES[direction], around(square)[direction], why, closed)))
    ranked.sort(key=itemgetter(0))
    return tuple(way for rank, way in ranked if rank <= last_rank)
