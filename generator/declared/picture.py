"""The picture of a table: the boards and shared zones, and a panel for each seat."""

import math
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import NamedTuple

from generator.declared import telling
from generator.declared.anchors import Anchors
from generator.declared.networks import family_of
from generator.declared.printed import surface_panel
from generator.declared.room import Need, usual_size
from generator.declared.zones.drawer import ZoneDrawer
from generator.plugin import Stage
from generator.scene.areas import Area
from generator.scene.elements import FELT, die, words
from generator.scene.panels import Arrangement, Keys, Panel, compact, extent, for_short_ways, in_rows
from rules_engine.declared.state import State
from rules_engine.declared.table import Table
from rules_engine.kit.zones import Board, Place, Player

Ways = Sequence[tuple[Keys, Keys]]
_TEXT = 2.9
"""The height in print of a line of a figure's own words, in millimetres. Its smallest are four fifths of that."""
_LARGE_ENOUGH = 0.55
"""Of a piece's true size."""
_LARGEST_PRINT = 0.65
"""Of the true size of a card. Smaller pieces print up to their true size."""
_CARD, _LARGEST_TABLE = 55, 2400
_LINES_ACROSS_A_SCREEN = 44
_MOST_TRIES, _NEAR_ENOUGH = 8, 1.03


class View(NamedTuple):
    """What a picture shows.

    `only` are zones as they are named in places, such as "hand@2", and players. With them come the `crops` of the
    printed board, under None, and of each player's mat. A zone with places is cut down to those in `near`, if any.
    Of the empty places round a board that grows, it has room for all `with_frontier`, and for those in `also`.
    `ways` are the pairs of areas between which arrows will run. `page` is its room in print, in millimetres.
    With `counters` it shows only those, each with how it has changed since the table `earlier`.
    """

    viewer: int | None = None
    only: Collection[Hashable] | None = None
    crops: Mapping[Player | None, Sequence[Area]] = {}
    near: Collection[Place] = ()
    with_frontier: bool = False
    shape: float = 1.45
    also: Collection[Place] = ()
    ways: Ways = ()
    page: tuple[float, float] | None = None
    counters: Collection[str] | None = None
    earlier: Table | None = None
    has_empty_piles: bool = True
    has_zeros: bool = True


class _Seating(NamedTuple):
    """A seat's zones run from left to right in one row, unless this says otherwise."""

    is_reversed: bool = False
    is_wrapped: bool = False


class Picture:
    """Draws any of the `states` with the same sizes and in the same order. `unit` is the height of a line of text."""

    def __init__(self, stage: Stage, states: Sequence[State], needs: Mapping[str, Need], view: View) -> None:
        self.stage, self.states, self.needs, self.view = stage, states, needs, view
        self.game = telling.game_at(stage)
        self.rules = self.game.rules
        self.anchors = Anchors(stage, len(states[0].players))
        self._orders: dict[float, tuple[Arrangement, _Seating]] = {}
        self.unit: float = min(usual_size(self.game)) / 8
        if not view.page:
            self._fit_the_screen()
        elif not self._fit_the_page(view.page):
            # A table that is mostly words needs the page's whole height.
            page = view.page[0], 0.75 * stage.room.height
            self.view = view._replace(shape=page[0] / page[1], page=page)
            self._fit_the_page(page)

    def _fit_the_screen(self) -> None:
        lines = _LINES_ACROSS_A_SCREEN * (2.5 if len(self.anchors.surfaces) > 1 else 1)
        for _ in range(2):
            self.unit = max(self._arranged(self.states[-1]).width / lines, 2.5)

    def _fit_the_page(self, page: tuple[float, float]) -> bool:
        """Enlarges the words until they print large enough, and tells whether they do.

        Words need room, which makes the picture larger and so its words smaller in print.
        """
        width, height = (max(side - 2 * _TEXT, 10) for side in page)
        self.unit, self._orders = _TEXT, {}
        lacks: dict[float, float] = {}
        for _ in range(_MOST_TRIES):
            panel = self._arranged(self.states[-1])
            has_cards = any(min(area[2:]) > _CARD for area in panel.areas.values())
            shrinking = max(panel.width / width, panel.height / height, 1 / _LARGEST_PRINT if has_cards else 1)
            lack = lacks[self.unit] = _TEXT * shrinking / self.unit
            if 0.92 < lack <= _NEAR_ENOUGH:
                break
            self.unit *= min(lack, max(_LARGEST_TABLE / max(panel.size), 1))
        # Where words never get large enough, ever larger ones would only make the pieces vanish.
        least = min(lacks.values())
        bearable = _NEAR_ENOUGH if least <= _NEAR_ENOUGH else 1.15 * least
        self.unit = min(unit for unit, lack in lacks.items() if lack <= bearable)
        return least <= _NEAR_ENOUGH

    @property
    def margin(self) -> float:
        """Gives the room round the table, for the marks on its edge."""
        return 0.8 * self.unit

    def in_print(self, width: float) -> float:
        """Gives the millimetres at which a width of this picture should print."""
        return width * _TEXT / self.unit

    def of(self, state: State) -> Panel:
        inner, whole = self._arranged(state), Panel()
        whole.add(inner, self.margin, self.margin)
        whole.width, whole.height = inner.width + 2 * self.margin, inner.height + 2 * self.margin
        return whole

    def _arranged(self, state: State) -> Panel:
        if self.view.only is None:
            shared, seats = self._panels(state, _Seating())
            return self._whole_table(shared, seats)
        if self.unit not in self._orders:
            self._orders[self.unit] = min(map(self._arrangement, self._seatings()))
        order, seating = self._orders[self.unit]
        shared, seats = self._panels(state, seating)
        return order.of([*shared, *seats]) if shared or seats else Panel(10, 10)

    def _whole_table(self, shared: Sequence[Panel], seats: Sequence[Panel]) -> Panel:
        """Sets the seats below the shared zones, or beside a large one if that shows all larger."""
        shape = self.view.shape
        usual, others = compact([shared, seats], self.unit, shape), []
        if len(self.anchors.surfaces) > 1:
            return min(usual, self._round_the_board(shared, seats), key=lambda panel: extent(panel, shape))
        if self.view.page and shared and all(shared[0].height > 1.5 * other.height for other in shared[1:]):
            groupings = ([shared[1:], seats], [[*shared[1:], *seats]])
            others = [compact(groups, self.unit, shape, left=shared[0]) for groups in groupings]
        return min([usual, *others], key=lambda panel: extent(panel, shape))

    def _round_the_board(self, shared: Sequence[Panel], seats: Sequence[Panel]) -> Panel:
        """Seats two players beside the board, and the rest below it."""
        gap = self.unit / 3
        upper = in_rows([in_rows(shared, gap, 0), in_rows(seats[:2], gap, 0)], gap)
        return in_rows([upper, *seats[2:]], gap, upper.width)

    def _seatings(self) -> list[_Seating]:
        """Gives the ways to set out a seat's zones that are worth trying."""
        zones = {str(key).partition("@")[0] for key in self.view.only or () if "@" in str(key)}
        turned = [_Seating(is_reversed=True)] if zones and self.view.ways else []
        wrapped = [_Seating(is_wrapped=True)] if len(zones) > 2 else []
        return [_Seating(), *turned, *wrapped]

    def _arrangement(self, seating: _Seating) -> tuple[Arrangement, _Seating]:
        """Leaves room for the largest that each panel is, at the start or at the end."""
        ends = [self._panels(state, seating) for state in dict.fromkeys((self.states[0], self.states[-1]))]
        first, last = ([*shared, *seats] for shared, seats in (ends[0], ends[-1]))
        for panel, other in zip(last, first, strict=True):
            panel.width, panel.height = max(panel.width, other.width), max(panel.height, other.height)
        if not last:
            return Arrangement(0, ()), seating
        enough = self.view.page[0] / _LARGE_ENOUGH if self.view.page else 0
        found = for_short_ways(last, self.view.ways, 0.7 * self.unit, self.view.shape, enough)
        return found._replace(cost=found.cost * (1.03 if any(seating) else 1)), seating

    def _panels(self, state: State, seating: _Seating) -> tuple[list[Panel], list[Panel]]:
        """Gives the shared panels, and those of the seats."""
        rules, view = self.rules, self.view
        tables = [other.table for other in self.states]
        drawer = ZoneDrawer(self.stage, state.table, tables, view.viewer, self.needs, self.unit)
        drawer.with_frontier, drawer.also, drawer.is_tight = view.with_frontier, view.also, bool(view.page)
        drawer.is_reversed = seating.is_reversed
        mats = [surface.area.height for owner, surface in self.anchors.surfaces.items() if owner]
        drawer.tallest = max(mats, default=math.inf) / 6
        zones = [name for name in (*rules.file.zones, "box") if name not in rules.networks]

        def is_used(name: str, owner: Player | None) -> bool:
            whole = rules.places.whole(rules.zones[name], owner)
            return view.has_empty_piles or isinstance(whole, Board) or any(whole in one.contents for one in tables)

        def loose(owner: Player | None) -> list[Panel]:
            own = [name for name in zones if rules.zones[name].each_player == bool(owner)]
            return [
                self._zone(drawer, name, owner) for name in own if self._is_loose(name, owner) and is_used(name, owner)
            ]

        flowing = loose(None)
        tallest = max((panel.height for panel in flowing), default=1)
        flowing.sort(key=lambda panel: panel.height < 0.6 * tallest)
        shared = [*self._printed(drawer, None), *flowing, self._counters(drawer, state, None)]
        seats = []
        beside_the_mats = {player: loose(player) for player in state.players}
        longest = max(sum(zone.width + self.unit for zone in own) for own in beside_the_mats.values())
        for player, own in beside_the_mats.items():
            mat = self._printed(drawer, player)
            if own or view.only is None or player in view.only:
                beside_it = self._seat(drawer, state, player, self._set_out(own, mat, seating, longest))
                seats.append(in_rows([*mat, beside_it], self.unit / 3, math.inf if view.only is None else 0))
            else:
                seats += mat
        return [panel for panel in shared if panel.width], seats

    def _is_loose(self, name: str, owner: Player | None) -> bool:
        """Tells whether a zone gets a panel of its own."""
        rules, only = self.rules, self.view.only
        given = rules.file.zones.get(name)
        if given and given.at and not owner and (None in self.anchors.surfaces or only is None):
            return False
        if only is None:
            return (given.show != "nothing" and not given.on) if given else rules.is_free
        return any(rules.places.whole(rules.zones[member], owner) in only for member in family_of(rules, name))

    def _zone(self, drawer: ZoneDrawer, name: str, owner: Player | None) -> Panel:
        zone = self.rules.zones[name]
        near = [place for place in self.view.near if self.rules.places[place].board == drawer.places.whole(zone, owner)]
        return drawer.panel(zone, owner, near)

    def _printed(self, drawer: ZoneDrawer, owner: Player | None) -> list[Panel]:
        """Gives the board or a mat, whole or in its crops."""
        surface, is_whole = self.anchors.surfaces.get(owner), self.view.only is None
        if not surface:
            return [self._placed_freely(drawer)] if is_whole and not owner else []
        if not is_whole and not self.view.crops.get(owner):
            return []
        panel = surface_panel(drawer, self.anchors, surface)
        if is_whole:
            return [panel]
        crops = [crop.shared(surface.area) for crop in self.view.crops[owner]]
        return [panel if crop == surface.area else panel.cropped(crop) for crop in crops]

    def _placed_freely(self, drawer: ZoneDrawer) -> Panel:
        """Gives the zones that have an `at`, in a game with no printed board."""
        panel, rules = Panel(), self.rules
        for name, given in rules.file.zones.items():
            if given.at and not given.each and name not in rules.networks and given.show != "nothing":
                panel.add(drawer.panel(rules.zones[name], None), *given.at)
        return panel

    def _counters(self, drawer: ZoneDrawer, state: State, player: Player | None, widest: float = 0) -> Panel:
        """Gives a player's counters side by side, or the shared ones and the dice one below the other."""
        rules, view, table, unit, panels = self.rules, self.view, state.table, self.unit, []
        for name, counter in rules.counters.items():
            is_theirs = counter.each == ("player" if player else None)
            is_in_use = (counter.is_shown or counter.is_private) and (name != "score" or name in rules.used)
            is_wanted = view.counters is None or name in view.counters
            if not (is_theirs and is_in_use and is_wanted) or (not player and (name, None) in self.anchors.tracks):
                continue
            if not view.has_zeros and player and not any(table.read(name, other) for other in state.players):
                continue
            title = telling.name(self.stage, name)
            label = self._value(state, name, player) if drawer.may_read(name, player) else "?"
            area = Area(0, 0, unit * (0.46 * len(title) + 0.47 * max(len(label), 2) + 1.2), 1.5 * unit)
            back = {"rect": {**area.placed, "radius": unit / 2, "fill": "white" if player else FELT}}
            text = words(f"{title.capitalize()} {label}", area, unit, align="center")
            panels.append(Panel(*area[2:], [back, text], {("counter", name, player): area}))
        if not player:
            panels += [self._dice(state, name) for name in rules.dice if self._shows_dice(name)]
        return in_rows(panels, unit / 2, widest)

    def _value(self, state: State, counter: str, player: Player | None) -> str:
        """Gives a counter's value, and in brackets how it has changed."""
        value = state.table.read(counter, player)
        label = self.game.label(state, value) if value is not None else "–"
        before = self.view.earlier.read(counter, player) if self.view.earlier else value
        if type(value) is type(before) is int and value != before:
            return f"{label} ({value - before:+})".replace("(-", "(−")
        return label

    def _shows_dice(self, name: str) -> bool:
        if self.view.counters is not None:
            return name in self.view.counters
        is_whole = self.view.only is None and self.view.has_zeros
        return is_whole or any((name, None) in state.table.values for state in self.states)

    def _dice(self, state: State, name: str) -> Panel:
        (sides, count), unit = self.rules.dice[name], self.unit
        rolled = state.table.values.get((name, None), (sides[-1],) * count)
        faces = rolled if isinstance(rolled, tuple) else (rolled,)
        area = Area(0, 0, (2.9 * len(faces) - 0.4) * unit, 2.5 * unit)
        panel = Panel(*area[2:], areas={("counter", name, None): area})
        for index, face in enumerate(faces):
            panel.elements += die(face, Area(index * 2.9 * unit, 0, 2.5 * unit, 2.5 * unit))
        return panel

    def _set_out(self, zones: Sequence[Panel], mat: Sequence[Panel], seating: _Seating, longest: float) -> Panel:
        """Sets out a player's zones that do not lie on the mat. `longest` is the most that any player's would take."""
        gap, widest = 0.8 * self.unit, math.inf
        if mat:
            widest = 0 if self.view.only is None else mat[0].width
        elif seating.is_wrapped:
            widest = 0.67 * longest
        return in_rows(zones[::-1] if seating.is_reversed else zones, gap, widest)

    def _seat(self, drawer: ZoneDrawer, state: State, player: Player, body: Panel) -> Panel:
        unit, name, colour = self.unit, telling.seat_name(self.stage, player - 1), drawer.colour(player)
        heading, pad = Area(0, 0, 0.6 * unit * len(name), 1.5 * unit), 0.6 * unit
        title = Panel(*heading[2:], [words(name, heading, unit, colour, font=drawer.font)])
        # In print, counters must not make the seat much wider than its pieces.
        widest = 14 if self.view.page else 20
        counters, inner = self._counters(drawer, state, player, max(body.width, widest * unit)), Panel()
        inner.add(title, 0, 0)
        if counters.width:
            is_beside = title.width + counters.width <= max(
                body.width, 7 * unit if self.anchors.surfaces else 12 * unit
            )
            inner.add(counters, *((title.width + unit / 3, 0) if is_beside else (0, 1.7 * unit)))
        if body.width:
            inner.add(body, 0, inner.height + unit / 3)
        area = Area(0, 0, inner.width + 2 * pad, inner.height + 2 * pad)
        frame = {**area.placed, "radius": unit / 2, "fill": FELT, "stroke": colour, "stroke_width": unit / 12}
        panel = Panel(*area[2:], [{"rect": frame}], {("player", player): heading.moved(pad, pad)})
        panel.add(inner, pad, pad)
        return panel
