"""punchboard playtest"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from generator.commands import common
from generator.playtests.entry import asked_playtest
from generator.playtests.log import Log
from generator.playtests.report import as_text, report_files
from generator.playtests.sheet import MOST_PLAYERS, sheet_pdf
from generator.project import Project
from generator.project.drawing.renderer import FaceRenderer
from generator.project.loading import playable
from generator.source.diagnostics import Report, UsageError
from generator.system.output import publish
from generator.tasks.playtests import keep_with_predictions, summary_of

_USUAL_PLAYERS = 4
_FLAGS = {"sheet": ("players", "paper", "out"), "add": ("trial", "log"), "report": ("json", "out", "log")}


def arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("action", choices=_FLAGS, help="print a feedback sheet, add a game from one, or report across all games")
    common.project_arguments(parser)
    common.report_arguments(parser, "playtests")
    add("--log", type=Path, metavar="DIR", help="where the playtests are kept (default: playtests, in the project)")
    add("--trial", action="store_true", help="for add: it was your own trial, which no report counts as a playtest")
    players = common.whole(1, MOST_PLAYERS)
    add("--players", type=players, metavar="N", help="for sheet: its columns (default: the game's most, or 4)")
    common.print_arguments(parser, ("paper",))


def _sheet(project: Project, given: Namespace, report: Report) -> None:
    players = given.players or min(project.game.players[-1] if project.engine else _USUAL_PLAYERS, MOST_PLAYERS)
    paper = project.manifest.printing.overruled(vars(given)).paper_size
    if min(paper) < 148:
        raise UsageError("the feedback sheet needs at least A5; add --paper a4")
    out = given.out or project.output_folder("playtests")
    publish(out, {"feedback.pdf": sheet_pdf(FaceRenderer(project), players, (min(paper), max(paper)), report)})
    print(f"{out / 'feedback.pdf'}: one for each game of version {project.version.label}")


def _add(project: Project, given: Namespace, report: Report) -> None:
    log, current = Log(project, given.log), project.version

    def cards_of(code: str) -> Collection[str]:
        return (log.version(code, report) or current).pieces

    game = asked_playtest(current.code, cards_of, is_trial=given.trial)
    print(f"\n{log.add(log.new_name(game.date), game)}: saved", flush=True)
    if game.version == current.code:
        # After the next edit, no bot can play this version any more. The game is saved, so Ctrl-C only skips that.
        with suppress(KeyboardInterrupt):
            keep_with_predictions(project, log, () if game.trial else [len(game.players)], report)
    elif not log.version(game.version, report):
        hint = "if the code is mistyped, mend it in that file"
        report.warn(None, f"version {game.version} is not the project as it is now, and the log does not know it", hint)


def _report(project: Project, given: Namespace, report: Report) -> None:
    found = summary_of(project, Log(project, given.log), report)
    print(json.dumps(found) if given.json else as_text(found))
    common.write_report(given, project, lambda: report_files(found), "the report, with every game, note and card")


def run(given: Namespace) -> int:
    for flags in _FLAGS.values():
        for flag in flags:
            if getattr(given, flag) and flag not in _FLAGS[given.action]:
                raise UsageError(f'--{flag} does not go with "playtest {given.action}"')
    project, report = playable(given.project, common.choices(given)), Report()
    {"sheet": _sheet, "add": _add, "report": _report}[given.action](project, given, report)
    common.show(report.problems)
    return 0
