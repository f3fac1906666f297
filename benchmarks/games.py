"""The whole build of each bundled game, sheets, rulebook and figures: python benchmarks/games.py"""

import tempfile

from measure import PUNCHBOARD, ROOT, Cost, measure, median

RUNS = 5


def build(game: str, *, together: bool = False) -> Cost:
    with tempfile.TemporaryDirectory() as out:
        return measure([PUNCHBOARD, "build", game, "--out", out], together=together)


if __name__ == "__main__":
    print("| Game | Seconds | Memory, MB |\n|---|---|---|")
    for game in sorted(path.parent.name for path in ROOT.glob("content/*/project.yaml")):
        seconds = median([build(game) for _ in range(RUNS)]).seconds
        print(f"| {game} | {seconds:.1f} | {build(game, together=True).megabytes:.0f} |")
