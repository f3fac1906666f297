"""A PDF file that is written as its objects come, so that memory does not grow with the art."""

import hashlib
from collections.abc import Mapping
from typing import BinaryIO

import pydyf

from generator.render.pdf.objects import Entry, PdfObject


class StreamWriter:
    """An object must be whole when it is added. One that others name before that gets its number with `reserve`."""

    def __init__(self, file: BinaryIO, version: str = "1.7") -> None:
        self._file, self._at = file, 0
        self._offsets: dict[int, int] = {}
        self._count = 0
        self._identity = hashlib.md5(usedforsecurity=False)
        self._write(b"%%PDF-%b\n%%\xf0\x9f\x96\xa4\n" % version.encode())

    def _write(self, data: bytes) -> None:
        self._file.write(data)
        self._at += len(data)

    def reserve(self, item: PdfObject) -> bytes:
        self._count += 1
        item.number = self._count
        return item.reference

    def add_object(self, item: PdfObject, /) -> None:
        if item.number is None:
            self.reserve(item)
        assert item.number
        self._offsets[item.number] = self._at
        if isinstance(item, pydyf.Stream):
            parts = item.stream
            entries = pydyf.Dictionary({**item.extra, "Length": sum(map(len, parts))}).data
            self._write(b"%d 0 obj\n%b\nstream\n" % (item.number, entries))
            for part in parts:
                self._write(part)
                self._identity.update(part[-4096:])
            self._write(b"\nendstream\nendobj\n")
        else:
            data = item.data
            self._write(b"%d 0 obj\n%b\nendobj\n" % (item.number, data))
            self._identity.update(data)

    def finish(self, catalog: Mapping[str, Entry], info: Mapping[str, Entry]) -> None:
        root, about = pydyf.Dictionary({"Type": "/Catalog", **catalog}), pydyf.Dictionary(info)
        self.add_object(root)
        self.add_object(about)
        start, size, identity = self._at, self._count + 1, self._identity.hexdigest().encode()
        self._write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        self._write(b"".join([b"%010d 00000 n \n" % self._offsets[number] for number in range(1, size)]))
        trailer = b"<</Size %d/Root %b/Info %b" % (size, root.reference, about.reference)
        trailer += b"/ID[<%b><%b>]>>" % (identity, identity)
        self._write(b"trailer\n%b\nstartxref\n%d\n%%%%EOF\n" % (trailer, start))
