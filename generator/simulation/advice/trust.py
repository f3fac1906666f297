"""Asks a bot with more thought whether it beats the usual one, and whether it finds the same."""

from collections.abc import Iterator, Sequence

from generator.simulation import summary
from generator.simulation.advice.twins import Probe
from generator.simulation.advice.verdicts import Outlier
from generator.simulation.advice.worths import Laboratory, Survey
from generator.simulation.estimates import wilson
from generator.simulation.lineups import Lineup
from generator.simulation.results import SecondOpinion, Trust
from generator.simulation.running import Runner
from generator.simulation.tally import Tally
from rules_engine.bots import TRIALS
from rules_engine.declared.bots.practice import STRONG_THOUGHT

_COMPILED_TRIALS, _PYTHON_TRIALS = 2, 12
_WORK, _MOST_GAMES, _FEWEST_GAMES = 2.5e9, 400, 30
_PYTHON_GAMES, _A_PYTHON_GAME = 40, 25


def of_an_engine(lineup: Lineup, tally: Tally, runner: Runner) -> Trust | None:
    """An engine in Python searches slowly, so it gets a few games, and only in a long run."""
    games = min(tally.games // _A_PYTHON_GAME, _PYTHON_GAMES)
    return _match(lineup, f"search:{_PYTHON_TRIALS}", tally, runner, games) if games == _PYTHON_GAMES else None


def of_rules(lab: Laboratory, outliers: Sequence[Outlier]) -> Trust | None:
    stronger, tally = f"search:{_COMPILED_TRIALS}", lab.tally
    decisions = sum(count for note, count in tally.notes.items() if note.what == "times" and not note.piece)
    thought = STRONG_THOUGHT * _COMPILED_TRIALS // TRIALS * max(decisions // tally.games, 1)
    seats = tally.seats // tally.games
    affordable = lab.games_within(_WORK, _MOST_GAMES, each=lab.work_a_game + thought // seats)
    if affordable < _FEWEST_GAMES // 4:
        return None
    games = max(affordable, _FEWEST_GAMES)
    trust = _match(lab.lineup, stronger, tally, lab.runner, games)
    lineup, games = lab.lineup._replace(bot=stronger), max(games // seats, _FEWEST_GAMES)
    probes = [_telling(one) for one in outliers if one.loss or not one.is_shunned]
    if probes:
        survey = lab.survey("more thought", probes, 2 * games, lineup=lineup)
        trust["findings"] += [_opinion(one, survey) for one in outliers if _telling(one) in probes]
    if any(not row["within_noise"] for row in summary.seats(tally)):
        (theirs,) = lab.runner.play_all([lineup], lab.fresh_numbers()[:games], [True], "more thought")
        trust["findings"] += _on_the_seats(tally, theirs)
    return trust


def _match(lineup: Lineup, stronger: str, tally: Tally, runner: Runner, games: int) -> Trust:
    """Among rivals the stronger bot has one seat. Otherwise it plays the usual bot's games."""
    thinker = lineup._replace(bot=stronger, against=lineup.bot if tally.games_with_rivals else None)
    usual = thinker._replace(bot=lineup.bot)
    of_usual, of_thinker = runner.play_all([usual, thinker], range(games), label="more thought")
    found = summary.brief(of_thinker)
    return {
        "bot": stronger,
        **summary.rate(of_thinker.wins, of_thinker.games),
        "usual_win_rate": summary.rate(of_usual.wins, of_usual.games)["win_rate"],
        "win_rate_difference": found["win_rate_difference"],
        "findings": [],
    }


def _telling(outlier: Outlier) -> Probe:
    return Probe("urge", outlier.probe.subject) if outlier.loss else outlier.probe


def _opinion(outlier: Outlier, survey: Survey) -> SecondOpinion:
    """A finding holds if the stronger bots clearly find it too, and falls if they clearly find under half of it."""
    worth, holds = survey.worth(_telling(outlier)), None
    if worth:
        sign = 1 if outlier.verdict == "too strong" else -1
        found = survey.main(worth)
        size = sign * (found.value - (0 if outlier.loss else outlier.yardstick.worth))
        if size + 2 * found.error < outlier.size / 2:
            holds = False
        elif size > 2 * found.error:
            holds = True
    return {"finding": f"{outlier.probe.subject} is {outlier.verdict}", "holds": holds}


def _on_the_seats(ours: Tally, theirs: Tally) -> Iterator[SecondOpinion]:
    """It is about the seat that does best, at each number of players at which the seats differ."""
    rates = {key: (wins, games) for key, wins, games in theirs.by_seat.rates()}
    rows = list(summary.seats(ours))
    for players in sorted({row["players"] for row in rows if not row["within_noise"]}):
        own = [row for row in rows if row["players"] == players]
        best, fair = max(own, key=lambda row: row["win_rate"]), sum(row["win_rate"] for row in own) / players
        holds = None
        if (players, best["seat"] - 1) in rates:
            low, high = wilson(*rates[players, best["seat"] - 1])
            if low > fair or high < (fair + best["win_rate"]) / 2:
                holds = low > fair
        yield {"finding": f"seat {best['seat']} of {players} is ahead", "holds": holds}
