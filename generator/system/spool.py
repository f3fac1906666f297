"""A file of the output, kept on disk until it is published. It has no name, so a killed build leaves nothing behind."""

import hashlib
import io
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, cast

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_WORTH_A_FILE = 4_000_000


class Spool(io.RawIOBase):
    """A file that stays in memory while it is small. `near` is where it will be published.

    Only one that has left memory has its `sha256`; `spooled` hands out no other.
    """

    def __init__(self, near: Path) -> None:
        self.near, self.sha256 = near, hashlib.sha256()
        self._file: BinaryIO = io.BytesIO()

    def write(self, data: "ReadableBuffer", /) -> int:
        written = self._file.write(data)
        held = self._file
        if not isinstance(held, io.BytesIO):
            self.sha256.update(data)
        elif held.tell() > _WORTH_A_FILE:
            self.sha256.update(held.getbuffer())
            self._file = _nameless(next(folder for folder in (self.near, *self.near.parents) if folder.is_dir()))
            self._file.write(held.getbuffer())
        return written

    def contents(self) -> BinaryIO:
        self._file.seek(0)
        return self._file

    def save(self, path: Path) -> None:
        """Saves the file under `path`. Linux can give it that name; elsewhere it is copied."""
        self._file.flush()
        with suppress(OSError, NotImplementedError):
            handle = self._file.fileno()
            os.fsync(handle)
            # Naming any folder makes Python use the call that follows the link in /proc.
            os.link(f"/proc/self/fd/{handle}", path, src_dir_fd=handle)
            return
        self._file.seek(0)
        with open(path, "xb") as copy:
            shutil.copyfileobj(self._file, copy)
            copy.flush()
            os.fsync(copy.fileno())

    def close(self) -> None:
        self._file.close()
        super().close()


def spooled(near: Path | None, write: Callable[[BinaryIO], object]) -> "bytes | Spool":
    """Gives what `write` writes. With nowhere to publish it, that stays in memory."""
    if near is None:
        held = io.BytesIO()
        write(held)
        return held.getvalue()
    spool = Spool(near.absolute())
    write(cast(BinaryIO, spool))
    return spool._file.getvalue() if isinstance(spool._file, io.BytesIO) else spool


def _nameless(folder: Path) -> BinaryIO:
    with suppress(OSError, AttributeError):
        return os.fdopen(os.open(folder, os.O_TMPFILE | os.O_RDWR, 0o666), "w+b")
    return tempfile.TemporaryFile(dir=folder if os.access(folder, os.W_OK) else None)
