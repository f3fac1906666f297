"""Opens a copy of Six Bowls from the time when its rules were in Python: a project with `game: rome`.

It plays by the bundled game.yaml, and is drawn like any game of that kind. Its own files keep their meaning.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pydantic import Field

from generator.declared import event_words, figures
from generator.declared.framing import Framing
from generator.declared.table import table, watch
from generator.migrations.six_bowls.boards import parts
from generator.migrations.six_bowls.boards.main_board import main_board
from generator.migrations.six_bowls.boards.player_board import player_board
from generator.migrations.six_bowls.content import Action, Content
from generator.migrations.six_bowls.game import game_of
from generator.migrations.six_bowls.positions import PILES_OF_A_PLAYER
from generator.migrations.six_bowls.words import FormerWords, ask
from generator.plugin import Element, Measures, Plugin, Scene, Stage
from rules_engine import Model, Played

Part = Literal[Action, "wheel", "holdings", "everyone", "time", "demands", "ships", "piles", "stalls"]
_HOLDINGS = ("holdings", "everyone")


class FormerFraming(Model):
    """An example's `figure`. With nothing `before` or `after`, it shows the whole table at the end."""

    before: tuple[Part, ...] = Field(default=(), max_length=4)
    after: tuple[Part, ...] = Field(default=(), max_length=4)
    events: tuple[str, ...] | None = None
    holdings_width: float = Field(default=96, ge=70, le=400)

    def today(self) -> Framing:
        named = dict.fromkeys((*self.before, *self.after))
        zones = tuple(PILES_OF_A_PLAYER) if named.keys() & _HOLDINGS else ()
        given = {"parts": [name for name in named if name not in _HOLDINGS], "zones": zones if named else "all"}
        if set(self.before) & set(self.after):
            given["show"] = "both"
        elif self.before and not self.after:
            given["show"] = "before"
        return Framing.model_validate(given if self.events is None else {**given, "events": self.events})


def _today(stage: Stage) -> Stage:
    """Gives the stage with today's keys in its words, and with ids on its boards."""
    box = stage.game.box

    def measure(elements: Sequence[Element], size: tuple[float, float]) -> Measures:
        match elements:
            case [{"piece": {"name": "board"}}]:
                return Measures(parts.of_the_board(box))
            case [{"piece": {"name": str(name)}}] if name.startswith("wheels/"):
                return Measures(parts.of_a_mat(box))
        return stage.measure(elements, size)

    return replace(stage, say=FormerWords(stage.say, box), measure=measure)


def _figure(stage: Stage, played: Played) -> Scene:
    return figures.framed(_today(stage), played, FormerFraming.model_validate(played.example.figure).today())


plugin = Plugin(
    content=Content,
    game=game_of,
    art={"main-board": main_board, "player-board": player_board},
    table=lambda stage, state, seat: table(_today(stage), state, seat),
    watch=lambda stage, state: watch(_today(stage), state),
    figure=_figure,
    tell=lambda stage, event: event_words.tell(_today(stage), event),
    seat=lambda stage, seat: stage.say(f"seats.{seat}"),
    ask=ask,
)
