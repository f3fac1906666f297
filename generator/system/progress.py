"""Shows on standard error how far long work has come, and how long the rest will take."""

import sys
import threading
import time
from typing import TYPE_CHECKING, NoReturn, Self

if TYPE_CHECKING:
    from tqdm import tqdm

_SILENT_SECONDS = 1.0
_SECONDS_BETWEEN_LOG_LINES = 5
_COUNT = "{desc}: {n:,} of {total:,}"


class Progress:
    """Reports progress after a silent second: a terminal gets a bar, and a log gets a line now and then."""

    def __init__(self, label: str, total: int) -> None:
        self.label, self.total, self.done = label, total, 0
        self._began = time.monotonic()
        self._bar: tqdm[NoReturn] | None = None

    def advance(self, steps: int = 1) -> None:
        self.done += steps
        if self._bar is not None:
            self._bar.update(steps)
        elif time.monotonic() - self._began >= _SILENT_SECONDS:
            self._bar = self._shown()

    def _shown(self) -> "tqdm[NoReturn]":
        from tqdm import tqdm

        class Bar(tqdm):  # type: ignore[type-arg]
            monitor_interval = 0  # Its thread would make a fork unsafe.

            def display(self, msg: str | None = None, pos: int | None = None) -> None:
                if is_terminal:
                    super().display(msg, pos)
                elif msg is None:
                    print(self, file=sys.stderr, flush=True)

        # Its own lock is a semaphore of the system, which a killed worker would leave behind.
        Bar.set_lock(threading.RLock())
        is_terminal = sys.stderr.isatty()
        return Bar(
            desc=self.label,
            total=self.total,
            initial=self.done,
            leave=False,
            bar_format=_COUNT + " |{bar:30}| {remaining} left" if is_terminal else _COUNT,
            mininterval=0.1 if is_terminal else _SECONDS_BETWEEN_LOG_LINES,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        if self._bar is not None:
            self._bar.close()
