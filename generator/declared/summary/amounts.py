"""Words how much a step gives or takes: "2 points for each ship in your town"."""

from collections.abc import Callable

from jinja2 import nodes
from jinja2.nodes import Call, CondExpr, Const, Expr, Name

from generator.declared.summary.conditions import condition
from generator.declared.summary.phrasebook import MANY, NoWords, Phrasebook
from generator.declared.summary.things import counted, is_a_set, is_number
from generator.declared.summary.trees import YOU, Mention, OwnWords, number
from generator.declared.summary.values import held, value

Noun = Callable[[int], str]


def amount(book: Phrasebook, tree: Expr, noun: Noun, *, are_pieces: bool = False) -> str:
    """Words an amount: one of several pieces is "a card", but one of a counter is "1 coin"."""

    def so_many(count: int) -> str:
        if count == 1 and are_pieces:
            return book.say("a", name=noun(1))
        return book.so_many(value(book, Const(count)), noun(abs(count)))

    known = number(tree)
    if known is not None:
        return so_many(known)
    each = _for_each(book, tree)
    if each:
        return book.say("for_each", amount=so_many(each[0]), each=each[1])
    match tree:
        case Const(value=Mention(is_a_value=True, words=name)):
            return book.so_many(name, noun(MANY))
        case Const(value=Mention()):
            return book.say("that_many", name=noun(MANY))
        case nodes.Add(left=left, right=right) if _for_each(book, right, is_bare=True) and _is_plain(book, left):
            more = right if _for_each(book, right) else nodes.Mul(Const(1), right)
            return book.say("plus", one=amount(book, left, noun), other=amount(book, more, noun))
        case CondExpr(test=test, expr1=one, expr2=other) if other is not None:
            instead = "" if number(other) == 0 else amount(book, other, noun)
            return book.say("amount_if", amount=amount(book, one, noun), what=condition(book, test), other=instead)
        case Call(node=Name(name="min"), args=[inner, Const() as most] | [Const() as most, inner]):
            if _for_each(book, inner):
                return book.say("values.min_bound", what=amount(book, inner, noun), n=value(book, most))
    if isinstance(tree, Const) and not isinstance(tree.value, OwnWords):
        raise NoWords
    found = counted(book, tree)
    has = found.words(MANY) if found and found.is_counter and found.holder == YOU else ""
    return book.say("as_many", name=noun(MANY), what=value(book, tree), has=has)


def _is_plain(book: Phrasebook, tree: Expr) -> bool:
    return number(tree) is not None or bool(_for_each(book, tree))


def _for_each(book: Phrasebook, tree: Expr, *, is_bare: bool = False) -> tuple[int, str] | None:
    """Reads a product as so many, and what they are for. With `is_bare`, a count alone is one for each."""
    match tree:
        case Call(node=Name(name="count"), args=[inner]) if is_number(book, inner):
            return _for_each(book, inner, is_bare=is_bare)
        case nodes.Mul(left=left, right=right):
            factor, inner = (number(left), right) if number(left) is not None else (number(right), left)
            each = _for_each(book, inner, is_bare=True)
            return (factor * each[0], each[1]) if factor is not None and each else None
        case nodes.FloorDiv(left=inner, right=Const(value=int() as size)):
            found = counted(book, inner)
            return (1, book.say("every", what=book.so_many(size, held(book, found, size)))) if found else None
    found = counted(book, tree) if is_bare or is_a_set(tree) else None
    return (1, book.say("each", what=held(book, found, 1))) if found else None
