"""A summary as tables for a spreadsheet."""

from collections.abc import Iterator, Sequence
from typing import Any

from generator.simulation.summary import Json

_RATE = ("games", "wins", "win_rate", "low", "high")
_CHANGE = ("difference", "difference_low", "difference_high", "within_noise")
Rows = list[Sequence[Any]]


def _change(row: Json) -> list[Any]:
    if change := row.get("win_rate_difference"):
        return [change["value"], *change["interval"], "yes" if change["within_noise"] else "no"]
    return [""] * len(_CHANGE)


def _rates(found: Json) -> Iterator[Sequence[Any]]:
    def line(by: str, name: Any, players: Any, row: Json) -> Sequence[Any]:
        return [by, name, players, row["games"], row["wins"], row["win_rate"], *row["win_rate_interval"], *_change(row)]

    yield line("all", "", "", found)
    yield from (line("players", "", row["players"], row) for row in found["by_players"])
    yield from (line("seat", row["seat"], row["players"], row) for row in found["by_seat"])
    yield from (line("character", row["character"], "", row) for row in found["by_character"])
    for by, rows in (("bot", found["by_bot"]), ("version", found["versions"])):
        for row in rows:
            yield line(by, row[by], "", row)
            yield from (line(by, row[by], part["players"], part) for part in row["by_players"])


def _columns(rows: Sequence[Json], *names: str) -> Rows:
    return [names, *([row[name] for name in names] for row in rows)]


def tables(found: Json) -> dict[str, Rows]:
    """A table with no rows is left out."""
    piece = ("piece", "set", "games", "share", "uses_per_game", "win_rate")
    lengths = found["length"]["by_outcome"]
    made: dict[str, Rows] = {
        "win-rates": [("by", "name", "players", *_RATE, *_CHANGE), *_rates(found)],
        "endings": _columns(found["endings"], "outcome", "reason", "games", "share"),
        "lengths": [
            ("outcome", found["length"]["unit"], "games"),
            *((outcome, *pair) for outcome, spread in lengths.items() for pair in spread["counts"]),
        ],
        "pieces": [
            (*piece, *_CHANGE),
            *([*("" if row[key] is None else row[key] for key in piece), *_change(row)] for row in found["pieces"]),
        ],
        "scores": [("score", "players"), *(found["scores"]["all"]["counts"] if found["scores"] else ())],
        "points": _columns(found["points"], "source", "mean", "winners_mean"),
    }
    return {name: rows for name, rows in made.items() if rows[1:]}
