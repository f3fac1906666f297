"""punchboard balance"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from generator.commands import common
from generator.commands.simulate import games_arguments, win_rate
from generator.editing.settings import apply_settings
from generator.simulation.aiming import Aim
from generator.simulation.phrases import listed, number, percent
from generator.source.diagnostics import UsageError, counted, printable
from generator.tasks.balance import Balanced, Wishes, balance


def arguments(parser: ArgumentParser) -> None:
    common.project_arguments(parser)
    add = parser.add_argument
    summary = "what may change: cards.cost, cards.cost=1..8, tiles.count or a rule's name (may be repeated)"
    add("--vary", action="append", required=True, metavar="WHAT", help=summary)
    aim = parser.add_mutually_exclusive_group().add_argument
    aim(
        "--target", type=win_rate, metavar="RATE", help="meet this win rate, as in 50%%, and do not even the pieces out"
    )
    aim("--length", type=common.whole(1, 50_000), metavar="TURNS", help="meet this mean length")
    add("--apply", action="store_true", help="write the changes into the project's files")
    add("--json", action="store_true", help="print JSON")
    games_arguments(parser)


def run(given: Namespace) -> int:
    project = common.open_project(given)
    if given.apply and given.set:
        raise UsageError("--apply does not go with --set: the changes would only hold with that setting")
    aim = Aim("length", given.length) if given.length else None
    aim = Aim("win_rate", given.target) if given.target is not None else aim
    wishes = Wishes(given.vary, aim, given.games, given.players or (), given.seed, common.jobs(given), given.cluster)
    found = balance(project, wishes)
    is_applied = given.apply and bool(found["changes"]) and not found["interrupted"]
    print(json.dumps(found) if given.json else printable("\n".join(_lines(found))))
    if is_applied:
        apply_settings(project, {change["key"]: change["to"] for change in found["changes"]})
    if found["changes"] and not given.json:
        print(
            "The changes are in the project's files." if is_applied else "Add --apply to write them into the project."
        )
    return 130 if found["interrupted"] else 0


def _lines(found: Balanced) -> Iterator[str]:
    changes, aim = found["changes"], found["aim"]
    yield f"{counted(len(changes), 'change')}:" if changes else "No changes."
    width = max((len(change["key"]) for change in changes), default=0)
    for change in changes:
        yield f"  {change['key']:{width}}  {change['from'] or 0} → {change['to']}"
    if found["interrupted"]:
        yield "The search was stopped early."
    elif aim:
        shown = percent if aim["measure"] == "win_rate" else number
        name = "The win rate" if aim["measure"] == "win_rate" else "The mean length"
        was = f" was {shown(aim['before'])}, and on fresh seeds it" if changes else ""
        verdict = "meets" if found["confirmed"] else "misses"
        yield f"{name}{was} is {shown(aim['after'])}. That {verdict} the aim of {shown(aim['value'])}."
    elif found["confirmed"]:
        yield "In fresh games, no piece is out of line."
    if found["left"]:
        names = listed([f"{one['piece']} is {one['verdict']}" for one in found["left"]], 12)
        yield f"Still out of line in fresh games: {names}. Allow more columns with --vary."
