"""Plays the forest, with no more than its bots need."""

from collections.abc import Callable, Mapping

from rules_engine import Chance, Decision, Event, Finished, Game, IllegalMove
from rules_engine.content import Json
from rules_engine.games.forest import flow, positions
from rules_engine.games.forest.content.models import Content
from rules_engine.games.forest.grid import OAK
from rules_engine.games.forest.own.entries import BrokenEffect
from rules_engine.games.forest.parts.board import Board
from rules_engine.games.forest.parts.deck import deck_of
from rules_engine.games.forest.parts.laid import lay
from rules_engine.games.forest.play import Action, GameOver, Play
from rules_engine.games.forest.state import Player, State
from rules_engine.games.forest.turn import refusals
from rules_engine.games.forest.turn.hooks import Hooks

ENDINGS = {
    "diamonds": "all diamonds were destroyed",
    "oak": "the monsters reached the oak",
    "idle": "the forest stood still too long",
}
_DIE = Chance(tuple(flow.ROLLS))


class Engine(Game[State]):
    players = range(1, 7)

    def __init__(self, content: Content, failure: Callable[[BrokenEffect], Exception] = lambda broken: broken) -> None:
        """Sets up the rules. `failure` makes what is raised for an entry of effects.yaml that fails in play."""
        self.content, self.library, self._failure = content, content.library, failure
        self.hooks = Hooks(self.library.every, content.modules, content.rules)
        self._endings = {reason: words for effect in self.library.every for reason, words in effect.endings.items()}
        self.cast = [character for character in content.characters for _ in range(character.count)]
        self._bare = Board({OAK: lay(content.oak())}, content.rules)
        self._deck = deck_of(content.tiles)
        self._latest: tuple[State | None, Mapping[str, Action]] = (None, {})

    def start(self, players: int, position: Mapping[str, Json] | None = None) -> State:
        rules = self.content.rules
        if position is None:
            seats = (Player(),) * players
            state = State(rules, self.library, self._bare, self._deck, seats, "set-up", draws=rules.start_tiles)
        else:
            state = positions.Reader(self.content).read(position, players)
            if self.hooks.hand_size and not state.hands and (state.phase != "set-up" or "piled" in state.used):
                state.hands = ((),) * len(state.players)
        play = Play(state, self.hooks)
        try:
            if position is not None and "extra" not in position and state.phase != "set-up":
                play.signal("always", state.player.at)
            if state.at_the_oak >= rules.oak_falls_at:
                play.finish("lost", "oak")
            if state.destroyed >= rules.diamonds:
                play.finish("won", "diamonds")
            for square in state.monsters:
                play.check_crowd(square)
            flow.proceed(play, self.hooks, self.cast)
        except GameOver:
            pass
        except BrokenEffect as broken:
            raise self._failure(broken) from None
        return play.state

    def options(self, state: State) -> Mapping[str, Action]:
        """Gives the legal moves, each with what it does."""
        known, options = self._latest
        if known is not state:
            try:
                options = flow.options(state, self.hooks, self.cast, self.library)
            except BrokenEffect as broken:
                raise self._failure(broken) from None
            self._latest = (state, options)  # Nearly always, the next question is about this state.
        return options

    def pending(self, state: State) -> Decision | Chance | Finished:
        if state.ask == "roll":
            return _DIE
        if state.ask == "draw":
            odds = flow.odds(state)
            return Chance([laid.drawing for laid in odds], list(odds.values()))
        if state.ending:
            outcome, reason = state.ending
            winners = tuple(range(len(state.players))) if outcome == "won" else ()
            return Finished(outcome, (ENDINGS | self._endings)[reason], winners)
        return Decision(state.chooser, list(self.options(state)))

    def apply(self, state: State, move: str) -> tuple[State, list[Event]]:
        options = self.options(state)
        action = options.get(move) or refusals.respelled(state, move, options)
        if action is None:
            raise IllegalMove(refusals.refusal(state, move, self.library.every))
        play = Play(state, self.hooks)
        play.state.ask, play.state.asked = "", None
        try:
            action.run(play)
            if state.phase == "actions":
                for effect in self.hooks.watch:
                    effect.watch(play)
            flow.proceed(play, self.hooks, self.cast)
        except GameOver:
            pass
        except BrokenEffect as broken:
            raise self._failure(broken) from None
        return play.state, play.events
