"""What follows a dot for shapes, for a grid's rows and columns, and for the places of a network."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from rules_engine.compiled.data import common_kind
from rules_engine.compiled.formulas.table import TableFormulas
from rules_engine.compiled.formulas.values import Value
from rules_engine.language import kinds
from rules_engine.language.faults import Misrule
from rules_engine.language.kinds import Kind
from rules_engine.language.networks import nodes_of, touching


def on_a_square(w: TableFormulas, spot: Value, column: str) -> Value:
    """The value of the square that covers a place."""
    rows = [w.nouns.shapes.values[column].get(name, ()) for name in w.box.names]
    kind = common_kind([*(value for row in rows for value in row), None])
    table = w.data.table(w.data.encoded(row, kinds.list_of(kind)) for row in rows)
    return Value(f"value_on({spot.code}, {table}[top[{spot.code}]])", kind)


def touched(w: TableFormulas, spot: Value, zone: str) -> Value | None:
    """The places of another zone that touch this one, as in corner.sides."""
    found = defaultdict(list)
    for pair in touching(w.nouns.networks):
        for own, other in (pair, pair[::-1]):
            if other[0] == zone and own[0] in spot.kind.zones:
                found[own].append(w.layout.number_of(*other))
    if not found:
        return None
    table = w.data.table(w.data.fixed_list(found.get((one.zone.name, one.name), ())) for one in w.layout.spots)
    return Value(f"({table}[{spot.code}] if {spot.code} else 0)", kinds.list_of(Kind("place", zones=frozenset([zone]))))


def node_zone(w: TableFormulas, links: Kind) -> str:
    zones = [name for name in sorted(links.zones) if name in w.nouns.networks and w.nouns.networks[name].ends]
    if not zones:
        raise Misrule("only a link or a side has ends", 'give its zone "links_of" or "sides_of"')
    return nodes_of(zones[0], w.nouns.networks)


def _ends(w: TableFormulas, spot: Value) -> Value:
    ends = touched(w, spot, node_zone(w, spot.kind))
    if ends is None:
        raise Misrule("the ends of a side are corners", 'add a zone with "corners_of"')
    return ends


def _board_of(w: TableFormulas, value: Value) -> Value:
    zones = frozenset(zone.name for zone in w.zones_of(value) if zone.grid)
    if not zones:
        raise Misrule("only a grid has rows and columns", 'give the zone a "grid"')
    return Value(value.code if value.kind.name == "board" else f"board_of[{value.code}]", Kind("board", zones=zones))


def _lines(axis: str, w: TableFormulas, value: Value) -> Value:
    places = w.pinned(w.as_list(_board_of(w, value)))
    keys = w.pinned(w.as_list(w.streamed(places, lambda place: Value(f"{axis}[{place.code}]", kinds.NUMBER))))
    return w.made_list(f"lines_by({places.code}, {keys.code})", places.kind)


def _line(axis: str, w: TableFormulas, spot: Value) -> Value:
    return w.streamed(_board_of(w, spot), lambda one: w.only_if(f"{axis}[{one.code}] == {axis}[{spot.code}]", one))


def _extent(axis: str, w: TableFormulas, value: Value) -> Value:
    """Of the places that are taken."""
    least, most = w.code.temp("LARGEST"), w.code.temp("-LARGEST")
    with w.over(_board_of(w, value)) as (place, _), w.code.nest(f"if size[{place.code}]"):
        w.code.line(f"{least}, {most} = min({least}, {axis}[{place.code}]), max({most}, {axis}[{place.code}])")
    return Value(f"max({most} - {least} + 1, 0)", kinds.NUMBER)


def _squares(w: TableFormulas, piece: Value) -> Value:
    shaped = frozenset(name for name, zone in w.zones.items() if zone.poses)
    return w.made_list(f"squares_under({piece.code})", Kind("place", zones=shaped or w.boards))


Way = Callable[[TableFormulas, Value], Value]
OF_A_PIECE: dict[str, Way] = {
    "squares": _squares,
    "size": lambda w, piece: Value(f"square_count({w.identity(piece)})", kinds.NUMBER),
}
OF_A_SPOT: dict[str, Way] = {"row": partial(_line, "ys"), "column": partial(_line, "xs"), "ends": _ends}
OF_A_BOARD: dict[str, Way] = {
    "rows": partial(_lines, "ys"),
    "columns": partial(_lines, "xs"),
    "width": partial(_extent, "xs"),
    "height": partial(_extent, "ys"),
}
