"""An entry of effects.yaml as an effect that the core calls like any other."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from rules_engine.content import Json, KeyPath
from rules_engine.declared.effects import MOMENTS, EffectReader
from rules_engine.declared.faults import Findings, Misrule, unknown
from rules_engine.declared.steps import StepReader, Steps, every_step
from rules_engine.games.forest.effect import Clash, Effect, Moves
from rules_engine.games.forest.effects import EFFECTS
from rules_engine.games.forest.effects.shared import DELAYS, INVITES
from rules_engine.games.forest.grid import OAK, Square, marching_order, spelled
from rules_engine.games.forest.own.doing import Doing
from rules_engine.games.forest.own.entries import Entry, OwnAction
from rules_engine.games.forest.own.language import ALLOWANCES, ForestLanguage, Land, View
from rules_engine.games.forest.own.steps import Compiler, Names, Offer, Routine, Value, following
from rules_engine.games.forest.parameters import CoreRules
from rules_engine.games.forest.parts.tile import BaseTile
from rules_engine.games.forest.parts.traits import RUBBLE
from rules_engine.games.forest.play import Monster, Play
from rules_engine.games.forest.state import State
from rules_engine.kit.zones import Player

_NAMES = ("piece", "place", "oak", "forest")
_OF_PLAYERS = ("after walk", "after build", "after fight")
_OF_MONSTERS = ("after arrive", "after leave")
WHEN = (*_OF_PLAYERS, *_OF_MONSTERS, "always", "each turn", "at turn end", "at round end")
# Bomb and switch are offered apart from the actions, so their words are free.
_TAKEN = {"walk", "build", "discard", "fight", "end", "roll"} | {
    verb for effect in EFFECTS if not effect.awaited for verb in effect.refusals
}


class Holder(NamedTuple):
    """Where an entry is at work, and for whom."""

    square: Square
    seat: int


class OwnEffect(Effect):
    """A power is a `Power` only in name: this listens for the players who have it."""

    def __init__(self, name: str, entry: Entry, language: ForestLanguage, findings: Findings) -> None:
        self.title, self.path, self.is_power = name, ("effects", name), entry.kind == "power"
        self.name, self.kind = (f"{name} power", "module") if entry.kind == "power" else (name, entry.kind)
        self._is_barred, self.draws = entry.monsters == "barred", 4 * (entry.monsters == "drawn")
        self._routines: dict[str, Routine] = {}
        self._offers: list[Offer] = []
        self._stay: Value | None = None

        compiler, reader = Compiler(language, findings), StepReader(EffectReader(ALLOWANCES, {}), findings)
        moments = self._moments(entry.effect, reader, findings)
        for moment, steps in moments.items():
            self._routines[moment] = compiler.routine(steps, (*_NAMES, *["monster"] * (moment in _OF_MONSTERS)))
        self._read_actions(entry.actions, reader, compiler, findings)
        with findings.at((*self.path, "monsters_stay" if entry.monsters_stay else "monsters")):
            if self.is_power and (entry.monsters or entry.monsters_stay):
                raise Misrule("only a symbol or a special tile has this", "remove it, or write an effect")
            if entry.monsters_stay:
                compiler.known = set(_NAMES)
                self._stay = compiler.value(entry.monsters_stay, (*self.path, "monsters_stay"), as_test=True)

        self.endings = compiler.endings
        self.leaves = (RUBBLE,) * ("flip" in compiler.verbs)
        self.for_monsters = bool(self._stay or self.draws or moments.keys() & _OF_MONSTERS)
        upon_arrival = [step for step in every_step(moments.get("after arrive", ())) if step.given.get("from") != "box"]
        delays = self._stay or any(step.verb in ("move", "trash") for step in upon_arrival)
        self.tags = (DELAYS,) * bool(delays) + (INVITES,) * bool(self._offers or "after walk" in moments)

    def _moments(self, typed: Json, reader: StepReader, findings: Findings) -> dict[str, Steps]:
        """A text has clauses as a cell does. A mapping has steps under each moment."""
        path, clauses = (*self.path, "effect"), list[tuple[str, Json, KeyPath]]()
        with findings.at(path):
            if isinstance(typed, Mapping):
                clauses = [(" ".join(when.lower().split()), steps, (*path, when)) for when, steps in typed.items()]
            elif isinstance(typed, str):
                clauses = [(when, steps, path) for when, steps in reader.effects.clauses(typed)]
            elif isinstance(typed, Sequence):
                raise Misrule("the steps wait for no moment", 'put them under one, such as "after walk:"')
        found: dict[str, Steps] = {}
        for when, steps, place in clauses:
            with findings.at(place):
                moment = MOMENTS.get(when, when.replace("after you ", "after "))
                if not moment:
                    raise Misrule("the effect waits for no moment", 'start it with one, such as "after walk:"')
                if moment not in (MOMENTS.get(known, known) for known in WHEN):
                    raise unknown("moment", when, WHEN)
                if self.is_power and moment == "after leave":
                    raise Misrule('only a tile can wait for "after leave"', 'use "after arrive"')
                read = reader.steps(steps, place)
                if moment == "always" and {step.verb for step in every_step(read)} - {"gain", "lose", "if", "do"}:
                    raise Misrule('"always" can only raise or lower a counter', 'write it as "always: +1 step"')
                found[moment] = found.get(moment, ()) + read
        return found

    def _read_actions(self, typed: Mapping[str, Json], reader: StepReader, c: Compiler, findings: Findings) -> None:
        refusals = {}
        whose = "the player who has that power" if self.is_power else f'a player on a tile with "{self.title}"'
        for name, given in typed.items():
            with findings.at(path := (*self.path, "actions", name)):
                if (verb := name.strip().partition(" ")[0]) in {*_TAKEN, ""}:
                    raise Misrule(f'the game has moves that start with "{verb}" already', "name the action otherwise")
                action = reader.action(name, given, path)
                self._offers.append(c.offer(action, _NAMES))
                because = "".join(f"; {reason.rstrip('.')}" for reason in action.because)
                refusals[verb] = f'"{name}" is for {whose}, once a turn{because}'
        self.refusals = refusals

    def is_of_use(self, rules: CoreRules, in_the_box: Collection[str]) -> bool:
        return self.title in in_the_box

    def _holders(self, state: State) -> Iterator[Holder]:
        if self.is_power:
            return (Holder(one.at, seat) for seat, one in enumerate(state.players) if one.power == self.title)
        squares = [square for square, laid in state.board.tiles.items() if self.name in laid.features]
        return (Holder(square, state.seat) for square in sorted(squares, key=marching_order))

    def _is_at_hand(self, state: State, square: Square) -> bool:
        """Whether it is at work for the player whose turn it is, in what that player does on a square."""
        return state.player.power == self.title if self.is_power else state.board.shows(square, self.name)

    def _names(self, view: View, holder: Holder) -> Names:
        me, place = Player(holder.seat + 1), Land(holder.square)
        return {
            "me": me,
            "place": place,
            "piece": me if self.is_power else place,
            "oak": Land(OAK),
            "forest": view.forest(),
        }

    def _mark(self, what: str, square: Square) -> str:
        """For `State.used`."""
        return f"{self.title}: {what}" + ("" if self.is_power else f" at {spelled(square)}")

    def _fire(self, play: Play, moment: str, holder: Holder, monster: Monster | None = None) -> None:
        """What it sets off does not set it off again, or two mirrors would never be done."""
        if not (routine := self._routines.get(moment)):
            return
        doing = Doing(play, self.title, holder.square, is_told=moment != "always")
        view, key = doing.view, (self.name, moment, holder)
        if key not in view.busy:
            view.busy.add(key)
            view.live += [monster] if monster else []
            routine(doing, {**self._names(view, holder), "monster": monster})
            view.live = view.live[:-1] if monster else view.live
            view.busy.remove(key)

    def signalled(self, play: Play, signal: str, square: Square) -> None:
        state = play.state
        if signal in ("always", "turn start"):
            self._in_turn(play, signal)
        elif (moment := f"after {signal}") in _OF_PLAYERS and self._is_at_hand(state, square):
            holder = Holder(square if square in state.board.tiles else state.player.at, state.seat)
            if signal == "build" and not self.is_power:
                self._fire(play, "always", holder)
            if moment in self._routines and (mark := self._mark(moment, square)) not in state.used:
                state.used |= {mark}
                self._fire(play, moment, holder)

    def _in_turn(self, play: Play, moment: str) -> None:
        for holder in self._holders(play.state) if moment in self._routines else ():
            if holder.seat == play.state.seat:
                self._fire(play, moment, holder)

    def turn_ended(self, play: Play) -> None:
        self._in_turn(play, "turn end")

    def round_ended(self, play: Play) -> None:
        for holder in self._holders(play.state):
            self._fire(play, "round end", holder)

    def arrived(self, play: Play, monster: Monster) -> None:
        self._fire(play, "after arrive", Holder(monster.at, play.state.seat), monster)

    def guarded(self, play: Play, monster: Monster) -> None:
        for holder in self._holders(play.state) if self.is_power else ():
            if holder.square == monster.at and not monster.gone:
                self._fire(play, "after arrive", holder, monster)

    def left(self, play: Play, square: Square, monster: Monster) -> None:
        self._fire(play, "after leave", Holder(square, play.state.seat), monster)

    def holds(self, state: State, square: Square) -> bool:
        with following((*self.path, "monsters_stay")):
            return bool(self._stay and self._stay(view := View(state), self._names(view, Holder(square, state.seat))))

    def bars(self, tokens: frozenset[str]) -> bool:
        return self._is_barred

    def clashes(self, tile: BaseTile) -> Iterator[Clash]:
        for name in tile.features if self._is_barred else ():
            if tile.catalogue.effects[name].for_monsters:
                yield Clash(self.name, name, "no monster enters the tile")

    def moves(self, state: State) -> Moves:
        if not (self._offers and self._is_at_hand(state, at := state.player.at)):
            return
        names = self._names(view := View(state), Holder(at, state.seat))
        for offer in self._offers:
            if self._mark(offer.action.name, at) not in state.used:
                for move, own in offer.ways(view, names):
                    places = [
                        view.square(own[name]) for name in offer.picks if isinstance(own[name], Land | Monster | Player)
                    ]
                    yield move, OwnAction(partial(self._act, offer, own), places[0] if places else None)

    def _act(self, offer: Offer, names: Names, play: Play) -> None:
        at = play.state.player.at
        play.state.used |= {self._mark(offer.action.name, at)}
        offer.run(Doing(play, self.title, at), {name: _afresh(value) for name, value in names.items()})


def _afresh(value: object) -> object:
    """A move may be played more than once from one state, and playing changes the monsters that it names."""
    if isinstance(value, Monster):
        return Monster(value.kind, value.at)
    return tuple(map(_afresh, value)) if type(value) is tuple else value
