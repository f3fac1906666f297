"""Words what a player picks, and keeps what the later steps call it."""

from contextlib import suppress

from jinja2 import nodes
from jinja2.nodes import Call, Const, Expr, Name

from generator.declared import telling
from generator.declared.summary.amounts import amount
from generator.declared.summary.clauses import (
    Clause,
    Deed,
    Noted,
)
from generator.declared.summary.phrasebook import MANY, NoWords, Phrasebook, standing_at
from generator.declared.summary.things import at, group, is_player, narrowed, zone_name
from generator.declared.summary.trees import Mention, Scope
from generator.declared.summary.values import value
from rules_engine.language.steps import Step, Steps, every_step


def pick_several(step: Step, scope: Scope) -> Clause:
    """Words a "pick" that has "up_to" or "exactly"."""
    book, given = scope.book, step.given
    count = given.get("up_to") or given.get("exactly")
    action = step.body[-1].body[0].actions[0]
    among, notes = scope.tree(given[action.name]), []
    found = group(book, among)
    for index, typed in enumerate(action.only_if):
        because = action.because[index : index + 1]
        with standing_at((*step.path, "only_if"), "because"):
            found = found if because else narrowed(book, found, scope.tree(typed))
        notes += [telling.text(book.stage, reason) for reason in because]
    if zone_name(book, among) and found.zone:
        found = found._replace(where=at(book, "from", among))
    what = amount(book, scope.tree(count), found.words)
    what = book.say("up_to", what=what) if "up_to" in given else what
    scope.names[action.name] = Const(Mention(book.say("picks.those", name=found.noun(MANY)), among=among, is_many=True))
    clause = Deed(book.say("pick", what=what, is_secret=action.is_secret))
    return Noted(clause, notes=tuple(notes)) if notes else clause


def a_pick(book: Phrasebook, among: Expr) -> str:
    """Words one pick where it is first named: "a card from your hand"."""
    match among:
        case Call(node=Name(name="#range"), args=[least, nodes.Add(left=most)]):
            return book.say("picks.number", least=value(book, least), most=value(book, most))
        case Call(node=Name(name="#range" | "range"), args=[least, Const(value=int() as beyond)]):
            return book.say("picks.number", least=value(book, least), most=beyond - 1)
        case nodes.List(items=items):
            return book.listed((_option(book, item) for item in items), "or")
        case Call(node=Name(name="some"), args=[things, *bounds]):
            low, high = [*(value(book, bound) for bound in bounds), "", ""][:2]
            return book.say("picks.some", what=group(book, things).words(MANY), least=low or "1", most=high)
        case Name(name="others"):
            return book.say("players.another")
    found = group(book, among)
    if zone_name(book, among) and found.zone:
        found = found._replace(where=at(book, "from", among))
    return book.say("a", name=found.words(1))


def learn_picks(steps: Steps, scope: Scope) -> None:
    for action in (action for step in every_step(steps) for action in step.actions):
        for name, typed in action.picks.items():
            among: Expr = Const(None)
            with suppress(NoWords):
                among = scope.tree(typed)
            scope.names[name] = Const(mention_of(scope.book, name, among))
        _tell_apart(scope.book, [scope.names[name] for name in action.picks])


def _tell_apart(book: Phrasebook, picks: list[Expr]) -> None:
    """Calls two picks of one kind "the first card" and "the second card"."""
    mentions: list[Mention] = [pick.value for pick in picks if isinstance(pick, Const)]
    for words in {mention.words for mention in mentions}:
        alike = [mention for mention in mentions if mention.words == words]
        for index, mention in enumerate(alike if len(alike) > 1 else []):
            mention.words = book.say("picks.nth", index=index, name=mention.words.partition(" ")[2])


def mention_of(book: Phrasebook, name: str, among: Expr) -> Mention:
    """Gives what a pick is called once it is made: "that card"."""
    noun = book.name(name, None)
    if is_player(among):
        return Mention(book.say("players.that"), among=among)
    if isinstance(among, Call) and among.node == Name("some", "load"):
        return Mention(
            book.say("picks.those", name=book.pieces(zone_name(book, among.args[0]), MANY)),
            among=among,
            is_many=True,
        )
    if isinstance(among, Call) and among.node == Name("#range", "load"):
        return Mention(book.say("picks.that_number"), among=among)
    with suppress(NoWords):
        noun = group(book, among)._replace(where="", traits=()).words(1)
    return Mention(book.say("that", name=noun), among=among)


def _option(book: Phrasebook, item: Expr) -> str:
    """Words an item of a list to pick from, in which a counter's name is only a word."""
    match item:
        case Name(name=name) | nodes.Getattr(attr=name) if name not in book.rules.zones and not is_player(item):
            return book.name(name)
    return value(book, item)
