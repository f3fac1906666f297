"""A game with no turns: any piece may go wherever the zones let it."""

from collections.abc import Iterator
from typing import Any

from rules_engine.compiled.runtime import counters, memory, pieces
from rules_engine.declared.host import Host
from rules_engine.declared.questions import drawing, lots
from rules_engine.declared.state import Answer, Question
from rules_engine.kit.zones import Piece, Player
from rules_engine.protocol import Decision

_Moves = Iterator[tuple[str, Answer]]


def moves_in(host: Host) -> Question:
    places = {place: _called(host, place) for place in _places(host)}
    moves: dict[str, Answer] = {}
    for source in places:
        if host.m.size[source]:
            moves.update((_bag_moves if host.m.is_bag[source] else _piece_moves)(host, source, places))
    moves.update(_counter_moves(host))
    moves |= {f"roll the {name}": Answer(_roll, (name, ())) for name in host.rules.dice}
    moves = moves or {"wait": Answer(_wait, ())}
    return Question(Decision(0, tuple(moves)), moves)


def _called(host: Host, place: int) -> str:
    about = host.places[host.place(place)]
    return " ".join(filter(None, [about.zone.name, str(about.owner or ""), about.spot]))


def _places(host: Host) -> Iterator[int]:
    for zone in host.rules.zones.values():
        for owner in host.players if zone.each_player else [0]:
            whole = host.layout.wholes[zone.name, owner]
            yield from host.items(host.m.places_of(whole)) if zone.is_board else [whole]


def _bag_moves(host: Host, source: int, places: dict[int, str]) -> _Moves:
    m, here = host.m, places[source]
    yield f"shuffle {here}", Answer(_shuffle, (source,))
    for goal, there in places.items():
        if goal != source and not m.objection(0, goal, 1, 0):
            yield f"draw from {here} to {there}", Answer(_draw, (source, (goal,)))
    for zone in host.rules.zones.values():
        if zone.each_player and not zone.is_board and not m.place_owner[source]:
            hands = tuple(host.layout.wholes[zone.name, player] for player in host.players)
            if all(m.size[hand] < m.limit[hand] for hand in hands):
                yield f"deal from {here} to {zone.name}", Answer(_draw, (source, hands))


def _piece_moves(host: Host, source: int, places: dict[int, str]) -> _Moves:
    m, here = host.m, places[source]
    for piece in host.pile(source):
        m.afresh()
        name = host.names[piece] + " (flipped)" * bool(m.side[piece])
        yield f"flip {name} in {here}", Answer(_change, (piece, 0))
        if not m.matches[source] and not m.poses_of[source]:
            yield f"turn {name} in {here}", Answer(_change, (piece, 360 // (m.sides_of[source] or 4)))
        for goal, there in places.items():
            turns = 0 if goal == source or m.objection(piece, goal, 1, 0) else m.fitting_turns(piece, goal)
            turns = max(m.poses_to_pick(piece, goal, 1), 0) if turns and m.poses_of[goal] else turns
            for steps in range(turns.bit_length()):
                if turns >> steps & 1:
                    turned = host.turning(goal, steps)
                    yield f"move {name} from {here} to {there}{turned}", Answer(_move, (piece, goal, steps))


def _counter_moves(host: Host) -> _Moves:
    for name in host.rules.file.counters:
        counter = host.rules.counters[name]
        if counter.is_shown and counter.each in (None, "player"):
            for holder in host.players if counter.each else [0]:
                whose = f"{name} {holder or ''}".strip()
                yield f"add 1 to {whose}", Answer(_count, (name, int(holder), 1))
                if host.m.cells[host.cell_of(counter, holder)]:
                    yield f"take 1 from {whose}", Answer(_count, (name, int(holder), -1))


def _whose(host: Host, place: int) -> int:
    return int(host.m.place_owner[place] or 1)


def _wait(host: Host) -> None:
    pass


def _move(host: Host, piece: int, goal: int, steps: int) -> None:
    end = memory.ON_TOP << pieces.END_SHIFT if host.m.is_bag[goal] else 0
    host.m.put(piece, goal, _whose(host, goal), pieces.MOVE | end, steps)


def _change(host: Host, piece: int, degrees: int) -> None:
    m, place = host.m, host.m.where[piece]
    if degrees:
        m.rotate(piece, degrees, _whose(host, place))
    else:
        m.side[piece] = 0 if m.side[piece] else memory.UP if m.seen_by[place] == memory.BY_NOBODY else memory.DOWN


def _shuffle(host: Host, place: int) -> None:
    host.m.shuffle_in(memory.EMPTY_LIST, place, 1)


def _draw(host: Host, source: int, goals: tuple[int, ...], piece: int = 0) -> Question | None:
    m = host.m
    if not goals or not m.size[source]:
        return None
    piece = piece or m.known_top(source)
    if not piece:
        return drawing(host, "draw", source, lambda drawn: Answer(_draw, (source, goals, drawn)))
    me = _whose(host, goals[0])
    if not m.objection(piece, goals[0], me, 0) and m.fitting_turns(piece, goals[0]):
        m.put(piece, goals[0], me, pieces.DRAW_IT, pieces.ANY_TURN)
    else:
        m.shift(piece, source, memory.ON_TOP, 0, 0)
    return _draw(host, source, goals[1:])


def _count(host: Host, name: str, holder: int, amount: int) -> None:
    host.m.change(host.rules.counters[name].number, holder, amount, counters.GAINED, holder or 1, 0)


def _roll(host: Host, name: str, done: tuple[int, ...]) -> Question | None:
    m, counter, (faces, count) = host.m, host.rules.counters[name], host.rules.dice[name]
    if len(done) < count:
        kind = host.kind_of(counter)
        sides = [host.data.encoded(face, kind.items if count > 1 else kind) for face in faces]
        return lots("roll", sides, host.face, lambda face: Answer(_roll, (name, (*done, face))))
    value = done[0] if count == 1 else memory.EMPTY_LIST
    for face in done if count > 1 else ():
        value = m.with_item(value, face)
    m.cells[host.cell_of(counter, 0)] = value
    host.rolled_dice(counter.number, 1)
    return None


def handling(host: Host, answer: Answer) -> tuple[Any, Any, int]:
    """What a move picks up, where it puts that or what it clicks, and by how many steps it turns it."""
    step, given = answer
    if step is _move:
        return Piece(given[0]), host.place(given[1]), given[2]
    if step is _draw:
        return host.place(given[0]), host.place(given[1][0]) if len(given[1]) == 1 else None, 0
    if step in (_count, _roll):
        return None, (given[0], Player(given[1]) if step is _count and given[1] else None), 0
    if step is _change:
        return Piece(given[0]), None, 0
    return host.place(given[0]) if step is _shuffle else None, None, 0
