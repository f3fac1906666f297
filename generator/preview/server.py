"""The local server: the page's own files, and the addresses under /api."""

import socket
from collections.abc import Callable, Iterable
from pathlib import Path

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from generator.hosting.serving import PAGE, Server, file_response, json_response, page_files
from generator.preview.api.answers import RefusalAnswer
from generator.preview.api.endpoints import Endpoint
from generator.preview.guard import Guard
from generator.preview.handlers import ENDPOINTS, Preview
from generator.preview.welcome import WELCOME_ENDPOINTS, Welcome
from generator.project import Choices
from generator.source.diagnostics import Failed, Problem


def _app(owner: Preview | Welcome, endpoints: Iterable[Endpoint], home: str, key: str) -> Starlette:
    """Makes the application that answers the `endpoints` of an `owner`, and has `home` as its page."""
    files = {"": PAGE / home, **page_files("**/*")}

    async def file(request: Request) -> Response:
        if request.path_params["name"] not in files:
            raise HTTPException(404)
        return file_response(files[request.path_params["name"]])

    async def refused(_: Request, failure: Exception) -> Response:
        if isinstance(failure, Failed):
            return json_response(RefusalAnswer(problems=await owner.quoted(failure.problems)), 409)
        invalid = Problem(None, "the request is not valid", "reload the page")
        return json_response(RefusalAnswer(problems=await owner.quoted([invalid])), 400)

    routes = [*(endpoint.route(owner) for endpoint in endpoints), Route("/{name:path}", file)]
    return Starlette(
        routes=[Mount(f"/{key}", routes=routes)],
        middleware=[Middleware(Guard, key)],
        exception_handlers={Failed: refused, ValidationError: refused},
        lifespan=owner.lifespan if isinstance(owner, Preview) else None,
    )


def _server_of(root: Path, choices: Choices, key: str) -> Server:
    preview = Preview(root, choices)
    return Server(_app(preview, ENDPOINTS, "index.html", key), preview.stop)


def serve(root: Path | None, choices: Choices, listener: socket.socket, key: str, ready: Callable[[], None]) -> None:
    """Serves a project. With none, the user first starts one. It calls `ready` once Ctrl-C would stop it cleanly."""
    if root:
        server = _server_of(root, choices, key)
        ready()
        server.run([listener])
        return

    def leave() -> None:
        first.should_exit = True

    welcome = Welcome(Path.cwd(), leave)
    first = Server(_app(welcome, WELCOME_ENDPOINTS, "start/index.html", key), leave, lifespan="off")
    ready()
    first.run([listener.dup()])
    if welcome.root:
        server = _server_of(welcome.root, choices, key)
        if not first.was_interrupted:
            server.run([listener])
