"""The Play tab. The page holds the moves and sends them each time, so a game outlives an edit and a reload."""

import time
from collections.abc import Sequence
from random import Random

from generator.play.match import HUMAN, Match
from generator.play.saving import add_example
from generator.play.scores import score_table
from generator.preview.api.play_answers import (
    OpenedTranscript,
    PlayAnswer,
    PlayedVersion,
    SavedExample,
    TablePicture,
    TableView,
    TranscriptText,
    Waiting,
)
from generator.preview.api.requests import PlayRequest, TranscriptVersion
from generator.preview.live.live_project import LiveProject
from generator.preview.live.snapshot import Snapshot
from generator.preview.playing.hints import hints
from generator.preview.playing.outlines import outlines
from generator.project import Choices
from generator.project.drawing.renderer import FaceRenderer
from generator.project.loading import playable
from generator.project.replays import transcripts
from generator.render.svg import svg_of
from generator.source.diagnostics import Failed, Report, error, quoted
from generator.source.faults import as_problems
from rules_engine import Chance, Decision, Finished, IllegalMove
from rules_engine.bots import bot_named
from rules_engine.play import LONGEST_GAME

_HURRY_SECONDS = 0.7


def _awaited(match: Match, picks_luck: bool) -> tuple[Waiting | None, Sequence[str]]:
    """Says who is to move, and which moves the page may offer."""
    pending = match.pending
    if isinstance(pending, Finished):
        return None, []
    if isinstance(pending, Chance):
        return "luck", pending.moves if picks_luck else []
    return ("bot", []) if match.is_automatic else ("person", pending.moves)


class PlayTab:
    """Answers the Play tab. It keeps the last match, so that only new moves have to be played."""

    def __init__(self, live: LiveProject) -> None:
        self.live = live
        self._kept: tuple[tuple[Snapshot, TranscriptVersion | None, int], FaceRenderer, Match] | None = None

    def _seated(self, asked: PlayRequest) -> tuple[FaceRenderer, Match]:
        snapshot = self.live.current()
        if not self._kept or self._kept[0] != (snapshot, asked.rules, len(asked.seats)):
            renderer = snapshot.renderer(False)
            if asked.rules:
                choices = snapshot.project.choices._replace(**dict(asked.rules))
                renderer = FaceRenderer(playable(self.live.folder.root, choices))
            if len(asked.seats) not in renderer.project.game.players:
                raise error(None, f"the game is not for {len(asked.seats)} players", "start a new game")
            self._kept = (snapshot, asked.rules, len(asked.seats)), renderer, Match(renderer.project, asked.seats, 0)
        _, renderer, match = self._kept
        for name in asked.seats:
            if name != HUMAN and not bot_named(match.game, name):
                raise error(None, f"unknown bot {quoted(name)}", "choose another for that seat")
        match.seats, match.seed = asked.seats, asked.seed
        match.last_person = min(asked.last_person, len(asked.seats) - 1)
        return renderer, match

    def open(self, text: str, file: str) -> OpenedTranscript:
        """Reads a transcript, and checks that it is of this game. Today's rules may forbid one of its later moves."""
        project = self.live.current().project
        is_own = transcripts.names_this_game(text, file, project)
        moves, players, choices = transcripts.read(text, file, Choices())
        if not moves or len(moves) > LONGEST_GAME:
            raise error(None, f"{quoted(file)} holds no game", "choose a .txt file that simulate or play wrote")
        rules = PlayedVersion(
            modules=choices.modules, preset=choices.preset, settings=choices.settings, edition=choices.edition
        )
        foreign = f"{quoted(file)} is no transcript of {project.title}"
        seats = [HUMAN] * (players or project.game.players[0])
        try:
            _, match = self._seated(PlayRequest(seats=seats, rules=TranscriptVersion(**rules)))
        except Failed as failure:
            raise error(None, f"{foreign} as it is now: {failure.problems[0].message}") from None
        try:
            match.follow(moves)
        except IllegalMove:
            # With no word of its game in the file, a player's move that the rules allow shows that it is this one.
            if not (is_own and match.entries) and all(entry.seat is None for entry in match.entries):
                move = moves[len(match.entries)]
                line = move.place.line if move.place else 1
                message = f"{foreign}: line {line}, {quoted(move, 40)}, is not a move that the rules allow"
                raise error(None, message, "choose a .txt file that simulate or play wrote for this game") from None
        return {"moves": moves, "players": players, "rules": rules}

    def play(self, asked: PlayRequest) -> PlayAnswer:
        renderer, match = self._seated(asked)
        try:
            match.follow(asked.moves)
        except IllegalMove as refusal:
            move = quoted(asked.moves[len(match.entries)])
            said = f"Move {len(match.entries) + 1}, {move}, is not allowed: {refusal}."
            return self._view(renderer, match, asked, said)
        self._advance(match, asked)
        return self._view(renderer, match, asked, None)

    def _advance(self, match: Match, asked: PlayRequest) -> None:
        deadline = time.monotonic() + _HURRY_SECONDS
        bot_moves = {"move": 1, "all": LONGEST_GAME}.get(asked.advance, 0)
        if asked.advance == "for me" and not isinstance(match.pending, Finished):
            match.make(match.suggestion())
        while asked.advance != "none" and match.is_automatic and time.monotonic() < deadline:
            if isinstance(match.pending, Chance):
                if asked.picks_luck:
                    return
            elif bot_moves:
                bot_moves -= 1
            else:
                return
            match.make(match.suggestion())

    def _view(self, renderer: FaceRenderer, match: Match, asked: PlayRequest, refusal: str | None) -> PlayAnswer:
        viewer = None if asked.shows_all else match.viewer
        question = match.question()
        table: TableView = {
            "svg": None,
            "status": [],
            "spots": {},
            "starts": {},
            "turns": {},
            "flips": [],
            "grips": {},
            "twins": [],
            "outlines": [],
            "size": None,
        }
        report = Report()
        with report.gather(), as_problems():
            scene = match.scene(viewer)
            table["status"] = [line for line in scene.status if line != question]
            table["spots"], table["size"] = scene.spots, scene.size
            table["starts"], table["turns"] = scene.starts, scene.turns
            table["flips"], table["grips"] = list(scene.flips), scene.grips
            table["twins"] = scene.twins
            if scene.elements:
                drawn = renderer.scene(scene)
                table["svg"] = svg_of(drawn).decode()
                boxes = [*scene.starts.values(), *(box for alike in scene.twins for box in alike)]
                table["outlines"] = outlines(drawn, ((x, y, width, height) for x, y, width, height in boxes))
        waits_for, legal = _awaited(match, asked.picks_luck)
        turns = [entry.turn for entry in match.entries]
        return {
            **table,
            "waits_for": waits_for,
            "legal": legal,
            "prompt": question,
            "hints": hints(renderer.project, report),
            "language": renderer.project.language,
            "names": [match.name(seat) for seat in range(len(match.seats))],
            "scores": [{"label": label, "points": points} for label, points in score_table(match)],
            "moves": match.moves,
            "turn": match.game.turn(match.state),
            "undo": match.last_choice(asked.picks_luck),
            "in_turn": turns.count(turns[-1]) if turns else 0,
            "log": [
                {
                    "number": n,
                    "turn": entry.turn,
                    "seat": entry.seat,
                    "move": match.shown(entry, viewer),
                    "words": entry.words,
                }
                for n, entry in enumerate(match.entries, 1)
            ],
            "problems": self.live.quoted(report.problems),
            "refusal": refusal,
        }

    def _at(self, asked: PlayRequest) -> Match:
        match = self._seated(asked)[1]
        try:
            match.follow(asked.moves)
        except IllegalMove as refusal:
            raise error(None, f"the rules no longer allow this game: {refusal}", "start a new game") from None
        return match

    def peek(self, asked: PlayRequest) -> TablePicture:
        """Draws the table as `move` would leave it in an imagined world, so that looking gives nothing away."""
        renderer, match = self._seated(asked)[0], self._at(asked)
        pending = match.pending
        if not isinstance(pending, Decision) or asked.move not in pending.moves:
            return {"svg": None}
        after, _ = match.game.apply(match.game.imagine(match.state, pending.seat, Random(0)), asked.move)
        scene = match.scene(pending.seat, after)
        return {"svg": svg_of(renderer.scene(scene)).decode() if scene.elements else None}

    def transcript(self, asked: PlayRequest) -> TranscriptText:
        return {"text": self._at(asked).transcript()}

    def save(self, asked: PlayRequest) -> SavedExample:
        saved = add_example(self._at(asked), asked.name, asked.shown)
        return {"file": saved.file, "caution": saved.caution}
