"""A match in the terminal: numbered moves, and a few commands."""

import math
import os
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from generator.faces.drawing import Form
from generator.play.match import HUMAN, MadeMove, Match
from generator.play.saving import add_example
from generator.play.scores import score_table
from generator.project.drawing.renderer import FaceRenderer
from generator.render.pixels import pixels
from generator.source.diagnostics import Failed, hint_for, printable
from generator.system.files import write_whole
from rules_engine import Chance, Finished, IllegalMove
from rules_engine.play import LONGEST_GAME

HELP = """\
Type a move, or its number. Also:
  :auto             let the heuristic bot, or luck, choose this move
  :undo             take back your last move
  :look             describe the position, as far as you may know it
  :hands            show every hand, or hide them again
  :next [N]         go on through the transcript (Enter does the same)
  :back [N]         go back through the game
  :example NAME [N] save this position as a rulebook example, whose figure shows the last N moves
  :save FILE        write the game so far as a transcript
  :quit             stop"""


def _say(*lines: str) -> None:
    for line in lines:
        print(printable(line))


def _in_columns(moves: Sequence[str]) -> list[str]:
    cells = [f"{number:3}  {move}" for number, move in enumerate(moves, 1)]
    width = max(map(len, cells)) + 2
    columns = max(shutil.get_terminal_size().columns // width, 1) if len(cells) > 8 else 1
    rows = math.ceil(len(cells) / columns)
    return ["".join(cell.ljust(width) for cell in cells[row::rows]).rstrip() for row in range(rows)]


def _score_lines(match: Match) -> list[str]:
    scores = score_table(match)
    if not scores:
        return []
    rows = [["", *map(match.name, range(len(match.seats)))], *([row.label, *map(str, row.points)] for row in scores)]
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], others)]) for row in rows]


def _in_blocks(form: Form) -> str:
    """Draws the table in coloured half blocks, two pixels to a character."""
    columns, rows = shutil.get_terminal_size()
    zoom = min(columns / form.box[2], 1.4 * rows / form.box[3], 0.5)
    image = next(pixels([form], [4 * zoom * 25.4])).reduce(4)
    data = image.tobytes()
    colours = [";".join(map(str, data[at : at + 3])) for at in range(0, len(data), 3)]
    lines = [colours[y * image.width :][: min(image.width, columns)] for y in range(image.height)]
    pairs = (zip(upper, lower, strict=True) for upper, lower in zip(lines[::2], lines[1::2], strict=False))
    return "\n".join("".join(f"\x1b[38;2;{up};48;2;{down}m▀" for up, down in pair) + "\x1b[0m" for pair in pairs)


class Terminal:
    """Plays a match at a prompt.

    `ahead` are moves still to be stepped through. While there are any, neither bots nor luck play.
    """

    def __init__(self, match: Match, ahead: Sequence[str] = (), *, picks_luck: bool = False) -> None:
        self.match, self.ahead, self.picks_luck = match, list(ahead), picks_luck
        self.renderer = FaceRenderer(match.project)
        self.is_watched = HUMAN not in match.seats and not ahead
        self.shows_all = False

    @property
    def viewer(self) -> int | None:
        return None if self.shows_all else self.match.viewer

    def run(self) -> None:
        shown = None
        while True:
            self._let_play()
            if shown != self.match.moves:
                self._show()
                shown = self.match.moves
            if self.is_watched and not self.picks_luck:
                return
            try:
                typed = " ".join(input("> ").split())
            except EOFError:
                print()
                return
            if typed.lstrip(":") in ("quit", "q"):
                return
            try:
                self._obey(typed)
            except IllegalMove as refusal:
                _say(f"Not allowed: {refusal}. Type :help for help.")
            except Failed as failure:
                print(failure, file=sys.stderr)

    def _let_play(self) -> None:
        match = self.match
        while not self.ahead and match.is_automatic and len(match.entries) < LONGEST_GAME:
            if self.picks_luck and isinstance(match.pending, Chance):
                return
            self._make(match.suggestion())

    def _make(self, move: str) -> None:
        self._tell(self.match.make(move))

    def _tell(self, entry: MadeMove) -> None:
        match = self.match
        if entry.turn != (match.entries[-2].turn if match.entries[1:] else 0):
            _say("", f"--- Turn {entry.turn} ---")
        move = match.shown(entry, self.viewer)
        if move:
            _say(f"{'Luck' if entry.seat is None else match.player(entry.seat)}: {move}")
        _say(*(f"    {line}" for line in entry.words))

    def _show(self) -> None:
        match, pending = self.match, self.match.pending
        scene = match.scene(self.viewer)
        has_colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        if scene.elements and has_colour:
            with suppress(Failed):
                print(_in_blocks(self.renderer.scene(scene)))
        question = match.question()
        _say("", *(f"| {line}" for line in scene.status if line != question))
        if isinstance(pending, Finished):
            _say(*_score_lines(match), question)
        elif self.ahead:
            _say(f"Move {len(match.entries)} of {len(match.entries) + len(self.ahead)}. Enter plays the next.")
        else:
            _say(question if question.endswith((".", "?", "!")) else f"{question}:")
            _say(*_in_columns(pending.moves))

    def _obey(self, typed: str) -> None:
        match, legal = self.match, getattr(self.match.pending, "moves", ())
        if typed.isascii() and typed.isdecimal() and typed not in legal:
            if len(typed) > 6 or not 1 <= int(typed) <= len(legal):
                raise IllegalMove(f"there is no move {typed}")
            typed = legal[int(typed) - 1]
        typed = next((move for move in legal if move.casefold() == typed.casefold()), typed)
        # The colon may be left out where no move of the game is meant.
        word, _, rest = (typed.removeprefix(":") or "next").partition(" ")
        command = None if typed in legal else getattr(self, f"do_{word}", None)
        if command:
            command(rest)
        elif typed.startswith((":", "?")):
            self.do_help("")
        else:
            self._tell(match.make(typed))
            self.ahead = []

    def do_help(self, _: str) -> None:
        _say(HELP)

    def do_look(self, _: str) -> None:
        _say(*(f"| {line}" for line in self.match.facts(self.viewer)))
        self._show()

    def do_hands(self, _: str) -> None:
        self.shows_all = not self.shows_all
        self._show()

    def do_auto(self, _: str) -> None:
        if isinstance(self.match.pending, Finished):
            raise IllegalMove("the game is over")
        self._make(self.match.suggestion())
        self.ahead = []

    def do_undo(self, _: str) -> None:
        last = self.match.last_choice(self.picks_luck)
        if last is None:
            raise IllegalMove("you have made no move yet")
        _say(f"Took back: {self.match.entries[last].move}")
        del self.match.entries[last:]
        self.ahead = []

    def do_next(self, count: str) -> None:
        if not self.ahead:
            _say("Type a move, its number, or :help.")
        for _ in range(min(_number(count, 1), len(self.ahead))):
            self._make(self.ahead[0])
            del self.ahead[0]

    def do_back(self, count: str) -> None:
        for _ in range(min(_number(count, 1), len(self.match.entries))):
            self.ahead.insert(0, self.match.entries.pop().move)

    def do_example(self, words: str) -> None:
        name, _, count = words.partition(" ")
        saved = add_example(self.match, name, _number(count, 0))
        _say(f'Added to {saved.file}. Show it in the rulebook with {{{{ figure("{name}") }}}}')
        if saved.caution:
            _say(saved.caution)

    def do_save(self, file: str) -> None:
        path = Path(file or "game.txt").expanduser()
        if os.path.lexists(path):
            _say(f"Not saved: {path} exists already. Choose another name.")
            return
        try:
            write_whole(path, self.match.transcript().encode())
        except OSError as failure:
            _say(f"Not saved: {failure.strerror}; {hint_for(failure)}.")
        else:
            _say(f"Saved {path}.")


def _number(typed: str, usual: int) -> int:
    if typed and not (typed.isascii() and typed.isdecimal() and len(typed) < 7):
        raise IllegalMove(f'"{typed}" is not a number of moves')
    return int(typed or usual)
