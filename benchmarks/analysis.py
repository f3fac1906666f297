"""`punchboard analyse` on decks of different tiles: python benchmarks/analysis.py"""

import tempfile
from pathlib import Path
from random import Random

from measure import PUNCHBOARD, measure, median

KINDS = ("field", "field", "road", "city", "river")
PROJECT = "format: 2\npieces:\n  tiles: {data: tiles.csv, shape: %s, size: 45, edges: edges, front: [edges: ]}\n"


def main() -> None:
    print("| Tiles | Shape | Seconds | Memory, MB |\n|---|---|---|---|")
    for shape, sides in (("rect", 4), ("hex", 6)):
        for tiles in (200, 2000):
            rng = Random(1)
            rows = [f"t{n},{' '.join(rng.choices(KINDS, k=sides))}\n" for n in range(tiles)]
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "project.yaml").write_text(PROJECT % shape)
                Path(folder, "tiles.csv").write_text("name,edges\n" + "".join(rows))
                seconds, megabytes, _ = median([measure([PUNCHBOARD, "analyse", "."], Path(folder)) for _ in range(3)])
            print(f"| {tiles:,} | {shape} | {seconds:.1f} | {megabytes:.0f} |")


if __name__ == "__main__":
    main()
