"""Who may sit at a game."""

from generator.project import Project
from generator.source.diagnostics import UsageError, counted, quoted, suggest
from rules_engine import Game
from rules_engine.bots import bot_named, bots_of
from rules_engine.declared.game import DeclaredGame
from rules_engine.protocol import State


def check_players(game: Game[State], players: int) -> None:
    if players not in game.players:
        fewest, most = game.players[0], game.players[-1]
        allowed = counted(most, "player") if fewest == most else f"{fewest} to {most} players"
        raise UsageError(f"the game is for {allowed}, not {players}")


def check_bot(game: Game[State], name: str) -> None:
    if not bot_named(game, name):
        raise UsageError(f"unknown bot {quoted(name)}; {suggest(name, bots_of(game))}")


def has_turns(project: Project) -> bool:
    """Says whether the project has rules that say who moves. A game.yaml may describe only the table."""
    if not project.engine:
        return False
    return not (isinstance(project.game, DeclaredGame) and project.game.rules.is_free)
