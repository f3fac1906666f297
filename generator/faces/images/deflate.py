"""Compression in zlib's format, several times as fast as zlib."""

from isal import isal_zlib

# At levels 1 and 2, ISA-L's output depends on where its state lies in memory, so equal builds would differ.
_LEVEL, _QUICK = 3, 0


def deflated(data: bytes | bytearray, *, quick: bool = False) -> bytes:
    """Compresses data. `quick` takes a third of the time, and gives a fifth more bytes."""
    return isal_zlib.compress(data, _QUICK if quick else _LEVEL)
