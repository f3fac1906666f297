"""Words a condition as the clause that follows "if": "you have 3 or more wood"."""

from jinja2 import nodes
from jinja2.nodes import Call, Compare, Const, Expr, Getattr, Name, Operand

from generator.declared.summary.phrasebook import MANY, NoWords, Phrasebook
from generator.declared.summary.things import (
    STATES,
    Group,
    bounded,
    counted,
    group,
    is_number,
    narrowed,
    negated,
    own_words,
    person,
    tag_in,
    tagged,
    thing,
    zone_name,
)
from generator.declared.summary.trees import Mention, OwnWords, compared, number
from generator.declared.summary.values import held, value

_MIRRORED = {"gt": "lt", "lt": "gt", "gteq": "lteq", "lteq": "gteq", "eq": "eq", "ne": "ne"}


def condition(book: Phrasebook, tree: Expr) -> str:
    for holds, reading in ((True, tree), (False, negated(tree))):
        tag = tag_in(book, reading)
        if tag:
            return _is_a(book, *tag, holds=holds)
    match tree:
        case nodes.And() | nodes.Or():
            return _joined(book, tree)
        case Compare(expr=left, ops=[Operand(op=sign, expr=right)]):
            return _comparison(book, left, sign, right)
        case Compare(expr=first, ops=[one, other]):
            both = [compared(left, link.op, link.expr) for left, link in ((first, one), (one.expr, other))]
            return _joined(book, nodes.And(*both))
        case nodes.Not(node=nodes.And() | nodes.Or() | nodes.Not() | Compare(ops=[_]) as inner):
            return condition(book, negated(inner))
        case nodes.Not(node=inner):
            return _truth(book, inner, holds=False)
    return _truth(book, tree, holds=True)


def _joined(book: Phrasebook, tree: nodes.And | nodes.Or) -> str:
    def parts(node: Expr) -> list[Expr]:
        if isinstance(node, nodes.BinExpr) and type(node) is type(tree):
            return parts(node.left) + parts(node.right)
        return [node]

    clauses = []
    for part in parts(tree):
        words = condition(book, part)
        inner = negated(part.node) if isinstance(part, nodes.Not) else part
        is_mixed = isinstance(inner, nodes.And | nodes.Or) and not tag_in(book, inner)
        clauses.append(f"({words})" if is_mixed else words)
    return book.listed(clauses, "and" if isinstance(tree, nodes.And) else "or")


def _is_a(book: Phrasebook, piece: Expr, column: str, tags: list[str], *, holds: bool) -> str:
    what = tagged(book, column, tags, book.pieces("hand", 1), 1)
    if zone_name(book, piece):
        found = group(book, piece)._replace(noun=lambda n: tagged(book, column, tags, book.pieces("hand", n), n))
        return _has(book, found, "gteq" if holds else "lt", 1)
    if column in book.rules.counters:
        subject, what = value(book, Getattr(piece, column, "load")), book.listed(map(book.name, tags), "or")
        return book.say("tests.is", subject=subject, what=what, holds=holds)
    what = what if column == "name" else book.say("a", name=what)
    return book.say("tests.is", subject=thing(book, piece), what=what, holds=holds)


def _truth(book: Phrasebook, tree: Expr, *, holds: bool) -> str:
    some = "gteq" if holds else "lt"
    match tree:
        case Const(value=OwnWords() as own):
            return book.say("tests.own", what=own_words(book, own, None), holds=holds)
        case Name(name="accepted"):
            return book.say("tests.accepted", holds=holds)
        case Const(value=Mention() as mention):
            return book.say("tests.picked", what=mention.said(), holds=holds)
        case Getattr(node=Getattr(node=Name(name="players" | "others")) as zones, attr="is_empty") if not holds:
            return _has(book, group(book, zones), "gteq", 1)
        case Getattr(node=Call() as things, attr="is_empty"):
            return _has(book, group(book, things), "lt" if holds else "gteq", 1)
        case Getattr(node=subject, attr=state) if state in STATES:
            return book.say(f"tests.{state}", subject=thing(book, subject), person=person(subject), holds=holds)
        case nodes.Test(node=subject, name="even" | "odd" as name):
            return book.say("tests.is", subject=value(book, subject), what=book.say(f"tests.{name}"), holds=holds)
        case Call(node=Name(name="any"), args=[things, test]):
            return _has(book, narrowed(book, group(book, things), test), some, 1)
        case Call(node=Name(name="all"), args=[things, test]):
            return _has(book, narrowed(book, group(book, things), negated(test)), "lt" if holds else "gteq", 1)
        case Call(node=Name(name="any"), args=[things]):
            return _has(book, group(book, things), some, 1)
        case Getattr(node=piece, attr=column) if column in book.rules.box.columns:
            what = book.name(column) if holds else book.say("amounts.none", what=book.name(column))
            return book.say("tests.has", person="", who=thing(book, piece), what=what)
    if zone_name(book, tree) and not book.rules.zones[zone_name(book, tree)].is_board:
        return _truth(book, Getattr(tree, "is_empty", "load"), holds=not holds)
    if is_number(book, tree):
        return _comparison(book, tree, "ne" if holds else "eq", Const(0))
    return _has(book, group(book, tree), some, 1)


def _comparison(book: Phrasebook, left: Expr, sign: str, right: Expr) -> str:
    if sign in ("in", "notin"):
        return _membership(book, left, right, holds=sign == "in")
    if number(left) is not None and number(right) is None:
        return _comparison(book, right, _MIRRORED[sign], left)
    bound = number(right)
    if bound is not None:
        found = counted(book, left)
        if found:
            return _has(book, found, sign, bound)
        if isinstance(left, Name) and left.name == "round":
            return book.say(f"rounds.{sign}", n=bound)
        what = book.say(f"bounds.{sign}", n=value(book, right))
        return book.say("tests.is", subject=value(book, left), what=what, holds=True)
    if person(left):
        left, right = right, left
    match left:
        case Getattr(node=piece, attr="owner"):
            return book.say("tests.owns", what=thing(book, piece), who=thing(book, right), holds=sign == "eq")
    one, other = counted(book, left), counted(book, right)
    if one and other and one.holder and other.holder and one.is_counter and one.words(MANY) == other.words(MANY):
        what = book.say(f"than.{sign}", what=one.words(MANY), other=thing(book, other.holder))
        return book.say("tests.has", person=person(one.holder), who=thing(book, one.holder), what=what)
    subject = book.say("values.count", what=held(book, one, MANY)) if one and one.is_counter else value(book, left)
    what = value(book, right)
    if sign not in ("eq", "ne"):
        what = book.say(f"compared.{sign}", what=what)
    return book.say("tests.is", subject=subject, what=what, holds=sign != "ne")


def _membership(book: Phrasebook, item: Expr, among: Expr, *, holds: bool) -> str:
    if isinstance(among, Getattr) and among.attr == "owner" and person(item):
        found = group(book, among.node)
        what = book.say("a", name=found.words(1)) if holds else book.say("amounts.none", what=found.words(MANY))
        return book.say("tests.has", person=person(item), who=thing(book, item), what=what)
    if isinstance(among, nodes.List):
        what = book.listed((value(book, one) for one in among.items), "or")
    elif zone_name(book, among):
        what = group(book, among).where
    else:
        raise NoWords
    return book.say("tests.is", subject=value(book, item), what=what, holds=holds)


def _has(book: Phrasebook, found: Group, sign: str, bound: int) -> str:
    is_one = (sign, bound) in (("gteq", 1), ("gt", 0), ("ne", 0))
    what = book.say("a", name=found.words(1)) if is_one and not found.is_counter else ""
    what = what or bounded(book, sign, bound, found.words)
    if found.holder is None:
        is_one = is_one or (bound == 1 and sign in ("eq", "gt"))
        return book.say("tests.there", what=what, is_one=is_one)
    if not found.is_counter and not person(found.holder):
        return book.say("tests.there", what=what, is_one=is_one)
    return book.say("tests.has", person=person(found.holder), who=thing(book, found.holder), what=what)
