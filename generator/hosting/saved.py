"""What outlasts a restart: the links' keys, the seed and the moves. They are secrets, and lie outside the project."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel, Field

from generator.hosting.serving import new_key
from generator.playtests.records import Note, Player
from generator.source.diagnostics import Place, error, hint_for
from generator.system import cache
from generator.system.files import write_whole


class Made(BaseModel):
    """A move. `seat` is None for luck."""

    seat: int | None
    move: str


class SavedGame(BaseModel):
    """One game at a table. `name` is that of its files in the log, and `seconds` the time of each seat's moves.

    `box` tells how a free table was set out. It `is_logged` while the log has all of it.
    """

    name: str
    seed: str
    version: str
    seconds: list[float]
    box: str = ""
    is_trial: bool = False
    is_edited: bool = False
    is_over: bool = False
    is_logged: bool = False
    moves: list[Made] = []
    undos: int = 0
    started: float | None = None
    last_moved: float | None = None
    notes: list[Note] = []
    forms: dict[int, Player] = {}

    @property
    def is_due_in_the_log(self) -> bool:
        """Says whether the log lags behind. A game in which no person did anything gets no entry."""
        return not self.is_logged and bool(self.started or self.notes or self.forms)


class SavedTable(BaseModel):
    """A table with a key for each seat, and a last one for onlookers."""

    keys: list[str]
    names: list[str]
    game: SavedGame | None = None
    last_used: float = Field(default_factory=time.time)


def new_table(seats: int) -> SavedTable:
    return SavedTable(keys=[new_key() for _ in range(seats + 1)], names=[""] * seats)


class Store:
    """The saved tables of one running host."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def table(self, number: int) -> SavedTable | None:
        path = self.folder / f"table-{number}.json"
        try:
            return SavedTable.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            return None
        except ValueError:
            raise error(Place(str(path)), "the saved game is damaged", "start another with --new") from None

    def save(self, number: int, table: SavedTable) -> None:
        table.last_used = time.time()
        try:
            write_whole(self.folder / f"table-{number}.json", table.model_dump_json().encode())
        except OSError as failure:
            message = f"the game cannot be saved, and would not outlast a restart: {failure.strerror}"
            raise error(Place(str(self.folder)), message, hint_for(failure)) from failure

    def port(self) -> int:
        """Gives the port of the last start, at which the links still point, or else 0."""
        with suppress(OSError, ValueError):
            return int((self.folder / "port").read_text())
        return 0

    def save_port(self, port: int) -> None:
        with suppress(OSError):
            write_whole(self.folder / "port", str(port).encode())


@contextmanager
def opened_store(sitting: str) -> Iterator[Store]:
    """Opens the store of a project and its seats. A second host of the same gets one of its own."""
    for copy in count():
        folder = cache.private_folder(f"host {sitting} {copy}")
        lock = FileLock(folder / "lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            continue
        try:
            yield Store(folder)
        finally:
            lock.release()
        return
