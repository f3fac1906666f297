"""What happened in an example, as the lines of a caption: one sentence for each action."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from generator.declared import event_words, telling
from generator.plugin import Stage
from generator.scene.panels import Keys
from rules_engine import Event
from rules_engine.declared.host.events import ToldPiece
from rules_engine.declared.state import State
from rules_engine.kit.zones import Board, Piece, Place, Player

UNTOLD = ("turn", "setup", "chose-secretly")
_COUNTED = ("gained", "paid", "lost", "scored")
_MOST_CLAUSES = 5
Run = list[Event]
"""Events that one clause tells."""


class Mark(NamedTuple):
    """Something goes from the place `source` to `target`, or happens at the latter. The keys find them in a picture.

    One that `is_an_outcome` is shown after the moves, if there is a choice.
    """

    origin: Keys = ()
    goal: Keys = ()
    source: Place | None = None
    target: Place | None = None
    is_an_outcome: bool = True


class Line(NamedTuple):
    """A sentence, with its marks and the counters that it tells of. One that `shows_one` gets its last mark only."""

    words: str
    marks: Sequence[Mark] = ()
    counters: Sequence[Keys] = ()
    seat: int | None = None
    shows_one: bool = False


def zone_of(place: str) -> str:
    return place.partition(":")[0]


def lines_of(
    stage: Stage, events: Sequence[Event], start: State, end: State, kinds: Collection[str] = ()
) -> list[Line]:
    """Gives the caption. With `kinds`, it tells only those events."""
    captioner = _Captioner(stage, start, end)
    if telling.game_at(stage).rules.file.log == "own":
        return [line for kind, line in captioner.own_lines(events) if line.words and (not kinds or kind in kinds)]
    return captioner.lines([event for event in events if not kinds or event.kind in kinds])


def _runs(events: Sequence[Event]) -> list[Run]:
    def alike(pair: tuple[int, Event]) -> Hashable:
        index, (kind, data) = pair
        if data.get("is_a_pick") and not data.get("secret"):
            return "picked", data["seat"]
        if not telling.is_plain(pair[1]):
            return index
        if kind in ("flipped", "taken") and ":" in data["at"]:
            return "changed", data["seat"]
        if kind == "moved" and data["verb"] == "return":
            return "return"
        if kind == "moved":
            return data["seat"], data["verb"], data["from"], zone_of(data["to"])
        return _counted_as(pair[1]) or index

    return [[event for _, event in run] for _, run in groupby(enumerate(events), alike)]


def _counted_as(event: Event) -> Hashable:
    """Gives what the changes of counters have in common that one clause can add up."""
    kind, data = event
    if not telling.is_plain(event) or kind not in _COUNTED:
        return None
    return kind, data["seat"], data.get("at"), data.get("is_own")


def _is_move(run: Run) -> bool:
    return run[0].kind == "moved" and telling.is_plain(run[0])


def _is_automatic(run: Run) -> bool:
    data = run[0].data
    return _is_move(run) and data["verb"] == "draw" and "@" not in data["to"] and ":" not in data["to"]


def _by_action(events: Sequence[Event]) -> Iterator[list[Event]]:
    """Parts the events where a player takes an action, or a turn begins."""
    part: list[Event] = []
    for event in events:
        is_a_break = telling.is_plain(event) and event.kind in ("turn", "round", "ended")
        is_a_detail = event.data.get("is_worded") or event.data.get("is_a_pick")
        if part and (is_a_break or (telling.is_action(event) and not is_a_detail)):
            yield part
            part = []
        part.append(event)
    yield part


def _added_up(runs: Sequence[Run]) -> list[Run]:
    """Joins what a player gains or scores at several moments of one action, at the last of them."""
    joined: dict[Hashable, Run] = {}
    for index, run in enumerate(runs):
        key = _counted_as(run[0]) if run[0].kind in ("gained", "scored") else None
        joined[key or index] = joined.pop(key or index, []) + run
    return list(joined.values())


class _Captioner:
    def __init__(self, stage: Stage, start: State, end: State) -> None:
        self.stage, self.start, self.end = stage, start, end
        self.names = telling.game_at(stage).rules.box.names
        self._marked: set[tuple[Piece | None, Place, State]] = set()

    def lines(self, events: Sequence[Event]) -> list[Line]:
        sentences: list[list[Run]] = []
        for part in _by_action(events):
            runs = [run for run in _runs(part) if run[0].kind not in UNTOLD and event_words.tell_run(self.stage, run)]
            runs = _added_up(runs)
            if runs[1:] and self._goes_without_saying(runs):
                del runs[0]
            own: list[list[Run]] = []
            for run in runs:
                # What the table does by itself, such as filling a gap, does not break a player's sentence.
                last = next((one for one in reversed(own) if not _is_automatic(one[0])), None)
                if last and self._goes_on(last, run):
                    last.append(run)
                else:
                    own.append([run])
            sentences += own
        return list(map(self._line, sentences))

    def _goes_without_saying(self, runs: Sequence[Run]) -> bool:
        """Tells whether a move of a piece, or a roll, shows which action was chosen."""
        action, is_shown = runs[0][0], any(_is_move(run) or run[0].kind == "rolled" for run in runs[1:4])
        return telling.is_action(action) and not action.data["picks"] and is_shown

    def _clause(self, run: Run) -> str | None:
        """Gives a run's words without their subject, if that is the player."""
        seat, words = run[0].data.get("seat"), event_words.tell_run(self.stage, run)
        who = telling.seat_name(self.stage, seat or 0)
        if seat is None or not words.startswith(f"{who} ") or "told" in run[0].data or ":" in words:
            return None
        return words.removeprefix(who).strip(" .")

    def _goes_on(self, sentence: Sequence[Run], run: Run) -> bool:
        is_theirs = run[0].data.get("seat") == sentence[0][0].data.get("seat")
        return is_theirs and len(sentence) < _MOST_CLAUSES and all(map(self._clause, (sentence[0], run)))

    def _line(self, runs: Sequence[Run]) -> Line:
        words, seat = event_words.tell_run(self.stage, runs[0]), runs[0][0].data.get("seat")
        if runs[1:]:
            clauses = telling.listed(self.stage, (str(self._clause(run)) for run in runs), "clauses")
            words = telling.sentence(f"{telling.seat_name(self.stage, seat or 0)} {clauses}")
        marks = [self._move(run) for run in runs if _is_move(run)]
        marks += [mark for run in runs if "told" in run[0].data for mark in _pointed_at(run[0].data["told"])]
        return Line(words, marks, counters_in([event for run in runs for event in run]), seat)

    def own_lines(self, events: Sequence[Event]) -> Iterator[tuple[str, Line]]:
        """Gives the designer's own sentences. Each is marked where it says, or else by what happened since the last."""
        since: list[Event] = []
        for event in events:
            if telling.is_action(event):
                since = []
            elif "told" in event.data or event.kind in ("said", "ended"):
                told = event.data.get("told", {})
                moves = [self._move(run) for run in _runs(since) if _is_move(run)]
                marks, counters = (_pointed_at(told), []) if "at" in told else (moves, counters_in(since))
                words = event_words.tell(self.stage, event)
                if event.kind == "ended":
                    marks, counters = [], []
                yield event.kind, Line(words, marks, counters, event.data.get("seat"), shows_one=True)
                since = []
            else:
                since.append(event)

    def _move(self, run: Run) -> Mark:
        data = run[-1].data

        def lying(state: State, other: State, place: Place) -> Keys:
            """Gives the very piece if it can be found there, and else its place."""
            if run[1:]:
                return (place,)
            moved = [piece for piece in state.table.contents.get(place, ()) if other.table.where[piece] != place]
            named = [piece for piece in moved if data["name"] in (None, self.names[piece])]
            # Of several copies, each move gets another.
            piece = max(named, key=lambda one: (one, place, state) not in self._marked, default=None)
            self._marked.add((piece, place, state))
            own = [("lay", piece, place), ("lies", piece, place)] if piece else []
            return (*own, ("named", place, data["name"]), place)

        if data["verb"] == "return" and run[1:]:
            return Mark((), (data["to"],), None, data["to"])
        origin, goal = lying(self.start, self.end, data["from"]), lying(self.end, self.start, data["to"])
        return Mark(origin, goal, data["from"], data["to"])


def _pointed_at(told: dict[str, Any]) -> list[Mark]:
    """Gives the mark of a "tell" that has an `at`, and perhaps a `from`."""

    def keys(value: Any) -> tuple[Keys, Place | None]:
        if isinstance(value, ToldPiece):
            return (("named", value.place, value.name), value.place), value.place
        if type(value) is Player:
            return (("player", value),), None
        return ((value,), Place(value)) if type(value) in (Place, Board) else ((), None)

    (origin, source), (goal, target) = keys(told.get("from")), keys(told.get("at"))
    return [Mark(origin, goal, source, target, is_an_outcome=False)] if goal else []


def counters_in(events: Sequence[Event]) -> list[Keys]:
    """Gives the counters and the places that change, without a piece's moving."""
    found = (_changed(event) for event in events if telling.is_plain(event))
    return [keys for keys in dict.fromkeys(found) if keys]


def _changed(event: Event) -> Keys:
    kind, data = event
    if data.get("at") or kind == "shuffled":
        return (data.get("at") or data["to"],)
    owner = Player(data["seat"] + 1) if data.get("seat") is not None else None
    counter = "score" if kind == "scored" else data.get("counter") or data.get("dice")
    return (("counter", counter, owner), ("counter", counter, None)) if counter else ()
