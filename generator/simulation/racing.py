"""Finds the version of a sweep that comes nearest a win rate, with as few games as that takes."""

from collections.abc import Sequence

from generator.simulation.estimates import wilson
from generator.simulation.lineups import Lineup
from generator.simulation.running import Runner
from generator.simulation.tally import Tally

_FIRST_ROUND = 60
_FINALISTS = 4


def race(lineups: Sequence[Lineup], games: int, target: float, runner: Runner) -> tuple[int, list[Tally]]:
    """Gives the index of the nearest, and all tallies. Each round doubles the games and drops the hopeless."""
    tallies = [Tally() for _ in lineups]
    running, done = list(range(len(tallies))), 0

    def distances(index: int) -> tuple[float, float, float]:
        """From the target: as measured, at least, and at most."""
        wins = tallies[index].wins
        low, high = wilson(wins, done)
        return abs(wins / done - target), max(low - target, target - high, 0), max(target - low, high - target)

    while done < games and (len(running) > 1 or not done):
        numbers = range(done, min(max(2 * done, _FIRST_ROUND), games))
        for index, tally in zip(running, runner.play([lineups[index] for index in running], numbers), strict=True):
            tally.forget_pairs()  # Who stands first changes from round to round.
            tallies[index] += tally
        done = tallies[running[0]].games
        if not done:
            raise KeyboardInterrupt
        running.sort(key=distances)
        if runner.interrupted:
            break
        bar = distances(running[0])[2]
        running = [index for index in running if distances(index)[1] <= bar][: max(len(running) // 2, _FINALISTS)]
    return running[0], tallies
