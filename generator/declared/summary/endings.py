"""Words how a game ends, who wins, and how each tie is broken."""

from collections.abc import Callable

from jinja2.nodes import Compare, Const, Expr, Getattr, Name, Operand

from generator.declared import telling
from generator.declared.summary.conditions import condition
from generator.declared.summary.numbers import numbers_in
from generator.declared.summary.phrasebook import MANY, NoWords, Phrasebook, sentence
from generator.declared.summary.things import counted, person, thing
from generator.declared.summary.trees import THEY, Mention, Scope
from generator.declared.summary.values import value
from rules_engine.language.game_file import Ending


def reason_will_do(book: Phrasebook, because: str, worded: Callable[[], str]) -> bool:
    """Says whether the designer's reason can stand for a condition: it must not leave out one of its numbers."""
    try:
        return numbers_in(book, worded()) - {0, 1} <= numbers_in(book, because)
    except NoWords:
        return True


def ending(book: Phrasebook, given: Ending) -> str:
    someone = Mention(book.say("players.that"), book.say("players.a"), Name("players", "load"))
    scope = Scope(book, Const(someone))
    because = telling.text(book.stage, given.because or "").rstrip(".")
    key, what, last_round = "ends.game", "", None
    if given.when and because and reason_will_do(book, because, lambda: condition(book, Scope(book).tree(given.when))):
        key, what = "ends.because", because
    elif given.when:
        try:
            tree = scope.tree(given.when)
            last_round = _last_round(tree) if given.after == "round" else None
            what = "" if last_round else condition(book, tree)
        except NoWords as fault:
            fault.key = "because"
            raise
    if someone.first:
        someone.first = book.say("players.last")
    end = book.say(key, what=what, after=given.after, last_round=last_round or "")
    return f"{sentence(end)} {result(scope, given)}"


def _last_round(tree: Expr) -> int | None:
    match tree:
        case Compare(expr=Name(name="round"), ops=[Operand(op="eq" | "gteq", expr=Const(value=int() as last))]):
            return last
    return None


def result(scope: Scope, given: Ending) -> str:
    book = scope.book
    teams = {"has_teams": bool(book.rules.file.teams)}
    if given.outcome:
        return sentence(book.say(f"ends.{given.outcome}"))
    try:
        for key, typed in (("winner", given.winner), ("loser", given.loser)):
            if typed:
                who = scope.tree(typed)
                return sentence(book.say(f"ends.{key}", who=thing(book, who), is_you=person(who) == "you", **teams))
        measures = [("most", typed) for typed in given.most] + [("least", typed) for typed in given.least]
        best, *ties = (_measure(scope, end, typed) for end, typed in measures or [("most", "score")])
    except NoWords as fault:
        fault.key = "define"
        raise
    lines = [book.say("ends.best", what=best, **teams)]
    lines += [book.say("ends.tie", what=tie, is_first=not index, **teams) for index, tie in enumerate(ties)]
    return " ".join(map(sentence, lines))


def _measure(scope: Scope, end: str, typed: str) -> str:
    book = scope.book
    own = book.own_words(typed, n=MANY) if typed in book.rules.script.formulas else ""
    if own:
        return book.say(end, what=own, is_mass=False)
    tree = scope.acting(THEY).tree(typed)
    found = counted(book, tree)
    if found and (not found.is_counter or found.holder == THEY):
        is_mass = found.is_counter and isinstance(tree, Getattr) and book.is_mass(tree.attr)
        return book.say(end, what=found.words(MANY), is_mass=is_mass)
    return book.say(f"ends.{end}", what=value(book, tree))
