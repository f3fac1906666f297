"""punchboard diff"""

import json
import os
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from generator.commands import common
from generator.source.diagnostics import Failed, inside, printable

if TYPE_CHECKING:
    from generator.project.drawing.renderer import FaceRenderer


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="the folder of the earlier copy")
    parser.add_argument("new", metavar="NEW", help="the folder of the later copy")
    common.version_arguments(parser)
    common.report_arguments(parser, "diff")


def _opened(name: str, given: Namespace) -> "FaceRenderer":
    from generator.project.drawing.renderer import FaceRenderer
    from generator.project.loading import playable

    try:
        return FaceRenderer(playable(name, common.choices(given)))
    except Failed as failure:
        raise inside(name, failure) if os.path.isfile(os.path.join(name, "project.yaml")) else failure from None


def run(given: Namespace) -> int:
    from generator.analysis.changes import changes
    from generator.analysis.changes_report import changes_lines, changes_page
    from generator.system.output import publish

    old, new = _opened(given.old, given), _opened(given.new, given)
    found = changes(old, new)
    if given.json:
        print(json.dumps([change.as_json() for change in found]))
    else:
        print(printable("\n".join(changes_lines(found))))
    if out := common.report_folder(given, new.project):
        publish(out, {"diff.html": changes_page(old, new, found).encode()})
        if not given.json:
            print(f"\n{out / 'diff.html'}: the faces before and after")
    return 0
