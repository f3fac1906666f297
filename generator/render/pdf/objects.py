"""Small helpers over pydyf, and types for the parts of it that are used: it has none of its own."""

from collections.abc import Mapping, Sequence
from typing import Protocol

import pydyf

from generator.faces.images.deflate import deflated

Entry = str | bytes | float | Sequence["Entry"] | Mapping[str, "Entry"]
"""A value in a PDF dictionary. Text and bytes are PDF syntax, and are written as they are."""


class PdfObject(Protocol):
    number: int | None

    @property
    def data(self) -> bytes: ...

    @property
    def reference(self) -> bytes: ...


class Stream(PdfObject, Protocol):
    stream: list[bytes]
    extra: dict[str, Entry]


class Pdf(Protocol):
    def add_object(self, item: PdfObject, /) -> None: ...


def added(pdf: Pdf, item: PdfObject) -> bytes:
    """Adds an object, and gives the reference to it."""
    pdf.add_object(item)
    return bytes(item.reference)


def stream(data: bytes, entries: Mapping[str, Entry] | None = None, *, quick: bool = False) -> Stream:
    made: Stream = pydyf.Stream([deflated(data, quick=quick)], {**(entries or {}), "Filter": "/FlateDecode"})
    return made


def text(value: str) -> bytes:
    return b"<%b>" % ("\ufeff" + value).encode("utf-16-be", "replace").hex().encode()
