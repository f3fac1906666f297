"""punchboard diff"""

import json
import os
from argparse import ArgumentParser, Namespace

from generator.analysis.changes import changes
from generator.analysis.changes_report import changes_lines, changes_page
from generator.commands import common
from generator.project.drawing.renderer import FaceRenderer
from generator.project.loading import playable
from generator.source.diagnostics import Failed, inside, printable


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="the folder of the earlier copy")
    parser.add_argument("new", metavar="NEW", help="the folder of the later copy")
    common.version_arguments(parser)
    common.report_arguments(parser, "diff")


def _opened(name: str, given: Namespace) -> FaceRenderer:
    try:
        return FaceRenderer(playable(name, common.choices(given)))
    except Failed as failure:
        if os.path.isfile(os.path.join(name, "project.yaml")):
            raise inside(name, failure) from None
        raise


def run(given: Namespace) -> int:
    old, new = _opened(given.old, given), _opened(given.new, given)
    found = changes(old, new)
    if given.json:
        print(json.dumps([change.as_json() for change in found]))
    else:
        print(printable("\n".join(changes_lines(found))))
    common.write_report(
        given, new.project, lambda: {"diff.html": changes_page(old, new, found).encode()}, "the faces before and after"
    )
    return 0
