"""Reads a machine's numbers as pieces, places and players, and says what a move calls them."""

from typing import Any

from rules_engine.compiled.constants import PlainHost
from rules_engine.compiled.formulas.table import Counter
from rules_engine.compiled.machine import SHARED_ROOM, Machine
from rules_engine.compiled.runtime import memory
from rules_engine.declared.rules import Rules
from rules_engine.kit.zones import Board, Piece, Place, Player
from rules_engine.language.kinds import CELL, FRACTION, Kind


class Reader(PlainHost):
    def __init__(self, rules: Rules, *, tells: bool) -> None:
        program = rules.program
        machine = Machine(program.code, program.data, SHARED_ROOM, tells=tells, has_rays="rays()" in rules.used)
        super().__init__(machine, program.data)
        self.rules, self.program, self.layout = rules, program, program.layout
        self.places, self.names = rules.places, rules.box.names
        self.notes = program.writer.notes
        self.counters = dict(enumerate(rules.counters.values(), 1))
        self._fixed: dict[int, Place | Board] = {}
        self._labels: dict[tuple[str, int | None], str] = {}

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(map(Player, range(1, self.m.game[memory.PLAYERS] + 1)))

    def seats_in(self, mask: int) -> list[int]:
        return [player - 1 for player in self.players if mask >> player & 1]

    def place(self, number: int) -> Any:
        """Gives a Place, or a Board."""
        if number in self._fixed:
            return self._fixed[number]
        m, (zone, owner, name, area) = self.m, self.layout.spots[number]
        if area:
            return Place(f"{self.place(m.spot_of(number))}:{area}")
        whole = self.places.whole(zone, owner)
        if zone.grows and m.is_spot[number]:
            return Place(f"{whole}:{m.xs[number]},{m.ys[number]}")
        self._fixed[number] = Place(f"{whole}:{name}") if name else whole
        return self._fixed[number]

    def number(self, place: str) -> int:
        """It is 0 for an area that the tile there lacks."""
        m, about = self.m, self.places[place]
        whole = self.layout.wholes[about.zone.name, about.owner or 0]
        if not about.spot:
            return whole
        spot: int = m.place_at(whole, *about.xy) if about.zone.grows and about.xy else whole + about.number
        if not about.area:
            return spot
        return next((area for area in self.items(m.areas_at(spot)) if self.layout.spots[area].area == about.area), 0)

    def place_of(self, piece: int) -> Place:
        place: Place = self.place(self.m.where[piece])
        return place

    def pile(self, place: int) -> list[int]:
        pieces, piece = [], self.m.bottom[place]
        while piece:
            pieces.append(piece)
            piece = self.m.above[piece]
        return pieces

    def is_seen(self, piece: int, viewer: int | None = None) -> bool:
        """With no viewer, whether everyone sees it."""
        return bool(self.m.viewers(piece) >> (viewer or 0) & 1)

    def public_name(self, piece: int) -> str | None:
        return self.names[piece] if self.is_seen(piece) else None

    def face(self, value: int) -> object:
        """Of a die. All dice of a game have fractions for faces, or none has."""
        kinds = [self.layout.face_kind, *(self.kind_of(self.rules.counters[name]) for name in self.rules.dice)]
        is_exact = any("fraction" in (kind.name, kind.items.name) for kind in kinds)
        return self.decoded(value, FRACTION if is_exact else CELL)

    def kind_of(self, counter: Counter) -> Kind:
        return self.program.formulas.counter_kind(counter)

    def cell_of(self, counter: Counter, holder: int) -> int:
        return self.program.formulas.counter_starts[counter.name] + 2 * holder

    def has_a_flag(self, counter: Counter) -> bool:
        """Whether its second cell is free to say that it was given a value, so that a 0 is not mistaken for none."""
        return counter.each != "piece" and not self.program.formulas.keeps_secrets(counter)

    def note_a_value(self, counter: Counter, holder: int) -> None:
        if self.has_a_flag(counter):
            self.m.cells[self.cell_of(counter, holder) + 1] = 1

    def bonus(self, counter: Counter, holder: int) -> int:
        function = self.program.formulas.bonuses.get(counter.name)
        return getattr(self.m, function)(holder) if function else 0

    def decoded(self, value: int, kind: Kind) -> Any:
        if value and kind.name in ("piece", "player"):
            return Piece(value) if kind.name == "piece" else Player(value)
        if value and kind.name == "region":
            return self.place(self.items(self.m.areas_of(value))[0])
        return self.place(value) if value and kind.is_place else super().decoded(value, kind)

    def label(self, value: Any, viewer: int | None = None) -> str:
        """What a move calls a decoded value. A piece that the `viewer` cannot see goes by its place."""
        kind = type(value)
        if kind is Piece:
            return self._piece_label(value, viewer)
        if kind in (Place, Board):
            if (value, viewer) not in self._labels:
                about = self.places[value]
                words = f"{about.spot or about.zone.name} {about.area}".strip()
                is_anothers = about.owner not in (None, viewer)
                self._labels[value, viewer] = f"{words} of player {about.owner}" if is_anothers else words
            return self._labels[value, viewer]
        if kind is tuple:
            return " and ".join(self.label(item, viewer) for item in value) or "nothing"
        return f"player {value}" if kind is Player else "nothing" if value is None else " ".join(str(value).split())

    def _piece_label(self, piece: Piece, viewer: int | None) -> str:
        m, name = self.m, self.names[piece]
        if m.rolled[piece] != memory.NOTHING:
            name = f"{name} {self.decoded(m.rolled[piece], self.layout.face_kind)}"
        if not m.is_spot[m.where[piece]]:
            return name
        place = self.label(self.place_of(piece), viewer)
        return f"{name} at {place}" if self.is_seen(piece, viewer) else place
