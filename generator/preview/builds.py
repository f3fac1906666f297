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
    """Orders a PDF. `part` is "sheets" or "rulebook"; `flags` overrule the project's way to print."""

    root: Path
    choices: Choices
    part: str
    flags: tuple[tuple[str, object], ...]
    version: int

    @property
    def way(self) -> "BuildRequest":
        """Names the way to print, which is the same for every save."""
        return self._replace(version=0)


class Proof(NamedTuple):
    """Holds what a build has made. `pdf` is None if there are errors other than failed assertions.

    `pages` are sizes in millimetres. `serial` stays the same for as long as the pages do.
    With a `separation` the pages show as they will print, and the PDF is converted when it is asked for.
    """

    pdf: bytes | None
    pages: list[tuple[float, float]]
    note: str
    problems: list[Problem]
    separation: "Separation | None" = None
    serial: int = 0


class Built(NamedTuple):
    """Holds the latest proof of one way to print, and the last one that had pages."""

    latest: Proof
    last_good: Proof | None


def _in_the_background(work: Callable[[], T], _shared: None) -> T:
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, 0, max(os.getpriority(os.PRIO_PROCESS, 0), _NICENESS))
    return work()


def _build(job: BuildRequest) -> Proof:
    import pypdfium2

    from generator.tasks.build import Order, make

    name = f"{job.part}.pdf"
    report, claims = Report(), Report()
    # The page shows that a build is under way; its progress has no place in the terminal.
    with report.gather(), as_problems(), redirect_stderr(io.StringIO()):
        project = load(job.root, job.choices, report, claims)
        if job.part == "sheets" and not project.sets:  # A rulebook alone is no fault.
            return Proof(None, [], "", [*claims.problems, *report.problems])
        settings = project.manifest.printing.overruled(dict(job.flags))
        order = Order(settings, job.part, out=project.output_folder(), images=False, sheets="first")
        made = make(Workers(FaceRenderer(project), 1), order, report)
        report.add(made.lacking)
        pdf = made.files.get(name)
        if isinstance(pdf, bytes):
            document = pypdfium2.PdfDocument(pdf)
            sizes = map(document.get_page_size, range(len(document)))
            pages = [(width * _MM, height * _MM) for width, height in sizes]
            note, press = made.notes[name], made.separation
            if press:
                note += f" · soft proof for {press.name}, {press.ink_limit:g}% ink"
            serial = int.from_bytes(hashlib.blake2b(pdf + note.encode(), digest_size=6).digest())
            return Proof(pdf, pages, note, [*claims.problems, *report.problems], press, serial)
    return Proof(None, [], "", [*claims.problems, *report.problems])


def _in_ink(pdf: bytes, separation: "Separation") -> bytes:
    from generator.render.cmyk.pdfx import write_pdfx

    written = io.BytesIO()
    with as_problems(), redirect_stderr(io.StringIO()):
        write_pdfx(io.BytesIO(pdf), separation, written)
    return written.getvalue()


class Builds:
    """Builds one job of each part at a time, and keeps the last proof and the last good one of each way to print."""

    def __init__(self) -> None:
        # By way to print: the version that was built last, and what came of it.
        self._kept: dict[BuildRequest, tuple[int, Built]] = {}
        self._builders: defaultdict[str, Pool[None]] = defaultdict(lambda: Pool(1, None, fork=False))
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        # PDFium must only ever be called from one thread.
        self._renderer = ThreadPoolExecutor(1)
        self._open: tuple[bytes, PdfDocument] | None = None
        self._is_closed = False

    async def built(self, order: Callable[[], BuildRequest]) -> Built:
        """Builds what is ordered, unless that is kept.

        `order` is asked when its turn has come, so that a run of saves costs one build and not one each.
        """
        async with self._turns[order().part]:
            job = order()
            version, built = self._kept.get(job.way, (None, None))
            if built and version == job.version:
                return built
            proof = await self._apart(job.part, partial(_build, job))
            last_good = built.last_good if built else None
            built = Built(proof, proof if proof.pdf else last_good)
            self._keep(job, built)
            return built

    async def final_pdf(self, part: str, pdf: bytes, separation: "Separation | None") -> bytes:
        """Gives the file as `punchboard build` writes it."""
        return await self._apart(part, partial(_in_ink, pdf, separation)) if separation else pdf

    async def analysis(self, work: Callable[[], T]) -> T:
        async with self._turns["analysis"]:
            return await self._apart("analysis", work)

    async def _apart(self, part: str, work: Callable[[], T]) -> T:
        if self._is_closed:
            raise error(None, "the preview has stopped")
        try:
            return await asyncio.to_thread(self._builders[part].start(partial(_in_the_background, work)))
        except WorkerDied:
            self._builders.pop(part).close()
            raise error(None, "the build's process died", "free some memory, and save again") from None

    def _keep(self, job: BuildRequest, built: Built) -> None:
        self._kept.pop(job.way, None)
        self._kept[job.way] = job.version, built
        if len(self._kept) > _KEPT_WAYS:
            oldest = next(iter(self._kept))
            del self._kept[oldest]

    def kept(self, serial: int) -> Proof | None:
        proofs = (built.last_good for _, built in self._kept.values())
        return next((proof for proof in proofs if proof and proof.serial == serial), None)

    async def page(self, proof: Proof, index: int, width: int) -> bytes:
        """Renders a page as a PNG."""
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
        page = self._open[1][index]
        image = render(page, *(max(round(side * zoom), 1) for side in size))
        page.close()
        if proof.separation:
            image = proof.separation.proof(image)
        saved = io.BytesIO()
        image.save(saved, "PNG", compress_level=1)
        return saved.getvalue()

    def close(self) -> None:
        self._is_closed = True
        for builder in self._builders.values():
            builder.close()
        self._renderer.shutdown(cancel_futures=True)
