"""Writes single files so that a kill or a full disk leaves the old one or the new, and never a part."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def staged(path: Path, data: bytes, *, is_precious: bool = False) -> Iterator[Path]:
    """Gives a hidden file beside `path` that holds the data, for the caller to put in its place.

    A precious one also outlasts a power cut, which costs a wait for the disk.
    """
    scratch = path.with_name(f".punchboard-{os.urandom(6).hex()}")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with open(scratch, "xb") as file:
            file.write(data)
            if is_precious:
                file.flush()
                os.fsync(file.fileno())
        yield scratch
    finally:
        if os.path.lexists(scratch):
            scratch.unlink()


def write_whole(path: Path, data: bytes) -> None:
    with staged(path, data) as scratch:
        scratch.replace(path)
