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

from generator.hosting.serving import PAGE, Server, file_response, page_files
from generator.preview.api.endpoints import Endpoint
from generator.preview.guard import Guard
from generator.preview.handlers import ENDPOINTS, Preview
from generator.preview.welcome import WELCOME_ENDPOINTS, Welcome
from generator.project import Choices
from generator.source.diagnostics import Failed


def _app(owner: Preview | Welcome, endpoints: Iterable[Endpoint], home: str, key: str) -> Starlette:
    """Makes the application that answers the `endpoints` of an `owner`, and has `home` as its page."""
    files = {"": PAGE / home, **page_files("**/*")}

    async def file(request: Request) -> Response:
        if request.path_params["name"] not in files:
            raise HTTPException(404)
        return file_response(files[request.path_params["name"]])

    routes = [*(endpoint.route(owner) for endpoint in endpoints), Route("/{name:path}", file)]
    return Starlette(
        routes=[Mount(f"/{key}", routes=routes)],
        middleware=[Middleware(Guard, key)],
        exception_handlers={Failed: owner.refused, ValidationError: owner.refused},
        lifespan=owner.lifespan if isinstance(owner, Preview) else None,
    )


def serve(root: Path | None, choices: Choices, listener: socket.socket, key: str, ready: Callable[[], None]) -> None:
    """Serves a project. With none, the user first starts one in the current folder."""
    if root:
        preview = Preview(root, choices)
        Server(_app(preview, ENDPOINTS, "index.html", key), ready, preview.stop).run([listener])
        return

    def leave() -> None:
        server.should_exit = True

    welcome = Welcome(Path.cwd(), leave)
    server = Server(_app(welcome, WELCOME_ENDPOINTS, "start/index.html", key), ready, leave)
    server.run([listener.dup()])
    if welcome.root:
        serve(welcome.root, choices, listener, key, lambda: None)
