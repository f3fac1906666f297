"""What the server tells the Play tab, as JSON."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from generator.preview.api.answers import QuotedProblem
from generator.source.values import Text

Waiting = Literal["person", "bot", "luck"]
Rectangle = tuple[float, float, float, float]


class Variant(TypedDict):
    modules: tuple[str, ...]
    preset: str | None
    settings: tuple[str, ...]
    edition: int | None


class OpenedTranscript(TypedDict):
    moves: list[Text]
    players: int | None
    rules: Variant


class TablePicture(TypedDict):
    svg: str | None


class PieceOutline(TypedDict):
    """The SVG `path` of the piece in `box`, which `matrix` puts on the table."""

    box: Rectangle
    path: str
    matrix: Sequence[float]


class TableView(TablePicture):
    status: list[str]
    spots: Mapping[str, Rectangle]
    starts: Mapping[str, Rectangle]
    turns: Mapping[str, float]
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
    """`refusal` says why `moves` are fewer than were asked for. `undo` is how many an undo would leave."""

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
