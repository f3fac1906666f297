"""Words the value of a formula: "the number of cards in your hand plus 1"."""

from jinja2 import nodes
from jinja2.nodes import Call, Const, Expr, Getattr, Name

from generator.declared.summary.phrasebook import MANY, NoWords, Phrasebook
from generator.declared.summary.things import (
    Group,
    counted,
    group,
    is_number,
    narrowed,
    owned,
    person,
    thing,
    zone_name,
)
from generator.declared.summary.trees import Mention, OwnWords, Scope, number

_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "divided", "//": "rounded"}
_MOST_OPERATIONS = 2
"""With more, the words are a formula read aloud."""


def value(book: Phrasebook, tree: Expr) -> str:
    rules = book.rules
    if _operations(tree) > _MOST_OPERATIONS:
        raise NoWords
    match tree:
        case Const(value=bool()):
            raise NoWords
        case Const(value=int() | float() as known):
            return f"{known:g}".replace("-", "−") if number(tree) is None else str(int(known)).replace("-", "−")
        case Const(value=Mention() | OwnWords() | str()):
            return thing(book, tree)
        case Name(name=name) if name in rules.dice:
            return book.say("values.roll", what=book.the(name), is_the_only=len(rules.dice) == 1)
        case Name(name="round" | "turn" as name):
            return book.say(f"values.{name}")
        case Name(name=name) if name in rules.counters and name != "first_player":
            return book.say("values.shared", the=book.the(name), name=book.name(name))
        case Getattr(node=Name(name="others" | "players" | "rivals" | "partners"), attr=name) if name in rules.counters:
            raise NoWords
        case Getattr(node=owner, attr=name) if name in rules.counters:
            return owned(book, owner, book.name(name) if name == "score" else book.counter(name, MANY))
        case Getattr(node=owner, attr=name) if name in rules.script.formulas and name in book.raised:
            usual = value(book, Scope(book, owner).tree(rules.script.formulas[name][1]))
            return book.say("values.raised", what=owned(book, owner, book.name(name)), usual=usual)
        case Getattr(node=owner, attr=name) if _is_a_column(book, name):
            return owned(book, owner, book.name(name))
        case Call(node=Name(name="count"), args=[inner]) if is_number(book, inner):
            return value(book, inner)
        case nodes.Mul(left=Const(value=1), right=inner):
            return value(book, inner)
        case nodes.Mul(left=inner, right=Const() as factor) if number(inner) is None:
            return book.say("values.times", one=value(book, factor), other=_operand(book, inner))
        case nodes.BinExpr(left=left, right=right) if tree.operator in _OPERATORS and is_number(book, tree):
            is_a_chain = isinstance(left, nodes.Add | nodes.Sub) and isinstance(tree, nodes.Add | nodes.Sub)
            one = value(book, left) if is_a_chain else _operand(book, left)
            return book.say(f"values.{_OPERATORS[tree.operator]}", one=one, other=_operand(book, right))
        case Call(node=Name(name=name), args=arguments) if is_number(book, tree) and not counted(book, tree):
            return _function(book, name, arguments)
    found = counted(book, tree)
    return book.say("values.count", what=held(book, found, MANY)) if found else thing(book, tree)


def _operations(tree: Expr) -> int:
    """Counts the arithmetic, apart from what a function works out for itself."""
    if isinstance(tree, nodes.BinExpr):
        return 1 + _operations(tree.left) + _operations(tree.right)
    return 0


def held(book: Phrasebook, found: Group, count: int) -> str:
    """Words a group with who has it, where its place does not say so."""
    if not found.is_counter or found.holder is None:
        return found.words(count)
    return book.say("held", what=found.words(count), person=person(found.holder), who=thing(book, found.holder))


def _is_a_column(book: Phrasebook, name: str) -> bool:
    of_places = (name in columns for places in book.rules.place_columns.values() for columns in places.values())
    return name in book.rules.box.columns or name == "number" or any(of_places)


def _operand(book: Phrasebook, tree: Expr) -> str:
    words = value(book, tree)
    return f"({words})" if isinstance(tree, nodes.BinExpr) else words


def _function(book: Phrasebook, name: str, arguments: list[Expr]) -> str:
    match name, arguments:
        case (("max" | "min"), ([Const() as bound, inner] | [inner, Const() as bound])) if number(bound) is not None:
            return book.say(f"values.{name}_bound", what=value(book, inner), n=number(bound))
        case (("max" | "min"), ([nodes.List(items=items)] | ([_, _, *_] as items))):
            return book.say(f"values.{name}", what=book.listed(_operand(book, item) for item in items))
        case "abs", [nodes.Sub(left=left, right=right)]:
            return book.say("values.difference", one=_operand(book, left), other=_operand(book, right))
        case "line", [where, test]:
            spaces = narrowed(book, Group(lambda n: book.name("spaces", n)), test).words(MANY)
            return book.say(
                "values.line", what=spaces, where=thing(book, where), is_a_board=bool(zone_name(book, where))
            )
        case "distance", [one, other]:
            return book.say("values.distance", one=thing(book, one), other=thing(book, other))
        case "sum", [things, nodes.Mul(left=left, right=right)] if number(left) or number(right):
            factor, inner = (left, right) if number(left) else (right, left)
            return book.say("values.times", one=number(factor), other=_function(book, name, [things, inner]))
        case (
            ("sum" | "run" | "alike"),
            ([things, Getattr(node=Name(name="it"), attr=column)] | [Getattr(node=things, attr=column)]),
        ) if column in book.rules.counters or _is_a_column(book, column):
            return book.say(f"values.{name}", name=book.name(column), what=group(book, things).words(MANY))
    raise NoWords
