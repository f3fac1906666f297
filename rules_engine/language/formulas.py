"""A formula's text to its syntax tree. Jinja parses it, so it is written as in a layout's templates."""

import re
from collections.abc import Mapping
from functools import lru_cache

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from rules_engine.language.faults import Misrule

_JINJA = Environment()
_LONGEST = 2000
_END = r"(-?\w+(?:\.\w+)*)"
_INNER_RANGE = re.compile(rf"""'[^']*'|"[^"]*"|{_END} ?\.\. ?{_END}(?= *(?:[),\]]|$|(?:and|or|if|else) ))""")


def parsed(typed: object) -> nodes.Expr:
    if isinstance(typed, Mapping):
        raise Misrule("an expression is expected here, not a mapping", "put it in quotes, and leave out {{ }}")
    if isinstance(typed, list):
        return nodes.List([parsed(item) for item in typed])
    text = re.sub(r"^\s*\{\{(.*)\}\}\s*$", r"\1", str(typed), flags=re.DOTALL)
    if len(text) > _LONGEST:
        raise Misrule(f"the expression has more than {_LONGEST:,} characters", 'name its parts under "define"')
    return _tree(text)


@lru_cache(4096)
def _tree(text: str) -> nodes.Expr:
    ends = re.fullmatch(r"([^'\"]+?)\.\.([^'\"]+)", text)
    if ends and ends[1].count("(") == ends[1].count(")") and " in " not in ends[1]:
        beyond = nodes.Add(_tree(ends[2]), nodes.Const(1))
        return nodes.Call(nodes.Name("#range", "load"), [_tree(ends[1]), beyond], [], None, None)
    try:
        parser = Parser(_JINJA, _INNER_RANGE.sub(_as_a_call, text), state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            raise TemplateSyntaxError(f"unexpected {parser.stream.current.value!r}", 1)
    except (TemplateSyntaxError, ValueError) as failure:
        hint = "compare with ==" if "'='" in str(failure) else "check the brackets; inside { } or [ ], put it in quotes"
        raise Misrule(f'"{text[:80]}" is not a valid expression: {failure.args[0]}', hint) from None
    return tree


def _as_a_call(found: re.Match[str]) -> str:
    """Within a formula, the ends of a range such as 1..5 are numbers or names. A text in quotes stays."""
    return f"range({found[1]}, {found[2]} + 1)" if found[1] else found[0]


def names_in(typed: object) -> set[str]:
    """The names that stand in a formula by themselves, and not after a dot."""
    try:
        tree = nodes.List([parsed(typed)])
    except Misrule:
        return set()
    return {node.name for node in tree.find_all(nodes.Name)}
