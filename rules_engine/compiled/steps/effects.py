"""Steps that run other steps: the designer's own, the effects in cells, and those that wait for a moment."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from rules_engine.compiled.formulas.table import Counter
from rules_engine.compiled.formulas.values import ME, NOTHING, Value, expected
from rules_engine.compiled.steps.game import Effect, GameWriter
from rules_engine.compiled.steps.writer import Label, Name
from rules_engine.content import KeyPath
from rules_engine.language import kinds
from rules_engine.language.faults import Misrule, unknown
from rules_engine.language.kinds import Kind
from rules_engine.language.steps import Step, Steps, every_step

_MOST_FORMS = 50
_DEEPEST_BONUS = 20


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


def _entries(s: GameWriter, column: str, holder: Kind, moment: str) -> str:
    def entry(source: str, effect: Effect) -> str | None:
        if moment not in effect.moments:
            return None
        given = {"piece": holder_kind(s, source, holder)}
        routine = s.routine((effect.path, moment), given, partial(s.block, effect.moments[moment]), effect.path)
        function = s.code.name("effect")
        with s.code.function(function, "back", "me", "piece"):
            s.code.line(f"return {routine}(back, me, {s.source_number(source)}, piece, 0)")
        return function

    return s.once((column, holder.is_place, moment), lambda: effects_table(s, "EFFECTS", column, holder, entry))


def _carry_out(s: GameWriter, entry: str, player: str, holder: str) -> None:
    back = Label()
    entry = s.code.temp(entry)
    s.code.line(f"return EFFECTS[{entry}]({s.number(back)}, {player}, {holder}) if {entry} else {s.number(back)}")
    s.start(back)


def _resolve(s: GameWriter, step: Step) -> None:
    holders, column = cell_holders(s, step)

    def carry_out(holder: Value) -> None:
        _carry_out(s, f"{_entries(s, column, holder.kind, '')}[{holder.code}]", "me", holder.code)

    if holders.kind.name == "piece" or (holders.kind.name == "place" and not s.w.is_pile(holders)):
        carry_out(holders)
        return
    with s.over("for", holders) as holder:
        carry_out(holder)


@contextmanager
def _in_force(s: GameWriter, zone: str, player: Value) -> Iterator[str]:
    """A loop over the player's pieces in an active zone, and over those there that are nobody's."""
    w = s.w
    with w.over(w.pieces(w.whole_zone(w.zones[zone], player))) as (piece, _):
        if not w.zones[zone].each_player:
            s.code.open(f"if not owner[{piece.code}] or owner[{piece.code}] == {player.code}")
        yield piece.code


def _columns_with(s: GameWriter, moment: str) -> list[tuple[str, str]]:
    """The active zones, each with a column in which some effect waits for the moment."""
    waiting = {
        column for (column, zone, _), effect in s.script.effects.items() if moment in effect.moments and not zone
    }
    return [(zone, column) for zone, columns in s.active.items() for column in columns if column in waiting]


def fire(s: GameWriter, moment: str, *, for_all: bool = False) -> None:
    """Carries out the effects that wait for a moment: those of the player's pieces, or of everyone's in turn order."""
    code, w, columns = s.code, s.w, _columns_with(s, moment)
    if not columns:
        return
    with w.gathering() as finish:
        with w.over(w.made_list("players_from(me)", kinds.PLAYER) if for_all else ME) as (player, _):
            for zone in dict.fromkeys(zone for zone, _ in columns):
                with _in_force(s, zone, player) as piece:
                    for column in (column for other, column in columns if other == zone):
                        table = _entries(s, column, kinds.PIECE, moment)
                        code.line(f"if {table}[{piece}]: gather(due({table}[{piece}], {player.code}, {piece}))")
        waiting = finish(Kind("record"))

    def carry_out() -> None:
        with s.over("for", waiting) as record:
            at = code.temp(record.code)
            _carry_out(s, f"heap[{at} + 1]", f"heap[{at} + 3]", f"heap[{at} + 5]")

    s.branch(f"heap[{waiting.code}]", carry_out)


def write_bonuses(s: GameWriter) -> None:
    """What "always" adds to a counter is worked out whenever that is read."""
    lasting: dict[str, None] = {}
    for effect in s.script.effects.values():
        with s.at(effect.path):
            for step in every_step(effect.moments.get("always", ())):
                if step.verb not in ("gain", "lose", "if", "do"):
                    raise Misrule('"always" can only raise or lower a counter', 'write it as "always: +1 reach"')
                for name in step.given if step.verb in ("gain", "lose") else ():
                    if name not in s.w.counters or s.w.counters[name].each not in (None, "player"):
                        raise unknown("counter", name, s.w.counters)
                    lasting[name] = None
    s.w.bonuses = {name: s.code.name("bonus") for name in lasting}
    for name in lasting:
        s.later(partial(_write_bonus, s, s.w.counters[name]))


def _write_bonus(s: GameWriter, counter: Counter) -> None:
    code, w = s.code, s.w

    def amount(_: str, effect: Effect) -> str | None:
        steps = effect.moments.get("always", ())
        if not any(counter.name in step.given for step in every_step(steps)):
            return None
        function = code.name("lasting")
        s.scope = {"me": ME, "piece": Value("piece", kinds.PIECE)}
        with code.function(function, "me", "piece"), s.at(effect.path):
            code.line("total = 0")
            _add_up(s, counter.name, steps)
            code.line("return total")
        return function

    with code.function(w.bonuses[counter.name], "me"), code.at(("game", "counters", counter.name)):
        code.line(f"if work[DEPTH] > {_DEEPEST_BONUS}: raise host.endless_bonus({counter.number})")
        code.line("work[DEPTH] += 1")
        code.line("total = 0")
        for zone, column in _columns_with(s, "always"):
            table = s.once((column, counter.name), partial(effects_table, s, "LASTING", column, kinds.PIECE, amount))
            with _holding(s, zone, counter) as (player, piece):
                code.line(f"if {table}[{piece}]: total += LASTING[{table}[{piece}]]({player}, {piece})")
        code.line("work[DEPTH] -= 1")
        code.line("return bounded(total)")


@contextmanager
def _holding(s: GameWriter, zone: str, counter: Counter) -> Iterator[tuple[str, str]]:
    """A loop over the pieces that count for a counter, each with its player. For a shared counter, all count."""
    w = s.w
    if counter.each:
        with _in_force(s, zone, ME) as own:
            yield "me", own
        return
    whose = w.read("players", {"me": ME}) if w.zones[zone].each_player else Value("1", kinds.PLAYER)
    with w.over(whose) as (player, _), w.over(w.pieces(w.whole_zone(w.zones[zone], player))) as (piece, _):
        yield f"(owner[{piece.code}] or {player.code})", piece.code


def _add_up(s: GameWriter, name: str, steps: Steps) -> None:
    for step in steps:
        if step.verb == "if":
            for header, part in ((f"if {s.test(step, 'value')}", step.body), ("else", step.otherwise)):
                with s.code.nest(header):
                    _add_up(s, name, part)
        elif step.verb == "do":
            _add_up(s, name, step.body)
        elif name in step.given:
            s.code.line(f"total {'+' if step.verb == 'gain' else '-'}= {s.whole(step, name)}")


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


VERBS = {"call": _call, "resolve": _resolve, "later": _later, "say": _say}
