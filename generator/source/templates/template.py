"""Fills in strings with {{ }}. Plain substitutions are done here, so that a plain deck need not import Jinja."""

import re
from functools import lru_cache

from generator.source.diagnostics import Place
from generator.source.options import Value
from generator.source.templates.types import Scope, Template

__all__ = ["Scope", "Template", "expression", "is_template", "template"]

_VARIABLE = re.compile(r"\{\{\s*([^\W\d]\w*)\s*\}\}")
_NOT_PLAIN = re.compile(r"\{[{%#]|\{\Z|\r")
_KEYWORDS = ("true", "false", "none", "not", "self")


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text


@lru_cache(8192)
def template(source: str, place: Place | None) -> Template:
    """Gives text; or a list or a mapping, if the whole source is one {{ }} that gives one."""
    source = str(source)
    parts = _VARIABLE.split(source)
    names = parts[1::2]
    slots = range(1, len(parts), 2)
    is_alone = len(parts) == 3 and not parts[0] and not parts[2]
    # Jinja has its own ways with a third brace, a carriage return, capitals in a name, and its keywords.
    if any(_NOT_PLAIN.search(part) for part in parts[::2]) or any(n != n.lower() or n in _KEYWORDS for n in names):
        return _jinja(source, place)

    def fill(scope: Scope) -> Value:
        filled = parts.copy()
        for index in slots:
            value = scope.get(parts[index])
            if not isinstance(value, str):
                return _jinja(source, place)(scope)
            if is_alone:
                return value  # It keeps its place and its formatting.
            filled[index] = value
        return "".join(filled)

    return fill


def expression(source: str, place: Place | None) -> Template:
    """Compiles a template for an option in which the braces may be left out."""
    return template(source if is_template(source) else f"{{{{ {source} }}}}", place)


@lru_cache(8192)
def _jinja(source: str, place: Place | None) -> Template:
    from generator.source.templates.sandbox import compile_template

    return compile_template(source, place)
