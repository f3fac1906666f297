"""Keeps results that are slow to make between runs. Each carries a checksum, so damage only costs time."""

import hashlib
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path

from generator.system.files import write_whole

_VERSION = "2"
_MOST_BYTES = 1_000_000_000
_SECONDS_BETWEEN_TRIMS = 10
_next_trim: dict[Path, float] = {}
_readers_only: list[None] = []


@contextmanager
def read_only() -> Iterator[None]:
    """Keeps the cache from being written, for commands that promise to write nothing."""
    _readers_only.append(None)
    try:
        yield
    finally:
        _readers_only.pop()


def is_read_only() -> bool:
    return bool(_readers_only)


def _folder() -> Path:
    return Path(os.environ.get("PUNCHBOARD_CACHE") or user_cache_path("punchboard"))


def remembered(key: str, make: Callable[[], bytes]) -> bytes:
    data = recalled(key)
    if data is None:
        data = make()
        remember(key, data)
    return data


def recalled(key: str) -> bytes | None:
    path = _entry(key)
    with suppress(OSError):
        # Without a buffer, the data is read straight into its place.
        with open(path, "rb", buffering=0) as file:
            checksum, data = file.read(32), file.read()
        if _checksum(path, data) == checksum:
            return data
    return None


def remember(key: str, *parts: bytes) -> None:
    """Stores parts that are recalled as one, so that large ones need not be joined first."""
    if _readers_only:
        return
    path = _entry(key)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "wb") as file:
            file.writelines([_checksum(path, *parts), *parts])
        if path.stem.startswith("0"):
            _trim_if_due(path.parent)


def _checksum(path: Path, *parts: bytes) -> bytes:
    digest = hashlib.sha256(path.stem.encode())
    for part in parts:
        digest.update(part)
    return digest.digest()


def _entry(key: str) -> Path:
    name = hashlib.sha256(f"{_VERSION} {key}".encode()).hexdigest()
    return _folder() / f"{name}.punchboard"


def _note(key: str) -> Path:
    return _folder() / "notes" / hashlib.sha256(key.encode()).hexdigest()


def private_folder(key: str) -> Path:
    """Gives a folder for secrets, which only this user can read. It is never trimmed."""
    path = _folder() / "private" / hashlib.sha256(key.encode()).hexdigest()[:24]
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    path.mkdir(0o700, exist_ok=True)
    return path


def kept(key: str) -> bytes:
    """Gives what was last kept under a key, or nothing."""
    with suppress(OSError):
        return _note(key).read_bytes()
    return b""


def keep(key: str, data: bytes) -> None:
    """Keeps a small note that cannot be made again, so it is never trimmed."""
    with suppress(OSError):
        write_whole(_note(key), data)


def of_file(what: str, path: Path, make: Callable[[], bytes]) -> bytes:
    """Remembers a result for as long as nothing touches the file."""
    status = path.stat()
    return remembered(f"{what} {path} {status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}", make)


def _trim_if_due(folder: Path) -> None:
    """Drops the oldest entries. That looks at them all, so one write in sixteen asks, and seldom gets it twice."""
    if time.monotonic() < _next_trim.get(folder, 0):
        return
    _next_trim[folder] = time.monotonic() + _SECONDS_BETWEEN_TRIMS
    total = 0
    for path in sorted(folder.glob("*.punchboard"), key=lambda path: -path.stat().st_mtime):
        total = total + path.stat().st_size
        if total > _MOST_BYTES:
            path.unlink()
