"""Shares work out over the cores, where that is quicker than doing it in this process."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Generic, Self, TypeVar

from generator.system.machine import can_fork, cores
from generator.system.pool import Pool
from generator.system.progress import Progress

S = TypeVar("S")
T = TypeVar("T")
R = TypeVar("R")

_SAMPLE = 3
_SHARES_OF_A_WORKER = 4
_MOST_THREADS = 4
# The seconds of work for one process that pay for starting it.
_WORTH_A_FORK = 0.03
_WORTH_A_NEW_PYTHON = 0.6


class Workers(Generic[S]):
    """Up to `jobs` processes, which start when they are first needed. Every task gets the value `shared`.

    If that value cannot be pickled (`needs_fork`) and this machine cannot fork, the work stays in this process.
    """

    def __init__(self, shared: S, jobs: int, *, needs_fork: bool = False) -> None:
        self.shared = shared
        self.jobs = 1 if needs_fork and not can_fork() else jobs
        self._pool: Pool[S] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        if self._pool:
            self._pool.close()

    def start(self, work: Callable[[S], R]) -> Callable[[], R]:
        """Starts `work` beside the caller, and gives the function that waits for its result.

        With one job, it is that function that does the work.
        """
        if self.jobs == 1:
            return partial(work, self.shared)
        return self._pool_of(self.jobs).start(work)

    def in_shares(self, work: Callable[[Sequence[T], S], R], items: Sequence[T], most: int, label: str) -> Iterator[R]:
        """Does `work` on at most `most` items at a time, and gives the results in the order of the items."""
        with Progress(label, len(items)) as progress:
            count = 1
            sample = min(_SAMPLE, most)
            if self.jobs > 1 and len(items) > 2 * sample:
                # One small share loads what all of them need, and a second shows the pace.
                yield work(items[:sample], self.shared)
                began = time.perf_counter()
                second = work(items[sample : 2 * sample], self.shared)
                items = items[2 * sample :]
                count = self._worth((time.perf_counter() - began) / sample * len(items))
                progress.advance(2 * sample)
                yield second
            size = most if count == 1 else min(most, max(len(items) // (_SHARES_OF_A_WORKER * count), 1))
            shares = [items[start : start + size] for start in range(0, len(items), size)]
            if count == 1:
                results = (work(share, self.shared) for share in shares)
            else:
                pool = self._pool_of(count)
                waiting = [pool.start(partial(work, share)) for share in shares]
                results = (result() for result in waiting)
            for share, result in zip(shares, results, strict=True):
                progress.advance(len(share))
                yield result

    def _worth(self, seconds: float) -> int:
        """Says how many processes pay for themselves on this much work."""
        each = _WORTH_A_FORK if can_fork() or (self._pool and self._pool.is_forked) else _WORTH_A_NEW_PYTHON
        return max(min(self.jobs, int(seconds / each)), 1)

    def _pool_of(self, count: int) -> Pool[S]:
        if self._pool is None:
            self._pool = Pool(count, self.shared, fork=can_fork())
        return self._pool


def threaded(work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """Maps work that lets go of the interpreter lock, as zlib and Pillow do. It runs only a little ahead."""
    count = min(cores(), _MOST_THREADS)
    running: deque[Future[R]] = deque()
    with ThreadPoolExecutor(count) as threads:
        for item in items:
            running.append(threads.submit(work, item))
            if len(running) > count + 1:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
