"""Only the user's own page may talk to the preview: it has the key, and is no other site."""

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from generator import limits
from generator.hosting.serving import PRIVATE_HEADERS

# Any port, so that a forwarded one works.
_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?")
_TAKE_FILES = ("api/edit", "api/start")
_HEADERS = {**PRIVATE_HEADERS, "Cross-Origin-Resource-Policy": "same-origin", "Referrer-Policy": "same-origin"}


def _refusal(scope: Scope, key: str) -> tuple[str, int] | None:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    given_key, _, path = scope["path"].removeprefix("/").partition("/")
    if not _HOST.fullmatch(host) or not secrets.compare_digest(given_key.encode(), key.encode()):
        return "Open the whole address that punchboard preview printed. Each start has a new one.", 403
    is_own = headers.get("sec-fetch-site", "none") in ("none", "same-origin") or not path
    if not is_own or headers.get("origin", f"http://{host}") != f"http://{host}":
        return "Other sites may not use the preview.", 403
    if scope["method"] == "POST":
        if headers.get("content-type", "").partition(";")[0] != "application/json":
            return "Send JSON.", 415
        length = headers.get("content-length", "")
        most = limits.UPLOAD_BYTES if path in _TAKE_FILES else limits.YAML_BYTES
        # A file travels in Base64, which is a third longer.
        if not length.isdecimal() or int(length) > (most * 4 // 3 if path in _TAKE_FILES else most):
            return f"Send at most {most // limits.MB} MB.", 413
    return None


class Guard:
    """Refuses requests that lack the key or come from other sites, and gives answers the headers of a private page."""

    def __init__(self, app: ASGIApp, key: str) -> None:
        self.app, self.key = app, key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        refusal = _refusal(scope, self.key) if scope["type"] == "http" else None
        app = PlainTextResponse(*refusal) if refusal else self.app
        await app(scope, receive, guarded)
