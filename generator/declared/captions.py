"""What happened in an example, as the lines of a caption."""

from collections.abc import Hashable, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.declared import telling
from generator.plugin import Stage
from rules_engine import Event
from rules_engine.declared.state import State
from rules_engine.kit.zones import Place, Player

UNTOLD = ("turn", "setup", "chose-secretly")
_COUNTED = ("gained", "paid", "lost", "scored")
Keys = tuple[Hashable, ...]
"""Keys of a panel's areas. The first that it has is meant."""


class Line(NamedTuple):
    """Its mark goes from `origin` to `goal`. The counters that it tells of are `framed`."""

    words: str
    origin: Keys = ()
    goal: Keys = ()
    framed: tuple[Keys, ...] = ()


def zone_of(place: str) -> str:
    return place.partition(":")[0]


def _runs(events: Sequence[Event]) -> list[list[Event]]:
    """Events that one clause tells."""

    def alike(pair: tuple[int, Event]) -> Hashable:
        index, (kind, data) = pair
        if telling.is_action(pair[1]):
            return index
        if kind in ("flipped", "taken") and ":" in data["at"]:
            return "changed", data["seat"]
        if kind == "moved":
            return (
                "return"
                if data["verb"] == "return"
                else (data["seat"], data["verb"], data["from"], zone_of(data["to"]))
            )
        return (kind, data["seat"], data.get("at"), data.get("is_own")) if kind in _COUNTED else index

    return [[event for _, event in run] for _, run in groupby(enumerate(events), alike)]


def _is_counted(run: Sequence[Event]) -> bool:
    kind, data = run[0]
    return not telling.is_action(run[0]) and (kind in ("scored", "rolled") or (kind in _COUNTED and data["is_own"]))


def _is_move(run: Sequence[Event]) -> bool:
    return run[0].kind == "moved" and not telling.is_action(run[0])


def lines_of(stage: Stage, events: Sequence[Event], start: State, end: State) -> list[Line]:
    """A sentence has one move at most, with what its player pays before it and gains after it."""
    runs = [run for run in _runs(events) if run[0].kind not in UNTOLD and telling.tell_run(stage, run)]
    sentences: list[list[list[Event]]] = []
    for index, run in enumerate(runs):
        next_move = next((later for later in runs[index + 1 :] if not _is_counted(later)), None)
        if telling.is_action(run[0]) and next_move and _is_move(next_move) and not run[0].data["picks"]:
            sentences.append([])  # The move shows what was chosen.
        elif sentences and _goes_on(stage, sentences[-1], run):
            sentences[-1].append(run)
        else:
            sentences.append([run])
    return [_line(stage, sentence, start, end) for sentence in sentences if sentence]


def _goes_on(stage: Stage, sentence: Sequence[Sequence[Event]], run: Sequence[Event]) -> bool:
    if not sentence:
        return True
    parts, seat = [*sentence, run], run[0].data.get("seat")
    return (
        len(parts) <= 4
        and all(part[0].data.get("seat") == seat and (_is_counted(part) or _is_move(part)) for part in parts)
        and sum(map(_is_move, parts)) <= 1
        and all(telling.tell_run(stage, part).startswith(telling.seat_name(stage, seat or 0)) for part in parts)
    )


def _line(stage: Stage, runs: Sequence[Sequence[Event]], start: State, end: State) -> Line:
    words = telling.tell_run(stage, runs[0])
    if runs[1:]:
        who = telling.seat_name(stage, runs[0][0].data["seat"])
        clauses = (telling.tell_run(stage, run).removeprefix(who).strip(" .") for run in runs)
        words = telling.sentence(f"{who} {telling.listed(stage, clauses)}")
    counters = [keys for run in runs for event in run if not telling.is_action(event) and (keys := _marked(event))]
    counters = list(dict.fromkeys(counters))
    if not (move := next(filter(_is_move, runs), None)):
        return Line(words, (), counters[0] if counters else (), tuple(counters[1:]))
    data, box = move[-1].data, telling.game_at(stage).rules.box

    def lying(state: State, other: State, place: Place) -> Keys:
        """The very piece if it can be found there, and else its place."""
        moved = [piece for piece in state.table.contents.get(place, ()) if other.table.where[piece] != place]
        named = [piece for piece in moved if data["name"] in (None, box.names[piece])]
        return (("lay", named[-1], place), ("piece", named[-1]), place) if named and not move[1:] else (place,)

    if data["verb"] == "return" and move[1:]:
        return Line(words, (), (data["to"],))
    return Line(words, lying(start, end, data["from"]), lying(end, start, data["to"]), tuple(counters))


def _marked(event: Event) -> Keys:
    kind, data = event
    if data.get("at") or kind == "shuffled":
        return (data.get("at") or data["to"],)
    owner = Player(data["seat"] + 1) if data.get("seat") is not None else None
    counter = "score" if kind == "scored" else data.get("counter") or data.get("dice")
    return (("counter", counter, owner), ("counter", counter, None)) if counter else ()
