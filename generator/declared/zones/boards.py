"""Draws the zones that have places: grids, tracks and maps, with the networks that lie on them."""

import math
from collections.abc import Collection, Mapping
from itertools import combinations

from generator.declared import networks, polyominoes, telling
from generator.declared.networks import Point
from generator.declared.polyominoes import cover_of, pose_of
from generator.declared.room import Need
from generator.declared.zones.pieces import WIDEST_ROW, PieceDrawer
from generator.plugin import Element
from generator.scene.areas import Area, around, spanning
from generator.scene.elements import FAINT, FELT, words
from generator.scene.panels import Panel
from rules_engine.kit.grids import HEX, Grid, Spot
from rules_engine.kit.regions import areas_of
from rules_engine.kit.zones import Board, Piece, Place, Zone
from rules_engine.language.game_file import ZoneEntry

_IN_A_LINE = 10
_MOST_SPREAD = 400
_MOST_IN_A_CIRCLE = 20
"""In print, more places than this with no x and y lie in lines, and show no links."""


class BoardDrawer(PieceDrawer):
    def _cell(self, given: ZoneEntry, need: Need, room: float) -> tuple[float, float]:
        if given.cell:
            return given.cell if isinstance(given.cell, tuple) else (given.cell, given.cell)
        crowd = min(math.ceil(math.sqrt(need.pieces)), 3) if max(need.size) < 30 else 1
        return need.size[0] * room * crowd, need.size[1] * room * crowd

    def _lying(self, panel: Panel, place: Place, cell: Area) -> None:
        """Draws the pieces on one place: a large one under the small ones, which stand side by side."""
        panel.areas[place] = cell
        pieces = [piece for piece in self.table.contents.get(place, ()) if not self._spots_of(piece)]
        large = [
            piece
            for piece in pieces
            if self.size(piece)[0] > 0.6 * cell.width and self.size(piece)[1] > 0.6 * cell.height
        ]
        for depth, piece in enumerate(large[-3:]):
            width, height = self.size(piece)
            zoom, lift = min(cell.width / width, cell.height / height, 1), depth * cell.width / 30
            self.piece(panel, piece, around(cell.middle, width * zoom, height * zoom).moved(-lift, -lift))
        small = [piece for piece in pieces if piece not in large]
        shown, inner = small[:12], cell.grown(-min(cell[2:]) / 14)
        across = math.ceil(math.sqrt(len(shown) * inner.width / inner.height)) if shown else 1
        across, down = min(across, max(len(shown), 1)), math.ceil(len(shown) / across)
        for index, piece in enumerate(shown):
            width, height = self.size(piece)
            zoom = min(inner.width / across / width, inner.height / down / height, 1)
            x, y = (
                (index % across - (across - 1) / 2) * width * zoom,
                (index // across - (down - 1) / 2) * height * zoom,
            )
            self.piece(panel, piece, around((cell.middle[0] + x, cell.middle[1] + y), width * zoom, height * zoom))
        if len(small) > 6 or large[1:]:
            self.count(panel, len(small) or len(large), cell)
        self.counters(panel, self.places[place].zone.name, place, cell)

    def _spots_of(self, piece: Piece) -> tuple[Spot, ...]:
        return polyominoes.spots_of(self.rules, self.places[self.table.where[piece]].zone.name, self.box.of[piece])

    def _covering(self, panel: Panel, piece: Piece, first: Area) -> None:
        """Draws a piece over its squares. One that is not printed in that shape lies on the first of them."""
        spots, pose = self._spots_of(piece), pose_of(self.table, piece)
        cover = cover_of(spots, pose, first)
        is_printed = self._shows_its_face(piece) or self.box.sets[self.box.of[piece].set].has_back
        if is_printed and polyominoes.has_its_shape(self.rules, self.box.of[piece], spots):
            self.piece(panel, piece, cover.upright, label=first)
        else:
            panel.elements += polyominoes.plain_squares(cover)
            self.piece(panel, piece, first.grown(-first.width / 10), turn=0)
        self._note(panel, piece, cover.box)

    def _networks(self, panel: Panel, board: Board, origin: Point = (0, 0), pitch: Point = (0, 0)) -> None:
        """Draws the places that lie on this board, with their pieces. Only a grid has an `origin` and a `pitch`."""
        about = self.places[board]
        for name in networks.networks_on(self.rules, about.zone.name):
            zone, given, kind = self.rules.zones[name], self.rules.file.zones[name], self.rules.networks[name].kind
            own = Board(self.places.whole(zone, about.owner))
            if kind == "links":
                town = min(min(panel.areas[place][2:]) for place in self.places.fixed(board))
                width = min(max(min(self._need(zone).size), town / 4), town / 2)
                lanes = networks.lanes_between(self.rules, own, panel.areas, width)
            else:
                lanes = networks.lanes_on_a_grid(self.rules, own, origin, pitch)
            self.lanes |= lanes
            panel.areas |= {place: lane.area for place, lane in lanes.items()}
            panel.areas[own] = Area(0, 0, panel.width, panel.height)
            if given.show == "nothing":
                continue
            for place, lane in lanes.items() if not self._is_bare(about.zone) else ():
                columns = self.rules.place_columns[name].get(self.places[place].spot, {})
                panel.elements += networks.empty_place(kind, lane, columns)
                if given.printed_places and not self.table.contents.get(place):
                    printed = self.box.sorts[self.places[place].spot].row.reference
                    panel.elements.append({"piece": {"name": printed, **lane.area.placed}})
            self._networks(panel, own)
            for place, lane in lanes.items():
                pieces = self.table.contents.get(place, ())
                for piece, (area, turn) in zip(pieces, lane.lay(list(map(self.size, pieces))), strict=True):
                    self.piece(panel, piece, area, turn=turn, label=lane.area)
                    self._note(panel, piece, around(area.middle, lane.area.width))
                self.counters(panel, name, place, lane.area)

    def _is_bare(self, zone: Zone) -> bool:
        """Tells whether a zone lies on a printed board, which shows its places already."""
        if zone.name in self.rules.networks:
            return self._is_bare(self.rules.zones[self.rules.networks[zone.name].on])
        return bool(self.rules.file.zones[zone.name].at and self.rules.file.picture.board)

    def _grid_cell(self, zone: Zone, given: ZoneEntry, need: Need) -> Point:
        if given.cell:
            return self._cell(given, need, 1)
        if zone.name in self.rules.shapes:
            return polyominoes.square_size(self.rules, zone.name) or (min(need.size),) * 2
        width, height = self._cell(given, need, 1 if zone.matching or zone.grows else 1.15)
        on_it = [self.needs[name] for name in networks.networks_on(self.rules, zone.name) if name in self.needs]
        # A side must be long enough for its piece.
        least = 0 if zone.matching else max((2.4 * max(other.size) for other in on_it), default=0)
        return max(width, least), max(height, least)

    def _grid(self, board: Board, grid: Grid, given: ZoneEntry, need: Need) -> Panel:
        zone = self.places[board].zone
        is_bare, (width, height) = self._is_bare(zone), self._grid_cell(zone, given, need)
        if grid.sides == 6:
            # Tiles with roads between them are hexes themselves, and any other piece must fit in one.
            has_roads = networks.networks_on(self.rules, zone.name) and 1.14 < max(need.size) / min(need.size) < 1.17
            flats = min(width, height) if zone.matching or given.cell or has_roads else max(width, height)
            width, height = (flats * 2 / math.sqrt(3), flats) if grid is HEX else (flats, flats * 2 / math.sqrt(3))
        pitch = (min(width, height),) * 2 if grid.sides == 6 else (width, height)
        places = sorted(
            {
                p
                for table in self.tables
                for p in table.places(board)
                if not zone.grows or self.with_frontier or table.contents.get(p)
            }
        )
        if zone.grows:
            places = sorted({*places, *(p for p in self.also if self.places[p].board == board)})
        if zone.grows and zone.name in self.rules.shapes:
            laid = [(table, piece) for table in self.tables for p in places for piece in table.contents.get(p, ())]
            places = sorted({*places, *(p for table, piece in laid for p in table.covered(piece))})
        places = places or list(self.table.places(board))
        middles = {
            p: tuple(a * b for a, b in zip(grid.middle(self.places[p].xy or (0, 0)), pitch, strict=True))
            for p in places
        }
        edge = 0 if zone.grows or is_bare or grid.sides == 6 else self.unit
        # Pieces on the outer corners and sides stick out.
        rim = min(pitch) / 5 if networks.networks_on(self.rules, zone.name) and not is_bare else 0
        left, top = (
            min(m[way] for m in middles.values()) - side / 2 - edge - rim for way, side in enumerate((width, height))
        )
        cells = {place: around((x - left, y - top), width, height) for place, (x, y) in middles.items()}
        whole = spanning(list(cells.values()))
        panel = Panel(whole.x + whole.width + rim, whole.y + whole.height + rim)
        for place, cell in cells.items() if not is_bare and not zone.grows else ():
            panel.elements.append(self._outline(grid, cell))
            spot, (x, y) = self.places[place].spot, self.places[place].xy or (0, 0)
            if edge and not y:
                panel.elements.append(
                    words(spot.rstrip("0123456789"), Area(cell.x, 0, width, edge), 0.8 * edge, "#8a7f6e", "center")
                )
            if edge and not x:
                panel.elements.append(
                    words(str(y + 1), Area(0, cell.y, edge * 0.8, height), 0.8 * edge, "#8a7f6e", "center")
                )
        for place, cell in cells.items():
            for piece in filter(self._spots_of, self.table.contents.get(place, ())):
                self._covering(panel, piece, cell)
        for place, cell in cells.items():
            self._lying(panel, place, cell)
        for place, cell in cells.items():
            self._on_areas(panel, place, cell, grid)
        self._networks(panel, board, (-left, -top), (pitch[0], pitch[1]))
        return panel

    def _outline(self, grid: Grid, cell: Area) -> Element:
        paint = {"fill": FELT, "stroke": FAINT, "stroke_width": self.unit / 14}
        if grid.sides == 4:
            return {"rect": {**cell.placed, **paint}}
        points = [(0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)]
        points = points if grid is HEX else [(y, x) for x, y in points]
        return {"polygon": {"at": cell[:2], "points": [(x * cell.width, y * cell.height) for x, y in points], **paint}}

    def _on_areas(self, panel: Panel, place: Place, cell: Area, grid: Grid) -> None:
        """Draws the pieces on a tile's roads and regions, each near one of that area's edges."""
        about, tile = self.places[place], self.table.tile_at(place)
        for area in areas_of(tile, about.zone.matching) if tile and about.zone.matching else ():
            assert tile
            side = next(side for side, parts in enumerate(tile.areas) if area in parts)
            along = (tile.areas[side].index(area) + 0.5) / len(tile.areas[side]) - 0.5
            (dx, dy), reach = grid.middle(grid.steps[side]), min(cell[2:])
            middle = (
                cell.middle[0] + reach * (0.33 * dx - 0.8 * along * dy),
                cell.middle[1] + reach * (0.33 * dy + 0.8 * along * dx),
            )
            panel.areas[there := Place(f"{place}:{area}")] = around(middle, reach / 3)
            for index, piece in enumerate(self.table.contents.get(there, ())):
                width, height = self.size(piece)
                zoom = min(0.4 * reach / max(width, height), 1)
                self.piece(panel, piece, around(middle, width * zoom, height * zoom).moved(index * reach / 10, 0))

    def _spots(self, board: Board, given: ZoneEntry, need: Need, near: Collection[Place] = ()) -> Panel:
        zone, places = self.places[board].zone, self.places.fixed(board)
        columns, is_bare = self.rules.place_columns[zone.name], bool(given.at and self.rules.file.picture.board)
        printed = [self.box.sorts[name] for name in zone.spots] if given.printed_places and not is_bare else []
        width, height = (
            self.box.sets[printed[0].set].size if printed and not given.cell else self._cell(given, need, 1.2)
        )
        if columns and not printed and not given.cell:
            width, height = max(width, 4.2 * self.unit), max(height, 2.6 * self.unit)
        cells = dict(zip(places, self._arranged(zone, columns, width, height, is_bare), strict=True))
        has_a_map = any("x" in row for row in columns.values()) or networks.networks_on(self.rules, zone.name)
        has_links = bool(zone.links) and bool(has_a_map or not self._is_crowded(zone))
        is_a_list = (printed or self._is_crowded(zone)) and not (has_links or has_a_map)
        if near and is_a_list and not (zone.is_ring or given.track or is_bare):
            places = tuple(place for place in places if place in near)
            printed = [self.box.sorts[self.places[place].spot] for place in places] if printed else []
            cells = {place: Area(n * 1.07 * width, 0, width, height) for n, place in enumerate(places)}
        panel = Panel(max(c.x + c.width for c in cells.values()), max(c.y + c.height for c in cells.values()))
        panel.areas.update(cells.items())
        joined = {
            frozenset(ends)
            for name in networks.networks_on(self.rules, zone.name)
            for ends in self.rules.networks[name].touches.values()
        }
        for place, cell in cells.items() if has_links and not is_bare else ():
            linked = (Place(f"{board}:{name}") for name in dict.fromkeys((zone.links or {})[self.places[place].spot]))
            for other in (other for other in linked if other > place):
                if frozenset((self.places[place].spot, self.places[other].spot)) in joined:
                    continue
                link = {"points": [cell.middle, cells[other].middle], "stroke": FAINT, "stroke_width": self.unit / 4}
                panel.elements.append({"line": link})
        self._networks(panel, board)
        for index, (place, cell) in enumerate(cells.items()):
            inner = cell
            if printed:
                panel.elements.append({"piece": {"name": printed[index].row.reference, **cell.placed}})
            elif not is_bare:
                spot, line = self.places[place].spot, min(0.85 * self.unit, cell.height / 2)
                name = words(
                    telling.name(self.stage, spot),
                    Area(cell.x + line / 4, cell.y + line / 8, cell.width - line / 2, line),
                    line,
                    "#8a7f6e",
                )
                panel.elements += [self._frame(cell, FELT), name]
                inner = cell if spot.isdecimal() else Area(cell.x, cell.y + line, cell.width, cell.height - line)
            self._lying(panel, place, inner)
            panel.areas[place] = cell
        return panel

    def _is_crowded(self, zone: Zone) -> bool:
        return self.is_tight and len(zone.spots) > _MOST_IN_A_CIRCLE

    def _arranged(
        self, zone: Zone, columns: Mapping[str, Mapping[str, object]], width: float, height: float, is_bare: bool
    ) -> list[Area]:
        """Lays out places by the columns x and y, or else as a loop, a circle of linked places, or lines."""
        count, gap = len(zone.spots), 0 if is_bare else min(width, height) / 14
        given = [(row.get("x"), row.get("y")) for row in columns.values()]
        middles = [(x, y) for x, y in given if isinstance(x, int | float) and isinstance(y, int | float)]
        has_routes = bool(networks.networks_on(self.rules, zone.name))
        if zone.links and len(middles) < count and (has_routes or not self._is_crowded(zone)):
            radius = count * max(width, height) * 1.35 / math.tau
            middles = [
                (1.3 * radius * math.sin(math.tau * n / count), -radius * math.cos(math.tau * n / count))
                for n in range(count)
            ]
        if len(middles) == count and not is_bare:
            middles = _spread(middles, width, height, 3.2 if has_routes else 1)
        if len(middles) == count:
            left, top = (
                (0, 0) if is_bare else (min(x for x, _ in middles) - width / 2, min(y for _, y in middles) - height / 2)
            )
            return [around((x - left, y - top), width, height) for x, y in middles]
        if zone.is_ring:
            down = max(math.ceil((count - 2 * _IN_A_LINE) / 4), 0)
            across = math.ceil(count / 2) - down
            spots = [(x, 0) for x in range(across)] + [(across - 1, y + 1) for y in range(down)]
            spots += [(x, down + 1) for x in reversed(range(across))] + [(0, y + 1) for y in reversed(range(down))]
        else:
            most = min(_IN_A_LINE, max(int(WIDEST_ROW / width), 2)) if not is_bare else count
            across = math.ceil(count / math.ceil(count / most))
            spots = [(n % across, n // across) for n in range(count)]
        return [Area(x * (width + gap), y * (height + gap), width, height) for x, y in spots[:count]]


def _spread(middles: list[Point], width: float, height: float, least: float) -> list[Point]:
    """Enlarges a map until its nearest places lie `least` times their size apart, as x and y may be mere steps."""
    if len(middles) > _MOST_SPREAD:
        return middles
    apart = (max(abs(x - u) / width, abs(y - v) / height) for (x, y), (u, v) in combinations(set(middles), 2))
    zoom = max(least / min(apart, default=least), 1)
    return [(x * zoom, y * zoom) for x, y in middles]
