"""Punchboard beside Typst, a bare ReportLab script and protograf: python benchmarks/cards.py [--protograf PYTHON]"""

import argparse
import sys
import tempfile
import time
from pathlib import Path

from deck import write_deck
from measure import PUNCHBOARD, ROOT, Cost, measure, median

RIVALS = ROOT / "benchmarks/rivals"
PEER_BYTES = 8_000_000_000
BUILD = [PUNCHBOARD, "build", ".", "--out", "out"]


def compare(folder: Path, cards: int, runs: int, peer: str | None, *, illustrated: bool) -> None:
    write_deck(folder, cards, illustrated=illustrated)
    commands = {
        "Typst": ([sys.executable, RIVALS / "with_typst.py", ROOT / "fonts", "typst.pdf"], "typst.pdf"),
        "Punchboard": (BUILD, "out/sheets.pdf"),
    }
    if not illustrated:
        commands["bare script"] = ([sys.executable, RIVALS / "bare.py", ROOT / "fonts", "bare.pdf"], "bare.pdf")
    if peer and cards <= 1000 and not illustrated:
        (script := folder / "with_protograf.py").write_bytes((RIVALS / script.name).read_bytes())
        commands["protograf"] = (["prlimit", f"--as={PEER_BYTES}", peer, script], "protograf.pdf")
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    # In turns, so that a busy spell of the machine hits all alike.
    for run in range(runs):
        for name, (command, made) in commands.items():
            if name != "protograf" or run % 3 == 0:
                (folder / made).unlink(missing_ok=True)
                costs[name].append(measure(command, folder))
    typst, deck = median(costs["Typst"]), f"{cards:,} {'illustrated' if illustrated else 'plain'}"
    for name, (command, made) in commands.items():
        seconds, megabytes, _ = median(costs[name])
        megabytes = measure(command, folder, together=True).megabytes if name == "Punchboard" else megabytes
        size = (folder / made).stat().st_size / 1e6
        print(f"| {deck} | {name} | {seconds:.2f} | {seconds / typst.seconds:.2f} | {megabytes:.0f} | {size:.2f} |")


def rebuilt(folder: Path) -> float:
    """Seconds after one cell has changed, with the cache and the output of the build before."""
    times, table = [], folder / "goods.csv"
    with tempfile.TemporaryDirectory() as cache:
        for _ in range(8):
            table.write_text(table.read_text().replace(" No", " Nr", 1))
            times.append(measure(BUILD, folder, cache=cache))
            time.sleep(0.5)
    return median(times[1:]).seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--protograf", metavar="PYTHON", help="a Python 3.13 that has protograf")
    parser.add_argument("--cards", type=int, nargs="*", default=[100, 1000, 10_000])
    parser.add_argument("--illustrated", type=int, nargs="*", default=[120])
    parser.add_argument("--runs", type=int, default=9, help="of a plain deck; an illustrated one gets a third")
    given, notes = parser.parse_args(), []
    print("| Cards | Tool | Seconds | × Typst | Memory, MB | PDF, MB |\n|---|---|---|---|---|---|")
    for cards in given.cards:
        with tempfile.TemporaryDirectory() as name:
            compare(Path(name), cards, given.runs, given.protograf, illustrated=False)
    for cards in given.illustrated:
        with tempfile.TemporaryDirectory() as name:
            compare(folder := Path(name), cards, max(given.runs // 3, 1), None, illustrated=True)
            art = sum(path.stat().st_size for path in folder.glob("art/*")) / 1e6
            notes.append(f"{cards} illustrated: {art:.0f} MB of art; rebuilt in {rebuilt(folder):.2f} s")
            small = measure([*BUILD, "--small"], folder).seconds
            notes.append(f"--small: {small:.1f} s, {(folder / 'out/sheets.pdf').stat().st_size / 1e6:.1f} MB")
    notes.append(
        f"--help: {1000 * median([measure([PUNCHBOARD, '--help']) for _ in range(given.runs)]).seconds:.0f} ms"
    )
    print("", *notes, sep="\n")


if __name__ == "__main__":
    main()
