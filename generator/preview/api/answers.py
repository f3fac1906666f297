"""What the server tells the page about the project, as JSON."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from generator.preview.live.version_menu import VersionMenu
from generator.source.values import Value


class Excerpt(TypedDict):
    """Numbered `rows` of a table, or else numbered `lines`."""

    line: int
    column: int
    rows: NotRequired[list[tuple[int, list[str]]]]
    lines: NotRequired[list[tuple[int, str]]]


class QuotedProblem(TypedDict):
    """`pieces` are the identities of those that have it."""

    place: str
    message: str
    hint: str
    severity: str
    source: Excerpt | None
    pieces: NotRequired[list[int]]


class PieceFacts(TypedDict):
    id: str
    identity: int
    key: str
    name: str
    count: int
    place: str
    fields: Mapping[str, Value]


class Numbers(TypedDict):
    """By the text of the cell. `unclear` says why a build would not calculate with a cell that looks like a number."""

    values: dict[str, float]
    unclear: dict[str, str]


class SetFacts(TypedDict):
    name: str
    title: str
    size: tuple[float, float]
    margin: tuple[float, float]
    cut: str
    safe: str
    has_back: bool
    columns: list[str]
    numbers: Numbers
    pieces: list[PieceFacts]


class GameFacts(TypedDict):
    players: list[int]
    bots: list[str]
    glance: list[str]


class ProjectFacts(TypedDict):
    title: str
    language: str
    languages: Sequence[str]
    preset: str | None
    presets: list[str]
    modules: dict[str, bool]
    fixed_modules: Sequence[str]
    has_rulebook: bool
    print: dict[str, Value]
    usual_bleed: float
    game: GameFacts | None
    sets: list[SetFacts]


class ProjectAnswer(TypedDict):
    """`project` is as of `good_version`, the last save without errors."""

    version: int
    good_version: int
    name: str
    problems: list[QuotedProblem]
    project: ProjectFacts | None
    versions: VersionMenu


class SurveyedPiece(TypedDict):
    words: str
    severities: list[str]


class SurveyAnswer(TypedDict):
    good_version: int
    pieces: dict[int, SurveyedPiece]
    problems: list[QuotedProblem]


class FaceAnswer(TypedDict):
    key: str
    svg: str | None
    is_stale: bool
    problems: list[QuotedProblem]
