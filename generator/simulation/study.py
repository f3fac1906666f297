"""One run of `simulate`: the lineups that it plays, and the summary of them all."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise, permutations
from typing import NamedTuple

from generator.project import Project, load
from generator.simulation import summary
from generator.simulation.advice.advising import advise, weigh_the_changes
from generator.simulation.findings import findings
from generator.simulation.lineups import UNFINISHED, Lineup, rules_of, unpacked
from generator.simulation.racing import race
from generator.simulation.records import played
from generator.simulation.results import BotRow, Brief, Details, Summary, Target, VersionRow
from generator.simulation.running import Runner
from generator.simulation.tally import Tally
from generator.simulation.versions import Version, changed

FORMAT = 1
_AFTER_CTRL_C = 20
_MOST_IN_DETAIL = 24
_LOOKS_FOR_AN_END, _MOSTLY = (4, 40), 0.75
_STRATEGY_GAMES, _FEWEST_STRATEGY_GAMES = 4, 60


class Plan(NamedTuple):
    games: int
    players: tuple[int, ...]
    bots: Sequence[str]
    against: str | None
    versions: Sequence[Version]
    target: float | None
    advises: bool


class Study(NamedTuple):
    """`project` and `lineup` are the version and the bot that the details are about."""

    summary: Summary
    project: Project
    lineup: Lineup


def has_rivals(project: Project, players: int) -> bool:
    """Only its ending tells whether a game is competitive."""
    return bool(played(Lineup(rules_of(project), (players,), "random"), 0, range(1)).where_the_ending("has_rivals")[0])


def study(project: Project, plan: Plan, runner: Runner) -> Study:
    """Raises KeyboardInterrupt if Ctrl-C came before any game had finished."""
    first = Lineup(rules_of(project), plan.players, plan.bots[0], plan.against)
    if {*plan.bots, plan.against or "random"} != {"random"}:
        first = first.taught()
    numbers, versions = range(plan.games), plan.versions
    lineups = _of_the_versions(first, versions, runner)
    rows: list[VersionRow] = []
    best = None
    if plan.target is not None:
        nearest, tallies = race(lineups, plan.games, plan.target, runner)
        best = versions[nearest]
        rows = [_version_row(version, tally) for version, tally in zip(versions, tallies, strict=True)]
        # The winner of a race was also lucky in it, so it is measured again on games that took no part.
        project = load(project.folder.root, changed(project.choices, best.settings))
        first, numbers = lineups[nearest], range(plan.games, 2 * plan.games)
        numbers, versions, lineups = numbers[:_AFTER_CTRL_C] if runner.interrupted else numbers, [], []
    # Among equals a bot wins its fair share however it plays, so rivals are measured against the first bot.
    rivals = plan.against or (first.bot if plan.bots[1:] and has_rivals(project, plan.players[-1]) else None)
    bots = [first, *(first._replace(bot=bot, against=rivals) for bot in plan.bots[1:])]
    in_detail = [True, *[False] * len(bots[1:]), *[len(versions) <= _MOST_IN_DETAIL] * len(versions)]
    tallies, is_endless = _played([*bots, *lineups], numbers, in_detail, runner)
    own, of_bots, of_versions = tallies[0], tallies[: len(bots)], tallies[len(bots) :]
    sets = {name: [piece.name for piece in pieces.pieces if piece.count] for name, pieces in project.sets.items()}
    for version, lineup, tally in zip(versions, lineups, of_versions, strict=True):
        details = summary.in_detail(tally, lineup, sets) if tally.endings else None
        rows.append(_version_row(version, tally, len(versions), details))
    found = _summary(project, first, runner.seed, summary.in_detail(own, first, sets), summary.brief(own))
    found["by_bot"] = [_bot_row(*pair, first, len(bots) - 1) for pair in zip(bots, of_bots, strict=True)]
    if rivals and not plan.against:
        found["by_bot"][0] = {**found["by_bot"][0], **summary.over_all_seats(own), "against": rivals}
    found["versions"] = rows
    if best and plan.target is not None:
        found["target"] = _target(plan.target, best, found["win_rate_interval"])
    if not (runner.interrupted or is_endless or first.bot == "random"):
        try:
            found["strategies"] = _strategies(first, own, runner)
            if plan.advises and found["practice_games"] != 0:
                advise(found, project, first, own, runner)
                weigh_the_changes(rows, lineups, of_versions, first, runner)
        except KeyboardInterrupt:
            runner.interrupted = True
    found["interrupted"] = runner.interrupted
    found["findings"] = findings(found)
    return Study(found, project, first)


def _played(
    lineups: Sequence[Lineup], numbers: range, in_detail: Sequence[bool], runner: Runner
) -> tuple[list[Tally], bool]:
    """Also says whether it gave up, as most of the first games did not end."""
    tallies, is_endless = [Tally() for _ in lineups], False
    for start, end in pairwise((0, *_LOOKS_FOR_AN_END, None)):
        if numbers[start:end] and not is_endless and not (start and runner.interrupted):
            more = runner.play(lineups, numbers[start:end], in_detail)
            tallies = [tally + added for tally, added in zip(tallies, more, strict=True)]
            is_endless = tallies[0].endings[UNFINISHED.outcome, UNFINISHED.reason] > _MOSTLY * tallies[0].games
    if not tallies[0].games:
        raise KeyboardInterrupt
    return tallies, is_endless


def _summary(project: Project, lineup: Lineup, seed: int, details: Details, brief: Brief) -> Summary:
    return {
        "format": FORMAT,
        "title": project.title,
        "seed": seed,
        "players": list(lineup.players),
        "bot": lineup.bot,
        "against": lineup.against,
        "preset": project.preset,
        "modules": list(project.modules),
        "set": list(project.choices.settings),
        "interrupted": False,
        **details,
        "as_it_is": brief,
        "by_bot": [],
        "versions": [],
        "target": None,
        "practice_games": _practice_games(lineup),
        "strategies": [],
        "advice": [],
        "games_for_advice": None,
        "price_columns": [],
        "goods": [],
        "pairs": [],
        "trust": None,
        "findings": [],
    }


def _practice_games(lineup: Lineup) -> int | None:
    """Is 0 if the bots could not practise, and None if they had no need to."""
    if not lineup.lesson:
        return None
    lesson = unpacked(lineup.lesson)
    return None if lesson.work and not lesson.games else lesson.games


def _strategies(first: Lineup, own: Tally, runner: Runner) -> list[BotRow]:
    """Each has one seat against each other one. In a game with no rivals it has all the seats."""
    names = ["heuristic", *first.coach.strategies] if first.coach else []
    if len(names) < 2:
        return []
    pairs = permutations(names, 2) if own.games_with_rivals else ((name, None) for name in names)
    lineups = [first._replace(bot=bot, against=against) for bot, against in pairs]
    games = min(own.games, max(_STRATEGY_GAMES * own.games // len(lineups), _FEWEST_STRATEGY_GAMES))
    tallies = runner.play_all(lineups, range(games), label="strategies")
    return [_bot_row(*pair, first._replace(against=None), len(lineups)) for pair in zip(lineups, tallies, strict=True)]


def _of_the_versions(first: Lineup, versions: Sequence[Version], runner: Runner) -> list[Lineup]:
    lineups = [first._replace(rules=version.rules) for version in versions]
    if not first.lesson:
        return lineups
    new = [lineup for lineup in lineups if lineup.rules != first.rules]
    taught = dict(zip(new, runner.each("practice", [partial(one.taught, first.lesson) for one in new]), strict=True))
    return [taught.get(lineup, lineup) for lineup in lineups]


def _version_row(version: Version, tally: Tally, looks: int = 1, details: Details | None = None) -> VersionRow:
    return {
        "version": version.name,
        "settings": version.settings,
        **summary.brief(tally, looks),
        "changed_pieces": [],
        "by_seat": details["by_seat"] if details else [],
        "by_character": details["by_character"] if details else [],
        "endings": details["endings"] if details else [],
        "scores": details["scores"] if details else None,
        "points": details["points"] if details else [],
        "pieces": details["pieces"] if details else [],
        "actions": details["actions"] if details else [],
    }


def _bot_row(lineup: Lineup, tally: Tally, first: Lineup, looks: int) -> BotRow:
    row: BotRow = {"bot": lineup.bot, "against": lineup.against, **summary.brief(tally, looks)}
    if lineup.against != first.against:
        row["win_rate_difference"] = None  # One seat that goes round is not the first seat.
    return row


def _target(win_rate: float, best: Version, measured: Sequence[float]) -> Target:
    low, high = measured
    return {"win_rate": win_rate, "version": best.name, "settings": best.settings, "reached": low <= win_rate <= high}
