"""The words beside the table: the question, the round, the score, and a line of the log for each action."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby

from generator.declared import event_words, telling
from generator.play.hints import hints
from generator.play.match import MadeMove, Match
from generator.play.scores import score_table
from generator.play.view_types import LogEntry, Story
from generator.plugin import Stage
from generator.source.diagnostics import Failed, Report
from rules_engine import Event, Finished
from rules_engine.declared.game import DeclaredGame

_ADDED_UP = ("gained", "paid", "lost", "scored")


def story(match: Match, viewer: int | None, report: Report) -> Story:
    phrases = hints(match.project, report)
    numbers = {"turn-number": match.game.turn(match.state)}
    if isinstance(match.game, DeclaredGame):
        numbers = {"round-number": match.state.round, **numbers}
    return {
        "prompt": match.question(),
        "stage": " · ".join(phrases[key].replace("{n}", str(number)) for key, number in numbers.items() if number),
        "remark": _tie_break(match, phrases["level"]),
        "hints": phrases,
        "language": match.project.language,
        "names": [match.name(seat) for seat in range(len(match.seats))],
        "scores": [{"label": label, "points": points} for label, points in score_table(match)],
        "log": list(log_of(match, viewer)),
    }


def _tie_break(match: Match, level: str) -> str:
    """Quotes the rule that decided, if someone lost with as many points as a winner."""
    end = match.pending
    if not isinstance(end, Finished) or not end.scores or not isinstance(match.game, DeclaredGame):
        return ""
    winning = {end.scores[seat] for seat in end.winners}
    if not any(score in winning for seat, score in enumerate(end.scores) if seat not in end.winners):
        return ""
    summary = match.project.scope["summary"]
    assert callable(summary)
    with suppress(Failed):
        return " ".join([level, *summary("end")])
    return level


def _actions(entries: Sequence[MadeMove]) -> list[range]:
    """Gives the indices of each player's move with the luck that followed it in the same turn."""
    starts = [
        index
        for index, entry in enumerate(entries)
        if not index or entry.seat is not None or entry.turn != entries[index - 1].turn
    ]
    return [range(start, end) for start, end in zip(starts, [*starts[1:], len(entries)], strict=False)]


def log_of(match: Match, viewer: int | None) -> Iterator[LogEntry]:
    for action in _actions(match.entries):
        first, last = match.entries[action[0]], match.entries[action[-1]]
        told, words = match.log_lines.get(action.start, (None, []))
        if told is not last:
            words = _words(match, match.entries[action.start : action.stop])
            match.log_lines[action.start] = last, words
        move = "" if first.seat is None and words else _heading(match, first, viewer)
        yield {"number": action.stop, "turn": first.turn, "seat": first.seat, "move": move, "words": words}


def _heading(match: Match, entry: MadeMove, viewer: int | None) -> str:
    """Names a move. One that picked anything hidden goes by what its event tells everyone."""
    if viewer in (None, entry.seat) or not isinstance(match.game, DeclaredGame):
        return match.shown(entry, viewer)
    chosen = next((event.data for event in entry.events if telling.is_action(event)), {})
    if "secret" not in chosen:
        return match.shown(entry, viewer)
    if chosen["secret"]:
        return ""
    return " ".join([entry.move.partition(" ")[0], *filter(None, [chosen.get("piece")])])


def _words(match: Match, entries: Sequence[MadeMove]) -> list[str]:
    if isinstance(match.game, DeclaredGame) and match.game.rules.file.log == "all":
        with suppress(Failed):
            return _summed_up(match.project.required_engine.stage, [one for entry in entries for one in entry.events])
    lines = list(entries[0].words)
    for luck in entries[1:]:
        lines += luck.words or filter(None, ["" if match.has_secrets else luck.move])
    repeats = ((line, len(list(alike))) for line, alike in groupby(lines))
    return [f"{line} ({times}×)" if times > 1 else line for line, times in repeats]


def _kind_of(event: Event, index: int) -> Hashable:
    """Gives what the events that one clause tells have in common."""
    kind, data = event
    if kind == "moved":
        source = None if data["verb"] in ("discard", "trash", "return") else data["from"]
        return data["seat"], data["verb"], source, data["to"].partition(":")[0]
    if kind in _ADDED_UP:
        return kind, data["seat"], data.get("at"), data.get("is_own")
    if kind in ("flipped", "taken") and ":" in data["at"]:
        return "changed", data["seat"]
    return index


def _summed_up(stage: Stage, events: Sequence[Event]) -> list[str]:
    """Tells like events as one, and what one player does as one sentence. Shuffles are left out if more happened."""
    effects = [event for event in events if not telling.is_action(event)]
    runs: dict[Hashable, list[Event]] = {}
    for index, event in enumerate(effects):
        if event.kind != "shuffled":
            runs.setdefault(_kind_of(event, index), []).append(event)
    told = [(run[0].data.get("seat"), event_words.tell_run(stage, run)) for run in runs.values()]
    told = [(seat, words) for seat, words in told if words]
    if not told:
        return [words for event in events if (words := event_words.tell(stage, event))]

    def subject(pair: tuple[int | None, str]) -> str:
        seat, words = pair
        who = "" if seat is None else telling.seat_name(stage, seat)
        return who if words.startswith(f"{who} ") else ""

    sentences = []
    for who, group in groupby(told, subject):
        lines = [words for _, words in group]
        clauses = [words.removeprefix(who).strip(" .") for words in lines]
        sentences += [telling.sentence(f"{who} {telling.listed(stage, clauses)}")] if who else lines
    return sentences
