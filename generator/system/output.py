"""The only writer of output folders. It replaces files whole, and only those that Punchboard wrote."""

import ctypes
import errno
import hashlib
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from fnmatch import fnmatchcase
from pathlib import Path

from generator.source.diagnostics import Place, error
from generator.system import cache
from generator.system.spool import Spool

LEDGER = ".punchboard-output"
_STAGING = ".punchboard-staging-"
_TEXTS = (".txt", ".json", ".svg", ".csv", ".html", ".dxf")
_WORTH_REMEMBERING = 20_000_000
Content = bytes | Spool | Path
"""A path is a scratch file, which is moved."""
Ledger = dict[str, list[str]]


def publish(
    folder: Path,
    files: Mapping[str, Content],
    sweep: Sequence[str] | None = None,
    *,
    job: str = "",
    adopted: Sequence[str] = (),
) -> None:
    """Writes `files`, and removes earlier output that matches a pattern in `sweep` and is not among them.

    A pattern describes the start of a name, and * stands for anything. With a `sweep`, what the same `job` wrote before
    goes too, whatever its name. `adopted` files may be replaced though they were changed: the caller has read them.
    """
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        real = folder.resolve()
        with _locked(real):
            _publish(real, folder, files, sweep, job, adopted)


@contextmanager
def writing(folder: Path) -> Iterator[None]:
    """Turns a failure to write into an error that names the output folder."""
    try:
        yield
    except OSError as failure:
        is_full = failure.errno in (errno.EFBIG, errno.ENOSPC, errno.EDQUOT)
        hint = "free some space" if is_full else "close programs that have it open, or choose another --out"
        raise error(Place(str(folder)), f"cannot write the output: {failure.strerror}", hint) from failure


def _digest(data: Content) -> str:
    if isinstance(data, Path):
        with open(data, "rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:24]
    return (data.sha256 if isinstance(data, Spool) else hashlib.sha256(data)).hexdigest()[:24]


def _on_disk(folder: Path, name: str) -> str | None:
    """Gives the file's digest; "" for something that Punchboard cannot have written, and None for nothing."""
    path = folder / name
    if os.path.realpath(path) != str(path) or not path.is_relative_to(folder) or os.path.isdir(path):
        return ""
    if not os.path.isfile(path):
        return "" if os.path.lexists(path) else None
    return _remembered(path, lambda: _digest(path))


def _remembered(path: Path, digest: Callable[[], str]) -> str:
    """Gives a file's digest, without reading a large one again while nothing has touched it."""
    if path.stat().st_size < _WORTH_REMEMBERING:
        return digest()
    return cache.of_file("output", path, lambda: digest().encode()).decode()


def _is_ours(path: Path, digest: str, known: Sequence[str]) -> bool:
    """Tells whether Punchboard wrote a file. Line ends do not count, as Git and editors change them unasked."""
    if digest in known or not known or path.suffix not in _TEXTS:
        return digest in known
    text = path.read_bytes().replace(b"\r\n", b"\n")
    return any(_digest(form) in known for form in (text, text.replace(b"\n", b"\r\n")))


def _ledger(folder: Path) -> tuple[Ledger, dict[str, str]]:
    """Gives each file's digests, and the job that wrote it."""
    try:
        stored = json.loads((folder / LEDGER).read_bytes())
        return {str(name): list(digests) for name, digests in stored["files"].items()}, dict(stored.get("jobs", {}))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}, {}


def _ledger_bytes(ledger: Ledger, jobs: Mapping[str, str]) -> bytes:
    named = {name: jobs[name] for name in ledger if jobs.get(name)}
    return json.dumps({"format": 1, "files": ledger, "jobs": named}, indent=0, sort_keys=True).encode()


def _publish(
    folder: Path,
    shown: Path,
    files: Mapping[str, Content],
    sweep: Sequence[str] | None,
    job: str,
    adopted: Sequence[str],
) -> None:
    ledger, old_jobs = _ledger(folder)
    jobs = old_jobs | dict.fromkeys(files, job) if job else old_jobs
    found = {name: _on_disk(folder, name) for name in (*ledger, *files)}
    ours = {
        name: [digest]
        for name, digest in found.items()
        if digest and (name in adopted or _is_ours(folder / name, digest, ledger.get(name, ())))
    }
    new = {name: [_digest(data)] for name, data in files.items()}
    changed = {name: data for name, data in files.items() if found[name] != new[name][0]}
    for name in changed:
        if found[name] is not None and name not in ours:
            message = "Punchboard did not write this file, or it was changed since"
            raise error(Place(str(shown / name)), message, "move it away, or choose another folder with --out")
    swept = {name for name in ours for pattern in sweep or () if fnmatchcase(name, f"{pattern}*")}
    swept |= {name for name in ours if sweep is not None and job and jobs.get(name) == job}
    stale = sorted(swept - files.keys())
    kept = [name for name in ours if name not in changed and name not in stale]
    final = {name: ours[name] for name in kept} | new
    for leftover in (*(folder / name for name in os.listdir(folder) if name.startswith(_STAGING)), _twin(folder)):
        shutil.rmtree(leftover, ignore_errors=True)
    if final == ledger and jobs == old_jobs and not changed:
        return
    staging = folder / f"{_STAGING}{os.urandom(6).hex()}"
    staging.mkdir(0o700)
    try:
        for name, data in {**changed, LEDGER: _ledger_bytes(final, jobs)}.items():
            _write(staging / name, data)
        # Until the last file is in place, the ledger owns both versions.
        both = {name: ours.get(name, []) + new.get(name, []) for name in ours | new}
        _write(staging / ".both", _ledger_bytes(both, jobs))
        with _stand_in(folder, staging, [*changed, LEDGER], kept, ours, needed=len(changed) + len(stale) > 1) as hidden:
            staged = hidden / staging.name
            os.replace(staged / ".both", hidden / LEDGER)
            for name in changed:
                (hidden / name).parent.mkdir(parents=True, exist_ok=True)
                os.replace(staged / name, hidden / name)
            for name in stale:
                (hidden / name).unlink()
                with suppress(OSError):
                    (hidden / name).parent.rmdir()
            os.replace(staged / LEDGER, hidden / LEDGER)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    for name in changed:
        if isinstance(changed[name], Spool):
            _remembered(folder / name, new[name].pop)


def _write(path: Path, data: Content) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(data, Spool):
        data.save(path)
        return
    if isinstance(data, Path):
        shutil.move(data, path)
        return
    with open(path, "xb") as file:
        file.write(data)
        if len(data) > 200_000 or path.suffix in (".pdf", ".json", ""):
            file.flush()
            os.fsync(file.fileno())


@contextmanager
def _stand_in(
    folder: Path, staging: Path, changed: Sequence[str], kept: Sequence[str], ours: Ledger, *, needed: bool
) -> Iterator[Path]:
    """Gives where the folder is while its files are replaced one by one.

    Meanwhile a complete new copy stands under its name, so that a kill never leaves new sheets beside an old rulebook.
    The folder itself comes back afterwards, for a shell or a viewer may be in it. A folder that holds anything of the
    user's is never moved.
    """
    twin, swapped = _twin(folder), False
    try:
        with suppress(OSError):
            if needed and _holds_only(folder, {*ours, LEDGER}, staging):
                for source, names in ((staging, changed), (folder, kept)):
                    for name in names:
                        (twin / name).parent.mkdir(parents=True, exist_ok=True)
                        os.link(source / name, twin / name)
                swapped = _exchange(twin, folder)
        yield twin if swapped else folder
        if swapped:
            _exchange(twin, folder)
    finally:
        shutil.rmtree(twin, ignore_errors=True)


def _twin(folder: Path) -> Path:
    return folder.parent / f"{_STAGING}{_digest(bytes(folder))}"


def _holds_only(folder: Path, names: set[str], staging: Path) -> bool:
    homes = {parent.as_posix() for name in names for parent in Path(name).parents}
    inside = (path for path in folder.rglob("*") if not path.is_relative_to(staging))
    return len(names) < 5000 and all(path.relative_to(folder).as_posix() in names | homes for path in inside)


def _exchange(one: Path, other: Path) -> bool:
    """Swaps two folders in one step, where the system can."""
    if sys.platform == "win32":
        return False
    system, here, swap = ctypes.CDLL(None), -100, 2
    if hasattr(system, "renameat2"):
        return bool(system.renameat2(here, bytes(one), here, bytes(other), swap) == 0)
    return hasattr(system, "renamex_np") and bool(system.renamex_np(bytes(one), bytes(other), swap) == 0)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Makes two builds take turns. The lock is on the parent, which stays put while the folder is swapped."""
    if sys.platform == "win32":
        from filelock import FileLock

        with FileLock(folder / ".punchboard.lock"):
            yield
        return
    import fcntl

    handle = os.open(folder.parent if os.access(folder.parent, os.R_OK) else folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # Some network drives have no locks.
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)
