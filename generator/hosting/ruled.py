"""A hosted game under the project's rules."""

from collections import Counter
from collections.abc import Awaitable, Sequence
from functools import partial

from generator.hosting import work
from generator.hosting.answers import RuledView
from generator.hosting.saved import Made, SavedGame
from generator.hosting.work import GameSoFar, HostWorkers
from generator.play.match import HUMAN, Match
from generator.play.story import log_of
from generator.play.view_types import LogEntry, TablePicture
from generator.project import Project
from generator.source.diagnostics import Problem
from rules_engine import Chance, Decision, Finished, IllegalMove
from rules_engine.play import LONGEST_GAME


class RuledGame:
    """Checks each move, and lets luck follow it. The workers draw the game and choose for its bots."""

    def __init__(self, project: Project, seats: Sequence[str], saved: SavedGame, workers: HostWorkers) -> None:
        self.match, self.name, self.workers = Match(project, seats, saved.seed), saved.name, workers
        self.labels = [self.match.name(seat) for seat in range(len(seats))]

    @property
    def end(self) -> Finished | None:
        pending = self.match.pending
        return pending if isinstance(pending, Finished) else None

    @property
    def mover(self) -> int | None:
        pending = self.match.pending
        return pending.seat if isinstance(pending, Decision) else None

    @property
    def is_a_bots_move(self) -> bool:
        return self.mover is not None and self.match.seats[self.mover] != HUMAN

    def follow(self, moves: Sequence[Made]) -> None:
        self.match.follow([made.move for made in moves])

    def make(self, seat: int, move: str) -> list[Made]:
        """Makes a seat's move, and gives it with the luck that followed. A move that fails changes nothing."""
        pending, before = self.match.pending, len(self.match.entries)
        # The rules' own reason is not passed on: asking for one move after another would tell what lies hidden.
        if not isinstance(pending, Decision) or pending.seat != seat or move not in pending.moves:
            raise IllegalMove("that is not one of your moves now")
        try:
            self.match.make(move)
            return [Made(seat=seat, move=move), *self.luck()]
        except BaseException:
            del self.match.entries[before:]
            raise

    def luck(self) -> list[Made]:
        made = []
        while isinstance(self.match.pending, Chance) and len(self.match.entries) < LONGEST_GAME:
            made.append(Made(seat=None, move=self.match.make(self.match.suggestion()).move))
        return made

    def _so_far(self) -> GameSoFar:
        return GameSoFar(self.name, tuple(self.match.seats), str(self.match.seed), self.match.moves)

    def drawing(self, seat: int | None) -> Awaitable[tuple[RuledView, list[Problem]]]:
        """Starts on a seat's view of the position as it is now."""
        return self.workers.do("picture", partial(work.seat_view, self._so_far(), seat))

    async def peek(self, move: str) -> TablePicture:
        return await self.workers.do("picture", partial(work.peek, self._so_far(), move))

    async def bot_move(self) -> str:
        return await self.workers.do("bot", partial(work.bot_move, self._so_far()))

    def log(self, seat: int) -> list[LogEntry]:
        return list(log_of(self.match, seat))

    def transcript(self) -> str:
        return self.match.transcript()

    def played_by_people(self) -> dict[str, int]:
        """Counts how often each piece was picked for an action, as far as events tell."""
        people = [seat for seat, name in enumerate(self.match.seats) if name == HUMAN]
        events = (event.data for entry in self.match.entries for event in entry.events)
        uses = Counter(str(data["piece"]) for data in events if data.get("piece") and data.get("seat") in people)
        return dict(sorted(uses.items()))
