"""punchboard new"""

import os
import shlex
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path

from generator import bundled
from generator.project.options import game_schema, schema
from generator.source.diagnostics import Place, error

STARTERS = {
    "cards": "cards from a spreadsheet",
    "hexes": "hex tiles",
    "board": "a board with tokens and standees",
    "tile-laying": "a whole game of tiles and majorities",
    "deck-building": "a whole game with its effects in the spreadsheet",
    "worker-placement": "a whole game of workers and dice",
    "engine-building": "a whole game of characters, triggers and cards that change the rules",
    "route-building": "a whole game of routes on a map, with secret tickets",
}


def arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="FOLDER", nargs="?", type=Path, default=Path("my-game"), help="where (default: my-game)")
    listed = "; ".join(f"{name}: {summary}" for name, summary in STARTERS.items())
    add("--starter", choices=STARTERS, default="cards", help=f"{listed} (default: cards)")


def run(given: Namespace) -> int:
    starter = bundled.TEMPLATES / "starters" / given.starter
    files = {path.relative_to(starter): path.read_bytes() for path in sorted(starter.rglob("*")) if path.is_file()}
    files[Path(schema.FILE)] = schema.schema_bytes()
    if Path("game.yaml") in files:
        files[Path(game_schema.FILE)] = game_schema.schema_bytes()
    # The project's file comes last, so that a folder that has it is whole.
    files[Path("project.yaml")] = files.pop(Path("project.yaml"))
    _create({given.folder / name: data for name, data in files.items()})
    folder = shlex.quote(str(given.folder))
    print(f"{given.folder}: {STARTERS[given.starter]}\nSee it:   punchboard preview {folder}")
    print(f"Print it: punchboard build {folder}")
    return 0


def _create(files: dict[Path, bytes]) -> None:
    """Writes all or nothing. What a killed attempt has left does not stand in the way."""
    *others, last = files
    left = {path for path in others if os.path.isfile(path) and path.read_bytes() == files[path]}
    for path in (last, *others):
        if path not in left and os.path.lexists(path):
            raise error(Place(str(path)), "this file exists already", "choose a new folder")
    with ExitStack() as undo:
        for path in (path for path in files if path not in left):
            for folder in reversed(path.parents):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            draft = path.with_name(".punchboard-new")
            undo.callback(draft.unlink, missing_ok=True)
            draft.write_bytes(files[path])
            undo.callback(draft.replace(path).unlink)
        undo.pop_all()
