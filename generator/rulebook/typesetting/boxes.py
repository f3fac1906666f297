"""Reads what a laid-out page holds, in millimetres: its ink, and the tables and code that must fit."""

from collections.abc import Iterator
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

from generator.faces.geometry import Box
from generator.rulebook.markup import tree
from generator.rulebook.weasy.types import LaidBox, TypesetPage

PIXEL = 25.4 / 96
_FORCED = ("page", "left", "right", "recto", "verso", "always")


class Leeway(NamedTuple):
    """The room that something may take across the page."""

    kind: Literal["page", "column", "cell"]
    left: float
    right: float
    top: float


class WideBlock(NamedTuple):
    """A table or a block of code, with the width that it may take. `size` is that of its type, in points."""

    element: Element
    width: float
    room: float
    size: float
    is_in_columns: bool


class PageItem(NamedTuple):
    """A stretch of text on one line, or a picture. `block` is its outermost box that must stay on one page."""

    box: Box
    text: str | None
    element: Element | None
    line: str | None
    frame: Leeway
    column: Leeway
    holder: WideBlock | None
    heading: Element | None
    block: Box | None
    is_free: bool


class _Around(NamedTuple):
    frame: Leeway
    column: Leeway
    room: float
    line: str | None = None
    holder: WideBlock | None = None
    heading: Element | None = None
    block: Box | None = None
    is_free: bool = False


class LaidPage(NamedTuple):
    """A page as it was laid out. `area` is what the margins leave."""

    size: tuple[float, float]
    area: Box
    items: list[PageItem]
    starts_anew: bool
    ends_by_choice: bool


def _content(box: LaidBox) -> Box:
    x, y = box.content_box_x(), box.content_box_y()
    return x * PIXEL, y * PIXEL, (x + box.width) * PIXEL, (y + box.height) * PIXEL


def _border(box: LaidBox) -> Box:
    x, y = box.border_box_x(), box.border_box_y()
    return x * PIXEL, y * PIXEL, (x + box.border_width()) * PIXEL, (y + box.border_height()) * PIXEL


def read_page(page: TypesetPage) -> LaidPage:
    box = page._page_box
    area, root = _content(box), box.children[0]
    frame = Leeway("page", area[0], area[2], area[1])
    items = list(_items(root, _Around(frame, frame, area[2] - area[0])))
    size = (box.margin_width() * PIXEL, box.margin_height() * PIXEL)
    return LaidPage(size, area, items, _is_forced(root, "break_before", 0), _is_forced(root, "break_after", -1))


def _is_forced(box: LaidBox, side: str, end: int) -> bool:
    return box.style[side] in _FORCED or bool(getattr(box, "children", ()) and _is_forced(box.children[end], side, end))


def _items(box: LaidBox, around: _Around) -> Iterator[PageItem]:
    box = getattr(box, "_box", box)  # What is placed absolutely has a stand-in.
    kind, element = type(box).__name__, box.element
    if kind not in ("TextBox", "LineBox"):
        around = _inside(box, kind, around)
    if kind == "TextBox" or kind.endswith("ReplacedBox"):
        text = box.text if kind == "TextBox" else None
        if box.style["visibility"] == "visible" and (text is None or text.strip()):
            frame, column, _, line, holder, heading, block, is_free = around
            yield PageItem(_content(box), text, element, line, frame, column, holder, heading, block, is_free)
    for child in getattr(box, "children", ()):
        yield from _items(child, around)


def _inside(box: LaidBox, kind: str, around: _Around) -> _Around:
    element, tag = box.element, box.element_tag
    if element is not None and (line := element.get(tree.LINE)):
        around = around._replace(line=line)
    if box.style["position"] != "static" or box.style["transform"] or (tag or "").endswith("::marker"):
        around = around._replace(is_free=around.is_free or (not box.is_column and not _is_only_a_base(box)))
    if kind.startswith("Inline") and kind != "InlineBlockBox":
        return around
    left, top, right, _ = _content(box)
    if around.block is None and box.style["break_inside"] != "auto":
        around = around._replace(block=_border(box))
    if tag in tree.HEADINGS:
        around = around._replace(heading=element)
    is_holder = (tag == "table" and kind == "TableBox") or tag == "pre"
    if is_holder and element is not None and not (around.holder and around.holder.element is element):
        width, room = (box.border_width() * PIXEL, around.room) if tag == "table" else (0, right - left)
        holder = WideBlock(element, width, room, box.style["font_size"] * 0.75, around.column.kind == "column")
        around = around._replace(holder=holder)
    if box.is_column:
        column = Leeway("column", left, right, top)
        around = around._replace(frame=column, column=column)
    elif kind == "TableCellBox":
        around = around._replace(frame=Leeway("cell", *_border(box)[::2], top))
    return around if getattr(box, "is_table_wrapper", False) else around._replace(room=right - left)


def _is_only_a_base(box: LaidBox) -> bool:
    """Tells whether it is "relative" without being moved, as the boxes of columns are."""
    is_still = all(box.style[side] == "auto" for side in ("left", "right", "top", "bottom"))
    return box.style["position"] == "relative" and is_still and not box.style["transform"]
