"""Calls the effects that take part in one game."""

from collections.abc import Collection, Iterable

from rules_engine.games.forest.effect import Effect, effects_on
from rules_engine.games.forest.grid import Square
from rules_engine.games.forest.parameters import CoreRules
from rules_engine.games.forest.play import Monster, Play


class Hooks:
    """Lists, for each hook of the whole game, the effects in play that use it."""

    def __init__(self, effects: Iterable[Effect], modules: Collection[str], rules: CoreRules) -> None:
        in_play = [effect for effect in effects if effect.module in ("", *modules)]

        def using(hook: str) -> list[Effect]:
            return [effect for effect in in_play if getattr(type(effect), hook) is not getattr(Effect, hook)]

        self.hand_size = max(effect.hand_size(rules) for effect in in_play)
        self.paces = {kind: effect.pace(rules) for effect in in_play for kind in effect.monsters}
        self.moves = using("moves")
        self.pulls = using("pulls")
        self.fewer_monsters = using("fewer_monsters")
        self.wave = using("wave")
        self.source = using("source")
        self.marching = using("marching")
        self.guarded = using("guarded")
        self.stopped = using("stopped")
        self.signalled = using("signalled")
        self.watch = using("watch")
        self.turn_ended = using("turn_ended")
        self.round_ended = using("round_ended")

    def on_arrival(self, play: Play, monster: Monster) -> None:
        """Lets a guard act first, then the tile, and then checks whether the tile is full."""
        square = monster.at
        for effect in self.guarded:
            if not monster.gone and monster.at == square:
                effect.guarded(play, monster)
        if shown := effects_on(play.state.board.tiles[square]):
            for effect in shown:
                if not monster.gone and monster.at == square:
                    effect.arrived(play, monster)
            play.check_crowd(square)
        for effect in self.watch:
            effect.watch(play)

    def on_visit(self, play: Play, square: Square, origin: Square) -> None:
        for effect in effects_on(play.state.board.tiles[square]):
            if play.state.player.at == square:
                effect.visited(play, square, origin)

    def on_crowd(self, play: Play, square: Square) -> None:
        for effect in effects_on(play.state.board.tiles[square]):
            effect.crowded(play, square)

    def on_signal(self, play: Play, signal: str, square: Square) -> None:
        for effect in self.signalled:
            effect.signalled(play, signal, square)
