"""What the servers of `host` and `preview` share: listening, the page's own files, and starting and stopping."""

import json
import secrets
import signal
import socket
from collections.abc import Callable, Mapping
from ipaddress import IPv4Address, IPv6Address
from pathlib import Path
from types import FrameType
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response

from generator import bundled
from generator.source.diagnostics import error

Address = IPv4Address | IPv6Address
PAGE = bundled.TEMPLATES / "preview"
# Some Windows machines register the wrong type for scripts, so the types are not looked up.
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
PRIVATE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def new_key() -> str:
    """Makes the secret with which every path starts. A cookie would also go to all other servers on this machine."""
    return secrets.token_hex(16)


def listener_at(address: Address, *ports: int) -> socket.socket:
    """Listens on the first of the ports that is free. Port 0 stands for any."""
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    reason = ""
    for port in ports:
        try:
            listener = socket.create_server((str(address), port), family=family)
        except OSError as failure:
            reason = (failure.strerror or "").partition(" (")[0].lower()
            continue
        # An answer's head and body are written apart, and the body must not wait for the head to be acknowledged.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    hint = "choose another --port, or leave it out"
    if not address.is_loopback:
        hint = "choose another --port, or give --listen an address of this machine"
    raise error(None, f"cannot listen on port {ports[-1]} of {address}: {reason}", hint)


def page_files(*patterns: str) -> dict[str, Path]:
    """Lists files of the browser code by their addresses."""
    paths = (path for pattern in patterns for path in PAGE.glob(pattern) if path.suffix in TYPES)
    return {path.relative_to(PAGE).as_posix(): path for path in paths}


def file_response(path: Path) -> Response:
    return Response(path.read_bytes(), media_type=TYPES[path.suffix])


def json_response(answer: Mapping[str, object], status: int = 200) -> Response:
    return Response(json.dumps(answer, separators=(",", ":")), status, media_type="application/json")


class Server(uvicorn.Server):
    """Serves until Ctrl-C. It calls `stop` before it waits for the open answers, as some would never end."""

    def __init__(self, app: Starlette, stop: Callable[[], None], **options: Any) -> None:
        # A broken request is no news for the user, so only errors are logged.
        config = uvicorn.Config(app, log_level="error", ws="none", proxy_headers=False, server_header=False, **options)
        super().__init__(config)
        self._stop, self.was_interrupted = stop, False
        # Uvicorn would only take Ctrl-C over once it runs, and one that came just before would be lost or untidy.
        signal.signal(signal.SIGINT, self.handle_exit)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.was_interrupted = True
        super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._stop()
        await super().shutdown(sockets)
