"""Finds damage in a font file. HarfBuzz reads past it, and leaves letters out without a word."""

import struct
import sys
from array import array
from collections.abc import Iterator
from typing import NamedTuple

_NEEDED = (b"cmap", b"head", b"hhea", b"hmtx", b"maxp")
_OUTLINES = (b"glyf", b"loca", b"CFF ", b"CFF2")


class _Table(NamedTuple):
    tag: bytes
    checksum: int
    start: int
    length: int


def missing_part(data: bytes) -> str | None:
    """Says in words what the file lacks, if anything."""
    tables = {table.tag: table for table in _tables(data)}
    # No letter depends on the signature.
    end = max((table.start + table.length for table in tables.values() if table.tag != b"DSIG"), default=0)
    if end > len(data):
        return f"it ends after {len(data):,} of {end:,} bytes"
    needed = (*_NEEDED, b"loca") if b"glyf" in tables else _NEEDED
    absent = [tag for tag in needed if tag not in tables or not tables[tag].length]
    return f'it lacks the table "{absent[0].decode()}"' if absent else None


def outlines_changed(data: bytes) -> bool:
    """Says whether the outlines fail their checksum. Some sound fonts do too, so this alone proves nothing."""
    tables = {table.tag: table for table in _tables(data) if table.tag in _OUTLINES}
    return any(_checksum(data[t.start : t.start + t.length]) != t.checksum for t in tables.values())


def _checksum(table: bytes) -> int:
    words = array("I", table + bytes(-len(table) % 4))
    if sys.byteorder == "little":
        words.byteswap()
    return sum(words) % 2**32


def _tables(data: bytes) -> Iterator[_Table]:
    """Lists a font's tables. Of a collection, only the first font prints and counts."""
    start = int.from_bytes(data[12:16]) if data.startswith(b"ttcf") else 0
    for index in range(int.from_bytes(data[start + 4 : start + 6])):
        yield _Table(*struct.unpack_from(">4sIII", data, start + 12 + 16 * index))
