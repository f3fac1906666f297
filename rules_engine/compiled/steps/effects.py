"""Steps that run other steps: the designer's own, the effects in cells, and those that wait for a moment."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from rules_engine.compiled.formulas.values import ME, NOTHING, Value, expected
from rules_engine.compiled.steps.game import Effect, GameWriter
from rules_engine.compiled.steps.writer import Label, Name
from rules_engine.content import KeyPath
from rules_engine.language import kinds
from rules_engine.language.faults import Misrule, unknown
from rules_engine.language.kinds import Kind
from rules_engine.language.steps import Step, once_counter

_MOST_FORMS = 50


def _call(s: GameWriter, step: Step) -> None:
    name, typed = str(step.given["name"]), step.given["with"]
    parameters = s.script.routines[name].parameters
    if not isinstance(typed, list) or len(typed) != len(parameters) or None in typed:
        raise Misrule(f'"{name}" takes {len(parameters)} values', f"write {name}({', '.join(parameters)})")
    given = {key: s.worked_out(one, step.path) for key, one in zip(parameters, typed, strict=True)}
    if isinstance(s.scope.get("piece"), Name):
        given.setdefault("piece", (s.w.read("piece", s.scope), ""))
    function = routine_called(s, name, {key: value.kind for key, (value, _) in given.items()})
    s.call(function, "me", s.usual_source(name), list(given.values()))


def routine_called(s: GameWriter, name: str, given: Mapping[str, Kind]) -> str:
    """The designer's steps are written once for each combination of kinds that they are given."""
    routine, key = s.script.routines[name], ("routine", name, *given.items())
    if key not in s.entries and sum(isinstance(one, tuple) and one[:2] == key[:2] for one in s.entries) > _MOST_FORMS:
        raise Misrule(f'"{name}" is used with too many kinds of value', "give it fewer values")

    def write() -> None:
        s.scope.setdefault("piece", NOTHING)
        s.block(routine.steps)

    return s.once(key, lambda: s.routine(key, given, write, routine.path))


def check_unused_routines(s: GameWriter) -> None:
    used = {key[1] for key in s.entries if isinstance(key, tuple) and key[0] == "routine"}
    for name in s.script.routines.keys() - used:
        routine_called(s, name, dict.fromkeys(s.script.routines[name].parameters, kinds.NOTHING))


def cell_holders(s: GameWriter, step: Step) -> tuple[Value, str]:
    """What a "resolve" names before its last dot, and the column. A place with no such cell has its top piece's."""
    owner, dot, column = str(step.given.get("effect", "")).rpartition(".")
    if not dot:
        raise Misrule("\"resolve\" takes a piece's or a place's cell", "write it as resolve: card.effect")
    w, zones = s.w, {zone for name, zone, _ in s.script.effects if name == column and zone}
    with s.reading((*step.path, "effect")):
        value = w.read(owner, s.scope)
        with s.code.aside():
            w.dot(value, column)
        item = value.kind if value.kind.name == "place" else kinds.item_kind(value.kind)
        if item.is_place and item.zones & zones:
            return value, column
        if value.kind.name == "place" and not w.is_pile(value):
            return w.dot(value, "top"), column
        if item.is_scalar:
            raise expected("a piece or a place is", value, "write it as resolve: card.effect")
        return w.pieces(value), column


def effects_table(
    s: GameWriter, table: str, column: str, holder: Kind, write: Callable[[str, Effect], str | None]
) -> str:
    """Gives a table by piece or by place, with the number in `table` of the function that `write` makes of its cell."""
    w, numbers = s.w, {}
    written: dict[tuple[KeyPath, str], int] = {}  # Rows with the same text share one effect.
    for (name, zone, row), effect in s.script.effects.items():
        if name == column and bool(zone) == holder.is_place:
            source = zone or w.box.sorts[row].set
            if (effect.path, source) not in written:
                function = write(source, effect)
                written[effect.path, source] = s.code.numbered(table, function) if function else 0
            numbers[zone, row] = written[effect.path, source]
    keys = (
        [(spot.zone.name, spot.name) for spot in w.layout.spots] if holder.is_place else [("", n) for n in w.box.names]
    )
    return s.data.table(numbers.get(key, 0) for key in keys)


def holder_kind(s: GameWriter, source: str, holder: Kind) -> Kind:
    return Kind("place", zones=frozenset([source])) if holder.is_place else kinds.PIECE


Given = Mapping[str, Value]


def _table_for(s: GameWriter, given: Given) -> str:
    """Effects that take the same kinds of value are in one table of functions."""
    return s.once(("EFFECTS", *(value.kind for value in given.values())), lambda: s.code.name("EFFECTS"))


def entries_of(s: GameWriter, column: str, holder: Kind, moment: str, given: Given) -> str:
    """Gives the table with the number of each piece's effect for a moment. It sees the `given` names."""
    own = {name: value.kind for name, value in given.items()}
    key = (column, holder.is_place, moment, *own.items())

    def entry(source: str, effect: Effect) -> str | None:
        if moment not in effect.moments:
            return None
        names = {"piece": holder_kind(s, source, holder), **own}
        routine = s.routine((effect.path, key), names, partial(s.block, effect.moments[moment]), effect.path)
        function, values = s.code.name("effect"), [s.code.name("given") for _ in names]
        with s.code.function(function, "back", "me", *values):
            scorer = s.source_number(source) if holder.is_place else s.source_with(source, values[0])
            s.code.line(f"return {routine}(back, me, {scorer}, {', 0, '.join(values)}, 0)")
        return function

    return s.once(key, lambda: effects_table(s, _table_for(s, given), column, holder, entry))


def _carry_out(s: GameWriter, entry: str, player: str, holder: str, given: Given) -> None:
    back, entry = Label(), s.code.temp(entry)
    values = ", ".join([str(s.number(back)), player, holder, *(value.code for value in given.values())])
    s.code.line(f"return {_table_for(s, given)}[{entry}]({values}) if {entry} else {s.number(back)}")
    s.start(back)


def _resolve(s: GameWriter, step: Step) -> None:
    holders, column = cell_holders(s, step)

    def carry_out(holder: Value) -> None:
        _carry_out(s, f"{entries_of(s, column, holder.kind, '', {})}[{holder.code}]", "me", holder.code, {})

    if holders.kind.name == "piece" or (holders.kind.name == "place" and not s.w.is_pile(holders)):
        carry_out(holders)
        return
    with s.over("for", holders) as holder:
        carry_out(holder)


@contextmanager
def in_force(s: GameWriter, zone: str, player: Value) -> Iterator[str]:
    """A loop over the player's pieces in an active zone, and over those there that are nobody's."""
    w = s.w
    with w.over(w.pieces(w.whole_zone(w.zones[zone], player))) as (piece, _):
        if not w.zones[zone].each_player:
            s.code.open(f"if not owner[{piece.code}] or owner[{piece.code}] == {player.code}")
        yield piece.code


def columns_with(s: GameWriter, moment: str) -> list[tuple[str, str]]:
    """The active zones, each with a column in which some effect waits for the moment."""
    waiting = s.script.awaited
    return [(zone, column) for zone, columns in s.active.items() for column in columns if (column, moment) in waiting]


def due_of(s: GameWriter, table: str, player: str, piece: str, test: str = "1") -> None:
    s.code.line(f"if {table}[{piece}] and {test}: gather(due({table}[{piece}], {player}, {piece}))")


def gather_due(s: GameWriter, moments: Mapping[str, str], player: Value, given: Given) -> None:
    """Gathers a player's effects that wait for any of the moments whose test holds, in the order of their pieces."""
    waiting = [(zone, column, moment) for moment in moments for zone, column in columns_with(s, moment)]
    for zone in (zone for zone in s.active if any(zone == other for other, _, _ in waiting)):
        with in_force(s, zone, player) as piece:
            for column, moment in ((column, moment) for other, column, moment in waiting if other == zone):
                due_of(s, entries_of(s, column, kinds.PIECE, moment, given), player.code, piece, moments[moment])


def carry_out_all(s: GameWriter, waiting: Value, given: Given) -> None:
    def carry_out() -> None:
        with s.over("for", waiting) as record:
            at = s.code.temp(record.code)
            _carry_out(s, f"heap[{at} + 1]", f"heap[{at} + 3]", f"heap[{at} + 5]", given)

    s.branch(f"heap[{waiting.code}]", carry_out)


def fire(s: GameWriter, moment: str, *, for_all: bool = False) -> None:
    """Carries out the effects that wait for a moment: those of the player's pieces, or of everyone's in turn order."""
    w = s.w
    if not columns_with(s, moment):
        return
    with w.gathering() as finish:
        with w.over(w.made_list("players_from(me)", kinds.PLAYER) if for_all else ME) as (player, _):
            gather_due(s, {moment: "1"}, player, {})
        waiting = finish(Kind("record"))
    carry_out_all(s, waiting, {})


def _once(s: GameWriter, step: Step) -> None:
    """A counter of the piece or of the player keeps when the steps last happened."""
    span, counter = str(step.given["value"]), s.w.counters[once_counter(step)]
    if span not in ("turn", "round", "game"):
        raise unknown('value of "once":', span, ("turn", "round", "game"))
    holder = s.w.read("piece", s.scope).code if counter.each == "piece" else "me"
    stamp, now = f"cells[{s.w.cell_of(counter, holder)}]", "1" if span == "game" else f"game[{span.upper()}] + 1"

    def happen() -> None:
        s.code.line(f"{stamp} = {now}")
        s.block(step.body)

    s.branch(f"{stamp} != {now}", happen)


def _later(s: GameWriter, step: Step) -> None:
    """The steps get a frame now, which is kept until the player's next turn."""
    given = s.named_values()
    kinds_given = {name: value.kind for name, (value, _) in given.items()}
    routine = s.routine((s.frame.key, step.path), kinds_given, partial(s.block, step.body), step.path)
    values = "".join(f", {value.code}, {recipe or 0}" for value, recipe in given.values())
    s.code.line(f"keep_for_later(me, {routine}(HALT, me, {s.usual_source()}{values}))")


def run_what_waited(s: GameWriter) -> None:
    waited = Value(s.code.temp("cells[LATER + me]"), kinds.list_of(Kind("record")))
    s.code.line("cells[LATER + me] = EMPTY_LIST")

    def run() -> None:
        with s.over("for", waited) as record:
            back = Label()
            s.code.line(f"return enter_kept({record.code}, {s.number(back)})")
            s.start(back)

    s.branch(f"heap[{waited.code}]", run)


def _say(s: GameWriter, step: Step) -> None:
    s.code.tell(f"host.said({s.note(step.given.get('text'))}, me)")


def _tell(s: GameWriter, step: Step) -> None:
    typed = dict(step.given)
    event = typed.pop("#event", None) or typed.pop("event", None)
    if not isinstance(event, str):
        raise Misrule('"tell" needs the name of an event', "write tell: built, or tell: {event: built, card: card}")
    with s.code.nest("if TELLS"):
        values = {name: s.worked_out(one, (*step.path, name)) for name, one in typed.items()}
        note = s.note((event, {name: value.kind for name, (value, _) in values.items()}))
        pairs = "".join(f", ({value.code}, {recipe or 0})" for value, recipe in values.values())
        s.code.tell(f"host.told({note}, me{pairs})")


VERBS = {"call": _call, "resolve": _resolve, "later": _later, "say": _say, "tell": _tell, "once": _once}
