"""What the server tells the Play tab, as JSON."""

from collections.abc import Mapping, Sequence
from typing import Literal

from typing_extensions import TypedDict

from generator.preview.api.answers import QuotedProblem

Waiting = Literal["person", "bot", "luck"]
Rectangle = tuple[float, float, float, float]


class PlayedVersion(TypedDict):
    """Names the version of the game that a transcript was played in."""

    modules: tuple[str, ...]
    preset: str | None
    settings: tuple[str, ...]
    edition: int | None


class OpenedTranscript(TypedDict):
    moves: Sequence[str]
    players: int | None
    rules: PlayedVersion


class TranscriptText(TypedDict):
    text: str


class SavedExample(TypedDict):
    file: str
    caution: str


class TablePicture(TypedDict):
    svg: str | None


class PieceOutline(TypedDict):
    """Gives the SVG `path` of the piece in `box`, which `matrix` puts on the table."""

    box: Rectangle
    path: str
    matrix: Sequence[float]


class TableView(TablePicture):
    status: list[str]
    spots: Mapping[str, Rectangle]
    starts: Mapping[str, Rectangle]
    turns: Mapping[str, float]
    flips: Sequence[str]
    grips: Mapping[str, Rectangle]
    twins: Sequence[Sequence[Rectangle]]
    outlines: list[PieceOutline]
    size: tuple[float, float] | None


class Score(TypedDict):
    label: str
    points: list[int]


class LogEntry(TypedDict):
    number: int
    turn: int
    seat: int | None
    move: str
    words: list[str]


class PlayAnswer(TableView):
    """Describes a position and how it came about.

    `refusal` says why `moves` are fewer than were asked for. `undo` is how many moves an undo would leave.
    """

    waits_for: Waiting | None
    legal: Sequence[str]
    prompt: str
    hints: dict[str, str]
    language: str
    names: list[str]
    scores: list[Score]
    moves: list[str]
    turn: int
    undo: int | None
    in_turn: int
    log: list[LogEntry]
    problems: list[QuotedProblem]
    refusal: str | None
