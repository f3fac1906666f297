"""One simulated game: who plays it, and what is kept of it."""

import json
import traceback
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from generator.project import Project
from generator.project.game.engine import find_plugin
from generator.source.diagnostics import Failed, Place, error
from generator.source.values import plain
from rules_engine import Bot, Event, Finished, Game, Step
from rules_engine.bots import bot_named, is_cooperative
from rules_engine.play import play

MOST_MOVES = 50_000
UNFINISHED = Finished("unfinished", f"still going after {MOST_MOVES:,} moves")
Wins = int | Fraction


class PackedGame(NamedTuple):
    """A version of a game as text, from which another process or machine can make it without the project's files."""

    game: str
    content: str


def rules_of(project: Project) -> PackedGame:
    return PackedGame(str(project.manifest.game), json.dumps(plain(project.required_engine.typed)))


@cache
def game_of(rules: PackedGame) -> Game[Any]:
    plugin = find_plugin(rules.game)
    return plugin.game(plugin.content.model_validate(json.loads(rules.content)))


@cache
def _bot(rules: PackedGame, name: str) -> Bot:
    bot = bot_named(game_of(rules), name)
    assert bot, "the names were checked"
    return bot


class Lineup(NamedTuple):
    """Game by game, the numbers of `players` take turns. With `against`, `bot` has one seat, which goes round."""

    rules: PackedGame
    players: tuple[int, ...]
    bot: str
    against: str | None = None

    def table(self, number: int) -> tuple[int, int]:
        """The number of players in a game, and the seat whose wins count."""
        lap, which = divmod(number, len(self.players))
        return self.players[which], lap % self.players[which] if self.against else 0

    def steps(self, seed: int, number: int) -> Iterator[Step]:
        game, (players, seat) = game_of(self.rules), self.table(number)
        bots = [_bot(self.rules, self.against or self.bot)] * players
        bots[seat] = _bot(self.rules, self.bot)
        return islice(play(game, game.start(players), bots, f"{seed}/{number}"), MOST_MOVES)


class GameRecord(NamedTuple):
    """`uses` counts (piece, seat), where the seat may be None. `points` counts (source, seat).

    `handwork` has the worst turn by each measure.
    """

    number: int
    players: int
    seat: int
    end: Finished
    turns: int
    moves: int
    characters: tuple[str, ...]
    uses: Counter[tuple[str, int | None]]
    points: Counter[tuple[str, int]]
    handwork: Mapping[str, int]

    @property
    def has_rivals(self) -> bool:
        return self.end is not UNFINISHED and not is_cooperative(self.end)

    @property
    def length(self) -> int:
        return self.turns or self.moves

    @property
    def won(self) -> Wins:
        return self.wins(self.seat)

    def wins(self, seat: int) -> Wins:
        """Exact, so that sums do not depend on the order in which they are made."""
        if not self.has_rivals:
            return int(self.end.outcome == "won")
        winners = self.end.winners
        return 0 if seat not in winners else 1 if len(winners) == 1 else Fraction(1, len(winners))


class _WorstTurn:
    """Parts a game into turns. Set-up is none."""

    def __init__(self, game: Game[Any]) -> None:
        self.game, self.turn = game, 0
        self.worst: dict[str, int] = {}
        self._states: list[object] = []
        self._events: list[Event] = []

    def note(self, events: Sequence[Event], state: object) -> None:
        self._states.append(state)
        self._events += events
        if (turn := self.game.turn(state)) != self.turn:
            self.close()
            self.turn = turn

    def close(self) -> None:
        if self.turn and self._states:
            found = {**self.game.handwork(self._states, self._events), "moves in one turn": len(self._states)}
            self.worst |= {name: max(count, self.worst.get(name, 0)) for name, count in found.items()}
        self._states, self._events = [], []


def record(lineup: Lineup, seed: int, number: int) -> GameRecord:
    game, (players, seat) = game_of(lineup.rules), lineup.table(number)
    uses: Counter[tuple[str, int | None]] = Counter()
    points: Counter[tuple[str, int]] = Counter()
    moves, state, work = 0, None, _WorstTurn(game)
    try:
        for _, events, state in lineup.steps(seed, number):
            moves += 1
            work.note(events, state)
            for _, data in events:
                if data.get("piece"):
                    uses[str(data["piece"]), data.get("seat")] += 1
                if "source" in data and "points" in data and "seat" in data:
                    points[str(data["source"]), data["seat"]] += data["points"]
        work.close()
        state = state if moves else game.start(players)
        end = pending if isinstance(pending := game.pending(state), Finished) else UNFINISHED
        characters = tuple(str(name or "") for name in game.summary(state).get("characters", ()))
        return GameRecord(number, players, seat, end, game.turn(state), moves, characters, uses, points, work.worst)
    except Failed:
        raise
    except Exception as failure:
        frame = traceback.extract_tb(failure.__traceback__)[-1]
        message = f"game {number + 1} of seed {seed} broke at move {moves + 1}, with {players} players: {failure!r}"
        hint = f'this is a fault in the engine of "{lineup.rules.game}", or in its bot; tell its author'
        raise error(Place(frame.filename, frame.lineno or 0), message, hint) from failure
