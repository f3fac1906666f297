"""One zone as a panel: a pile, a row, a grid, a track or a map."""

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from generator.declared import networks, polyominoes, telling
from generator.declared.networks import Lane, Point
from generator.declared.polyominoes import cover_of, pose_of
from generator.declared.room import Need, usual_size
from generator.plugin import Element, Stage
from generator.scene.areas import Area, around, spanning
from generator.scene.elements import FAINT, FELT, INK, PLAYER_COLOURS, badge, die, words
from generator.scene.panels import Panel
from rules_engine.declared.table import Table
from rules_engine.kit.grids import HEX, Grid, Spot
from rules_engine.kit.regions import areas_of
from rules_engine.kit.zones import Board, Piece, Place, Player, Zone
from rules_engine.language.game_file import ZoneEntry

EVERYONE = -1
"""A viewer who sees only what all the players see."""
_WIDEST_ROW = 330
_IN_A_LINE = 10
_KEPT_IN_PLACE = 7
_BADGE = 1.1
_MOST_SPREAD = 400
_MOST_IN_A_CIRCLE = 20
"""More places than this, with no x and y, lie in lines and show no links."""
_PLAIN = ZoneEntry()


class ZoneDrawer:
    """`unit` is the height of a line of text. `tables` are all those that one picture must have room for."""

    def __init__(
        self,
        stage: Stage,
        table: Table,
        tables: Sequence[Table],
        viewer: int | None,
        needs: Mapping[str, Need],
        unit: float,
    ) -> None:
        self.stage, self.table, self.tables, self.viewer, self.needs, self.unit = (
            stage,
            table,
            tables,
            viewer,
            needs,
            unit,
        )
        self.game = telling.game_at(stage)
        self.rules, self.box, self.places = self.game.rules, self.game.rules.box, self.game.rules.places
        self.with_frontier = False
        self.is_tight = False
        """A row is then no longer than it needs to be in these tables."""
        self.is_reversed = False
        """A player's zones then run from right to left."""
        self.also: Collection[Place] = ()
        self.lanes: dict[Place, Lane] = {}
        self.font = self.rules.file.picture.font
        self.tallest = math.inf
        """Pieces that lie beside the boards shrink to this height."""
        self._zoom = 1.0
        self._owners_count = self.rules.is_free or not self.rules.used.isdisjoint((".owner", "majority()"))

    def colour(self, player: int) -> str:
        colours = self.rules.file.picture.colours or PLAYER_COLOURS
        return colours[(player - 1) % len(colours)]

    def may_read(self, counter: str, player: Player | None) -> bool:
        """Tells whether the viewer sees that counter of that player."""
        return not self.rules.counters[counter].is_private or self.viewer is None or self.viewer + 1 == player

    def order(self, piece: Piece) -> int:
        """Gives a rank that keeps like pieces together, and tells nothing of a hidden one."""
        return piece if self._shows_its_face(piece) else 0

    def panel(self, zone: Zone, owner: Player | None, near: Collection[Place] = ()) -> Panel:
        """Draws a zone under its name. Of places that are printed pieces, it may show only those that are `near`."""
        given, whole = self.rules.file.zones.get(zone.name, _PLAIN), self.places.whole(zone, owner)
        need = self._need(zone)
        if not zone.is_board and not given.at:
            self._zoom = min(self.tallest / need.size[1], 1)
            need = need._replace(size=(need.size[0] * self._zoom, need.size[1] * self._zoom))
        if isinstance(whole, Board):
            body = self._grid(whole, zone.grid, given, need) if zone.grid else self._spots(whole, given, need, near)
        elif self._is_a_pile(zone, given, need):
            body = self._pile(whole, need)
        else:
            body = self._row(whole, need, given)
        body.areas[whole], self._zoom = Area(0, 0, body.width, body.height), 1.0
        if given.at and self.rules.file.picture.board:
            return body
        title, panel = telling.name(self.stage, zone.name), Panel()
        panel.width = max(body.width, min(0.48 * self.unit * len(title), 12 * self.unit))
        panel.elements.append(words(title[:1].upper() + title[1:], Area(0, 0, panel.width, 1.2 * self.unit), self.unit))
        panel.add(body, 0, 1.3 * self.unit)
        return panel

    def _need(self, zone: Zone) -> Need:
        return self.needs.get(zone.name) or Need(usual_size(self.game), 3 if self.rules.is_free else 1, 3)

    def _is_a_pile(self, zone: Zone, given: ZoneEntry, need: Need) -> bool:
        is_heap = (
            (need.sorts > 14 and not zone.each_player)
            or zone.name in ("discard", "box")
            or zone.name in self.rules.reshuffles.values()
        )
        return given.show == "pile" or (given.show is None and (zone.seen_by == "nobody" or is_heap))

    def size(self, piece: Piece) -> tuple[float, float]:
        sort = self.box.of[piece]
        is_plain = self._hides_its_shape(piece)
        width, height = self.box.sets[sort.set].size if is_plain else polyominoes.size_of(self.rules, sort)
        return width * self._zoom, height * self._zoom

    def _hides_its_shape(self, piece: Piece) -> bool:
        """The outline of an unseen polyomino would give it away, unless all of its set have that."""
        sort = self.box.of[piece]
        if not sort.row.squares or self.viewer is None or self._shows_its_face(piece):
            return False
        is_laid = polyominoes.spots_of(self.rules, self.places[self.table.where[piece]].zone.name, sort)
        return not is_laid and any(row.squares != sort.row.squares for row in self.box.sets[sort.set].rows)

    def _shows_its_face(self, piece: Piece) -> bool:
        zone, side = self.places[self.table.where[piece]].zone, self.table.values.get(("#side", piece))
        if self.viewer is None or self.rules.is_free:
            return side == "up" or (zone.seen_by != "nobody" and not side)
        return self.table.is_seen(piece, None if self.viewer == EVERYONE else self.viewer + 1)

    def piece(
        self, panel: Panel, piece: Piece, area: Area, *, turn: float | None = None, label: Area | None = None
    ) -> None:
        """Draws a piece that fills `area` before it is turned. Its owner and its counters stand in `label`."""
        sort, values, owner = self.box.of[piece], self.table.values, self.table.owner(piece)
        self._note(panel, piece, area)
        about, pose = self.places[self.table.where[piece]], pose_of(self.table, piece)
        if turn is None:
            turn = pose.quarters * 360 / (about.zone.grid.sides if about.zone.grid and not about.area else 4)
        if sort.row.squares and pose.quarters % 2:
            self._note(panel, piece, around(area.middle, area.height, area.width))
        if not self._shows_its_face(piece):
            if self.box.sets[sort.set].has_back and not self._hides_its_shape(piece):
                # Backs may differ from row to row, and must give nothing away.
                alike = (row for row in self.box.sets[sort.set].rows if row.squares == sort.row.squares)
                first = next(alike) if self.viewer is not None else sort.row
                # A back has the mirrored outline, and a laid piece must still cover its own squares.
                is_mirrored = bool(sort.row.squares and about.board and not pose.is_mirrored)
                shown = {"name": first.reference, "side": "back", "rotate": turn, "mirror": is_mirrored}
                panel.elements.append({"piece": {**shown, **area.placed}})
            else:
                back = {
                    "radius": area.width / 16,
                    "fill": "#7d8a99",
                    "stroke": "white",
                    "stroke_width": area.width / 40,
                }
                panel.elements.append({"rect": {**area.placed, **back, "rotate": turn}})
            return
        given = self.rules.file.zones.get(about.zone.name, _PLAIN)
        if given.side == "back" and self.box.sets[sort.set].has_back:
            panel.elements.append(
                {"piece": {"name": sort.row.reference, "side": "back", "rotate": turn, **area.placed}}
            )
            self.counters(panel, "piece", piece, area)
            return
        if owner and sort.columns.get("player") not in (None, 0, owner):
            sort = next(
                (s for s in self.box.sorts.values() if s.set == sort.set and s.columns["player"] == owner), sort
            )
        panel.elements.append(polyominoes.face(self.rules, sort, area, turn, pose.is_mirrored))
        area = label or area
        small = min(area.width, area.height)
        if (
            owner
            and not about.owner
            and not sort.columns.get("player")
            and not sort.row.edges
            and about.board
            and self._owners_count
            and not (given.on and "player" in self.box.columns)
        ):
            corner = (area.x + small / 4, area.y + small / 4)
            panel.elements += badge(owner, corner, 1.1 * self.unit, self.colour(owner), self.font)
        if (face := values.get(("#rolled", piece))) is not None:
            panel.elements += die(face, around(area.middle, small * 0.9))
        self.counters(panel, "piece", piece, area)

    def _note(self, panel: Panel, piece: Piece, area: Area) -> None:
        """Notes a piece's area: by itself, on its place, and by its name there if that shows."""
        place = self.table.where[piece]
        panel.areas["piece", piece] = panel.areas["lies", piece, place] = area
        if self._shows_its_face(piece):
            panel.areas["named", place, self.box.names[piece]] = area

    def counters(self, panel: Panel, each: str, holder: Piece | Place, area: Area) -> None:
        shown = [c for c in self.rules.counters.values() if c.each == each and c.is_shown]
        for index, counter in enumerate(
            c for c in shown if type(self.table.values.get((c.name, holder))) in (int, str)
        ):
            if value := self.table.values[counter.name, holder]:
                size = max(min(1.3 * self.unit, area.height / 2), _BADGE * self.unit)
                label = f"{value} {telling.name(self.stage, counter.name)}" if shown[1:] else value
                panel.elements += badge(label, (area.middle[0], area.y + area.height - size * (index + 0.4)), size, INK)

    def _frame(self, area: Area, fill: str = "none") -> Element:
        line = {
            "stroke": FAINT,
            "stroke_width": self.unit / 14,
            "radius": min(self.unit / 3, area.width / 8),
            "fill": fill,
        }
        return {"rect": {**area.placed, **line, "dash": (self.unit / 3, self.unit / 4) if fill == "none" else ()}}

    def count(self, panel: Panel, count: int, area: Area) -> None:
        size = _BADGE * self.unit
        inset = min(size * 0.4, area.width / 8)
        corner = (area.x + area.width - inset, area.y + area.height - inset)
        panel.elements += badge(count, corner, size, INK, self.font)

    def _count_of_a_heap(self, panel: Panel, count: int, area: Area) -> None:
        """The number stands below a piece that it would hide."""
        size = _BADGE * self.unit
        if max(area.width, area.height) > 2 * size:
            self.count(panel, count, area)
            return
        middle = (max(area.middle[0], 0.6 * size), area.y + area.height + 0.55 * size)
        panel.elements += badge(count, middle, size, INK, self.font)
        panel.height = max(panel.height, middle[1] + size / 2)

    def _pile(self, place: Place, need: Need) -> Panel:
        (width, height), pieces = need.size, self.table.contents.get(place, ())
        lift = min(width, height) / 40
        panel = Panel(width + 2 * lift, height + 2 * lift)
        if not pieces:
            panel.elements.append(self._frame(Area(0, 0, width, height)))
            return panel
        for depth, piece in list(enumerate(reversed(pieces[-3:])))[::-1]:
            self.piece(
                panel, piece, area := around((width / 2 + depth * lift, height / 2 + depth * lift), *self.size(piece))
            )
        panel.areas |= {("piece", piece): area for piece in pieces[:-1] if not self.rules.is_free}
        if pieces[1:]:
            self._count_of_a_heap(panel, len(pieces), area)
        return panel

    def heaps(self, pieces: Sequence[Piece], room: int) -> list[list[Piece]]:
        """Copies lie on each other where there would be no room for all."""
        if len(pieces) <= room:
            return [[piece] for piece in pieces]
        heaps: dict[object, list[Piece]] = {}
        for piece in pieces:
            marks = self.table.marks(piece)
            alike = (self.box.names[piece], self.table.where[piece], *marks)
            heaps.setdefault(alike if self._shows_its_face(piece) else None, []).append(piece)
        return list(heaps.values())

    def _row(self, place: Place, need: Need, given: ZoneEntry) -> Panel:
        (width, height), gap = need.size, min(need.size) / 14
        ever = list(dict.fromkeys(piece for table in self.tables for piece in table.contents.get(place, ())))
        if self.tables[1:] and 0 < len(ever) <= _KEPT_IN_PLACE and (width > 20 or len(ever) == 1):
            return self._kept_in_place(place, ever, need)
        if self.is_tight:
            held = [table.contents.get(place, ()) for table in self.tables]
            sorts = max(len({self.box.names[piece] for piece in pieces}) for pieces in held)
            need = need._replace(pieces=max(1, *map(len, held)), sorts=max(sorts, 1))
        most = max(int(_WIDEST_ROW / (width + gap)), 1)
        most = min(most, 5 if self.places[place].owner else 8) if not self.rules.is_free or need.pieces > 3 else 3
        has_dice = any(self.box.of[piece].columns.get("faces") for piece in ever)
        is_heaped = need.pieces > 1.5 * most or (need.pieces >= 3 * need.sorts and not has_dice and not given.show)
        slots = (
            min(need.sorts if is_heaped else need.pieces, most)
            if not self.rules.is_free
            else max(min(need.sorts, most), 3)
        )
        heaps = self.heaps(self.table.contents.get(place, ()), 0 if is_heaped else 2 * slots)
        # A shared row is there to choose from, so all of it shows. A player's may overlap.
        lines = 1 if self.places[place].owner else math.ceil(max(need.sorts if is_heaped else need.pieces, 1) / slots)
        across = max(slots if lines == 1 else math.ceil((need.sorts if is_heaped else need.pieces) / lines), 1)
        panel = Panel(across * (width + gap) - gap, lines * (height + gap) - gap)
        in_a_line = max(math.ceil(len(heaps) / lines), across)
        step = min(width + gap, (panel.width - width) / max(min(in_a_line, len(heaps)) - 1, 1))
        if not heaps:
            panel.elements.append(self._frame(Area(0, 0, panel.width, panel.height)))
        for index, heap in enumerate(heaps):
            middle = (index % in_a_line * step + width / 2, index // in_a_line * (height + gap) + height / 2)
            self.piece(panel, heap[-1], area := around(middle, *self.size(heap[-1])))
            panel.areas |= {("piece", piece): area for piece in heap}
            if heap[1:]:
                # Below a heap of an upper line there is no room.
                show_count = self._count_of_a_heap if lines == 1 else self.count
                show_count(
                    panel,
                    len(heap),
                    area._replace(width=min(area.width, step) if index < len(heaps) - 1 else area.width),
                )
        return panel

    def _kept_in_place(self, place: Place, ever: Sequence[Piece], need: Need) -> Panel:
        """In a figure, a piece that has gone leaves a gap for its arrow to start from."""
        (width, height), gap = need.size, min(need.size) / 14
        panel = Panel(len(ever) * (width + gap) - gap, height)
        if self.places[place].owner:
            ever = sorted(ever, key=lambda piece: self._leaning(piece, place), reverse=self.is_reversed)
        for index, piece in enumerate(ever):
            area = around((index * (width + gap) + width / 2, height / 2), *self.size(piece))
            panel.areas["lay", piece, place] = area
            if self.table.where[piece] == place:
                self.piece(panel, piece, area)
            else:
                panel.areas.setdefault(("named", place, self.box.names[piece]), area)
                panel.elements.append(self._frame(area))
        return panel

    def _leaning(self, piece: Piece, place: Place) -> int:
        """Says at which end of a player's row a piece lies nearest to the zone that it comes from or goes to."""
        others = [self.places[table.where[piece]] for table in self.tables if table.where[piece] != place]
        if not others:
            return 0
        order = [*self.rules.file.zones, "box"]
        other, own = (order.index(about.zone.name) for about in (others[-1], self.places[place]))
        is_later = other > own or not others[-1].owner
        return 1 if is_later else -1

    def _cell(self, given: ZoneEntry, need: Need, room: float) -> tuple[float, float]:
        if given.cell:
            return given.cell if isinstance(given.cell, tuple) else (given.cell, given.cell)
        crowd = min(math.ceil(math.sqrt(need.pieces)), 3) if max(need.size) < 30 else 1
        return need.size[0] * room * crowd, need.size[1] * room * crowd

    def _lying(self, panel: Panel, place: Place, cell: Area) -> None:
        """The pieces on one place: a large one under the small ones, which stand side by side."""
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
        """Whether it lies on a printed board, which shows its places."""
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
        """A piece on a road or a region stands near one of that area's edges."""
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
        has_links = bool(zone.links) and bool(has_a_map or len(places) <= _MOST_IN_A_CIRCLE)
        is_a_list = (printed or len(places) > _MOST_IN_A_CIRCLE) and not (has_links or has_a_map)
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

    def _arranged(
        self, zone: Zone, columns: Mapping[str, Mapping[str, object]], width: float, height: float, is_bare: bool
    ) -> list[Area]:
        """By the columns x and y, if there are those; or as a loop, a circle of linked places, or lines."""
        count, gap = len(zone.spots), 0 if is_bare else min(width, height) / 14
        given = [(row.get("x"), row.get("y")) for row in columns.values()]
        middles = [(x, y) for x, y in given if isinstance(x, int | float) and isinstance(y, int | float)]
        has_routes = bool(networks.networks_on(self.rules, zone.name))
        if zone.links and len(middles) < count and (has_routes or count <= _MOST_IN_A_CIRCLE):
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
            most = min(_IN_A_LINE, max(int(_WIDEST_ROW / width), 2)) if not is_bare else count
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
