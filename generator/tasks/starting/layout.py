"""Lays out a card or a tile that shows every column of a table, in one of the looks."""

import keyword
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.project.options.sizes import SIZES
from generator.source.tables.rows import variable_name
from generator.source.values import Value
from generator.tasks.starting.columns import Column, Roles, width_of
from generator.tasks.starting.new_project import as_text, literal

_MARGIN = 4.5
_HEADER = 14.0
_BADGE = 10.0
_SHORT_TEXT = 110
_LONGEST_IN_A_BADGE = 15
_TAKEN = ("true", "false", "none", "self", "loop")


class Room(NamedTuple):
    """How much room a layout takes: the card's `size`, the share of it for art, and the smallest letters."""

    size: str
    art: float
    shrink_to: float


ROOMS = (
    Room("poker", 0.38, 7),
    Room("poker", 0.3, 6),
    Room("poker", 0.2, 5),
    Room("tarot", 0.25, 5),
    Room("jumbo", 0.25, 5),
    Room("a5", 0.2, 5),
    Room("a4", 0.2, 5),
)
"""From the best to the last resort. The first in which all the rows fit is used."""


@dataclass
class Content:
    """What a set shows. `art` and `accent` are templates, and `unmarked` has the columns that markup would refuse."""

    roles: Roles
    accent: str
    art: str = ""
    unmarked: set[Column] = field(default_factory=set)


def variable(column: Column) -> str:
    """Gives the way in which a template names the column."""
    name = variable_name(column.heading)
    is_free = name.isidentifier() and not keyword.iskeyword(name) and name not in _TAKEN
    return name if is_free else f"row[{literal(column.heading)}]"


def card(content: Content, look: Mapping[str, Any], room: Room) -> list[Value]:
    roles, (width, height) = content.roles, SIZES[room.size]
    inner = width - 2 * _MARGIN
    values: dict[str, Value] = {"$accent": content.accent, "$frame": [width - 5, height - 5]}
    values["$rule"] = [[2.5, _HEADER], [width - 2.5, _HEADER]]
    values["$band"] = [width - 5, _HEADER - 2.5]
    elements: list[Value] = [*look["paper"]]
    top = _MARGIN
    # A deck of single words has nothing to put under a header.
    is_only_a_name = not (content.art or roles.texts or roles.numbers or roles.details)
    title = roles.kind if is_only_a_name or not roles.name else roles.name
    kind = None if title is roles.kind else roles.kind
    cost = roles.cost if roles.cost and roles.cost.widest <= _LONGEST_IN_A_BADGE else None
    if title or cost:
        elements += [*look["header"], *_header(title, cost, look, width)]
        top = _HEADER + 1.2
    caption = cost if cost and not cost.is_headed("cost") else None
    if kind or caption:
        elements += _kind_line(kind, caption, top, inner)
        top += 5.2
    body = _body(content, room, is_only_a_name)
    if roles.cost and not cost:
        line = {"id": "cost", "style": "kind", "value": f"{_short(roles.cost)}: {_shown(roles.cost)}"}
        body.insert(0, {"text": {**line, **_if_filled(roles.cost), **_as_typed(roles.cost)}})
    place: dict[str, Value] = {"id": "body", "at": [_MARGIN, top], "size": [inner, height - top - _MARGIN], "gap": 1.5}
    if body:
        elements.append({"column": {**place, "elements": body}})
    return [_filled(element, values) for element in elements]


def tile(content: Content, size: float) -> list[Value]:
    """Draws the edges, with the other columns on a label in the middle."""
    roles = content.roles
    elements: list[Value] = [{"edges": {"id": "edges"}}]
    if content.art:
        box: dict[str, Value] = {"at": ["50%", "36%"], "anchor": "center", "size": size * 0.3}
        elements.append({"image": {"id": "art", "file": content.art, **_if_filled(roles.art), **box}})
    unlabelled = filter(None, (roles.name, roles.kind, *roles.texts))
    labelled = filter(None, (roles.cost, *roles.numbers, *roles.details, *roles.small_print))
    lines = [_text(column, "on-tile", _shown(column), markup=False) for column in unlabelled]
    lines += [_text(column, "on-tile", f"{_short(column)}: {_shown(column)}", markup=False) for column in labelled]
    if lines:
        box = {"at": ["50%", "68%" if content.art else "50%"], "anchor": "center"}
        box["size"] = [size * 0.7, size * (0.32 if content.art else 0.6)]
        elements.append({"column": {"id": "words", **box, "justify": "center", "gap": 0.6, "elements": lines}})
    return elements


def _header(title: Column | None, cost: Column | None, look: Mapping[str, Any], width: float) -> list[Value]:
    elements: list[Value] = []
    badge = 0.0
    if cost:
        badge = _BADGE if cost.widest <= 4 else min(_BADGE + cost.widest - 2, 22)
        box: dict[str, Value] = {"at": [width - 3.5 - badge, 3.2], "size": [badge, _BADGE]}
        elements.append({"rect": {"id": "badge", **_if_filled(cost), **box, "radius": _BADGE / 2, **look["badge"]}})
        box = {"at": [width - 2.5 - badge, 4.2], "size": [badge - 2, _BADGE - 2]}
        elements.append({"text": {"id": "cost", "style": "cost", "value": _shown(cost), **box, **_as_typed(cost)}})
    if title:
        box = {"at": [_MARGIN, 3.2], "size": [width - 2 * _MARGIN - badge, _BADGE]}
        elements.append({"text": {"id": "name", "style": "name", "value": _shown(title), **box, **_as_typed(title)}})
    return elements


def _kind_line(kind: Column | None, caption: Column | None, top: float, inner: float) -> list[Value]:
    """Writes the kind, and under the badge what its number is, where only its values said that it is the cost."""
    elements: list[Value] = []
    taken = 2 + 1.4 * width_of(_short(caption)) if caption else 0
    if kind:
        box: dict[str, Value] = {"at": [_MARGIN, top], "size": [inner - taken, 4.4], "colour": "$accent"}
        elements.append({"text": {"id": "kind", "style": "kind", "value": _shown(kind), **box, **_as_typed(kind)}})
    if caption:
        box = {"at": [_MARGIN + inner - taken, top - 0.4], "size": [taken, 4.4], "align": "right", "valign": "top"}
        label: dict[str, Value] = {"id": "cost-label", "style": "label", "value": _short(caption).upper()}
        elements.append({"text": {**label, **_if_filled(caption), **box}})
    return elements


def _body(content: Content, room: Room, is_only_a_name: bool) -> list[Value]:
    roles, elements = content.roles, list[Value]()
    texts = [roles.name] if is_only_a_name and roles.name else roles.texts
    if content.art:
        extent: dict[str, Value] = {"grow": True}
        if texts:
            extent = {"size": ["100%", float(round(SIZES[room.size][1] * room.art))]}
        elements.append({"image": {"id": "art", "file": content.art, **_if_filled(roles.art), **extent}})
    is_roomy = not content.art and len(texts) <= 1 and all(text.width < _SHORT_TEXT for text in texts)
    if is_roomy:
        elements.append({"group": {"id": "space-above", "elements": [], "grow": True}})
    for column in texts:
        style, value = "text", _shown(column)
        if is_roomy:
            style = "word" if is_only_a_name else "large"
        elif column.is_headed("flavour"):
            style = "flavour"
        elif column is not texts[0]:
            value = _labelled(column, content)
        elements.append(_text(column, style, value, markup=column not in content.unmarked))
    if texts and (is_roomy or roles.details or roles.numbers or roles.small_print):
        elements.append({"group": {"id": "space", "elements": [], "grow": True}})
    for column in roles.details:
        elements.append(_text(column, "detail", _labelled(column, content), markup=column not in content.unmarked))
    if roles.numbers:
        elements.append(_numbers(roles.numbers, is_large=is_roomy and not texts))
    if is_roomy and not texts:
        elements.append({"group": {"id": "space", "elements": [], "grow": True}})
    if roles.small_print:
        value = "   ".join(map(_shown, roles.small_print))
        elements.append({"text": {"id": "small-print", "style": "small", "value": value, "markup": False}})
    return elements


def _numbers(columns: Sequence[Column], *, is_large: bool) -> Value:
    boxes: list[Value] = []
    for column in columns:
        label = _short(column).upper()
        letters = width_of(label) + 0.4 * (label.count("M") + label.count("W"))
        width = max(9.5, 2.5 + 1.5 * letters, 2 + 1.8 * column.widest)
        values: Value = {"label": label, "value": _shown(column), "accent": "$accent"}
        size: dict[str, Value] = {"size": [width, 9.0]}
        if is_large and len(columns) <= 9:
            size = {"size": [min(width * 1.5, 50), 13.5], "scale": 1.5}
        boxes.append({"group": {"id": _id(column), "elements": "number", **_if_filled(column), **size, "with": values}})
    return {"row": {"id": "numbers", "wrap": True, "gap": 1.2, "justify": "center", "elements": boxes}}


def _text(column: Column, style: str, value: str, *, markup: bool) -> Value:
    options: dict[str, Value] = {"id": _id(column), "style": style, "value": value}
    if value != _shown(column):
        options |= _if_filled(column)
    return {"text": options if markup or style == "on-tile" else {**options, "markup": False}}


def _labelled(column: Column, content: Content) -> str:
    label = _label(column)
    if column in content.unmarked or re.search(r"[*\[<\\:]", label):
        return f"{as_text(re.sub(r'[*:]', '', label))}: {_shown(column)}"
    return f"**{as_text(label)}:** {_shown(column)}"


def _label(column: Column) -> str:
    words = column.heading.replace("_", " ").rstrip(":")
    return words.upper() if len(words) <= 2 else words[:1].upper() + words[1:]


def _short(column: Column) -> str:
    """Gives a heading without a remark in brackets, and without signs that a template would read."""
    label = _label(column)
    return re.sub(r"[{}]", "", re.sub(r"\s*\(.*", "", label) or label)


def _id(column: Column) -> str:
    name = variable_name(column.heading).replace("_", "-") or "column"
    is_taken = name in ("name", "cost", "kind", "art", "body", "numbers", "badge", "space", "paper", "frame", "header")
    return f"{name}-2" if is_taken else name


def _shown(column: Column) -> str:
    return "{{ " + variable(column) + " }}"


def _if_filled(column: Column | None) -> dict[str, Value]:
    return {"if": f"{variable(column)} != ''"} if column else {}


def _as_typed(column: Column) -> dict[str, Value]:
    """Says that signs such as {R} are meant, where a column has any."""
    return {"markup": False} if column.share(re.compile(r"[{\[*<]|:\w+:").search) else {}


def _filled(element: Value, values: Mapping[str, Value]) -> Value:
    """Puts in the values that a look leaves open."""
    if isinstance(element, Mapping):
        return {key: _filled(item, values) for key, item in element.items()}
    if isinstance(element, list):
        return [_filled(item, values) for item in element]
    return values.get(element, element) if isinstance(element, str) else element
