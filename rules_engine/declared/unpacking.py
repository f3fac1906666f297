"""A machine's first state: the pieces where the zones hold them, and the counters at their starts."""

from rules_engine.compiled.formulas.table import Counter
from rules_engine.compiled.program import Holding
from rules_engine.compiled.runtime import memory
from rules_engine.declared.host.reader import Reader
from rules_engine.language.faults import Misrule


def unpack(host: Reader, players: int, *, tracks: bool) -> None:
    """With `tracks`, the game keeps what each seat knows."""
    m, pieces = host.m, range(1, len(host.names))
    m.wipe()
    everyone = (2 << players) - 1
    m.game[memory.PLAYERS], m.game[memory.EVERYONE] = players, everyone
    m.game[memory.STACK], m.game[memory.TIDY_AT] = m.COUNTERS_END, m.HEAP_START + m.COUNTERS_END + 200
    m.work[memory.TRACKS] = int(tracks)
    m.known[:], m.roll_known[:] = [everyone] * m.PIECES, [everyone] * m.PIECES
    for counter in host.counters.values():
        _make_room(host, counter)
    for cell in range(m.LATER, m.MOVED + 1):
        m.cells[cell], m.holds[cell] = memory.EMPTY_LIST, memory.LIST + memory.RECORD
    m.cells[m.FIRST_PLAYER] = 1
    for piece in pieces:
        m.home[piece] = m.BOX
        m.link(piece, m.BOX, m.top[m.BOX])
    for holding in host.program.holdings:
        _fill(host, holding)
    for piece in pieces:
        m.unlink(piece)
        m.link(piece, m.home[piece], m.top[m.home[piece]])
        m.owner[piece] = m.place_owner[m.home[piece]]
    for place in dict.fromkeys(m.home[1:]) if tracks else ():
        m.lose_track(place, 0)
    for name, function in host.program.starts.items():
        _start(host, host.rules.counters[name], function)


def _make_room(host: Reader, counter: Counter) -> None:
    m, w, kind = host.m, host.program.formulas, host.kind_of(counter)
    first, last = w.holders(counter)
    for holder in range(first, last + 1):
        cell = host.cell_of(counter, holder)
        m.holds[cell] = host.program.holds(counter)
        if w.keeps_secrets(counter):
            m.holds[cell + 1] = memory.RECIPE
        elif counter.each == "piece":
            m.holds[cell + 1] = m.holds[cell]
    if counter.each in ("player", "piece") and not kind.nothing_is_zero:
        m.cells[host.cell_of(counter, 0)] = memory.NOTHING


def _start(host: Reader, counter: Counter, function: str) -> None:
    m = host.m
    first, last = host.program.formulas.holders(counter)
    for holder in range(first, (len(host.players) if counter.each == "player" else last) + 1):
        if counter.each in host.rules.zones and not m.is_spot[holder]:
            continue
        m.afresh()
        cell = host.cell_of(counter, holder)
        m.cells[cell] = getattr(m, function)(holder if counter.each == "player" else 1, holder)
        if counter.each == "piece":
            m.cells[cell + 1] = m.cells[cell]


def _fill(host: Reader, holding: Holding) -> None:
    """Players' zones take the rows that have their number in a column "player", or else equal shares."""
    m, box, zone = host.m, host.rules.box, host.rules.zones[holding.zone]
    most_players = host.rules.players[-1]
    for sort in box.sorts.values():
        left = [piece for piece in box.copies[sort.name] if m.home[piece] == m.BOX and sort.set in holding.sets]
        own = sort.columns.get("player", 0) if zone.each_player else 0
        share = len(left) // most_players if zone.each_player and not own else len(left)
        for player in host.players[: None if zone.each_player else 1] if left else ():
            m.afresh()
            first = box.copies[sort.name][0]
            if own not in (0, player) or not getattr(m, holding.where)(player, first):
                continue
            count = max(getattr(m, holding.copies)(player, first), 0) if holding.copies else share
            if count > len(left) or not (count or holding.copies):
                players = len(host.players) if holding.copies else most_players
                hint = 'raise its count, or give each row its player in a column "player"'
                raise Misrule(f'the box has too few of "{sort.name}" for {players} players', hint, holding.path)
            for piece in left[:count]:
                m.home[piece] = host.layout.wholes[zone.name, player if zone.each_player else 0]
            del left[:count]
