"""Gives types to the parts of WeasyPrint that are used: it has none of its own."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import IO, Any, Protocol
from xml.etree.ElementTree import Element

from generator.render.pdf.objects import Entry, Pdf, PdfObject


class PageTree(PdfObject, Protocol):
    def update(self, entries: dict[str, Entry], /) -> None: ...


class TypesetPdf(Pdf, Protocol):
    """The PDF just before it is written. Only the reference that leads to one of its `objects` tells its kind."""

    objects: Sequence[Any]
    page_references: Sequence[bytes]
    pages: PageTree
    catalog: dict[str, dict[str, Entry]]

    def add_page(self, page: PdfObject, /) -> None: ...


def object_at(pdf: TypesetPdf, reference: bytes) -> Any:
    """Follows a reference such as b"12 0 R"."""
    return pdf.objects[int(reference.split()[0])]


class PageStream(Protocol):
    """The drawing operators of a page, or of a translucent part of one."""

    stream: list[bytes]
    _resources: Mapping[str, dict[str, Entry]]


Style = Mapping[str, Any]


class StyleFor(Protocol):
    """Gives an element's computed style, or that of a part such as its "marker", if a rule names that."""

    def __call__(self, element: Element, part: str | None = None, /) -> Style | None: ...


class LaidBox(Protocol):
    """A box that was laid out. Its measures are in CSS pixels from the top left of the cut page."""

    element: Element | None
    element_tag: str | None
    children: Sequence["LaidBox"]
    style: Mapping[str, Any]
    is_column: bool
    width: float
    height: float
    text: str
    link_annotation: dict[str, Entry] | None
    running_on: object
    """Our own note on a page: the floats that go on to the next."""

    def descendants(self, *, placeholders: bool) -> Iterator["LaidBox"]: ...
    def copy_with_text(self, text: str, /) -> "LaidBox": ...
    def copy_with_children(self, children: list["LaidBox"], /) -> "LaidBox": ...
    def content_box_x(self) -> float: ...
    def content_box_y(self) -> float: ...
    def border_box_x(self) -> float: ...
    def border_box_y(self) -> float: ...
    def border_width(self) -> float: ...
    def border_height(self) -> float: ...
    def margin_width(self) -> float: ...
    def margin_height(self) -> float: ...


class Pagination(Protocol):
    """The state of making pages. Each page's entry ends with its counters at the start, and the orders for it."""

    page_maker: Sequence[tuple[Any, ...]]
    broken_out_of_flow: object


class TypesetPage(Protocol):
    links: list[tuple[str, str, object, LaidBox]]
    _page_box: LaidBox


Finisher = Callable[["TypesetDocument", TypesetPdf], None]


class TypesetDocument(Protocol):
    pages: Sequence[TypesetPage]
    fonts: dict[Hashable, object]

    def write_pdf(
        self, target: IO[bytes], *, finisher: Finisher, pdf_identifier: bool, pdf_variant: str | None
    ) -> None: ...
