"""What all the tables of one host share: the project, its workers, its log and its rulebook."""

import asyncio
import datetime
import secrets
import sys
from collections.abc import Coroutine, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from generator.hosting import work
from generator.hosting.box import Box
from generator.hosting.free import FreeGame
from generator.hosting.ruled import RuledGame
from generator.hosting.saved import SavedGame, Store
from generator.hosting.words import SeatWords
from generator.hosting.work import HostWorkers
from generator.play.match import HUMAN, Match
from generator.play.picture import drawn_table
from generator.play.seats import has_turns
from generator.playtests.log import Log
from generator.project import Project
from generator.project.drawing.renderer import FaceRenderer
from generator.source.diagnostics import Failed, Problem
from generator.source.faults import as_problems


class House:
    """Starts the games. Without a `seed`, nobody can work the luck out."""

    def __init__(
        self,
        project: Project,
        seats: Sequence[str],
        store: Store,
        log: Log,
        *,
        is_free: bool,
        is_trial: bool,
        seed: int | None,
    ) -> None:
        self.project, self.seats, self.store, self.log, self.is_trial = project, seats, store, log, is_trial
        self.seed, self.say = seed, SeatWords(project)
        renderer = FaceRenderer(project)
        self.box = Box(renderer, len(seats)) if is_free or not has_turns(project) else None
        if not self.box:
            # A table that cannot be drawn is refused now, and the workers inherit what was worked out for it.
            with as_problems():
                drawn_table(renderer, Match(project, seats, 0), 0)
        self.workers = HostWorkers(renderer)
        self.rulebook: asyncio.Task[bytes | None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._told: set[Problem] = set()
        self._is_open = self._has_kept_the_version = False

    def open(self) -> None:
        self._is_open = True
        for bot in set(self.seats) - {HUMAN}:
            self.start(self._let_practise(bot))
        if self.project.manifest.rulebook:
            self.rulebook = asyncio.create_task(self._built_rulebook())

    async def _let_practise(self, bot: str) -> None:
        # A rule that fails here is reported when a real game comes to it.
        with suppress(Failed):
            await self.workers.do("bot", partial(work.practise, bot, len(self.seats)))

    async def _built_rulebook(self) -> bytes | None:
        try:
            return await self.workers.do("chore", work.rulebook_page)
        except Failed as failure:
            self.complain([*failure.problems, Problem(None, "the players have no rulebook", "", "warning")])
            return None

    def start(self, task: Coroutine[Any, Any, None]) -> None:
        started = asyncio.create_task(task)
        self._tasks.add(started)
        started.add_done_callback(self._tasks.discard)

    def stop(self) -> None:
        self._is_open = False
        for task in (*self._tasks, *filter(None, [self.rulebook])):
            task.cancel()

    def complain(self, problems: Iterable[Problem]) -> None:
        """Tells the host of each problem once. Guests never see one: it names files, and may name hidden pieces."""
        for problem in problems:
            if problem not in self._told:
                self._told.add(problem)
                print(problem, file=sys.stderr)

    @contextmanager
    def complaining(self) -> Iterator[None]:
        try:
            yield
        except Failed as failure:
            self.complain(failure.problems)

    def new_game(self) -> SavedGame:
        return SavedGame(
            name=self.log.new_name(datetime.date.today()),
            seed=secrets.token_hex(16) if self.seed is None else str(self.seed),
            version=self.project.version.code,
            seconds=[0] * len(self.seats),
            is_trial=self.is_trial,
        )

    def game(self, saved: SavedGame) -> RuledGame | FreeGame:
        return FreeGame(self.box, saved) if self.box else RuledGame(self.project, self.seats, saved, self.workers)

    def keep_the_version(self) -> None:
        """Stores the version beside its first game, and lets the bots play it while the project is still as it was."""
        if self._has_kept_the_version:
            return
        kept = self.log.keep(self.project.version)
        self._has_kept_the_version = True
        if self._is_open and not self.box and not self.is_trial and len(self.seats) not in kept.bots:
            self.start(self._predict())

    async def _predict(self) -> None:
        with self.complaining():
            found = await self.workers.do("chore", partial(work.prediction, self.project.version.code, len(self.seats)))
            if found:
                self.log.keep(self.project.version, {len(self.seats): found})
