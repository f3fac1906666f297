"""Holds options and messages that several commands share."""

import re
import shlex
import subprocess
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from generator.project import Choices, Project, load
from generator.project.options.printing import BACKS, CUTTERS, PAPERS, PrintSettings
from generator.project.options.shops import SHOPS
from generator.source import options
from generator.source.diagnostics import Failed, Problem, Report, UsageError
from generator.source.like_warnings import condensed
from generator.system.machine import cores
from generator.system.output import publish

T = TypeVar("T")
_MOST_PROBLEMS = 100
_PRINT_HELP = {
    "paper": ("PAPER", f'{", ".join(PAPERS)}, or a size such as 12x18in; "both" suits A4 and Letter (default: a4)'),
    "landscape": ("", "turn the paper"),
    "margin": ("LENGTH", "what the printer leaves blank at the paper's edge (default: 5mm)"),
    "bleed": ("LENGTH", "art beyond the cut, as in 3mm (default: none, so that one cut parts two pieces)"),
    "outer_bleed": ("LENGTH", "bleed round the outside of each block only, which costs less room"),
    "gap": ("LENGTH", "room between pieces, as in 2mm; 3x0mm is across and down (default: none)"),
    "grid": ("COLUMNSxROWS", "this many upright pieces a sheet, as for labels"),
    "origin": ("X,Y", "where the grid's first cut lies on the paper (default: it is centred)"),
    "marks": ("ends|lines|none", "marks at the ends of each cut, whole lines, or neither (default: ends)"),
    "back_marks": ("", "put the marks on the backs too"),
    "guide": ("", "write a page on how to make the game (default: if it has several stocks)"),
    "cutter": ("|".join(CUTTERS), "sheets and cut files for a cutting machine"),
    "small": ("", "make pictures coarser, for a small file to share"),
    "backs": ("|".join(BACKS), "how backs are printed (default: duplex)"),
    "gather_backs": ("", "put the few pieces that have a back on the first sheets, in a file of their own"),
    "flip": ("long|short", "the edge on which the sheet is turned over (default: long)"),
    "offset": ("X,Y", "shift the backs, as read from the calibration page; write --offset=-1,2 for a negative one"),
    "shop": ("|".join(SHOPS), "one face a page, as that print shop wants it"),
    "low_ink": ("", "leave out backgrounds and large fills"),
    "cmyk": ("", "write PDF/X-1a for a press: four inks, and no transparency"),
    "profile": ("FILE", "the printer's ICC profile; it implies --cmyk (default: one for SWOP on coated paper)"),
    "ink_limit": ("PERCENT", "the most ink on one spot in CMYK (default: 300, or the shop's)"),
    "booklet": ("", "also write the rulebook in folding order"),
    "html": ("", "also write the rulebook as one web page, for phones"),
}


def typed(kind: options.Kind[T]) -> Callable[[str], T]:
    """Reads a flag's value as project.yaml would read it."""

    def read(value: str) -> T:
        try:
            return kind.read(value)
        except Failed as failure:
            raise ArgumentTypeError(f"{failure.problems[0].message}; {failure.problems[0].hint}") from None

    return read


def whole(least: int, most: int) -> Callable[[str], int]:
    return typed(options.whole(least, most))


SEED = whole(-(10**15), 10**15)


def span(typed: str, digits: int) -> range:
    """Reads 5, 3..7 or 3-7. Gives an empty range for anything else."""
    number = f"([0-9]{{1,{digits}}})"
    found = re.fullmatch(rf"\s*{number}\s*(?:(?:\.\.|-)\s*{number})?\s*", typed)
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)


def listed(values: Sequence[str]) -> tuple[str, ...]:
    """Gives the names in a flag that may be repeated, and in which commas may part them."""
    return tuple(name.strip() for names in values for name in names.split(","))


def as_an_argument(text: str) -> str:
    """Quotes a text for a command that the user may copy."""
    return subprocess.list2cmdline([text]) if sys.platform == "win32" else shlex.quote(text)


def is_in_a_project() -> bool:
    return Path("project.yaml").exists()


def folder_argument(parser: ArgumentParser, *, optional: bool = False) -> None:
    summary = "a folder with a project.yaml, or a bundled game's name; inside a project it may be left out"
    nargs = "?" if optional or is_in_a_project() else None
    parser.add_argument("project", metavar="PROJECT", help=summary, nargs=nargs, default=".")


def project_arguments(parser: ArgumentParser, *, optional: bool = False) -> None:
    folder_argument(parser, optional=optional)
    version_arguments(parser)


def version_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("the version of the game").add_argument
    repeated = partial(add, action="append", default=[])
    add("--language", metavar="CODE", help="the language, as in nl")
    repeated("--module", metavar="NAME", help="switch a module on (may be repeated)")
    add("--preset", metavar="NAME", help="use one of the project's presets")
    repeated("--set", metavar="KEY=VALUE", help="change a rule or a row: steps=3, tiles.lair.count=2")
    repeated("--allow", type=Path, metavar="FOLDER", help="let the project read this folder too")


def print_arguments(parser: ArgumentParser, names: Sequence[str] = tuple(PrintSettings.OPTIONS)) -> None:
    add = parser.add_argument_group('printing (these overrule "print:" in project.yaml)').add_argument
    for name in names:
        shown, summary = _PRINT_HELP[name]
        flag = "--" + name.replace("_", "-")
        if shown:
            add(flag, type=typed(PrintSettings.OPTIONS[name].kind), metavar=shown, help=summary)
        else:
            add(flag, action=BooleanOptionalAction, help=summary)


def report_arguments(parser: ArgumentParser, folder: str) -> None:
    add = parser.add_argument
    add("--json", action="store_true", help="print JSON, and write the report only if --out is given")
    add("--out", type=Path, metavar="DIR", help=f"where to write the report (default: output/<project>-{folder})")
    parser.set_defaults(report_folder=folder)


def report_folder(given: Namespace, project: Project) -> Path | None:
    return given.out or (None if given.json else project.output_folder(given.report_folder))


def write_report(given: Namespace, project: Project, files: Callable[[], Mapping[str, bytes]], about: str) -> None:
    """Writes a report's files, if any are wanted, and says where the first of them is."""
    out = report_folder(given, project)
    if out:
        made = files()
        publish(out, made)
        if not given.json:
            print(f"\n{out / next(iter(made))}: {about}")


def select_arguments(parser: ArgumentParser) -> None:
    summary = "only a set, a name, COLUMN=VALUE or a condition such as 'cost>2' (may be repeated)"
    parser.add_argument("--select", action="append", default=[], metavar="WHAT", help=summary)
    parser.add_argument("--expansion", metavar="MODULE", help="only what this module adds to the base game")


def placeholders_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--placeholders", action="store_true", help="print a marked box for art that is not drawn yet")


def jobs_argument(parser: ArgumentParser) -> None:
    count = whole(1, 256)
    parser.add_argument("--jobs", type=count, metavar="N", help="processes to use (default: one a core)")


def jobs(given: Namespace) -> int:
    return given.jobs or cores()


def choices(given: Namespace) -> Choices:
    for setting in given.set:
        if "=" not in setting:
            raise UsageError(f'--set takes KEY=VALUE, not "{setting}"')
    expansion = getattr(given, "expansion", None)
    chosen = Choices(
        given.language, listed(given.module), given.preset, tuple(given.set), expansion, tuple(given.allow)
    )
    return chosen._replace(placeholders=getattr(given, "placeholders", False))


def open_project(given: Namespace, report: Report | None = None) -> Project:
    return load(given.project, choices(given), report)


def show(problems: Sequence[Problem]) -> None:
    """Prints errors first, in the order of the files, and like warnings as one."""
    ordered = condensed(sorted(problems, key=lambda problem: (problem.severity != "error", problem.place or ())))
    for problem in ordered[:_MOST_PROBLEMS]:
        print(problem, file=sys.stderr)
    if len(ordered) > _MOST_PROBLEMS:
        print(f"… and {len(ordered) - _MOST_PROBLEMS:,} more", file=sys.stderr)
