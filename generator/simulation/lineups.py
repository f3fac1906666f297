"""Who plays which version of a game."""

import json
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from generator.project import Project
from generator.project.game.engine import find_plugin
from generator.source.values import plain
from rules_engine import Bot, Finished, Game, Step
from rules_engine.bots import bot_named, name_and_effort
from rules_engine.declared.bots.coach import Coach
from rules_engine.declared.bots.lessons import Lesson
from rules_engine.declared.bots.series import Table
from rules_engine.declared.trial import Checked
from rules_engine.play import LONGEST_GAME, play

UNFINISHED = Finished("unfinished", f"still going after {LONGEST_GAME:,} moves")
_KEPT_VERSIONS = 2_001


class PackedGame(NamedTuple):
    """A version of a game as text, from which another process or machine can make it without the project's files."""

    game: str
    content: str


def rules_of(project: Project) -> PackedGame:
    return PackedGame(str(project.manifest.game), json.dumps(plain(project.required_engine.typed)))


@lru_cache(_KEPT_VERSIONS)
def game_of(rules: PackedGame) -> Game[Any]:
    plugin = find_plugin(rules.game)
    return plugin.game(plugin.content.model_validate(json.loads(rules.content)))


def practised_bot(game: Game[Any], name: str) -> Bot:
    if isinstance(game, Checked) and name in game.bots():
        return game.coach.bot(name, lambda: game.coach.lesson)
    bot = bot_named(game, name)
    assert bot, "the names were checked"
    return bot


@lru_cache(_KEPT_VERSIONS)
def _bot(rules: PackedGame, name: str) -> Bot:
    return practised_bot(game_of(rules), name)


def coach_of(rules: PackedGame) -> Coach | None:
    """Rules from data play whole games by themselves, which is far quicker."""
    game = game_of(rules)
    return game.coach if isinstance(game, Checked) and not game.rules.is_free else None


unpacked = lru_cache(_KEPT_VERSIONS)(Lesson.unpacked)


class Lineup(NamedTuple):
    """Game by game, the numbers of `players` take turns. With `against`, `bot` has one seat, which goes round.

    `lesson` is what the bots have learnt of rules from data, so that no worker has to practise again.
    """

    rules: PackedGame
    players: tuple[int, ...]
    bot: str
    against: str | None = None
    lesson: bytes = b""

    def seating(self, number: int) -> tuple[int, int]:
        """The number of players in a game, and the seat whose wins count."""
        lap, which = divmod(number, len(self.players))
        return self.players[which], lap % self.players[which] if self.against else 0

    @property
    def coach(self) -> Coach | None:
        return coach_of(self.rules)

    @property
    def is_random(self) -> bool:
        return {self.bot, self.against or self.bot} == {"random"}

    def table(self, players: int) -> Table:
        """For rules from data."""
        coach = self.coach
        assert coach
        if self.is_random:
            return Table(players)
        lesson = unpacked(self.lesson) if self.lesson else coach.unpractised
        own, others = map(name_and_effort, (self.bot, self.against or self.bot))
        return Table(players, coach.mind(own[0], lesson, own[1]), coach.mind(others[0], lesson, others[1]), lesson)

    def taught(self, earlier: bytes = b"") -> "Lineup":
        """With the lesson of its rules. That of another version is a head start."""
        coach = self.coach
        if not coach:
            return self
        return self._replace(lesson=(coach.lesson_after(unpacked(earlier)) if earlier else coach.lesson).packed())

    def steps(self, seed: int, number: int, chosen: list[str] | None = None) -> Iterator[Step]:
        game, (players, seat) = game_of(self.rules), self.seating(number)
        if self.coach:
            self.warm_up(1)
            return self.coach.series.steps(self.table(players), seed, number, seat)
        bots = [_bot(self.rules, self.against or self.bot)] * players
        bots[seat] = _bot(self.rules, self.bot)
        return islice(play(game, game.start(players), bots, f"{seed}/{number}", chosen), LONGEST_GAME)

    def warm_up(self, games: int) -> None:
        """Compiles rules from data, if that pays for so many games. For bots that think it always does."""
        if self.coach and self.is_random:
            self.coach.series.compile_if_it_pays(games)
        elif self.coach:
            self.coach.series.arena.compile()
