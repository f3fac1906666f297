"""The server of hosted tables. Every path starts with a seat's key, and none names a file of the project."""

import asyncio
import hashlib
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import jinja2
from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from generator.hosting.allowance import Allowance
from generator.hosting.house import House
from generator.hosting.requests import FilledForm, Handling, Marking, MoveRequest, Naming, Proposing, Reply
from generator.hosting.seat import Seat
from generator.hosting.serving import PRIVATE_HEADERS, TYPES, Server, file_response, json_response, page_files
from generator.hosting.table import HostedTable, Refused
from generator.source.diagnostics import Failed

Asked = TypeVar("Asked", bound=BaseModel)
DEEDS: Mapping[str, tuple[type[BaseModel], Callable[[HostedTable, int, Any], None]]] = {
    "move": (MoveRequest, HostedTable.move),
    "handle": (Handling, HostedTable.handle),
    "name": (Naming, HostedTable.rename),
    "mark": (Marking, HostedTable.mark),
    "form": (FilledForm, HostedTable.answer),
    "propose": (Proposing, HostedTable.propose),
    "reply": (Reply, HostedTable.reply),
}
_MOST_BYTES = 16_000
_SECONDS_TO_SEND = 10
_SECONDS_TO_WAIT = 25
"""Proxies give up on a silent answer after 30 seconds or more."""
_PAGES_OF_A_SEAT, _PAGES_OF_ONLOOKERS = 8, 50
_BYTES_OF_A_READ = 10_000
_COST_OF_A_PEEK = 4
_PAGE_FILES = ("common/dom.js", "common/words.js", "frame.css", "icon.svg", "play/**/*", "seat/*")
_HEADERS = {**PRIVATE_HEADERS, "X-Robots-Tag": "noindex", "Referrer-Policy": "no-referrer"}
# What a project has drawn or written gets no origin, so it can do nothing in a seat's name.
_RULEBOOK = {"Content-Security-Policy": "sandbox allow-scripts allow-popups allow-popups-to-escape-sandbox"}
_FACE = {
    "Content-Security-Policy": "sandbox; default-src 'none'; img-src data:",
    "Cache-Control": "private, max-age=86400, immutable",
}


def _hashed(key: str) -> bytes:
    """Keys are looked up by their hash, so the time that it takes tells nothing about them."""
    return hashlib.sha256(key.encode(errors="replace")).digest()


async def _body(request: Request, model: type[Asked]) -> Asked:
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, "Send JSON.")
    data = b""
    try:
        async with asyncio.timeout(_SECONDS_TO_SEND):
            async for chunk in request.stream():
                data += chunk
                if len(data) > _MOST_BYTES:
                    raise HTTPException(413, f"Send at most {_MOST_BYTES:,} bytes.")
        return model.model_validate_json(data)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "The request did not arrive whole.") from None
    except ValidationError:
        raise HTTPException(400, "The request is not valid. Is a text too long?") from None


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


class Door:
    """Lets each request through to the seat whose key it has."""

    def __init__(self, house: House, tables: Sequence[HostedTable]) -> None:
        self.house, self.tables, self.is_closing = house, tables, False
        self.seats = {
            _hashed(table.saved.keys[-1 if seat is None else seat]): Seat(table, seat)
            for table in tables
            for seat in (*table.people, None)
        }
        # Behind a tunnel all guests have one address, so strangers share an allowance that no seat depends on.
        self.strangers = Allowance(5, 50)
        self.files = page_files(*_PAGE_FILES)
        page = jinja2.Template(self.files.pop("seat/index.html").read_text("utf-8"), autoescape=True)
        self.page = page.render(words=house.say.phrases, language=house.project.language)

    @asynccontextmanager
    async def lifespan(self, _: Starlette) -> AsyncIterator[None]:
        self.house.open()
        self.house.start(self._keep_house())
        for table in self.tables:
            table.let_bots_play()
        yield

    async def _keep_house(self) -> None:
        """Notices who has left, and writes the log. The tables take turns, so that none waits for all of that."""
        while True:
            for table in self.tables:
                await asyncio.sleep(max(2 / len(self.tables), 0.25))
                table.catch_up()
                for seat in self.seats.values():
                    seat.note_presence()

    def close(self) -> None:
        self.is_closing = True
        self.house.stop()
        for table in self.tables:
            table.announce()

    async def respond(self, request: Request) -> Response:
        key, slash, path = request.path_params["path"].partition("/")
        seat = self.seats.get(_hashed(key))
        allowance = self.strangers
        if seat:
            allowance = seat.writes if request.method == "POST" else seat.reads
        try:
            if not allowance.allows():
                raise HTTPException(429, "That was too fast. Wait a moment.", {"Retry-After": "1"})
            allowance.charge(1)
            if not seat:
                raise HTTPException(404, "There is no seat at this address. Ask the host for your link.")
            if request.method == "POST":
                response = await self._post(seat, path, request)
            else:
                response = await self._get(seat, path, request) if slash else RedirectResponse(f"{key}/")
            seat.reads.charge(len(response.body) / _BYTES_OF_A_READ)
        except HTTPException as refusal:
            response = PlainTextResponse(refusal.detail, refusal.status_code, refusal.headers)
        except Refused as refusal:
            response = PlainTextResponse(str(refusal), 409)
        except Failed as failure:
            self.house.complain(failure.problems)
            response = PlainTextResponse("That did not work. The host can see why.", 409)
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    async def _get(self, seat: Seat, path: str, request: Request) -> Response:
        if not path:
            return HTMLResponse(self.page)
        if path in self.files:
            return file_response(self.files[path])
        if path == "api/view":
            return await self._view(seat, request)
        if path == "rulebook" and self.house.rulebook:
            page = await asyncio.shield(self.house.rulebook)
            if page is None:
                raise HTTPException(409, "The rulebook could not be made. The host can see why.")
            return HTMLResponse(page, headers=_RULEBOOK)
        face = path.removeprefix("faces/")
        if self.house.box and face in seat.faces:
            return Response(self.house.box.pictures[face], headers=_FACE, media_type=TYPES[".svg"])
        raise HTTPException(404, "There is nothing here.")

    async def _view(self, seat: Seat, request: Request) -> Response:
        """Answers once something has changed since the revision `after`. Unlike a stream, that passes any proxy."""
        if seat.waiting >= (_PAGES_OF_ONLOOKERS if seat.number is None else _PAGES_OF_A_SEAT):
            raise HTTPException(429, "This link is open in too many windows.")
        seat.waiting += 1
        try:
            seat.note_presence()
            if request.query_params.get("after") == seat.revision and not self.is_closing:
                waits = [asyncio.create_task(seat.table.changed.wait()), asyncio.create_task(_departure(request))]
                await asyncio.wait(waits, timeout=_SECONDS_TO_WAIT, return_when=asyncio.FIRST_COMPLETED)
                for task in waits:
                    task.cancel()
            if self.is_closing:
                raise HTTPException(503, "The host has stopped.")
            return json_response(await seat.answer(request.query_params.get("has", "")))
        finally:
            seat.waiting -= 1
            seat.last_seen = time.monotonic()

    async def _post(self, seat: Seat, path: str, request: Request) -> Response:
        name = path.removeprefix("api/")
        if name == path or name not in (*DEEDS, "peek"):
            raise HTTPException(404, "There is nothing here.")
        if seat.number is None:
            raise HTTPException(403, "Onlookers only watch.")
        if name == "peek":
            seat.writes.charge(_COST_OF_A_PEEK)
            return json_response(await seat.peek(await _body(request, MoveRequest)))
        model, deed = DEEDS[name]
        asked = await _body(request, model)
        if isinstance(asked, MoveRequest):
            seat.check_position(asked)
        deed(seat.table, seat.number, asked)
        return json_response({})


def server_of(house: House, tables: Sequence[HostedTable]) -> Server:
    door = Door(house, tables)
    app = Starlette(
        routes=[Route("/{path:path}", door.respond, methods=["GET", "POST"])],
        middleware=[Middleware(GZipMiddleware, compresslevel=1)],
        lifespan=door.lifespan,
    )
    most = 200 + 20 * len(door.seats)
    return Server(app, door.close, limit_concurrency=most, timeout_keep_alive=30, timeout_graceful_shutdown=2)
