"""Helps to fill a template a second time, with the marks of cells' styles, for the texts that read them."""

from collections.abc import Mapping

from generator.source.tables.cell_styles import styles_in
from generator.source.tables.cells import Cells
from generator.source.templates.types import Scope
from generator.source.values import Formatted, Value


def marked_scope(scope: Scope) -> Scope:
    """Gives the scope with the marks of their styles in its cells."""
    return {name: _marked(value) for name, value in scope.items()}


def _marked(value: object) -> object:
    if isinstance(value, Cells):
        return Cells(marked_scope(value))
    return getattr(value, "marked", value) if isinstance(value, str) or callable(value) else value


def with_marks(value: Value, marked: Value) -> Value:
    """Joins what a template gave without marks and with them. If the marks changed its words, they are dropped."""
    if isinstance(value, Mapping) and isinstance(marked, Mapping):
        return {key: with_marks(item, marked.get(key)) for key, item in value.items()}
    if isinstance(value, str) and isinstance(marked, str) and marked != value == styles_in(marked)[0]:
        both = Formatted(value)
        both.marked = marked
        return both
    return value
