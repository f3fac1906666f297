"""A bot for any game from data. It tries each move, plays on for a while, and looks at how it stands then."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from rules_engine.bots import worth
from rules_engine.compiled.runtime import memory
from rules_engine.compiled.steps.game import DECLINE
from rules_engine.declared.game import STEPS_OF_A_MOVE, DeclaredGame
from rules_engine.declared.host.slips import Complainer
from rules_engine.declared.questions import finished
from rules_engine.declared.standings import standings_in, teams_in
from rules_engine.declared.state import State
from rules_engine.language.faults import SLIPS
from rules_engine.protocol import Decision, Finished

_WORK = 5_000
_A_GUESS = 400
_MOST_TRIED = 40
_WIN = 1000
_DECLINED = -0.05


class LookAhead:
    """It looks to the end of its turn. If all moves then look alike, it looks a round ahead, and then to the end."""

    def __init__(self, game: DeclaredGame) -> None:
        self.game = game

    @cached_property
    def _host(self) -> Complainer:
        return Complainer(self.game.rules, tells=False)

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
            self.game.work += 0 if is_sure else _A_GUESS
            for index, move in enumerate(moves):
                value, played = self._trial(world, seat, move, turns, seed)
                totals[index] += value
                is_sure = is_sure and played == 1
            trials += 1
            if is_sure:
                break
        return [total / trials for total in totals]

    def _trial(self, state: State, seat: int, move: str, turns: int, seed: int) -> tuple[float, int]:
        """Gives the value of a move, and how many moves were played. A silent machine plays them."""
        game, host, (index,) = self.game, self._host, state.answers[move].given
        m = host.m
        with m.room.lock:
            m.load(state.saved)
            try:
                steps = m.try_a_way(index, seed, turns, 25 * min(turns, 8))
                played, left = m.work[memory.MOVES], m.work[memory.STEPS]
                value = self._judged(seat, counts_goods=turns < 100) + (_DECLINED if move == DECLINE else 0)
            except SLIPS:
                game.work += _WORK
                return 0, 0  # If the game comes to that, it reports the fault with its moves.
            game.work += steps + max(left - m.work[memory.STEPS], 0) + STEPS_OF_A_MOVE * played
        return value, played

    def _judged(self, seat: int, *, counts_goods: bool) -> float:
        game, host = self.game, self._host
        registers = host.m.game
        value: float = host.m.work[memory.WORTH] / 20 if counts_goods else 0
        if registers[memory.STATUS] == memory.OVER and (registers[memory.WINNERS] or game.is_cooperative):
            end = finished(game.rules, 0, registers[memory.OUTCOME], registers[memory.WINNERS], ())
            value += _WIN * 2 * (worth(end, seat) - (0.5 if game.is_cooperative else 1 / len(host.players)))
        teams, standings = teams_in(host), standings_in(host)
        return value + (game.lead(standings, seat, teams) if standings else 0)
