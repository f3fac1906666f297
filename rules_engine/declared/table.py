"""The table of one state, to look at: where each piece lies, who can see it, and the counters."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules_engine.compiled.formulas.table import Counter as KeptCounter
from rules_engine.compiled.runtime import memory
from rules_engine.declared.host.reader import Reader
from rules_engine.declared.rules import Rules
from rules_engine.kit.edges import Tile
from rules_engine.kit.zones import Board, Piece, Place, Player

Key = tuple[str, Hashable]
"""A counter's name, and the player, piece or place that has it; None for a shared one."""


@dataclass
class Table:
    """The top of a pile is its last piece. A bag is in order of name, between those known to lie at its ends.

    A piece's owner, side and turn are `values`, under names that no counter can have. `viewers` are masks by piece.
    """

    rules: Rules
    where: Sequence[Place] = ()
    contents: Mapping[Place, tuple[Piece, ...]] = field(default_factory=dict)
    values: Mapping[Key, Any] = field(default_factory=dict)
    bonuses: Mapping[Key, int] = field(default_factory=dict)
    viewers: Sequence[int] = ()
    lands: Mapping[Board, tuple[Place, ...]] = field(default_factory=dict)

    def covered(self, piece: Piece) -> tuple[Place, ...]:
        """The places under a piece, in the order of its squares."""
        places: tuple[Place, ...] = self.values.get(("#covers", piece), (self.where[piece],))
        return places

    def census(self) -> Counter[str]:
        return Counter(self.rules.box.names[piece] for pieces in self.contents.values() for piece in pieces)

    def read(self, counter: str, holder: Hashable = None) -> Any:
        """With what lasting effects add."""
        value = self.values.get((counter, holder), 0)
        return value + self.bonuses[counter, holder] if (counter, holder) in self.bonuses else value

    def marks(self, piece: Piece) -> tuple[Any, ...]:
        """All by which two copies of a piece can differ."""
        own = (counter.name for counter in self.rules.piece_counters)
        return tuple(self.values.get((key, piece)) for key in ("#rolled", "#owner", "#side", "#turn", "#shown", *own))

    def owner(self, piece: Piece) -> Player | None:
        owner: Player | None = self.rules.places[self.where[piece]].owner or self.values.get(("#owner", piece))
        return owner

    def is_seen(self, piece: Piece, player: int | None = None) -> bool:
        """Tells whether that player sees the piece, or with no player, whether everyone does."""
        return bool(self.viewers[piece] >> (player or 0) & 1)

    def places(self, board: Board) -> tuple[Place, ...]:
        """Lists a board's places. Of a grid that grows, they are the taken ones and those beside them."""
        places = self.rules.places
        return self.lands.get(board, (Place(f"{board}:0,0"),)) if places[board].zone.grows else places.fixed(board)

    def tile_at(self, place: Place) -> Tile | None:
        """As it is turned."""
        for piece in self.contents.get(place, ())[:1]:
            tile = self.rules.box.tiles[piece]
            return tile and tile.turned(self.values.get(("#turn", piece), 0))
        return None

    def mixed(self, place: Place) -> tuple[Piece, ...]:
        """Gives the pieces among which luck draws."""
        pieces = self.contents.get(place, ())
        return pieces[self.values.get(("#bottom", place), 0) : len(pieces) - self.values.get(("#top", place), 0)]


def table_in(host: Reader) -> Table:
    """Reads the state that the host's machine holds."""
    m, pieces = host.m, range(1, len(host.names))
    values = dict(_marks(host))
    contents = {}
    for number in dict.fromkeys(m.where[1:]):
        place = host.place(number)
        contents[place] = tuple(map(Piece, host.items(m.pieces_in(number))))
        ends = Counter(m.pinned[piece] for piece in contents[place])
        values |= {
            (key, place): ends[end]
            for key, end in (("#top", memory.ON_TOP), ("#bottom", memory.AT_BOTTOM))
            if ends[end]
        }
    bonuses = {}
    for counter in host.counters.values():
        for number, holder in holders(host, counter):
            cell = host.cell_of(counter, number)
            if m.cells[cell] or (host.has_a_flag(counter) and m.cells[cell + 1]):
                values[counter.name, holder] = host.decoded(m.cells[cell], host.kind_of(counter))
            if bonus := host.bonus(counter, number):
                bonuses[counter.name, holder] = bonus
    lands = {host.place(board): tuple(map(host.place, host.items(m.places_of(board)))) for board in m.growing_boards}
    where = [Place(""), *map(host.place_of, pieces)]
    return Table(host.rules, where, contents, values, bonuses, [0, *map(m.viewers, pieces)], lands)


def _marks(host: Reader) -> Iterator[tuple[Key, Any]]:
    m = host.m
    for piece in range(1, len(host.names)):
        if m.owner[piece] and not m.place_owner[m.where[piece]]:
            yield ("#owner", piece), Player(m.owner[piece])
        if m.side[piece]:
            yield ("#side", piece), "up" if m.side[piece] == memory.UP else "down"
        is_mirrored, turns = divmod(m.turned[piece], m.sides_of[m.where[piece]] or 4)
        if turns:
            yield ("#turn", piece), turns
        if is_mirrored:
            yield ("#mirrored", piece), True
        if m.poses_of[m.where[piece]]:
            yield ("#covers", piece), tuple(map(host.place, host.items(m.squares_under(piece))))
        if m.shown[piece]:
            yield ("#shown", piece), tuple(Player(seat + 1) for seat in host.seats_in(m.shown[piece]))
        if m.rolled[piece] != memory.NOTHING:
            yield ("#rolled", piece), host.decoded(m.rolled[piece], host.layout.face_kind)


def holders(host: Reader, counter: KeptCounter) -> list[tuple[int, Any]]:
    """Those in this game that have the counter, each with its number."""
    m = host.m
    if counter.each is None:
        return [(0, None)]
    if counter.each == "player":
        return [(player, player) for player in host.players]
    if counter.each == "piece":
        return [(piece, Piece(piece)) for piece in range(1, len(host.names))]
    numbers: list[int] = []
    for (zone, owner), board in host.layout.wholes.items():
        if zone == counter.each and owner <= len(host.players):
            numbers += range(board + 1, board + 1 + (m.top[board] if m.grows[board] else m.spot_count[board]))
    return [(number, host.place(number)) for number in numbers]
