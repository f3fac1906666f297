"""The table after the set-up, with every piece at its true size: what a virtual table starts from."""

import math
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from generator import limits
from generator.declared import polyominoes, telling
from generator.declared.anchors import Anchors
from generator.declared.room import Need, needs_of, usual_needs
from generator.declared.zones.drawer import ZoneDrawer
from generator.plugin import Stage
from generator.scene.areas import Area, around, spanning
from generator.scene.elements import FELT, words
from generator.scene.panels import Panel, compact, in_rows
from generator.set_out import Copy, Count, Die, Pile, PileSpot, Seat, SetOut
from generator.source.diagnostics import error
from rules_engine import Chance
from rules_engine.declared.state import State
from rules_engine.declared.table import Table
from rules_engine.kit.zones import Board, Piece, Place, Player, Zone
from rules_engine.play import Dice

_TEXT, _GAP, _DIE = 9, 14, 24
_COUNTER, _HAND, _WIDEST_SEAT = (84, 50), 320, 680
_IN_A_ROW, _WIDEST_LAND = 8, 13


def set_out(stage: Stage, players: int, seed: int) -> SetOut:
    game = telling.game_at(stage)
    state, luck = game.start(players), Dice(seed)
    homes = _in_piles(game.unpacked(players))
    while not state.opening and isinstance(pending := game.pending(state), Chance):
        homes |= _in_piles(state.table)
        state, _ = game.apply(state, luck(pending))
    is_done = state.is_set_up
    state = game.as_it_opened(state) if state.opening else state
    done = _Setter(stage, state, Random(seed), homes | _in_piles(state.table)).whole()
    return done if is_done else done._replace(unfinished="the set-up has a choice for the players, and stops there")


def _in_piles(table: Table) -> dict[Piece, Place]:
    """Gives the pieces that lie in face-down piles, each with its pile."""
    piles = (place for place in table.contents if table.rules.places[place].is_bag)
    return {piece: place for place in piles for piece in table.contents[place]}


class _Setter(ZoneDrawer):
    """Draws the zones empty, and then says where the pieces of the `state` lie on them."""

    def __init__(self, stage: Stage, state: State, random: Random, homes: Mapping[Piece, Place]) -> None:
        game = telling.game_at(stage)
        needs = needs_of(game, [state.table], usual_needs(game, len(state.players)))
        super().__init__(stage, bare := Table(game.rules), [bare], None, needs, _TEXT)
        self.state, self.random = state, random
        own = [z for z in self.rules.zones.values() if z.each_player and z.seen_by == "owner" and not z.is_board]
        self.hand = min(own, key=lambda zone: zone.name != "hand", default=None)
        self.counted: list[tuple[str, int]] = []
        self.homes, self.anchors = homes, Anchors(stage, len(state.players))
        self.middles: dict[Place, tuple[float, float]] = {}

    def whole(self) -> SetOut:
        seats = [self._seat(player) for player in self.state.players]
        half = math.ceil(len(seats) / 2)
        # Players sit clockwise.
        rows = [in_rows(seats[half:], 2 * _GAP), self._shared(), in_rows(seats[:half][::-1], 2 * _GAP)]
        table, widest = Panel(), max(row.width for row in rows)
        for row in (row for row in rows if row.width):
            table.add(row, _GAP + (widest - row.width) / 2, table.height + _GAP)
        for home in set(self.homes.values()):
            if home in table.areas and self._is_one_pile(self.places[home].zone):
                self.middles[home] = self._slots(home, table.areas[home])[0].middle
        areas, sitting, piles = table.areas, [], list(self._printed(table))
        for player in self.state.players:
            hand = areas["hand", player]
            sitting.append(Seat(PileSpot(hand.middle, hand[2:]), player > half))
            held = self.state.table.contents.get(Place(self.places.whole(self.hand, player)), ()) if self.hand else ()
            for piece, spot in zip(held, _side_by_side(hand, len(held), self._largest(held)), strict=True):
                piles.append(Pile(spot, [self._copy(piece)._replace(is_face_down=False)], hand=player))
        spots = []
        for place, area in areas.items():
            if type(place) is Place:
                piles += self._piles(place, area)
                about = self.places[place]
                cells = [area] if about.board else self._slots(place, area)
                is_pile = not about.board and self._is_one_pile(about.zone)
                spots += [PileSpot(cell.middle, cell[2:], is_pile) for cell in cells if self._is_for_one(place)]
        for place, pieces in self.state.table.contents.items():
            if pieces and self.places[place].area:
                piles += self._on_a_tile(place, table)
        counters = [Count(areas["counter", n].middle, *counter) for n, counter in enumerate(self.counted)]
        size = (widest + 2 * _GAP, table.height + _GAP)
        if max(size) > limits.LENGTH_MM:
            message = f"the table would be {max(size):,.0f} mm across, and the limit is {limits.LENGTH_MM:,}"
            raise error(
                telling.line_of(self.stage.content, ("game", "zones")),
                message,
                'join some zones, or give them "show: nothing"',
            )
        return SetOut(size, piles, table.elements, spots, sitting, counters, list(self._dice(table)), self._held())

    def _dice(self, table: Panel) -> Iterator[Die]:
        for key, (faces, count) in self.rules.dice.items():
            rolled, name = self.state.table.values.get((key, None), ("",) * count), telling.name(self.stage, key)
            for n, face in enumerate(rolled if isinstance(rolled, tuple) else (rolled,)):
                yield Die(table.areas["die", key, n].middle, key, name, tuple(map(str, faces)), str(face))

    def _held(self) -> list[str]:
        """Names the sets that are in a hand now, or may be drawn into one."""
        zones = self.rules.file.zones
        now = [self.box.of[piece].set for pieces in self._contents(self.hand) for piece in pieces] if self.hand else []
        hidden = (
            name for key, given in zones.items() if self.rules.zones[key].seen_by != "all" for name in given.holds
        )
        return sorted({*now, *hidden}) if self.hand else []

    def _surface(self, owner: Player | None) -> Panel:
        """Gives the room for the board or a mat, with the places that are anchored on it."""
        surface = self.anchors.surfaces.get(owner)
        if not surface:
            return Panel()
        panel = Panel(*surface.area[2:], areas={("surface", owner): surface.area})
        for place, (own, spaces) in self.anchors.spaces.items():
            if own is surface:
                panel.areas[place] = spanning(spaces)
        return panel

    def _shared(self) -> Panel:
        entries, placed = self.rules.file.zones, self._surface(None)
        flowing = []
        for name, given in entries.items():
            if name in self.rules.networks or given.on:
                continue
            if given.at and not given.each:
                placed.add(self._zone(self.rules.zones[name], None), *given.at)
            elif not given.each:
                flowing.append(self._zone(self.rules.zones[name], None))
        for key, (_, count) in self.rules.dice.items():
            dice = Panel(count * 1.5 * _DIE, 1.5 * _DIE)
            if (rolled := self.state.table.values.get((key, None))) is not None:
                result = ", ".join(map(str, rolled if isinstance(rolled, tuple) else (rolled,)))
                dice.elements.append(words(result, Area(0, dice.height, dice.width, _TEXT), _TEXT, align="center"))
                dice.height += _TEXT
            dice.areas |= {("die", key, n): Area(n * 1.5 * _DIE, 0, 1.5 * _DIE, 1.5 * _DIE) for n in range(count)}
            flowing.append(self._titled(telling.name(self.stage, key), dice))
        panels = [panel for panel in (placed, *flowing, *self._counts(None)) if panel.width]
        return compact([panels], _GAP, 2.6) if panels else Panel()

    def _seat(self, player: Player) -> Panel:
        zones = [zone for zone in self.rules.zones.values() if zone.each_player and zone is not self.hand]
        zones = [zone for zone in zones if zone.name not in self.rules.networks and not self.anchors.has(zone.name)]
        mat = [self._surface(player)] if player in self.anchors.surfaces else []
        own = [*mat, *(self._zone(zone, player) for zone in zones), *self._counts(player)]
        body = in_rows(own, _GAP, max([_WIDEST_SEAT, *(panel.width for panel in own)]))
        depth = (self._need(self.hand).size[1] if self.hand else 2 * _GAP) + _GAP
        hand = Panel(width := max(body.width, _HAND), depth)
        hand.areas["hand", player] = Area(0, 0, width, depth)
        if self.hand:
            hand.elements.append(self._frame(hand.areas["hand", player], "white"))
        name, colour = telling.seat_name(self.stage, player - 1), self.colour(player)
        title = Panel(width, 1.5 * _TEXT, [words(name, Area(0, 0, width, 1.5 * _TEXT), _TEXT, colour, font="Kavoon")])
        is_far = player > math.ceil(len(self.state.players) / 2)
        inner = in_rows([hand, title, body] if is_far else [title, body, hand], _GAP / 2, 0)
        area = Area(0, 0, inner.width + _GAP, inner.height + _GAP)
        panel = Panel(*area[2:], [{"rect": {**area.placed, "radius": 5, "stroke": colour, "fill": FELT}}])
        panel.add(inner, _GAP / 2, _GAP / 2)
        return panel

    def _titled(self, title: str, body: Panel) -> Panel:
        panel = Panel(max(body.width, min(0.45 * _TEXT * len(title), 10 * _TEXT)))
        panel.elements.append(words(telling.capital(title), Area(0, 0, panel.width, 1.2 * _TEXT), _TEXT))
        panel.add(body, 0, 1.4 * _TEXT)
        return panel

    def _counts(self, player: Player | None) -> Iterator[Panel]:
        """Draws a player's counters or the shared ones, with those of their places. A word is written out."""
        table = self.state.table
        for key, counter in self.rules.counters.items():
            if not counter.is_shown or (key == "score" and key not in self.rules.used):
                continue
            name, zone = telling.name(self.stage, key), self.rules.zones.get(counter.each or "")
            holders: dict[str, object] = {name: player} if counter.each == ("player" if player else None) else {}
            if zone and zone.each_player == bool(player):
                places = self.places.fixed(Board(self.places.whole(zone, player)))
                # A counter for each square of a large board would bury it.
                places = tuple(p for p in places if len(places) <= 2 * _IN_A_ROW or table.read(key, p))
                holders = {f"{name} {self.places[place].spot}": place for place in places}
            for title, holder in holders.items():
                value, area = table.read(key, holder), Area(0, 0, *_COUNTER)
                body = Panel(*_COUNTER, [self._frame(area)])
                if type(value) is int:
                    body.areas["counter", len(self.counted)] = area
                    self.counted.append((title, value))
                elif value is not None:
                    body.elements.append(words(self.game.label(self.state, value), area, _TEXT, align="center"))
                yield self._titled(title, body)

    def _zone(self, zone: Zone, owner: Player | None) -> Panel:
        given, whole, need = self.rules.file.zones[zone.name], self.places.whole(zone, owner), self._need(zone)
        if isinstance(whole, Board) and zone.grows:
            body = self._land(whole, need)
        elif isinstance(whole, Board):
            body = self._grid(whole, zone.grid, given, need) if zone.grid else self._spots(whole, given, need)
            if self._is_printed(zone):
                body.elements = [element for element in body.elements if "piece" not in element]
        else:
            count = 1 if self._is_one_pile(zone) else self._room(zone)
            across = math.ceil(count / math.ceil(count / (5 if owner else _IN_A_ROW)))
            width, height = self._slot(zone)
            area = Area(0, 0, across * width, math.ceil(count / across) * height)
            body = Panel(*area[2:], [self._frame(area)], {whole: area})
        is_on_the_board = given.at and self.rules.file.picture.board and not owner
        return body if is_on_the_board else self._titled(telling.name(self.stage, zone.name), body)

    def _land(self, board: Board, need: Need) -> Panel:
        """Draws a grid that grows, with room on each side of the tiles that lie there."""
        grid, panel = self.places[board].zone.grid, Panel()
        assert grid
        laid = [self.places[place].xy or (0, 0) for place in self.state.table.places(board)]
        usual = min(math.ceil(math.sqrt(len(self.box.of)) * 0.7), _WIDEST_LAND // 2)
        reach = max(usual, *(grid.distance((0, 0), spot) for spot in laid))
        zone = self.places[board].zone
        if zone.name in self.rules.shapes:
            need = need._replace(size=self._grid_cell(zone, self.rules.file.zones[zone.name], need))
        pitch = need.size if grid.sides == 4 else (min(need.size),) * 2
        for y in range(-reach, reach + 1):
            for x in range(-reach, reach + 1):
                if (grid.sides == 4 or abs(x + y) <= reach) and (place := self.places.named(board, f"{x},{y}")):
                    across, down = grid.middle((x, y))
                    middle = ((across + reach + 0.5) * pitch[0], (down + reach + 0.5) * pitch[1])
                    panel.areas[place] = cell = around(middle, *need.size)
                    panel.elements.append(self._outline(grid, cell))
        panel.width, panel.height = ((2 * reach + 1) * side for side in pitch)
        return panel

    def _is_printed(self, zone: Zone) -> bool:
        """Tells whether a zone's places are pieces, such as cards for sites."""
        given = self.rules.file.zones[zone.name]
        return bool(given.printed_places) and not (given.cell or given.each or given.on or self._is_bare(zone))

    def _printed(self, table: Panel) -> Iterator[Pile]:
        lying = {surface.sort.name: table.areas["surface", owner] for owner, surface in self.anchors.surfaces.items()}
        for place, area in table.areas.items():
            if type(place) is Place and self._is_printed(self.places[place].zone):
                lying[self.places[place].spot] = area
        for name, area in lying.items():
            yield Pile(area.middle, [Copy(self.box.sorts[name].row.reference)], is_fixed=True, layer=0)

    def _is_one_pile(self, zone: Zone) -> bool:
        given = self.rules.file.zones[zone.name]
        if given.on:
            return len(self.anchors.spaces.get(Place(self.places.whole(zone, 1)), (None, ()))[1]) == 1
        return given.show == "nothing" or self._is_a_pile(zone, given, self._need(zone))

    def _is_for_one(self, place: Place) -> bool:
        """Tells whether pieces snap to a place. Those that share one must be free to stand side by side."""
        about = self.places[place]
        if about.zone.name in self.rules.shapes:
            return False  # The middle of a piece with several squares need not be the middle of one.
        return not about.board or about.zone.limit == 1 or self._need(about.zone).pieces <= 1

    def _room(self, zone: Zone) -> int:
        """Counts the slots of a row: one for each piece, or for each sort of a supply."""
        need = self._need(zone)
        is_supply = need.pieces > _IN_A_ROW and need.pieces >= 2 * need.sorts
        now = max(len({self.box.names[p] for p in pieces}) for pieces in self._contents(zone))
        return max(min(need.sorts if is_supply else need.pieces, 2 * _IN_A_ROW if not zone.each_player else 10), now, 1)

    def _contents(self, zone: Zone) -> list[Sequence[Piece]]:
        wholes = (Place(self.places.whole(zone, player)) for player in self.state.players)
        return [self.state.table.contents.get(whole, ()) for whole in wholes]

    def _slot(self, zone: Zone) -> tuple[float, float]:
        width, height = self._need(zone).size
        # A bag is wider than the small pieces in it.
        least = 60 if self._is_one_pile(zone) or self._need(zone).pieces > _IN_A_ROW else 0
        least = 0 if self._is_bare(zone) or min(width, height) >= 40 else least
        return max(width + 5, least), max(height + 5, least)

    def _slots(self, place: Place, area: Area) -> list[Area]:
        if place in self.anchors.spaces:
            spaces = self.anchors.spaces[place][1]
            whole = spanning(spaces)
            return [space.moved(area.x - whole.x, area.y - whole.y) for space in spaces]
        width, height = self._slot(self.places[place].zone)
        across, down = round(area.width / width), round(area.height / height)
        return [
            Area(area.x + x * width, area.y + y * height, width, height) for y in range(down) for x in range(across)
        ]

    def size(self, piece: Piece) -> tuple[float, float]:
        return polyominoes.size_of(self.rules, self.box.of[piece])

    def _largest(self, pieces: Sequence[Piece]) -> float:
        return max((self.size(piece)[0] for piece in pieces), default=0)

    def _copy(self, piece: Piece) -> Copy:
        table, zone = self.state.table, self.places[self.state.table.where[piece]].zone
        turn = table.values.get(("#turn", piece), 0) * 360 / (zone.grid.sides if zone.grid else 4)
        counters = (c for c in self.rules.counters.values() if c.each == "piece" and c.is_shown)
        values = ((telling.name(self.stage, c.name), table.read(c.name, piece)) for c in counters)
        note = ", ".join(f"{name} {self.game.label(self.state, value)}" for name, value in values if value)
        rolled = str(table.values.get(("#rolled", piece), ""))
        home = self.middles.get(self.homes[piece]) if piece in self.homes else None
        is_reversed = zone.name in self.rules.file.zones and self.rules.file.zones[zone.name].side == "back"
        shows_its_back = is_reversed or not table.is_seen(piece) or polyominoes.pose_of(table, piece).is_mirrored
        return Copy(self.box.of[piece].row.reference, shows_its_back, turn, note, rolled, home)

    def _piles(self, place: Place, area: Area) -> Iterator[Pile]:
        table, about = self.state.table, self.places[place]
        pieces, name = list(table.contents.get(place, ())), telling.name(self.stage, about.zone.name)
        if place in self.lanes:
            yield from self._on_a_lane(pieces, place, area)
            return
        if about.board:
            shapes = {piece: polyominoes.spots_of(self.rules, about.zone.name, self.box.of[piece]) for piece in pieces}
            for piece in (piece for piece in pieces if shapes[piece]):
                cover = polyominoes.cover_of(shapes[piece], polyominoes.pose_of(table, piece), area)
                yield Pile(cover.box.middle, [self._copy(piece)])
            yield from self._on_a_place([piece for piece in pieces if not shapes[piece]], area)
            return
        if about.is_bag:
            start, mixed = table.values.get(("#bottom", place), 0), table.mixed(place)
            pieces[start : start + len(mixed)] = self.random.sample(mixed, len(mixed))
        slots, heaps = self._slots(place, area), [[piece] for piece in pieces]
        if self._is_one_pile(about.zone):
            heaps = [pieces] if pieces else []
        elif len(pieces) > len(slots):
            sorts = dict.fromkeys(self.box.names[piece] for piece in pieces)
            heaps = [[piece for piece in pieces if self.box.names[piece] == sort] for sort in sorts]
        if place in self.anchors.spaces and len(heaps) > len(slots):
            slots += slots[-1:] * len(heaps)
        for slot, heap in zip(slots, heaps, strict=False):
            title = name if len(heaps) == 1 or not heap[1:] else self.box.of[heap[0]].row.title
            is_shuffled = about.is_bag and len(table.mixed(place)) == len(pieces)
            yield Pile(slot.middle, list(map(self._copy, heap)), title, is_shuffled)

    def _on_a_place(self, pieces: Sequence[Piece], cell: Area) -> Iterator[Pile]:
        """Lays pieces side by side where they fit, and else on each other."""
        for index, piece in enumerate(pieces):
            width, height = self.size(piece)
            across = max(min(int(cell.width / width), math.ceil(math.sqrt(len(pieces)))), 1)
            down = max(min(int(cell.height / height), math.ceil(len(pieces) / across)), 1)
            x, y = index % across - (across - 1) / 2, index // across % down - (down - 1) / 2
            at = (cell.middle[0] + x * width, cell.middle[1] + y * height)
            yield Pile(at, [self._copy(piece)], layer=1 + index)

    def _on_a_lane(self, pieces: Sequence[Piece], place: Place, mark: Area) -> Iterator[Pile]:
        """Lays pieces on a corner, a side or a link. The lane has moved with its `mark` since it was drawn."""
        lane = self.lanes[place]
        laid = lane.lay(list(map(self.size, pieces)), may_shrink=False)
        for piece, (area, turn) in zip(pieces, laid, strict=True):
            at = area.moved(mark.x - lane.area.x, mark.y - lane.area.y).middle
            yield Pile(at, [self._copy(piece)._replace(turn=turn % 360)], layer=3)

    def _on_a_tile(self, place: Place, table: Panel) -> Iterator[Pile]:
        """Lays pieces on a road or a region, where pictures show them."""
        tile, grid = Place(place.rpartition(":")[0]), self.places[place].zone.grid
        assert grid
        drawer = ZoneDrawer(self.stage, self.state.table, [self.state.table], None, self.needs, _TEXT)
        drawer._on_areas(found := Panel(), tile, table.areas[tile], grid)
        for index, piece in enumerate(self.state.table.contents[place]):
            yield Pile(found.areas[place].middle, [self._copy(piece)], layer=2 + index)


def _side_by_side(area: Area, count: int, width: float) -> list[tuple[float, float]]:
    step = min(width + 2, (area.width - width - _GAP) / max(count - 1, 1))
    return [(area.middle[0] + (n - (count - 1) / 2) * step, area.middle[1]) for n in range(count)]
