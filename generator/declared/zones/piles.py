"""Draws the zones that have no places: piles and rows."""

import math
from collections.abc import Sequence

from generator.declared.room import Need
from generator.declared.zones.pieces import BADGE, WIDEST_ROW, PieceDrawer
from generator.scene.areas import Area, around
from generator.scene.elements import INK, badge
from generator.scene.panels import Panel
from rules_engine.kit.zones import Piece, Place, Zone
from rules_engine.language.game_file import ZoneEntry

_KEPT_IN_PLACE = 7


class PileDrawer(PieceDrawer):
    def _is_a_pile(self, zone: Zone, given: ZoneEntry, need: Need) -> bool:
        is_heap = (
            (need.sorts > 14 and not zone.each_player)
            or zone.name in ("discard", "box")
            or zone.name in self.rules.reshuffles.values()
        )
        return given.show == "pile" or (given.show is None and (zone.seen_by == "nobody" or is_heap))

    def _count_of_a_heap(self, panel: Panel, count: int, area: Area) -> None:
        """Draws the number of a heap, below the piece if it would hide that."""
        size = BADGE * self.unit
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
        has_dice = any(self.box.of[piece].columns.get("faces") for piece in ever)
        across, lines, room = self._slots_of_a_row(place, need, may_heap=not has_dice and not given.show)
        heaps = self.heaps(self.table.contents.get(place, ()), room)
        panel = Panel(across * (width + gap) - gap, lines * (height + gap) - gap)
        in_a_line = max(math.ceil(len(heaps) / lines), across)
        step = min(width + gap, (panel.width - width) / max(min(in_a_line, len(heaps)) - 1, 1))
        if not heaps:
            panel.elements.append(self._frame(Area(0, 0, panel.width, panel.height)))
        # Below a heap of an upper line there is no room for its number.
        show_count = self._count_of_a_heap if lines == 1 else self.count
        for index, heap in enumerate(heaps):
            middle = (index % in_a_line * step + width / 2, index // in_a_line * (height + gap) + height / 2)
            area = around(middle, *self.size(heap[-1]))
            self.piece(panel, heap[-1], area)
            panel.areas |= {("piece", piece): area for piece in heap}
            if heap[1:]:
                in_sight = area if heap is heaps[-1] else area._replace(width=min(area.width, step))
                show_count(panel, len(heap), in_sight)
        return panel

    def _slots_of_a_row(self, place: Place, need: Need, *, may_heap: bool) -> tuple[int, int, int]:
        """Gives the slots in a line, the lines, and how many pieces can lie there before copies are heaped."""
        is_own, width = bool(self.places[place].owner), need.size[0] + min(need.size) / 14
        most = min(max(int(WIDEST_ROW / width), 1), 5 if is_own else 8)
        if self.rules.is_free and need.pieces <= 3:
            most = 3
        is_heaped = need.pieces > 1.5 * most or (may_heap and need.pieces >= 3 * need.sorts)
        count = need.sorts if is_heaped else need.pieces
        slots = max(min(need.sorts, most), 3) if self.rules.is_free else min(count, most)
        # A shared row is there to choose from, so all of it shows. A player's may overlap.
        lines = 1 if is_own else math.ceil(max(count, 1) / slots)
        across = slots if lines == 1 else math.ceil(count / lines)
        return max(across, 1), lines, 0 if is_heaped else 2 * slots

    def _kept_in_place(self, place: Place, ever: Sequence[Piece], need: Need) -> Panel:
        """Draws a row for a figure, in which a piece that has gone leaves a gap for its arrow to start from."""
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
