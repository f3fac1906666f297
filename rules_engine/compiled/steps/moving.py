"""The steps that move, turn and roll pieces."""

from collections.abc import Callable

from rules_engine.compiled.formulas.values import Value, expected
from rules_engine.compiled.runtime import memory, pieces
from rules_engine.compiled.steps.game import GameWriter
from rules_engine.language import kinds
from rules_engine.language.faults import Misrule, unknown
from rules_engine.language.steps import Action, Step, destination

MOVING_VERBS = ("move", "lay", "draw", "deal", "discard", "trash", "return")
"""In the order of their numbers in a manner."""


def _manner(s: GameWriter, step: Step, verb: str = "") -> int:
    manner = MOVING_VERBS.index(verb or step.verb) | s.manners.get(id(step), ("", 0))[1]
    for key, choices, shift in (
        ("at", ("top", "bottom"), pieces.END_SHIFT),
        ("face", ("up", "down"), pieces.FACE_SHIFT),
    ):
        if key in step.given:
            if step.given[key] not in choices:
                raise unknown(f'value of "{key}":', step.given[key], choices, (*step.path, key))
            manner |= (choices.index(step.given[key]) + 1) << shift
    is_for_a_player = any(loop.verb in ("as", "each_player") for loop in s.loops)
    return manner | (pieces.FOR_A_PLAYER if is_for_a_player else 0)


def _picked_turn(s: GameWriter, step: Step) -> str:
    return s.manners.get(id(step), ("", 0))[0] or "ANY_TURN"


def goal_of(s: GameWriter, step: Step) -> Value:
    """A piece stands for its place."""
    key, default = destination(step)
    goal = s.value(step, key, default)
    if goal.kind.name == "piece":
        return s.w.dot(goal, "place")
    return _zone(s, step, key, goal, "name a zone or a place")


def source_of(s: GameWriter, step: Step) -> Value:
    default = "deck" if step.verb in ("draw", "deal", "refill") else None
    return _zone(s, step, "from", s.value(step, "from", default), 'to move a piece, write "piece:"')


def _zone(s: GameWriter, step: Step, key: str, value: Value, hint: str) -> Value:
    if value.kind.name == "nothing":
        return s.w.on_the_board(value)
    if not value.kind.is_place:
        raise expected("a zone or a place is", value, hint).at((*step.path, key))
    return value


def chosen_pieces(s: GameWriter, step: Step) -> Value:
    """A piece's name stands for one copy of it: from the step's "from", or else from a supply."""
    w, value = s.w, s.value(step, "piece")
    with s.reading((*step.path, "piece")):
        if not value.kind.is_scalar or value.kind.name in ("player", "truth", "fraction"):
            return w.pieces(value)
        if value.is_typed and str(value.known).casefold() not in map(str.casefold, w.box.sorts):
            raise unknown("piece", value.known, w.box.sorts)
        among = w.as_list(w.pieces(s.value(step, "from"))).code if "from" in step.given else "0"
        piece = Value(s.code.temp(f"copy_called({value.code}, {among})"), kinds.PIECE)
        s.code.tell(f"if not {piece.code}: host.lacks_a_copy({value.code})")
        return piece


def _move(s: GameWriter, step: Step) -> None:
    is_all = step.given.get("count") == "all"
    if "piece" in step.given:
        _move_these(s, step)
    elif is_all and step.verb not in ("draw", "deal"):
        given = {key: value for key, value in step.given.items() if key not in ("count", "from")}
        _move_these(s, step._replace(given={**given, "piece": step.given.get("from", "hand")}))
    elif step.verb in ("discard", "trash"):
        _choose_to_discard(s, step)
    elif step.verb == "deal" and _is_each_players(s, step.given.get("to", "hand")):
        _deal(s, step)
    else:
        source = s.w.pinned(source_of(s, step))
        _deliver(s, step, source, goal_of(s, step), _size(s, source) if is_all else s.whole(step, "count", "1"))


def _is_each_players(s: GameWriter, typed: object) -> bool:
    zone = s.w.zones.get(str(typed))
    return bool(zone and zone.each_player)


def _size(s: GameWriter, zone: Value) -> str:
    return f"heap[{s.w.as_list(s.w.pieces(zone)).code}]"


def _move_these(s: GameWriter, step: Step) -> None:
    code, w = s.code, s.w
    goal = code.pin(goal_of(s, step).code)
    most = s.whole(step, "count") if "count" in step.given else ""
    with code.aside():
        is_named = s.value(step, "piece").kind.is_scalar
    with code.nest(f"for {code.name('t')} in range({most})" if most and is_named else ""):
        moving = chosen_pieces(s, step)
        if most and moving.kind.name == "place" and w.may_be_shuffled(moving):
            raise Misrule("luck decides which pieces come from a face-down pile", 'write "from:" in place of "piece:"')
        if moving.kind.name == "piece":
            piece = w.pinned(moving)
            code.line("spend(1)")
            code.open(f"if {piece.code}" + (f" and {most} > 0" if most else ""))
        else:
            moving = w.pinned(w.as_list(moving))
            if most and moving.kind.is_shuffled:
                with code.nest(f"if {most} < heap[{moving.code}]"):
                    w.check_alike(moving)
            left = code.temp(most or "PIECES")
            piece = w.each(moving)
            code.line(f"{left} -= 1")
            code.line(f"if {left} < 0: break")
        steps = _picked_turn(s, step)
        if "turn" in step.given:
            steps = f"steps_of({goal}, {s.whole(step, 'turn')})"
        code.line(f"put({piece.code}, {goal}, me, {_manner(s, step)}, {steps})")


def _choose_to_discard(s: GameWriter, step: Step) -> None:
    given = {key: value for key, value in step.given.items() if key == "to"}
    moved = step._replace(given={**given, "piece": "_chosen"})
    action = Action(step.verb, step.path, {"_chosen": step.given.get("from", "hand")}, (), (), (moved,))
    choice = Step("choose", {}, step.path, actions=(action,))
    s.block((Step("repeat", {"value": step.given.get("count", "1")}, step.path, (choice,)),))


def _delivering(s: GameWriter, source: Value, count: str, call: Callable[[str], str]) -> None:
    """Delivers `count` pieces. `call` gives the call for the one with a number. Luck may make the game wait."""
    code = s.code
    total, done = (s.keep(Value(start, kinds.NUMBER)).code for start in (count, "0"))
    is_hidden = any(zone.seen_by != "all" and not zone.is_board for zone in s.w.zones_of(source))
    block = s.resumable() if is_hidden else 0
    with code.nest(f"while {done} < {total}"):
        code.line("spend(4)")
        piece = code.temp(call(done))
        if is_hidden:
            code.line(f"if {piece} == WAITS_FOR_LUCK: return wait_for_luck({block})")
        s.give_name("drawn", Value(piece, kinds.PIECE))
        code.line(f"{done} += 1")


def _deliver(s: GameWriter, step: Step, source: Value, goal: Value, count: str) -> None:
    source, goal = s.keep(source), s.keep(goal)
    manner = _manner(s, step, "draw" if step.verb == "refill" else "")
    _delivering(
        s, source, count, lambda _: f"deliver({source.code}, {goal.code}, me, {manner}, {_picked_turn(s, step)})"
    )


def _deal(s: GameWriter, step: Step) -> None:
    code, w, outer = s.code, s.w, s.scope
    players = s.keep(w.made_list("players_from(me)", kinds.PLAYER))
    with code.aside():
        kind = source_of(s, step)
    if step.given.get("count") != "all":
        count = f"{s.whole(step, 'count', '1')} * heap[{players.code}]"
    else:
        count = code.temp("0")
        with w.over(players if _is_each_players(s, step.given.get("from", "deck")) else w.me(outer)) as (player, _):
            s.scope = {**outer, "me": player}
            code.line(f"{count} += {_size(s, source_of(s, step))}")
        s.scope = outer

    def call(number: str) -> str:
        player = code.temp(f"heap[{players.code} + 1 + {number} % heap[{players.code}]]")
        s.scope = {**outer, "me": Value(player, kinds.PLAYER)}
        source, goal = source_of(s, step), goal_of(s, step)
        s.scope = outer
        return f"deliver({source.code}, {goal.code}, {player}, {_manner(s, step)}, ANY_TURN)"

    _delivering(s, kind, count, call)


def _refill(s: GameWriter, step: Step) -> None:
    w = s.w
    goal = w.pinned(_zone(s, step, "zone", s.value(step, "zone"), "name a zone"))
    if "to" in step.given:
        full = s.whole(step, "to")
    elif any(zone.limit is None and not zone.is_board for zone in w.zones_of(goal)):
        raise Misrule('"refill" needs to know how full', 'add "to:" with a number, or give the zone a "limit"')
    else:
        places = f"heap[{w.as_list(goal).code}]" if goal.kind.name == "board" else "1"
        full = f"{places} * (limit[{goal.code}] if limit[{goal.code}] < NOTHING else 1)"
    held = f"size[{goal.code}]" if goal.kind.name == "place" else _size(s, goal)
    _deliver(s, step, source_of(s, step), goal, s.code.temp(f"{full} - {held}"))


def _pieces(s: GameWriter, step: Step, key: str = "piece") -> Value:
    value = s.value(step, key)
    if step.verb == "reveal" and value.kind.is_text:
        value = chosen_pieces(s, step._replace(given={"from": "hand", **step.given}))
    with s.reading((*step.path, key)):
        return s.w.pinned(s.w.as_list(s.w.pieces(value)))


def _shuffle(s: GameWriter, step: Step) -> None:
    into = _zone(s, step, "into", s.value(step, "into", "deck"), "name a face-down pile")
    if not s.w.may_be_shuffled(into):
        raise Misrule("only a face-down pile can be shuffled", 'give the zone "face: down", and deal from it')
    added = _pieces(s, step, "from").code if "from" in step.given else "EMPTY_LIST"
    s.code.line(f"shuffle_in({added}, {into.code}, me)")


def _swap(s: GameWriter, step: Step) -> None:
    one, other, index = _pieces(s, step).code, _pieces(s, step, "with").code, s.code.name("t")
    with s.code.nest(f"for {index} in range(1, min(heap[{one}], heap[{other}]) + 1)"):
        s.code.line(f"swap(heap[{one} + {index}], heap[{other} + {index}], me)")


def _for_each_piece(call: Callable[[GameWriter, Step], str]) -> Callable[[GameWriter, Step], None]:
    """`call` gives the code for one piece, with {} in its place."""

    def write(s: GameWriter, step: Step) -> None:
        with s.w.over(_pieces(s, step)) as (piece, _):
            s.code.line(f"if {piece.code}: {call(s, step).format(piece.code)}")

    return write


def _pass_on(s: GameWriter, step: Step) -> None:
    """All pieces are named before any moves. They go to the next player who is still in."""
    w, zone, way = s.w, str(step.given.get("zone", "hand")), step.given.get("to", "left")
    if not _is_each_players(s, zone) or w.zones[zone].is_board:
        raise unknown("pile of each player:", zone, (name for name, one in w.zones.items() if one.each_player))
    is_left = {"left": "1", "right": "0"}.get(str(way)) or w.holds(f"({way}) == 'left'", s.scope)
    players = w.pinned(w.as_list(w.read("players", s.scope)))
    piles = w.pinned(w.as_list(w.streamed(players, lambda one: w.as_list(w.whole_zone(w.zones[zone], one)))))
    index, step_on = s.code.name("t"), s.code.temp(f"1 if {is_left} else -1")
    with s.code.nest(f"for {index} in range(heap[{players.code}])"):
        taker = Value(f"heap[{players.code} + 1 + ({index} + {step_on}) % heap[{players.code}]]", kinds.PLAYER)
        goal = s.code.temp(w.whole_zone(w.zones[zone], taker).code)
        piece = w.each(Value(f"heap[{piles.code} + 1 + {index}]", kinds.list_of(kinds.PIECE)))
        s.code.line(f"pass_on({piece.code}, {goal}, heap[{players.code} + 1 + {index}])")


def _roll(s: GameWriter, step: Step) -> None:
    w, dice = s.w, s.w.nouns.dice
    name = str(step.given.get("dice") or (next(iter(dice)) if len(dice) == 1 else ""))
    if name in dice:
        _roll_named(s, name)
        return
    if "faces" not in w.box.columns or not name:
        fault = unknown("die", name, dice)
        fault.hint = fault.hint if dice else 'name it under "dice", or give its pieces a column "faces"'
        raise fault
    rolling = s.keep(_pieces(s, step, "dice")).code
    results = _rolls(s, f"heap[{rolling}]", lambda done: f"faces_to_roll(heap[{rolling} + 1 + {done}])")
    s.code.line(f"show_faces({rolling}, {results}, me)")


def _roll_named(s: GameWriter, name: str) -> None:
    counter, (sides, count) = s.w.counters[name], s.w.nouns.dice[name]
    kind = s.w.counter_kind(counter)
    faces = s.data.number(s.data.encoded(sides, kind if count > 1 else kinds.list_of(kind)))
    if count > 1:
        result = _rolls(s, s.data.number(count), lambda _: faces)
    else:
        block = s.resumable()
        s.code.line(f"if not by_luck(0, {faces}, 0): return wait_for_luck({block})")
        result = "work[ANSWER]"
    s.code.line(f"cells[{s.w.cell_of(counter, '0')}] = {result}")
    s.code.tell(f"host.rolled_dice({counter.number}, me)")


def _rolls(s: GameWriter, count: str, faces: Callable[[str], str]) -> str:
    results = s.keep(Value("EMPTY_LIST", kinds.NUMBER), memory.LIST).code
    block = s.resumable()
    with s.code.nest(f"while heap[{results}] < {count}"):
        s.code.line(f"if not by_luck(0, {faces(f'heap[{results}]')}, 0): return wait_for_luck({block})")
        s.code.line(f"{results} = with_item({results}, work[ANSWER])")
    return results


VERBS = {
    **dict.fromkeys(("move", "lay", "draw", "deal", "discard", "trash"), _move),
    "refill": _refill,
    "shuffle": _shuffle,
    "swap": _swap,
    "pass_on": _pass_on,
    "roll": _roll,
    "return": _for_each_piece(lambda s, step: "send_home({}, me)"),
    "advance": _for_each_piece(lambda s, step: f"advance({{}}, {s.whole(step, 'by', '1')}, me)"),
    "flip": _for_each_piece(lambda s, step: "flip({}, me)"),
    "rotate": _for_each_piece(lambda s, step: f"rotate({{}}, {s.whole(step, 'by', '90')}, me)"),
    "reveal": _for_each_piece(lambda s, step: f"reveal({{}}, {s.w.mask(s.value(step, 'to', 'players'))}, me)"),
}
