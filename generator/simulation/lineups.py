"""Who plays which version of a game."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from generator.project import Project
from generator.project.game.engine import find_plugin
from generator.source.values import plain
from generator.system.cache import remembered
from rules_engine import Bot, Finished, Game, Step
from rules_engine.bots import bot_named
from rules_engine.declared.at_random import RandomGames
from rules_engine.declared.game import DeclaredGame
from rules_engine.play import LONGEST_GAME, play

UNFINISHED = Finished("unfinished", f"still going after {LONGEST_GAME:,} moves")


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


@cache
def _random_games(rules: PackedGame) -> RandomGames | None:
    game = game_of(rules)
    return RandomGames(game, remembered) if isinstance(game, DeclaredGame) and not game.rules.is_free else None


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

    @property
    def compiled(self) -> RandomGames | None:
        """Rules from data play games between random players by themselves, which is far quicker."""
        return _random_games(self.rules) if {self.bot, self.against or self.bot} == {"random"} else None

    def steps(self, seed: int, number: int) -> Iterator[Step]:
        game, (players, seat) = game_of(self.rules), self.table(number)
        if self.compiled:
            return self.compiled.steps(players, seed, number)
        bots = [_bot(self.rules, self.against or self.bot)] * players
        bots[seat] = _bot(self.rules, self.bot)
        return islice(play(game, game.start(players), bots, f"{seed}/{number}"), LONGEST_GAME)
