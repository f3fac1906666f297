"""Gives what an effect means apart from how it is typed, to hold a hand-written text against."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from jinja2 import nodes

from generator.declared.summary.phrasebook import NoWords, Phrasebook
from generator.declared.summary.trees import Scope, number
from rules_engine.compiled.steps.game import Effect
from rules_engine.language.faults import Misrule
from rules_engine.language.formulas import parsed
from rules_engine.language.steps import Step, Steps, every_step


def fingerprint(book: Phrasebook, effect: Effect) -> str:
    """Sums up what an effect means, with all that it uses: "+2 Coins" and "gain two coins" get the same."""
    script = book.rules.script
    own = [(moment, _shape(steps)) for moment, steps in sorted(effect.moments.items())]
    used = [
        _shape(script.routines[name].steps) if name in script.routines else _tree(script.formulas[name][1])
        for name in _defined(book, effect)
    ]
    return hashlib.sha256(repr([own, used]).encode()).hexdigest()


def _shape(steps: Steps) -> list[object]:
    shape: list[object] = []
    for step in steps:
        if step.verb == "do" and not step.given:
            shape += _shape(step.body)
            continue
        given = sorted((str(key), _tree(typed)) for key, typed in step.given.items())
        actions = [(_tree(dict(one.picks)), _tree(list(one.only_if)), _shape(one.steps)) for one in step.actions]
        shape.append((step.verb, given, _shape(step.body), _shape(step.otherwise), actions))
    return shape


def _tree(typed: object) -> str:
    try:
        return repr(parsed(typed))
    except Misrule:
        return str(typed)


def _formulas(steps: Steps) -> Iterator[object]:
    for step in every_step(steps):
        yield from _leaves(step)
        for action in step.actions:
            yield from (*action.picks.values(), *action.only_if)


def _leaves(step: Step) -> Iterator[object]:
    for typed in step.given.values():
        yield from typed.values() if isinstance(typed, Mapping) else [typed]


def _own_formulas(effect: Effect) -> list[object]:
    return [typed for steps in effect.moments.values() for typed in _formulas(steps)]


def _formulas_of(book: Phrasebook, name: str) -> list[object]:
    script = book.rules.script
    return list(_formulas(script.routines[name].steps)) if name in script.routines else [script.formulas[name][1]]


def _defined(book: Phrasebook, effect: Effect) -> list[str]:
    """Lists the names under `define` that an effect leads to."""
    known = {*book.rules.script.routines, *book.rules.script.formulas}
    found: list[str] = []
    left = _own_formulas(effect)
    while left:
        for name in re.findall(r"\w+", str(left.pop())):
            if name in known and name not in found:
                found.append(name)
                left += _formulas_of(book, name)
    return found


def numbers_of(book: Phrasebook, effect: Effect) -> tuple[list[set[int]], set[int]]:
    """Gives the numbers that a text must have, each with the ways to say it, and all that it may have."""
    needed = [ways for typed in _own_formulas(effect) for ways in _numbers(book, typed)]
    further = [typed for name in _defined(book, effect) for typed in _formulas_of(book, name)]
    return needed, set().union(*needed, *(ways for typed in further for ways in _numbers(book, typed)))


def _numbers(book: Phrasebook, typed: object) -> Iterator[set[int]]:
    """Gives the numbers that a text may use for a formula: both "more than 3" and "4 or more" say `> 3`."""
    with suppress(NoWords):
        tree = nodes.List([Scope(book).tree(typed)])
        shifts = {"gt": 1, "lteq": 1, "lt": -1, "gteq": -1}
        bounds = {id(one.expr): shifts.get(one.op, 0) for one in tree.find_all(nodes.Operand)}
        for constant in tree.find_all(nodes.Const):
            known = number(constant)
            if known is not None:
                yield {abs(known), abs(known + bounds.get(id(constant), 0))}
