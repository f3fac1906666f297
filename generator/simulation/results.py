"""The JSON of `simulate`, as types."""

from typing import Literal, TypedDict, final


class Rate(TypedDict):
    games: int
    wins: float
    win_rate: float
    win_rate_interval: list[float]


class Difference(TypedDict):
    value: float
    interval: list[float]
    within_noise: bool


class ComparedRate(Rate):
    """The difference is None if there is nothing to compare with."""

    win_rate_difference: Difference | None


@final
class PlayersRow(Rate):
    players: int
    fair_share: float


@final
class SeatRow(Rate):
    players: int
    seat: int
    within_noise: bool


class CharacterRow(ComparedRate):
    character: str


class Brief(ComparedRate):
    """One lineup, held against the first."""

    mean_length: float
    mean_score: float | None
    length_difference: Difference | None
    score_difference: Difference | None
    by_players: list[PlayersRow]


class BotRow(Brief):
    bot: str
    against: str | None


class VersionRow(Brief):
    version: str
    settings: dict[str, str]


RateRow = PlayersRow | SeatRow | ComparedRate


def difference_of(row: RateRow) -> Difference | None:
    if "win_rate_difference" not in row:
        return None
    return row["win_rate_difference"]


class Spread(TypedDict):
    """`counts` has pairs of a value and how often it came."""

    mean: float
    deviation: float
    least: int
    tenth: int
    median: int
    ninetieth: int
    most: int
    counts: list[list[int]]


class Lengths(Spread):
    unit: Literal["turns", "moves"]
    mean_moves: float
    by_players: dict[str, Spread]
    by_outcome: dict[str, Spread]


class Scores(TypedDict):
    all: Spread
    best: Spread
    lead: Spread | None


class HandworkRow(Spread):
    """Over the worst turn of each game."""

    measure: str


class EndingRow(TypedDict):
    outcome: str
    reason: str
    games: int
    share: float


class PointsRow(TypedDict):
    source: str
    mean: float
    winners_mean: float


class PieceRow(TypedDict):
    piece: str
    set: str
    games: int
    share: float
    uses_per_game: float
    win_rate: float | None
    win_rate_difference: Difference | None


class ExampleGame(TypedDict):
    """`game` is counted from 1."""

    game: int
    players: int
    outcome: str
    reason: str
    length: int
    margin: int


class Details(Rate):
    """All that is known of the first lineup."""

    kind: Literal["competitive", "cooperative"]
    shared_wins: int
    by_players: list[PlayersRow]
    by_seat: list[SeatRow]
    by_character: list[CharacterRow]
    length: Lengths
    handwork: list[HandworkRow]
    endings: list[EndingRow]
    scores: Scores | None
    points: list[PointsRow]
    pieces: list[PieceRow]
    examples: dict[str, ExampleGame]


class Target(TypedDict):
    """The win rate that was asked for, and the version that came nearest."""

    win_rate: float
    version: str
    settings: dict[str, str]
    reached: bool


class Summary(Details):
    format: int
    title: str
    seed: int
    players: list[int]
    bot: str
    against: str | None
    preset: str | None
    modules: list[str]
    set: list[str]
    interrupted: bool
    by_bot: list[BotRow]
    versions: list[VersionRow]
    target: Target | None
    findings: list[str]
