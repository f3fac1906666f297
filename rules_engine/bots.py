"""Bots for any game. They know the protocol and nothing else."""

import re
from random import Random
from types import FunctionType
from typing import Any, Generic
from zlib import crc32

from rules_engine.compiled.runtime import search
from rules_engine.play import Dice, random_bot
from rules_engine.protocol import Bot, Chance, Decision, Finished, Game, State
from rules_engine.sums import total

TRIALS = 48
_SEARCH = re.compile(r"search:([1-9][0-9]{0,5})")
_LONGEST_TRIAL = 2000
_WORLDS = 12
_TRIALS_A_MOVE = 12
_GUIDED_PATIENCE = 40
_TREE_SLOTS = 1 << 13
_TURNS_AHEAD = 3
_MOVES_AHEAD = 20


def bots_of(game: Game[State]) -> dict[str, Bot]:
    """Gives the general bots, and the game's own, which overrule them."""
    return {"heuristic": Greedy(game), "random": random_bot, "search": _searcher(game, TRIALS), **game.opponents()}


def bot_named(game: Game[State], name: str) -> Bot | None:
    """Finds a bot by its name. `search:400` is the search bot with 400 trials a decision."""
    if found := _SEARCH.fullmatch(name):
        return _searcher(game, int(found[1]))
    return bots_of(game).get(name)


def name_and_effort(name: str) -> tuple[str, float]:
    """`search:96` is the search bot with twice its usual effort."""
    found = _SEARCH.fullmatch(name)
    return ("search", int(found[1]) / TRIALS) if found else (name, 1)


def _searcher(game: Game[State], trials: int) -> Bot:
    return game.searcher(trials / TRIALS) or Search(game, trials)


def is_cooperative(end: Finished) -> bool:
    return end.outcome in ("won", "lost")


def worth(end: Finished, seat: int) -> float:
    """Rates an ending for one seat, from 0 to 1. Winners who are rivals share the win."""
    if seat not in end.winners:
        return 0
    return 1 if is_cooperative(end) or end.is_a_teams else 1 / len(end.winners)


def _after(game: Game[State], state: State, move: str, seat: int) -> tuple[float, float]:
    """Says how good a move looks at once: the evaluation, and the points that it scores."""
    state, events = game.apply(state, move)
    pending = game.pending(state)
    value = worth(pending, seat) if isinstance(pending, Finished) else game.evaluate(state, seat)
    points = sum(data.get("points", 0) for _, data in events if data.get("seat") == seat)
    return 0.5 if value is None else value, points


class Greedy(Generic[State]):
    """The heuristic of a game that brings none: it looks one move ahead, at the evaluation and then at the points."""

    def __init__(self, game: Game[State]) -> None:
        self.game = game

    def __call__(self, state: State, decision: Decision, rng: Random) -> str:
        # Judged in one imagined world, a wild guess at a secret would look like a sure thing.
        worlds = [self.game.imagine(state, decision.seat, rng) for _ in range(_WORLDS)]
        worlds = [state] if all(world is state for world in worlds) else worlds

        def promise(move: str) -> tuple[float, float, float]:
            values, points = zip(*(_after(self.game, world, move, decision.seat) for world in worlds), strict=True)
            return total(values), sum(points), rng.random()

        return max(decision.moves, key=promise)


class Search(Generic[State]):
    """Runs the search of `compiled/runtime/search.py` through the protocol, for `trials` trials a decision.

    A trial is played on by the game's heuristic, or at random if it has none, and is judged by the game's evaluation
    after a few turns, or by its end. The heuristic's move stands unless another is clearly better.
    """

    def __init__(self, game: Game[State], trials: int = TRIALS) -> None:
        self.game, self.trials = game, trials
        self.guide = game.bots().get("heuristic")

    def __call__(self, state: State, decision: Decision, rng: Random) -> str:
        usual = self.guide(state, decision, rng) if self.guide else None
        moves = self._shortlist(state, decision, usual, rng)
        trials = _Trials(self.game, state, decision, self.guide or random_bot)
        names = _search_on(trials)
        names["candidates"] = [decision.moves.index(move) for move in moves]
        names["gains"], names["squares"] = [0] * len(moves), [0] * len(moves)
        names["search"][search.PATIENCE] = _GUIDED_PATIENCE if usual else 1
        names["search"][search.DARING] = search.UNIT // 2
        names["search"][search.FAVOURITE] = int(usual is not None)
        names["rank_candidates"](len(moves), self.trials, rng.getrandbits(32))
        return str(decision.moves[names["candidates"][0]])

    def _shortlist(self, state: State, decision: Decision, usual: str | None, rng: Random) -> list[str]:
        """Keeps as many moves as the trials can tell apart: the heuristic's, and those that look best at once."""
        moves = rng.sample(list(decision.moves), len(decision.moves))
        most = max(self.trials // _TRIALS_A_MOVE, 2)
        is_cut = len(moves) > most and self.game.evaluate(state, decision.seat) is not None
        if is_cut:
            moves.sort(key=lambda move: _after(self.game, state, move, decision.seat), reverse=True)
        moves.sort(key=lambda move: move != usual)
        return moves[:most] if is_cut else moves


class _Trials(Generic[State]):
    """Has the functions that the search asks of a game. Its players are seats plus 1."""

    def __init__(self, game: Game[State], state: State, decision: Decision, guide: Bot) -> None:
        self.game, self.root, self.question, self.guide = game, state, decision, guide
        self.worths: dict[int, int] = {}
        self.count = 0

    def deal_world(self, seed: int) -> None:
        self.world, self.seed = self.game.imagine(self.root, self.question.seat, Random(seed)), seed

    def enter_world(self) -> None:
        self.state: State = self.world
        self.pending: Decision | Finished = self.question
        self.dice, self.whims = Dice(self.seed), Random(self.seed)
        self.movers, self.luck, self.moves = set[int](), "", 0
        self.count += 1

    def option_count(self) -> int:
        return len(self.pending.moves) if isinstance(self.pending, Decision) else 0

    def _move(self, option: int) -> str:
        assert isinstance(self.pending, Decision)
        return self.pending.moves[option]

    def option_key(self, option: int) -> int:
        return crc32(self._move(option).encode())

    def is_open(self, option: int) -> int:
        return 1

    def mover(self) -> int:
        assert isinstance(self.pending, Decision)
        self.movers.add(self.pending.seat)
        return self.pending.seat + 1

    def mover_sees(self) -> int:
        """A roll is taken to be seen by all, and a draw by none."""
        return crc32(self.luck.encode())

    def take_option(self, option: int) -> None:
        self._play(self._move(option))

    def _play(self, move: str) -> None:
        while True:
            self.state, _ = self.game.apply(self.state, move)
            self.moves += 1
            pending = self.game.pending(self.state)
            if not isinstance(pending, Chance):
                self.pending = pending
                return
            if self.moves > _LONGEST_TRIAL:
                self.pending = Finished("unfinished", "luck goes on")
                return
            move = self.dice(pending)
            self.luck += move if move.startswith("roll") else ""

    def judge(self) -> None:
        game, turn = self.game, self.game.turn(self.world)
        while isinstance(self.pending, Decision) and self.moves < _LONGEST_TRIAL:
            now = game.turn(self.state)
            is_far = now >= turn + _TURNS_AHEAD or (self.moves > _MOVES_AHEAD and not now)
            if is_far and game.evaluate(self.state, self.question.seat) is not None:
                break
            moves = self.pending.moves
            self._play(self.guide(self.state, self.pending, self.whims) if len(moves) > 1 else moves[0])
        for seat in self.movers:
            end = self.pending
            value = worth(end, seat) if isinstance(end, Finished) else game.evaluate(self.state, seat)
            self.worths[seat + 1] = round((value or 0) * search.UNIT)

    def effort(self) -> int:
        return self.count


def _search_on(trials: _Trials[State]) -> dict[str, Any]:
    """Gives the search's functions and arrays, made anew so that they ask `trials`. An engine's faults pass through."""
    names = dict(vars(search))
    for name, value in vars(search).items():
        if isinstance(value, FunctionType) and value.__module__ == search.__name__:
            names[name] = FunctionType(value.__code__, names)
        elif name.startswith("tree_"):
            names[name] = [0] * _TREE_SLOTS
    names |= {name: getattr(trials, name) for name in search.__annotations__ if hasattr(trials, name)}
    names |= {"search": [0] * search.SEARCH_SIZE, "branch": [0] * 2 * search.DEEPEST_BRANCH, "SLIPS": ()}
    return names
