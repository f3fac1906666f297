"""Makes the tags that WeasyPrint writes into a structure that PDF/UA allows.

WeasyPrint tags boxes as they are laid out, so a list may hold loose text, a link may be a Span, and headings keep the
author's levels.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import pydyf

from generator.render.pdf.objects import added
from generator.rulebook.markup.links import Heading
from generator.rulebook.weasy.types import TypesetDocument, TypesetPdf, object_at

_HEADINGS = ("H1", "H2", "H3", "H4", "H5", "H6")
_HOLDS = {
    "L": ("LI", "L"),
    "LI": ("LBody", "Lbl"),
    "Table": ("TR", "THead", "TBody", "TFoot", "Caption"),
    "THead": ("TR",),
    "TBody": ("TR",),
    "TFoot": ("TR",),
    "TR": ("TD", "TH"),
}
"""The only kinds that these may hold. Anything else is put into one of the first kind."""
_HELD = {kind for kinds in _HOLDS.values() for kind in kinds} - {"L", "Caption"}


def drop_inner_links(document: TypesetDocument) -> None:
    """Drops the areas that the parts of a link have. Only a picture needs its own, as it is higher than its line."""
    for page in document.pages:
        page.links[:] = [
            (kind, target, area, box) for kind, target, area, box in page.links if box.element_tag in ("a", "img")
        ]


def describe_links(document: TypesetDocument, headings: Sequence[Heading]) -> None:
    """Makes a screen reader say a link's words, or else where it leads, in place of its anchor."""
    titles = {heading.anchor: heading.text for heading in headings}
    for _, target, _, box in (link for page in document.pages for link in page.links):
        if box.link_annotation and box.element is not None:
            words = " ".join("".join(box.element.itertext()).split())
            pictures = " ".join(image.get("alt", "") for image in box.element.iter("img"))
            box.link_annotation["Contents"] = pydyf.String(words or pictures or titles.get(target) or target)


@dataclass(eq=False)
class _Tag:
    """An element of the structure. Its `content` is its own marks and annotations, which come before its `kids`."""

    entries: Any
    kids: list["_Tag"] = field(default_factory=list)
    content: list[int | bytes] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return str(self.entries["S"][1:])

    @kind.setter
    def kind(self, kind: str) -> None:
        self.entries["S"] = f"/{kind}"

    def all(self) -> Iterator["_Tag"]:
        yield self
        for kid in self.kids:
            yield from kid.all()


def mend_structure(pdf: TypesetPdf) -> None:
    _Structure(pdf).mend()


class _Structure:
    def __init__(self, pdf: TypesetPdf) -> None:
        self.pdf = pdf
        root = self._object(pdf.catalog["StructTreeRoot"])
        self.parents = self._object(root["ParentTree"])["Nums"]
        self.document = self._read(self._object(root["K"][0]))

    def mend(self) -> None:
        self._nest(self.document)
        _renumber_headings(self.document)
        for tag in list(self.document.all()):
            if tag.kind == "Table":
                self._square(tag)
            elif tag.kind != "Link":
                self._tag_links(tag)
        groups = self._translucent_marks()
        for tag in self.document.all():
            content = [groups.get((tag.entries.get("Pg"), mark), mark) for mark in tag.content]
            tag.entries["K"] = pydyf.Array([*content, *(kid.entries.reference for kid in tag.kids)])
            for kid in tag.kids:
                kid.entries["P"] = tag.entries.reference

    def _object(self, reference: Any) -> Any:
        return object_at(self.pdf, reference)

    def _read(self, entries: Any) -> _Tag:
        tag = _Tag(entries)
        for kid in entries["K"]:
            if isinstance(kid, bytes) and "S" in self._object(kid):
                tag.kids.append(self._read(self._object(kid)))
            elif tag.kids:  # A link's text, after a picture or an emphasis in it.
                tag.kids.append(self._marked(kid, tag))
            else:
                tag.content.append(kid)
        return tag

    def _marked(self, mark: int, owner: _Tag) -> _Tag:
        span = self._new("Span", owner)
        span.content.append(mark)
        page = self._object(owner.entries["Pg"])["StructParents"]
        self.parents[2 * page + 1][mark] = span.entries.reference
        return span

    def _new(self, kind: str, near: _Tag) -> _Tag:
        entries = pydyf.Dictionary({"Type": "/StructElem", "S": f"/{kind}", "Pg": near.entries["Pg"]})
        added(self.pdf, entries)
        return _Tag(entries)

    def _nest(self, tag: _Tag) -> None:
        """Gives lists and tables only the kids that they may have, and takes those kinds from any other parent."""
        allowed = _HOLDS.get(tag.kind, ())
        kids, tag.kids = tag.kids, []
        for kid in kids:
            is_repeated = kid.kind == tag.kind and tag.kind in (*_HEADINGS, "P")
            if is_repeated or (kid.kind in _HELD and kid.kind not in allowed):
                kid.kind = "NonStruct"
            if allowed and kid.kind not in allowed:
                self._adopt(tag, kid)
            else:
                tag.kids.append(kid)
        for kid in tag.kids:
            self._nest(kid)

    def _adopt(self, tag: _Tag, stray: _Tag) -> None:
        kind = _HOLDS[tag.kind][0]
        if not tag.kids or tag.kids[-1].kind != kind:
            tag.kids.append(self._new(kind, stray))
        tag.kids[-1].kids.append(stray)

    def _tag_links(self, tag: _Tag) -> None:
        for reference in [own for own in tag.content if isinstance(own, bytes)]:
            link = self._new("Link", tag)
            tag.content.remove(reference)
            link.content.append(reference)
            tag.kids.append(link)
            number = self._object(self._object(reference)["Obj"])["StructParent"]
            self.parents[2 * number + 1] = link.entries.reference

    def _translucent_marks(self) -> dict[tuple[bytes, int | bytes], object]:
        """Finds, by page and number, the marks in what has an opacity: they must name the stream that holds them."""
        pages = {id(self._object(self._object(page)["Contents"])._tags): page for page in self.pdf.page_references}
        found: dict[tuple[bytes, int | bytes], object] = {}
        for group in self.pdf.objects:
            page = pages.get(id(getattr(group, "_tags", None)))
            if not page or group.extra.get("Subtype") != "/Form":
                continue
            group.extra["StructParents"] = len(self.parents) // 2
            self.parents += [len(self.parents) // 2, self.parents[2 * self._object(page)["StructParents"] + 1]]
            for part in group.stream:
                if isinstance(part, dict) and "MCID" in part:
                    found[page, part["MCID"]] = pydyf.Dictionary({"Type": "/MCR", "Stm": group.reference, **part})
        return found

    def _square(self, table: _Tag) -> None:
        """Gives every row as many cells, and every heading its scope. A page's end may have cut a tall cell."""
        groups = [kid.kids if kid.kind != "TR" else [kid] for kid in table.kids if kid.kind != "Caption"]
        widths: dict[_Tag, int] = {}
        for rows in groups:
            for index, row in enumerate(rows):
                is_of_headings = all(cell.kind == "TH" for cell in row.kids)
                for cell in row.kids:
                    cell.entries.pop("ID", None)
                    attributes = cell.entries.setdefault("A", pydyf.Dictionary({"O": "/Table"}))
                    attributes.pop("Headers", None)
                    if cell.kind == "TH":
                        attributes["Scope"] = "/Column" if is_of_headings or not index else "/Row"
                    spanned = rows[index : index + attributes.get("RowSpan", 1)]
                    if "RowSpan" in attributes:
                        attributes["RowSpan"] = len(spanned)
                    for own in spanned:
                        widths[own] = widths.get(own, 0) + attributes.get("ColSpan", 1)
        widest = max(widths.values(), default=0)
        for row in (row for rows in groups for row in rows):
            row.kids += [self._new("TD", row) for _ in range(widest - widths.get(row, 0))]


def _renumber_headings(document: _Tag) -> None:
    """Puts each heading one level below the last one that is above it, whatever levels the author skipped."""
    above: list[str] = []
    for tag in document.all():
        if tag.kind in _HEADINGS:
            above = [*(kind for kind in above if kind < tag.kind), tag.kind]
            tag.kind = _HEADINGS[len(above) - 1]
