"""The addresses of a preview that has no project yet. It offers the starters, or takes a spreadsheet."""

import asyncio
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import Base64Bytes, BaseModel, Field
from starlette.responses import Response

# Before Python 3.12, pydantic reads only this one.
from typing_extensions import TypedDict

from generator import bundled
from generator.preview.api.answers import QuotedProblem
from generator.preview.api.endpoints import Endpoint
from generator.preview.live.sources import quoted_problem
from generator.project import load
from generator.project.drawing.renderer import FaceRenderer
from generator.render.svg import svg_of
from generator.source import options
from generator.source.diagnostics import Problem, error, quoted
from generator.source.faults import as_problems
from generator.system.file_names import FileNames
from generator.tasks.starting.project import STARTERS, Started, start_from, start_from_a_starter

_FACE_PIXELS = 300


class StarterQuery(BaseModel):
    name: str


class StartRequest(BaseModel):
    """Asks for a project in a new `folder`. `name` is a starter's, or with `data` that of a spreadsheet."""

    folder: str = Field(max_length=100)
    name: str = Field(max_length=200)
    data: Base64Bytes | None = None


class StartersAnswer(TypedDict):
    """Says where a project will be made, and lists the starters, each with what it is."""

    parent: str
    free_name: str
    starters: dict[str, str]


class StartAnswer(TypedDict):
    """Says what was taken for what in a spreadsheet."""

    said: list[str]
    problems: list[QuotedProblem]


class Welcome:
    """Makes one project in the folder `parent`, whose `root` it then has, and calls `done`."""

    def __init__(self, parent: Path, done: Callable[[], None]) -> None:
        self.parent, self.done = parent.resolve(), done
        self.root: Path | None = None
        self._turn = asyncio.Lock()

    async def starters(self) -> StartersAnswer:
        names = FileNames()
        while (self.parent / (name := names("my-game"))).exists():
            pass
        return {"parent": str(self.parent), "free_name": name, "starters": STARTERS}

    async def starter_face(self, asked: StarterQuery) -> Response:
        options.known(asked.name, STARTERS)
        async with self._turn:
            return Response(await asyncio.to_thread(_first_face, asked.name), media_type="image/svg+xml")

    async def start(self, asked: StartRequest) -> StartAnswer:
        async with self._turn:
            if self.root:
                raise error(None, "a project was started already", "reload the page")
            root = self._new_folder(asked.folder.strip())
            started = await asyncio.to_thread(_start, asked, root)
            self.root = root
        self.done()
        return {"said": list(started.said), "problems": await self.quoted(started.problems)}

    def _new_folder(self, name: str) -> Path:
        if not name[:1].isalnum() or not all(sign.isalnum() or sign in " -_" for sign in name):
            raise error(None, f"{quoted(name)} is no name for a folder", "use letters, digits, spaces and hyphens")
        root = self.parent / name
        if root.is_symlink() or root.exists():
            raise error(None, f"{quoted(name)} exists already", "choose another name")
        return root

    async def quoted(self, problems: Sequence[Problem]) -> list[QuotedProblem]:
        return list(map(quoted_problem, problems))


@as_problems()
def _start(asked: StartRequest, root: Path) -> Started:
    if asked.data is None:
        options.known(asked.name, STARTERS)
        start_from_a_starter(asked.name, root)
        return Started((), ())
    given = Path(asked.name)
    suffix = given.suffix if given.suffix[1:].isalnum() else ""
    with TemporaryDirectory(prefix="punchboard-") as scratch:
        # Art is looked for near the spreadsheet, so nothing else may lie there.
        source = Path(scratch, "dropped", FileNames()(given.stem) + suffix)
        source.parent.mkdir()
        source.write_bytes(asked.data)
        return start_from(source, root)


@cache
@as_problems()
def _first_face(name: str) -> bytes:
    project = load(bundled.TEMPLATES / "starters" / name)
    face = FaceRenderer(project).form(next(project.pieces))
    width, height = (round(_FACE_PIXELS * side / max(face.size)) for side in face.size)
    return svg_of(face, (width, height))


WELCOME_ENDPOINTS = (
    Endpoint("GET", Welcome.starters),
    Endpoint("GET", Welcome.starter_face),
    Endpoint("POST", Welcome.start),
)
