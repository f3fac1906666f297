"""One hosted table: its people, what they may do, and the game that they play."""

import asyncio
import time
from dataclasses import dataclass

from generator.hosting.free import FreeGame
from generator.hosting.house import House
from generator.hosting.recording import playtest_of
from generator.hosting.requests import FilledForm, Handling, Marking, MoveRequest, Naming, Proposal, Proposing, Reply
from generator.hosting.ruled import RuledGame
from generator.hosting.saved import SavedGame, SavedTable
from generator.play.match import HUMAN
from generator.playtests.records import LONGEST_NOTE, Note, Player
from generator.project.version import key_of
from generator.source.diagnostics import Failed
from generator.source.faults import as_problems
from rules_engine import IllegalMove
from rules_engine.play import LONGEST_GAME

_BOT_SECONDS = 0.6
_LONGEST_THOUGHT = 600
"""In seconds. The rest of a longer wait is taken for a break."""
_MOST_NOTES, _MOST_GAMES = 200, 100


class Refused(Exception):
    """A seat asked for something that cannot be done. The message is for that seat."""


@dataclass
class Asking:
    """A proposal that still `waits_for` some seats. An undo would leave `moves` moves."""

    number: int
    proposal: Proposal
    seat: int
    waits_for: set[int]
    moves: int = 0


class HostedTable:
    """Takes what the people at one table do. Each change is saved before anyone hears of it.

    `revision` counts the changes, and `position` those of the game. Raises IllegalMove if the saved game does not fit.
    """

    def __init__(self, house: House, number: int, saved: SavedTable) -> None:
        self.house, self.number, self.saved = house, number, saved
        self.people = [seat for seat, sitter in enumerate(house.seats) if sitter == HUMAN]
        self.here: set[int] = set()
        self.asking: Asking | None = None
        self.fault = ""
        self.revision = self.position = self._games = 0
        self.changed = asyncio.Event()
        with as_problems(IllegalMove):
            self._take_up(saved.game or house.new_game())
        self._store()

    def _take_up(self, saved: SavedGame) -> None:
        game = self.house.game(saved)
        if isinstance(game, FreeGame):
            if saved.moves and saved.box != game.set_up_code:
                raise IllegalMove("the box has other pieces")
            saved.box = game.set_up_code
        game.follow(saved.moves)
        saved.moves += game.luck()
        if saved.version != self.house.project.version.code:
            saved.is_edited = True
        saved.is_logged = saved.is_logged and saved.is_over
        self.game: RuledGame | FreeGame = game
        self.saved.game = self.now = saved

    def announce(self) -> None:
        self.revision += 1
        self.changed.set()
        self.changed = asyncio.Event()

    def _save(self) -> None:
        self.now.is_logged = False
        self._store()
        self.announce()

    def _store(self) -> None:
        self._is_saved = False
        with self.house.complaining():
            self.house.store.save(self.number, self.saved)
            self._is_saved = True

    def _moved(self) -> None:
        self.position += 1
        self.fault = ""
        self.now.is_over = self.now.is_over or bool(self.game.end)
        self._save()
        if self.now.is_over:
            self.catch_up()
        self.let_bots_play()

    def catch_up(self) -> None:
        """Brings the game's entry in the log up to date, and writes whatever a full disk has held back."""
        saved = self.now
        if saved.is_due_in_the_log:
            with self.house.complaining():
                playtest = playtest_of(self.game, saved, self.house.seats, self.saved.names)
                self.house.log.add(saved.name, playtest, self.game.transcript())
                self.house.keep_the_version()
                saved.is_logged, self._is_saved = True, False
        if not self._is_saved:
            self._store()

    def let_bots_play(self) -> None:
        if isinstance(self.game, RuledGame) and self.game.is_a_bots_move and not self.now.is_over:
            self.house.start(self._bot_plays(self.game, self.position))

    async def _bot_plays(self, game: RuledGame, position: int) -> None:
        try:
            # The pause lets people follow the moves.
            move, _ = await asyncio.gather(game.bot_move(), asyncio.sleep(_BOT_SECONDS))
            if position == self.position and game.mover is not None:
                self._make(game.mover, move)
        except (Failed, Refused) as failure:
            self.house.complain(failure.problems if isinstance(failure, Failed) else ())
            if position == self.position:
                self.fault = self.house.say("rules-failed")
                self.announce()

    def _make(self, seat: int, move: str) -> None:
        saved = self.now
        if saved.is_over or len(saved.moves) >= LONGEST_GAME:
            raise Refused(self.house.say("over") if saved.is_over else "The game has reached its greatest length.")
        try:
            with as_problems(IllegalMove):
                saved.moves += self.game.make(seat, move)
        except IllegalMove as refusal:
            raise Refused(self.house.say("not-possible", what=refusal)) from None
        except Failed as failure:
            self.house.complain(failure.problems)
            raise Refused(self.house.say("move-failed")) from None
        now = time.time()
        if saved.started and saved.last_moved:
            saved.seconds[seat] += min(max(now - saved.last_moved, 0), _LONGEST_THOUGHT)
        if seat in self.people:
            saved.started = saved.started or now
            # What the others were asked to agree to has changed.
            if self.asking and self.asking.proposal == "undo":
                self.asking = None
        saved.last_moved = now
        self._moved()

    def last_move_of(self, seat: int) -> int | None:
        """Says how many moves came before the seat's last one."""
        moves = self.now.moves
        return next((index for index in reversed(range(len(moves))) if moves[index].seat == seat), None)

    # What a seat may ask for.

    def move(self, seat: int, asked: MoveRequest) -> None:
        if not isinstance(self.game, RuledGame):
            raise Refused("This table has no rules.")
        self._make(seat, asked.move)

    def handle(self, seat: int, asked: Handling) -> None:
        if not isinstance(self.game, FreeGame):
            raise Refused("This table follows the rules.")
        self._make(seat, asked.model_dump_json(exclude_defaults=True))

    def rename(self, seat: int, asked: Naming) -> None:
        self.saved.names[seat] = asked.name
        self._save()

    def mark(self, seat: int, asked: Marking) -> None:
        if sum(note.player == seat + 1 for note in self.now.notes) >= _MOST_NOTES:
            raise Refused(f"A player can leave {_MOST_NOTES} notes in a game.")
        piece = self.house.project.by_reference.get(asked.piece)
        if asked.piece and not piece:
            raise Refused("There is no such card.")
        moves = len(self.now.moves) if asked.moves is None else min(asked.moves, len(self.now.moves))
        turn, moment = 0, ""
        for entry in self.game.log(seat):
            if entry["number"] <= moves:
                turn, moment = entry["turn"], " ".join(entry["words"]) or entry["move"]
        note = Note(
            kind=asked.kind,
            card=key_of(piece)[:LONGEST_NOTE] if piece else "",
            text=asked.text,
            player=seat + 1,
            turn=turn or None,
            move=moves,
            moment=moment[:300],
        )
        self.now.notes.append(note)
        self._save()
        self.catch_up()

    def answer(self, seat: int, asked: FilledForm) -> None:
        unasked = set() if isinstance(self.game, FreeGame) else {"score", "won"}
        self.now.forms[seat] = Player(**asked.model_dump(exclude=unasked))
        self._save()
        self.catch_up()

    def propose(self, seat: int, asked: Proposing) -> None:
        if self.asking:
            raise Refused(self.house.say("still-open"))
        if self.now.is_over != (asked.proposal == "again"):
            raise Refused(self.house.say("over") if self.now.is_over else "The game is not over yet.")
        if asked.proposal == "again" and self._games >= _MOST_GAMES:
            raise Refused("The host must start the table again first.")
        moves = self.last_move_of(seat)
        if asked.proposal == "undo" and moves is None:
            raise Refused("You have no move to take back.")
        # Someone who has left must not keep the others from stopping. An undo may harm them, and so waits.
        others = set(self.people) if asked.proposal == "undo" else self.here
        self.asking = Asking(self.revision, asked.proposal, seat, others - {seat}, moves or 0)
        self._settle(self.asking)

    def reply(self, seat: int, asked: Reply) -> None:
        asking = self.asking
        if not asking or asking.number != asked.number:
            raise Refused(self.house.say("no-longer-open"))
        if asked.agrees:
            asking.waits_for.discard(seat)
            self._settle(asking)
        else:
            self.asking = None
            self.announce()

    def _settle(self, asking: Asking) -> None:
        """Does what was proposed, once everyone has agreed."""
        if asking.waits_for:
            self.announce()
            return
        self.asking = None
        if asking.proposal == "undo":
            del self.now.moves[asking.moves :]
            self.game.follow(self.now.moves)
            self.now.undos += 1
            self.now.is_over = False
        elif asking.proposal == "end":
            self.now.is_over = True
        else:
            self.catch_up()
            if self.now.is_due_in_the_log:
                self.announce()
                raise Refused(self.house.say("not-recorded"))
            self._games += 1
            self._take_up(self.house.new_game())
        self._moved()
