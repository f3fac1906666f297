"""The PDFs of the preview. A build runs in a process of its own, so that it never holds up a face."""

import asyncio
import io
import multiprocessing
import os
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import redirect_stderr
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from generator.preview.faults import as_problems
from generator.project import Choices, load
from generator.sheets.settings import settings_of
from generator.simulation.pools import follow_parent
from generator.source.diagnostics import Problem, Report, error

_MM = 25.4 / 72
_LONGEST_SIDE = 5000


class Job(NamedTuple):
    """`part` is "sheets" or "rulebook"; `flags` overrule the project's way to print."""

    root: Path
    choices: Choices
    part: str
    flags: tuple[tuple[str, Any], ...]
    version: int


class Proof(NamedTuple):
    """`pdf` is None if there are errors. `pages` are sizes in millimetres."""

    pdf: bytes | None
    pages: list[tuple[float, float]]
    note: str
    problems: list[Problem]


def _prepare() -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(10)


def _build(job: Job) -> Proof:
    import pypdfium2

    from generator.build import Order, make

    name = f"{job.part}.pdf"
    # The page shows that a build is under way; its progress has no place in the terminal.
    with (report := Report()).gather(), as_problems(), redirect_stderr(io.StringIO()):
        project = load(job.root, job.choices, report)
        settings = settings_of(project.manifest["print"], dict(job.flags))
        made = make(project, Order(settings, job.part, images=False), report)
        report.add(made.lacking)
        if name in made.files:
            document = pypdfium2.PdfDocument(made.files[name])
            sizes = map(document.get_page_size, range(len(document)))
            return Proof(made.files[name], [(w * _MM, h * _MM) for w, h in sizes], made.notes[name], report.problems)
    return Proof(None, [], "", report.problems)


class Press:
    """Builds one job of each part at a time, and keeps that part's last proof and last good proof."""

    def __init__(self) -> None:
        self.good: dict[str, tuple[int, Proof]] = {}
        self._last: dict[str, tuple[Job, Proof]] = {}
        spawned = partial(ProcessPoolExecutor, 1, multiprocessing.get_context("spawn"), _prepare)
        self._builders: defaultdict[str, ProcessPoolExecutor] = defaultdict(spawned)
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        # PDFium must only ever be called from one thread.
        self._renderer = ThreadPoolExecutor(1)
        self._open: tuple[bytes, Any] = (b"", None)
        self._serial = 0
        self._is_closed = False

    async def proof(self, order: Callable[[], Job]) -> Proof:
        """`order` is asked when its turn has come, so that a run of saves costs one build and not one each."""
        async with self._turns[order().part]:
            if self._is_closed:
                raise error(None, "the preview has stopped")
            job = order()
            if job.part in self._last and self._last[job.part][0] == job:
                return self._last[job.part][1]
            try:
                proof = await asyncio.wrap_future(self._builders[job.part].submit(_build, job))
            except BrokenExecutor:
                del self._builders[job.part]
                raise error(None, "the build's process died", "free some memory, and save again") from None
            self._last[job.part] = job, proof
            if proof.pdf and (job.part not in self.good or self.good[job.part][1].pdf != proof.pdf):
                self._serial += 1
                self.good[job.part] = self._serial, proof
            return proof

    async def page(self, part: str, index: int, width: int) -> bytes:
        if part not in self.good or index >= len((proof := self.good[part][1]).pages):
            raise error(None, "there is no such page")
        return await asyncio.wrap_future(self._renderer.submit(self._render, proof, index, width))

    def _render(self, proof: Proof, index: int, width: int) -> bytes:
        import pypdfium2

        from generator.pdf.raster import render

        if proof.pdf and self._open[0] is not proof.pdf:
            if self._open[1]:
                self._open[1].close()
            self._open = proof.pdf, pypdfium2.PdfDocument(proof.pdf)
        size = proof.pages[index]
        zoom = min(width / size[0], _LONGEST_SIDE / max(size))
        image = render(page := self._open[1][index], *(max(round(side * zoom), 1) for side in size))
        page.close()
        image.save(saved := io.BytesIO(), "PNG", compress_level=1)
        return saved.getvalue()

    def close(self) -> None:
        self._is_closed = True
        for process in multiprocessing.active_children():
            process.terminate()
        for builder in self._builders.values():
            builder.shutdown()
        self._renderer.shutdown(cancel_futures=True)
