"""The preview's addresses. None of them names a file of the project: they give only what was drawn or read from it."""

import asyncio
import json
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Literal, TypeVar, TypeVarTuple

import uvicorn
from pydantic import BaseModel, Field, ValidationError
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from generator import bundled, html_reports
from generator.preview.analysis import Analysed, analysed
from generator.preview.builds import BuildRequest, Builds, Good, Proof
from generator.preview.guard import Guard
from generator.preview.live.live_project import LiveProject
from generator.preview.live.snapshot import FaceView
from generator.preview.live.sources import changes_in, quoted_problem
from generator.preview.playing.play_tab import PlayRequest, PlayTab
from generator.project import Choices
from generator.project.options.printing import PrintSettings
from generator.source.diagnostics import Failed, Problem, error
from generator.source.faults import as_problems

T = TypeVar("T")
Given = TypeVarTuple("Given")
_PAGE = bundled.TEMPLATES / "preview"
# Some Windows machines register the wrong type for scripts, so the types are not looked up.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class FaceQuery(BaseModel):
    id: str
    side: Literal["front", "back"] = "front"
    bleed: bool = False
    boxes: bool = False


class PartQuery(BaseModel):
    part: Literal["sheets", "rulebook"]
    page: int = Field(0, ge=0)
    width: int = Field(800, ge=16, le=5000)
    serial: int | None = None


class Switches(BaseModel):
    language: str | None = None
    preset: str | None = None
    modules: tuple[str, ...] = ()


class Choice(BaseModel):
    """One control of the Version menu. It leaves the others as they are, so no choice can undo another."""

    name: Literal["language", "preset", "module"]
    value: str
    is_on: bool = True

    def made(self, choices: Choices) -> Choices:
        if self.name == "language":
            return choices._replace(language=self.value or None)
        if self.name == "preset":
            return choices._replace(preset=self.value or None)
        others = [name for name in choices.modules if name != self.value]
        return choices._replace(modules=(*others, *[self.value] * self.is_on))


class Upload(BaseModel):
    name: str
    text: str


def _json(value: Mapping[str, object], status: int = 200) -> Response:
    return Response(json.dumps(value, separators=(",", ":")), status, media_type="application/json")


class Preview:
    def __init__(self, root: Path, choices: Choices) -> None:
        self.live, self.builds = LiveProject(root, choices), Builds()
        self.table = PlayTab(self.live)
        self.stopping = asyncio.Event()
        self._changed = asyncio.Event()
        self._worker = ThreadPoolExecutor(1)

    async def _do(self, work: Callable[[*Given], T], *given: *Given) -> T:
        """All work on the project takes turns on one thread, and leaves the server free to answer."""
        return await asyncio.wrap_future(self._worker.submit(as_problems()(work), *given))

    async def _refresh(self) -> None:
        if await self._do(self.live.refresh):
            self.announce()

    def announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    @asynccontextmanager
    async def lifespan(self, _: Starlette) -> AsyncIterator[None]:
        async def watch() -> None:
            async for _ in changes_in(self.live.folder, self.stopping):
                await self._refresh()

        await self._refresh()
        watcher = asyncio.create_task(watch())
        yield
        self.stopping.set()
        await watcher
        self.builds.close()
        self._worker.shutdown(cancel_futures=True)

    async def events(self, _: Request) -> Response:
        async def versions() -> AsyncIterator[str]:
            yield "retry: 500\n\n"
            while not self.stopping.is_set():
                changed = self._changed
                yield f"data: {self.live.version}\n\n"
                await changed.wait()

        return StreamingResponse(versions(), media_type="text/event-stream")

    async def project(self, _: Request) -> Response:
        return _json(await self._do(self.live.described))

    async def switch(self, request: Request) -> Response:
        switches = Switches.model_validate_json(await request.body())
        await self._do(setattr, self.live, "choices", self.live.choices._replace(**dict(switches)))
        await self._refresh()
        return _json({})

    async def choose(self, request: Request) -> Response:
        choice, live = Choice.model_validate_json(await request.body()), self.live
        await self._do(lambda: setattr(live, "choices", choice.made(live.choices)))
        await self._refresh()
        return _json({})

    async def survey(self, _: Request) -> Response:
        while (found := await self._do(self.live.surveyed)) is None:
            if self.stopping.is_set():
                raise error(None, "the preview has stopped")
        return _json(found)

    async def _analysed(self, *, with_page: bool) -> Analysed:
        return await self.builds.analysis(partial(analysed, self.live.folder.root, self.live.choices, with_page))

    async def analysis(self, _: Request) -> Response:
        return _json((await self._analysed(with_page=False)).findings)

    async def report(self, _: Request) -> Response:
        policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
        try:
            shown, status = (await self._analysed(with_page=True)).page, 200
        except Failed as failure:
            shown, status = (
                html_reports.page("refused.html", {}, title=self.live.folder.root.name, problems=failure.problems),
                409,
            )
        return Response(shown, status, {"Content-Security-Policy": policy}, "text/html")

    async def face(self, request: Request) -> Response:
        query = FaceQuery.model_validate(dict(request.query_params))
        return _json(await self._do(self.live.face, query.id, FaceView(query.side, query.bleed, query.boxes)))

    async def _proof(self, request: Request) -> tuple[str, Proof, Good | None]:
        part, live = PartQuery.model_validate(dict(request.query_params)).part, self.live
        flags = tuple(
            (name, option.kind.read(request.query_params[name]))
            for name, option in PrintSettings.OPTIONS.items()
            # A profile in a flag may lie anywhere on the disk, so no request names one.
            if name in request.query_params and name != "profile"
        )
        return part, *await self.builds.built(
            lambda: BuildRequest(live.folder.root, live.choices, part, flags, live.version)
        )

    async def proof(self, request: Request) -> Response:
        _, proof, last_good = await self._proof(request)
        serial, good = last_good or (0, proof)
        problems = await self._do(self.live.quoted, proof.problems)
        return _json(
            {"serial": serial, "pages": good.pages, "note": good.note, "is_stale": not proof.pdf, "problems": problems}
        )

    async def pdf(self, request: Request) -> Response:
        part, proof, _ = await self._proof(request)
        if not proof.pdf or any(problem.severity == "error" for problem in proof.problems):
            raise Failed(*proof.problems)
        pdf = await self.builds.to_keep(part, proof.pdf, proof.separation)
        return Response(pdf, 200, {"Content-Disposition": f'attachment; filename="{part}.pdf"'}, "application/pdf")

    async def page(self, request: Request) -> Response:
        query = PartQuery.model_validate(dict(request.query_params))
        if (serial := query.serial) is not None and not self.builds.kept(serial):
            # Other windows' builds have taken its room, or a save has replaced it.
            good = (await self._proof(request))[2]
            serial = good.serial if good else serial
        return Response(await self.builds.page(query.part, query.page, query.width, serial), media_type="image/png")

    async def upload(self, request: Request) -> Response:
        upload = Upload.model_validate_json(await request.body())
        return _json(await self._do(self.table.open, upload.text, upload.name))

    def _at_table(
        self, action: Callable[[PlayRequest], Mapping[str, object]]
    ) -> Callable[[Request], Awaitable[Response]]:
        async def answer(request: Request) -> Response:
            return _json(await self._do(action, PlayRequest.model_validate_json(await request.body())))

        return answer

    async def _refused(self, _: Request, failure: Exception) -> Response:
        if isinstance(failure, Failed):
            return _json({"problems": await self._do(self.live.quoted, failure.problems)}, 409)
        problem = Problem(None, "the request is not valid", "reload the page")
        return _json({"problems": [quoted_problem(problem)]}, 400)

    def app(self) -> Starlette:
        reads = (self.events, self.project, self.survey, self.face, self.proof, self.pdf, self.page)
        actions = (self.table.play, self.table.peek, self.table.save, self.table.transcript)
        routes = [Route(f"/api/{answer.__name__}", answer) for answer in (*reads, self.analysis, self.report)]
        posts = (self.switch, self.choose, self.upload)
        routes += [Route(f"/api/{answer.__name__}", answer, methods=["POST"]) for answer in posts]
        routes += [Route(f"/api/{action.__name__}", self._at_table(action), methods=["POST"]) for action in actions]
        routes += [_served(path) for path in _PAGE.iterdir() if path.suffix in _TYPES]
        refusals = dict.fromkeys((Failed, ValidationError), self._refused)
        return Starlette(
            routes=routes, middleware=[Middleware(Guard)], exception_handlers=refusals, lifespan=self.lifespan
        )


def _served(path: Path) -> Route:
    async def answer(_: Request) -> Response:
        return Response(path.read_bytes(), media_type=_TYPES[path.suffix])

    return Route("/" if path.name == "index.html" else f"/{path.name}", answer)


def serve(root: Path, choices: Choices, listener: socket.socket) -> None:
    """Until Ctrl-C, which comes out as KeyboardInterrupt."""
    preview = Preview(root, choices)

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            # The server waits for open answers, and a page's stream of events or a long build would not end by itself.
            preview.stopping.set()
            preview.announce()
            preview.builds.close()
            await super().shutdown(sockets)

    Server(uvicorn.Config(preview.app(), log_level="warning", ws="none", proxy_headers=False)).run([listener])
