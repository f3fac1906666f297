"""punchboard analyse"""

import json
from argparse import ArgumentParser, Namespace

from generator.analysis.report import as_json, report_files
from generator.commands import common
from generator.project import load
from generator.project.drawing.renderer import FaceRenderer
from generator.project.options.set_options import Comparison
from generator.source.diagnostics import Report, counted, printable
from generator.tasks.analyse import analyse


def arguments(parser: ArgumentParser) -> None:
    common.project_arguments(parser)
    common.report_arguments(parser, "analysis")
    add, runs = parser.add_argument, common.whole(1, 100_000)
    add("--runs", type=runs, default=100, metavar="N", help="how often a tile deck is laid (default: 100)")
    add("--seed", type=common.SEED, default=1, metavar="N", help="the same seed gives the same layings (default: 1)")
    group = parser.add_argument_group('finding a piece that outdoes another (these overrule a set\'s "compare:")')
    for name, summary in (("better", "more is better"), ("cost", "less is better"), ("within", "the two must agree")):
        group.add_argument(
            f"--{name}", action="append", default=[], metavar="COLUMNS", help=f"columns in which {summary}"
        )


def run(given: Namespace) -> int:
    # A claim that fails is a reason to analyse, so it does not stop the analysis.
    report = Report()
    claims = Report()
    project = load(given.project, common.choices(given), report, claims)
    report.stop_if_failed()
    common.show([*report.problems, *(problem._replace(severity="warning") for problem in claims.problems)])
    named = {key: common.listed(getattr(given, key)) for key in Comparison.OPTIONS}
    renderer = FaceRenderer(project)
    sets = analyse(renderer, given.runs, given.seed, Comparison.of(named))
    if given.json:
        print(json.dumps(as_json(sets)))
    else:
        for found in sets:
            heading = f"{found.pieces.name}: {counted(found.pieces.total, 'piece')}"
            print(printable("\n  ".join([heading, *found.findings])))
    common.write_report(given, project, lambda: report_files(renderer, sets), "the report, with pictures")
    return 0
