"""The slow work of a host, which other processes do so that no table waits for another: pictures, bots, chores."""

import asyncio
import io
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stderr
from functools import lru_cache, partial
from typing import Literal, NamedTuple, TypeVar

from generator.hosting.answers import RuledView
from generator.play.match import ONLOOKER, Match
from generator.play.picture import NO_TABLE, DrawnTable, drawn_table, peeked
from generator.play.story import story
from generator.play.view_types import TablePicture
from generator.playtests.records import Prediction
from generator.project import Project
from generator.project.drawing.renderer import FaceRenderer
from generator.project.options.printing import PrintSettings
from generator.source.diagnostics import Problem, Report, Unavailable, error
from generator.source.faults import as_problems
from generator.system.machine import can_fork, cores
from generator.system.pool import Pool
from rules_engine import Decision, Finished

R = TypeVar("R")
LOG_LINES = 150
_MOST_DRAWERS = 4
_PRACTICE_MOVES = 500


class HostWorkers:
    """Gives each kind of work its own share of the processes, so a slow bot never holds a picture up."""

    def __init__(self, renderer: FaceRenderer) -> None:
        drawers = min(cores(), _MOST_DRAWERS)
        bots = max(drawers - 1, 1)
        shares = {"picture": drawers, "bot": bots, "chore": 1}
        self._shares = {kind: asyncio.Semaphore(share) for kind, share in shares.items()}
        self._waiters = ThreadPoolExecutor(drawers + bots + 1)
        # All start now, while this process has one thread and the project is as it was read.
        self._pool = Pool(drawers + bots, renderer, fork=can_fork())
        for result in [self._pool.start(_nothing) for _ in range(drawers + bots)]:
            result()
        self._chores = Pool(1, renderer, fork=False)
        self._chores.start(_nothing)

    async def do(self, kind: Literal["picture", "bot", "chore"], work: Callable[[FaceRenderer], R]) -> R:
        async with self._shares[kind]:
            result = (self._chores if kind == "chore" else self._pool).start(partial(_guarded, work))
            return await asyncio.get_running_loop().run_in_executor(self._waiters, result)

    def close(self) -> None:
        self._pool.close()
        self._chores.close()
        self._waiters.shutdown()


def _nothing(_: FaceRenderer) -> None:
    pass


def _guarded(work: Callable[[FaceRenderer], R], renderer: FaceRenderer) -> R:
    with as_problems():
        return work(renderer)


class GameSoFar(NamedTuple):
    """Describes a game to a worker, which keeps it and so plays only the moves that are new."""

    name: str
    seats: tuple[str, ...]
    seed: str
    moves: list[str]

    def match(self, renderer: FaceRenderer) -> Match:
        match = _kept_match(renderer.project, self.name, self.seats, self.seed)
        match.follow(self.moves)
        return match


@lru_cache(128)
def _kept_match(project: Project, name: str, seats: tuple[str, ...], seed: str) -> Match:
    return Match(project, seats, seed)


def seat_view(game: GameSoFar, seat: int | None, renderer: FaceRenderer) -> tuple[RuledView, list[Problem]]:
    """Gives all that a seat, or else an onlooker, is told about a position. Problems are for the host alone."""
    match, viewer, report = game.match(renderer), ONLOOKER if seat is None else seat, Report()
    plugin, pending = match.project.required_engine.plugin, match.pending
    table = DrawnTable(NO_TABLE)
    # A game that draws no table for onlookers would show them a player's.
    if seat is not None or plugin.watch or not match.has_secrets:
        with report.gather(), as_problems():
            table = drawn_table(renderer, match, viewer)
    told = story(match, viewer, report)
    told["log"] = told["log"][-LOG_LINES:]
    is_asked = isinstance(pending, Decision) and pending.seat == seat
    if isinstance(pending, Decision) and not is_asked:
        # The question lists what that player can do, which tells of their hand.
        told["prompt"] = told["hints"]["waiting"].replace("{who}", match.name(pending.seat))
    legal = list(pending.moves) if isinstance(pending, Decision) and is_asked else []
    head, definitions, body = table.picture or ("", {}, "")
    view: RuledView = {
        "view": {**table.view, **told, "legal": legal},
        "head": head,
        "definitions": definitions,
        "body": body,
    }
    return view, report.problems


def peek(game: GameSoFar, move: str, renderer: FaceRenderer) -> TablePicture:
    return peeked(renderer, game.match(renderer), move)


def bot_move(game: GameSoFar, renderer: FaceRenderer) -> str:
    return game.match(renderer).suggestion()


def practise(bot: str, players: int, renderer: FaceRenderer) -> None:
    """Lets a bot start a game of its own, so that one that learns does so while the people arrive."""
    match = Match(renderer.project, [bot] * players, 0)
    while len(match.entries) < _PRACTICE_MOVES and not isinstance(match.pending, Finished):
        is_a_choice = isinstance(match.pending, Decision) and len(match.pending.moves) > 1
        match.make(match.suggestion())
        if is_a_choice:
            return


def rulebook_page(renderer: FaceRenderer) -> bytes:
    from generator.rulebook import make_rulebook

    try:
        book = make_rulebook(renderer, PrintSettings(html=True, small=True), Report(), (), images=False, jobs=1)
    except Unavailable as failure:
        raise error(None, failure.problem.message, failure.problem.hint) from None
    return book.files["rulebook.html"]


def prediction(version: str, players: int, renderer: FaceRenderer) -> Prediction | None:
    """Lets the bots play, unless the project was edited just before this process read it."""
    from generator.tasks.playtests import predict

    if renderer.project.version.code != version:
        return None
    # Nobody waits for these games, so they get only the time that the tables leave.
    if sys.platform != "win32":
        os.nice(15)
    # Their progress is of no interest at the host's terminal.
    with redirect_stderr(io.StringIO()):
        return predict(renderer.project, players)
