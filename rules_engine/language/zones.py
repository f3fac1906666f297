"""The zones of game.yaml, as the kit's."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Protocol

from rules_engine.content import Finding, Json
from rules_engine.kit.edges import Matching
from rules_engine.kit.grids import GRIDS, Spot
from rules_engine.kit.zones import Zone, hexagon, rectangle
from rules_engine.language.box import Box, columns_of
from rules_engine.language.faults import LONGEST_LIST, Misrule, unknown
from rules_engine.language.game_file import ZoneEntry

BOX = "box"
"""The zone of the pieces that no other holds."""
PlaceColumns = Mapping[str, Mapping[str, Any]]


class Constant(Protocol):
    """Works out what is known before the game starts."""

    def __call__(self, typed: object) -> Any: ...

    def whole(self, typed: object) -> int: ...


def _listed(entry: Any) -> Json:
    if not isinstance(entry, Mapping | tuple):
        raise Misrule(
            "that entry of rules.yaml lists no places", "make it a list of names, or a mapping to their columns"
        )
    return {str(name): cells for name, cells in entry.items()} if isinstance(entry, Mapping) else entry


def _size(whole: Callable[[str], int], typed: str) -> int:
    found = whole(typed)
    if not 1 <= found <= LONGEST_LIST:
        raise Misrule(f"a zone cannot have {found} places", f"use 1 to {LONGEST_LIST:,}")
    return found


def zone_of(name: str, given: ZoneEntry, box: Box, constant: Constant) -> tuple[Zone, PlaceColumns]:
    whole = constant.whole
    is_in_the_rules = isinstance(given.places, str) and given.places.startswith("rules.")
    columns = _places(_listed(constant(given.places)) if is_in_the_rules else given.places, box)
    forms = [key for key in ("grid", "track", "ring") if getattr(given, key)]
    if len(forms) > 1 or (columns and given.grid):
        raise Misrule("the zone has two forms", "keep one of grid, track, ring and places")
    if (given.size or given.edges) and not given.grid:
        raise Misrule('"size" and "edges" belong to a grid', 'add "grid: square"; for a most, write "limit"')
    spots: dict[str, Spot | None] = dict.fromkeys(columns)
    if given.size:
        sides = [_size(whole, side) for side in given.size]
        if len(sides) > 2 or sides[0] * sides[-1] > LONGEST_LIST:
            raise Misrule(
                "the grid's size is not valid", f"write [columns, rows], with at most {LONGEST_LIST:,} places"
            )
        spots = hexagon(sides[0]) if len(sides) == 1 and given.grid != "square" else rectangle(sides[0], sides[-1])
    elif (length := given.track or given.ring) and not columns:
        spots = dict.fromkeys(map(str, range(1, _size(whole, length) + 1)))
    limit = whole(str(given.limit)) if given.limit not in (None, "none") else None
    seen_by = "nobody" if given.face == "down" and given.seen_by == "all" else given.seen_by
    zone = Zone(
        name,
        each_player=bool(given.each),
        seen_by=seen_by,
        limit=1 if given.grid and given.limit is None else limit,
        grid=GRIDS[given.grid] if given.grid else None,
        spots=spots,
        links=_links(columns),
        is_ring=bool(given.ring),
        matching=_matching(given, box) if given.edges else None,
        poses={"as printed": 1, "turned": 4, "turned or flipped": 8}[given.laid] if given.shapes else 0,
    )
    if given.shapes and (given.grid != "square" or given.edges or zone.limit != 1 or seen_by != "all"):
        hint = 'keep "grid: square", and remove any "seen_by", "face", "edges" and "limit"'
        raise Misrule("shapes are laid side by side on an open square grid", hint)
    if not given.shapes and given.model_fields_set & {"laid", "squares"}:
        raise Misrule('"laid" and "squares" belong to "shapes"', "name the column of the shapes, as in shapes: shape")
    if given.holds and (zone.is_board or given.lies_on):
        raise Misrule("pieces cannot start on a board", 'let a pile hold them, and move them in "setup"')
    return zone, columns


def _places(typed: Json, box: Box) -> PlaceColumns:
    if not typed:
        return {}
    if isinstance(typed, str):
        if typed not in box.sets:
            raise unknown("set", typed, box.sets)
        found = {sort.name: sort.columns for sort in box.sorts.values() if sort.set == typed and sort.row.count}
    else:
        named = typed if isinstance(typed, Mapping) else dict.fromkeys(map(str, typed))  # type: ignore[arg-type]
        rows = [cells if isinstance(cells, Mapping) else {"links": cells} if cells else {} for cells in named.values()]
        found = dict(zip(named, columns_of(rows, list({key: None for row in rows for key in row})), strict=True))
    if wrong := [name for name in found if ":" in name]:
        raise Misrule(f'the name of the place "{wrong[0]}" has a colon', "rename it")
    return found


def _links(places: PlaceColumns) -> Mapping[str, Sequence[str]] | None:
    """They lead both ways."""
    if not any(columns.get("links") for columns in places.values()):
        return None
    links: dict[str, list[str]] = {name: [] for name in places}
    for name, columns in places.items():
        typed = columns.get("links") or ()
        for other in map(str, typed if isinstance(typed, tuple) else re.split(r"\s*[,;]\s*", str(typed))):
            if other not in places:
                raise unknown("place", other, places)
            links[name].append(other)
            links[other].append(name)
    return links


def unreached(zone: Zone, given: ZoneEntry, constant: Constant) -> Iterator[Finding]:
    """Finds the places of a map to which no link leads from those under "reached_from", and its dead ends."""
    starts = list(given.reached_from)
    if starts[0].startswith("rules."):
        starts = _names(constant(starts[0]))
    for start in starts:
        if start not in zone.spots:
            raise unknown("place", start, zone.spots)
    links = zone.links or {}
    reached = list(starts)
    for place in reached:
        reached += sorted(set(links.get(place, ())) - set(reached))
    typed = str(given.places).split(".") if str(given.places).startswith("rules.") else None
    for place in zone.spots:
        path = (*typed, place) if typed else ("game", "zones", zone.name, "reached_from")
        if place not in reached:
            message = f'no link leads to "{place}" from {", ".join(starts) or "anywhere"}'
            yield Finding(path, message, "link it with a place that can be reached")
        elif place in links.get(place, ()):
            yield Finding(path, f'"{place}" is linked with itself', "remove that link")
        elif not links.get(place):
            yield Finding(path, f'no link leads away from "{place}"', "link it with another place", "warning")


def _names(value: object) -> list[str]:
    return list(map(str, value)) if isinstance(value, tuple) else [str(value)]


def _matching(given: ZoneEntry, box: Box) -> Matching:
    if not (fitting := [tiles for tiles in box.sets.values() if tiles.grid == given.grid]):
        raise Misrule(f"no set of {given.grid} tiles has edges", 'name their column under "edges" in project.yaml')
    return Matching(fitting[0].partners, fitting[0].wild, fitting[0].must_join)
