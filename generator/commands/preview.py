"""punchboard preview"""

import sys
import threading
import webbrowser
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from ipaddress import IPv4Address

from generator.commands import common
from generator.hosting.serving import listener_at, new_key
from generator.preview.server import serve
from generator.project.loading import locate

_LOOPBACK = IPv4Address("127.0.0.1")
_USUAL_PORT = 8463


def arguments(parser: ArgumentParser) -> None:
    common.project_arguments(parser, optional=True)
    parser.set_defaults(project=None)
    add, port = parser.add_argument, common.whole(0, 65535)
    add("--port", type=port, metavar="N", help=f"where to listen (default: {_USUAL_PORT}, or any if that is taken)")
    add("--open", action=BooleanOptionalAction, help="open the page in a browser (default: only from a terminal)")


def run(given: Namespace) -> int:
    root = locate(given.project or ".") if given.project or common.is_in_a_project() else None
    ports = (_USUAL_PORT, 0) if given.port is None else (given.port,)
    opens_a_browser = sys.stdout.isatty() if given.open is None else given.open
    key = new_key()

    def announce() -> None:
        address = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/{key}/"
        print(address, flush=True)
        print("The page follows every save. Ctrl-C stops it.", file=sys.stderr)
        if opens_a_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with listener_at(_LOOPBACK, *ports) as listener:
        serve(root, common.choices(given), listener, key, announce)
    return 0
