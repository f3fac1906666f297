"""A hosted game without rules."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from generator.hosting.answers import FreePile, FreeView
from generator.hosting.box import Box
from generator.hosting.free_table import FreeTable, Pile
from generator.hosting.requests import Handling
from generator.hosting.saved import Made, SavedGame
from generator.hosting.words import SeatWords
from generator.hosting.work import LOG_LINES
from generator.play.hints import hints
from generator.play.view_types import LogEntry
from generator.project.version import digest
from generator.source.diagnostics import Failed, Report
from generator.source.faults import as_problems


class FreeGame:
    """Plays moves on a free table. A move is the JSON of a Handling."""

    end = mover = None
    is_a_bots_move = False

    def __init__(self, box: Box, saved: SavedGame) -> None:
        self.box, self.seed, self.laid = box, saved.seed, box.set_out(saved.seed)
        self._say = SeatWords(box.renderer.project)
        self.labels = [self._say("player", n=seat + 1) for seat in range(box.players)]
        self._hints = hints(box.renderer.project, Report())
        self.follow([])

    @property
    def set_up_code(self) -> str:
        """Tells whether saved moves would still handle the same pieces after an edit."""
        copies = (copy.piece for pile in self.laid.ready.piles for copy in pile.copies)
        return digest(repr([(piece, self.laid.items[piece].name) for piece in copies]))

    def follow(self, moves: Sequence[Made]) -> None:
        self.table = FreeTable(self.laid, self.labels, self.seed, self._say)
        self._log: list[LogEntry] = []
        for made in moves:
            self.make(made.seat or 0, made.move)

    def make(self, seat: int, move: str) -> list[Made]:
        words = self.table.handle(seat, Handling.model_validate_json(move))
        self._log.append({"number": len(self._log) + 1, "turn": 0, "seat": seat, "move": "", "words": [words]})
        return [Made(seat=seat, move=move)]

    def luck(self) -> list[Made]:
        return []

    def log(self, seat: int) -> list[LogEntry]:
        return self._log

    def transcript(self) -> str:
        head = "# What everyone saw on a free table. No rules can replay it."
        return "\n".join([head, *(entry["words"][0] for entry in self._log), ""])

    def _shown(self, number: int, pile: Pile) -> FreePile:
        top = pile.copies[-1]
        item = self.table.items[top.item]
        return {
            "id": number,
            "x": pile.x,
            "y": pile.y,
            "turn": top.turn,
            "top": self.box.side(top.item, item, is_face_down=top.is_face_down, rolled=top.rolled),
            "count": len(pile.copies),
            "name": pile.name if pile.copies[1:] else "",
            "is_fixed": pile.is_fixed,
            "is_die": bool(item.sides),
            "is_last_moved": number == self.table.last_moved,
        }

    async def draw_ahead(self, seat: int) -> None:
        """Draws a hand's new faces one at a time, so that a player who takes a whole deck holds up nobody else."""
        for copy in list(self.table.hands[seat]):
            known = len(self.box.pictures)
            with suppress(Failed), as_problems():  # The view reports it.
                self.box.side(copy.item, self.table.items[copy.item], rolled=copy.rolled)
            if len(self.box.pictures) > known:
                await asyncio.sleep(0)

    def view(self, seat: int | None) -> FreeView:
        table, mat = self.table, self.laid.mat
        hand = [] if seat is None else table.hands[seat]
        return {
            "size": table.size,
            "mat": self.box.shown(("mat", self.seed), mat) if mat else None,
            "piles": [self._shown(number, pile) for number, pile in table.piles.items()],
            "hand": [self.box.side(copy.item, table.items[copy.item], rolled=copy.rolled) for copy in hand],
            "hand_sizes": [len(hand) for hand in table.hands],
            "counters": [counter.copy() for counter in table.counters],
            "log": self._log[-LOG_LINES:],
            "hints": self._hints,
            "language": self.box.renderer.project.language,
        }
