"""The steps that every game has: conditions, loops and names."""

from collections.abc import Mapping
from typing import Any

from rules_engine.compiled.formulas.values import NOTHING, Value
from rules_engine.compiled.steps.writer import StepWriter
from rules_engine.language import kinds
from rules_engine.language.faults import Misrule
from rules_engine.language.steps import Step, declinable

Writer = StepWriter[Any]


def checked_test(s: Writer, step: Step, key: str = "value") -> str:
    """A condition with a fault does not keep the steps under it from being checked."""
    with s.at(step.path):
        return s.test(step, key)
    return "0"


def _if(s: Writer, step: Step) -> None:
    otherwise = (lambda: s.block(step.otherwise)) if step.otherwise else None
    s.branch(checked_test(s, step), lambda: s.block(step.body), otherwise)


def _while(s: Writer, step: Step) -> None:
    with s.loop("while") as loop:
        s.code.line(f"if not {checked_test(s, step)}: {loop.leave}")
        s.block(step.body)


def _until(s: Writer, step: Step) -> None:
    with s.loop("until") as loop:
        s.block(step.body)
        s.code.line(f"if {checked_test(s, step)}: {loop.leave}")


def _repeat(s: Writer, step: Step) -> None:
    if step.given["value"] == "any":
        with s.loop("repeat"):
            s.block(declinable(step.body))
        return
    left = s.keep(Value(s.whole(step, "value"), kinds.NUMBER)).code
    with s.loop("repeat") as loop:
        s.code.line(f"if {left} <= 0: {loop.leave}")
        s.code.line(f"{left} -= 1")
        s.block(step.body)


def _for(s: Writer, step: Step) -> None:
    given = step.given["value"]
    if not isinstance(given, Mapping) or not given:
        raise Misrule('"for" names each item', "write it as for: {card: hand}")
    name, *others = given
    s.check_name(name, (*step.path, name))
    things = NOTHING
    with s.at((*step.path, name)):
        things = s.w.as_list(s.w.read(given[name], s.scope))
    with s.over("for", things) as item:
        s.give_name(name, item)
        inner = step._replace(given={"value": {key: given[key] for key in others}})
        s.block((inner,) if others else step.body)


def as_players(s: Writer, step: Step) -> None:
    if "value" in step.given:
        value = s.value(step, "value")
        players = s.w.players(value)
    else:
        players = s.w.made_list("players_from(me)", kinds.PLAYER)
    before = s.keep(Value("me", kinds.PLAYER)).code
    with s.over(step.verb, players, before) as player:
        s.become(player.code)
        s.block(step.body)
    s.become(before)


def _stop(s: Writer, step: Step) -> None:
    loops = [index for index, loop in enumerate(s.loops) if loop.verb != "as"]
    if not loops:
        raise Misrule('"stop" stands in no loop', 'to end the turn, write "end_turn"')
    for inner in s.loops[loops[-1] + 1 :][:1]:
        s.become(inner.outer_me)
    s.goto(s.loops[loops[-1]].end)


def _let(s: Writer, step: Step) -> None:
    for name, typed in step.given.items():
        path = (*step.path, name)
        s.check_name(name, path)
        value, recipe = NOTHING, ""
        with s.at(path):
            value, recipe = s.worked_out(typed, path)
        with s.reading(path):
            s.give_name(name, value, recipe)


VERBS = {
    "do": lambda s, step: s.block(step.body),
    "if": _if,
    "while": _while,
    "until": _until,
    "repeat": _repeat,
    "for": _for,
    "as": as_players,
    "each_player": as_players,
    "stop": _stop,
    "let": _let,
}
