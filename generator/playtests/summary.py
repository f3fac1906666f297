"""Sums playtests up, by version and by card. This is the JSON of `playtest report`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean, median
from typing import TypedDict

from generator.playtests.records import KeptVersion, Note, Player, Playtest, Prediction
from generator.project.sets.pieces import changed_cells
from generator.simulation.estimates import wilson
from generator.source.diagnostics import quoted

FORMAT = 1


class Spread(TypedDict):
    count: int
    least: float
    median: float
    most: float


class Rating(TypedDict):
    count: int
    mean: float


class WinRow(TypedDict):
    """Counts one seat's wins, or with no `seat` those of all players together."""

    seat: int | None
    games: int
    wins: float
    interval: tuple[float, float]
    bots: float | None


class BotFigures(TypedDict):
    """`turns` and `scores` are the tenth percentile, the median and the ninetieth."""

    bot: str
    games: int
    turns: tuple[float, float, float] | None
    scores: tuple[float, float, float] | None


class Results(TypedDict):
    """Describes the finished games of one number of players, in which every seat was a person's."""

    players: int
    games: int
    wins: list[WinRow]
    minutes: Spread | None
    turns: Spread | None
    scores: Spread | None
    bots: BotFigures | None


class Remark(TypedDict):
    kind: str
    card: str
    text: str
    moment: str
    turn: int | None
    who: str
    version: str
    file: str


class GameRow(TypedDict):
    file: str
    date: str
    where: str
    players: list[str]
    winners: list[str]
    scores: list[int | None]
    minutes: float | None
    turns: int | None
    finished: bool
    edited: bool


class VersionRow(TypedDict):
    """`changes` are against the version before it in the report, and None if either was not kept."""

    version: str
    name: str
    is_current: bool
    games: list[GameRow]
    with_bots: int
    changes: list[str] | None
    results: list[Results]
    fun: Rating | None
    clarity: Rating | None
    length: dict[str, int]
    again: dict[str, int]
    remarks: list[Remark]


class CardUse(TypedDict):
    """Says how often one player used a card in a game: people in so many `games`, and bots."""

    version: str
    games: int
    people: float
    bots: float | None


class CardRow(TypedDict):
    card: str
    unclear: int
    unfun: int
    notes: list[Remark]
    uses: list[CardUse]


class Summary(TypedDict):
    """`playtests` counts the games that people played. Trials, and games among bots alone, are only counted."""

    format: int
    title: str
    version: str
    playtests: int
    trials: int
    bot_games: int
    versions: list[VersionRow]
    cards: list[CardRow]
    findings: list[str]


Games = Mapping[str, Playtest]
"""By the names of their files."""


def people_of(game: Playtest) -> list[Player]:
    return [player for player in game.players if not player.bot]


def is_a_playtest(game: Playtest) -> bool:
    return not game.trial and bool(people_of(game))


def _is_whole(game: Playtest) -> bool:
    return game.finished and not game.edited


def _spread(values: Iterable[float | None]) -> Spread | None:
    known = [value for value in values if value is not None]
    return {"count": len(known), "least": min(known), "median": median(known), "most": max(known)} if known else None


def _rating(marks: Iterable[int | None]) -> Rating | None:
    known = [mark for mark in marks if mark is not None]
    return {"count": len(known), "mean": round(fmean(known), 2)} if known else None


def _has_a_result(game: Playtest) -> bool:
    """Says whether it is known who won. On a free table each answers for themselves, and one "no" does not tell."""
    return any(player.won for player in game.players) or all(player.won is False for player in game.players)


def _wins(games: Sequence[Playtest], bots: Prediction | None) -> list[WinRow]:
    """Splits a shared win between the winners, as `simulate` does."""
    won = [[bool(player.won) for player in game.players] for game in games if _has_a_result(game)]
    if not won:
        return []
    seats: list[int | None] = list(range(1, len(won[0]) + 1))
    wins = [sum(row[seat] / sum(row) for row in won if row[seat]) for seat in range(len(seats))]
    is_cooperative = bots.is_cooperative if bots else all(len(set(row)) == 1 for row in won)
    if is_cooperative:
        seats, wins = [None], [sum(map(any, won))]
    rates: Sequence[float | None] = (
        bots.win_rates if bots and len(bots.win_rates) == len(seats) else [None] * len(seats)
    )
    rows: list[WinRow] = []
    for seat, count, rate in zip(seats, wins, rates, strict=True):
        low, high = wilson(count, len(won), len(seats))
        interval = round(low, 3), round(high, 3)
        rows.append({"seat": seat, "games": len(won), "wins": round(count, 2), "interval": interval, "bots": rate})
    return rows


def _results(games: Iterable[Playtest], kept: KeptVersion | None) -> Iterator[Results]:
    by_players = defaultdict(list)
    for game in games:
        if _is_whole(game) and people_of(game) == game.players:
            by_players[len(game.players)].append(game)
    for players, own in sorted(by_players.items()):
        bots = kept.bots.get(players) if kept else None
        figures: BotFigures | None = None
        if bots:
            figures = {"bot": bots.bot, "games": bots.games, "turns": bots.turns, "scores": bots.scores}
        yield {
            "players": players,
            "games": len(own),
            "wins": _wins(own, bots),
            "minutes": _spread(game.minutes for game in own),
            "turns": _spread(game.turns for game in own),
            "scores": _spread(player.score for game in own for player in game.players),
            "bots": figures,
        }


def _called(game: Playtest, seat: int) -> str:
    player = game.players[seat]
    return f"{player.bot} bot" if player.bot else player.name or f"Player {seat + 1}"


def _remarks(file: str, game: Playtest) -> Iterator[Remark]:
    def remark(note: Note, kind: str) -> Remark:
        who = _called(game, note.player - 1) if note.player and note.player <= len(game.players) else ""
        return {
            "kind": kind,
            "card": note.card,
            "text": note.text,
            "moment": note.moment,
            "turn": note.turn,
            "who": who,
            "version": game.version,
            "file": file,
        }

    yield from (remark(note, note.kind) for note in game.notes)
    for number, player in enumerate(game.players, 1):
        for kind, text in (("best", player.best), ("change", player.change)):
            if text:
                yield remark(Note(text=text, player=number), kind)


def _game_row(file: str, game: Playtest) -> GameRow:
    names = [_called(game, seat) for seat in range(len(game.players))]
    return {
        "file": file,
        "date": str(game.date),
        "where": game.where,
        "players": names,
        "winners": [name for name, player in zip(names, game.players, strict=True) if player.won],
        "scores": [player.score for player in game.players],
        "minutes": game.minutes,
        "turns": game.turns,
        "finished": game.finished,
        "edited": game.edited,
    }


def _changes(old: KeptVersion, new: KeptVersion) -> Iterator[str]:
    def told(before: Mapping[str, str], after: Mapping[str, str]) -> list[str]:
        cells = changed_cells(before, after).items()
        return [f"{key} from {quoted(was)} to {quoted(now)}" for key, (was, now) in cells if key != "rulebook"]

    for card in {**old.pieces, **new.pieces}:
        if card not in old.pieces or card not in new.pieces:
            yield f"{card} {'is new' if card in new.pieces else 'is gone'}"
        elif old.pieces[card] != new.pieces[card]:
            yield f"{card}: {', '.join(told(old.pieces[card], new.pieces[card]))}"
    yield from told(old.rules, new.rules)
    if old.rules.get("rulebook") != new.rules.get("rulebook"):
        yield "the rulebook has changed"


def _version_row(code: str, games: Games, kept: KeptVersion | None) -> VersionRow:
    people = [player for game in games.values() for player in people_of(game)]
    return {
        "version": code,
        "name": kept.name if kept else "",
        "is_current": False,
        "games": [_game_row(file, game) for file, game in games.items()],
        "with_bots": sum(people_of(game) != game.players for game in games.values()),
        "changes": None,
        "results": list(_results(games.values(), kept)),
        "fun": _rating(player.fun for player in people),
        "clarity": _rating(player.clarity for player in people),
        "length": dict(Counter(player.length for player in people if player.length)),
        "again": dict(Counter("yes" if player.again else "no" for player in people if player.again is not None)),
        "remarks": [remark for file, game in games.items() for remark in _remarks(file, game)],
    }


def _uses(code: str, games: Games, kept: KeptVersion | None) -> Iterator[tuple[str, CardUse]]:
    """Compares by player and game, so that tables of any size, and with bots at them, can be added up."""
    counted = [game for game in games.values() if game.played is not None and _is_whole(game)]
    seats = sum(len(people_of(game)) for game in counted)
    by_people, by_bots = Counter[str](), defaultdict[str, float](float)
    predictions = kept.bots if kept else {}
    for game in counted:
        by_people.update(game.played or {})
        bots = predictions.get(len(game.players))
        for name, uses in bots.played.items() if bots else ():
            by_bots[name] += uses / len(game.players) * len(people_of(game))
    has_bots = all(len(game.players) in predictions for game in counted)
    # Events name a piece without its set.
    keys = {key.partition("/")[2]: key for key in (kept.pieces if kept else ())}
    for name in dict.fromkeys([*by_people, *by_bots]):
        if by_people[name] or by_bots[name]:
            rate = round(by_bots[name] / seats, 2) if has_bots else None
            people = round(by_people[name] / seats, 2)
            yield keys.get(name, name), {"version": code, "games": len(counted), "people": people, "bots": rate}


def summarised(title: str, current: str, everything: Games, kept: Mapping[str, KeptVersion | None]) -> Summary:
    """Gives the summary without its findings. Versions go in the order of their first playtests."""
    by_version: defaultdict[str, dict[str, Playtest]] = defaultdict(dict)
    for file, game in everything.items():
        if is_a_playtest(game):
            by_version[game.version][file] = game
    versions: list[VersionRow] = []
    notes, uses = defaultdict(list), defaultdict(list)
    for code, games in by_version.items():
        row = _version_row(code, games, kept[code])
        row["is_current"] = code == current
        old, new = kept[versions[-1]["version"]] if versions else None, kept[code]
        if old and new:
            row["changes"] = list(_changes(old, new))
        versions.append(row)
        for remark in row["remarks"]:
            if remark["card"]:
                notes[remark["card"]].append(remark)
        for card, use in _uses(code, games, new):
            uses[card].append(use)
    cards: list[CardRow] = []
    for card in sorted({*notes, *uses}, key=lambda card: (-len(notes[card]), card)):
        kinds = Counter(note["kind"] for note in notes[card])
        unclear, unfun = kinds["unclear"], kinds["unfun"]
        cards.append({"card": card, "unclear": unclear, "unfun": unfun, "notes": notes[card], "uses": uses[card]})
    return {
        "format": FORMAT,
        "title": title,
        "version": current,
        "playtests": sum(map(len, by_version.values())),
        "trials": sum(game.trial for game in everything.values()),
        "bot_games": sum(not game.trial and not people_of(game) for game in everything.values()),
        "versions": versions,
        "cards": cards,
        "findings": [],
    }
