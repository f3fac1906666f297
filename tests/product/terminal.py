"""Types the manual's commands into the real command line, in this process and with no network."""

import csv
import io
import re
import shlex
import sys
from functools import partial
from unittest import mock

import httpx
from product.examples import blocks
from reading.test_workbooks import xlsx
from support import ROOT, run

from generator.cli import COMMANDS, make_parser

NOT_RUN = {
    "scripts/test": "It runs this test.",
    "scripts/setup": "It installs packages.",
    "scripts/check-js": "It needs npm. CI runs it.",
    "pip ": "It needs the network. test_wheel.py builds and installs the wheel without.",
    "pipx ": "The same.",
    "uv run ": "It installs the example. tests/plugins does that without the network, and runs these commands.",
    "python benchmarks/": "It takes minutes.",
    "cloudflared ": "It opens a tunnel.",
    "dask ": "It starts a cluster. tests/simulation has one of two processes.",
    "--cluster ": "It needs that cluster.",
    "--listen 0.0.0.0": "It opens a port to the network.",
}
"""A command that holds one of these is not run, for that reason. Its `punchboard` part must still parse."""

QUICKER = {
    "simulate": "--games 3 --bot random --jobs 1",
    "balance": "--games 4 --jobs 1",
    "export": "--dpi 30 --jobs 1",
    "build": "--jobs 1",
    "host": "--port 0",
    "preview": "--port 0",
    "build last-fairy-tale": "--only sheets",
    "build six-bowls": "--only sheets",
    "check last-fairy-tale": "--only sheets",
}
"""Flags that are added to a command that starts so. The bundled games' own tests set their rulebooks."""

CARDS = (ROOT / "templates/starters/cards/goods.csv").read_text("utf-8")
WORKBOOK = xlsx(cards=list(csv.reader(io.StringIO(CARDS))))
SETS = {"game-icons": {"name": "Swords", "author": {"name": "Smiths"}, "license": {"title": "CC0"}}}
ANSWERS = {
    "/spreadsheets/d/KEY/export": {"content": WORKBOOK},
    "/search": {"json": {"icons": ["game-icons:broadsword"], "collections": SETS}},
    "/collections": {"json": SETS},
    "/game-icons.json": {"json": {"prefix": "game-icons", "icons": {"broadsword": {"body": '<path d="M0 0H9V9z"/>'}}}},
}
"""What stands in for Google Sheets and Iconify, by path."""


def answer(request):
    body = httpx.Response(200, **ANSWERS[request.url.path]).content
    return httpx.Response(200, stream=httpx.ByteStream(body))


def seal(monkeypatch):
    """Answers downloads from memory, and stops each server as soon as it has started."""
    monkeypatch.setattr(httpx, "Client", partial(httpx.Client, transport=httpx.MockTransport(answer), trust_env=False))
    monkeypatch.setattr("uvicorn.Server.main_loop", mock.AsyncMock())
    monkeypatch.setattr(sys, "stdin", sys.stdin)


def commands_in(text):
    for line in text.splitlines():
        yield from shlex.join(shlex.split(line, comments=True)).split(" '&&' ")


def keys_for(words):
    if words[:2] == ["playtest", "add"]:
        (dialogue,) = blocks("playtests", "text")
        return "".join(re.split(r":(?: |$)", line, maxsplit=1)[1] + "\n" for line in dialogue.splitlines())
    return ":auto\n:quit\n"


def typed(text):
    """Runs each command of a block in the current folder, and gives all that they printed."""
    printed = ""
    for command in filter(None, commands_in(text)):
        ours = re.search(r"(?:^|[ /])punchboard (.*)", command)
        words = shlex.split(ours[1]) if ours else []
        if any(part in command for part in NOT_RUN):
            make_parser(COMMANDS).parse_args(words)
            assert all((ROOT / file).exists() for file in re.findall(r"(?:benchmarks|scripts|examples)/\S+", command))
            continue
        assert ours, f"nothing runs `{command}`; if nothing can, add it to NOT_RUN"
        quicker = " ".join(flags for start, flags in QUICKER.items() if ours[1].startswith(start))
        sys.stdin = io.StringIO(keys_for(words))
        ran = run(*words, *quicker.split())
        assert ran.code == 0, f"{command}\n{ran.err}"
        printed += ran.out
    return printed


def assert_shown(block, printed):
    """Requires each line of a block of output, apart from keys, ports, versions and dates."""

    def steady(text):
        return re.sub(r":\d+/\w{32}/|\[[\da-f-]{6,10}\]", "", text)

    for line in steady(block).splitlines():
        assert line in steady(printed), f"{line!r} is not in:\n{printed}"
