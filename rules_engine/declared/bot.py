"""A bot for any game from data. It tries each move, plays on for a while, and looks at how it stands then."""

from collections.abc import Sequence
from random import Random

from rules_engine.bots import worth
from rules_engine.compiled.steps.game import DECLINE
from rules_engine.declared.game import DeclaredGame
from rules_engine.declared.state import State
from rules_engine.play import luck
from rules_engine.protocol import Chance, Decision, Event, Finished

_WORK = 5_000
_MOST_TRIED = 40
_WIN = 1000
# In points. Paying counts as a small gain, on the designer's word that what is bought is worth its price.
_GAINED, _PAID, _DRAWN, _DECLINED = 0.3, 0.1, 0.2, -0.05


class LookAhead:
    """It looks to the end of its turn. If all moves then look alike, it looks a round ahead, and then to the end."""

    def __init__(self, game: DeclaredGame) -> None:
        self.game = game

    def __call__(self, state: State, decision: Decision, rng: Random) -> str:
        moves = rng.sample(list(decision.moves), min(len(decision.moves), _MOST_TRIED))
        begun = self.game.work
        for turns, budget in (
            (1, _WORK),
            (len(state.players) + 1, 2 * _WORK),
            (1000, 4 * _WORK),
        ):
            values = self._values(state, decision.seat, moves, turns, budget, rng)
            best = max(values)
            alike = [move for move, value in zip(moves, values, strict=True) if value > best - 1e-9]
            if len(alike) == 1 or (len(alike) < len(moves) and best - min(values) < _WIN / 4) or best >= _WIN:
                return alike[0]
            if self.game.work - begun > 10 * _WORK:
                return alike[0]
            moves = alike if turns > 1 else self._safe(state, decision.seat, alike)
            if len(moves) == 1 or (turns > 1 and self.game.standings(state)):
                break
        return moves[0]

    def _safe(self, state: State, seat: int, moves: Sequence[str]) -> list[str]:
        """Without the moves after which a rival wins at once."""
        game, safe = self.game, []
        if len(moves) > 12:
            return list(moves)
        for move in moves:
            after = game.apply(state, move)[0]
            reply = game.pending(after)
            replies = reply.moves[:20] if isinstance(reply, Decision) and reply.seat != seat else ()
            ends = (game.pending(game.apply(after, other)[0]) for other in replies)
            if not any(isinstance(end, Finished) and end.winners and seat not in end.winners for end in ends):
                safe.append(move)
        return safe or list(moves)

    def _values(
        self, state: State, seat: int, moves: Sequence[str], turns: int, budget: int, rng: Random
    ) -> list[float]:
        """All moves meet the same luck."""
        totals, trials, spent = [0.0] * len(moves), 0, self.game.work + budget
        while self.game.work < spent or not trials:
            world, seed = self.game.imagine(state, seat, rng) if trials else state, rng.getrandbits(32)
            is_sure = not self.game.rules.has_secrets
            for index, move in enumerate(moves):
                value, played = self._trial(world, seat, move, turns, seed)
                totals[index] += value
                is_sure = is_sure and played == 1
            trials += 1
            if is_sure:
                break
        return [total / trials for total in totals]

    def _trial(self, state: State, seat: int, move: str, turns: int, seed: int) -> tuple[float, int]:
        game, last, rng = self.game, state.turn + turns, None
        value = _DECLINED if move == DECLINE else 0.0
        for played in range(1, 25 * min(turns, 8) + 1):  # noqa: B007
            state, events = game.apply(state, move)
            value += _bonus(events, seat) if turns < 100 else 0
            pending = game.pending(state)
            if isinstance(pending, Finished):
                fair = 0.5 if game.is_cooperative else 1 / len(state.players)
                value += _WIN * 2 * (worth(pending, seat) - fair) if pending.winners or game.is_cooperative else 0
                break
            if state.turn >= last:
                break
            rng = rng or Random(seed)
            if isinstance(pending, Chance):
                move = luck(pending, rng)
            else:
                move = rng.choice(
                    pending.moves[:-1] if pending.moves[-1] == DECLINE and pending.moves[1:] else pending.moves
                )
        standings = game.standings(state)
        return value + (game.lead(standings, seat, game.teams(state)) if standings else 0), played


def _bonus(events: Sequence[Event], seat: int) -> float:
    """For what is not yet points: counters gained or spent, and pieces drawn."""
    value = 0.0
    for kind, data in events:
        if kind == "turn":
            break
        sign = 1 if data.get("seat") == seat else -0.5
        if kind in ("gained", "paid", "lost") and data["is_own"]:
            value += sign * data["amount"] * (_GAINED if kind == "gained" else _PAID if kind == "paid" else -_GAINED)
        elif kind == "moved" and data["verb"] == "draw" and "@" in data["to"]:
            value += sign * _DRAWN
    return value
