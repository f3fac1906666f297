"""Events in words. The sentences are the project's, under `events`; this only says who and what they are about."""

from generator.plugin import Stage
from rules_engine import Event


def player(stage: Stage, seat: int, character: str = "") -> str:
    return stage.say(f"characters.{character}.who") if character else stage.say("table.player", number=seat + 1)


def sentence(stage: Stage, event: Event, who: str = "", times: int = 1) -> str:
    """`times` is how many monsters did the same, one after the other."""
    data = event.data
    if not who and "seat" in data:
        who = player(stage, data["seat"])
    about = data.get("piece", data.get("tile"))
    special = next((tile.special for tile in stage.content.tiles if tile.id == about), "")
    name = stage.say(f"names.{special}") if special else ""
    text = " ".join(stage.say(f"events.{event.kind}", **data, who=who, times=times, name=name).split())
    return text[:1].upper() + text[1:]


def tell(stage: Stage, event: Event) -> str:
    """A log has no arrows, so it names the places."""
    text = sentence(stage, event)
    cells = [cell for key in ("origin", "to", "at") if isinstance(cell := event.data.get(key), tuple)]
    return f"{text} [{' > '.join(f'{x},{y}' for x, y in cells)}]" if text and cells else text
