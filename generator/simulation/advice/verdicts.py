"""Finds the pieces that are out of line with the others of their set, and makes sure of it on fresh games."""

import math
from collections.abc import Mapping, Sequence
from statistics import median, median_high
from typing import NamedTuple

from generator.simulation.advice.knobs import price_columns, price_of
from generator.simulation.advice.twins import Probe
from generator.simulation.advice.worths import Laboratory, Survey, Worth
from generator.simulation.estimates import Estimate
from generator.simulation.games import Note
from generator.simulation.results import Verdict

_USUAL_SPREADS = 4.5  # Three standard deviations, from the median deviation.
_RARELY = 0.12
_A_BAD_DEAL, _CLEARLY = 0.25, 2.5
_A_FEW, _NEAR_THE_WORST = 3, 0.6
_SEEN_ENOUGH = 40
_MOST_SUSPECTS = 8
_WORK, _MOST_GAMES = 4e9, 700


class Yardstick(NamedTuple):
    """What the pieces of one set are usually worth, how far they usually differ, and how often they are played.

    The `usual_piece` is played neither more nor less than most.
    """

    worth: float
    scatter: float
    play_rate: float
    usual_piece: str

    def margin(self, survey: Survey, strictness: float) -> float:
        """A piece that differs by less is in line."""
        return strictness * max(survey.notable, _USUAL_SPREADS * self.scatter)

    def is_shunned(self, probe: Probe, worth: Worth) -> bool:
        return probe.kind == "deny" and worth.play_rate < _RARELY * self.play_rate


class Outlier(NamedTuple):
    """`loss` is what it costs to play a piece that the bots shun; it is None for one that nobody can ever play."""

    probe: Probe
    verdict: Verdict
    yardstick: Yardstick
    worth: Worth
    size: float
    is_shunned: bool = False
    loss: Worth | None = None


def yardsticks(lab: Laboratory, probes: Mapping[str, Probe], survey: Survey) -> dict[str, Yardstick]:
    """By piece. One that is alone in its set has none."""
    sets: dict[str, dict[str, Worth]] = {}
    for name, probe in probes.items():
        if worth := survey.worth(probe):
            sets.setdefault(lab.rules.box.sorts[name].set, {})[name] = worth
    found: dict[str, Yardstick] = {}
    for worths in sets.values():
        values = [survey.main(worth).value for worth in worths.values()]
        usual = median(values) if len(values) > 2 else min(values)
        # A few pieces say nothing about how far pieces may differ.
        scatter = median(abs(value - usual) for value in values) if len(values) > 4 else 0
        _, usual_piece = median_high((worth.play_rate, name) for name, worth in worths.items())
        stick = Yardstick(usual, scatter, median(worth.play_rate for worth in worths.values()), usual_piece)
        found |= dict.fromkeys(worths if len(values) > 1 else (), stick)
    return found


def outliers(lab: Laboratory, probes: Mapping[str, Probe], first: Survey, strictness: float = 1) -> list[Outlier]:
    """The worst first. The `first` survey only names suspects, as the highest of many estimates is also a lucky one."""
    sticks = yardsticks(lab, probes, first)
    odd, shunned = {}, {}
    for name, stick in sticks.items():
        worth = first.worth(probes[name])
        assert worth
        gap = _gap(first.main(worth), stick)
        if stick.is_shunned(probes[name], worth):
            shunned[name] = worth.play_rate
        if abs(gap.value) + gap.error > stick.margin(first, strictness) and abs(gap.value) > 2 * gap.error:
            odd[name] = -abs(gap.value)
    odd_ones = sorted(odd, key=odd.__getitem__)[:_MOST_SUSPECTS]
    shunned_ones = sorted(shunned, key=shunned.__getitem__)[:_MOST_SUSPECTS]
    urged = dict.fromkeys([*shunned_ones, *(sticks[name].usual_piece for name in shunned_ones)])
    tried = [*(probes[name] for name in odd_ones), *(Probe("urge", name) for name in urged)]
    if not tried:
        return []
    second = lab.survey("suspects", tried, lab.games_within(_WORK, _MOST_GAMES * len(tried)))
    found = [_if_odd(probes[name], sticks[name], second, strictness, len(tried)) for name in odd_ones]
    bad_deals = [_if_a_bad_deal(lab, probes[name], sticks[name], first, second, strictness) for name in shunned_ones]
    useless = _the_most_useless(lab, list(filter(None, bad_deals)))
    others = [one for one in found if one and all(one.probe != bad.probe for bad in useless)]
    return [*sorted(others, key=lambda one: (one.verdict != "too strong", -one.size)), *useless]


def _the_most_useless(lab: Laboratory, bad_deals: Sequence[Outlier]) -> list[Outlier]:
    """Many a large deck has a tail of poor cards. Of those, the dearest that are played least are furthest off."""
    prices = price_columns(lab.rules)

    def uselessness(one: Outlier) -> float:
        price = price_of(lab.rules.box.sorts[one.probe.subject], prices) or 0
        return (price + 1) / (one.worth.play_rate + _RARELY * one.yardstick.play_rate / 2)

    ranked = sorted(bad_deals, key=uselessness, reverse=True)
    if len(ranked) < _A_FEW:
        return ranked
    return [one for one in ranked if not one.loss or uselessness(one) >= _NEAR_THE_WORST * uselessness(ranked[0])]


def _gap(worth: Estimate, stick: Yardstick) -> Estimate:
    return Estimate(worth.value - stick.worth, worth.error)


def _if_odd(probe: Probe, stick: Yardstick, survey: Survey, strictness: float, looks: int) -> Outlier | None:
    worth = survey.worth(probe)
    if not worth:
        return None
    gap = _gap(survey.main(worth), stick)
    if abs(gap.value) - gap.error < stick.margin(survey, strictness) or not gap.is_clear(10 * looks):
        return None
    return Outlier(probe, "too strong" if gap.value > 0 else "too weak", stick, worth, abs(gap.value))


def _if_a_bad_deal(
    lab: Laboratory, probe: Probe, stick: Yardstick, first: Survey, second: Survey, strictness: float
) -> Outlier | None:
    """That the bots shun a piece may be their own mistake, so a player who is made to play it must also lose by it.

    Being made to play any piece costs the chance of a better one, so only a loss beyond that of the usual one counts.
    """
    worth, loss = first.worth(probe), second.worth(Probe("urge", probe.subject))
    assert worth
    if not loss:
        notes = lab.tally.notes
        is_dead = not notes[Note("playable for", piece=probe.subject)] and worth.seats >= _SEEN_ENOUGH
        return Outlier(probe, "too weak", stick, worth, 0, is_shunned=True) if is_dead else None
    gain = second.main(loss)
    with_the_usual = second.worth(Probe("urge", stick.usual_piece))
    anyway = second.main(with_the_usual) if with_the_usual else Estimate(0, 0)
    least = _A_BAD_DEAL * strictness * second.notable
    if min(anyway.value, 0) - gain.value < max(least, _CLEARLY * math.hypot(gain.error, anyway.error)):
        return None
    return Outlier(probe, "too weak", stick, worth, -gain.value, is_shunned=True, loss=loss)
