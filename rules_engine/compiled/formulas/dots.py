"""What follows a dot, for pieces, places, regions, players and lists."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rules_engine.compiled.formulas import places
from rules_engine.compiled.formulas.functions import count, different, has_one
from rules_engine.compiled.formulas.table import TableFormulas
from rules_engine.compiled.formulas.values import NOTHING, Value
from rules_engine.compiled.formulas.writer import SPELLINGS
from rules_engine.compiled.runtime import memory
from rules_engine.kit.edges import kind_of, spelled
from rules_engine.language import kinds
from rules_engine.language.faults import Misrule, unknown
from rules_engine.language.kinds import Kind

Way = Callable[[TableFormulas, Value], Value]


def after_a_dot(w: TableFormulas, value: Value, name: str) -> Value:
    """The designer's own words come first. What a value lacks, it asks of its pieces, and a piece of its place."""
    own = {*w.box.columns, *w.counters, *w.zones, *w.defined, *_place_columns(w)}
    is_several = value.kind.is_list or w.is_pile(value)
    if name not in own or (is_several and name == "length" and name not in w.box.columns):
        name = SPELLINGS.get(name, name)
    if name not in own and name not in ATTRIBUTES:
        raise unknown("name after a dot:", name, [*ATTRIBUTES, *own])
    kind = value.kind
    if kind.name == "nothing":
        return NOTHING
    if kind.name == "piece":
        found = _of_piece(w, value, name) or _of_its_place(w, value, name)
    elif kind.name == "place" and not w.is_pile(value):
        found = _of_spot(w, w.pinned(value), name)
    elif kind.name == "player":
        found = _of_player(w, value, name)
    elif kind.name == "region":
        found = OF_A_REGION[name](w, value) if name in OF_A_REGION else None
    elif kind.name == "board" and name in places.OF_A_BOARD and name not in own:
        found = places.OF_A_BOARD[name](w, w.pinned(value))
    elif name in OF_SEVERAL and (kind.is_list or kind.is_place):
        found = OF_SEVERAL[name](w, value)
    elif kind.is_list or kind.is_place:
        found = w.of_each(value, name)
        found = different(w, found) if name == "regions" or name in w.nouns.networks else found
    else:
        found = None
    if found is None:
        raise Misrule(f'{kind} has no "{name}"', "check what stands before the dot")
    return found


def _place_columns(w: TableFormulas) -> set[str]:
    return {column for zone in w.nouns.place_columns.values() for columns in zone.values() for column in columns}


def _may_lack(value: Value) -> Value:
    return replace(value, kind=kinds.joined(value.kind, kinds.NOTHING) or value.kind)


def _of_piece(w: TableFormulas, piece: Value, name: str) -> Value | None:
    counter = w.counters.get(name)
    if counter and counter.each == "piece":
        w.reads_a_secret = True
        return _may_lack(w.held(counter, w.identity(piece)))
    if name in w.box.columns and name not in ("name", "edges"):
        return w.column(name, piece)
    return OF_A_PIECE[name](w, piece) if name in OF_A_PIECE else None


def _of_its_place(w: TableFormulas, piece: Value, name: str) -> Value | None:
    counter = w.counters.get(name)
    is_a_spots = name in (*OF_A_SPOT, *places.OF_A_SPOT, *w.nouns.networks) or name in _place_columns(w)
    if not (is_a_spots or (counter and counter.each in w.zones)):
        return None
    place = w.code.temp(f"where[{piece.code}]")
    spot = Value(w.code.temp(f"{place} if is_spot[{place}] else 0"), Kind("place", zones=w.boards))
    return _of_spot(w, spot, name)


def _of_spot(w: TableFormulas, spot: Value, name: str) -> Value | None:
    counter = w.counters.get(name)
    if counter and counter.each in w.zones:
        return w.either(spot.code, lambda: w.held(counter, spot.code), lambda: NOTHING)
    zones = w.zones_of(spot)
    has_it = [zone for zone in zones if any(name in row for row in w.nouns.place_columns.get(zone.name, {}).values())]
    if name == "name" or not has_it:
        return _of_any_spot(w, spot, name)
    with w.code.aside():
        has_another_way = len(has_it) < len(zones) and _of_any_spot(w, spot, name)
    if not has_another_way:
        return w.column(name, spot)
    test = " or ".join(f"zone_of[{spot.code}] == {w.layout.zone_numbers[zone.name]}" for zone in has_it)
    return w.either(f"({test})", lambda: w.column(name, spot), lambda: _of_any_spot(w, spot, name) or NOTHING)


def _of_any_spot(w: TableFormulas, spot: Value, name: str) -> Value | None:
    on_top = Value(f"top[{spot.code}]", kinds.PIECE)
    if name == "kind" and name in w.box.columns:
        if not w.has_areas(spot):
            return w.column(name, on_top)
        return w.either(f"tile_of[{spot.code}]", lambda: _area_kind(w, spot), lambda: w.column(name, on_top))
    if name in OF_A_SPOT:
        return OF_A_SPOT[name](w, spot)
    if name in w.nouns.shapes.values and any(zone.poses for zone in w.zones_of(spot)):
        return places.on_a_square(w, spot, name)
    if name in w.zones and (touched := places.touched(w, spot, name)):
        return touched
    if name in places.OF_A_SPOT and name not in (*w.box.columns, *w.counters):
        return places.OF_A_SPOT[name](w, spot)
    return _of_piece(w, on_top, name)


def _of_player(w: TableFormulas, player: Value, name: str) -> Value | None:
    counter = w.counters.get(name)
    if name in w.zones and w.zones[name].each_player:
        return w.whole_zone(w.zones[name], player)
    if counter and counter.each == "player":
        return _may_lack(w.held(counter, player.code))
    if name in w.defined and name not in ATTRIBUTES and not w.defined[name][0]:
        player = w.pinned(player)
        return w.either(player.code, lambda: w.call_defined(name, player, []), lambda: NOTHING)
    return OF_A_PLAYER[name](w, player) if name in OF_A_PLAYER else None


def _word_by(w: TableFormulas, index: str, words: list[str | None]) -> Value:
    table = w.data.table(memory.NOTHING if word is None else w.data.word(word) for word in words)
    return Value(f"{table}[{index}]", Kind("word", words=frozenset(filter(None, words))))


def _zone(w: TableFormulas, value: Value) -> Value:
    return _word_by(w, f"zone_of[{w.on_the_board(value).code}]", [None, *w.zones])


def _degrees(w: TableFormulas, piece: Value) -> Value:
    one = w.code.pin(piece.code)
    return Value(
        f"(turned[{one}] * 360 // (sides_of[where[{one}]] or 4) % 360 if {one} else NOTHING)", kinds.MAYBE_NUMBER
    )


def _edges(w: TableFormulas, piece: Value) -> Value:
    piece = w.pinned(piece)
    lists, words = [], set()
    for tile in w.box.tiles:
        for steps in range(6):
            edges = [spelled(edge) for edge in tile.turned(steps).edges] if tile else []
            lists.append(w.data.fixed_list(map(w.data.word, edges)))
            words.update(edges)
    code = f"{w.data.table(lists)}[6 * {w.identity(piece)} + turned[{piece.code}]]"
    return Value(code, kinds.list_of(Kind("cell", words=frozenset(words))))


def _is_empty(w: TableFormulas, value: Value) -> Value:
    """Places are empty if no piece lies on them. Nothing is neither empty nor full."""
    if value.kind.name == "place":
        return Value(f"(size[{value.code}] == 0)", kinds.TRUTH)
    is_there = "1" if value.loop else f"({(value := w.pinned(value)).code} != 0)"
    if kinds.item_kind(value.kind).name == "place":
        return Value(f"({is_there} and not {has_one(w, value, lambda place: f'top[{place.code}]')})", kinds.TRUTH)
    if kinds.item_kind(value.kind).is_place or value.kind.is_place:
        value = w.pieces(value)
    return Value(f"({is_there} and not {w.truth(value)})", kinds.TRUTH)


def _is_full(w: TableFormulas, value: Value) -> Value:
    if value.kind.name == "place":
        place = w.code.pin(value.code)
        return Value(f"(size[{place}] >= limit[{place}])", kinds.TRUTH)
    if not kinds.item_kind(value.kind).is_place:
        raise Misrule(f'{value.kind} has no "is_full"', "ask that of a zone or a place")
    return Value(f"(not {has_one(w, value, lambda place: f'not {_is_full(w, place).code}')})", kinds.TRUTH)


def _count(w: TableFormulas, value: Value) -> Value:
    if value.kind.name == "place":
        return Value(f"size[{value.code}]", kinds.MAYBE_NUMBER)
    return count(w, value)


def _end(index: str, w: TableFormulas, value: Value) -> Value:
    if value.kind.name == "place" and not w.may_be_shuffled(value):
        return Value(f"{'bottom' if index == '0' else 'top'}[{value.code}]", kinds.PIECE)
    return w.item_at(value, index)


def _pieces(w: TableFormulas, value: Value) -> Value:
    return w.streamed(w.pieces(value), lambda piece: piece)


def _owned(w: TableFormulas, player: Value) -> Value:
    player, piece = w.pinned(player), w.code.name("t")
    with w.code.aside() as loop:
        w.code.line("spend(PIECES // 8)")
        w.code.open(f"for {piece} in range(1, PIECES if {player.code} else 0)")
        w.code.open(f"if owner[{piece}] == {player.code}")
    return Value("", kinds.list_of(kinds.PIECE), loop=loop, item=Value(piece, kinds.PIECE))


def _beside(way: int, w: TableFormulas, spot: Value) -> Value:
    is_plain = not any(zone.grows or zone.matching for zone in w.zones_of(spot))
    return Value(f"links[8 * {spot.code} + {way}]" if is_plain else f"beside({spot.code}, {way})", spot.kind)


def _coordinate(axis: str, w: TableFormulas, spot: Value) -> Value:
    place = w.code.pin(w.on_the_board(spot).code)
    return Value(f"({axis}[{place}] + 1 - grows[{place}] if sides_of[{place}] else NOTHING)", kinds.MAYBE_NUMBER)


def _area_kind(w: TableFormulas, spot: Value) -> Value:
    return _word_by(w, spot.code, [kind_of(one.area) or None for one in w.layout.spots])


def _region_kind(w: TableFormulas, region: Value) -> Value:
    return _word_by(w, region.code, [w.layout.region_kinds.get(kind_of(one.area)) for one in w.layout.spots])


def _places_by(function: str, w: TableFormulas, value: Value) -> Value:
    return w.made_list(f"{function}({value.code})", Kind("place", zones=value.kind.zones or w.boards))


def _coded(pattern: str, kind: Kind) -> Way:
    return lambda w, value: Value(pattern.format(w.code.pin(value.code)), kind)


OF_SEVERAL: dict[str, Way] = {
    "count": _count,
    "pieces": _pieces,
    "is_empty": _is_empty,
    "is_full": _is_full,
    **dict.fromkeys(("top", "last"), partial(_end, "-1")),
    **dict.fromkeys(("bottom", "first"), partial(_end, "0")),
}
OF_A_PIECE: dict[str, Way] = {
    "name": lambda w, piece: w.name_of(piece),
    "set": lambda w, piece: _word_by(w, w.identity(piece), [sort.set or None for sort in w.box.of]),
    "place": lambda w, piece: Value(f"where[{piece.code}]", Kind("place", zones=frozenset(w.zones))),
    "zone": _zone,
    "owner": _coded("owner[{0}]", kinds.PLAYER),
    "turned": _degrees,
    "is_flipped": _coded("(side[{0}] != 0 or (poses_of[where[{0}]] != 0 and turned[{0}] > 3))", kinds.TRUTH),
    "rolled": lambda w, piece: Value(f"rolled[{w.identity(piece, 'peek_at_roll')}]", w.layout.face_kind),
    "edges": _edges,
    **places.OF_A_PIECE,
}
OF_A_SPOT: dict[str, Way] = {
    **OF_SEVERAL,
    "name": lambda w, spot: w.name_of(spot),
    "place": lambda w, spot: w.on_the_board(spot),
    "zone": _zone,
    "owner": _coded("(owner[top[{0}]] if top[{0}] else place_owner[{0}])", kinds.PLAYER),
    "number": _coded("(place_number[{0}] if {0} else NOTHING)", kinds.MAYBE_NUMBER),
    "x": partial(_coordinate, "xs"),
    "y": partial(_coordinate, "ys"),
    **{name: partial(_beside, way) for way, name in enumerate(("right", "left", "down", "up"))},
    "next": lambda w, spot: Value(f"ahead({spot.code}, 1)", spot.kind),
    "previous": lambda w, spot: Value(f"ahead({spot.code}, -1)", spot.kind),
    "neighbours": partial(_places_by, "neighbours_of"),
    "surrounding": partial(_places_by, "surrounding"),
    "areas": partial(_places_by, "areas_at"),
    "region": _coded("region_at({0})", kinds.REGION),
    "regions": lambda w, spot: w.made_list(f"regions_at({spot.code})", kinds.REGION),
    "kind": _area_kind,
}
OF_A_REGION: dict[str, Way] = {
    "pieces": _pieces,
    "areas": partial(_places_by, "areas_of"),
    "kind": _region_kind,
    "is_closed": _coded("is_closed({0})", kinds.TRUTH),
    "tiles": lambda w, region: w.made_list(f"tiles_of({region.code})", kinds.PIECE),
}
OF_A_PLAYER: dict[str, Way] = {
    "number": _coded("({0} or NOTHING)", kinds.MAYBE_NUMBER),
    "left": _coded("seat_beside({0}, 1)", kinds.PLAYER),
    "right": _coded("seat_beside({0}, -1)", kinds.PLAYER),
    "next": _coded("next_player({0})", kinds.PLAYER),
    "pieces": _owned,
    "is_out": _coded("((game[OUT] >> {0}) & 1)", kinds.TRUTH),
    "has_passed": _coded("((game[PASSED] >> {0}) & 1)", kinds.TRUTH),
}
ATTRIBUTES = {*OF_A_PIECE, *OF_A_SPOT, *OF_A_REGION, *OF_A_PLAYER, *places.OF_A_SPOT, *places.OF_A_BOARD}
