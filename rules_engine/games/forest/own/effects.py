"""An entry of effects.yaml as an effect that the core calls like any other."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from rules_engine.compiled.facts import Facts
from rules_engine.content import Json, KeyPath
from rules_engine.games.forest.effect import Clash, Effect, Moves
from rules_engine.games.forest.effects import EFFECTS
from rules_engine.games.forest.effects.shared import DELAYS, INVITES
from rules_engine.games.forest.grid import Square, marching_order, spelled
from rules_engine.games.forest.own.doing import Doing
from rules_engine.games.forest.own.entries import Entry, OwnAction
from rules_engine.games.forest.own.host import Given, host_of
from rules_engine.games.forest.own.language import MONSTER, TILE, ForestFormulas
from rules_engine.games.forest.own.steps import ForestSteps
from rules_engine.games.forest.own.view import ALLOWANCES, FACTS, Land, View, label
from rules_engine.games.forest.parameters import CoreRules
from rules_engine.games.forest.parts.tile import BaseTile
from rules_engine.games.forest.parts.traits import RUBBLE
from rules_engine.games.forest.play import Monster, Play
from rules_engine.games.forest.state import State
from rules_engine.kit.zones import Player
from rules_engine.language.cells import EffectReader, Vocabulary, moment_called
from rules_engine.language.faults import Findings, Misrule, unknown
from rules_engine.language.kinds import PLAYER, Kind
from rules_engine.language.steps import Action, StepReader, Steps, every_step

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


class _Offer(NamedTuple):
    """An action, with the function that lists its ways and the routine that takes one."""

    action: Action
    ways: str
    picks: Mapping[str, Kind]
    routine: str


class OwnEffect(Effect):
    """A power is a `Power` only in name: this listens for the players who have it."""

    def __init__(self, name: str, entry: Entry, rules: Any, modules: Sequence[str], findings: Findings) -> None:
        self.title, self.path, self.is_power = name, ("effects", name), entry.kind == "power"
        self.name, self.kind = (f"{name} power", "module") if entry.kind == "power" else (name, entry.kind)
        self._is_barred, self.draws = entry.monsters == "barred", 4 * (entry.monsters == "drawn")
        with findings.at((*self.path, "monsters_stay" if entry.monsters_stay else "monsters")):
            if self.is_power and (entry.monsters or entry.monsters_stay):
                raise Misrule("only a symbol or a special tile has this", "remove it, or write an effect")

        reader = StepReader(EffectReader(Vocabulary(ALLOWANCES, formulas=FACTS)), findings)
        moments, actions = self._moments(entry.effect, reader, findings), self._actions(entry.actions, reader, findings)
        facts = Facts()
        with findings.at(self.path):
            for _ in facts.readings():
                self._steps = ForestSteps(ForestFormulas(rules, modules, Findings()), facts)
                self._compile(moments, actions, entry.monsters_stay)
        findings += self._steps.findings

        self.endings = self._steps.endings
        self.leaves = (RUBBLE,) if "flip" in self._steps.verbs_used else ()
        self.for_monsters = bool(self._stay or self.draws or moments.keys() & _OF_MONSTERS)
        upon_arrival = [step for step in every_step(moments.get("after arrive", ())) if step.given.get("from") != "box"]
        delays = self._stay or any(step.verb in ("move", "trash") for step in upon_arrival)
        tags = {DELAYS: delays, INVITES: self._offers or "after walk" in moments}
        self.tags = tuple(tag for tag, holds in tags.items() if holds)

    def _moments(self, typed: Json, reader: StepReader, findings: Findings) -> dict[str, Steps]:
        """Reads an effect's steps by their moments, from a text with clauses as a cell has, or from a mapping."""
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
                moment = moment_called(when)
                if not moment:
                    raise Misrule("the effect waits for no moment", 'start it with one, such as "after walk:"')
                if moment not in map(moment_called, WHEN):
                    raise unknown("moment", when, WHEN)
                if self.is_power and moment == "after leave":
                    raise Misrule('only a tile can wait for "after leave"', 'use "after arrive"')
                read = reader.steps(steps, place)
                if moment == "always" and {step.verb for step in every_step(read)} - {"gain", "lose", "if", "do"}:
                    raise Misrule('"always" can only raise or lower a counter', 'write it as "always: +1 step"')
                found[moment] = found.get(moment, ()) + read
        return found

    def _actions(self, typed: Mapping[str, Json], reader: StepReader, findings: Findings) -> list[Action]:
        actions, refusals = [], {}
        whose = "the player who has that power" if self.is_power else f'a player on a tile with "{self.title}"'
        for name, given in typed.items():
            path, verb = (*self.path, "actions", name), name.strip().partition(" ")[0]
            with findings.at(path):
                if verb in {*_TAKEN, ""}:
                    raise Misrule(f'the game has moves that start with "{verb}" already', "name the action otherwise")
                actions.append(reader.action(name, given, path))
                because = "".join(f"; {reason.rstrip('.')}" for reason in actions[-1].because)
                refusals[verb] = f'"{name}" is for {whose}, once a turn{because}'
        self.refusals = refusals
        return actions

    def _compile(self, moments: Mapping[str, Steps], actions: Sequence[Action], stay: str) -> None:
        s, names = self._steps, {"place": TILE, "piece": PLAYER if self.is_power else TILE}
        self._routines: dict[str, str] = {}
        for moment, steps in moments.items():
            given = {**names, **({"monster": MONSTER} if moment in _OF_MONSTERS else {})}
            self._routines[moment] = s.routine(moment, given, partial(s.block, steps), self.path)
        self._offers: list[_Offer] = []
        for action in actions:
            picks: dict[str, Kind] = {}
            with s.at(action.path):
                ways = s.function(names, partial(s.offers, action, picks))
                routine = s.routine(action.path, names | picks, partial(s.block, action.steps), action.path)
                self._offers.append(_Offer(action, ways, picks, routine))
        self._stay = ""
        with s.at((*self.path, "monsters_stay")):
            if stay:
                self._stay = s.function(names, lambda: s.code.line(f"return {s.w.holds(stay, s.scope)}"))
        s.finish()
        s.data.finish_words()

    def is_of_use(self, rules: CoreRules, in_the_box: Collection[str]) -> bool:
        return self.title in in_the_box

    def _holders(self, state: State) -> Iterator[Holder]:
        if self.is_power:
            return (Holder(one.at, seat) for seat, one in enumerate(state.players) if one.power == self.title)
        squares = [square for square, laid in state.board.tiles.items() if self.name in laid.features]
        return (Holder(square, state.seat) for square in sorted(squares, key=marching_order))

    def _is_at_hand(self, state: State, square: Square) -> bool:
        """Tells whether it is at work for the player whose turn it is, in what that player does on a square."""
        return state.player.power == self.title if self.is_power else state.board.shows(square, self.name)

    def _given(self, holder: Holder) -> Given:
        place = Land(holder.square), TILE
        return {"place": place, "piece": (Player(holder.seat + 1), PLAYER) if self.is_power else place}

    def _mark(self, what: str, square: Square) -> str:
        """Gives the key under which `State.used` notes that it was used."""
        return f"{self.title}: {what}" + ("" if self.is_power else f" at {spelled(square)}")

    def _fire(self, play: Play, moment: str, holder: Holder, monster: Monster | None = None) -> None:
        """Carries out its steps. What they set off does not set it off again, or two mirrors would never be done."""
        if not (routine := self._routines.get(moment)):
            return
        doing = Doing(play, self.title, holder.square, is_told=moment != "always")
        view, key = doing.view, (self.name, moment, holder)
        if key not in view.busy:
            view.busy.add(key)
            view.live += [monster] if monster else []
            given = {**self._given(holder), **({"monster": (monster, MONSTER)} if moment in _OF_MONSTERS else {})}
            host_of(self._steps).run(routine, doing, holder.seat + 1, given, self.path)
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
        if not self._stay:
            return False
        given = self._given(Holder(square, state.seat))
        return host_of(self._steps).holds(self._stay, View(state), state.seat + 1, given, self.path)

    def bars(self, tokens: frozenset[str]) -> bool:
        return self._is_barred

    def clashes(self, tile: BaseTile) -> Iterator[Clash]:
        for name in tile.features if self._is_barred else ():
            if tile.catalogue.effects[name].for_monsters:
                yield Clash(self.name, name, "no monster enters the tile")

    def moves(self, state: State) -> Moves:
        if not (self._offers and self._is_at_hand(state, at := state.player.at)):
            return
        view, given = View(state), self._given(Holder(at, state.seat))
        for offer in self._offers:
            if self._mark(offer.action.name, at) not in state.used:
                for picks in host_of(self._steps).ways(offer.ways, view, state.seat + 1, given, offer.picks, self.path):
                    values = [value for value, _ in picks.values()]
                    places = [view.square(value) for value in values if isinstance(value, Land | Monster | Player)]
                    action = OwnAction(partial(self._act, offer, {**given, **picks}), places[0] if places else None)
                    yield " ".join([*offer.action.name.split(), *map(label, values)]), action

    def _act(self, offer: _Offer, given: Given, play: Play) -> None:
        at = play.state.player.at
        play.state.used |= {self._mark(offer.action.name, at)}
        given = {name: (_afresh(value), kind) for name, (value, kind) in given.items()}
        host_of(self._steps).run(offer.routine, Doing(play, self.title, at), play.state.seat + 1, given, self.path)


def _afresh(value: object) -> object:
    """Copies the values of a move, as it may be played more than once and playing changes the monsters it names."""
    if isinstance(value, Monster):
        return Monster(value.kind, value.at)
    return tuple(map(_afresh, value)) if type(value) is tuple else value
