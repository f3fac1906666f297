"""The module quests."""

from functools import partial

from rules_engine.games.forest.effect import Effect, Moves, Power
from rules_engine.games.forest.grid import OAK, Square, marching_order, spelled
from rules_engine.games.forest.parameters import CoreRules, Parameter
from rules_engine.games.forest.parts.traits import PlayerToken
from rules_engine.games.forest.play import Action, Play
from rules_engine.games.forest.state import State

MODULE = "quests"


def _lift_curse(play: Play) -> None:
    if "curse" in play.state.player.holds:
        play.spend("curse")
        play.tell("dropped", seat=play.state.seat, token="curse")


class _Pickup(Effect):
    """Where an errand starts."""

    module = MODULE
    refusals = {
        "take": "a basket is taken at the mill, and a message at an inn with no monsters; a player holds one of each"
    }

    def moves_here(self, state: State, square: Square) -> Moves:
        if self.gives[0].name not in state.player.holds:
            yield f"take {self.gives[0].name}", Action(self.take, square)

    def take(self, play: Play) -> None:
        play.gain(self.gives[0].name)


class _Delivery(Effect):
    """Where an errand ends."""

    module = MODULE
    once_a_turn = ("deliver",)
    refusals = {"deliver": "a basket is delivered at the cottage and a message at the castle, once a turn"}
    parcel = ""

    def moves_here(self, state: State, square: Square) -> Moves:
        if self.parcel in state.player.holds and "deliver" not in state.used:
            yield f"deliver {self.parcel}", Action(partial(self.deliver, square=square), square)

    def deliver(self, play: Play, square: Square) -> None:
        play.state.used |= {"deliver"}
        play.spend(self.parcel)
        self.reward(play, square)
        _lift_curse(play)

    def reward(self, play: Play, square: Square, count: int = 0) -> None:
        seat = play.state.seat
        play.tell("delivered", seat=seat, token=self.parcel, at=square, count=count, piece=play.piece(square))


class Mill(_Pickup):
    name, gives, needs = "mill", (PlayerToken("basket"),), ("cottage",)


class Cottage(_Delivery):
    name, parcel, gives, needs = "cottage", "basket", (PlayerToken("spell"),), ("mill",)
    refusals = {"cast": "casting takes a spell, and a tile with monsters"}

    def reward(self, play: Play, square: Square, count: int = 0) -> None:
        super().reward(play, square)
        play.gain("spell")

    def moves(self, state: State) -> Moves:
        if "spell" in state.player.holds:
            for square in sorted(state.monsters, key=marching_order):
                yield f"cast spell at {spelled(square)}", Action(partial(self.cast, square=square), square)

    def cast(self, play: Play, square: Square) -> None:
        play.spend("spell")
        play.tell("cast", seat=play.state.seat, at=square, count=play.defeat(square))


class Inn(_Pickup):
    name, gives, needs = "inn", (PlayerToken("message"),), ("castle",)

    def moves_here(self, state: State, square: Square) -> Moves:
        return () if square in state.monsters else super().moves_here(state, square)

    def watch(self, play: Play) -> None:
        state = play.state
        for seat, player in enumerate(state.players):
            if "message" in player.holds and player.at in state.monsters:
                play.spend("message", seat)
                play.tell("dropped", seat=seat, token="message")


class Castle(_Delivery):
    name, parcel, needs = "castle", "message", ("inn",)
    kills = Parameter("message_reward", 7)

    def reward(self, play: Play, square: Square, count: int = 0) -> None:
        for nearest in sorted(play.state.monsters, key=marching_order):
            count += play.defeat(nearest, self.kills.of(play.state.rules) - count)
        super().reward(play, square, count)


class Owl(Effect):
    name, module = "owl", MODULE
    once_a_turn = ("owl",)
    refusals = {"consult": "the owl is consulted on its tile, once a turn"}

    def moves_here(self, state: State, square: Square) -> Moves:
        if self.name not in state.used:
            yield "consult owl", Action(partial(self.consult, square=square), square)

    def consult(self, play: Play, square: Square) -> None:
        state = play.state
        state.used |= {self.name}
        play.tell("consulted", seat=state.seat, at=square, piece=play.piece(square))
        if "curse" in state.player.holds:
            _lift_curse(play)
        else:
            for offered in state.stalls:
                if offered.tile.special != "diamond":
                    play.discard(offered)


class Curse(Effect):
    name, kind, module = "curse", "symbol", MODULE
    gives = (PlayerToken("curse", forbids_fight="a cursed player cannot fight"),)
    needs = ("owl", "cottage", "castle")

    def visited(self, play: Play, square: Square, origin: Square) -> None:
        play.gain("curse")


class Courier(Power):
    """The messenger by trade: he needs no inn, and the module's other places pass his message on."""

    name, module = "courier", MODULE
    gives = Inn.gives
    _PLACES = frozenset(place.name for place in (Mill, Cottage, Castle, Owl))

    def first_tokens(self, rules: CoreRules) -> tuple[str, ...]:
        return ("message",)

    def moves(self, state: State) -> Moves:
        at = state.player.at
        if at == OAK:
            return Inn().moves_here(state, at)
        return Castle().moves_here(state, at) if self._PLACES & state.board.tiles[at].features else ()
