"""Strings with {{ }} in them. Plain substitutions are done here; only the rest pays for importing Jinja."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from generator.source.diagnostics import Place

Scope = Mapping[str, Any]
Template = Callable[[Scope], Any]

_VARIABLE = re.compile(r"\{\{\s*([^\W\d]\w*)\s*\}\}")


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text


@lru_cache(8192)
def template(source: str, place: Place | None) -> Template:
    """Gives text; or a list or a mapping, if the whole source is one {{ }} that gives one."""
    source = str(source)
    parts = _VARIABLE.split(source)
    if any(is_template(part) or "{#" in part for part in parts[::2]):
        return _jinja(source, place)
    names = [name.lower() for name in parts[1::2]]

    def alone(scope: Scope) -> Any:
        value = scope.get(names[0])
        return value if isinstance(value, str) else _jinja(source, place)(scope)

    def among_text(scope: Scope) -> Any:
        filled: list[Any] = parts.copy()
        filled[1::2] = map(scope.get, names)
        try:
            return "".join(filled)
        except TypeError:
            return _jinja(source, place)(scope)

    return alone if len(parts) == 3 and not parts[0] and not parts[2] else among_text


def expression(source: str, place: Place | None) -> Template:
    """As `template`, for options in which the braces may be left out."""
    return template(source if is_template(source) else f"{{{{ {source} }}}}", place)


@lru_cache(8192)
def _jinja(source: str, place: Place | None) -> Template:
    from generator.source.sandbox import compile_template

    return compile_template(source, place)
