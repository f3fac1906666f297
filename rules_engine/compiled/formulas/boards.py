"""The functions about places, and with them all that a formula in game.yaml can say."""

from rules_engine.compiled.facts import Facts
from rules_engine.compiled.formulas import functions
from rules_engine.compiled.formulas.dots import after_a_dot
from rules_engine.compiled.formulas.functions import ForEach, registered_in
from rules_engine.compiled.formulas.places import node_zone
from rules_engine.compiled.formulas.table import Nouns, TableFormulas
from rules_engine.compiled.formulas.values import ME, NOTHING, Value
from rules_engine.language import kinds
from rules_engine.language.faults import Findings, Misrule
from rules_engine.language.kinds import Kind

FUNCTIONS = dict(functions.FUNCTIONS)
_function = registered_in(FUNCTIONS)


class GameFormulas(TableFormulas):
    def __init__(self, nouns: Nouns, facts: Facts, findings: Findings) -> None:
        super().__init__(nouns, facts, findings)
        self.functions = FUNCTIONS

    def dot(self, value: Value, name: str) -> Value:
        return after_a_dot(self, value, name)


def _spot(w: TableFormulas, value: Value, *, on_a_grid: bool = False) -> Value:
    place = w.on_the_board(value)
    zones = [zone for zone in w.zones_of(place) if zone.is_board]
    if on_a_grid and not any(zone.grid for zone in zones):
        raise Misrule("only a grid has lines", 'give the zone a "grid"')
    if place.kind.name == "board" or not zones:
        raise Misrule(f"a place on a board is expected here, not {value.kind}", "name one, or a piece that lies on one")
    return Value(place.code, Kind("place", zones=frozenset(zone.name for zone in zones)))


def _starts(w: TableFormulas, where: Value, *, on_a_grid: bool = False) -> Value:
    """Opens a loop over one place, or over those of a board or a list."""
    if where.kind.name in ("place", "piece"):
        start = w.pinned(_spot(w, where, on_a_grid=on_a_grid))
        w.code.open(f"for {w.code.name('t')} in range({start.code} != 0)")
        return start
    return w.pinned(_spot(w, w.each(where), on_a_grid=on_a_grid))


@_function
def _majority(w: TableFormulas, things: Value) -> Value:
    found = w.made_list(f"majority({w.as_list(w.pieces(things)).code})", kinds.PLAYER)
    return Value(found.code, found.kind, may_tie=True)


@_function
def _distance(w: TableFormulas, one: Value, other: Value) -> Value:
    steps = w.code.temp(f"distance({_spot(w, one).code}, {_spot(w, other).code})", makes_a_list=True)
    return Value(steps, kinds.MAYBE_NUMBER)


@_function
def _ahead(w: TableFormulas, place: Value, steps: Value) -> Value:
    start = _spot(w, place)
    return Value(f"ahead({start.code}, {w.whole(steps)})", start.kind)


@_function
def _rays(w: TableFormulas, place: Value) -> Value:
    start = _spot(w, place, on_a_grid=True)
    return w.made_list(f"rays_from({start.code})", kinds.list_of(start.kind))


@_function
def _between(w: TableFormulas, one: Value, other: Value) -> Value:
    start = _spot(w, one, on_a_grid=True)
    return w.made_list(f"between({start.code}, {_spot(w, other).code})", start.kind)


@_function
def _line(w: TableFormulas, where: Value, test: ForEach) -> Value:
    """On a whole board every line is met at its first place, so it is only followed one way."""
    code, both_ways = w.code, where.kind.name != "board"
    longest, way = code.temp("0"), code.name("t")
    with code.nest():
        start = _starts(w, where, on_a_grid=True)
        code.open(f"if {test.test(start)}")
        length = code.temp("0")
        code.open(f"for {way} in range(0, line_ways({start.code}), {1 if both_ways else 2})")
        code.line(f"if not {way} & 1: {length} = 1")
        place = Value(code.temp(f"further({start.code}, {way})"), start.kind)
        with code.nest(f"while {place.code}"):
            code.line(f"if not {test.test(place)}: break")
            code.line(f"{length} += 1")
            code.line(f"{place.code} = further({place.code}, {way})")
        code.line(f"spend({length})")
        code.line(f"{longest} = max({longest}, {length})")
    return Value(longest, kinds.NUMBER)


@_function
def _groups(w: TableFormulas, where: Value, test: ForEach) -> Value:
    """All places that were found stay gathered, so that none is taken twice."""
    code = w.code
    first, groups = code.temp("work[GATHERED]"), code.temp("EMPTY_LIST")
    with code.nest():
        start = _starts(w, where)
        code.open(f"if {test.test(start)} and not is_gathered({first}, {start.code})")
        group, at = code.temp("work[GATHERED]"), code.temp("work[GATHERED]")
        code.line(f"gather({start.code})")
        with code.nest(f"while {at} < work[GATHERED]"):
            near = w.made_list(f"neighbours_of(gathered[{at}])", start.kind)
            code.line(f"{at} += 1")
            place = w.each(near)
            code.line(f"if {test.test(place)} and not is_gathered({first}, {place.code}): gather({place.code})")
        code.line(f"{groups} = with_item({groups}, list_part({group}))", makes_a_list=True)
    code.line(f"work[GATHERED] = {first}")
    return Value(groups, kinds.list_of(kinds.list_of(start.kind)))


@_function
def _group(w: TableFormulas, where: Value, test: ForEach) -> Value:
    return w.streamed(_groups(w, where, test), w.each)


def _places(w: TableFormulas, value: Value) -> Value:
    """A list of places, from places or from the pieces on them."""
    return w.pinned(w.as_list(w.streamed(w.as_list(value), lambda one: w.on_the_board(one))))


def _node(w: TableFormulas, links: Value, value: Value) -> str:
    zone = node_zone(w, links.kind.items)
    if not value.kind.is_scalar:
        return _spot(w, value).code
    found = zone and w.element(w.whole_zone(w.zones[zone], ME), value)
    if not found:
        raise Misrule("the ends of a side are corners", 'add a zone with "corners_of"')
    return found.code


@_function
def _connected(w: TableFormulas, links: Value, one: Value, other: Value) -> Value:
    among = _places(w, links)
    return Value(
        w.code.temp(f"are_connected({among.code}, {_node(w, among, one)}, {_node(w, among, other)})"), kinds.TRUTH
    )


@_function
def _longest(w: TableFormulas, links: Value, each: ForEach | None = None, blocked: Value = NOTHING) -> Value:
    among = _places(w, links)
    node_zone(w, among.kind.items)
    lengths = w.as_list(
        w.streamed(among, lambda link: Value(f"max({w.whole(each.value(link))}, 0)" if each else "1", kinds.NUMBER))
    )
    return Value(w.code.temp(f"longest_trail({among.code}, {lengths.code}, {_places(w, blocked).code})"), kinds.NUMBER)


def _open_places(w: TableFormulas, start: Value, through: Value) -> str:
    board = Value(f"board_of[{start.code}]", Kind("board", zones=start.kind.zones))
    return _places(w, board if through is NOTHING else through).code


@_function
def _path(w: TableFormulas, one: Value, other: Value, through: Value = NOTHING) -> Value:
    start = w.pinned(_spot(w, one))
    return w.made_list(
        f"shortest_path({start.code}, {_spot(w, other).code}, {_open_places(w, start, through)})", start.kind
    )


@_function
def _reachable(w: TableFormulas, place: Value, steps: Value, through: Value = NOTHING) -> Value:
    start = w.pinned(_spot(w, place))
    return w.made_list(f"within_reach({start.code}, {w.whole(steps)}, {_open_places(w, start, through)})", start.kind)


@_function
def _prize(w: TableFormulas, player: Value, each: ForEach, prizes: Value) -> Value:
    """Those who tie share the prizes of their ranks, rounded down. A value of 0 wins none."""
    code, amounts = w.code, w.pinned(w.as_list(w.streamed(prizes, lambda one: Value(w.whole(one), kinds.NUMBER))))
    own = code.temp(w.whole(each.value(w.first(w.players(player)))))
    above, level, total, rank = code.temp("0"), code.temp("0"), code.temp("0"), code.name("t")
    with w.over(w.read("players", {})) as (one, _):
        value = code.temp(w.whole(each.value(one)))
        code.line(f"{above}, {level} = {above} + ({value} > {own}), {level} + ({value} == {own})")
    with code.nest(f"for {rank} in range({above}, {above} + {level})"):
        code.line(f"{total} += item_at({amounts.code}, {rank}, 0)")
    return Value(f"({total} // max({level}, 1) if {own} else 0)", kinds.NUMBER)
