"""Decides what a figure shows: what its example names, or else what its moves touch."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Literal

from generator.declared import telling
from generator.declared.anchors import Anchors, Surface
from generator.declared.captions import UNTOLD, Line, zone_of
from generator.declared.networks import family_of
from generator.declared.picture import Picture, View, Ways
from generator.declared.room import needs_in_print
from generator.plugin import Stage
from generator.scene.areas import Area, around, spanning
from generator.source.diagnostics import error, quoted, suggest
from rules_engine import Decision, Event, Model
from rules_engine.declared.state import State
from rules_engine.kit.zones import Place, Player
from rules_engine.language.game_file import Texts

_SMALLEST_CROP = 0.4
"""Of the board's longer side: a smaller part would not show where it lies."""


class Framing(Model):
    """An example's `figure`. Without `zones` or `parts`, it shows whatever the moves touch."""

    show: Literal["after", "before", "both", "set-up"] = "after"
    zones: Texts = ()
    parts: Texts = ()
    counters: Texts = ()
    events: Texts = ()


class Framer:
    """`lines` are those of the caption, and `events` all that happened."""

    def __init__(self, stage: Stage, states: Sequence[State], events: Sequence[Event], lines: Sequence[Line]) -> None:
        self.stage, self.states, self.events, self.lines = stage, states, events, lines
        self.game = telling.game_at(stage)
        self.rules = self.game.rules
        self.anchors = Anchors(stage, len(states[0].players))
        self.only: set[Hashable] = set()
        self.crops: defaultdict[Player | None, list[Area]] = defaultdict(list)

    def view(self, framing: Framing, tried: Sequence[Place]) -> View:
        """Chooses what the figure shows. `tried` are the places of a move that is refused."""
        rules = self.rules
        for zone in set(framing.zones) - rules.zones.keys() - {"all"}:
            raise error(None, f"the game has no zone {quoted(zone)}", suggest(zone, [*rules.zones, "all"]))
        for counter in set(framing.counters) - rules.counters.keys():
            raise error(None, f"the game has no counter {quoted(counter)}", suggest(counter, rules.counters))
        if any(rules.counters[name].each == "player" for name in framing.counters):
            self.only.update(self._seats())
        ways = [(mark.origin, mark.goal) for line in self.lines for mark in line.marks if mark.origin and mark.goal]
        touched = list(dict.fromkeys([*self._touched_places(), *tried]))
        shown = [name for name, given in rules.file.zones.items() if given.show != "nothing"]
        if not (framing.zones or framing.parts or touched or self.anchors.surfaces) and self._counting():
            # Only counters change. A piece whose effect names the action may be the reason.
            self.only.update(self._counting())
            in_force = [name for name in shown if self._reacts(name)]
            return self._named(in_force, (), ways)._replace(has_empty_piles=False)
        if "all" in framing.zones or not (framing.zones or framing.parts or touched):
            if self.anchors.surfaces or "all" in framing.zones:
                return View(has_empty_piles=False)
            return self._named(shown, (), ways)._replace(has_empty_piles=False)
        if framing.zones or framing.parts:
            return self._named(framing.zones, framing.parts, ways)
        return self._touched(touched, ways)

    def _reacts(self, zone: str) -> bool:
        """Tells whether a piece in force in that zone names an action that was taken."""
        rules, table, given = self.rules, self.states[0].table, self.rules.file.zones[zone]
        owners = self._counting() if given.each else [None]
        places = [Place(rules.places.whole(rules.zones[zone], owner)) for owner in owners]
        sorts = [rules.box.of[piece] for place in places for piece in table.contents.get(place, ())]
        effects = " ".join(str(sort.columns.get(column)) for sort in sorts for column in given.active)
        return any(event.kind.replace("_", " ") in effects for event in self.events if telling.is_action(event))

    def _touched_places(self) -> list[Place]:
        if self.rules.file.log == "own":
            found = [place for line in self.lines for mark in line.marks[-1:] for place in (mark.source, mark.target)]
        else:
            found = [data.get(key) for _, data in self.events for key in ("from", "to", "at")]
        zones = self.rules.file.zones
        names = {place: self.rules.places[place].zone.name for place in found if place}
        return [place for place, name in names.items() if name in zones and zones[name].show != "nothing"]

    def _seats(self) -> Sequence[Player]:
        """Gives the players who take part, or the one whose turn it is."""
        if self.rules.file.log == "own":
            seats = {line.seat for line in self.lines if line.seat is not None and line.marks}
        else:
            seats = {data["seat"] for kind, data in self.events if data.get("seat") is not None and kind not in UNTOLD}
        pending = self.states[0].pending
        if not seats and isinstance(pending, Decision):
            seats = {pending.seat}
        return [Player(seat + 1) for seat in sorted(seats)] or self.states[0].players

    def _named(self, zones: Sequence[str], parts: Sequence[str], ways: Ways) -> View:
        rules, seats = self.rules, self._seats()
        for name in parts:
            self._add_part(name, seats)
        for name in zones:
            for owner in seats if rules.zones[name].each_player else [None]:
                self._add_zone(name, owner)
        has_own_zones = any(rules.zones[name].each_player for name in zones)
        if has_own_zones:
            self.only.update(seats)
        elif not parts and rules.file.log == "all":
            self.only.update(self._counting())
        return View(only=self.only, crops=self.crops, ways=ways)

    def _counting(self) -> set[Player]:
        """Gives the players whose counters change."""
        changes = (data for kind, data in self.events if kind == "scored" or data.get("is_own"))
        return {Player(data["seat"] + 1) for data in changes}

    def _add_part(self, name: str, seats: Sequence[Player]) -> None:
        surfaces = [self.anchors.surfaces[key] for key in (None, *seats) if key in self.anchors.surfaces]
        having = [surface for surface in surfaces if name in surface.parts]
        if not having:
            ids = [key for surface in surfaces for key in surface.parts]
            hint = suggest(name, ids) if ids else 'name a board or a mat under "picture", and give its elements ids'
            raise error(None, f"no element of the board or the mats has the id {quoted(name)}", hint)
        for surface in having[:1] if having[0].owner is None else having:
            self._add_crop(surface, spanning(surface.parts[name]).grown(0.5))

    def _add_crop(self, surface: Surface, crop: Area) -> None:
        crops = self.crops[surface.owner]
        if not any(_contains(other, crop) for other in crops):
            crops[:] = [*(other for other in crops if not _contains(crop, other)), crop]

    def _add_zone(self, name: str, owner: Player | None) -> None:
        """Shows a zone: one with places on its board, and a pile by itself unless it is in sight already."""
        rules, zone = self.rules, self.rules.zones[name]
        whole = rules.places.whole(zone, owner)
        if self._lies_at(name):
            self._add_crop(self.anchors.surfaces[None], self.anchors.surfaces[None].area)
        elif self.anchors.has(name) and zone.is_board:
            own = [found for place, found in self.anchors.spaces.items() if zone_of(place) == whole]
            self._add_district(own[0][0], spanning([box for _, boxes in own for box in boxes]))
        elif not self._is_in_sight(Place(whole)) and (not self.anchors.surfaces or self._is_ever_used(Place(whole))):
            self.only.add(whole)

    def _lies_at(self, name: str) -> bool:
        """Tells whether a zone has its place on the printed board by `at`."""
        zones = [self.rules.file.zones.get(member) for member in self._with_its_board(name)]
        return None in self.anchors.surfaces and any(given and given.at and not given.each for given in zones)

    def _with_its_board(self, name: str) -> list[str]:
        return [other for other in self.rules.file.zones if name in family_of(self.rules, other)]

    def _is_in_sight(self, place: Place) -> bool:
        if place not in self.anchors.spaces:
            return False
        surface, boxes = self.anchors.spaces[place]
        return any(_contains(crop, spanning(boxes)) for crop in self.crops[surface.owner])

    def _is_ever_used(self, place: Place) -> bool:
        return self.rules.places[place].zone.is_board or any(state.table.contents.get(place) for state in self.states)

    def _add_district(self, surface: Surface, wanted: Area) -> None:
        """Shows the smallest part that has an id and holds the area, or else the area with its surroundings."""
        districts = [area for area in self.anchors.districts(surface).values() if _contains(area, wanted)]
        if districts:
            self._add_crop(surface, min(districts, key=lambda area: area.width * area.height).grown(0.5))
            return
        whole = surface.area
        least = _SMALLEST_CROP * max(whole[2:])
        width = min(max(wanted.width + least / 3, least), whole.width)
        height = min(max(wanted.height + least / 3, 0.8 * least), whole.height)
        x, y, _, _ = around(wanted.middle, width, height)
        crop = Area(min(max(x, 0), whole.width - width), min(max(y, 0), whole.height - height), width, height)
        self._add_crop(surface, whole if width * height > 0.6 * whole.width * whole.height else crop)

    def _touched(self, places: Sequence[Place], ways: Ways) -> View:
        rules, anchors = self.rules, self.anchors
        on_the_board, near = [], []
        for place in places:
            about = rules.places[place]
            if self._lies_at(about.zone.name):
                on_the_board.append(place)
            elif place in anchors.spaces and (about.board or not anchors.spaces[place][0].owner):
                surface, boxes = anchors.spaces[place]
                self._add_district(surface, spanning(boxes))
            elif about.board:
                self.only.add(about.board)
                near.append(place)
        if on_the_board:
            self._add_district(anchors.surfaces[None], self._span_on_the_board(on_the_board))
        piles = [place for place in places if not rules.places[place].board and place not in on_the_board]
        self.only.update(place for place in piles if not self._is_in_sight(place))
        self.only.update(self._counting())
        for (name, _), (surface, boxes) in anchors.tracks.items():
            if any(data.get("counter") == name and not data.get("is_own") for _, data in self.events):
                self._add_district(surface, spanning(boxes))
        return View(only=self.only, crops=self.crops, near=near, ways=ways)

    def _span_on_the_board(self, places: Sequence[Place]) -> Area:
        """Gives the area of places that lie on the printed board by `at`. A link comes with its two ends."""
        rules, board = self.rules, self.anchors.surfaces[None].area
        wanted = list(places)
        for place in places:
            about = rules.places[place]
            network = rules.networks.get(about.zone.name)
            wanted += [Place(f"{network.on}:{end}") for end in network.touches.get(about.spot, ())] if network else []
        view = View(only=(), crops={None: [board]})
        picture = Picture(self.stage, self.states[-1:], needs_in_print(self.game, self.states), view)
        areas = picture.of(self.states[-1]).areas
        found = [areas[place].moved(-picture.margin, -picture.margin) for place in wanted if place in areas]
        return spanning(found) if found else board


def changed_counters(events: Sequence[Event], framing: Framing) -> set[str]:
    """Gives the counters that a figure shows: those that change, and those that it names."""
    changed = {"score" if kind == "scored" else data.get("counter") or data.get("dice") for kind, data in events}
    return {str(name) for name in changed if name} | set(framing.counters)


def _contains(outer: Area, inner: Area) -> bool:
    return outer.grown(1).overlap(inner) >= 0.999 * inner.width * inner.height
