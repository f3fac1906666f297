"""Brings a formula to the tree that is worded: defined names are looked through, and known numbers worked out."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from jinja2 import nodes
from jinja2.nodes import Call, Compare, CondExpr, Const, Expr, Getattr, Getitem, Name, Operand

from generator.declared.summary.phrasebook import NoWords, Phrasebook
from rules_engine.language.faults import Misrule
from rules_engine.language.formulas import parsed

YOU, THEY, IT = (Name(name, "load") for name in ("me", "#they", "it"))
_OUT_OF_REACH = Name("#outer", "load")
_MOST_NODES = 2000
_PLAIN_FUNCTIONS: dict[str, Callable[..., Any]] = {"max": max, "min": min, "abs": abs, "int": int}
_OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "eq": operator.eq,
    "ne": operator.ne,
    "gt": operator.gt,
    "gteq": operator.ge,
    "lt": operator.lt,
    "lteq": operator.le,
    "in": lambda item, items: item in items,
    "notin": lambda item, items: item not in items,
}


@dataclass(eq=False)
class Mention:
    """Stands in a tree for something that the text has a name for, such as a pick. It is `first` called otherwise."""

    words: str
    first: str = ""
    among: Expr | None = None
    is_a_value: bool = False
    is_many: bool = False

    def said(self) -> str:
        words, self.first = self.first or self.words, ""
        return words


@dataclass(frozen=True)
class OwnWords:
    """Stands in a tree for a defined formula that has words under `effects`."""

    name: str
    values: Mapping[str, Expr]


@dataclass
class Scope:
    """Says who acts, and what the names of picks, of `let` and of a step's values stand for."""

    book: Phrasebook
    me: Expr = field(default_factory=lambda: YOU)
    names: dict[str, Expr] = field(default_factory=dict)

    def tree(self, typed: object) -> Expr:
        if str(typed) in self.book.rules.box.sorts and str(typed) not in (*self.names, *self.book.rules.zones):
            return Const(str(typed))
        try:
            tree: Expr = _Expander(self.book).expanded(parsed(typed), self.me, self.names)
        except (Misrule, RecursionError):
            raise NoWords from None
        return tree

    def acting(self, player: Expr) -> "Scope":
        return Scope(self.book, player, dict(self.names))

    def forget(self, changed: set[str]) -> None:
        """Drops the names whose values were worked out from what has changed since."""
        for name, tree in list(self.names.items()):
            if not changed.isdisjoint(words_in(tree)):
                del self.names[name]


def words_in(tree: Expr) -> set[str]:
    whole = nodes.List([tree])
    return {node.name for node in whole.find_all(Name)} | {node.attr for node in whole.find_all(Getattr)}


def number(tree: Expr) -> int | None:
    is_whole = isinstance(tree, Const) and type(tree.value) in (int, float) and tree.value == int(tree.value)
    return int(tree.value) if isinstance(tree, Const) and is_whole else None


def word(tree: Expr) -> str:
    return tree.value if isinstance(tree, Const) and isinstance(tree.value, str) else ""


def call(name: str, *arguments: Expr) -> Call:
    return Call(Name(name, "load"), list(arguments), [], None, None)


def compared(left: Expr, sign: str, right: Expr) -> Compare:
    return Compare(left, [Operand(sign, right)])


def _is_known(*trees: Expr) -> bool:
    return all(isinstance(tree, Const) and not isinstance(tree.value, Mention | OwnWords) for tree in trees)


class _Expander:
    def __init__(self, book: Phrasebook) -> None:
        self.book, self.rules = book, book.rules
        self.room = _MOST_NODES

    def expanded(self, node: Any, me: Expr, names: Mapping[str, Expr]) -> Any:
        """Puts the owner before a player's own zones and counters: `hand` becomes `me.hand`."""
        self.room -= 1
        if self.room < 0:
            raise NoWords
        formulas = self.rules.script.formulas
        match node:
            case list():
                return [self.expanded(item, me, names) for item in node]
            case Name(name=name) if name in names:
                self.room -= len(list(names[name].find_all(nodes.Node)))
                return names[name]
            case Name(name=name):
                return self._named(name, me)
            case Getattr(node=owner, attr=name) if name in formulas and name not in self.rules.box.columns:
                owner = self.expanded(owner, me, names)
                if _is_known(owner):
                    return _worked_out(Getattr(owner, name, "load"))
                return self._defined(name, [], owner)
            case Call(node=Name(name=name), args=arguments) if name in formulas:
                return self._defined(name, self.expanded(arguments, me, names), me)
            case Call(node=Name(name=name), args=arguments):
                return _worked_out(call(name, *self._arguments(arguments, me, names)))
            case nodes.Node() if not isinstance(node, Const):
                return _worked_out(type(node)(*(self.expanded(part, me, names) for _, part in node.iter_fields())))
        return node

    def _named(self, name: str, me: Expr) -> Expr:
        rules = self.rules
        known = {"rules": rules.constant.rules, "modules": tuple(rules.constant.modules), "yes": True, "no": False}
        if name in known:
            return Const(known[name])
        if name == "me":
            return me
        if name in ("rivals", "partners") and rules.file.teams:
            return Name(name, "load")
        if name in rules.script.formulas:
            return self._defined(name, [], me)
        is_own_zone = name in rules.zones and rules.zones[name].each_player
        is_own_counter = name in rules.counters and rules.counters[name].each == "player"
        return Getattr(me, name, "load") if is_own_zone or is_own_counter else Name(name, "load")

    def _defined(self, name: str, arguments: list[Expr], me: Expr) -> Expr:
        parameters, typed = self.rules.script.formulas[name]
        values = dict(zip(parameters, arguments, strict=False))
        if me == YOU and self.book.own_words(name, **{"n": 1, **dict.fromkeys(parameters, 1)}):
            return Const(OwnWords(name, values))
        if name in self.book.raised:
            return Getattr(me, name, "load")  # Cards change it, so its formula is not the whole truth.
        tree: Expr = self.expanded(parsed(typed), me, values)
        return tree

    def _arguments(self, arguments: list[Expr], me: Expr, names: Mapping[str, Expr]) -> list[Expr]:
        """Calls the item of `any(card in hand, …)` `it`. That of an outer function is then out of reach."""
        match arguments:
            case [Compare(expr=Name(name=item), ops=[Operand(op="in", expr=things)]), *rest] if rest:
                inner = {"it": _OUT_OF_REACH, item: IT}
            case [things, *rest] if any("it" in words_in(part) for part in rest) and "it" not in words_in(things):
                inner = {}
            case _:
                return [self.expanded(part, me, names) for part in arguments]
        outer = {name: _OUT_OF_REACH if "it" in words_in(tree) else tree for name, tree in names.items()}
        outer.pop("it", None)
        return [self.expanded(things, me, names), *self.expanded(rest, me, {**outer, **inner})]


def _worked_out(node: Any) -> Any:
    """Gives the value of a node whose parts are known before the game starts."""
    try:
        match node:
            case Getattr(node=Const(value=Mapping() as values), attr=key):
                return Const(values[key])
            case Getitem(node=Const() as values, arg=Const() as key) if _is_known(values, key):
                return Const(values.value[key.value])
            case nodes.Neg(node=Const(value=int() | float() as value)):
                return Const(-value)
            case nodes.Not(node=Const() as inner) if _is_known(inner):
                return Const(not inner.value)
            case nodes.And(left=Const() as left, right=right) if _is_known(left):
                return right if left.value else left
            case nodes.Or(left=Const() as left, right=right) if _is_known(left):
                return left if left.value else right
            case nodes.BinExpr(left=Const(value=int() | float() as left), right=Const(value=int() | float() as right)):
                return Const(_OPERATORS[node.operator](left, right))
            case Compare(expr=Const() as left, ops=[Operand(op=sign, expr=Const() as right)]) if _is_known(left, right):
                return Const(_OPERATORS[sign](left.value, right.value))
            case CondExpr(test=Const() as test, expr1=one, expr2=other) if _is_known(test):
                return one if test.value else other
            case Call(node=Name(name=name), args=arguments) if _is_known(*arguments):
                return Const(_PLAIN_FUNCTIONS[name](*(part.value for part in arguments if isinstance(part, Const))))
    except (LookupError, TypeError, ValueError, ZeroDivisionError):
        pass  # It is worded as it stands, or found to have no words.
    return node
