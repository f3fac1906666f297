"""How the players stand in the middle of the game that a machine holds."""

from collections.abc import Sequence

from rules_engine.compiled.runtime import flow, memory
from rules_engine.declared.host.reader import Reader
from rules_engine.language.faults import SLIPS


def teams_in(host: Reader) -> Sequence[int]:
    """By seat, a number that only partners share."""
    team = host.program.team
    return [getattr(host.m, team)(player) if team else player for player in host.players]


def standings_in(host: Reader) -> Sequence[float]:
    """What each player would have if the game were scored now, which spoils it. Empty if nothing is scored."""
    m, program = host.m, host.program
    if program.standing:
        function, kind = program.standing
        return [host.decoded(getattr(m, function)(player), kind) for player in host.players]
    verdict = next((one for one in program.writer.verdicts if one.rank), None)
    if not verdict and "score" not in host.rules.used:
        return []
    try:
        if m.game[memory.STATUS] != memory.OVER:
            m.game[memory.TURN_FRAME], m.game[memory.WAYS] = 0, 0
            m.run(getattr(m, program.scoring)(flow.HALT, 1, 0))
        if verdict and verdict.rank:
            function, kind = verdict.rank
            return [verdict.sign * host.decoded(getattr(m, function)(player), kind) for player in host.players]
        score = host.rules.counters["score"]
        holders = [player if score.each == "player" else 0 for player in host.players]
        return [m.held(score.number, holder) + host.bonus(score, holder) for holder in holders]
    except SLIPS:
        return []  # Scoring may count on something that only holds at the end.
