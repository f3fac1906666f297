"""The format of a playtest's file, and of what is kept about each version. docs/playtests.md describes both."""

import datetime
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rules_engine import Model

FORMAT = 1
LONGEST_NAME, LONGEST_NOTE = 40, 1000
Kind = Literal["unclear", "unfun", "other"]
Length = Literal["short", "right", "long"]


def one_line(text: object) -> object:
    """Makes one line of a person's text, with nothing in it that could steer a terminal or reverse a sentence."""
    if not isinstance(text, str):
        return text
    # The joiners are not printable, but Persian and emoji need them.
    kept = (letter if letter.isprintable() or letter in "\u200c\u200d" else " " for letter in text)
    return " ".join("".join(kept).split())


def _date(typed: object) -> object:
    try:
        return datetime.date.fromisoformat(typed) if isinstance(typed, str) else typed
    except ValueError:
        raise ValueError("this is no date that can be read one way; write it as 2027-01-31") from None


Name = Annotated[str, Field(max_length=LONGEST_NAME), BeforeValidator(one_line)]
Words = Annotated[str, Field(max_length=LONGEST_NOTE), BeforeValidator(one_line)]
Mark = Annotated[int, Field(ge=1, le=5)]
Count = Annotated[int, Field(ge=0, le=10**9)]
Minutes = Annotated[float, Field(ge=0, le=100_000)]
Score = Annotated[int, Field(ge=-(10**18), le=10**18)]
VersionCode = Annotated[str, Field(pattern=r"^[0-9a-f]{6}$")]


class Answers(Model):
    """What one player says after a game. Any question may be left open."""

    fun: Mark | None = None
    clarity: Mark | None = None
    length: Length | None = None
    again: bool | None = None
    best: Words = ""
    change: Words = ""


class Player(Answers):
    """A seat of a playtest. One with a `bot` was not played by a person. `minutes` is the time spent on its moves."""

    name: Name = ""
    bot: Name = ""
    score: Score | None = None
    won: bool | None = None
    minutes: Minutes | None = None


class Note(Model):
    """A mark on a card or on a moment. `move` counts the transcript's moves up to that moment."""

    kind: Kind = "other"
    card: Words = ""
    text: Words = ""
    player: Annotated[int, Field(ge=1)] | None = None
    turn: Count | None = None
    move: Count | None = None
    moment: Words = ""


class Playtest(Model):
    """One game. A `trial` is the designer's own, and a game that was `edited` was played in several versions."""

    format: Annotated[int, Field(ge=1)] = FORMAT
    version: VersionCode
    date: Annotated[datetime.date, BeforeValidator(_date)]
    where: Literal["hosted", "free table", "paper"] = "paper"
    trial: bool = False
    edited: bool = False
    finished: bool = True
    started: Words = ""
    ended: Words = ""
    minutes: Minutes | None = None
    turns: Count | None = None
    undos: Count = 0
    transcript: Words = ""
    players: Annotated[list[Player], Field(min_length=1, max_length=99)]
    notes: list[Note] = Field(default_factory=list)
    played: dict[str, Count] | None = None


class Prediction(Model):
    """What bots did in one version, with one number of players. `turns` and `scores` are (tenth, median, ninetieth)."""

    bot: str
    games: int
    is_cooperative: bool
    win_rates: list[float]
    turns: tuple[float, float, float] | None
    scores: tuple[float, float, float] | None
    played: dict[str, float]


class KeptVersion(Model):
    """What a version was, kept so that a report can tell it from the others after the project has moved on."""

    format: int = FORMAT
    name: Words = ""
    pieces: dict[str, dict[str, str]]
    rules: dict[str, str]
    bots: dict[int, Prediction] = Field(default_factory=dict)
