"""Words the effects that last: bonuses, discounts, and cards that change a rule."""

from collections.abc import Callable

from jinja2.nodes import Const, Expr, Neg

from generator.declared import telling
from generator.declared.summary.amounts import amount
from generator.declared.summary.clauses import Clause, Fixed, Led, series
from generator.declared.summary.conditions import condition
from generator.declared.summary.deeds import changes
from generator.declared.summary.phrasebook import MANY, NoWords, Phrasebook
from generator.declared.summary.things import Group, narrowed, thing
from generator.declared.summary.trees import IT, Scope, number
from rules_engine.language.steps import Step


def acting(book: Phrasebook, who: str, action: str) -> dict[str, object]:
    """Gives what a phrase needs to say that someone takes an action. `who` is me, rival or anyone."""
    found = book.action(action)
    key = found.name if found else action
    name = book.name(key)
    verb, _, rest = name.partition(" ")
    return {
        "who": who,
        "has_teams": bool(book.rules.file.teams),
        "action": name,
        "does": book.stage.say(f"does.{key}", otherwise=book.say("action_does", verb=verb, rest=rest)),
        "doing": book.say("action_doing", verb=verb, rest=rest),
    }


def picked_kind(test: str, scope: Scope, noun: Callable[[int], str]) -> Group:
    """Gives the pieces that pass a test on `picked`."""
    if not test:
        return Group(noun)
    return narrowed(scope.book, Group(noun), Scope(scope.book, scope.me, {"picked": IT}).tree(test))


def lasting(step: Step, scope: Scope) -> Clause:
    book = scope.book
    given = {key: str(typed) for key, typed in step.given.items()}
    match step.verb:
        case "if":
            lead = book.say("if", what=condition(book, scope.tree(given["value"])))
            body, other = (series([lasting(inner, scope) for inner in steps]) for steps in (step.body, step.otherwise))
            return Led(lead, body, other if step.otherwise else None)
        case "do":
            return series([lasting(inner, scope) for inner in step.body])
        case "gain" | "lose":
            is_more = step.verb == "gain"
            return series([_bonus(book, name, scope.tree(typed), is_more=is_more) for name, typed in changes(step)])
        case "#forbid":
            about = acting(book, given["who"], given["action"])
            return Fixed(book.say("lasting.forbid", **about, what=_which(given, scope) if given["which"] else ""))
        case "#discount":
            return _discount(given, scope)
        case "#waive":
            name = given["condition"]
            return Fixed(book.say("lasting.waive", name=book.name(name), rule=_reason_for(book, name)))
        case "#protect":
            what = book.counter(given["counter"], MANY)
            return Fixed(book.say("lasting.protect", what=what))
        case "#instead":
            old, new = (book.counter(given[key], MANY) for key in ("of", "gain"))
            return Fixed(book.say("lasting.instead", one=old, other=new, is_mass=book.is_mass(given["gain"])))
    raise NoWords


def _which(given: dict[str, str], scope: Scope) -> str:
    book = scope.book
    if given["which"] == "picked == piece":
        return thing(book, scope.tree("piece"))
    return picked_kind(given["which"], scope, lambda n: book.picked_by(given["action"], n)).words(MANY)


def _discount(given: dict[str, str], scope: Scope) -> Clause:
    book, less = scope.book, scope.tree(given["less"])
    is_less = not given["less"].startswith("-")
    known = number(less)
    size = less.node if isinstance(less, Neg) else less
    what = amount(book, size if known is None else Const(abs(known)), lambda n: book.counter(given["counter"], n))
    values = {"what": what, "is_less": is_less if known is None else known > 0}
    if given["action"]:
        return Fixed(book.say("lasting.action_costs", **acting(book, given["who"], given["action"]), **values))
    whose = {"who": given["who"], "has_teams": bool(book.rules.file.teams)}
    return Fixed(book.say("lasting.pieces_cost", pieces=_which(given, scope), **whose, **values))


def _reason_for(book: Phrasebook, name: str) -> str:
    """Gives a named condition as the rulebook states it."""
    for action in book.rules.script.every_action:
        for own, because in zip(action.conditions, action.because, strict=False):
            if own == name:
                return telling.text(book.stage, because).rstrip(".")
    return ""


def _bonus(book: Phrasebook, name: str, how_many: Expr, *, is_more: bool) -> Clause:
    known = number(how_many)
    is_a_counter = name in book.rules.counters
    own = book.own_words(name, n=known if is_more else -known) if known is not None and is_a_counter else ""
    if own:
        return Fixed(own)
    if is_more and not book.is_mass(name):
        what = amount(book, how_many, lambda n: book.say("lasting.one_extra", name=book.counter(name, n)))
        return Fixed(book.say("lasting.extra", what=what))
    is_shared = is_a_counter and not book.rules.counters[name].each
    subject = book.the(name) if is_shared else book.say("own", person="you", name=book.name(name))
    values = {"is_more": is_more, "is_known": known is not None, "is_plural": not book.is_mass(name)}
    return Fixed(book.say("lasting.higher", subject=subject, what=amount(book, how_many, lambda _: ""), **values))
