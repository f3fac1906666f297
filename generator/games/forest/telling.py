"""Events in words. The sentences are the project's, under `events`; this only says who and what they are about."""

from generator.plugin import Stage
from rules_engine import Event
from rules_engine.content import Json
from rules_engine.games.forest import State


def player(stage: Stage, seat: int, character: str = "") -> str:
    return stage.say(f"characters.{character}.who") if character else stage.say("table.player", number=seat + 1)


def seat_name(stage: Stage, seat: int) -> str:
    return capital(player(stage, seat))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def ask(stage: Stage, state: State) -> str:
    if state.ending:
        return sentence(stage, Event(state.ending.outcome, {"reason": state.ending.reason}))
    topic = state.ask
    if topic == "offer":
        topic, _square = state.offers[0]
    elif topic == "side":
        topic = "side-to-enter" if state.waiting else "side-to-move"
    elif topic == "act":
        verbs = {move.partition(" ")[0] for move in stage.game.options(state)}
        left = [stage.say(f"table.verbs.{verb}") for verb in ("walk", "build", "discard", "fight") if verb in verbs]
        return capital(stage.say("table.asks.act", who=player(stage, state.seat), left=left))
    return capital(stage.say(f"table.asks.{topic}", who=player(stage, state.chooser), die=state.die))


def sentence(stage: Stage, event: Event, who: str = "", times: int = 1, under: str = "events", **more: Json) -> str:
    """Words an event. `times` is how often the same was done, one after the other."""
    data = {**event.data, **more}
    if "other" in data and not data.get("whom"):
        data["whom"] = player(stage, data["other"])
    if not who and "seat" in data:
        who = player(stage, data["seat"])
    about = data.get("piece", data.get("tile"))
    special = next((tile.special for tile in stage.content.tiles if tile.id == about), "")
    name = stage.say(f"names.{named}") if (named := data.get("effect", special)) else ""
    return capital(" ".join(stage.say(f"{under}.{event.kind}", **data, who=who, times=times, name=name).split()))


def tell(stage: Stage, event: Event) -> str:
    """Words an event for a log, which has no arrows and so names the places."""
    text = sentence(stage, event)
    squares = [square for key in ("origin", "to", "at") if isinstance(square := event.data.get(key), tuple)]
    return f"{text} [{' > '.join(f'{x},{y}' for x, y in squares)}]" if text and squares else text
