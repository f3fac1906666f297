"""Words the conditions on an action: its own, and those of the zones that it moves pieces to."""

from collections.abc import Iterator

from jinja2.nodes import Const, Expr

from generator.declared import telling
from generator.declared.summary.conditions import condition
from generator.declared.summary.deeds import MOVES
from generator.declared.summary.endings import reason_will_do
from generator.declared.summary.phrasebook import standing_at
from generator.declared.summary.trees import Mention, Scope
from rules_engine.language.steps import Action, destination, every_step


def limit(typed: object, because: str, scope: Scope) -> tuple[str, str]:
    """Gives a condition as a clause, or else as the designer's sentence."""
    book = scope.book
    reason = telling.text(book.stage, because) if because else ""
    if reason and reason_will_do(book, reason, lambda: condition(book, scope.tree(typed))):
        return "", reason
    test = scope.tree(typed)
    if test == Const(True):
        return "", ""
    return condition(book, test), ""


def accepted_by_zones(action: Action, scope: Scope) -> Iterator[str]:
    """Gives the rules of the zones that the action moves pieces to."""
    book = scope.book
    for step in every_step(action.steps):
        goal = str(step.given.get(destination(step)[0], "")) if step.verb in MOVES else ""
        name = str(action.picks.get(goal, goal))
        zone = book.rules.file.zones.get(name)
        if zone and zone.accepts:
            piece = Mention(book.say("the", name=book.pieces(name, 1)))
            names: dict[str, Expr] = {"piece": Const(piece), "place": scope.tree(goal)}
            with standing_at(("game", "zones", name, "accepts"), "because"):
                clause, note = limit(zone.accepts, zone.because or "", Scope(book, scope.me, names))
            yield book.say("accepts", what=clause) if clause else note
