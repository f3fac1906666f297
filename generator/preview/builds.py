"""The PDFs of the preview. A build runs in a process of its own, so that it never holds up a face."""

import asyncio
import hashlib
import io
import os
import sys
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stderr
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from generator.project import Choices, load
from generator.project.drawing.renderer import FaceRenderer
from generator.source.diagnostics import Problem, Report, error
from generator.source.faults import as_problems
from generator.system.pool import Pool, WorkerDied
from generator.system.workers import Workers

if TYPE_CHECKING:
    from pypdfium2 import PdfDocument

    from generator.render.cmyk.separation import Separation

T = TypeVar("T")
_MM = 25.4 / 72
_LONGEST_SIDE = 5000
_KEPT_WAYS = 8
_NICENESS = 10


class BuildRequest(NamedTuple):
    """`part` is "sheets" or "rulebook"; `flags` overrule the project's way to print."""

    root: Path
    choices: Choices
    part: str
    flags: tuple[tuple[str, object], ...]
    version: int

    @property
    def way(self) -> "BuildRequest":
        """What a window asks for, whichever save it is."""
        return self._replace(version=0)


class Proof(NamedTuple):
    """`pdf` is None if there are errors other than failed assertions. `pages` are sizes in millimetres.

    With a `separation` the pages show as they will print, and the PDF is converted when it is asked for.
    """

    pdf: bytes | None
    pages: list[tuple[float, float]]
    note: str
    problems: list[Problem]
    separation: "Separation | None" = None


def _in_the_background(work: Callable[[], T], _shared: None) -> T:
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, 0, max(os.getpriority(os.PRIO_PROCESS, 0), _NICENESS))
    return work()


def _build(job: BuildRequest) -> Proof:
    import pypdfium2

    from generator.tasks.build import Order, make

    name, claims = f"{job.part}.pdf", Report()
    # The page shows that a build is under way; its progress has no place in the terminal.
    with (report := Report()).gather(), as_problems(), redirect_stderr(io.StringIO()):
        project = load(job.root, job.choices, report, claims)
        if job.part == "sheets" and not project.sets:  # A rulebook alone is no fault.
            return Proof(None, [], "", [*claims.problems, *report.problems])
        settings = project.manifest.printing.overruled(dict(job.flags))
        out = project.output_folder()
        made = make(
            Workers(FaceRenderer(project), 1), Order(settings, job.part, out=out, images=False, sheets="first"), report
        )
        report.add(made.lacking)
        if isinstance(pdf := made.files.get(name), bytes):
            document = pypdfium2.PdfDocument(pdf)
            sizes = map(document.get_page_size, range(len(document)))
            pages = [(w * _MM, h * _MM) for w, h in sizes]
            press = made.separation
            note = made.notes[name] + (f" · soft proof for {press.name}, {press.ink_limit:g}% ink" if press else "")
            return Proof(pdf, pages, note, [*claims.problems, *report.problems], press)
    return Proof(None, [], "", [*claims.problems, *report.problems])


def _in_ink(pdf: bytes, separation: "Separation") -> bytes:
    from generator.render.cmyk.pdfx import write_pdfx

    with as_problems(), redirect_stderr(io.StringIO()):
        write_pdfx(io.BytesIO(pdf), separation, written := io.BytesIO())
    return written.getvalue()


class Good(NamedTuple):
    """A proof that has pages. Its `serial` stays the same for as long as they do."""

    serial: int
    proof: Proof


class Builds:
    """Builds one job of each part at a time, and keeps the last proof and the last good one of each way to print."""

    def __init__(self) -> None:
        self.good: dict[str, Good] = {}
        self._last: dict[BuildRequest, tuple[BuildRequest, Proof]] = {}
        self._good_by_way: dict[BuildRequest, Good] = {}
        self._builders: defaultdict[str, Pool[None]] = defaultdict(lambda: Pool(1, None, fork=False))
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        # PDFium must only ever be called from one thread.
        self._renderer = ThreadPoolExecutor(1)
        self._open: tuple[bytes, PdfDocument] | None = None
        self._is_closed = False

    async def proof(self, order: Callable[[], BuildRequest]) -> Proof:
        return (await self.built(order))[0]

    async def built(self, order: Callable[[], BuildRequest]) -> tuple[Proof, Good | None]:
        """The proof, and the last good one that was printed in the same way.

        `order` is asked when its turn has come, so that a run of saves costs one build and not one each.
        """
        async with self._turns[order().part]:
            if self._is_closed:
                raise error(None, "the preview has stopped")
            job = order()
            if job.way in self._last and self._last[job.way][0] == job:
                return self._last[job.way][1], self._good_by_way.get(job.way)
            proof = await self._apart(job.part, partial(_build, job))
            self._keep(job, proof)
            return proof, self._good_by_way.get(job.way)

    async def to_keep(self, part: str, pdf: bytes, separation: "Separation | None") -> bytes:
        """The file as a build writes it."""
        return await self._apart(part, partial(_in_ink, pdf, separation)) if separation else pdf

    async def analysis(self, work: Callable[[], T]) -> T:
        async with self._turns["analysis"]:
            if self._is_closed:
                raise error(None, "the preview has stopped")
            return await self._apart("analysis", work)

    async def _apart(self, part: str, work: Callable[[], T]) -> T:
        try:
            return await asyncio.to_thread(self._builders[part].start(partial(_in_the_background, work)))
        except WorkerDied:
            self._builders.pop(part).close()
            raise error(None, "the build's process died", "free some memory, and save again") from None

    def _keep(self, job: BuildRequest, proof: Proof) -> None:
        self._last.pop(job.way, None)
        self._last[job.way] = job, proof
        if proof.pdf:
            serial = int.from_bytes(hashlib.blake2b(proof.pdf + proof.note.encode(), digest_size=6).digest())
            self.good[job.part] = self._good_by_way[job.way] = Good(serial, proof)
        if len(self._last) > _KEPT_WAYS:
            del self._last[oldest := next(iter(self._last))]
            self._good_by_way.pop(oldest, None)

    def kept(self, serial: int) -> Good | None:
        return next((good for good in self._good_by_way.values() if good.serial == serial), None)

    async def page(self, part: str, index: int, width: int, serial: int | None = None) -> bytes:
        """A page of the proof with that serial, or else of the part's latest."""
        good = self.good.get(part) if serial is None else self.kept(serial)
        if not good or index >= len((proof := good.proof).pages):
            raise error(None, "there is no such page")
        return await asyncio.wrap_future(self._renderer.submit(self._render, proof, index, width))

    def _render(self, proof: Proof, index: int, width: int) -> bytes:
        import pypdfium2

        from generator.render.pixels import render

        assert proof.pdf, "only good proofs have pages"
        if not self._open or self._open[0] is not proof.pdf:
            if self._open:
                self._open[1].close()
            self._open = proof.pdf, pypdfium2.PdfDocument(proof.pdf)
        size = proof.pages[index]
        zoom = min(width / size[0], _LONGEST_SIDE / max(size))
        image = render(page := self._open[1][index], *(max(round(side * zoom), 1) for side in size))
        page.close()
        image = proof.separation.proof(image) if proof.separation else image
        image.save(saved := io.BytesIO(), "PNG", compress_level=1)
        return saved.getvalue()

    def close(self) -> None:
        self._is_closed = True
        for builder in self._builders.values():
            builder.close()
        self._renderer.shutdown(cancel_futures=True)
