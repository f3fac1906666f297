"""Gives headings their anchors, and resolves the links that lead to them."""

import re
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from generator.rulebook.markup import tree
from generator.rulebook.markup.slots import Slots
from generator.source.diagnostics import Report, quoted, suggest


class Heading(NamedTuple):
    level: int
    anchor: str
    text: str


def _slug(text: str) -> str:
    """Makes a heading's anchor as GitHub does."""
    return re.sub(r"[^\w\- ]", "", text.strip().lower()).replace(" ", "-")


def _loosely(anchor: str) -> str:
    """Reduces an anchor to its letters, as each site generator has its own way with spaces, signs and capitals."""
    return re.sub(r"[\W_]", "", unquote(anchor).lower().removeprefix("user-content-"))


def headings_of(root: Element, slots: Slots) -> list[Heading]:
    """Gives each heading an anchor. Those of the highest level that occurs twice start chapters, and get a class."""
    elements = [element for element in root.iter() if element.tag in tree.HEADINGS]
    taken = {element.get("id") for element in root.iter()}
    repeats: dict[str, int] = {}
    levels = sorted(element.tag for element in elements)
    chapters = next((level for level in levels if levels.count(level) > 1), levels[0] if levels else "")
    headings = []
    for element in elements:
        text = " ".join(slots.as_words("".join(element.itertext())).split())
        anchor = element.get("id")
        if not anchor:
            anchor = slug = _slug(text) or "section"
            while anchor in taken:
                repeats[slug] = repeats.get(slug, 0) + 1
                anchor = f"{slug}-{repeats[slug]}"
            taken.add(anchor)
            element.set("id", anchor)
        if element.tag <= chapters:
            tree.add_class(element, "chapter")
        headings.append(Heading(int(element.tag[1]), anchor, text))
    return headings


def resolve_links(root: Element, place: tree.Places, report: Report) -> None:
    """Points links at the book's anchors. A link to another file leads nowhere, unless its anchor is in the book."""
    anchors: set[str] = set()
    targets = {link.get("href") for link in root.iter("a")}
    for element in (element for element in root.iter() if "id" in element.attrib):
        own = element.attrib["id"]
        if own in anchors or not own:
            del element.attrib["id"]
            if f"#{own}" in targets and own:
                message = f"the anchor {quoted(own)} is taken, so links lead to the earlier one"
                report.warn(place(element.get(tree.LINE)), message, "rename one")
        anchors.add(own)
    alike = {_loosely(anchor): anchor for anchor in sorted(anchors, reverse=True)}
    for link in root.iter("a"):
        address = link.attrib.pop("href", "").strip()
        file, _, target = address.partition("#")
        anchor = target if target in anchors else alike.get(_loosely(target))
        if re.match("(?i)https?://|mailto:", address):
            link.set("href", address)
        elif target and anchor:
            link.set("href", f"#{anchor}")
        elif not file and target not in ("", "top"):
            message = f"no heading has the anchor {quoted(target)}, so the link prints as text"
            report.warn(place(link.get(tree.LINE)), message, suggest(target, anchors))
