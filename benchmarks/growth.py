"""Each feature at its usual size and at ten times that: python benchmarks/growth.py [WORDS OF A CASE]"""

import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

import inputs
from deck import write_deck
from measure import PUNCHBOARD, ROOT, measure
from PIL import Image

BUILD = "build . --out out"
BOX = "at: [5, 5], size: [53, 78]"
FILTERED = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 50">
<filter id="f"><feGaussianBlur stdDeviation="1"/>
</filter><circle cx="25" cy="25" r="%g" fill="teal" filter="url(#f)"/></svg>"""
Maker = Callable[[Path, int], object]


class Case(NamedTuple):
    """`make` writes a project of a size. In `command`, {} stands for that size, and {made} for what `make` gave."""

    what: str
    size: int
    make: Maker
    command: str = BUILD
    status: int = 0


def laid_out(front: str, top: str = "", own: str = "size: poker") -> Maker:
    """The plain deck's rows in another layout."""

    def make(folder: Path, size: int) -> None:
        write_deck(folder, size)
        pieces = f"pieces:\n  goods: {{data: goods.csv, {own}, front: [{front}]}}"
        (folder / "project.yaml").write_text(f"format: 2\n{top}\n{pieces}\n")

    return make


def own_art(folder: Path, size: int, name: str = "own") -> None:
    laid_out('image: {file: "art/own-{{ number }}.png", size: 22}')(folder, size)
    for number in range(1, size + 1):
        noise = Image.frombytes("RGB", (260, 260), Random(number).randbytes(3 * 260 * 260))
        noise.save(folder / f"art/{name}-{number}.png", compress_level=0)


def shared_table(folder: Path, size: int) -> None:
    (folder / "all.csv").write_text("name,deck\n" + "".join(f"Card {n},{n // 20}\n" for n in range(20 * size)))
    own = "data: all.csv, size: poker, front: [text: {value: '{{ name }}', at: [5, 5]}]"
    sets = "".join(f"  deck{n}: {{where: deck == {n}, {own}}}\n" for n in range(size))
    (folder / "project.yaml").write_text(f"format: 2\npieces:\n{sets}")


def filtered(folder: Path, size: int) -> None:
    laid_out('image: {file: "art/{{ number }}.svg", size: 50}')(folder, size)
    for number in range(1, size + 1):
        (folder / f"art/{number}.svg").write_text(FILTERED % (10 + number / size))


def board(element: str) -> Maker:
    front = "pieces: {map: {shape: board, size: 900, safe: 0, front: [%s]}}"
    return lambda folder, size: (folder / "project.yaml").write_text(f"format: 2\n{front % element % size}")


def book(folder: Path, size: int) -> None:
    write_deck(folder, 20)
    words = "Each rival may pay a coin to trade wool for salt. " * 22
    (folder / "rulebook.md").write_text("".join(f"# Chapter {n}\n\n" + f"{words}\n\n" * 3 for n in range(size)))


def two_copies(folder: Path, size: int) -> None:
    table = write_deck(folder / "new", size) / "goods.csv"
    shutil.copytree(folder / "new", folder / "old")
    table.write_text(table.read_text().replace("0,", "1,"))


def starter(folder: Path, size: int) -> None:
    shutil.copytree(ROOT / "templates/starters/deck-building", folder, dirs_exist_ok=True)


RULES_BOX = "text: {value: '[size=14]{{ name }}[/size]\\n- {{ text }}\\n- Trade.', markup: true, shared_size: true, %s}"
KEYWORDS = "keywords: [{keyword: trade, reminder: Swap a card.}]"
NAME = "text: {value: '{{ name }}', at: [9, 9], size: [45, 9], %s}"
CASES = (
    Case("Cards with 200 kB of their own art", 300, own_art),
    Case("`check` of those", 300, own_art, "check ."),
    Case("`check` with all art misnamed", 300, lambda folder, size: own_art(folder, size, "onw"), "check .", 1),
    Case("Sets that share a table", 10, shared_table),
    Case("Cards with a rules box, keywords and a shared size", 100, laid_out(RULES_BOX % BOX, KEYWORDS)),
    Case("Cards with a look-up", 300, laid_out("background: \"{{ lookup('goods', name).colour }}\"")),
    Case("Cards with a soft shadow under their name", 30, laid_out(NAME % "shadow: true")),
    Case("Cards with text on a curve", 100, laid_out(NAME % "curve: top")),
    Case("SVG files with a filter", 10, filtered),
    Case("QR codes", 30, laid_out("qr: {value: '{{ name }}', size: 30}")),
    Case(
        "Pieces with an outline, and bleed",
        100,
        laid_out(NAME % "", own="outline: M0 0H60C70 50 40 60 0 60Z"),
        f"{BUILD} --bleed 2",
    ),
    Case(
        "Rows of a hex grid, 60 spaces wide", 6, board("grid: {shape: hex, columns: 60, rows: %d, coordinates: spaces}")
    ),
    Case("Spaces of a track", 100, board("track: {along: snake, columns: 30, spaces: %d}")),
    Case("Cards in CMYK", 30, write_deck, f"{BUILD} --cmyk"),
    Case("Cards with cut files", 100, write_deck, f"{BUILD} --cutter silhouette"),
    Case("Cards as PNG", 30, write_deck, "export . --to png --out out"),
    Case("Cards for Tabletop Simulator", 30, write_deck, "export . --to tts --out out"),
    Case("Cards in a `diff`", 100, two_copies, "diff old new --out out"),
    Case("Cards in `odds`", 100, write_deck, "odds . goods --draw 7 --want cost>4"),
    Case("Chapters of a rulebook", 6, book, f"{BUILD} --only rulebook"),
    Case("Simulated games of a `game.yaml`", 50, starter, "simulate . --players 2 --bot random --games {} --json"),
    Case("`new`: rows of a CSV file", 500, write_deck, "new made --from goods.csv"),
    Case("`new`: rows of a workbook", 500, inputs.workbook, "new made --from goods.xlsx"),
    Case("`new`: pictures", 200, inputs.pictures, "new made --from faces"),
    Case("`new`: pages of a PDF", 6, inputs.sheets, "new made --from sheets.pdf"),
    Case("`pull`: rows that were all renamed", 500, inputs.changed_table, "pull --yes"),
    Case("`icons`: copied at once", 30, inputs.icon_server, "icons . {made}"),
    Case("Chapters of a Word file", 6, inputs.word_file, f"{BUILD} --only rulebook"),
    Case("Games in a `playtest report`", 200, inputs.playtests, "playtest report --out out"),
    Case("Effects of a `game.yaml`: `check`", 100, inputs.game, "check"),
    Case("Effects of a `game.yaml`: `draft`", 100, inputs.game, "draft --to draft.md"),
)

if __name__ == "__main__":
    print("| Of | Sizes | Seconds | Memory, MB |\n|---|---|---|---|")
    for case in (case for case in CASES if " ".join(sys.argv[1:]) in case.what):
        costs = []
        for size in (case.size, 10 * case.size):
            with tempfile.TemporaryDirectory() as name:
                words = case.command.format(size, made=case.make(Path(name), size)).split()
                costs.append(measure([PUNCHBOARD, *words], Path(name), status=case.status))
        (one, small, _), (ten, large, _) = costs
        print(
            f"| {case.what} | {case.size} → {size:,} | {one:.1f} → {ten:.1f} | {small:.0f} → {large:.0f} |", flush=True
        )
