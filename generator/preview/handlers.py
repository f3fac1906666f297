"""The addresses under /api. None serves a file of the project as it is: they give what was drawn or read from it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from starlette.applications import Starlette
from starlette.responses import HTMLResponse, Response, StreamingResponse

from generator import html_reports
from generator.play.view_types import TablePicture
from generator.preview import pulling
from generator.preview.analysis import Analysed, analysed
from generator.preview.api.answers import (
    AnalysisAnswer,
    FaceAnswer,
    Nothing,
    ProjectAnswer,
    ProofAnswer,
    QuotedProblem,
    SimulationAnswer,
    SurveyAnswer,
    WrittenAnswer,
)
from generator.preview.api.design import DesignAnswer, DesignQuery, EditRequest, PaletteAnswer, SampleQuery
from generator.preview.api.endpoints import Endpoint
from generator.preview.api.play_answers import OpenedTranscript, PlayAnswer, SavedExample, TranscriptText
from generator.preview.api.requests import (
    AdviceRequest,
    Choice,
    FaceQuery,
    PageQuery,
    PlayRequest,
    PrintQuery,
    SimulationRequest,
    Upload,
)
from generator.preview.builds import BuildRequest, Builds, Built
from generator.preview.design.design_tab import DesignTab
from generator.preview.design.palette import palette, sample
from generator.preview.live.live_project import LiveProject
from generator.preview.live.snapshot import FaceView
from generator.preview.live.sources import changes_in
from generator.preview.play_tab import PlayTab
from generator.preview.pulling import PullAnswer, PullRequest, SourcesAnswer
from generator.preview.simulating import Simulated, Simulator
from generator.project import Choices
from generator.source.diagnostics import Failed, Problem, error
from generator.source.faults import as_problems

T = TypeVar("T")
Given = TypeVarTuple("Given")
_REPORT_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"
}


class Preview:
    """Holds the state of a running preview. Each method that ENDPOINTS lists answers one address."""

    def __init__(self, root: Path, choices: Choices) -> None:
        self.live, self.builds = LiveProject(root, choices), Builds()
        self.table = PlayTab(self.live)
        self.editor = DesignTab(self.live)
        self.simulator = Simulator()
        self._stopping = asyncio.Event()
        self._changed = asyncio.Event()
        self._worker = ThreadPoolExecutor(1)

    async def _do(self, work: Callable[[*Given], T], *given: *Given) -> T:
        """Does work on the project. All such work takes turns on one thread, and leaves the server free to answer."""
        return await asyncio.wrap_future(self._worker.submit(as_problems()(work), *given))

    async def _changing(self, work: Callable[[*Given], T], *given: *Given) -> T:
        """Does work that may read the project again, and then tells every page."""
        version = self.live.version
        try:
            return await self._do(work, *given)
        finally:
            if self.live.version != version:
                self._announce()

    async def _refresh(self) -> None:
        await self._changing(self.live.refresh)

    def _announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def stop(self) -> None:
        """Ends the streams of events and the builds."""
        self._stopping.set()
        self._announce()
        self.builds.close()
        self.simulator.stop()

    @asynccontextmanager
    async def lifespan(self, _: Starlette) -> AsyncIterator[None]:
        async def watch() -> None:
            async for _ in changes_in(self.live.folder, self._stopping):
                await self._refresh()

        await self._refresh()
        watcher = asyncio.create_task(watch())
        yield
        self.stop()
        await watcher
        self._worker.shutdown(cancel_futures=True)

    async def events(self) -> Response:
        """Streams the number of each save."""

        async def versions() -> AsyncIterator[str]:
            yield "retry: 500\n\n"
            while not self._stopping.is_set():
                changed = self._changed
                yield f"data: {self.live.version}\n\n"
                await changed.wait()

        return StreamingResponse(versions(), media_type="text/event-stream")

    async def project(self) -> ProjectAnswer:
        return await self._do(self.live.described)

    async def choose(self, asked: Choice) -> Nothing:
        def apply() -> None:
            self.live.choices = asked.applied_to(self.live.choices)

        await self._do(apply)
        await self._refresh()
        return {}

    async def survey(self) -> SurveyAnswer:
        while not self._stopping.is_set():
            answer = await self._do(self.live.surveyed)
            if answer:
                return answer
        raise error(None, "the preview has stopped")

    async def _analysed(self, *, with_page: bool) -> Analysed:
        return await self.builds.analysis(partial(analysed, self.live.folder.root, self.live.choices, with_page))

    async def analysis(self) -> AnalysisAnswer:
        return {"findings": (await self._analysed(with_page=False)).findings}

    async def report(self) -> Response:
        """Gives the analysis as a page with pictures."""
        try:
            return HTMLResponse((await self._analysed(with_page=True)).page, 200, _REPORT_HEADERS)
        except Failed as failure:
            page = html_reports.page("refused.html", {}, title=self.live.folder.root.name, problems=failure.problems)
            return HTMLResponse(page, 409, _REPORT_HEADERS)

    async def simulate(self, asked: SimulationRequest) -> SimulationAnswer:
        live = self.live
        done = await self.simulator.run(live.folder.root, live.choices, asked.games, live.version)
        return {"version": done.version, "advice": done.advice}

    async def stop_simulation(self) -> Nothing:
        self.simulator.stop()
        return {}

    def _simulated(self) -> Simulated:
        if not self.simulator.last:
            raise error(None, "no games have been played yet", "simulate first")
        return self.simulator.last

    async def simulation_report(self) -> Response:
        return HTMLResponse(self._simulated().page, 200, _REPORT_HEADERS)

    async def follow_advice(self, asked: AdviceRequest) -> WrittenAnswer:
        last = self._simulated()
        change = last.advice[asked.index]["change"] if asked.index < len(last.advice) else None
        if not change:
            raise error(None, "there is no such advice", "simulate again")
        files = await self._changing(self.editor.apply_setting, change["key"], change["value"], last.version)
        # The rest of the advice may still be followed.
        self.simulator.last = last._replace(version=self.live.version)
        return {"files": files}

    async def face(self, asked: FaceQuery) -> FaceAnswer:
        return await self._do(self.live.face, asked.id, FaceView(asked.side, asked.bleed, asked.boxes, asked.overflow))

    async def design(self, asked: DesignQuery) -> DesignAnswer:
        return await self._changing(self.editor.view, asked)

    async def edit(self, asked: EditRequest) -> DesignAnswer:
        return await self._changing(self.editor.edit, asked)

    async def palette(self) -> PaletteAnswer:
        return await self._do(lambda: palette(self.live.current().tracer))

    async def sample(self, asked: SampleQuery) -> Response:
        svg = await self._do(lambda: sample(self.live.current().renderer(False), asked.kind, asked.name))
        return Response(svg, media_type="image/svg+xml")

    async def _built(self, asked: PrintQuery) -> Built:
        live, flags = self.live, asked.flags()
        return await self.builds.built(
            lambda: BuildRequest(live.folder.root, live.choices, asked.part, flags, live.version)
        )

    async def proof(self, asked: PrintQuery) -> ProofAnswer:
        latest, last_good = await self._built(asked)
        shown = last_good or latest
        return {
            "serial": shown.serial,
            "pages": shown.pages,
            "note": shown.note,
            "is_stale": not latest.pdf,
            "problems": await self.quoted(latest.problems),
        }

    async def pdf(self, asked: PrintQuery) -> Response:
        proof = (await self._built(asked)).latest
        if not proof.pdf or any(problem.severity == "error" for problem in proof.problems):
            raise Failed(*proof.problems)
        pdf = await self.builds.final_pdf(asked.part, proof.pdf, proof.separation)
        headers = {"Content-Disposition": f'attachment; filename="{asked.part}.pdf"'}
        return Response(pdf, 200, headers, "application/pdf")

    async def page(self, asked: PageQuery) -> Response:
        # The proof is built again if other windows' builds have taken its room, or a save has replaced it.
        proof = self.builds.kept(asked.serial) or (await self._built(asked)).last_good
        if not proof or asked.page >= len(proof.pages):
            raise error(None, "there is no such page")
        return Response(await self.builds.page(proof, asked.page, asked.width), media_type="image/png")

    async def pull_sources(self) -> SourcesAnswer:
        return await self._do(pulling.listed, self.live.folder.root)

    async def pull(self, asked: PullRequest) -> PullAnswer:
        # A slow server must not hold up the drawing of faces.
        answer = await asyncio.to_thread(as_problems()(pulling.pulled), self.live.folder.root, asked)
        await self._refresh()
        return answer

    async def upload(self, asked: Upload) -> OpenedTranscript:
        return await self._do(self.table.open, asked.text, asked.name)

    async def play(self, asked: PlayRequest) -> PlayAnswer:
        return await self._do(self.table.play, asked)

    async def peek(self, asked: PlayRequest) -> TablePicture:
        return await self._do(self.table.peek, asked)

    async def save(self, asked: PlayRequest) -> SavedExample:
        return await self._do(self.table.save, asked)

    async def transcript(self, asked: PlayRequest) -> TranscriptText:
        return await self._do(self.table.transcript, asked)

    async def quoted(self, problems: Sequence[Problem]) -> list[QuotedProblem]:
        return await self._do(self.live.quoted, problems)


ENDPOINTS = (
    Endpoint("GET", Preview.events),
    Endpoint("GET", Preview.project),
    Endpoint("GET", Preview.survey),
    Endpoint("GET", Preview.analysis),
    Endpoint("GET", Preview.report),
    Endpoint("GET", Preview.simulation_report),
    Endpoint("GET", Preview.face),
    Endpoint("GET", Preview.design),
    Endpoint("GET", Preview.palette),
    Endpoint("GET", Preview.sample),
    Endpoint("GET", Preview.proof),
    Endpoint("GET", Preview.pdf),
    Endpoint("GET", Preview.page),
    Endpoint("POST", Preview.choose),
    Endpoint("POST", Preview.edit),
    Endpoint("POST", Preview.simulate),
    Endpoint("POST", Preview.stop_simulation),
    Endpoint("POST", Preview.follow_advice),
    Endpoint("GET", Preview.pull_sources),
    Endpoint("POST", Preview.pull),
    Endpoint("POST", Preview.upload),
    Endpoint("POST", Preview.play),
    Endpoint("POST", Preview.peek),
    Endpoint("POST", Preview.save),
    Endpoint("POST", Preview.transcript),
)
