"""Tells how this machine can run work side by side."""

import os
import sys
import threading

IDLE_THREAD = "punchboard-idle"
"""The name of a thread that only waits, and so holds no lock."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_fork() -> bool:
    """Tells whether a fork is safe. It is not with macOS's libraries, nor beside a thread that may hold a lock."""
    threads = [thread for thread in threading.enumerate() if thread.name != IDLE_THREAD]
    return sys.platform == "linux" and len(threads) == 1 and not os.environ.get("PUNCHBOARD_NO_FORK")
