"""Fills in an entry's repeats and templates for a row. Rows that agree share the element, and so its drawings."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from generator import limits
from generator.faces.element import Element, Entry, Filled
from generator.source import options
from generator.source.diagnostics import Failed, error, quoted
from generator.source.options import Value
from generator.source.templates.marked_values import marked_scope, with_marks
from generator.source.templates.template import Scope

KEPT = 300
"""The most fillings of an entry, and drawings of a filling, that are kept for other rows."""
_TIMES = options.whole(0, limits.REPEATS)


def repeats(entry: Entry, scope: Scope) -> list[Scope]:
    """Gives the names for each showing of an entry."""
    if not entry.repeat:
        return [scope]
    items = entry.repeat(scope)
    if not isinstance(items, list | tuple | range | Mapping):
        if isinstance(items, str) and any(map(str.isalpha, items)):
            hint = 'give a number; for a list in a cell, write repeat: cost.split(",")'
            raise error(None, f"cannot repeat {quoted(items)} times", hint)
        items = range(1, _TIMES.read(items if items != "" else 0) + 1)
    _TIMES.read(len(items))
    name = options.text(entry.item_name(scope)) if entry.item_name else Element.item_name
    return [{**scope, name: item, "index": index} for index, item in enumerate(items)]


def filled_in(entry: Entry, scope: Scope) -> Filled:
    values = tuple([varying.fill(scope) for varying in entry.varying])
    try:
        if found := entry.filled.get(values):
            return found
        is_kept = len(entry.filled) < KEPT
    except TypeError:  # A list or a mapping is no key.
        is_kept = False
    filled = _of_values(entry, values, is_kept)
    if is_kept:
        entry.filled[values] = filled
    return filled


def filled_with_styles(entry: Entry, scope: Scope) -> Filled:
    """Keeps the bold, italics and colour of cells, in a text's value and in the names that a group hands on."""
    if not any(varying.option.key in ("value", "with") for varying in entry.varying):
        return filled_in(entry, scope)
    values, marked = [varying.fill(scope) for varying in entry.varying], marked_scope(scope)
    for index, varying in enumerate(entry.varying):
        if varying.option.key in ("value", "with"):
            with suppress(Failed):  # A marked cell is no number.
                values[index] = with_marks(values[index], varying.fill(marked))
    return _of_values(entry, values, False)


def _of_values(entry: Entry, values: Sequence[Value], is_kept: bool) -> Filled:
    element = entry.fixed.of(vars(entry.fixed))
    fields = vars(element)
    for (option, _, place), value in zip(entry.varying, values, strict=True):
        fields[option.field] = options.read_value(option.kind, value, place)
    return Filled(element, tuple(element.reads()), {} if is_kept and not element.looks_around else None)
