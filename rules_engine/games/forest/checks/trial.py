"""Plays a few seeded games, to see how often no diamond can come any more, and how many tokens play takes."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from rules_engine import Bot, Finding
from rules_engine.games.forest.effects import EFFECTS
from rules_engine.games.forest.engine import Engine
from rules_engine.games.forest.state import State
from rules_engine.games.forest.turn.actions import Build
from rules_engine.play import play, random_bot

GAMES = {"heuristic": 30, "random": 60}
# Careful play that gets stuck more often than this points at the deck.
TOO_OFTEN = 0.1
# Where a game is cut short, so that odd numbers in the rules cannot make the check slow.
_MOST_EVENTS = 5000
_OTHER_WAYS = {effect.name for effect in EFFECTS if effect.other_way}
_CLOSED, _JAMMED = "the roads closed", "the market jammed"


class Stuck(NamedTuple):
    why: str
    players: int
    moves: list[str]


def stuck(state: State) -> str:
    """Says why no tile will ever be laid again and no diamond destroyed, if that is so."""
    board = state.board
    diamonds = {square for square in board.tiles if board.shows(square, "diamond")}
    doors = [square for square, laid in board.tiles.items() if not laid.features.isdisjoint(_OTHER_WAYS)]
    for player in state.players:
        starts = (player.at, *doors)
        if diamonds and (player.can.leaves_the_road or any(diamonds & board.region(square) for square in starts)):
            return ""
    ends = {edges for _, edges in board.open_ends()}
    if not ends:
        return _CLOSED
    # Only a discard brings a new tile, and diamonds cannot be discarded.
    turns_over = any(state.hands) or any(laid.tile.special != "diamond" for laid in state.stalls)
    coming = {*state.stalls, *chain(*state.hands)}
    if turns_over:
        coming.update(state.deck.tiles(), state.deck.bottom)
    free = any(not player.can.pays for player in state.players)
    if any((free or state.affords(laid)) and any(map(laid.fitting, ends)) for laid in coming):
        return ""
    return _JAMMED if coming else _CLOSED


class Trial:
    def __init__(self, game: Engine) -> None:
        self.game = game
        self.tokens: Counter[str] = Counter()

    def run(self) -> tuple[list[str], list[Finding]]:
        lines, findings, shown = [], [], list[Stuck]()
        for name, games in GAMES.items():
            bot = self.game.bots().get(name, random_bot)
            played = [self._play(bot, seed) for seed in range(games)]
            failed = [result for result in played if isinstance(result, Stuck)]
            counts = Counter(result.why for result in failed)
            told = " and ".join(f"{why} in {counts[why]}" for why in (_CLOSED, _JAMMED))
            lines.append(f"In {games} simulated games the {name} bot won {played.count(True)}; {told}")
            if name == "heuristic" and len(failed) > TOO_OFTEN * games:
                findings.append(self._too_often(counts, games))
            shown = shown or failed
        if shown:
            why, players, moves = min(shown, key=lambda result: len(result.moves))
            lines.append(f'The shortest game in which {why}; save the next line as stuck.yaml for "punchboard replay":')
            lines.append(json.dumps({"name": "stuck", "players": players, "moves": moves}))
        lines.append("Most tokens in use at once: " + ", ".join(f"{kind} {n}" for kind, n in self.tokens.most_common()))
        return lines, [*findings, *self._too_few()]

    def _play(self, bot: Bot, seed: int) -> Stuck | bool:
        """Plays one game, and gives whether it was won, or how it got stuck."""
        game = self.game
        players = game.players[seed % len(game.players)]
        moves, found, told = [], None, 0
        for move, events, state in play(game, game.start(players), [bot] * players, f"trial {seed}"):
            moves.append(move)
            told = told + len(events) + 1
            if told > _MOST_EVENTS:
                break
            if state.ask in ("act", "roll", "over"):
                self.tokens |= state.tokens()
            if not found and state.ask == "act" and self._cannot_build(state) and (why := stuck(state)):
                found = Stuck(why, players, moves.copy())
        return (state.ending is not None and state.ending.outcome == "won") or found or False

    def _cannot_build(self, state: State) -> bool:
        return state.may_build and not any(isinstance(action, Build) for action in self.game.options(state).values())

    def _too_often(self, counts: Counter[str], games: int) -> Finding:
        ((why, _),) = counts.most_common(1)
        message = f"{counts.total()} of {games} simulated games could not be won any more, mostly because {why}"
        hint = "add forks and crossings, or drop dead ends" if why == _CLOSED else "lower the costs, or add free tiles"
        return Finding(("tiles",), message, hint, "warning")

    def _too_few(self) -> Iterator[Finding]:
        rows = self.game.content.tokens
        for kind, needed in self.tokens.items():
            own = [index for index, token in enumerate(rows) if token.kind == kind]
            printed = sum(rows[index].count for index in own)
            if printed < needed:
                message = f'simulated play had {needed} "{kind}" tokens in use at once, and {printed} are printed'
                if own:
                    yield Finding(("tokens", own[0], "count"), message, f"add {needed - printed} or more", "warning")
                else:
                    yield Finding(("tokens",), message, f'add "- {{id: {kind}, count: {needed}}}"', "warning")
