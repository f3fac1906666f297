"""Draws single pieces as one viewer sees them, with their owners and counters."""

import math
from collections.abc import Collection, Mapping, Sequence

from generator.declared import polyominoes, telling
from generator.declared.networks import Lane
from generator.declared.polyominoes import pose_of
from generator.declared.room import Need, usual_size
from generator.plugin import Element, Stage
from generator.scene.areas import Area, around
from generator.scene.elements import FAINT, INK, PLAYER_COLOURS, badge, die
from generator.scene.panels import Panel
from rules_engine.declared.table import Table
from rules_engine.kit.zones import Piece, Place, Player, Zone
from rules_engine.language.box import Sort
from rules_engine.language.game_file import ZoneEntry

EVERYONE = -1
"""A viewer who sees only what all the players see."""
WIDEST_ROW = 330
BADGE = 1.1
PLAIN = ZoneEntry()


class PieceDrawer:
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
        self.stage, self.table, self.tables, self.viewer = stage, table, tables, viewer
        self.needs, self.unit = needs, unit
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

    def _need(self, zone: Zone) -> Need:
        return self.needs.get(zone.name) or Need(usual_size(self.game), 3 if self.rules.is_free else 1, 3)

    def size(self, piece: Piece) -> tuple[float, float]:
        sort = self.box.of[piece]
        is_plain = self._hides_its_shape(piece)
        width, height = self.box.sets[sort.set].size if is_plain else polyominoes.size_of(self.rules, sort)
        return width * self._zoom, height * self._zoom

    def _hides_its_shape(self, piece: Piece) -> bool:
        """Tells whether an unseen polyomino's outline would give it away, as not all of its set have that."""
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
        sort, about, pose = self.box.of[piece], self.places[self.table.where[piece]], pose_of(self.table, piece)
        is_across = sort.row.squares and pose.quarters % 2
        self._note(panel, piece, around(area.middle, area.height, area.width) if is_across else area)
        if turn is None:
            turn = pose.quarters * 360 / (about.zone.grid.sides if about.zone.grid and not about.area else 4)
        given = self.rules.file.zones.get(about.zone.name, PLAIN)
        if not self._shows_its_face(piece):
            panel.elements.append(self._back(piece, area, turn))
        elif given.side == "back" and self.box.sets[sort.set].has_back:
            reverse = {"name": sort.row.reference, "side": "back", "rotate": turn}
            panel.elements.append({"piece": {**reverse, **area.placed}})
            self.counters(panel, "piece", piece, area)
        else:
            panel.elements.append(polyominoes.face(self.rules, self._as_owned(piece), area, turn, pose.is_mirrored))
            self._marks(panel, piece, label or area, given)

    def _back(self, piece: Piece, area: Area, turn: float) -> Element:
        sort = self.box.of[piece]
        if not self.box.sets[sort.set].has_back or self._hides_its_shape(piece):
            look = {"radius": area.width / 16, "fill": "#7d8a99", "stroke": "white", "stroke_width": area.width / 40}
            return {"rect": {**area.placed, **look, "rotate": turn}}
        # Backs may differ from row to row, and must give nothing away.
        alike = (row for row in self.box.sets[sort.set].rows if row.squares == sort.row.squares)
        first = next(alike) if self.viewer is not None else sort.row
        # A back has the mirrored outline, and a laid piece must still cover its own squares.
        is_laid = sort.row.squares and self.places[self.table.where[piece]].board
        is_mirrored = bool(is_laid and not pose_of(self.table, piece).is_mirrored)
        return {
            "piece": {"name": first.reference, "side": "back", "rotate": turn, "mirror": is_mirrored, **area.placed}
        }

    def _as_owned(self, piece: Piece) -> Sort:
        """Gives the row to show: a player's piece that has changed hands takes its new owner's colour."""
        sort, owner = self.box.of[piece], self.table.owner(piece)
        if not owner or sort.columns.get("player") in (None, 0, owner):
            return sort
        others = (other for other in self.box.sorts.values() if other.set == sort.set)
        return next((other for other in others if other.columns["player"] == owner), sort)

    def _marks(self, panel: Panel, piece: Piece, area: Area, given: ZoneEntry) -> None:
        """Draws a piece's owner where nothing else shows that, the face that it has rolled, and its counters."""
        sort, about, owner = self.box.of[piece], self.places[self.table.where[piece]], self.table.owner(piece)
        has_colours = sort.columns.get("player") or (given.on and "player" in self.box.columns)
        small = min(area.width, area.height)
        if owner and self._owners_count and about.board and not (about.owner or has_colours or sort.row.edges):
            corner = (area.x + small / 4, area.y + small / 4)
            panel.elements += badge(owner, corner, BADGE * self.unit, self.colour(owner), self.font)
        if ("#rolled", piece) in self.table.values:
            panel.elements += die(self.table.values["#rolled", piece], around(area.middle, small * 0.9))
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
                size = max(min(1.3 * self.unit, area.height / 2), BADGE * self.unit)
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
        size = BADGE * self.unit
        inset = min(size * 0.4, area.width / 8)
        corner = (area.x + area.width - inset, area.y + area.height - inset)
        panel.elements += badge(count, corner, size, INK, self.font)
