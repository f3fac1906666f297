"""punchboard simulate"""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial

from generator.commands import common
from generator.simulation.text import as_text
from generator.source import options
from generator.source.diagnostics import Report, quoted
from generator.tasks.simulate import Wishes, simulate, write_report


def arguments(parser: ArgumentParser) -> None:
    common.project_arguments(parser)
    add = parser.add_argument
    games_arguments(parser)
    summary = "heuristic, random, search, a strategy or the game's own (may be repeated)"
    add("--bot", action="append", metavar="NAME", help=summary)
    add("--against", metavar="NAME", help="the bot in the other seats, so that --bot has only one")
    add("--no-advice", action="store_true", help="leave out the extra games that the advice needs")
    common.report_arguments(parser, "simulation")
    add = parser.add_argument_group("comparing versions, on the same seeds").add_argument
    repeated = partial(add, action="append", default=[])
    repeated("--sweep", metavar="KEY=VALUES", help="as in steps=1..4 or preset=easy,hard (may be repeated)")
    repeated("--compare", metavar="OTHER", help="another project, or KEY=VALUE (may be repeated)")
    add("--target", type=win_rate, metavar="RATE", help="search the sweeps for this win rate, as in 50%%")


def games_arguments(parser: ArgumentParser) -> None:
    add, games = parser.add_argument, common.whole(1, 10**9)
    add("--games", type=games, default=1000, metavar="N", help="games for each bot and version (default: 1000)")
    add("--players", type=_players, metavar="N", help="as in 3, 2,4 or 2..4; they share the games (default: all)")
    add("--seed", type=common.SEED, default=1, metavar="N", help="the same seed gives the same games (default: 1)")
    common.jobs_argument(parser)
    add("--cluster", metavar="ADDRESS", help="play on the Dask cluster with this scheduler")


def _players(typed: str) -> tuple[int, ...]:
    spans = [common.span(part, digits=2) for part in typed.split(",")]
    if not all(spans):
        raise ArgumentTypeError(f"expected numbers of players, not {quoted(typed)}; write 3, 2,4 or 2..4")
    return tuple(sorted({count for counts in spans for count in counts}))


def win_rate(typed: str) -> float:
    try:
        return float(common.typed(options.number(0, 1))(typed))
    except ArgumentTypeError:
        raise ArgumentTypeError(f"expected a win rate, not {quoted(typed)}; write 50% or 0.5") from None


def run(given: Namespace) -> int:
    project = common.open_project(given)
    out = common.report_folder(given, project)
    wishes = Wishes(
        given.games,
        given.players or (),
        given.seed,
        given.bot or (),
        given.against,
        given.sweep,
        given.compare,
        given.target,
        common.jobs(given),
        given.cluster,
        out,
        not given.no_advice,
    )
    report = Report()
    done = simulate(project, wishes, report)
    common.show(report.problems)
    print(json.dumps(done.summary) if given.json else as_text(done.summary))
    if out:
        write_report(done, out)
        if not given.json:
            print(f"\n{out / 'report.html'}: the report, with plots; JSON, CSV and two games to replay lie beside it")
    return 130 if done.summary["interrupted"] else 0
