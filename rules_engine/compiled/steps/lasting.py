"""Effects that last while their piece lies in an active zone: bonuses, and cards that change the rules.

Each kind is a total over the pieces in force, which is worked out whenever the rules need it.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from rules_engine.compiled.formulas.values import ME, Value
from rules_engine.compiled.steps.effects import columns_with, effects_table, in_force
from rules_engine.compiled.steps.game import Effect, GameWriter
from rules_engine.compiled.steps.writer import Names
from rules_engine.language import kinds
from rules_engine.language.faults import Misrule, unknown
from rules_engine.language.steps import LASTING, Step, Steps, every_step

_DEEPEST = 20
Amount = Callable[[Step], str | None]
"""Gives the formula of what a step adds to a total, if anything."""


def lasting_steps(s: GameWriter, verb: str) -> list[Step]:
    return [step for step in s.script.lasting_steps if step.verb == verb]


def write_bonuses(s: GameWriter) -> None:
    """What "always" adds to a counter, or to a number under "define", counts whenever that is read."""
    w, names = s.w, dict[str, None]()
    numbers = [name for name, counter in w.counters.items() if counter.each in (None, "player")]
    numbers += [name for name, (parameters, _) in w.defined.items() if not parameters]
    for effect in s.script.effects.values():
        with s.at(effect.path):
            for step in every_step(effect.moments.get("always", ())):
                if step.verb not in ("gain", "lose", "if", "do", *LASTING):
                    hint = 'write it as "always: +1 reach", or "always: you cannot rest"'
                    raise Misrule('"always" can only raise or lower a counter, or change a rule', hint)
                for name in step.given if step.verb in ("gain", "lose") else ():
                    if name not in numbers:
                        raise unknown("counter", name, numbers)
                    names[name] = None
    for name in names:
        is_shared = name in w.counters and not w.counters[name].each
        w.bonuses[name] = _total(s, name, partial(_bonus, name), {}, everyone=is_shared, once_each=is_shared)


def _bonus(name: str, step: Step) -> str | None:
    if step.verb not in ("gain", "lose") or name not in step.given:
        return None
    return f"({step.given[name]})" if step.verb == "gain" else f"-({step.given[name]})"


def total(s: GameWriter, verb: str, player: str, **wanted: str) -> str:
    """The code for how many of a player's pieces have such a rule."""

    def amount(step: Step) -> str | None:
        return "1" if step.verb == verb and all(step.given.get(key) == value for key, value in wanted.items()) else None

    if not any(map(amount, lasting_steps(s, verb))):
        return ""
    key = (verb, *wanted.items())
    return f"{s.once(key, lambda: _total(s, key, amount, {}))}({player})"


def for_an_action(s: GameWriter, verb: str, actions: tuple[str, ...], picked: Value | None, counter: str = "") -> str:
    """The code for the total of the rules about an action of the acting player, whoever has them in play."""
    steps = [step for step in lasting_steps(s, verb) if step.given.get("counter", "") == counter]
    steps = [step for step in steps if step.given.get("action") in actions]
    if not steps:
        return ""
    bound = {"me": "actor == me", "rival": s.rival_test, "anyone": "true"}

    def amount(step: Step) -> str | None:
        if not any(step is one for one in steps):
            return None
        tests = filter(None, (bound.get(str(step.given.get("who"))), step.given.get("which")))
        return f"({step.given.get('less', 1)}) if {' and '.join(f'({test})' for test in tests)} else 0"

    given = {"picked": picked} if picked else {}
    key = (verb, actions, counter, picked and picked.kind)
    everyone = any(step.given.get("who") != "me" for step in steps)
    function = s.once(key, lambda: _total(s, key, amount, given, everyone=everyone))
    return f"{function}({', '.join(['me', *(value.code for value in given.values())])})"


def _total(
    s: GameWriter,
    key: Hashable,
    amount: Amount,
    given: Mapping[str, Value],
    *,
    everyone: bool = False,
    once_each: bool = False,
) -> str:
    """Gives a function of the `actor` and of the given values. It is written later."""
    code, function, table = s.code, s.code.name("total"), s.code.name("LASTING")
    values = {name: Value(code.name("given"), value.kind) for name, value in given.items()}
    parameters = "".join(f", {value.code}" for value in values.values())
    names: Names = {"actor": Value("actor", kinds.PLAYER), **values}

    def of_an_effect(_: str, effect: Effect) -> str | None:
        steps = effect.moments.get("always", ())
        if not any(map(amount, every_step(steps))):
            return None
        own = code.name("lasting")
        s.scope = {"me": ME, "piece": Value("piece", kinds.PIECE), **names}
        s.scope = s.scope if isinstance(key, tuple) else {name: s.scope[name] for name in ("me", "piece")}
        with code.function(own, "me", "piece", "actor", *(value.code for value in values.values())), s.at(effect.path):
            code.line("total = 0")
            _add_up(s, steps, amount)
            code.line("return total")
        return own

    def write() -> None:
        with code.function(function, "actor", *(value.code for value in values.values())):
            code.line(f"if work[DEPTH] > {_DEEPEST}: raise host.endless_bonus({s.note(key)})")
            code.line("work[DEPTH] += 1")
            code.line("total = 0")
            for zone, column in columns_with(s, "always"):
                numbers = s.once((key, column), partial(effects_table, s, table, column, kinds.PIECE, of_an_effect))
                with _holding(s, zone, everyone=everyone, once_each=once_each) as (player, piece):
                    call = f"{table}[{numbers}[{piece}]]({player}, {piece}, actor{parameters})"
                    code.line(f"if {numbers}[{piece}]: total += {call}")
            code.line("work[DEPTH] -= 1")
            code.line("return bounded(total)")

    s.later(write)
    return function


@contextmanager
def _holding(s: GameWriter, zone: str, *, everyone: bool, once_each: bool) -> Iterator[tuple[str, str]]:
    """A loop over the pieces that count, each with its player. A piece that is nobody's is the actor's."""
    w, actor = s.w, Value("actor", kinds.PLAYER)
    if not everyone:
        with in_force(s, zone, actor) as own:
            yield "actor", own
        return
    whose = (
        w.read("players", {"me": ME})
        if w.zones[zone].each_player
        else Value("1" if once_each else "actor", kinds.PLAYER)
    )
    with w.over(whose) as (player, _), w.over(w.pieces(w.whole_zone(w.zones[zone], player))) as (piece, _):
        yield f"(owner[{piece.code}] or {player.code})", piece.code


def _add_up(s: GameWriter, steps: Steps, amount: Amount) -> None:
    for step in steps:
        if not any(map(amount, every_step((step,)))):
            continue
        if step.verb == "if":
            for header, part in ((f"if {s.test(step, 'value')}", step.body), ("else", step.otherwise)):
                with s.code.nest(header):
                    _add_up(s, part, amount)
        elif step.verb == "do":
            _add_up(s, step.body, amount)
        else:
            s.code.line(f"total += {s.w.whole(s.w.read(amount(step), s.scope))}")


def _out_of_place(s: GameWriter, step: Step) -> None:
    raise Misrule("this changes a rule, so it cannot wait for a moment", 'start its sentence with "always:"')


VERBS = dict.fromkeys(LASTING, _out_of_place)
