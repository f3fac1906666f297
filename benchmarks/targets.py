"""Printing against its targets, in turns with the last release and Typst: python benchmarks/targets.py RELEASE

RELEASE is a checkout of the last release, which runs with this Python's libraries. It needs `pip install typst`.
"""

import argparse
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from deck import write_deck, write_photo_deck
from measure import PUNCHBOARD, ROOT, Cost, measure, median

Run = Callable[[], Cost]
BUILD = ("build", ".", "--out", "out")


def punchboard(checkout: Path, folder: Path, *words: object, cache: str = "") -> Run:
    """Gives a run of a checkout's command, which starts with no output, and with no cache unless one is named."""

    def run() -> Cost:
        shutil.rmtree(folder / "out", ignore_errors=True)
        return measure(["env", f"PYTHONPATH={checkout}", PUNCHBOARD, *words], folder, cache=cache)

    return run


def in_turns(count: int, *runs: Run) -> list[Cost]:
    """Gives each run's medians. A busy spell of the machine hits all alike."""
    turns = [[run() for run in runs] for _ in range(count)]
    return [median(costs) for costs in zip(*turns, strict=True)]


def times(cost: Cost) -> str:
    return f"{cost.seconds:.2f} s ({cost.processor:.2f})"


def ratios(cost: Cost, other: Cost) -> str:
    return f"{cost.seconds / other.seconds:.2f} × ({cost.processor / other.processor:.2f})"


def row(work: str, now: str, before: str, target: str, is_met: bool) -> str:
    return f"| {work} | {now} | {before} | {target} | {'Met' if is_met else 'Missed'} |"


def halved(work: str, now: Cost, before: Cost) -> str:
    return row(work, f"{times(now)}: {ratios(now, before)}", times(before), "Half", now.seconds <= before.seconds / 2)


def books(release: Path, scratch: Path, runs: int) -> Iterator[str]:
    """Each checkout builds its own starter and its own forest."""
    for checkout, name in ((ROOT, "now"), (release, "before")):
        punchboard(checkout, scratch, "new", name)()
    games = {"The `cards` starter": ("now", "before"), "`last-fairy-tale`": ("last-fairy-tale", "last-fairy-tale")}
    for work, (own, released) in games.items():
        build = ("build", own, "--out", "out")
        again = punchboard(ROOT, scratch, *build, cache=str(scratch / "cache"))
        again()
        now, before, rebuilt, sheets = in_turns(
            runs,
            punchboard(ROOT, scratch, *build),
            punchboard(release, scratch, "build", released, "--out", "out"),
            again,
            punchboard(ROOT, scratch, *build, "--only", "sheets"),
        )
        yield halved(work, now, before)
        target, is_met = f"Its sheets' {times(sheets)}, and 0.5 s", rebuilt.seconds <= sheets.seconds + 0.5
        yield row("The same again, with its book unchanged", times(rebuilt), "Sets the book again", target, is_met)


def deck(release: Path, folder: Path, runs: int, *, cards: int, illustrated: bool, target: float) -> Iterator[str]:
    write_deck(folder, cards, illustrated=illustrated)
    peer = [sys.executable, ROOT / "benchmarks/rivals/with_typst.py", ROOT / "fonts", "typst.pdf"]
    now, before, typst = in_turns(
        runs // 2 + 1 if illustrated else 3 * runs,
        punchboard(ROOT, folder, *BUILD),
        punchboard(release, folder, *BUILD),
        partial(measure, peer, folder),
    )
    work = f"{cards:,} {'illustrated' if illustrated else 'plain'} cards"
    is_met = now.seconds <= target * typst.seconds
    yield row(work, ratios(now, typst), ratios(before, typst), f"{target} × Typst's {times(typst)}", is_met)


def photos(release: Path, scratch: Path, runs: int) -> Iterator[str]:
    folder = write_photo_deck(scratch / "photos", 90)
    shutil.copytree(folder, scratch / "older", copy_function=os.link, ignore=shutil.ignore_patterns("*.csv"))
    (scratch / "older/goods.csv").write_text((folder / "goods.csv").read_text().replace("Draw", "Take"))

    def both(*words: object) -> Sequence[Cost]:
        return in_turns(runs // 2 + 1, punchboard(ROOT, folder, *words), punchboard(release, folder, *words))

    def memory(work: str, now: Cost, before: Cost, most: int) -> str:
        return row(work, f"{now.megabytes:.0f} MB", f"{before.megabytes:.0f} MB", f"{most} MB", now.megabytes <= most)

    yield halved("90 photo cards in CMYK", *both(*BUILD, "--only", "sheets", "--cmyk"))
    yield halved("90 photo cards in a `diff`, all changed", *both("diff", "../older", ".", "--out", "out"))
    now, before = both("export", ".", "--to", "tts", "--out", "out")
    yield halved("90 photo cards for Tabletop Simulator", now, before)
    yield memory("The same: memory", now, before, 250)

    costs, sizes = [], []
    for checkout in (ROOT, release):
        costs.append(punchboard(checkout, folder, *BUILD, "--only", "rulebook", "--html")())
        sizes.append((folder / "out/rulebook.html").stat().st_size / 1e6)
    yield row("The web edition of 90 photos: size", f"{sizes[0]:.1f} MB", f"{sizes[1]:.1f} MB", "8 MB", sizes[0] <= 8)
    yield memory("The same: memory", costs[0], costs[1], 200)


PARTS: dict[str, Callable[[Path, Path, int], Iterator[str]]] = {
    "books": books,
    "plain": partial(deck, cards=1000, illustrated=False, target=1.0),
    "illustrated": partial(deck, cards=90, illustrated=True, target=0.25),
    "photos": photos,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--runs", type=int, default=5, help="of a book; plain cards get more, and pictures fewer")
    given = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print(f"The machine's load at the start was {os.getloadavg()[0]:.1f}.\n")
    print("| Work | Now | Last release | Target | |\n|---|---|---|---|---|")
    for name in given.only:
        with tempfile.TemporaryDirectory() as scratch:
            for line in PARTS[name](given.release.resolve(), Path(scratch), given.runs):
                print(line, flush=True)


if __name__ == "__main__":
    main()
