"""Tallies as the JSON of `simulate`. The text, the page and the tables are all made from this."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from generator.simulation.estimates import Estimate, moments, paired, quantile, stratified, wilson
from generator.simulation.records import Lineup, Wins
from generator.simulation.tally import Tally

Json = dict[str, Any]


def _rounded(value: Any) -> float:
    return round(float(value), 6) + 0.0


def rate(wins: Wins, games: int) -> Json:
    interval = [_rounded(end) for end in wilson(wins, games)]
    count = int(wins) if wins == int(wins) else _rounded(wins)
    return {"games": games, "wins": count, "win_rate": _rounded(wins / games), "win_rate_interval": interval}


def overall(tally: Tally) -> Json:
    return rate(sum(tally["won players"].values()), tally.games)


def _difference(estimate: Estimate | None, looks: int, most: float = float("inf")) -> Json | None:
    if estimate is None:
        return None
    interval = [_rounded(max(min(end, most), -most)) for end in estimate.interval()]
    return {"value": _rounded(estimate.value), "interval": interval, "within_noise": not estimate.is_clear(looks)}


def _spread(counts: Mapping[int, int]) -> Json | None:
    if not counts:
        return None
    mean, deviation = moments(counts)
    marks = {"least": 0, "tenth": 0.1, "median": 0.5, "ninetieth": 0.9, "most": 1}
    return {
        "mean": _rounded(mean),
        "deviation": _rounded(deviation),
        **{name: quantile(counts, share) for name, share in marks.items()},
        "counts": [[value, times] for value, times in sorted(counts.items())],
    }


def _lengths(tally: Tally, only: str | int | None = None) -> Counter[int]:
    """Of all games, or `only` of those with that outcome or that number of players."""
    lengths: Counter[int] = Counter()
    for (outcome, players, length), games in tally["length"].items():
        if only in (None, outcome, players):
            lengths[length] += games
    return lengths


def _by_players(tally: Tally) -> list[Json]:
    return [{"players": players, **rate(wins, games)} for players, wins, games in tally.rates("players")]


def brief(tally: Tally, looks: int = 1) -> Json:
    """One lineup among `looks` that are each held against the first."""
    found = overall(tally) | {"mean_length": _rounded(moments(_lengths(tally))[0])}
    found["mean_score"] = _rounded(moments(tally["score"])[0]) if tally["score"] else None
    for name, table in (("win_rate", "more wins"), ("length", "more length"), ("score", "more score")):
        estimate = paired(tally[table]) if tally[table] else None
        found[f"{name}_difference"] = _difference(estimate, looks, 1 if name == "win_rate" else float("inf"))
    return found | {"by_players": _by_players(tally)}


def _effects(tally: Tally, table: str, everyone: str) -> dict[str, Json]:
    """For each character or piece: how its sides did, and how much better than like sides without it."""
    whole = {stratum: (wins, games) for stratum, wins, games in tally.rates(everyone)}
    strata: defaultdict[str, list[tuple[Wins, int, Wins, int]]] = defaultdict(list)
    for (name, stratum), wins, games in tally.rates(table):
        strata[name].append((wins, games, *whole[stratum]))
    return {
        name: rate(sum(part[0] for part in parts), sum(part[1] for part in parts))
        | {"win_rate_difference": _difference(stratified(parts), len(strata), 1)}
        for name, parts in strata.items()
    }


def _pieces(tally: Tally, sets: Mapping[str, Sequence[str]]) -> list[Json]:
    """A piece that no game used is listed too, if others of its set were."""
    effects, homes = _effects(tally, "piece", "hands"), dict.fromkeys(tally["used"], "")
    # A token may have the name of a tile. The name then goes to the set of which most was used.
    for name in sorted(sets, key=lambda name: -len(tally["used"].keys() & sets[name])):
        if any(homes.get(piece) == "" for piece in sets[name]):
            homes |= {piece: name for piece in sets[name] if not homes.get(piece)}
    return [
        {
            "piece": piece,
            "set": home,
            "games": tally["used"][piece],
            "share": _rounded(tally["used"][piece] / tally.games),
            "uses_per_game": _rounded(tally["uses"][piece] / tally.games),
            **{key: effects.get(piece, {}).get(key) for key in ("win_rate", "win_rate_difference")},
        }
        for piece, home in sorted(homes.items(), key=lambda pair: (pair[1], -tally["used"][pair[0]], pair[0]))
    ]


def _seats(tally: Tally) -> Iterable[Json]:
    for (players, seat), wins, games in tally.rates("seat"):
        low, high = wilson(wins, games, len(tally["seat"]))
        # A game that nobody wins lowers every seat's share alike.
        fair = float(tally["won sides"][players] / tally["sides"][players])
        yield {"players": players, "seat": seat + 1, **rate(wins, games), "within_noise": low <= fair <= high}


def _points(tally: Tally) -> list[Json]:
    totals = tally["totals"]
    return [
        {
            "source": source,
            "mean": _rounded(points / totals["seats"]),
            "winners_mean": _rounded(tally["winners' points"][source] / max(totals["winners"], 1)),
        }
        for source, points in sorted(tally["points"].items(), key=lambda pair: (-pair[1], pair[0]))
    ]


def _examples(tally: Tally, lineup: Lineup) -> Json:
    """Typical: the commonest ending, nearest the median length. Extreme: the widest scores, or the oddest length."""
    ending = min(tally["ending"], key=lambda ending: (-tally["ending"][ending], ending))
    median = quantile(_lengths(tally), 0.5)
    margin = quantile(Counter(course.margin for course in tally.first), 0.5)
    courses = sorted(tally.first, key=tally.first.__getitem__)
    chosen = {
        "typical": min(courses, key=lambda c: (c[:2] != ending, abs(c.length - median), abs(c.margin - margin))),
        "extreme": max(courses, key=lambda c: (c.outcome == "unfinished", c.margin, abs(c.length - median))),
    }
    return {
        name: {"game": tally.first[course] + 1, "players": lineup.table(tally.first[course])[0], **course._asdict()}
        for name, course in chosen.items()
    }


def in_detail(tally: Tally, lineup: Lineup, sets: Mapping[str, Sequence[str]]) -> Json:
    totals = tally["totals"]
    endings = sorted(tally["ending"].items(), key=lambda pair: (-pair[1], pair[0]))
    scores = {
        name: _spread(tally[table]) for name, table in (("all", "score"), ("best", "best score"), ("lead", "lead"))
    }
    return {
        **overall(tally),
        "kind": "competitive" if totals["rivals"] else "cooperative",
        "shared_wins": totals["shared"],
        "by_players": _by_players(tally),
        "by_seat": list(_seats(tally)),
        "by_character": [{"character": name, **row} for name, row in _effects(tally, "character", "sides").items()],
        "length": {
            "unit": "turns" if totals["turns"] else "moves",
            "mean_moves": _rounded(totals["moves"] / tally.games),
            **(_spread(_lengths(tally)) or {}),
            "by_players": {str(n): _spread(_lengths(tally, n)) for n in sorted(tally["players"])},
            "by_outcome": {
                outcome: _spread(_lengths(tally, outcome)) for outcome in sorted({o for (o, _), _ in endings})
            },
        },
        "endings": [
            {"outcome": outcome, "reason": reason, "games": games, "share": _rounded(games / tally.games)}
            for (outcome, reason), games in endings
        ],
        "scores": scores if tally["score"] else None,
        "points": _points(tally),
        "pieces": _pieces(tally, sets),
        "examples": _examples(tally, lineup),
    }
