"""Formulas about a game.yaml's table: its zones, pieces and counters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from jinja2 import nodes

from rules_engine.compiled.data import common_kind, kind_of
from rules_engine.compiled.facts import Facts
from rules_engine.compiled.formulas.values import Value, expected
from rules_engine.compiled.formulas.writer import Formulas, Scope
from rules_engine.compiled.layout import Layout
from rules_engine.kit.zones import Zone
from rules_engine.language import kinds
from rules_engine.language.box import Box, value_of
from rules_engine.language.faults import Findings, Misrule
from rules_engine.language.kinds import Kind
from rules_engine.language.networks import Network
from rules_engine.language.shapes import Shapes
from rules_engine.language.zones import PlaceColumns


@dataclass(frozen=True, eq=False)
class Counter:
    """`each` is who keeps one: nobody but the table, a "player", a "piece", or the places of a zone."""

    name: str
    number: int
    each: str | None = None
    least: int | None = 0
    most: int | None = None
    is_shown: bool = True
    is_private: bool = False
    """Only its player sees it."""


@dataclass(frozen=True)
class Nouns:
    """What a game.yaml names. `dice` has each one's faces, and how many are rolled."""

    box: Box
    zones: Mapping[str, Zone]
    place_columns: Mapping[str, PlaceColumns]
    counters: Mapping[str, Counter]
    dice: Mapping[str, tuple[Sequence[Any], int]]
    most_players: int
    rules: Any
    modules: Sequence[str]
    has_secrets: bool
    shapes: Shapes
    networks: Mapping[str, Network]


class TableFormulas(Formulas):
    """`counter_starts` has the cell of each counter's holder 0. `bonuses` names the function of its lasting effects."""

    def __init__(self, nouns: Nouns, facts: Facts, findings: Findings) -> None:
        super().__init__(nouns.rules, nouns.modules, findings)
        self.nouns, self.facts = nouns, facts
        self.box, self.zones, self.counters = nouns.box, nouns.zones, nouns.counters
        self.layout = Layout(nouns.box, nouns.zones, nouns.most_players, self.data)
        self.layout.add_shapes(nouns.shapes)
        self.layout.add_networks(nouns.networks)
        self.boards = frozenset(name for name, zone in self.zones.items() if zone.is_board)
        self.bonuses: dict[str, str] = {}
        self.named_within: dict[str, str] = {}
        """The names that the designer's own steps give, each with its step."""
        self.counter_starts: dict[str, int] = {}
        self.counters_end = 0
        for counter in self.counters.values():
            first, last = self.holders(counter)
            self.counter_starts[counter.name] = self.counters_end - 2 * min(first, 0 if counter.each in _OWN else first)
            self.counters_end = self.counter_starts[counter.name] + 2 * last + 2
        self._columns: dict[tuple[str, bool], tuple[str, Kind]] = {}

    def holders(self, counter: Counter) -> tuple[int, int]:
        """The first and the last. Nobody and no piece have a cell too, which holds nothing."""
        ranges = {None: (0, 0), "player": (1, self.nouns.most_players), "piece": (1, len(self.box.of) - 1)}
        return ranges.get(counter.each) or self.layout.spans[str(counter.each)]

    @property
    def names(self) -> set[str]:
        return {*super().names, *self.zones, *self.counters}

    def is_a_word(self, typed: str, scope: Scope) -> bool:
        """A counter's name is a word there, so that a step can gain the one that was picked."""
        is_a_counter = typed in self.counters and typed not in scope
        return is_a_counter or super().is_a_word(typed, scope)

    def tree(self, typed: object, scope: Scope) -> nodes.Expr:
        is_a_piece = isinstance(typed, str) and typed in self.box.sorts and isinstance(value_of(typed), str)
        if is_a_piece and typed not in self.names and typed not in scope:
            return nodes.Const(str(typed))
        return super().tree(typed, scope)

    def noun(self, name: str, scope: Scope) -> Value | None:
        if name in self.zones:
            return self.whole_zone(self.zones[name], self.me(scope))
        if name in self.counters:
            counter = self.counters[name]
            if counter.each not in (None, "player"):
                raise Misrule(f'each {counter.each} has its own "{name}"', f"say whose, as in it.{name}")
            return self.held(counter, self.me(scope).code if counter.each else "0")
        if name in self.box.sorts and name not in self.names:
            return replace(self.constant(name), is_typed=True)
        return None

    def unknown_name(self, name: str, scope: Scope) -> Misrule:
        fault = super().unknown_name(name, scope)
        if name in self.named_within:
            fault.hint = f'it is named inside "{self.named_within[name]}", and ends there; use it in those steps'
        elif name in self.box.columns:
            fault.hint = f"say whose it is, as in it.{name}"
        elif any(name in sort.columns.values() for sort in self.box.sorts.values()):
            fault.hint = f"put text in quotes: '{name}'"
        return fault

    def whole_zone(self, zone: Zone, player: Value) -> Value:
        kind = Kind("board" if zone.is_board else "place", zones=frozenset([zone.name]))
        if not zone.each_player:
            return Value(self.data.number(self.layout.wholes[zone.name, 0]), kind)
        row = self.data.number(self.layout.zone_numbers[zone.name] * self.layout.seats)
        return Value(f"wholes[{row} + {player.code}]", kind)

    def counter_kind(self, counter: Counter) -> Kind:
        """A counter starts at 0, so one that holds words may also hold a number."""
        kind = self.facts.kind(counter.name)
        return replace(kind, name="cell") if kind.name == "word" else kind

    def cell_of(self, counter: Counter, holder: str) -> str:
        start = self.data.number(self.counter_starts[counter.name])
        return start if holder == "0" else f"{start} + 2 * {holder}"

    def keeps_secrets(self, counter: Counter) -> bool:
        is_hidden = (
            not counter.is_shown and counter.name not in (*self.nouns.dice, "first_player") and counter.name[0] != "#"
        )
        return is_hidden and self.nouns.has_secrets and counter.each in (None, "player")

    def held(self, counter: Counter, holder: str) -> Value:
        self.used.add(counter.name)
        kind = self.counter_kind(counter)
        if counter.each not in _OWN:
            return Value(f"held({counter.number}, {holder})", kind)
        if counter.name in self.bonuses and counter.name != self.without_bonus:
            holder = self.code.pin(holder)
            return Value(f"(cells[{self.cell_of(counter, holder)}] + {self.bonuses[counter.name]}({holder}))", kind)
        cell = self.cell_of(counter, holder)
        return self.noted(
            Value(f"cells[{cell}]", kind, recipe=f"cells[{cell} + 1]" if self.keeps_secrets(counter) else "")
        )

    def call_defined(self, name: str, me: Value, given: Sequence[Value]) -> Value:
        value = super().call_defined(name, me, given)
        if name not in self.bonuses:
            return value
        return Value(f"({self.whole(value)} + {self.bonuses[name]}({me.code}))", kinds.NUMBER, is_raw=True)

    def name_of(self, value: Value) -> Value:
        if value.kind.name == "piece":
            return Value(f"name_of[{self.identity(value)}]", _kind_of_names(self.box.sorts))
        if value.kind.is_place:
            zones = self.zones_of(value)
            names = [
                name for zone in zones for name in (zone.spots if value.kind.name == "place" else ()) or [zone.name]
            ]
            kind = kinds.CELL if any(zone.grows for zone in zones) else _kind_of_names(names)
            return Value(f"place_name[{self.on_the_board(value).code}]", kind)
        return value

    def column(self, name: str, holder: Value) -> Value:
        """A column of a piece, or of a place."""
        of_pieces = holder.kind.name == "piece"
        if (name, of_pieces) not in self._columns:
            self._columns[name, of_pieces] = self._column(name, of_pieces=of_pieces)
        table, kind = self._columns[name, of_pieces]
        return Value(f"{table}[{self.identity(holder) if of_pieces else holder.code}]", kind)

    def _column(self, name: str, *, of_pieces: bool) -> tuple[str, Kind]:
        if of_pieces:
            rows = [sort.columns for sort in self.box.of]
            cells = [sort.columns.get(name) for sort in self.box.sorts.values()]
        else:
            rows = [self.nouns.place_columns.get(spot.zone.name, {}).get(spot.name, {}) for spot in self.layout.spots]
            cells = [row.get(name) for row in rows]
        try:
            kind = common_kind([*cells, None])
        except Misrule as fault:
            raise Misrule(f'in the column "{name}", {fault.message}', fault.hint) from None
        if not any(cells):
            kind = kinds.CELL  # An empty column may be meant for words as well as for numbers.
        return self.data.table(self.data.encoded(row.get(name), kind) for row in rows), kind

    def element(self, value: Value, key: Value) -> Value | None:
        if value.kind.name != "board":
            return None
        name = self.name_of(key)
        kind = kinds.item_kind(value.kind)
        if not name.kind.is_text:
            return Value(f"place_numbered({value.code}, {self.whole(name)})", kind)
        spots = [spot for zone in self.zones_of(value) for spot in zone.spots]
        if name.is_typed and spots and str(name.known).casefold() not in map(str.casefold, spots):
            raise Misrule(f'there is no place "{name.known}"', f"use one of: {', '.join(spots[:30])}")
        return Value(f"place_called({value.code}, {name.code})", kind)

    # What steps and functions take.

    def has_areas(self, value: Value) -> bool:
        return any(zone.matching for zone in self.zones_of(value))

    def on_the_board(self, value: Value) -> Value:
        """The place of a piece, or of the tile that an area is part of."""
        if value.kind.name == "piece":
            value = Value(f"where[{value.code}]", Kind("place", zones=frozenset(self.zones)))
        if value.kind.name == "nothing":
            return Value("0", Kind("place", zones=self.boards))
        if not value.kind.is_place:
            raise expected("a place is", value, "name a place, or a piece that lies on one")
        return replace(value, code=f"spot_of({value.code})") if self.has_areas(value) else value

    def pieces(self, value: Value) -> Value:
        """Gives something whose items are pieces."""
        kind = value.kind
        if kind.name in ("piece", "place") or (kind.is_list and kind.items.name == "piece"):
            return value
        if kind.name == "nothing":
            return Value("0", kinds.PIECE)
        if kind.name == "zone":
            return self.made_list(f"pieces_in({value.code})", kinds.PIECE)
        if kind.name == "region":
            value = self.made_list(f"areas_of({value.code})", Kind("place", zones=self.boards))
        elif kind.name != "board" and not kind.is_list:
            raise expected("pieces are", value, "name a piece, a place or a zone")
        found = self.streamed(value, lambda item: self.each(self.pieces(item)))
        if any(self.zones[zone].poses for zone in kinds.item_kind(kind).zones):
            covering = self.pinned(self.as_list(found)).code
            return self.made_list(f"first_of_each_key({covering}, {covering})", kinds.PIECE)
        is_shuffled = self.may_be_shuffled(Value("", kinds.item_kind(value.kind)))
        return replace(found, kind=replace(found.kind, is_shuffled=is_shuffled))


_OWN = (None, "player", "piece")


def _kind_of_names(names: Sequence[str] | Mapping[str, object]) -> Kind:
    has_numbers = any(kind_of(name) == kinds.NUMBER for name in names)
    return Kind("cell" if has_numbers else "word", words=frozenset(names))
