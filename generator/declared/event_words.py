"""Puts the events of a game into sentences, for captions and for the log of a game."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from generator.declared.telling import (
    action_name,
    game_at,
    is_action,
    is_plain,
    listed,
    name,
    noun,
    place_words,
    seat_name,
    sentence,
    so_many,
    text,
    title,
)
from generator.plugin import Stage
from rules_engine import Event, Finished
from rules_engine.declared.host.events import ToldPiece
from rules_engine.kit.zones import Board, Place, Player

Phrase = tuple[str, dict[str, Any]]
"""A key under `play.events`, with its values."""
_MOST_NAMED = 4


def tell(stage: Stage, event: Event) -> str:
    """Words one event. With `log: own`, only the designer's own events have words."""
    is_own = "told" in event.data or (is_plain(event) and event.kind in ("said", "ended"))
    return tell_run(stage, [event]) if is_own or game_at(stage).rules.file.log == "all" else ""


def tell_run(stage: Stage, events: Sequence[Event]) -> str:
    """Gives one sentence for events of one kind by one player: pieces that go the same way, or counters."""
    kind, data = events[0]
    who = "" if data.get("seat") is None else seat_name(stage, data["seat"])
    if "told" in data:
        values = {key: _worded(stage, value) for key, value in data["told"].items()}
        return sentence(stage.say(f"events.{kind}", **{"seat": who, **values}))
    if is_action(events[0]):
        if data.get("is_worded"):
            return ""
        kind, values = _chosen(stage, events)
    elif kind in ("turn", "setup"):
        return ""
    elif kind == "said":
        return sentence(text(stage, str(data["text"])))
    elif kind == "ended":
        return verdict(stage, Finished(data["outcome"], data["reason"], tuple(data["winners"]), tuple(data["scores"])))
    elif kind in _PHRASES:
        kind, values = _PHRASES[kind](stage, events)
    else:
        values = {"number": data["number"]} if kind == "round" else {}
    return sentence(stage.say(f"play.events.{kind}", who=who, **values))


def verdict(stage: Stage, end: Finished) -> str:
    """Says who has won, and why if the designer gave a reason."""
    endings = [one.ending for one in game_at(stage).rules.program.writer.verdicts]
    is_a_teams = end.outcome == "decided" and len(end.winners) > 1
    winners = listed(stage, (seat_name(stage, seat) for seat in end.winners))
    words = stage.say(f"play.ends.{'team' if is_a_teams else end.outcome}", who=winners)
    if end.winners and end.scores and not is_a_teams and all(one.most == ("score",) for one in endings[1:]):
        words = stage.say("play.ends.points", result=words, n=end.scores[end.winners[0]])
    is_typed = any(one.because and one.because.rstrip(".") == end.reason for one in endings)
    return sentence(f"{words}: {text(stage, end.reason)}" if is_typed else words)


def pieces_words(stage: Stage, events: Sequence[Event], count: int) -> str:
    """Names the pieces that move, or else counts them."""
    names = Counter(event.data["name"] for event in events)
    if None in names or len(names) > _MOST_NAMED or count != len(events):
        return so_many(stage, count, noun(stage, events[0].data["from"], count))
    sorts = [game_at(stage).rules.box.sorts[piece] for piece in names]
    players = {sort.columns.get("player") or None for sort in sorts}
    is_implied = players == {events[0].data["seat"] + 1} or (events[0].data["verb"] == "return" and None not in players)
    if is_implied and all(sort.set == sorts[0].set and title(stage, sort.name) == sort.row.title for sort in sorts):
        # Whose they are goes without saying.
        return so_many(stage, count, name(stage, sorts[0].set, count))
    return copies_words(stage, Counter({title(stage, piece): times for piece, times in names.items()}))


def copies_words(stage: Stage, titles: Counter[str]) -> str:
    """Lists pieces by name, as in "Cell and 3 × Worker"."""
    return listed(stage, (stage.say("play.times", n=n, name=words) if n > 1 else words for words, n in titles.items()))


def _worded(stage: Stage, value: object) -> object:
    """Gives a value of a "tell" as its phrase sees it: pieces, places and players by their names."""
    if isinstance(value, ToldPiece):
        return title(stage, value.name) if value.name else so_many(stage, 1, noun(stage, value.place, 1))
    if type(value) is tuple:
        return [_worded(stage, item) for item in value]
    if type(value) is Player:
        return seat_name(stage, value - 1)
    if isinstance(value, Place | Board):
        about = game_at(stage).rules.places[value]
        return name(stage, about.spot or about.zone.name)
    return value


def _chosen(stage: Stage, events: Sequence[Event]) -> Phrase:
    """Words an action, or several picks in a row."""
    picks: list[str] = []
    for _, data in events:
        picks += [title(stage, data["piece"]), *data["picks"]] if "piece" in data else data["picks"]
    data = events[0].data
    values = {"action": action_name(stage, data["action"]), "what": listed(stage, picks), "picks": picks}
    if not data.get("is_a_pick"):
        return "chose", values
    return "chose-secretly" if data.get("secret") and not picks else "picked", values


def _moved(stage: Stage, events: Sequence[Event]) -> Phrase:
    data = events[0].data
    is_spread = len({event.data["to"] for event in events}) > 1
    values = {
        "what": pieces_words(stage, events, len(events)),
        "n": len(events),
        "source": place_words(stage, data["from"], data["seat"]),
        "goal": place_words(stage, data["to"], data["seat"], whole_zone=is_spread),
        "is_to_hand": data["to"] == f"hand@{data['seat'] + 1}",
    }
    kind = _kind_of_move(data)
    return "moved" if kind == "played" and events[1:] else kind, values


def _kind_of_move(data: Mapping[str, Any]) -> str:
    verb, source, goal, own = data["verb"], data["from"], data["to"], f"@{data['seat'] + 1}"
    if verb == "return":
        return "returned"
    if ":" in goal and ":" not in source:
        return "laid"
    if verb in ("discard", "trash"):
        return f"{verb}ed"
    if verb == "draw" and goal.endswith(own) and data["name"]:
        return "took"
    if verb in ("draw", "deal"):
        return "drew" if "@" in goal else "turned_up"
    if goal == f"hand{own}":
        return "took"
    return "played" if source == f"hand{own}" and (goal.endswith(own) or "@" not in goal) else "moved"


def _totals(events: Sequence[Event], key: str, amount: str) -> Counter[str]:
    totals = Counter[str]()
    for event in events:
        totals[event.data[key]] += event.data[amount]
    return totals


def _counted(stage: Stage, events: Sequence[Event]) -> Phrase:
    (kind, data), totals = events[0], _totals(events, "counter", "amount")
    what = listed(stage, (stage.say("play.amount", n=n, name=name(stage, key, n)) for key, n in totals.items()))
    values = {"what": what, "where": data["at"] and place_words(stage, data["at"], data["seat"])}
    if data["is_own"]:
        return kind, values
    kind = "rose" if kind == "gained" else "fell"
    changes = (stage.say(f"play.shared.{kind}", n=n, name=name(stage, key)) for key, n in totals.items())
    return kind, {**values, "change": listed(stage, changes, "clauses")}


def _scored(stage: Stage, events: Sequence[Event]) -> Phrase:
    rules, sources = game_at(stage).rules, _totals(events, "source", "points")
    shares = (stage.say("play.share", n=str(n).replace("-", "−"), name=name(stage, key)) for key, n in sources.items())
    why, first = ", ".join(shares), events[0].data["source"]
    if len(sources) == 1:
        is_obvious = first in {"points", *rules.zones, *rules.box.sets, *rules.actions.values()}
        why = "" if is_obvious else name(stage, first)
    return "scored" if sources.total() >= 0 else "unscored", {"n": abs(sources.total()), "why": why}


def _set(stage: Stage, events: Sequence[Event]) -> Phrase:
    data = events[0].data
    whose = seat_name(stage, data["seat"]) if data["is_own"] else ""
    return "set", {"name": name(stage, data["counter"]), "value": data["amount"], "whose": whose}


def _shuffled(stage: Stage, events: Sequence[Event]) -> Phrase:
    data = events[0].data
    source = place_words(stage, data["from"], data["seat"]) if data["from"] else ""
    return "shuffled", {"goal": place_words(stage, data["to"], data["seat"]), "source": source}


def _changed(stage: Stage, events: Sequence[Event]) -> Phrase:
    """Words pieces that stay where they are, but turn, change owner or are shown."""
    kind, data = events[0]
    if events[1:] and data["seat"] is not None:
        places = dict.fromkeys(place_words(stage, event.data["at"], data["seat"]) for event in events)
        is_taken = any(event.kind == "taken" for event in events)
        return "took_over" if is_taken else "turned_over", {"where": listed(stage, places)}
    what = title(stage, data["name"]) if data["name"] else so_many(stage, 1, noun(stage, data["at"], 1))
    if ":" in data["at"] or (kind == "revealed" and "@" in data["at"]):
        where = place_words(stage, data["at"], -1)
        what = stage.say("play.at" if ":" in data["at"] else "play.in", what=what, where=where)
    viewers = listed(stage, (seat_name(stage, viewer) for viewer in data.get("viewers", ())))
    return kind, {"what": what, "viewers": viewers, "face": data.get("face", ""), "degrees": data.get("degrees", 0)}


def _rolled(stage: Stage, events: Sequence[Event]) -> Phrase:
    faces = events[0].data["faces"]
    return "rolled_secretly" if None in faces else "rolled", {"what": listed(stage, map(str, faces)), "n": len(faces)}


_PHRASES: dict[str, Callable[[Stage, Sequence[Event]], Phrase]] = {
    "moved": _moved,
    "scored": _scored,
    "set": _set,
    "shuffled": _shuffled,
    "rolled": _rolled,
    **dict.fromkeys(("gained", "lost", "paid"), _counted),
    **dict.fromkeys(("flipped", "rotated", "taken", "revealed"), _changed),
}
