"""Finds text and pictures that are on no page. WeasyPrint can drop them from floats and columns at a page's end."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from xml.etree.ElementTree import Element

from generator.rulebook.markup import tree
from generator.rulebook.typesetting import columns
from generator.rulebook.typesetting.boxes import LaidPage

_FLOATS = {"sidebar", "left", "right"}
_IN_THE_FLOW = "in-the-flow"


def lost(root: Element, pages: Sequence[LaidPage], hidden: Callable[[], Collection[Element]]) -> list[Element]:
    """Finds the elements with fewer letters on the pages than they have. `hidden` gives those that CSS hides."""
    shown = Counter[Element | None]()
    for item in (item for page in pages for item in page.items):
        shown[item.element] += 1 if item.text is None else sum(map(str.isalnum, item.text))

    def is_short(element: Element) -> bool:
        own = "".join([element.text or "", *(child.tail or "" for child in element)])
        return sum(map(str.isalnum, own)) + (element.tag == "img") > shown[element]

    short = [element for main in root.iter("main") for element in main.iter() if is_short(element)]
    unseen = {inner for element in hidden() for inner in element.iter()} if short else set()
    return [element for element in short if element not in unseen]


def simplified(root: Element, elements: Sequence[Element]) -> list[Element]:
    """Puts the nearest float or columns round each of them into the plain flow, and gives those."""
    parents = tree.parents(root)
    found: dict[Element, None] = {}
    for element in elements:
        while element in parents and not _can_be_simpler(element):
            element = parents[element]
        if element in parents:
            found[element] = None
    for element in found:
        tree.add_class(element, _IN_THE_FLOW)
    return list(found)


def _can_be_simpler(element: Element) -> bool:
    classes = set(tree.classes(element))
    is_fragile = columns.has_columns(element) or classes & _FLOATS or "float:" in element.get("style", "")
    return bool(is_fragile) and _IN_THE_FLOW not in classes


def line_of(root: Element, element: Element) -> str | None:
    """Gives an element's line, or that of the last element before it that has one."""
    line = None
    for other in root.iter():
        line = other.get(tree.LINE, line)
        if other is element:
            break
    return next(filter(None, (inner.get(tree.LINE) for inner in element.iter())), line)
