"""punchboard simulate"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.commands import common
from generator.source import options
from generator.source.diagnostics import Report, quoted, suggest

if TYPE_CHECKING:
    from generator.project import Project
    from generator.simulation.study import Plan

SEED = common.typed(options.whole(-(10**15), 10**15))


def arguments(parser: ArgumentParser) -> None:
    common.project_arguments(parser)
    add = parser.add_argument
    games = common.typed(options.whole(1, 10**9))
    add("--games", type=games, default=1000, metavar="N", help="games for each bot and version (default: 1000)")
    add("--players", type=_players, metavar="N", help="as in 3, 2,4 or 2..4; they share the games (default: all)")
    add("--seed", type=SEED, default=1, metavar="N", help="the same seed gives the same games (default: 1)")
    add("--bot", action="append", metavar="NAME", help="heuristic, random, search or the game's own (may be repeated)")
    add("--against", metavar="NAME", help="the bot in the other seats, so that --bot has only one")
    add("--json", action="store_true", help="print JSON, and write the report only if --out is given")
    add("--out", type=Path, metavar="DIR", help="where to write the report (default: output/<project>-simulation)")
    common.jobs_argument(parser)
    add("--cluster", metavar="ADDRESS", help="play on the Dask cluster with this scheduler")
    add = parser.add_argument_group("comparing versions, on the same seeds").add_argument
    add(
        "--sweep",
        action="append",
        default=[],
        metavar="KEY=VALUES",
        help="as in steps=1..4 or preset=easy,hard (may be repeated)",
    )
    add(
        "--compare",
        action="append",
        default=[],
        metavar="OTHER",
        help="another project, or KEY=VALUE (may be repeated)",
    )
    add("--target", type=_share, metavar="RATE", help="search the sweeps for this win rate, as in 50%%")


def _players(typed: str) -> tuple[int, ...]:
    found: set[int] = set()
    for part in typed.split(","):
        span = re.fullmatch(r"\s*([0-9]{1,2})(?:(?:\.\.|-)([0-9]{1,2}))?\s*", part)
        if not span or not (counts := range(int(span[1]), int(span[2] or span[1]) + 1)):
            raise ArgumentTypeError(f"expected numbers of players, not {quoted(typed)}; write 3, 2,4 or 2..4")
        found.update(counts)
    return tuple(sorted(found))


def _share(typed: str) -> float:
    try:
        return float(common.typed(options.number(0, 1))(typed))
    except ArgumentTypeError:
        raise ArgumentTypeError(f"expected a win rate, not {quoted(typed)}; write 50% or 0.5") from None


def check_players(game: Any, players: int) -> None:
    if players not in game.players:
        raise common.UsageError(f"the game is for {game.players[0]} to {game.players[-1]} players, not {players}")


def check_bot(game: Any, name: str) -> None:
    from rules_engine.bots import bot_named, bots_of

    if not bot_named(game, name):
        raise common.UsageError(f"unknown bot {quoted(name)}; {suggest(name, bots_of(game))}")


def _plan(given: Namespace, project: "Project", *, writes: bool) -> "Plan":
    from generator.simulation import versions
    from generator.simulation.records import game_of
    from generator.simulation.study import Plan

    try:
        sweeps = [versions.read_sweep(typed) for typed in given.sweep]
    except ValueError as failure:
        raise common.UsageError(f"--sweep: {failure}") from None
    if len(dict(sweeps)) < len(sweeps):
        raise common.UsageError("--sweep names a key twice; give all its values at once, as in steps=1,2,4")
    if (size := versions.size(sweeps)) > versions.MOST_VERSIONS:
        raise common.UsageError(f"the sweeps make {size:,} versions, and the limit is {versions.MOST_VERSIONS:,}")
    if given.target is not None and (not sweeps or given.compare):
        raise common.UsageError("--target searches the ranges of --sweep, and does not go with --compare")
    players = given.players or tuple(project.game.players)
    # A report of one version also shows random play, as the measure of what skill is worth.
    usual = ["heuristic", "random"] if writes and not (sweeps or given.compare) else ["heuristic"]
    bots = list(dict.fromkeys(name.strip() for names in given.bot or usual for name in names.split(",")))

    def check(game: Any) -> None:
        for count in players:
            check_players(game, count)
        for name in (*bots, *filter(None, [given.against])):
            check_bot(game, name)

    check(project.game)
    others = versions.swept(project, sweeps, report := Report())
    others += [versions.other(project, typed) for typed in given.compare]
    common.show(report.problems)
    for version in others:
        try:
            check(game_of(version.rules))
        except common.UsageError as failure:
            raise common.UsageError(f"{version.name}: {failure}") from None
    return Plan(given.games, players, bots, given.against, others, given.target)


def run(given: Namespace) -> int:
    import json

    from generator.simulation import pools
    from generator.simulation.running import Runner
    from generator.simulation.study import study

    project, writes = common.open_project(given), bool(given.out or not given.json)
    plan = _plan(given, project, writes=writes)
    with pools.cluster(given.cluster) if given.cluster else pools.local(min(common.jobs(given), plan.games)) as pool:
        done = study(project, plan, runner := Runner(pool, given.seed))
    if given.json:
        print(json.dumps(done.summary))
    else:
        from generator.simulation.text import as_text

        print(as_text(done.summary))
    if writes:
        from generator.output import publish
        from generator.simulation.report import SWEEP, report_files

        publish(out := given.out or Path("output", f"{project.name}-simulation"), report_files(done), SWEEP)
        if not given.json:
            print(f"\n{out / 'report.html'}: the report, with plots; JSON, CSV and two games to replay lie beside it")
    return 130 if runner.interrupted else 0
