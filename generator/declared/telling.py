"""Gives the names of pieces, places, players and counters in the project's words."""

from collections.abc import Iterable

from generator.plugin import Stage
from generator.source.diagnostics import Place
from generator.source.values import line_among
from rules_engine import Event
from rules_engine.content import KeyPath
from rules_engine.declared.game import DeclaredGame
from rules_engine.language.game_file import Content


def game_at(stage: Stage) -> DeclaredGame:
    game: DeclaredGame = stage.game
    return game


def line_of(content: Content, path: KeyPath) -> Place | None:
    return line_among(content.lines, path)


def name(stage: Stage, word: str, count: int | None = None) -> str:
    """Gives the name of a zone, a counter or a set. The project's words may give one under `names`."""
    plain = str(word).replace("_", " ")
    usual = plain if count is None else stage.say("play.one" if count == 1 else "play.many", name=plain)
    return stage.say(f"names.{word}", otherwise=stage.say(f"play.names.{word}", otherwise=usual, n=count), n=count)


def action_name(stage: Stage, action: str) -> str:
    """Gives the name of an action, which is not that of the zone of the same name, as with "discard"."""
    return stage.say(f"names.{action}", otherwise=action.replace("_", " "), n=None)


def text(stage: Stage, typed: str) -> str:
    """Gives a sentence of game.yaml, which the words may translate under `texts`."""
    return stage.say(f"texts.{typed}", otherwise=typed)


def sentence(words: str) -> str:
    words = words.strip()
    is_ended = not words or words[-1] in ".!?:"
    return capital(words if is_ended else f"{words}.")


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def listed(stage: Stage, words: Iterable[str], joint: str = "and") -> str:
    *first, last = [*words] or [""]
    return stage.say(f"play.{joint}", one=", ".join(first), other=last) if first else last


def seat_name(stage: Stage, seat: int) -> str:
    return stage.say("play.player", number=seat + 1)


def title(stage: Stage, piece: str) -> str:
    """Gives a piece's name in a sentence. The project's words may have a phrase for its set, which sees its row."""
    sort = game_at(stage).rules.box.sorts[piece]
    columns = {key: cell for key, cell in sort.columns.items() if key != "otherwise"}
    return stage.say(f"pieces.{sort.set}", otherwise=sort.row.title, **{**columns, "name": sort.row.title})


def place_words(stage: Stage, place: str, seat: int | None, *, whole_zone: bool = False) -> str:
    """Names a place in a sentence about that seat. With no seat, a player's zone stands for everyone's."""
    about = game_at(stage).rules.places[place]
    zone = name(stage, about.zone.name)
    if about.area:
        return stage.say("play.places.area", name=name(stage, about.area.partition(".")[0]))
    if about.spot and not whole_zone and not about.zone.grows:
        is_piece = about.spot in game_at(stage).rules.box.sorts
        spot = title(stage, about.spot) if is_piece else name(stage, about.spot)
        return stage.say("play.places.numbered", name=zone, spot=spot) if about.spot.isdecimal() else spot
    if about.owner is None:
        return stage.say(f"places.{about.zone.name}", otherwise=stage.say("play.places.shared", name=zone))
    if seat is None:
        return stage.say("play.places.each", name=zone)
    whose = "own" if about.owner == seat + 1 else "other"
    return stage.say(f"play.places.{whose}", name=zone, who=seat_name(stage, about.owner - 1))


def noun(stage: Stage, place: str, count: int) -> str:
    """Gives what the pieces in a zone are called. One that names no sets is taken to get them from a hidden zone."""
    zones = game_at(stage).rules.file.zones
    zone = zones.get(place.partition(":")[0].partition("@")[0])
    hidden = [held for one in zones.values() if one.seen_by != "all" or one.face == "down" for held in one.holds]
    sets = (zone and zone.holds) or hidden or [held for one in zones.values() for held in one.holds]
    return name(stage, sets[0] if len(set(sets)) == 1 else "pieces", count)


def so_many(stage: Stage, count: int, things: str) -> str:
    """Gives "a card" or "3 cards"."""
    return stage.say("play.steps.a", name=things) if count == 1 else stage.say("play.amount", n=count, name=things)


def is_action(event: Event) -> bool:
    return "action" in event.data


def is_plain(event: Event) -> bool:
    """Tells whether an event is one of the language's own. A designer's actions and events may have any name."""
    return not is_action(event) and "told" not in event.data
