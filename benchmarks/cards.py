"""Punchboard beside a bare ReportLab script and beside protograf: python benchmarks/cards.py [--protograf PYTHON]"""

import argparse
import sys
import tempfile
from pathlib import Path

from deck import write_deck
from measure import PUNCHBOARD, ROOT, Cost, measure, median

RIVALS = ROOT / "benchmarks/rivals"
PEER_BYTES = 8_000_000_000


def compare(folder: Path, cards: int, runs: int, peer: str | None) -> None:
    write_deck(folder, cards)
    commands = {
        "bare script": ([sys.executable, RIVALS / "bare.py", ROOT / "fonts", "bare.pdf"], "bare.pdf"),
        "Punchboard": ([PUNCHBOARD, "build", ".", "--out", "out"], "out/sheets.pdf"),
    }
    if peer and cards <= 1000:
        (script := folder / "with_protograf.py").write_bytes((RIVALS / script.name).read_bytes())
        commands["protograf"] = (["prlimit", f"--as={PEER_BYTES}", peer, script], "protograf.pdf")
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    # In turns, so that a busy spell of the machine hits all alike.
    for run in range(runs):
        for name, (command, made) in commands.items():
            if name != "protograf" or run % 3 == 0:
                (folder / made).unlink(missing_ok=True)
                costs[name].append(measure(command, folder))
    bare = median(costs["bare script"])
    for name, (command, made) in commands.items():
        seconds, megabytes = median(costs[name])
        megabytes = measure(command, folder, together=True).megabytes if name == "Punchboard" else megabytes
        size = (folder / made).stat().st_size / 1e6
        print(f"| {cards:,} | {name} | {seconds:.2f} | {seconds / bare.seconds:.2f} | {megabytes:.0f} | {size:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--protograf", metavar="PYTHON", help="a Python 3.13 that has protograf")
    parser.add_argument("--cards", type=int, nargs="+", default=[100, 1000, 10_000])
    parser.add_argument("--runs", type=int, default=9)
    given = parser.parse_args()
    print("| Cards | Tool | Seconds | × bare | Memory, MB | PDF, MB |\n|---|---|---|---|---|---|")
    for cards in given.cards:
        with tempfile.TemporaryDirectory() as folder:
            compare(Path(folder), cards, given.runs, given.protograf)
    print(f"\n--help: {1000 * median([measure([PUNCHBOARD, '--help']) for _ in range(given.runs)]).seconds:.0f} ms")


if __name__ == "__main__":
    main()
