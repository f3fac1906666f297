"""The `punchboard` command. A command's module is imported only when that command runs."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from generator.system import garbage

COMMANDS = {
    "new": "start a project from your spreadsheet, pictures or PDF, or from a starter",
    "pull": "fetch the project's tables again from Google Sheets, or from another address",
    "icons": "search for icons, and copy them into the project with their credits",
    "draft": "write the first draft of a rulebook from the game's rules",
    "build": "check a project, then write its sheets and rulebook",
    "check": "report every problem that a build would, and write nothing",
    "preview": "see every edit at once, and play the game, in a browser",
    "list": "show the pieces as they were read",
    "analyse": "report on a deck's edges, holes and values",
    "odds": "work out the exact chance of a draw or of a roll",
    "diff": "show the pieces that differ between two copies of a project",
    "export": "write the faces as PNG or SVG, for a virtual table, or as a contact sheet",
    "calibrate": "write a page that measures how far your printer shifts the backs",
    "replay": "play examples or a transcript with the game's engine",
    "simulate": "let bots play many games, and report on balance",
    "balance": "search for the smallest changes that balance a game",
    "play": "play the game in the terminal",
    "host": "give each player a link to a seat, with or without rules",
    "playtest": "enter a game that was played on paper, and report across playtests",
    "schema": "print the JSON Schema of project.yaml, for editors",
}


def make_parser(chosen: Sequence[str]) -> argparse.ArgumentParser:
    """Makes the parser, in which only the `chosen` commands have their options."""
    parser = argparse.ArgumentParser(
        prog="punchboard",
        description="Print-and-play sheets and rulebooks for board games.",
        epilog='"punchboard COMMAND --help" lists the options. '
        "Exit status: 0 done, 1 errors in the project, 2 wrong usage.",
    )
    parser.add_argument("--version", action="store_true", help="show the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        description = summary[0].upper() + summary[1:] + "."
        command = commands.add_parser(name, help=summary, description=description, allow_abbrev=False)
        if name in chosen:
            module = import_module(f"generator.commands.{name}")
            module.arguments(command)
            command.set_defaults(run=module.run, parser=command)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The shell closed it, as with >&-.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for channel in (sys.stdout, sys.stderr):
        if isinstance(channel, io.TextIOWrapper):
            channel.reconfigure(errors="backslashreplace")
    parser = make_parser(words[:1])
    given = parser.parse_args(words)
    if given.version:
        from importlib.metadata import version

        print(f"punchboard {version('punchboard')}")
        return 0
    if not given.command:
        parser.print_help(sys.stderr)
        return 2
    return _run(given)


def program() -> int:
    """Runs as the installed command."""
    is_a_build = sys.argv[1:2] in (["build"], ["check"])
    gc.set_threshold(garbage.FOR_A_BUILD if is_a_build else garbage.FOR_LONG_WORK, 20, 20)
    status = main()
    gc.freeze()  # Python would go through every object once more as it exits: a tenth of a small build.
    return status


def _run(given: argparse.Namespace) -> int:
    from generator.commands.common import show
    from generator.source.diagnostics import Failed, UsageError, out_of_memory, system_error

    try:
        status = given.run(given)
        sys.stdout.flush()
    except UsageError as failure:
        given.parser.error(str(failure))
    except Failed as failure:
        show(failure.problems)
        return 1
    except MemoryError:
        show(out_of_memory().problems)
        return 1
    except KeyboardInterrupt:
        print("stopped", file=sys.stderr)
        return 130
    except BrokenPipeError:
        _drop_what_cannot_be_written()
        return 141
    except OSError as failure:
        _drop_what_cannot_be_written()
        show(system_error(failure).problems)
        return 1
    return int(status or 0)


def _drop_what_cannot_be_written() -> None:
    """Discards output that cannot be written, or Python would try again as it exits, and print a traceback."""
    for channel in (sys.stdout, sys.stderr):
        try:
            channel.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), channel.fileno())
