"""punchboard host"""

import ipaddress
import json
import sys
import time
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from generator.commands import common
from generator.hosting.house import House
from generator.hosting.links import base_of_links, checked_url
from generator.hosting.saved import SavedTable, new_table, opened_store
from generator.hosting.server import server_of
from generator.hosting.serving import listener_at
from generator.hosting.table import HostedTable
from generator.play.match import HUMAN
from generator.play.seats import check_bot, check_players, has_turns
from generator.playtests.log import Log
from generator.project import Project
from generator.project.loading import playable
from generator.source.diagnostics import UsageError, counted, error, printable
from rules_engine import IllegalMove

_USUAL_PORT = 8464
_MOST_SEATS = 20
_SECONDS_OF_A_SITTING = 24 * 3600


def arguments(parser: ArgumentParser) -> None:
    common.project_arguments(parser)
    add = parser.add_argument
    add("--seats", metavar="WHO,WHO", help='"human" or a bot for each seat (default: people, two or the fewest)')
    add(
        "--players",
        type=common.whole(1, _MOST_SEATS),
        metavar="N",
        help="how many; any seat not named is a person's",
    )
    add("--free", action="store_true", help="set the pieces out on a free table, though the project has rules")
    add("--tables", type=common.whole(1, 100), default=1, metavar="N", help="how many tables, each with its own links")
    add("--new", action="store_true", help="start a new game with new links, and do not go on with the last")
    add("--trial", action="store_true", help="log the game as your own trial, which no report counts as a playtest")
    add("--log", type=Path, metavar="DIR", help="where the playtests are kept (default: playtests, in the project)")
    add("--seed", type=common.SEED, metavar="N", help="fix the luck, which whoever knows the seed can work out")
    add = parser.add_argument_group("who can reach it").add_argument
    add("--port", type=common.whole(0, 65535), metavar="N", help=f"0 takes any (default: {_USUAL_PORT}, or any)")
    summary = "0.0.0.0 lets in your whole network (default: 127.0.0.1, this machine only)"
    add("--listen", type=ipaddress.ip_address, default="127.0.0.1", metavar="ADDRESS", help=summary)
    add("--url", metavar="ADDRESS", help="the address of your tunnel or proxy, with which the links then start")


def _seats(given: Namespace, project: Project) -> list[str]:
    named = [name.strip() for name in given.seats.split(",")] if given.seats else []
    allowed = project.game.players if project.engine else range(1, _MOST_SEATS + 1)
    players = given.players or len(named) or min(max(2, allowed[0]), allowed[-1])
    if len(named) > players:
        raise UsageError(f"--seats names {len(named)} seats, and --players is {players}")
    if project.engine:
        check_players(project.game, players)
    elif players > _MOST_SEATS:
        raise UsageError(f"a table has at most {_MOST_SEATS} seats")
    for name in set(named) - {HUMAN}:
        if given.free or not has_turns(project):
            raise UsageError(f'a free table has no rules for a bot to follow; make each seat "{HUMAN}"')
        check_bot(project.game, name)
    return named + [HUMAN] * (players - len(named))


def _to_go_on(saved: SavedTable | None, house: House) -> SavedTable:
    """Keeps a game that is under way or not yet in the log. The links of any other table are kept for a day."""
    if not saved or not saved.game:
        return new_table(len(house.seats))
    if saved.game.is_due_in_the_log or (saved.game.started and not saved.game.is_over):
        return saved
    if time.time() - saved.last_used > _SECONDS_OF_A_SITTING:
        return new_table(len(house.seats))
    if saved.game.version != house.project.version.code or not (saved.game.moves or saved.game.notes):
        saved.game = None
    return saved


def _table(house: House, number: int, *, is_new: bool) -> HostedTable:
    saved = _to_go_on(None if is_new else house.store.table(number), house)
    try:
        return HostedTable(house, number, saved)
    except IllegalMove as refusal:
        message = f"the game that is under way does not fit the project as it is now: {refusal}"
        raise error(None, message, "take your edit back to go on with it, or start another with --new") from None


def _print_links(tables: list[HostedTable], base: str) -> None:
    for table in tables:
        if tables[1:]:
            print(f"Table {table.number}")
        for seat in table.people:
            print(f"Player {seat + 1}: {base}/{table.saved.keys[seat]}/")
        print(f"Onlookers: {base}/{table.saved.keys[-1]}/", flush=True)


def _remarks(house: House, tables: list[HostedTable], given: Namespace) -> list[str]:
    project = house.project
    lines = [f"{project.title}, version {project.version.label}. Give each person their own link."]
    for table in tables:
        if table.now.started:
            which = f"Table {table.number}" if tables[1:] else "The last game"
            state = "is over" if table.now.is_over else f"goes on after {counted(len(table.now.moves), 'move')}"
            lines.append(f"{which} {state}. --new starts another, with new links.")
    if given.listen.is_loopback and not given.url:
        lines.append("The links work on this machine only. For other people, add --listen 0.0.0.0 or --url.")
    elif not (given.url or "").startswith("https:"):
        lines.append("The links are not encrypted, so use them only on a network that you trust.")
    return [
        *lines,
        f"Games and notes go to {house.log.shown}. Ctrl-C stops, and the same command goes on.",
    ]


def _ports(asked: int | None, last: int | None) -> list[int]:
    """Lists the ports to try. Unless one is asked for, the first is the one that the links already name."""
    if asked:
        return [asked]
    usual = _USUAL_PORT if asked is None else None
    return [*filter(None, [last, usual]), 0]


def _announce(house: House, tables: list[HostedTable], given: Namespace, port: int) -> None:
    here = base_of_links(given.listen, port)
    _print_links(tables, given.url or here)
    if given.url:
        print(f"Point the tunnel at {here}.", file=sys.stderr)
    print(*map(printable, _remarks(house, tables, given)), sep="\n", file=sys.stderr)


def _sitting(project: Project, seats: list[str], log: Log, given: Namespace) -> str:
    """Names the saved tables. A later release must give the same name, or it would lose the games under way."""
    chosen = project.choices
    version = [chosen.language, chosen.modules, chosen.preset, chosen.settings]
    return json.dumps([str(project.folder.root), version, seats, str(log.path), given.free, given.trial, given.seed])


def run(given: Namespace) -> int:
    given.url = given.url and checked_url(given.url)
    project = playable(given.project, common.choices(given))
    seats, log = _seats(given, project), Log(project, given.log)
    with opened_store(_sitting(project, seats, log, given)) as store:
        house = House(project, seats, store, log, is_free=given.free, is_trial=given.trial, seed=given.seed)
        with closing(house.workers), listener_at(given.listen, *_ports(given.port, store.port())) as listener:
            tables = [_table(house, number, is_new=given.new) for number in range(1, given.tables + 1)]
            port = listener.getsockname()[1]
            store.save_port(port)
            server = server_of(house, tables)
            _announce(house, tables, given, port)
            server.run([listener])
            for table in tables:
                table.catch_up()
    return 0
