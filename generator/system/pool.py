"""The one pool of processes: the standard library's executor, started and stopped so that it never hangs."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack, contextmanager, nullcontext
from functools import cache as once
from functools import partial
from types import ModuleType
from typing import Generic, TypeVar

from generator.source.diagnostics import Failed, Problem
from generator.system import cache
from generator.system.machine import IDLE_THREAD

S = TypeVar("S")
R = TypeVar("R")

_MOST_PROCESSES = 61  # Windows cannot wait for more.
_SECONDS_BETWEEN_LOOKS = 0.2

_shared: Callable[[], object]
"""In a worker, this gives the value that its tasks share."""


class WorkerDied(Failed):
    """The pool is of no more use."""


class Pool(Generic[S]):
    """Processes whose tasks all get the value `shared`.

    A forked process has that value already. Any other is a new Python, which gets it pickled.
    """

    def __init__(self, count: int, shared: S, *, fork: bool) -> None:
        self.is_forked = fork
        given = (lambda: shared) if fork else partial(pickle.loads, pickle.dumps(shared))
        context = multiprocessing.get_context("fork" if fork else "spawn")
        with _starting_processes():
            self._executor = ProcessPoolExecutor(min(count, _MOST_PROCESSES), context, _begin, (given,))
        # The executor has no public way to stop its workers before Python 3.14.
        self._processes = self._executor._processes
        self._results = vars(self._executor._result_queue)["_writer"]

    def start(self, work: Callable[[S], R]) -> Callable[[], R]:
        """Starts `work`, and gives the function that waits for its result."""
        try:
            with _starting_processes():
                future = self._executor.submit(_run, work, cache.is_read_only())
        except BrokenExecutor:
            raise _died() from None
        return partial(self._result, future)

    def _result(self, future: Future[R]) -> R:
        # The executor waits for ever if a worker is killed half way through handing in a result.
        while not wait([future], _SECONDS_BETWEEN_LOOKS).done:
            if not all(process.is_alive() for process in list(self._processes.values())):
                raise _died()
        try:
            return future.result()
        except BrokenExecutor:
            raise _died() from None

    def close(self) -> None:
        """Stops the workers at once, whatever they are doing."""
        for process in list(self._processes.values()):
            process.kill()
        self._results.close()
        self._executor.shutdown()


def _died() -> WorkerDied:
    return WorkerDied(Problem(None, "a worker process died", "free some memory, or try --jobs 1"))


@contextmanager
def _starting_processes() -> Iterator[None]:
    """Makes a process that starts in here run no code of the user's, and leave Ctrl-C to its parent."""
    with ExitStack() as undo:
        # A new Python would import modules from the current folder, which may be a downloaded project.
        if "PYTHONSAFEPATH" not in os.environ:
            os.environ["PYTHONSAFEPATH"] = "1"
            undo.callback(os.environ.pop, "PYTHONSAFEPATH")
        # It would also run the script that called Punchboard, from its first line.
        undo.callback(sys.modules.update, __main__=sys.modules["__main__"])
        sys.modules["__main__"] = ModuleType("__main__")
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _begin(given: Callable[[], object]) -> None:
    """Runs first in each worker. The shared value is opened by the first task, which can report a failure."""
    global _shared
    _shared = once(given)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_parent, name=IDLE_THREAD, daemon=True).start()


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _run(work: Callable[..., R], is_read_only: bool) -> R:
    with cache.read_only() if is_read_only else nullcontext():
        return work(_shared())
