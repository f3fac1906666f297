"""The table as plain data: for a summary, for a position that an example can start from, and as one seat knows it."""

from typing import Any

from rules_engine.compiled.formulas.table import Counter
from rules_engine.compiled.runtime import memory, secrets
from rules_engine.content import Json
from rules_engine.declared.host.events import Opening
from rules_engine.declared.host.reader import Reader
from rules_engine.declared.table import Table, holders, table_in
from rules_engine.kit.zones import Board, Piece, Place, Player, Zone
from rules_engine.language.zones import BOX


class Writer:
    """The host's machine must hold the table's state."""

    def __init__(self, host: Reader, table: Table) -> None:
        self.host, self.table, self.rules = host, table, host.rules
        self._marked = {holder for name, holder in table.values if name[0] == "#"}

    def entries(self, *, is_whole: bool = False) -> dict[str, Json]:
        """The zones and counters. Unless it `is_whole`, without what a position may leave out."""
        found: dict[str, Json] = {}
        for name, zone in self.rules.zones.items():
            owners = self.host.players if zone.each_player else [None]
            entries = [self._zone(zone, owner) for owner in owners]
            is_left_out = not zone.is_board and (zone.seen_by == "nobody" or name == BOX) and not is_whole
            if not (is_left_out and all(self._is_untouched(self.rules.places.whole(zone, one)) for one in owners)):
                found[name] = entries if zone.each_player else entries[0]
        found = found if is_whole else {name: entry for name, entry in found.items() if entry != {}}
        for name, counter in self.rules.counters.items():
            if counter.each != "piece" and name[0] != "#" and (name != "score" or "score" in self.rules.used):
                found[name] = self._counter(counter)
        return found

    def _is_untouched(self, place: str) -> bool:
        m, pieces = self.host.m, self.table.contents.get(Place(place), ())
        is_plain = all(isinstance(entry, str) for entry in self.pile(Place(place)))
        return is_plain and all(m.home[piece] == m.where[piece] for piece in pieces)

    def _zone(self, zone: Zone, owner: Player | None) -> Json:
        whole = self.rules.places.whole(zone, owner)
        if not zone.is_board:
            return self.pile(Place(whole))
        places = sorted(place for place in self.table.contents if place.partition(":")[0] == whole)
        return {place.partition(":")[2].replace(":", " "): self.pile(place) for place in places}

    def pile(self, place: Place) -> list[Json]:
        return [self.piece(piece) for piece in self.table.contents.get(place, ())]

    def piece(self, piece: Piece) -> Json:
        marks = self.marks(piece)
        return {"piece": self.host.names[piece], **marks} if marks else self.host.names[piece]

    def marks(self, piece: Piece) -> dict[str, Json]:
        host, values, m = self.host, self.table.values, self.host.m
        marks = self._how_it_lies(piece) if piece in self._marked or m.pinned[piece] else {}
        for counter in self.rules.piece_counters:
            cell = host.cell_of(counter, piece)
            if m.cells[cell] != m.cells[cell + 1]:
                marks[counter.name] = self.stored(values.get((counter.name, piece), 0))
        return marks

    def _how_it_lies(self, piece: Piece) -> dict[str, Json]:
        values, m = self.table.values, self.host.m
        marks: dict[str, Json] = {
            "turn": m.turned[piece] * 360 // (m.sides_of[m.where[piece]] or 4) % 360,
            "flipped": values.get(("#mirrored", piece)),
            "owner": int(values.get(("#owner", piece), 0)),
            "face": values.get(("#side", piece)),
            "rolled": values.get(("#rolled", piece)),
            "shown_to": list(map(int, values.get(("#shown", piece), ()))),
            "at": (None, "top", "bottom")[m.pinned[piece]],
        }
        return {key: value for key, value in marks.items() if value or (key == "rolled" and value is not None)}

    def stored(self, value: Any) -> Json:
        if type(value) is tuple:
            return [self.stored(item) for item in value]
        if type(value) is Piece:
            return {"piece": self.host.names[value], "in": str(self.table.where[value])}
        if type(value) in (Player, Place, Board):
            return {"player": int(value)} if type(value) is Player else {"place": str(value)}
        return value if value is None or isinstance(value, int | float | str) else str(value)

    def held(self, counter: Counter, holder: Any) -> Json:
        return self.stored(self.table.values.get((counter.name, holder), 0))

    def _counter(self, counter: Counter) -> Json:
        if counter.each == "player":
            return [self.held(counter, player) for player in self.host.players]
        if counter.each:
            places = sorted(
                place for _, place in holders(self.host, counter) if (counter.name, place) in self.table.values
            )
            return {place.removeprefix(f"{counter.each}:"): self.held(counter, place) for place in places}
        return (
            self.host.m.cells[self.host.m.FIRST_PLAYER] if counter.name == "first_player" else self.held(counter, None)
        )


class _AsKnown(Writer):
    """What the seat does not know is None."""

    seat = 0

    def _knows(self, mask: int) -> bool:
        return bool(mask >> self.seat & 1) or not self.rules.has_secrets

    def pile(self, place: Place) -> list[Json]:
        m, pieces = self.host.m, self.table.contents.get(place, ())
        if not self.rules.places[place].is_bag:
            return super().pile(place)
        # A bag is in order of name, which would tell something of those that are hidden.
        ends = {memory.AT_BOTTOM: -1, 0: 0, memory.ON_TOP: 1}
        entries = [(ends[m.pinned[piece]], self.piece(piece)) for piece in pieces]
        return [entry for _, entry in sorted(entries, key=lambda one: (one[0], "" if one[0] else repr(one[1])))]

    def piece(self, piece: Piece) -> Json:
        m, marks = self.host.m, self.marks(piece)
        name = self.host.names[piece] if self._knows(m.known[piece]) else None
        if "rolled" in marks and not self._knows(m.roll_known[piece]):
            marks["rolled"] = None
        if name is None:
            marks = {key: value for key, value in marks.items() if key not in self.rules.counters}
        return {"piece": name, **marks} if marks else name

    def stored(self, value: Any) -> Json:
        if type(value) is Piece and not self._knows(self.host.m.known[value]):
            return {"piece": None}
        return super().stored(value)

    def held(self, counter: Counter, holder: Any) -> Json:
        m = self.host.m
        recipe = (
            m.cells[self.host.cell_of(counter, holder or 0) + 1]
            if self.host.program.formulas.keeps_secrets(counter)
            else 0
        )
        return (
            None if recipe and not self._knows(m.heap[recipe + secrets.KNOWERS_AT]) else super().held(counter, holder)
        )


def as_known(host: Reader, table: Table, player: int) -> dict[str, Json]:
    """The player 0 is an onlooker."""
    writer = _AsKnown(host, table)
    writer.seat = player
    return writer.entries(is_whole=True)


def written(host: Reader, opening: Opening | None) -> dict[str, Json] | None:
    """The host's machine holds the opening. Steps that wait, and a "once" that is spent, cannot be written."""
    m = host.m
    if any(m.heap[m.cells[m.LATER + player]] for player in host.players):
        return None
    for counter in host.counters.values():
        stamps = {m.cells[host.cell_of(counter, number)] for number, _ in holders(host, counter)}
        is_spent = m.game[memory.ROUND] + 1 in stamps if counter.name.startswith("#once round") else 1 in stamps
        if is_spent and counter.name.startswith(("#once round", "#once game")):
            return None
    found: dict[str, Json] = {}
    if opening:
        found = {"player": int(opening.player), "turn": m.game[memory.TURN], "round": m.game[memory.ROUND]}
        found |= {"phase": opening.phase + 1} if opening.phase else {}
        found |= {"turns_left": opening.turns_left} if opening.turns_left is not None else {}
        flags: dict[str, Json] = {
            "reversed": bool(m.game[memory.REVERSED]),
            "passed": [seat + 1 for seat in host.seats_in(m.game[memory.PASSED])],
            "out": [seat + 1 for seat in host.seats_in(m.game[memory.OUT])],
            "skips": [int(player) for player in host.players for _ in range(m.skips[player])],
        }
        found |= {key: value for key, value in flags.items() if value}
    return found | Writer(host, table_in(host)).entries()
