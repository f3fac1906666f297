"""A JPEG that is plainly whole, known by its parts. That is far quicker than decoding, which any other needs."""

import re
from functools import lru_cache
from typing import NamedTuple

_FRAME, _HUFFMAN, _SCAN, _QUANTISATION, _RESTARTS = 0xC0, 0xC4, 0xDA, 0xDB, 0xDD
_HARMLESS = (0xE0, 0xFE)
"""JFIF's head and comments. Others may turn the picture, or change its colours."""
_SAMPLINGS = (b"\x11", b"\x11\x11\x11", b"\x21\x11\x11", b"\x22\x11\x11")
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7]")


class Plain(NamedTuple):
    mode: str
    size: tuple[int, int]


def plain(data: bytes) -> Plain | None:
    """Gives the mode and size of a baseline file in one scan that has all its tables and its end; else None."""
    parts, at = dict[int, bytes](), 2
    while _SCAN not in parts and data[at : at + 1] == b"\xff" and at + 4 < len(data):
        kind, end = data[at + 1], at + 2 + int.from_bytes(data[at + 2 : at + 4])
        body, at = data[at + 4 : end], end
        if not body or (kind == 0xE0 and not (body.startswith(b"JFIF\0\1") and len(body) == 14)):
            return None
        if kind in (_HUFFMAN, _QUANTISATION) and not _tables(kind, body):
            return None
        parts[kind] = parts.get(kind, b"") + body
    needed = {_FRAME, _HUFFMAN, _SCAN, _QUANTISATION}
    if not (data.startswith(b"\xff\xd8") and needed <= parts.keys() <= {*needed, _RESTARTS, *_HARMLESS}):
        return None
    frame, scan, last = parts[_FRAME], parts[_SCAN], _MARKER.search(data, at)
    count = len(frame[7::3])
    used = {
        _QUANTISATION: set(frame[8::3]),
        _HUFFMAN: {n for both in scan[2:-3:2] for n in (both >> 4, 16 + both % 16)},
    }
    has_tables = all(numbers <= _tables(kind, parts[kind]) for kind, numbers in used.items())
    is_sound = (
        frame[7::3] in _SAMPLINGS
        and (len(frame), frame[0], frame[5], frame[6::3]) == (6 + 3 * count, 8, count, b"\1\2\3"[:count])
        and (len(scan), scan[0], scan[1:-3:2], scan[-3:]) == (4 + 2 * count, count, frame[6::3], b"\0\x3f\0")
        and len(parts.get(_RESTARTS, b"  ")) == 2
        and max(scan[2:-3:2]) <= 0x33
    )
    size = int.from_bytes(frame[3:5]), int.from_bytes(frame[1:3])
    if has_tables and is_sound and last and last[0] == b"\xff\xd9" and 0 < min(size) <= max(size) <= 65_500:
        return Plain("L" if count == 1 else "RGB", size)
    return None


@lru_cache(64)
def _tables(kind: int, body: bytes) -> set[int]:
    """Gives the tables' numbers, or none if any is unsound. The files of one program have the same tables."""
    found = set()
    while body:
        counts = body[1:17] if kind == _HUFFMAN else b""
        length = 17 + sum(counts) if kind == _HUFFMAN else 65
        codes = sum(count << (15 - bits) for bits, count in enumerate(counts))
        is_known = body[0] in (0, 1, 2, 3) or (kind == _HUFFMAN and body[0] in (16, 17, 18, 19))
        has_odd_sizes = kind == _HUFFMAN and body[0] < 16 and max(body[17:length], default=0) > 15
        if not is_known or len(body) < length or length > 273 or codes >= 1 << 16 or has_odd_sizes:
            return set()
        found.add(body[0])
        body = body[length:]
    return found
