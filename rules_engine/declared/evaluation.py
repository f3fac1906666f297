"""How well a seat stands in the middle of the game that a machine holds, as the protocol asks it."""

import math
from collections.abc import Sequence

from rules_engine.compiled.runtime import memory
from rules_engine.compiled.runtime.valuing import SIXTEENTHS
from rules_engine.declared.host.reader import Reader
from rules_engine.language.faults import SLIPS

_CLEAR_LEAD = 6 * SIXTEENTHS


def evaluation(host: Reader, seat: int) -> float | None:
    """Gives a number from 0 to 1, or None if nothing is scored. It spoils the machine's state."""
    standings = _standings(host)
    if not standings:
        return None
    return 0.5 + math.atan(_lead(host, standings, seat) / _CLEAR_LEAD) / math.pi


def _standings(host: Reader) -> Sequence[int]:
    """Goes by the designer's `standing`, or else by the points if the game were scored now."""
    m, program = host.m, host.program
    if program.standing:
        return [m.standing_of(player) for player in host.players]
    if "score" not in host.rules.used and not any(verdict.rank for verdict in program.writer.verdicts):
        return []
    try:
        if m.game[memory.STATUS] != memory.OVER:
            m.score_the_game_now()
        return [m.points_of(player) for player in host.players]
    except SLIPS:
        return []  # Scoring may count on something that only holds at the end.


def _lead(host: Reader, standings: Sequence[int], seat: int) -> float:
    teams = [host.m.team_of(player) for player in host.players]
    totals = dict.fromkeys(teams, 0)
    for team, value in zip(teams, standings, strict=True):
        totals[team] += value
    own = totals.pop(teams[seat])
    others = list(totals.values())
    if host.program.is_cooperative or not others:
        return sum(standings) / len(standings)
    return own - (max(others) + sum(others) / len(others)) / 2
