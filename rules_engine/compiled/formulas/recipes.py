"""A value that is worked out from hidden pieces is kept with its recipe.

A seat that could not see those pieces does not know the value. When it imagines the game, the recipe is followed again
with the pieces that it imagines. The public parts of the formula are stored in the recipe, as the table may change.
"""

import copy
from collections.abc import Mapping

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from rules_engine.compiled.formulas.values import NOT_KNOWN, Value, holds_of
from rules_engine.compiled.formulas.writer import Formulas, Scope
from rules_engine.compiled.runtime import secrets
from rules_engine.language import kinds
from rules_engine.language.faults import Misrule
from rules_engine.language.kinds import Kind


def recipe_of(w: Formulas, node: nodes.Expr, scope: Scope, result: str, kind: Kind) -> str:
    """Writes the code that makes the recipe of a `result`, and gives its name. It is 0 if nobody needs one."""
    code = w.code
    recipe = code.temp("0")
    with code.nest("if work[TRACKS]"):
        names = {"me", *(name.name for name in nodes.List([node]).find_all(nodes.Name))} & scope.keys()
        named = {name: w.value(nodes.Name(name, "load"), scope) for name in sorted(names)}
        with code.aside() as written:
            keeper = _PublicParts(w, scope, node)
            # Each node refers to Jinja's whole environment, which needs no copy.
            rest = keeper.visit(copy.deepcopy(node, {id(node.environment): node.environment}))
        try:
            given = {**named, **keeper.parts}
            number = _follower(w, rest, given, kind)
            code.splice(written)
        except Misrule:
            # A pile is stored as a list of its pieces, which a few formulas cannot use in its place.
            given = named
            number = _follower(w, node, given, kind)
        start = code.temp("work[GATHERED]")
        pairs = [(str(number), "PLAIN"), ("0", "PLAIN"), ("0", "PLAIN"), (result, str(holds_of(kind)))]
        for value in given.values():
            pairs += [(value.code, str(holds_of(value.kind))), (value.recipe or "0", "RECIPE")]
        for pair in pairs:
            code.line(f"gather({pair[0]})")
            code.line(f"gather({pair[1]})")
        code.line(f"{recipe} = finished_recipe({start}, {result})")
    return recipe


def _follower(w: Formulas, node: nodes.Expr, given: Mapping[str, Value], kind: Kind) -> int:
    """Writes the function that follows a recipe, and gives its number."""
    scope = {}
    for index, (name, value) in enumerate(given.items()):
        at = secrets.GIVEN_AT + 4 * index
        scope[name] = Value(f"heap[recipe + {at}]", value.kind, recipe=f"heap[recipe + {at + 2}]")
    function = w.code.name("recipe")
    w.is_peeking = True
    try:
        with w.code.function(function, "recipe"):
            value = w.evaluate(node, scope)
            if not value.is_zero and kinds.family(kinds.joined(kind, value.kind) or kinds.NOTHING) != kinds.family(
                kind
            ):
                raise Misrule("this value changes its kind", "give it a simpler formula")
            w.code.line(f"return {w.converted(value, kind)}")
    finally:
        w.is_peeking = False
    return w.code.numbered("RECIPES", function)


class _PublicParts(NodeTransformer):
    """Replaces each name, with as much of what follows its dots as is no secret, by a value that is worked out now."""

    def __init__(self, w: Formulas, scope: Scope, whole: nodes.Expr) -> None:
        self.w, self.scope = w, scope
        self.parts: dict[str, Value] = {}
        tests = nodes.List([whole]).find_all(nodes.Call)
        firsts = [call.args[0] for call in tests if call.args and isinstance(call.args[0], nodes.Compare)]
        self._items = {"it", *(first.expr.name for first in firsts if isinstance(first.expr, nodes.Name))}

    def visit_Call(self, node: nodes.Call) -> nodes.Node:
        node.args = [self.visit(given) for given in node.args]
        return node

    def visit_Getattr(self, node: nodes.Getattr | nodes.Name) -> nodes.Node:
        w = self.w
        root: nodes.Node = node
        while isinstance(root, nodes.Getattr):
            root = root.node
        if not isinstance(root, nodes.Name) or root.name in self._items:
            return self.generic_visit(node)
        w.reads_a_secret = False
        with w.code.aside() as written:
            value = w.value(node, self.scope)
            is_kept = (not w.reads_a_secret or bool(value.recipe)) and value.known is NOT_KNOWN
            value = w.as_list(value) if w.is_pile(value) or value.loop else value
        if not is_kept:
            return self.generic_visit(node)
        w.code.splice(written)
        self.parts[name := f"#{len(self.parts)}"] = value
        return nodes.Name(name, "load")

    visit_Name = visit_Getattr
