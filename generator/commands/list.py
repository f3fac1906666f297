"""punchboard list"""

import json
from argparse import ArgumentParser, Namespace

from generator.commands import common
from generator.source.diagnostics import Report, printable


def arguments(parser: ArgumentParser) -> None:
    common.project_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, with every field")


def run(given: Namespace) -> int:
    report = Report()
    project = common.open_project(given, report)
    report.stop_if_failed()
    common.show(report.problems)
    if given.json:
        print("[" + ",\n ".join(json.dumps(piece.described()) for piece in project.pieces) + "]")
        return 0
    for pieces in project.sets.values():
        if pieces.pieces:
            width, height = pieces.cutting.size
            most = "up to " if any(piece.cutting.size != (width, height) for piece in pieces.pieces) else ""
            print(f"{printable(pieces.name)}: {pieces.total}, {most}{width:.4g} × {height:.4g} mm")
        for piece in pieces.pieces:
            print(f"{piece.count:5} × {printable(piece.name)}")
    return 0
