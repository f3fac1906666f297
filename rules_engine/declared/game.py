"""Rules from data, as the protocol sees them: a thin front to a machine, which holds one state at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any

from rules_engine.compiled.machine import SHARED_ROOM
from rules_engine.compiled.runtime import flow, memory
from rules_engine.compiled.steps.game import Option
from rules_engine.content import Finding, Json
from rules_engine.declared import actions, free_table, positions
from rules_engine.declared.evaluation import evaluation
from rules_engine.declared.host import Host
from rules_engine.declared.host.watch import Watch
from rules_engine.declared.position_reader import SET_UP, PositionReader
from rules_engine.declared.questions import question_in
from rules_engine.declared.rules import Rules
from rules_engine.declared.state import Question, State
from rules_engine.declared.table import Table, table_in
from rules_engine.declared.unpacking import unpack
from rules_engine.kit.zones import Board, Piece, Place, Player
from rules_engine.language.faults import MOST_STEPS, SLIPS, Misrule, finding_of
from rules_engine.language.game_file import Content
from rules_engine.language.steps import Action
from rules_engine.play import play, random_bot
from rules_engine.protocol import BadPosition, Chance, Decision, Event, Finished, Game, IllegalMove

_LONGEST_SET_UP = 5000
STEPS_OF_A_MOVE = 40


class BrokenRule(Exception):
    """A rule could not be followed, after `moves` in a game of so many `players`."""

    def __init__(self, finding: Finding, players: int, moves: Sequence[str]) -> None:
        super().__init__(finding, players, moves)
        self.finding, self.players, self.moves = finding, players, moves


class DeclaredGame(Game[State]):
    """`failure` makes what is raised for a rule that fails in play."""

    def __init__(self, rules: Rules, failure: Callable[[BrokenRule], Exception] = lambda broken: broken) -> None:
        self.rules, self.failure, self.players = rules, failure, rules.players
        self.watch: Watch | None = None
        self.former_words: Mapping[str, str] = {}
        """Today's spelling of words that the moves of an earlier edition had."""
        self.work = 0
        """The steps taken so far. Bots and trials budget by this, which unlike time is the same on any machine."""
        self._starts: dict[int, State] = {}
        self._set_ups: dict[tuple[int, str], dict[str, Json]] = {}
        self._held: State | None = None
        """The state that the machine is still in."""

    @property
    def content(self) -> Content:
        return self.rules.content

    @cached_property
    def named_actions(self) -> dict[str, Action]:
        return actions.named_actions(self.rules.script)

    @cached_property
    def main_actions(self) -> list[str]:
        return actions.main_actions(self.rules.script)

    @cached_property
    def _host(self) -> Host:
        return Host(self.rules, tells=True)

    @contextmanager
    def holding(self, state: State | None, moves: Any = None) -> Iterator[Host]:
        """Lends the machine, with the state in it. A rule that fails meanwhile is reported with these moves."""
        with SHARED_ROOM.lock:
            host = self._host
            host.watch, host.m.work[memory.TRACKS] = self.watch, int(self.rules.has_secrets)
            host.begin_a_move()
            is_held, self._held = state is self._held and SHARED_ROOM.user is host.m, None
            if state and is_held:
                host.m.saved = state.saved
                host.m.afresh()
            elif state:
                host.m.load(state.saved)
            try:
                yield host
            except SLIPS as slip:
                finding = finding_of(slip, host.m.path_of(slip.__traceback__, ("game",)))
                finding = replace(finding, path=self.rules.assembly.typed_at(finding.path))
                raise self.failure(BrokenRule(finding, len(host.players), _transcript(moves))) from slip

    def _settled(self, host: Host, moves: Any, asked: Question | None = None) -> State:
        m = host.m
        self.work += MOST_STEPS - m.work[memory.STEPS] + 3 * STEPS_OF_A_MOVE  # With its words and its events.
        is_free = m.game[memory.STATUS] == memory.RUNNING
        pending, answers = asked or (free_table.moves_in(host) if is_free else question_in(host))
        if isinstance(pending, Finished) and pending.outcome != "stalled":
            result = {"outcome": pending.outcome, "reason": pending.reason}
            host.tell("ended", **result, winners=pending.winners, scores=pending.scores)
        self._held = State(m.saved_state(), pending, answers, host.opening, moves, self.table)
        return self._held

    def _unpack(self, host: Host, players: int) -> None:
        unpack(host, players, tracks=self.rules.has_secrets)
        host.m.afresh()

    def unpacked(self, players: int) -> Table:
        """The table before the set-up."""
        with self.holding(None) as host:
            self._unpack(host, players)
            return table_in(host)

    def set_up(self, players: int) -> tuple[State, list[Event]]:
        """As `start`, with the events that come before the first move."""
        with self.holding(None) as host:
            self._unpack(host, players)
            host.m.run(getattr(host.m, self.rules.program.main)(flow.HALT, 1, 0))
            return self._settled(host, None), host.events

    def start(self, players: int, position: Mapping[str, Json] | None = None) -> State:
        if position is None:
            if players not in self._starts or self.watch:
                self._starts[players], _ = self.set_up(players)
            return self._starts[players]
        dealt = self._dealt(players, position[SET_UP]) if SET_UP in position else None
        with self.holding(None) as host:
            self._unpack(host, players)
            try:
                block = PositionReader(host, position).read(dealt)
            except Misrule as fault:
                raise BadPosition(fault.message, fault.path, fault.hint) from None
            host.m.run(block)
            return self._settled(host, None)

    def played_set_up(self, players: int, seed: str) -> tuple[State, list[Event]]:
        """Plays the set-up with seeded luck and choices. Gives the table before the first turn, and the events."""
        state, events = self.set_up(players)
        events = list(events)
        for step in islice(play(self, state, [random_bot] * players, seed), _LONGEST_SET_UP):
            if state.is_set_up:
                break
            state = step.state
            events += step.events
        return self.as_it_opened(state) if state.opening else state, events

    def _dealt(self, players: int, seed: Json) -> dict[str, Json]:
        if not str(seed).isdecimal():
            raise BadPosition(f'"{SET_UP}" is the seed of a set-up', (SET_UP,), "write a number, such as 1")
        if (players, str(seed)) not in self._set_ups:
            state, _ = self.played_set_up(players, str(seed))
            with self.holding(state) as host:
                self._set_ups[players, str(seed)] = positions.Writer(host, table_in(host)).entries()
        return self._set_ups[players, str(seed)]

    def pending(self, state: State) -> Decision | Chance | Finished:
        return state.pending

    def apply(self, state: State, move: str) -> tuple[State, list[Event]]:
        if move not in state.answers and self.former_words:
            today = " ".join(filter(None, (self.former_words.get(word, word) for word in move.split())))
            move = today if today in state.answers else move
        if move not in state.answers:
            raise IllegalMove(self._refusal(state, move))
        moves, (step, given) = (move, state.moves), state.answers[move]
        with self.holding(state, moves) as host:
            return self._settled(host, moves, step(host, *given)), host.events

    def table(self, state: State) -> Table:
        if state.seen is None:
            with self.holding(state, state.moves) as host:
                state.seen = table_in(host)
        return state.seen

    def as_it_opened(self, state: State) -> State:
        """The table before the turn under way had done anything; only to look at."""
        assert state.opening
        return replace(state, saved=state.opening.memory, seen=None)

    def label(self, state: State, value: object, viewer: Player | None = None) -> str:
        """What a move calls a piece, a place or any other value of the state's table."""
        with self.holding(state) as host:
            return host.label(value, viewer)

    def options(self, state: State) -> Sequence[Option]:
        """The actions of the choice that a player faces; none on a free table."""
        is_asked = state.saved[memory.STATUS] == memory.ASKS
        return self.rules.program.writer.questions[state.saved[memory.QUESTION]] if is_asked else ()

    def handling(self, state: State) -> list[tuple[str, Any, Any, int]]:
        """For each move, what is picked up, what is clicked last, and by how many steps a tile is turned."""
        found = []
        with self.holding(state, state.moves) as host:
            if not self.options(state):
                return [(move, *free_table.handling(host, answer)) for move, answer in state.answers.items()]
            host.m.OFFERS[host.m.game[memory.QUESTION]]()
            for move, way in host.ways.items():
                picks = zip(way.picks, way.option.picks.values(), strict=True)
                values = [host.decoded(pick, kind) for pick, kind in picks if kind.name != "region"]
                picked = [value for value in values if type(value) in (Piece, Place, Board, Player)]
                piece, place = way.laying or (0, 0)
                if piece and host.m.poses_of[place] and picked == [host.place(place)]:
                    picked.insert(0, Piece(piece))  # It must be in hand to be turned, though the move does not name it.
                picked = picked or ([host.place(way.source)] if way.source else [])
                found += [(move, picked[0] if picked[1:] else None, picked[-1], way.steps)] if picked else []
        return found

    def first_moved(self, state: State, move: str) -> tuple[Piece, Place] | None:
        """Tries a move, and gives the first piece that it takes in everyone's sight, with where that goes."""
        watch, self.watch = self.watch, None
        try:
            events = self.apply(state, move)[1]
        finally:
            self.watch = watch
        if any(data.get("secret") for _, data in events):
            return None
        for kind, data in events[1:]:
            if "action" in data or kind in ("turn", "round") or "told" in data:
                break
            if kind == "moved" and data["name"]:
                lying = state.table.contents.get(data["from"], ())
                named = [piece for piece in lying if self.rules.box.names[piece] == data["name"]]
                return (named[-1], data["to"]) if named and state.table.is_seen(named[-1]) else None
        return None

    def _refusal(self, state: State, move: str) -> str:
        if isinstance(state.pending, Finished):
            return "the game is over"
        if isinstance(state.pending, Chance):
            return "luck decides now, and cannot bring that"
        options = self.options(state)
        if not options:
            return "no such piece lies there, or the zone does not take it"
        with self.holding(state, state.moves) as host:
            host.explains, host.watch = True, None
            try:
                host.m.OFFERS[host.m.game[memory.QUESTION]]()
            finally:
                host.explains = False
            known = [text for text in host.refusals if f"{move} ".startswith(f"{text} ")]
            if known:
                return host.refusals[max(known, key=len)]
        for option in options:
            if option.action and f"{move} ".startswith(f"{option.word} "):
                picks = " and ".join(f"{name} from {typed}" for name, typed in option.action.picks.items())
                return f'"{option.word}" picks {picks or "nothing"}'
        return f"the choice now is {' or '.join(option.word for option in options)}"

    def imagine(self, state: State, seat: int, rng: Random) -> State:
        if not self.rules.has_secrets:
            return state
        with self.holding(state, state.moves) as host:
            m, host.watch = host.m, None
            m.work[memory.CHOOSING] = rng.getrandbits(62)
            m.guess(seat + 1, 0, 0)
            is_kept = m.work[memory.IS_ANSWERED] or isinstance(state.pending, Finished)
            pending, answers = (state.pending, state.answers) if is_kept else question_in(host)
            return State(m.saved_state(), pending, answers, look=self.table)

    def view(self, state: State, seat: int | None) -> dict[str, Json]:
        """All that a seat knows of the table, as a summary gives it. With no seat, it is what an onlooker knows."""
        with self.holding(state, state.moves) as host:
            return positions.as_known(host, table_in(host), 0 if seat is None else seat + 1)

    def turn(self, state: State) -> int:
        return state.turn

    def census(self, state: State) -> Mapping[str, int]:
        return self.table(state).census()

    def summary(self, state: State) -> dict[str, Json]:
        pending = state.pending
        found: dict[str, Json] = {"turn": state.turn, "round": state.round}
        found["player"] = pending.seat + 1 if isinstance(pending, Decision) else None
        found["winners"] = [seat + 1 for seat in pending.winners] if isinstance(pending, Finished) else []
        with self.holding(state, state.moves) as host:
            if host.m.characters:
                owners = {host.m.owner[piece]: host.names[piece] for piece in host.m.characters}
                found["characters"] = [owners.get(player) for player in host.players]
            return found | positions.Writer(host, self.table(state)).entries(is_whole=True)

    def position(self, state: State) -> dict[str, Json] | None:
        is_free = self.rules.is_free and isinstance(state.pending, Decision) and state.is_set_up
        if not is_free and (not state.opening or isinstance(state.pending, Finished)):
            return None
        with self.holding(self.as_it_opened(state) if state.opening else state, state.moves) as host:
            written = positions.written(host, state.opening)
        try:
            # A zone may accept a piece only at the moment when it comes, and a counter may hold what cannot be written.
            again = None if written is None else self.start(len(state.players), written)
        except BadPosition:
            return None
        return written if again and self.summary(again) == self.summary(state) else None

    def evaluate(self, state: State, seat: int) -> float | None:
        with self.holding(state, state.moves) as host:
            host.watch = None
            return evaluation(host, seat)


def _transcript(moves: Any) -> list[str]:
    transcript = []
    while moves:
        move, moves = moves
        transcript.append(move)
    return transcript[::-1]
