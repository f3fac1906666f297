"""Sets text in columns. WeasyPrint loses text after `column-span`, and breaks no page inside columns.

So what lies across the columns, or breaks the page, is taken out of them, and they start again after it.
"""

import re
from xml.etree.ElementTree import Element

from generator.rulebook.markup import tree

_BREAK = re.compile(r"break-(before|after):(always|page|left|right)")


def has_columns(element: Element) -> bool:
    return "columns" in tree.classes(element)


def outermost(root: Element) -> list[tuple[Element, Element]]:
    """Lists the boxes of columns that stand in no other, each with its parent."""
    found = []
    for child in root:
        found += [(root, child)] if has_columns(child) else outermost(child)
    return found


def put_in_columns(main: Element) -> None:
    flow = Element("div", {"class": "columns flow"})
    flow.text, flow[:] = main.text, list(main)
    main.text, main[:] = None, [flow]


def _page_break(element: Element) -> str:
    """Says on which side of an element the page ends, if on any."""
    if found := _BREAK.search(element.get("style", "")):
        return found[1]
    if "new-page" in tree.classes(element):
        return "before"
    return "after" if "page-break" in tree.classes(element) else ""


def regroup(root: Element) -> None:
    for parent, columns in outermost(root):
        if any("wide" in tree.classes(child) or _page_break(child) for child in columns):
            position = list(parent).index(columns)
            parent[position : position + 1] = parts = _parts(columns)
            parts[-1].tail = columns.tail


def _parts(columns: Element) -> list[Element]:
    run = Element("div", columns.attrib)
    run.text = columns.text
    parts = [run]
    for child in columns:
        between: list[Element] = []
        side = _page_break(child)
        if "wide" in tree.classes(child):
            while len(run) and run[-1].tag in tree.HEADINGS:
                between.insert(0, run[-1])
                del run[-1]
            between.append(child)
        elif side:
            between = [Element("div", {"class": "page-break"})]
            child.set("class", " ".join(set(tree.classes(child)) - {"new-page", "page-break"}))
            child.set("style", re.sub(f"(page-)?{_BREAK.pattern}", "", child.get("style", "")))
        if not between or (side == "after" and child not in between):
            run.append(child)
        if between:
            run = Element("div", {"class": columns.get("class", "")})
            parts += [*between, run]
            if side == "before" and child not in between:
                run.append(child)
    return [part for part in parts if not has_columns(part) or _shows_something(part)] or parts[:1]


def _shows_something(run: Element) -> bool:
    return bool("".join(run.itertext()).strip()) or any(element.tag in ("img", "hr") for element in run.iter())
