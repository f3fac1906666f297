"""Whole games a second of The Last Fairy Tale, on one core: python benchmarks/forest_speed.py

It times the engine and the bot alone, in CPU time, over 2, 3 and 4 players, and gives the median of five runs.
benchmarks/simulation.py times the whole `simulate` command. The exit status is 1 if a target is missed.
"""

import sys
from statistics import median
from time import process_time

from generator.project import load
from rules_engine import Bot, Game
from rules_engine.play import play, random_bot

# The games of one run, and the games a second to reach.
BOTS = {"random": (1500, 500), "heuristic": (150, 50)}
RUNS = 5


def run(game: Game[object], bot: Bot, seeds: range) -> tuple[float, float]:
    """Games a second, and moves a game."""
    start, moves = process_time(), 0
    for seed in seeds:
        players = 2 + seed % 3
        moves += sum(1 for _ in play(game, game.start(players), [bot] * players, seed))
    return len(seeds) / (process_time() - start), moves / len(seeds)


def main() -> int:
    game, missed = load("last-fairy-tale").game, False
    for name, (games, target) in BOTS.items():
        bot = game.bots().get(name, random_bot)
        runs = [run(game, bot, range(number * games, (number + 1) * games)) for number in range(RUNS)]
        speed, moves = (median(figures) for figures in zip(*runs, strict=True))
        print(f"{name}: {speed:.0f} games a second (target {target}), {moves:.0f} moves a game", flush=True)
        missed |= speed < target
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
