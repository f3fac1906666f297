"""Reads a position as a copy's examples type it, and gives it in the zones of game.yaml.

In turn 0, the players have still to take those of their first cards and arch tiles that they lack.
What it leaves out is dealt from the pieces that it does not name, always in the same way. "" keeps a place empty.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from generator.migrations.six_bowls.box import OFFERED, PILES, GameBox, copies
from generator.migrations.six_bowls.content import ACTIONS, CAMP, Action, Cargo
from generator.migrations.six_bowls.rules import ARRIVAL, IS_DEALT, token
from rules_engine.content import Json, KeyPath, Model
from rules_engine.kit.bags import Bag, bag, lacking
from rules_engine.kit.stock import Stock, require, require_known

Ids = tuple[str, ...]
Count = Annotated[int, Field(ge=0)]
# A player's piles, each with the sets that its pieces come from.
PILES_OF_A_PLAYER = {
    "hand": ("goods",),
    "display": ("goods",),
    "tiles": ("forum", "extras"),
    "kept": ("arches",),
    "buildings": ("buildings",),
    "gold": ("bonuses",),
    "silver": ("bonuses",),
}
_DEALT = ("goods", "forum", "extras", "demands", "arches", "buildings", "bonuses")


class Seat(Model):
    score: int = Field(default=0, ge=-999, le=9999)
    bowls: dict[Action, Ids] = Field(default_factory=dict)
    slots: dict[Action, str] = Field(default_factory=dict)
    arch_marker: Literal[Action, "middle"] | None = None
    markers: tuple[Action, ...] = ()
    hand: Ids = ()
    seen: Ids = ()
    display: Ids = ()
    tiles: Ids = ()
    kept: Ids = ()
    buildings: Ids = ()
    gold: Ids = ()
    silver: Ids = ()
    general: str = CAMP
    legionaries: Count | None = None
    stationed: Ids = ()
    workers: Count | None = None
    built: Ids = ()
    senate: Count = 0


class Position(Model):
    turn: int = Field(1, ge=0)
    active: Count = 0
    quarter: int = Field(1, ge=1)
    time: Count = 0
    demands: Ids = ()
    discs: tuple[int, ...] | None = None
    offered: Ids | None = Field(None, max_length=OFFERED)
    forum: Ids | None = None
    piles: tuple[Ids, Ids] | None = None
    grey: tuple[Cargo, ...] = ()
    provinces: dict[str, str] = Field(default_factory=dict)
    site: dict[str, str] = Field(default_factory=dict)
    stacks: dict[str, str] = Field(default_factory=dict)
    gone: Ids = ()
    players: tuple[Seat, ...] = ()


def in_zones(box: GameBox, count: int, given: Position) -> dict[str, Json]:
    rules = box.rules
    _check_numbers(box, given, count)
    stock = Stock({name: copies(getattr(box.content, name)) for name in _DEALT})
    seats = (*given.players, *[Seat()] * count)[:count]
    own = [_own_zones(box, stock, seat, index, count) for index, seat in enumerate(seats)]
    position: dict[str, Json] = {zone: [zones[zone] for zones in own] for zone in own[0]}
    shared = _tiles_and_cards(box, stock, given, seats)
    discs = given.discs or range(count)
    position |= shared | _tokens(seats, discs, shared["site"])
    position[ARRIVAL] = [discs.index(seat) for seat in range(count)]
    position["harbour"] = {ship: [ship] for ship in box.ships if ship not in given.grey}
    position["grey_ships"] = {ship: [ship] for ship in given.grey}
    position |= {"quarter": given.quarter, "time": given.time, "turn": given.turn, IS_DEALT: 1}
    if given.turn:
        position |= {"player": given.active + 1, "round": (given.quarter - 1) * rules.rounds + len(given.demands) + 1}
    return position


def _places(names: Iterable[object], pieces: Iterable[str]) -> dict[str, Json]:
    return {str(name): [piece] for name, piece in zip(names, pieces, strict=False) if piece}


def _tiles_and_cards(box: GameBox, stock: Stock, given: Position, seats: Sequence[Seat]) -> dict[str, Any]:
    rules, stalls = box.rules, box.rules.forum_tiles[len(seats)]
    for name, known in (("provinces", box.provinces), ("site", box.spaces), ("stacks", box.kinds), ("grey", box.ships)):
        require_known(getattr(given, name), known, (name,))
    provinces = stock.named(given.provinces, ("provinces",), "forum")
    site = stock.named(given.site, ("site",), "buildings")
    stacks = stock.named(given.stacks, ("stacks",), "arches")
    for kind, tile in stacks.items():
        require(not tile or box.arches[tile].kind == kind, ("stacks", kind), "that tile is of another kind", "move it")
    forum = tuple(t and stock.one(t, ("forum", i), "forum", "extras") for i, t in enumerate(given.forum or ()))
    room = stalls + rules.forum_extras
    require(len(forum) <= room, ("forum",), f"the forum holds {room} tiles", "list fewer")
    piles = [stock.take(pile, ("piles", index), "goods") for index, pile in enumerate(given.piles or ())]
    offered = stock.take(given.offered or (), ("offered",), "bonuses")
    demands = stock.take(given.demands, ("demands",), "demands")
    gone = stock.take(given.gone, ("gone",), "forum", "extras", "demands", "arches")
    to_come = (rules.quarters - given.quarter + 1) * (rules.rounds - 1) - len(demands)
    require(len(stock.left["demands"]) >= to_come, ("gone",), "too few demands are left to end the game", "list fewer")

    # All that is named has its place now, and the rest is dealt.
    if given.forum is None:
        forum = stock.several("forum", stalls) + stock.several("extras", rules.forum_extras)
    for kind in box.kinds:
        if kind not in stacks:
            stacks[kind] = stock.deal("arches", [tile.id for tile in box.content.arches if tile.kind == kind])
    taken = {name: "" for seat in seats for name in (seat.general, *seat.stationed)}
    built = {name: "" for seat in seats for name in seat.built}
    spoils = _places(box.provinces, stock.fill(box.provinces, taken | provinces, "forum"))
    plots = _places(box.spaces, stock.fill(box.spaces, built | site, "buildings"))
    piles = piles or [stock.several("goods", 1) for _ in PILES]
    return {
        "spoils": spoils,
        "site": plots,
        "piles": dict(zip(PILES, map(list, piles), strict=True)),
        "offered": list(stock.several("bonuses", OFFERED) if given.offered is None else offered),
        "forum": _places(range(1, stalls + 1), forum),
        "extras": _places(range(1, room + 1), forum[stalls:]),
        "stacks": _places(stacks, stacks.values()),
        "demands": list(demands),
        "box": list(gone),
    }


def _tokens(seats: Sequence[Seat], discs: Iterable[int], site: dict[str, list[Json]]) -> dict[str, Json]:
    """Gives the players' pieces on the main board. `site` has its tiles already."""
    zones = {name: defaultdict[str, list[Json]](list) for name in ("map", "garrisons", "site", "senate")}
    zones["site"].update(site)

    def lay(zone: str, place: object, kind: str, seat: int) -> None:
        zones[zone][str(place)].append({"piece": token(kind, seat), "owner": seat + 1})

    for index, seat in enumerate(seats):
        lay("map", seat.general, "generals", index)
        for province in seat.stationed:
            lay("garrisons", province, "followers", index)
        for space in seat.built:
            lay("site", space, "followers", index)
    for index in discs:
        lay("senate", seats[index].senate + 1, "discs", index)
    return {"camp": zones["map"].pop(CAMP, []), **zones}


def _check_numbers(box: GameBox, given: Position, count: int) -> None:
    rules = box.rules
    for name, value, most in (
        ("players", len(given.players), count),
        ("active", given.active, count - 1),
        ("quarter", given.quarter, rules.quarters),
        ("time", given.time, rules.time[count] - 1),
        ("demands", len(given.demands), rules.rounds - 1),
    ):
        require(value <= most, (name,), f"{name}: {value} is too many for {count} players", f"the most is {most}")
    is_order = given.discs is None or sorted(given.discs) == list(range(count))
    require(is_order, ("discs",), "the discs are each seat once", f"list 0 to {count - 1}, from the bottom up")


def _own_zones(box: GameBox, stock: Stock, seat: Seat, index: int, count: int) -> dict[str, Json]:
    start, path = box.rules.start, ("players", index)
    legionaries = start.legionaries if seat.legionaries is None else seat.legionaries
    workers = start.workers if seat.workers is None else seat.workers
    placed = legionaries + workers + len(seat.stationed) + len(seat.built)
    require(placed <= start.followers, path, f"a player has {start.followers} followers", "place fewer")
    _check_names(box, seat, path)
    slots = {action: tile for action, tile in stock.named(seat.slots, (*path, "slots"), "arches").items() if tile}
    free: list[str] = [action for action in ACTIONS if action not in slots] or ["middle"]
    marker = seat.arch_marker or free[0]
    require(marker in free, (*path, "arch_marker"), "the arch marker stands on a free slot", f"use {', '.join(free)}")
    slots[marker] = token("arch-markers", index)
    piles = {name: stock.take(getattr(seat, name), (*path, name), *sets) for name, sets in PILES_OF_A_PLAYER.items()}
    seen: list[Json] = [{"piece": card, "shown_to": list(range(1, count + 1))} for card in seat.seen]
    return {
        **{name: list(pile) for name, pile in piles.items()},
        "hand": [*lacking(seat.hand, seat.seen), *seen],
        "middle": [slots.pop("middle")] if marker == "middle" else [],
        "slots": _places(slots, slots.values()),
        "wheel": dict(zip(ACTIONS, map(list, _bowls(box, seat, (*path, "bowls"))), strict=True)),
        "marks": {action: ["markers"] for action in seat.markers},
        "legionaries": [token("followers", index)] * legionaries,
        "workers": [token("followers", index)] * workers,
        "score": seat.score,
    }


def _check_names(box: GameBox, seat: Seat, path: KeyPath) -> None:
    spaces = len(box.rules.senate)
    require(seat.senate <= spaces, (*path, "senate"), f"the senate has {spaces} spaces", "move the disc back")
    require_known([seat.general], (CAMP, *box.provinces), (*path, "general"))
    require_known(seat.stationed, box.provinces, (*path, "stationed"))
    require_known(seat.built, box.spaces, (*path, "built"))
    require_known(seat.kept, [tile.id for tile in box.content.arches if tile.meets], (*path, "kept"))
    single = ("stationed", "markers", "built") if box.rules.one_own_worker_a_space else ("stationed", "markers")
    for name in single:
        listed = getattr(seat, name)
        require(len(set(listed)) == len(listed), (*path, name), "one is named twice", "a player has one there at most")
    is_in_hand = not lacking(seat.seen, seat.hand)
    require(is_in_hand, (*path, "seen"), "a seen card is not in the hand", 'list it under "hand" too')


def _bowls(box: GameBox, seat: Seat, path: KeyPath) -> tuple[Bag, ...]:
    """Fills the bowls. The stones that are not named go round the bowls that are not."""
    stock = Stock({"stones": box.stones})
    bowls = {action: stock.take(stones, (*path, action), "stones") for action, stones in seat.bowls.items()}
    left, others = stock.left["stones"], [action for action in ACTIONS if action not in bowls]
    require(
        others or not left, path, f"these stones are in no bowl: {', '.join(left)}", "add them, or leave a bowl out"
    )
    bowls |= {action: tuple(left[index :: len(others)]) for index, action in enumerate(others)}
    return tuple(bag(bowls[action]) for action in ACTIONS)
