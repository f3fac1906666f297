"""Games a second, the gain from more cores, and memory: python benchmarks/simulation.py [PROJECT]

Each figure is that of a whole `punchboard simulate` with 2 players. Speeds leave out the start-up, which a run of one
game measures. Run it on a machine that is otherwise idle.
"""

import sys

from measure import PUNCHBOARD, Cost, measure, median

from generator.system.machine import cores

GAMES = {"random": 4000, "heuristic": 400, "search": 3}


def simulate(project: str, bot: str, games: int, jobs: int = 1, runs: int = 3) -> Cost:
    words = ["simulate", project, "--json", "--players", 2, "--bot", bot, "--games", games, "--jobs", jobs]
    return median([measure([PUNCHBOARD, *words]) for _ in range(runs)])


def main(project: str) -> None:
    start = simulate(project, "random", 1).seconds
    print(f"start-up: {start:.2f} s")
    for bot, games in GAMES.items():
        alone = games / (simulate(project, bot, games, runs=1 if bot == "search" else 3).seconds - start)
        print(f"{bot}: {alone:.3g} games a second on one core", flush=True)
        if bot != "search" and cores() > 1:
            shared = games * cores() / (simulate(project, bot, games * cores(), cores()).seconds - start)
            print(f"{bot}: {shared:.0f} on {cores()} cores, {shared / alone:.2f} times as many", flush=True)
    for games in (1000, 100_000):
        print(f"{games:,} random games: {simulate(project, 'random', games, runs=1).megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "last-fairy-tale")
