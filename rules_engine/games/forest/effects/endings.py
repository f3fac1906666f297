"""The module other-endings: more ways to win, beside the diamonds."""

from rules_engine.games.forest.effect import Effect
from rules_engine.games.forest.parameters import Parameter
from rules_engine.games.forest.play import Play
from rules_engine.games.forest.state import State


class Endings(Effect):
    name, kind, module = "other-endings", "module", "other-endings"
    by_tiles = Parameter("win_by_tiles", True)
    rounds = Parameter("win_rounds", 20)
    defeated = Parameter("win_defeated", 18)
    by_turn = Parameter("win_rounds_by_turn", True)
    least_tiles = Parameter("win_needs_tiles", 21)
    endings = {
        "tiles": "all tiles were used",
        "rounds": "the forest lasted enough rounds",
        "defeated": "enough monsters were defeated",
    }

    def is_grown(self, state: State) -> bool:
        """Tells whether the forest is large enough to win. One that is kept small draws few monsters, and must not."""
        return len(state.board.tiles) >= self.least_tiles.of(state.rules)

    def watch(self, play: Play) -> None:
        state, rules = play.state, play.state.rules
        if 0 < self.defeated.of(rules) <= state.defeated and self.is_grown(state):
            play.finish("won", "defeated")
        if self.by_tiles.of(rules) and not (state.stalls or state.deck.size or any(state.hands)):
            play.finish("won", "tiles")

    def turn_ended(self, play: Play) -> None:
        if self.by_turn.of(play.state.rules):
            self.judge(play, play.state.turn)

    def round_ended(self, play: Play) -> None:
        self.judge(play, play.state.turn // len(play.state.players))

    def judge(self, play: Play, lasted: int) -> None:
        self.watch(play)
        if 0 < self.rounds.of(play.state.rules) <= lasted and self.is_grown(play.state):
            play.finish("won", "rounds")
