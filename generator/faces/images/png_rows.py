"""A PNG's filtered rows, which PDF reads as they are. Unfiltering and filtering again is what makes PNG slow."""

import io
from collections.abc import Iterator

from generator.faces.images.deflate import deflated, packer, zlib

WITH_ALPHA = ("LA", "RGBA")
_MODES = {0: "L", 2: "RGB", 4: "LA", 6: "RGBA"}
_CHANGES_THE_ROWS = (b"tRNS", b"acTL", b"eXIf")
_BAND_BYTES = 1 << 18
_FED_BYTES = 1 << 15
# For each filter, what it makes of an alpha that is 255 throughout: the row's first byte, and each of the others.
_OPAQUE_FIRST_ROW = ((255, 255), (255, 0), (255, 255), (255, 128), (255, 0))
_OPAQUE_LATER_ROW = ((255, 255), (255, 0), (0, 0), (128, 0), (0, 0))


def chunks(png: bytes) -> Iterator[tuple[bytes, memoryview, int]]:
    """Gives each chunk's kind, its kind and data together, and its checksum."""
    at, view = 8, memoryview(png)
    while at < len(png):
        end = at + 8 + int.from_bytes(png[at : at + 4])
        kind = png[at + 4 : at + 8]
        yield kind, view[at + 4 : end], int.from_bytes(png[end : end + 4])
        at = len(png) if kind == b"IEND" else end + 4


def mode_of(png: bytes) -> str:
    """Gives the mode of its rows if they hold the picture as it is seen, in 8 bits, one after another; or else ""."""
    depth, colours, _, _, is_interlaced = png[24:29]
    is_plain = depth == 8 and not is_interlaced and not any(kind in _CHANGES_THE_ROWS for kind, _, _ in chunks(png))
    return _MODES.get(colours, "") if is_plain else ""


def packed(png: bytes) -> bytes:
    return b"".join([body[4:] for kind, body, _ in chunks(png) if kind == b"IDAT"])


def check_sums(png: bytes) -> None:
    """Raises ValueError if the file was cut short, or has changed since it was saved."""
    kinds = [kind if zlib.crc32(body) == checksum else b"" for kind, body, checksum in chunks(png)]
    if b"" in kinds or kinds[-1:] != [b"IEND"]:
        raise ValueError("a checksum is wrong")


def check(png: bytes, size: tuple[int, int], mode: str) -> None:
    """Raises ValueError unless a reader will find every row."""
    check_sums(png)
    for _ in _bands(png, 1 + size[0] * len(mode), size[1]):
        pass


def _bands(png: bytes, stride: int, height: int) -> Iterator[bytes]:
    """Unpacks a few whole rows at a time. Fresh memory for a whole picture costs as much time as the unpacking."""
    source, unpacker = io.BytesIO(packed(png)), zlib.decompressobj()
    count = max(_BAND_BYTES // stride, 1)
    for top in range(0, height, count):
        parts, missing = [], stride * min(count, height - top)
        while missing:
            fed = unpacker.unconsumed_tail or source.read(_FED_BYTES)
            try:
                part = unpacker.decompress(fed, missing)
            except zlib.error as failure:
                raise ValueError("the rows cannot be unpacked") from failure
            if not part and (unpacker.eof or not fed):
                raise ValueError("rows are missing")
            parts.append(part)
            missing -= len(part)
        band = b"".join(parts)
        if max(band[::stride]) > 4:
            raise ValueError("a row has no known filter")
        yield band


def squeezed(png: bytes) -> bytes:
    """Packs the rows of a PNG that was saved with no compression."""
    return deflated(zlib.decompress(packed(png)))


def parted(png: bytes, size: tuple[int, int], mode: str) -> tuple[bytes, bytes]:
    """Gives the packed rows of the colours, and those of the alpha unless all is opaque. Raises ValueError.

    A filter works on each channel by itself, so the channels can be parted while they are still filtered.
    """
    from PIL import Image

    width, height = size
    stride, colours = 1 + width * len(mode), packer()

    def rows_of(channels: Image.Image, kept: str, filters: bytes) -> bytearray:
        own = 1 + width * len(kept)
        found = bytearray(b"\0") + channels.tobytes("raw", kept, own)
        del found[own * len(filters) :]
        found[::own] = filters
        return found

    parts, alpha = [], bytearray()
    for band in _bands(png, stride, height):
        filters = band[::stride]
        filtered = Image.frombytes(mode, (width, len(filters)), memoryview(band)[1:], "raw", mode, stride)
        own = filtered if mode == "RGBA" else filtered.getchannel("L")
        parts.append(colours.compress(rows_of(own, mode[:-1], filters)))
        alpha += rows_of(filtered.getchannel("A"), "L", filters)
    return b"".join([*parts, colours.flush()]), b"" if _is_opaque(alpha, width) else deflated(alpha)


def _is_opaque(alpha: bytearray, width: int) -> bool:
    """Tells from its filtered rows whether an alpha channel is 255 throughout."""

    def rows(forms: tuple[tuple[int, int], ...]) -> list[bytes]:
        return [bytes([kind, first]) + bytes([other]) * (width - 1) for kind, (first, other) in enumerate(forms)]

    first, later = rows(_OPAQUE_FIRST_ROW), rows(_OPAQUE_LATER_ROW)
    starts = range(width + 1, len(alpha), width + 1)
    return alpha.startswith(first[alpha[0]]) and all(alpha.startswith(later[alpha[at]], at) for at in starts)
