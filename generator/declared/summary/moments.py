"""Words what the effects of a cell wait for: a moment, someone's action, or a piece that moves."""

from jinja2.nodes import Const, Name

from generator.declared.summary.clauses import NOTHING, Clause, Led, series
from generator.declared.summary.lasting import acting, lasting, picked_kind
from generator.declared.summary.phrasebook import NoWords
from generator.declared.summary.steps import StepWords
from generator.declared.summary.things import at, thing
from generator.declared.summary.trees import Mention, Scope
from rules_engine.language.steps import Step, Steps

_MOMENTS = ("turn start", "turn end", "round start", "round end", "game end")
_PLAIN = ("gain", "lose", "score", "draw")


def joined(clauses: list[tuple[str, Steps]]) -> list[tuple[str, Steps]]:
    """Makes one sentence of those that wait for the same moment, unless they have a condition or a price."""
    result: list[tuple[str, Steps]] = []
    for moment, steps in clauses:
        is_the_same = moment not in ("", "always") and result and result[-1][0] == moment
        if is_the_same and all(step.verb in _PLAIN for step in (*result[-1][1], *steps)):
            result[-1] = moment, result[-1][1] + steps
        else:
            result.append((moment, steps))
    return result


def at_moment(words: StepWords, moment: str, steps: Steps, scope: Scope) -> Clause:
    book = scope.book
    if not moment:
        return words.steps(steps, scope)
    if moment == "always":
        return series([lasting(step, scope) for step in steps])
    scope = scope.acting(scope.me)
    if moment in _MOMENTS:
        lead = book.say(f"moments.{moment.replace(' ', '_')}")
    elif moment.startswith(("this ", "a piece ")):
        lead, steps = _movement(moment, steps, scope)
    else:
        lead, steps = _action(words, moment, steps, scope)
    span, steps = _how_often(steps)
    if span:
        lead = book.say("once_when", once=book.say(f"once.{span}"), when=lead)
    body = words.steps(steps, scope)
    return (
        NOTHING if body == NOTHING else Led(lead, body, is_heading=moment in _MOMENTS or moment.startswith("instead"))
    )


def _how_often(steps: Steps) -> tuple[str, Steps]:
    """Takes "once per turn" to the front of its sentence, where it was typed."""
    match steps:
        case (Step(verb="once") as once,):
            return str(once.given["value"]), once.body
        case (Step(verb="if", body=(Step(verb="once") as once,), otherwise=()) as test,):
            return str(once.given["value"]), (test._replace(body=once.body),)
    return "", steps


def _action(words: StepWords, moment: str, steps: Steps, scope: Scope) -> tuple[str, Steps]:
    book = scope.book
    when, _, rest = moment.partition(" ")
    who, _, name = rest.rpartition(":")
    if when not in ("before", "after", "instead"):
        raise NoWords
    action = book.action(name)
    if action:
        words.skip([Step("choose", {}, (), actions=(action._replace(steps=()),))], scope)
    noun = book.picked_by(name, 1)
    actor = Mention(book.say("players.that"), among=Name("players", "load"))
    scope.names |= {"picked": Const(Mention(book.say("that", name=noun))), "actor": Const(actor) if who else scope.me}
    what, steps = _singled_out(steps, scope, noun)
    return book.say(f"moments.{when}", **acting(book, who or "me", name), what=what), steps


def _movement(moment: str, steps: Steps, scope: Scope) -> tuple[str, Steps]:
    book = scope.book
    *subject, way, zone = moment.split()
    noun = book.pieces(zone if zone in book.rules.zones else "hand", 1)
    scope.names["picked"] = Const(Mention(book.say("that", name=noun)))
    if subject == ["this"]:
        what = thing(book, scope.tree("piece"))
    else:
        what, steps = _singled_out(steps, scope, noun)
    where, inside = "", ""
    if zone in book.rules.zones:
        where, inside = thing(book, scope.tree(zone)), at(book, "in", scope.tree(zone))
    return book.say(f"moments.{way}", what=what or book.say("a", name=noun), where=where, inside=inside), steps


def _singled_out(steps: Steps, scope: Scope, noun: str) -> tuple[str, Steps]:
    """Takes a test of what was picked into the opening words: "after you build a ship"."""
    if len(steps) != 1 or steps[0].verb != "if" or steps[0].otherwise:
        return "", steps
    test = str(steps[0].given["value"])
    if test == "picked == piece":
        return thing(scope.book, scope.tree("piece")), steps[0].body
    try:
        return scope.book.say("a", name=picked_kind(test, scope, lambda _: noun).words(1)), steps[0].body
    except NoWords:
        return "", steps
