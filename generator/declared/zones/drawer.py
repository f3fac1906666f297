"""Draws one zone as a panel under its name."""

from collections.abc import Collection

from generator.declared import telling
from generator.declared.zones.boards import BoardDrawer
from generator.declared.zones.pieces import PLAIN
from generator.declared.zones.piles import PileDrawer
from generator.scene.areas import Area
from generator.scene.elements import words
from generator.scene.panels import Panel
from rules_engine.kit.zones import Board, Place, Player, Zone


class ZoneDrawer(PileDrawer, BoardDrawer):
    def panel(self, zone: Zone, owner: Player | None, near: Collection[Place] = ()) -> Panel:
        """Draws a zone under its name. Of places that are printed pieces, it may show only those that are `near`."""
        given, whole = self.rules.file.zones.get(zone.name, PLAIN), self.places.whole(zone, owner)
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
        panel.elements.append(words(telling.capital(title), Area(0, 0, panel.width, 1.2 * self.unit), self.unit))
        panel.add(body, 0, 1.3 * self.unit)
        return panel
