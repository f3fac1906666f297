"""Takes out of a picture's file all that is not the picture: where it was taken, by whom, and any thumbnail.

Only the parts that a decoder needs are kept, so a kind of metadata that is not known here goes too.
"""

import re

from generator.faces.images import png_rows

_JPEG_MARKER = re.compile(rb"\xff([^\x00\x01\xd0-\xd8\xff])")
_END, _SCAN, _JFIF, _ADOBE = 0xD9, 0xDA, 0xE0, 0xEE
_JPEG_CODING = range(0xC0, 0xE0)
# These two say how the colours are coded. Each stands with its name, and the length of the fixed part that says so.
_JPEG_COLOURS = {_JFIF: (b"JFIF\0", 12), _ADOBE: (b"Adobe", 12)}
_NO_THUMBNAIL = b"\0\0"
_PNG_CODING = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")


def bare_jpeg(data: bytes) -> bytes:
    """Strips a JPEG, and ends it with its first picture: a phone appends more, and sometimes a video."""
    kept = [data[:2]]
    at = 2
    is_in_a_scan = False
    while marker := _JPEG_MARKER.search(data, at):
        if is_in_a_scan:
            kept.append(data[at : marker.start()])
        kind = marker[1][0]
        if kind == _END:
            break
        start = marker.end()
        at = start + int.from_bytes(data[start : start + 2])
        is_in_a_scan = kind == _SCAN
        if body := _needed(kind, data[start + 2 : at]):
            kept.append(marker[0] + (len(body) + 2).to_bytes(2) + body)
    else:
        kept.append(data[at:])
    return b"".join([*kept, bytes([0xFF, _END])])


def _needed(kind: int, body: bytes) -> bytes:
    if kind in _JPEG_CODING:
        return body
    name, length = _JPEG_COLOURS.get(kind, (b"", 0))
    if not name or not body.startswith(name):
        return b""
    return body[:length] + (_NO_THUMBNAIL if kind == _JFIF else b"")


def bare_png(data: bytes) -> bytes:
    kept = [data[:8]]
    for kind, body, checksum in png_rows.chunks(data):
        if kind in _PNG_CODING:
            kept.append((len(body) - len(kind)).to_bytes(4) + body + checksum.to_bytes(4))
    return b"".join(kept)
