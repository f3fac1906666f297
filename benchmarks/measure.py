"""Time and memory of whole processes."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import psutil

ROOT = Path(__file__).resolve().parent.parent
PUNCHBOARD = Path(sys.executable).with_name("punchboard")


class Cost(NamedTuple):
    """`megabytes` is the peak of the largest process, or with `together` the peak of all of them."""

    seconds: float
    megabytes: float
    processor: float
    """The seconds of all its processes, user and system together."""


def measure(
    command: Sequence[object], folder: Path = ROOT, *, status: int = 0, together: bool = False, cache: str = ""
) -> Cost:
    """With an empty `cache` by default. Watching all processes `together` slows them, so ignore that time."""
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile() as said:
        # A child inherits its parent's peak memory, so a small shell stands between.
        words = ["/usr/bin/time", "-f", "%M", "-o", f"{scratch}/peak", "timeout", "600", *map(str, command)]
        start, used = time.perf_counter(), _processor_seconds()
        environment = {**os.environ, "PUNCHBOARD_CACHE": cache or scratch}
        process = subprocess.Popen(words, cwd=folder, env=environment, stdout=said, stderr=said)
        shared = _watch(process) if together else 0
        if process.wait() != status:
            said.seek(0)
            sys.exit(f"{command} ended with {process.returncode}:\n{said.read().decode()[-2000:]}")
        seconds = time.perf_counter() - start
        largest = 1024 * int(Path(scratch, "peak").read_text().split()[-1])
        return Cost(seconds, max(shared, largest) / 1e6, _processor_seconds() - used)


def _processor_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return children.ru_utime + children.ru_stime


def _watch(process: "subprocess.Popen[bytes]") -> int:
    """The peak sum of proportional set sizes, in which a page that forked processes share counts once."""
    peak, top = 0, psutil.Process(process.pid)
    while process.poll() is None:
        try:
            peak = max(peak, sum(child.memory_full_info().pss for child in top.children(recursive=True)))
        except psutil.Error:
            continue
        time.sleep(0.01)
    return peak


def median(costs: Sequence[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))
