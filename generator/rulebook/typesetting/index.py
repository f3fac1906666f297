"""Writes page numbers into the index while WeasyPrint makes the pages, so that only the index's own are made again.

CSS could give each link its page, but not leave out a link to a page that its entry names already.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.rulebook.markup import tree
from generator.rulebook.weasy.types import LaidBox, Pagination

_NUMBER = "\ue0f6"
"""What each link says until its page is known."""


class _Page(NamedTuple):
    """A page's place in the book, and the number that it bears: a style sheet may start the count anew."""

    position: int
    number: int


class Index:
    """The index of a text. Until it `is_settled`, the text has to be laid out again.

    WeasyPrint makes pages in rounds, and keeps those that need no change. That is trusted only if no anchor moves.
    """

    def __init__(self, root: Element) -> None:
        self.is_settled = True
        self._elements = root.findall(".//div[@class='index']")
        self._entries = [entry for element in self._elements for entry in element.iterfind("p")]
        self._links = {link for entry in self._entries for link in entry if "href" in link.attrib}
        for link in self._links:
            link.attrib |= {"data-page": _NUMBER, "style": "display:inline"}
        self._numbers: Mapping[Element, int] | None = None

    def begin(self, root: LaidBox) -> None:
        """Starts a layout with the numbers that the last one found. The first needs no index to find them."""
        self._whole = {box: box.children for box in self._boxes_in(root)}
        self._anchors_before: Mapping[str, _Page] | None = None
        self._show(self._numbers)

    def follow(self, pages: Sequence[LaidBox], pagination: Pagination) -> None:
        """Follows a round. After what would be the last, it corrects the numbers and orders their pages anew."""
        if not self._whole:
            return
        anchors = _anchors(pages, pagination)
        self._numbers = self._numbered(anchors)
        self.is_settled = self._numbers == self._shown and self._anchors_before in (None, anchors)
        orders = [entry[-1] for entry in pagination.page_maker]
        is_last_round = not any(order["content_changed"] for order in orders)
        if is_last_round and not self.is_settled and self._anchors_before is None:
            self._anchors_before = anchors
            self._show(self._numbers)
            for page, order in zip(pages, orders, strict=False):
                order["content_changed"] = any(self._boxes_in(page))

    def _show(self, numbers: Mapping[Element, int] | None) -> None:
        self._shown = numbers
        for box, children in self._whole.items():
            box.children = [] if numbers is None else self._filled_in(children, numbers)

    def _boxes_in(self, box: LaidBox) -> Iterator[LaidBox]:
        if box.element in self._elements:
            yield box
        elif self._elements:
            for child in box.children:
                yield from self._boxes_in(child)

    def _numbered(self, pages: Mapping[str, _Page]) -> dict[Element, int]:
        """Numbers one link for each page of an entry: the definition's, if it is there."""
        numbers: dict[Element, int] = {}
        for entry in self._entries:
            shown: dict[_Page, Element] = {}
            for link in sorted(entry, key=lambda link: "defined" not in tree.classes(link)):
                if link.get("href") in pages:
                    shown.setdefault(pages[link.attrib["href"]], link)
            numbers |= {link: page.number for page, link in shown.items()}
        return numbers

    def _filled_in(self, boxes: Sequence[LaidBox], numbers: Mapping[Element, int]) -> list[LaidBox]:
        """Copies boxes with the links' numbers in them, and without the links that have none."""
        copies = []
        for box in boxes:
            if box.element in self._links and box.element not in numbers:
                continue
            if box.children:
                box = box.copy_with_children(self._filled_in(box.children, numbers))
            elif hasattr(box, "text") and box.element is not None and box.element in numbers:
                box = box.copy_with_text(box.text.replace(_NUMBER, str(numbers[box.element])))
            copies.append(box)
        return copies


def _anchors(pages: Sequence[LaidBox], pagination: Pagination) -> dict[str, _Page]:
    """Gives the page of each anchor, by the address that leads to it."""
    found: dict[str, _Page] = {}
    for position, page in enumerate(pages):
        # A page's counters are those with which the next one starts.
        *_, (_, counters, *_), _ = pagination.page_maker[position + 1]
        for anchor in filter(None, (box.style["anchor"] for box in page.descendants(placeholders=True))):
            found.setdefault(f"#{anchor}", _Page(position, counters["page"][-1]))
    return found
