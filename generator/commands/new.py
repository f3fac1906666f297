"""punchboard new"""

import os
import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from generator import bundled
from generator.source.diagnostics import Place, error

STARTERS = {"cards": "cards from a spreadsheet", "hexes": "hex tiles", "board": "a board with tokens and standees"}


def arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="FOLDER", nargs="?", type=Path, default=Path("my-game"), help="where (default: my-game)")
    listed = "; ".join(f"{name}: {summary}" for name, summary in STARTERS.items())
    add("--starter", choices=STARTERS, default="cards", help=f"{listed} (default: cards)")


def run(given: Namespace) -> int:
    from generator.project import schema

    starter = bundled.TEMPLATES / "starters" / given.starter
    files = {path.relative_to(starter): path.read_bytes() for path in sorted(starter.rglob("*")) if path.is_file()}
    files[Path(schema.FILE)] = schema.schema_bytes()
    for name in files:
        if os.path.lexists(given.folder / name):
            raise error(Place(str(given.folder / name)), "this file exists already", "choose a new folder")
    for name, data in files.items():
        (given.folder / name).parent.mkdir(parents=True, exist_ok=True)
        with open(given.folder / name, "xb") as file:
            file.write(data)
    folder = shlex.quote(str(given.folder))
    print(f"{given.folder}: {STARTERS[given.starter]}\nSee it:   punchboard preview {folder}")
    print(f"Print it: punchboard build {folder}")
    return 0
