"""Checks a formula and writes its code, in one pass over its syntax tree.

A game brings its own nouns by overriding `noun` and `dot`, and by adding to `functions`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from jinja2 import nodes

from rules_engine.compiled.formulas.comparisons import compared
from rules_engine.compiled.formulas.functions import FUNCTIONS, Function
from rules_engine.compiled.formulas.values import ME, NOT_KNOWN, NOTHING, Value, Values, expected, nothing_of
from rules_engine.content import KeyPath
from rules_engine.language import kinds
from rules_engine.language.faults import Findings, Misrule, unknown
from rules_engine.language.formulas import parsed
from rules_engine.language.kinds import Kind

Scope = Mapping[str, Value | Callable[[], Value]]
"""What the steps so far have named, and "me"."""
BUILT_IN = ("me", "players", "others", "active", "turn", "round", "nobody", "rules", "modules")
SPELLINGS = {"length": "count", "neighbors": "neighbours"}
_MOST_FORMS = 100


class Formulas(Values):
    """`defined` are the designer's own formulas, each with its parameters and its text. `used` are the names read."""

    def __init__(self, rules: Any, modules: Sequence[str], findings: Findings) -> None:
        super().__init__(findings)
        self.rules, self.modules = rules, tuple(modules)
        self.defined: dict[str, tuple[Sequence[str], str]] = {}
        self.functions: Mapping[str, Function] = FUNCTIONS
        self.used: set[str] = set()
        self.without_bonus = ""
        """A counter that is being set, and so is read without what lasting effects add."""
        self._forms: dict[tuple[object, ...], tuple[str, Value, bool]] = {}
        self._defining: list[str] = []

    # What a game adds.

    @property
    def names(self) -> set[str]:
        return {*BUILT_IN, *self.defined}

    def noun(self, name: str, scope: Scope) -> Value | None:
        return None

    def dot(self, value: Value, name: str) -> Value:
        raise Misrule(f'{value.kind} has no "{name}"', "check what stands before the dot")

    def element(self, value: Value, key: Value) -> Value | None:
        """What stands in [ ] after a value that is neither a list nor a mapping."""
        return None

    def is_a_word(self, typed: str, scope: Scope) -> bool:
        """Whether a text in a list of game.yaml is a plain word, and no name for something."""
        return typed.replace(" ", "").isalpha() and typed not in scope and typed not in self.names

    def unknown_name(self, name: str, scope: Scope) -> Misrule:
        return unknown("name", name, [*scope, *self.names])

    # Formulas as they are typed.

    def tree(self, typed: object, scope: Scope) -> nodes.Expr:
        is_list = isinstance(typed, list) and bool(typed) and all(isinstance(item, str) for item in typed)
        if is_list and isinstance(typed, list) and all(self.is_a_word(word, scope) for word in typed):
            return nodes.List([nodes.Const(str(word)) for word in typed])
        if isinstance(typed, list):
            return nodes.List([self.tree(item, scope) for item in typed])
        return parsed(typed)

    def read(self, typed: object, scope: Scope) -> Value:
        return self.evaluate(self.tree(typed, scope), scope)

    def holds(self, typed: object, scope: Scope) -> str:
        return self.test(self.tree(typed, scope), scope)

    def evaluate(self, node: nodes.Expr, scope: Scope) -> Value:
        return self.releasing(lambda: self.value(node, scope))

    def test(self, node: nodes.Expr, scope: Scope) -> str:
        return self.releasing(lambda: Value(self._truth(node, scope), kinds.TRUTH)).code

    def _truth(self, node: nodes.Expr, scope: Scope) -> str:
        if not isinstance(node, nodes.And | nodes.Or):
            return self.truth(self.value(node, scope))
        word = "and" if isinstance(node, nodes.And) else "or"
        return self.joined_tests(word, self._truth(node.left, scope), partial(self._truth, node.right, scope))

    def joined_tests(self, word: str, left: str, right: Callable[[], str]) -> str:
        with self.code.aside() as written:
            second = right()
        if not written.lines:
            return f"({left} {word} {second})"
        result = self.code.temp(left)
        with self.code.nest(f"if {result}" if word == "and" else f"if not {result}"):
            self.code.splice(written)
            self.code.line(f"{result} = {second}")
        return result

    def value(self, node: nodes.Expr, scope: Scope) -> Value:
        if isinstance(node, nodes.Sub | nodes.Mul | nodes.Div | nodes.FloorDiv | nodes.Mod):
            return self._arithmetic(self.value(node.left, scope), node.operator, self.value(node.right, scope))
        write: Callable[[nodes.Expr, Scope], Value] | None = getattr(self, f"_{type(node).__name__.lower()}", None)
        if write is None:
            raise Misrule(f"rules cannot use a {type(node).__name__.lower()} in an expression", "see docs/rules.md")
        return write(node, scope)

    # One method for each kind of node.

    def _const(self, node: nodes.Const, scope: Scope) -> Value:
        is_whole = isinstance(node.value, float) and node.value.is_integer()
        value = self.constant(int(node.value) if is_whole else node.value)
        return replace(value, is_typed=value.kind.is_text)

    def _list(self, node: nodes.List | nodes.Tuple, scope: Scope) -> Value:
        items = [self.pinned(self.value(item, scope)) for item in node.items]
        if all(item.known is not NOT_KNOWN for item in items):
            fixed = self.constant(tuple(item.known for item in items))
            return replace(fixed, is_typed=all(item.is_typed for item in items))
        kind = self.common(items)
        if kind is None:
            described = " and ".join(dict.fromkeys(str(item.kind) for item in items))
            raise Misrule(f"the list mixes {described}", "make its items the same kind")
        codes = [self.converted(item, kind) for item in items]
        with self.gathering() as finish:
            for code in codes:
                self.code.line(f"gather({code})")
            return finish(kind)

    _tuple = _list

    def _name(self, node: nodes.Name, scope: Scope) -> Value:
        name = node.name
        if name in scope:
            bound = scope[name]
            value = bound if isinstance(bound, Value) else bound()
        else:
            self.used.add(name)
            found = self.noun(name, scope) or self._built_in(name, scope)
            if found is None:
                raise self.unknown_name(name, scope)
            value = found
        return self.noted(value)

    def noted(self, value: Value) -> Value:
        """A value that was worked out from secrets is a secret itself."""
        if value.recipe:
            self.reads_a_secret = True
            if self.is_peeking:
                self.code.line(f"peek_at_recipe({value.recipe})")
        return value

    def me(self, scope: Scope) -> Value:
        return self._name(nodes.Name("me", "load"), scope)

    def _built_in(self, name: str, scope: Scope) -> Value | None:
        if name in self.defined:
            return self.call_defined(name, self.me(scope), [])
        if name in ("players", "others"):
            return self._players(name, scope)
        if name in ("rules", "modules", "yes", "no"):
            value = self.constant({"rules": self.rules, "modules": self.modules, "yes": True, "no": False}[name])
            return replace(value, kind=kinds.list_of(kinds.WORD)) if name == "modules" else value
        registers = {"active": kinds.PLAYER, "turn": kinds.NUMBER, "round": kinds.NUMBER}
        if name in registers:
            return Value(f"game[{name.upper()}]", registers[name])
        return NOTHING if name == "nobody" else None

    def _players(self, name: str, scope: Scope) -> Value:
        player = self.code.name("t")
        if name == "others":
            me = self.me(scope)
            order = self.made_list(f"players_from({me.code})", kinds.PLAYER)
            return self.streamed(order, lambda one: self.only_if(f"{one.code} != {me.code}", one))
        with self.code.aside() as loop:
            self.code.line("spend(game[PLAYERS])")
            self.code.open(f"for {player} in range(1, game[PLAYERS] + 1)")
            self.code.open(f"if not (game[OUT] >> {player}) & 1")
        return Value("", kinds.list_of(kinds.PLAYER), loop=loop, item=Value(player, kinds.PLAYER))

    def only_if(self, test: str, item: Value) -> Value:
        self.code.open(f"if {test}")
        return item

    def call_defined(self, name: str, me: Value, given: Sequence[Value]) -> Value:
        """A definition is written once for each combination of kinds that it is given."""
        parameters, _ = self.defined[name]
        if len(given) != len(parameters):
            raise Misrule(f'"{name}" takes {len(parameters)} values', f"write {name}({', '.join(parameters)})")
        arguments = [self.whole_value(value) for value in given]
        key = (name, self.is_peeking, self.without_bonus, *(value.kind for value in arguments))
        if key not in self._forms:
            self._forms[key] = self._definition(name, [value.kind for value in arguments])
        function, result, reads_a_secret = self._forms[key]
        self.reads_a_secret |= reads_a_secret
        call = f"{function}({', '.join(value.code for value in (me, *arguments))})"
        return replace(result, code=self.code.temp(call, makes_a_list=True) if result.kind.is_list else call)

    def _definition(self, name: str, given: Sequence[Kind]) -> tuple[str, Value, bool]:
        parameters, text = self.defined[name]
        path: KeyPath = ("game", "define", f"{name}({', '.join(parameters)})" if parameters else name)
        if name in self._defining:
            raise Misrule(f'"{name}" is defined by itself', "remove the loop", path)
        if sum(key[0] == name for key in self._forms) > _MOST_FORMS:
            raise Misrule(f'"{name}" is used with too many kinds of value', "give it fewer values", path)
        function, names = self.code.name("defined"), [self.code.name("given") for _ in parameters]
        scope: Scope = {"me": ME, **dict(zip(parameters, map(Value, names, given), strict=True))}
        outer, self.reads_a_secret = self.reads_a_secret, False
        self._defining.append(name)
        try:
            with self.code.function(function, "me", *names), self.code.at(path):
                self.code.line("spend(2)")
                result = self.whole_value(self.read(text, scope))
                self.code.line(f"return {result.code}")
            return function, Value("", result.kind, may_tie=result.may_tie), self.reads_a_secret
        except Misrule as fault:
            raise fault.at(path) from None
        finally:
            self._defining.pop()
            self.reads_a_secret = outer

    def check_unused_definitions(self) -> None:
        for name in self.defined.keys() - {key[0] for key in self._forms}:
            with self.findings.at(("game", "define")), self.code.aside():
                self.call_defined(name, ME, [NOTHING] * len(self.defined[name][0]))

    def _getattr(self, node: nodes.Getattr, scope: Scope) -> Value:
        owner = self.value(node.node, scope)
        if owner.kind.name == "mapping":
            return self._entry(owner, self.constant(node.attr))
        self.used.add(f".{node.attr}")
        return self.dot(owner, node.attr)

    def _entry(self, mapping: Value, key: Value) -> Value:
        if mapping.known is not NOT_KNOWN and isinstance(key.known, str):
            if key.known not in mapping.known:
                raise unknown("name in rules.yaml:", key.known, map(str, mapping.known))
            return self.constant(mapping.known[key.known])
        if mapping.kind.item is None:
            raise Misrule("these entries are not all of one kind", "name one of them after a dot")
        if isinstance(key.known, str) and key.known not in (mapping.kind.words or [key.known]):
            raise unknown("name after a dot:", key.known, mapping.kind.words or ())
        return Value(f"entry_at({mapping.code}, {self.name_of(key).code})", mapping.kind.items)

    def _getitem(self, node: nodes.Getitem, scope: Scope) -> Value:
        owner = self.value(node.node, scope)
        if owner.kind.name == "board" and isinstance(node.arg, nodes.Tuple | nodes.List) and len(node.arg.items) == 2:
            x, y = (self.whole(self.value(item, scope)) for item in node.arg.items)
            board = self.code.pin(owner.code)
            place = f"place_at({board}, {x} - 1 + grows[{board}], {y} - 1 + grows[{board}])"
            return Value(place, kinds.item_kind(owner.kind))
        key = self.value(node.arg, scope)
        if owner.kind.name == "mapping":
            return self._entry(owner, key)
        return self.element(owner, key) or self.item_at(owner, self.whole(key))

    def item_at(self, value: Value, index: str) -> Value:
        if value.kind.name == "place":
            return Value(f"piece_at({value.code}, {index})", kinds.PIECE)
        if value.kind.is_shuffled:
            self.check_alike(value)
        if index == "0" and value.loop:
            return self.first(value)
        items = self.as_list(value)
        kind = kinds.joined(items.kind.items, kinds.NOTHING) or kinds.NOTHING
        return Value(f"item_at({items.code}, {index}, {nothing_of(kind)})", kind)

    def of_each(self, things: Value, name: str) -> Value:
        """What follows a dot after a list: one list with the answers of all its items."""

        def answer(item: Value) -> Value:
            found = self.dot(item, name)
            return self.each(found) if found.kind.is_list else found

        return self.streamed(things, answer)

    def check_alike(self, shuffled: Value) -> None:
        keys = self.streamed(shuffled, lambda item: Value(self.key(self.name_of(item)), kinds.NUMBER))
        self.code.line(f"check_alike({self.as_list(keys).code})")

    def _add(self, node: nodes.Add, scope: Scope) -> Value:
        sides = [self.value(node.left, scope), self.value(node.right, scope)]
        if not any(side.kind.is_list or side.kind.is_place for side in sides):
            return self._arithmetic(sides[0], "+", sides[1])
        kind = kinds.joined(*(kinds.item_kind(side.kind) for side in sides))
        if kind is None:
            raise Misrule(f"{sides[0].kind} and {sides[1].kind} cannot be joined", 'for pieces, add ".pieces" to both')
        with self.gathering() as finish:
            for side in sides:
                with self.over(side) as (item, _):
                    self.code.line(f"gather({self.converted(item, kind)})")
            made = finish(kind)
        return replace(made, kind=replace(made.kind, is_shuffled=any(map(self.may_be_shuffled, sides))))

    def _arithmetic(self, left: Value, sign: str, right: Value) -> Value:
        one, other = self.number(left), self.number(right)
        if sign != "/" and "fraction" not in (one.kind.name, other.kind.name):
            if sign == "*":
                return Value(f"product({one.code}, {other.code})", kinds.NUMBER)
            return Value(f"({one.code} {sign} {other.code})", kinds.NUMBER, is_raw=sign in "+-" or one.is_raw)
        upper, lower = (self.code.pin(self.converted(side, kinds.FRACTION)) for side in (one, other))
        if sign in ("+", "-"):
            return Value(f"fraction_sum({upper}, {lower}, {sign}1)", kinds.FRACTION)
        if sign in ("*", "/"):
            return Value(f"fraction_{'product' if sign == '*' else 'quotient'}({upper}, {lower})", kinds.FRACTION)
        times = f"rounded_down(fraction_quotient({upper}, {lower}))"
        if sign == "//":
            return Value(times, kinds.NUMBER)
        return Value(f"fraction_sum({upper}, fraction_product(fraction({times}, 1), {lower}), -1)", kinds.FRACTION)

    def _pow(self, node: nodes.Pow, scope: Scope) -> Value:
        base = self.pinned(self.number(self.value(node.left, scope)))
        times = self.whole(self.value(node.right, scope))
        result = Value(self.code.temp(self.converted(Value("1", kinds.NUMBER), base.kind)), base.kind)
        with self.code.nest(f"for {self.code.name('t')} in range(check_exponent({times}))"):
            self.code.line(f"{result.code} = {self._arithmetic(result, '*', base).code}")
        return result

    def _neg(self, node: nodes.Neg, scope: Scope) -> Value:
        value = self.value(node.node, scope)
        if isinstance(value.known, int | float):
            return self.constant(-value.known)
        return self._arithmetic(Value("0", kinds.NUMBER), "-", value)

    def _pos(self, node: nodes.Pos, scope: Scope) -> Value:
        return self.number(self.value(node.node, scope))

    def _not(self, node: nodes.Not, scope: Scope) -> Value:
        return Value(f"(not {self._truth(node.node, scope)})", kinds.TRUTH)

    def _and(self, node: nodes.And, scope: Scope) -> Value:
        return Value(self._truth(node, scope), kinds.TRUTH)

    def _or(self, node: nodes.Or, scope: Scope) -> Value:
        """Gives the first value that holds. Values that have no kind in common give yes or no."""
        left = self.pinned(self.value(node.left, scope))
        with self.code.aside() as written:
            right = self.value(node.right, scope)

        def second() -> Value:
            self.code.splice(written)
            return right

        if self.common([left, right]):
            return self.either(self.truth(left), lambda: left, second)
        return Value(self.joined_tests("or", self.truth(left), lambda: self.truth(second())), kinds.TRUTH)

    def _condexpr(self, node: nodes.CondExpr, scope: Scope) -> Value:
        otherwise = partial(self.value, node.expr2 or nodes.Const(None), scope)
        return self.either(self._truth(node.test, scope), partial(self.value, node.expr1, scope), otherwise)

    def _concat(self, node: nodes.Concat, scope: Scope) -> Value:
        joined = "0"
        for part in (self.name_of(self.value(part, scope)) for part in node.nodes):
            if not part.kind.is_scalar or part.kind.name == "fraction":
                raise expected("a word or a whole number is", part, "join only those with ~")
            joined = f"hash_with({joined}, {part.code})"
        return Value(f"word_with_hash({joined})", kinds.WORD)

    def _compare(self, node: nodes.Compare, scope: Scope) -> Value:
        def from_here(left: Value, operands: Sequence[nodes.Operand]) -> str:
            right = self.value(operands[0].expr, scope)
            if len(operands) == 1:
                return compared(self, left, operands[0].op, right)
            right = self.pinned(right)
            rest = partial(from_here, right, operands[1:])
            return self.joined_tests("and", compared(self, left, operands[0].op, right), rest)

        return Value(from_here(self.value(node.expr, scope), node.ops), kinds.TRUTH)

    def _test(self, node: nodes.Test, scope: Scope) -> Value:
        assert node.node
        value = self.value(node.node, scope)
        if node.name == "none":
            return Value(self.is_nothing(value), kinds.TRUTH)
        if node.name not in ("even", "odd") or node.args:
            raise unknown("test", node.name, ("even", "odd", "none"))
        return Value(f"({self.whole(value)} & 1 == {int(node.name == 'odd')})", kinds.TRUTH)

    def _filter(self, node: nodes.Filter, scope: Scope) -> Value:
        assert node.node
        if node.name in ("first", "last") and not node.args:
            return self._getattr(nodes.Getattr(node.node, node.name, "load"), scope)
        return self._called(node.name, [node.node, *node.args], node, scope)

    def _call(self, node: nodes.Call, scope: Scope) -> Value:
        if not isinstance(node.node, nodes.Name):
            raise Misrule("only a function can be called", "leave out the ( ) after a name that follows a dot")
        return self._called(node.node.name, node.args, node, scope)

    def _called(self, name: str, given: Sequence[nodes.Expr], node: nodes.Call | nodes.Filter, scope: Scope) -> Value:
        if node.kwargs or node.dyn_args or node.dyn_kwargs:
            raise Misrule(f'"{name}" takes plain values', "compare with ==; for a column, write sum(hand, it.cost)")
        if name in self.defined:
            return self.call_defined(name, self.me(scope), [self.value(one, scope) for one in given])
        function = self.functions.get(SPELLINGS.get(name, name)) or self.functions.get(name.removeprefix("#"))
        if function is None:
            raise unknown("function", name, [*self.functions, *self.defined])
        self.used.add(f"{name}()")
        if not function.least <= len(given) <= function.most:
            wanted = " or ".join(map(str, range(function.least, function.most + 1)))
            raise Misrule(f'"{name}" takes {wanted} values', "see docs/rules.md; put several values in [ ]")
        if not function.has_each or len(given) == 1:
            return function.write(self, *(self.value(one, scope) for one in given))
        things, item = given[0], "it"
        if isinstance(things, nodes.Compare) and isinstance(things.expr, nodes.Name) and things.ops[0].op == "in":
            item, things = things.expr.name, things.ops[0].expr
        first, each = self.value(things, scope), _ForEach(self, given[1], scope, item)
        return function.write(self, first, each, *(self.value(one, scope) for one in given[2:]))


class _ForEach:
    """The second value of a function such as `sum`, which is worked out for each item of the first."""

    def __init__(self, formulas: Formulas, node: nodes.Expr, scope: Scope, name: str) -> None:
        self.formulas, self.node, self.scope, self.name = formulas, node, scope, name

    def value(self, item: Value) -> Value:
        return self.formulas.evaluate(self.node, {**self.scope, self.name: item})

    def test(self, item: Value) -> str:
        return self.formulas.test(self.node, {**self.scope, self.name: item})

    def parts(self) -> list["_ForEach"]:
        nodes_ = self.node.items if isinstance(self.node, nodes.List | nodes.Tuple) else [self.node]
        return [_ForEach(self.formulas, node, self.scope, self.name) for node in nodes_]
