"""Gives a game's pieces and places their numbers, and fills the fixed tables about them."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, product
from typing import Any, NamedTuple

from rules_engine.compiled.data import Data, common_kind
from rules_engine.compiled.runtime import grids, memory, tiles
from rules_engine.kit.edges import Edge, Matching, Tile, kind_of
from rules_engine.kit.regions import areas_of
from rules_engine.kit.shapes import POSES, posed
from rules_engine.kit.zones import Zone
from rules_engine.language import kinds
from rules_engine.language.box import Box, faces_of
from rules_engine.language.faults import Misrule
from rules_engine.language.networks import Network, nodes_of
from rules_engine.language.shapes import Shapes

_WAYS = [(grids.step_x(way), grids.step_y(way)) for way in range(8)]
_SEEN_BY = {"all": memory.BY_ALL, "owner": memory.BY_OWNER, "nobody": memory.BY_NOBODY}
_NO_LIMIT = memory.NOTHING + 1
_MOST_GROWN = 20_000
_BY_PLACE = (
    *("poses_of", "is_watched", "first_end", "last_end", "square_of"),
    *("zone_of", "board_of", "place_owner", "place_name", "place_number", "spot_count", "limit", "seen_by", "is_bag"),
    *("is_spot", "is_fussy", "sides_of", "grows", "matches", "rule_of", "tile_of", "area_kind", "area_rank"),
    *(
        "spot_lists",
        "neighbour_lists",
        "ray_lists",
        "top",
        "bottom",
        "size",
        "pins",
        "xs",
        "ys",
        "touching",
        "following",
    ),
)


class Spot(NamedTuple):
    """What a place's number stands for. A pile or a board has no `name`, and nor has a place of a grid that grows."""

    zone: Zone
    owner: int
    name: str = ""
    area: str = ""


class Layout:
    """Piles and fixed boards come first, then the areas of tiles, and last the grids that grow.

    `wholes` has each zone's pile or board, by its owner or by 0. `spans` has the first and last number of each zone.
    """

    def __init__(self, box: Box, zones: Mapping[str, Zone], most_players: int, data: Data) -> None:
        self.box, self.zones, self.seats, self.data = box, zones, most_players + 1, data
        self.zone_numbers = {name: number for number, name in enumerate(zones, 1)}
        self.sort_numbers = {name: number for number, name in enumerate(box.sorts, 1)}
        self.spots = [Spot(Zone(""), 0)]
        self.wholes: dict[tuple[str, int], int] = {}
        self.spans: dict[str, tuple[int, int]] = {}
        self._tables: defaultdict[str, dict[int, int]] = defaultdict(dict)
        self._numbers: dict[tuple[str, str], int] = {}
        self._add_pieces()
        self._add_zones(grows=False)
        self._add_tiles()
        self.fixed = len(self.spots)
        self._add_zones(grows=True)

    def places_in(self, zone: str) -> Iterator[tuple[int, Spot]]:
        first, last = self.spans[zone]
        return ((number, self.spots[number]) for number in range(first, last + 1))

    def _add(self, spot: Spot, **values: int) -> int:
        number = len(self.spots)
        self.spots.append(spot)
        for name, value in values.items():
            self._tables[name][number] = int(value)
        return number

    def _add_pieces(self) -> None:
        box, data = self.box, self.data
        sorts = [None, *box.sorts.values()]
        data.arrays["sort_of"] = [self.sort_numbers.get(name, 0) for name in box.names]
        data.arrays["name_of"] = [memory.NOTHING, *map(data.word, box.names[1:])]
        data.arrays["first_copy"] = [min(box.copies[sort.name], default=0) if sort else 0 for sort in sorts]
        data.arrays["copies"] = [sort.row.count if sort else 0 for sort in sorts]
        dice: dict[str, Sequence[Any]] = {}
        for sort in box.sorts.values():
            with suppress(Misrule):
                dice[sort.name] = faces_of(sort.columns.get("faces"))
        faces = common_kind(face for faces in dice.values() for face in faces)
        self.face_kind = kinds.joined(faces if dice else kinds.NUMBER, kinds.NOTHING) or faces
        lists = {name: data.encoded(faces, kinds.list_of(self.face_kind)) for name, faces in dice.items()}
        data.arrays["faces_of"] = [lists.get(name, 0) for name in box.names]

    def _add_zones(self, *, grows: bool) -> None:
        for zone in self.zones.values():
            if zone.grows == grows:
                first = len(self.spots)
                for owner in range(1, self.seats) if zone.each_player else [0]:
                    self.wholes[zone.name, owner] = self._add_whole(zone, owner)
                self.spans[zone.name] = first, len(self.spots) - 1

    def _add_whole(self, zone: Zone, owner: int) -> int:
        shared = {
            "zone_of": self.zone_numbers[zone.name],
            "place_owner": owner,
            "seen_by": _SEEN_BY[zone.seen_by],
            "sides_of": zone.grid.sides if zone.grid else 0,
            "grows": zone.grows,
            "poses_of": (1 << zone.poses) - 1,
            "is_fussy": zone.is_board or zone.limit is not None,
            "limit": _NO_LIMIT if zone.limit is None else zone.limit,
        }
        names = (
            [""] * min((40 if zone.poses else 12) * len(self.box.of) + 400, _MOST_GROWN)
            if zone.grows
            else list(zone.spots)
        )
        is_bag = zone.seen_by == "nobody" and not zone.is_board
        word = self.data.word(zone.name)
        whole = self._add(Spot(zone, owner), **shared, place_name=word, spot_count=len(names), is_bag=is_bag)
        for number, name in enumerate(names, 1):
            self._add(
                Spot(zone, owner, name),
                **shared,
                board_of=whole,
                is_spot=1,
                matches=bool(zone.matching),
                place_number=number if name else 0,
                place_name=self.data.word(name) if name else memory.NOTHING,
            )
        if zone.spots:
            self._link(zone, whole)
        return whole

    def _link(self, zone: Zone, board: int) -> None:
        tables, data = self._tables, self.data
        numbers = {name: board + number for number, name in enumerate(zone.spots, 1)}
        self._numbers |= {(zone.name, name): number for name, number in numbers.items()}
        tables["spot_lists"][board] = data.fixed_list(numbers.values())
        for name, others in (zone.links or {}).items():
            tables["neighbour_lists"][numbers[name]] = data.fixed_list(dict.fromkeys(numbers[one] for one in others))
        at = {xy: numbers[name] for name, xy in zone.spots.items() if xy}
        for (x, y), place in at.items():
            tables["xs"][place], tables["ys"][place] = x, y
            for way, (across, down) in enumerate(_WAYS):
                tables["links"][8 * place + way] = at.get((x + across, y + down), 0)
        if at:
            width, height = (1 + max(sides) for sides in zip(*at, strict=True))
            tables["xs"][board], tables["ys"][board] = width, height
            tables["links"][8 * board] = data.fixed_list(at.get((x, y), 0) for y in range(height) for x in range(width))

    def _add_tiles(self) -> None:
        """Only tiles that some zone lays by their edges have tables, and areas."""
        box, arrays = self.box, self.data.arrays
        matchings = {zone.grid.sides: zone.matching for zone in self.zones.values() if zone.grid and zone.matching}
        laid: dict[int, tuple[Tile, Matching]] = {}
        for piece, tile in enumerate(box.tiles):
            if tile and len(tile.edges) in matchings:
                laid[arrays["sort_of"][piece]] = tile, matchings[len(tile.edges)]
        edges = sorted({edge for tile, _ in laid.values() for edge in tile.edges})
        areas = {sort: areas_of(*pair) for sort, pair in laid.items()}
        kind_numbers = {kind: n for n, kind in enumerate(sorted({kind_of(a) for own in areas.values() for a in own}))}
        self.area_kinds = list(kind_numbers)
        sorts = len(box.sorts) + 1
        arrays |= {name: [0] * sorts for name in ("free_turns", "distinct_turns", "area_count")}
        arrays |= {name: [0] * (tiles.SIDE_ENTRIES * sorts) for name in ("edge_at", "parts_at")}
        arrays["fitting"] = [-1, *[0] * len(edges)] * (6 * sorts)
        arrays["joining"] = [0] * len(arrays["fitting"])
        arrays["continues"] = [0] * len(kind_numbers) ** 2
        self.region_kinds: dict[str, str] = {}
        for sort, (tile, matching) in laid.items():
            self._add_tile(sort, tile, matching, edges)
            for kind in map(kind_of, areas[sort]):
                partners = matching.partners.get(kind, [kind])
                self.region_kinds[kind] = min(kind, *partners)
                for other in kind_numbers.keys() & partners:
                    arrays["continues"][kind_numbers[kind] * len(kind_numbers) + kind_numbers[other]] = 1
        arrays["first_area"] = []
        for piece, sort in enumerate(arrays["sort_of"]):
            arrays["first_area"].append(len(self.spots))
            for area in areas.get(sort, ()):
                about = {"area_kind": kind_numbers[kind_of(area)], "area_rank": sorted(areas[sort]).index(area)}
                self._add(Spot(Zone(""), 0, area=area), tile_of=piece, is_spot=1, limit=_NO_LIMIT, **about)
        self.data.scalars |= {"EDGES": len(edges) + 1, "AREA_KINDS": len(kind_numbers)}

    def _add_tile(self, sort: int, tile: Tile, matching: Matching, edges: Sequence[Edge]) -> None:
        arrays, areas = self.data.arrays, areas_of(tile, matching)
        arrays["free_turns"][sort] = (1 << len(tile.turns)) - 1
        arrays["distinct_turns"][sort] = (1 << tile.period) - 1
        arrays["area_count"][sort] = len(areas)
        for entry in range(tiles.SIDE_ENTRIES):
            at, side = tiles.SIDE_ENTRIES * sort + entry, entry % len(tile.edges)
            parts = (areas.index(part) if part in areas else tiles.NO_AREA for part in tile.areas[side])
            arrays["edge_at"][at], arrays["parts_at"][at] = (
                1 + edges.index(tile.edges[side]),
                self.data.fixed_list(parts),
            )
        for side, (number, other), steps in product(range(len(tile.edges)), enumerate(edges, 1), tile.turns):
            at, mine = (6 * sort + side) * (len(edges) + 1) + number, tile.edges[side - steps]
            joins = not matching.must_join or (matching.leads_on(mine) and matching.leads_on(other))
            arrays["fitting"][at] |= matching.meets(mine, other) << steps
            arrays["joining"][at] |= joins << steps

    def number_of(self, zone: str, name: str) -> int:
        """Of a named place in a shared zone."""
        return self._numbers[zone, name]

    def add_shapes(self, shapes: Shapes) -> None:
        poses = ((name, pose) for name in self.box.sorts for pose in POSES)
        lists = (self.data.fixed_list(chain(*posed(shapes.squares[name], pose))) for name, pose in poses)
        self.data.arrays["shape_lists"] = [*[0] * len(POSES), *lists]
        self.data.arrays["distinct_poses"] = [
            0,
            *(sum(1 << n for n in shapes.different_poses(one)) for one in self.box.sorts),
        ]

    def add_networks(self, networks: Mapping[str, Network]) -> None:
        """The corners of a grid that has no zone for them get numbers that no place has."""
        for zone, network in networks.items():
            nodes = nodes_of(zone, networks)
            names: dict[Hashable, str] = (
                {at: name for name, at in networks[nodes].at.items()} if nodes in networks else {}
            )
            unnamed: dict[Hashable, int] = {}
            for name, ends in network.ends.items():
                for table, end in zip(("first_end", "last_end"), ends, strict=True):
                    node = (
                        self.number_of(nodes, names.get(end, str(end)))
                        if nodes
                        else unnamed.setdefault(end, -1 - len(unnamed))
                    )
                    self._tables[table][self.number_of(zone, name)] = node

    def watch(self, zone: str) -> None:
        self._tables["is_watched"] |= {number: 1 for number, _ in self.places_in(zone)}

    def set_rule(self, zone: str, rule: int) -> None:
        for number, _ in self.places_in(zone):
            self._tables["rule_of"][number], self._tables["is_fussy"][number] = rule, 1

    def finish(self, reshuffles: Mapping[str, str]) -> None:
        """Fills the tables. The words must be complete."""
        data, count, zones = self.data, len(self.spots), [Zone(""), *self.zones.values()]
        arrays = data.arrays
        # Nothing is neither empty nor full, and takes no piece.
        self._tables["size"][0], self._tables["limit"][0], self._tables["is_fussy"][0] = memory.NOTHING, _NO_LIMIT, 1
        self._tables["place_name"][0] = memory.NOTHING
        for name in (*_BY_PLACE, "links"):
            arrays[name] = table = [0] * (8 * count if name == "links" else count)
            for index, value in self._tables[name].items():
                table[index] = value
        arrays["wholes"] = [self._whole(zone, seat) for zone in zones for seat in range(self.seats)]
        arrays["spare_zone"] = [self.zone_numbers.get(reshuffles.get(zone.name, ""), 0) for zone in zones]
        arrays["is_ring"] = [int(zone.is_ring) for zone in zones]
        arrays["side_ways"] = [way for zone in zones for way in _side_ways(zone)]
        arrays["growing_boards"] = [board for (name, _), board in self.wholes.items() if self.zones[name].grows]
        arrays["spot_named"] = [
            number for zone in zones for number in data.by_word({name: n for n, name in enumerate(zone.spots, 1)})
        ]
        arrays["word_sort"] = data.by_word(self.sort_numbers)
        pairs = [re.fullmatch(r"(-?\d{1,9}), ?(-?\d{1,9})", spellings[0]) for spellings in data.spellings]
        arrays["word_x"], arrays["word_y"] = ([int(p[n]) if p else memory.NOTHING for p in pairs] for n in (1, 2))
        data.scalars |= {"PIECES": len(self.box.of), "SORTS": len(self.box.sorts) + 1, "SEATS": self.seats}
        data.scalars |= {"PLACES": count, "FIXED_PLACES": self.fixed, "BOX": self.wholes.get(("box", 0), 0)}

    def _whole(self, zone: Zone, seat: int) -> int:
        return self.wholes.get((zone.name, seat if zone.each_player else 0), 0)


def _side_ways(zone: Zone) -> list[int]:
    ways = [_WAYS.index(step) for step in zone.grid.steps] if zone.grid else []
    return ways + [0] * (6 - len(ways))
