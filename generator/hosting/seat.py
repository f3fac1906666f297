"""One link to a table, and all that is sent to whoever holds it."""

import asyncio
import secrets
import time
from collections.abc import Set

from generator.hosting.allowance import Allowance
from generator.hosting.answers import FreeView, OpenProposal, RuledView, SeatAnswer, Sitter
from generator.hosting.free import FreeGame
from generator.hosting.requests import MoveRequest
from generator.hosting.ruled import RuledGame
from generator.hosting.table import HostedTable, Refused
from generator.play.match import HUMAN
from generator.play.view_types import TablePicture
from generator.source.diagnostics import Failed, Problem
from generator.source.faults import as_problems

# The counts of a table start again with the server, and a page must not take a new one for an old one.
_START = secrets.token_hex(4)
_KEPT_PICTURES = 4
_SECONDS_AWAY = 4


class Seat:
    """A person's seat, or with no `number` the onlookers'. `faces` are the pictures that it has been shown."""

    def __init__(self, table: HostedTable, number: int | None) -> None:
        self.table, self.number = table, number
        self.reads, self.writes = Allowance(300, 6000), Allowance(15, 60)
        self.waiting = 0
        self.last_seen = 0.0
        self.faces: set[str] = set()
        self._drawing: tuple[str, asyncio.Future[tuple[RuledView, list[Problem]]]] | None = None
        self._definitions: dict[str, Set[str]] = {}

    @property
    def revision(self) -> str:
        return f"{_START}.{self.table.revision}"

    @property
    def position(self) -> str:
        return f"{_START}.{self.table.position}"

    def note_presence(self) -> None:
        """Tells the others when this person has come, or has had no page open for a while."""
        table = self.table
        is_here = bool(self.waiting) or time.monotonic() - self.last_seen < _SECONDS_AWAY
        if self.number is not None and is_here != (self.number in table.here):
            table.here = table.here ^ {self.number}
            table.announce()

    def check_position(self, asked: MoveRequest) -> None:
        if asked.position != self.position:
            raise Refused(self.table.house.say("moved-on"))

    async def peek(self, asked: MoveRequest) -> TablePicture:
        game = self.table.game
        self.check_position(asked)
        if not isinstance(game, RuledGame) or game.mover != self.number:
            raise Refused("It is not your move.")
        return await game.peek(asked.move)

    async def answer(self, known: str) -> SeatAnswer:
        """Says how things stand, to a page that has the position `known`."""
        if isinstance(self.table.game, FreeGame) and self.number is not None:
            await self.table.game.draw_ahead(self.number)
        answer, game = self._standing(), self.table.game
        try:
            if known == answer["position"]:
                return answer
            if isinstance(game, FreeGame):
                answer["free"] = self._free_view(game)
            else:
                answer["ruled"] = await self._ruled_view(game, known)
        except Failed as failure:
            self.table.house.complain(failure.problems)
            answer["fault"] = self.table.house.say("not-drawn")
        return answer

    def _standing(self) -> SeatAnswer:
        table, house = self.table, self.table.house
        saved, asking = table.now, table.asking
        players: list[Sitter] = [
            {
                "label": table.game.labels[seat],
                "name": table.saved.names[seat],
                "bot": "" if sitter == HUMAN else sitter,
                "is_here": seat in table.here,
                "is_to_move": seat == table.game.mover and not saved.is_over,
            }
            for seat, sitter in enumerate(house.seats)
        ]
        proposal: OpenProposal | None = None
        if asking:
            waits_for = sorted(asking.waits_for)
            proposal = {
                "number": asking.number,
                "proposal": asking.proposal,
                "seat": asking.seat,
                "waits_for": waits_for,
            }
        has_moved = self.number is not None and table.last_move_of(self.number) is not None
        return {
            "revision": self.revision,
            "title": house.project.title,
            "version": house.project.version.label,
            "seat": self.number,
            "players": players,
            "proposal": proposal,
            "game": saved.name,
            "can_undo": has_moved and not saved.is_over and not asking,
            "is_over": saved.is_over,
            "is_cut_short": saved.is_over and not table.game.end,
            "is_free": isinstance(table.game, FreeGame),
            "has_answered": self.number in saved.forms,
            "has_rulebook": house.rulebook is not None,
            "fault": table.fault,
            "position": self.position,
            "ruled": None,
            "free": None,
        }

    def _free_view(self, game: FreeGame) -> FreeView:
        with as_problems():
            view = game.view(self.number)
        shown = [*(pile["top"] for pile in view["piles"]), *view["hand"], *filter(None, [view["mat"]])]
        self.faces.update(piece["face"] for piece in shown)
        return view

    async def _ruled_view(self, game: RuledGame, known: str) -> RuledView:
        """Draws the position once for all pages of this link, and leaves out the definitions that a page has."""
        position = self.position
        if not self._drawing or self._drawing[0] != position:
            self._drawing = position, asyncio.ensure_future(game.drawing(self.number))
        view, problems = await asyncio.shield(self._drawing[1])
        self.table.house.complain(problems)
        has = self._definitions.get(known, ())
        self._definitions[position] = set(view["definitions"])
        for old in list(self._definitions)[:-_KEPT_PICTURES]:
            del self._definitions[old]
        return {
            **view,
            "definitions": {name: "" if name in has else text for name, text in view["definitions"].items()},
        }
