"""A rulebook's figures: the table with a numbered arrow or mark for each thing that happened."""

from collections.abc import Hashable, Sequence
from typing import Literal

from generator.declared import refused, telling
from generator.declared.captions import UNTOLD, lines_of, zone_of
from generator.declared.marks import Marks, found
from generator.declared.panels import RED, Area, Panel, in_rows, words
from generator.declared.room import needs_of, usual_needs
from generator.declared.set_up import set_up
from generator.declared.table import View, picture
from generator.plugin import Scene, Stage
from generator.source.diagnostics import error, quoted, suggest
from rules_engine import Event, Model, Played
from rules_engine.declared.state import State
from rules_engine.kit.zones import Player
from rules_engine.language.game_file import Texts

_WIDE = 1.45
"""A picture at least this much wider than high gets the width of the page."""


class Framing(Model):
    """An example's `figure`. Without `zones`, it shows the boards and whatever the moves touch."""

    show: Literal["after", "before", "both", "set-up"] = "after"
    zones: Texts = ()
    events: Texts = ()


def _touched(stage: Stage, events: Sequence[Event], state: State, framing: Framing) -> set[Hashable]:
    rules = telling.game_at(stage).rules
    for zone in set(framing.zones) - rules.zones.keys() - {"all"}:
        raise error(None, f"the game has no zone {quoted(zone)}", suggest(zone, [*rules.zones, "all"]))
    seats = {Player(data["seat"] + 1) for kind, data in events if data.get("seat") is not None and kind not in UNTOLD}
    places = {zone_of(data[key]) for _, data in events for key in ("from", "to", "at") if data.get(key)}
    shown = {key for key, given in rules.file.zones.items() if given.show != "nothing"}
    if framing.zones or not places:
        wanted = shown if "all" in framing.zones or not framing.zones else set(framing.zones)
        owners = state.players if "all" in framing.zones or not seats else seats
        return {
            *owners,
            *(rules.places.whole(rules.zones[zone], owner) for zone in wanted for owner in owners),
        }
    boards = {key for key in shown if rules.zones[key].is_board and not rules.zones[key].each_player}
    has_counters = {Player(d["seat"] + 1) for kind, d in events if kind == "scored" or d.get("is_own")}
    return {*has_counters, *boards, *(place for place in places if place.partition("@")[0] in shown)}


def figure(stage: Stage, played: Played) -> Scene:
    framing, game = Framing.model_validate(played.example.figure), telling.game_at(stage)
    if framing.show == "set-up":
        return set_up(stage, len(played.start.players))
    start, end, events = played.start, played.end, played.events
    states = [start, *(step.state for step in played.steps)]
    # The last move may run on into the next turn, which is no part of the example.
    last_turn = max(
        (i for i, event in enumerate(events) if event.kind == "turn" and not telling.is_action(event)), default=None
    )
    if (
        last_turn is not None
        and played.steps
        and last_turn >= len(events) - len(played.steps[-1].events)
        and events[:last_turn]
    ):
        events = events[:last_turn]
        if end.opening:
            end = game.as_it_opened(end)
            states[-1] = end
    events = [event for event in events if not framing.events or event.kind in framing.events]
    usual = usual_needs(game, len(start.players))
    needs = needs_of(
        game,
        [state.table for state in states],
        {zone: need._replace(pieces=1, sorts=1) for zone, need in usual.items()},
    )
    view = View(
        only=_touched(stage, events, start, framing), shape=1 if framing.show == "both" else 2.2, lines_across=40
    )
    move, attempt = played.example.refused or "", None
    if played.refusal:
        attempt = refused.attempt_of(stage, end, move, picture(stage, end, states, needs, View(with_frontier=True)))
        view = view._replace(also=refused.places_of(stage, attempt))
    after = picture(stage, end, states, needs, view)
    if is_narrow := after.width < _WIDE * after.height or framing.show == "both":
        view = view._replace(lines_across=22)
        after = picture(stage, end, states, needs, view)
    before = picture(stage, start, states, needs, view)
    panel = before if framing.show == "before" else after
    origins, goals = before.areas, after.areas
    if framing.show == "both":
        panel, origins, goals = _side_by_side(stage, before, after)
    marks, caption = Marks(panel), []
    for line in lines_of(stage, events, start, end):
        for area in filter(None, (found(goals, keys) for keys in line.framed)):
            marks.frame(area)
        caption.append((marks.add(found(origins, line.origin), found(goals, line.goal)), line.words))
    crossed = attempt and refused.shown(stage, attempt, Panel(elements=panel.elements, areas=goals))
    where: Literal["beside", "below"] = "beside" if is_narrow and framing.show != "both" else "below"
    spots = {move: crossed} if crossed else {}
    return Scene((panel.width, panel.height), panel.elements, caption, spots, caption_at=where)


def _side_by_side(
    stage: Stage, before: Panel, after: Panel
) -> tuple[Panel, dict[Hashable, Area], dict[Hashable, Area]]:
    unit, halves = before.areas["unit"].width, []
    for half, key in ((before, "before"), (after, "after")):
        titled = Panel(
            elements=[
                words(
                    stage.say(f"play.{key}"), Area(unit, 0, half.width - unit, 2 * unit), 1.8 * unit, RED, font="Kavoon"
                )
            ]
        )
        titled.add(half, 0, 1.6 * unit)
        halves.append(titled)
    whole = in_rows(halves, unit)
    whole.areas["unit"] = Area(0, 0, 1.6 * unit, 1.6 * unit)
    return whole, halves[0].areas, {key: area.moved(halves[0].width + unit, 0) for key, area in halves[1].areas.items()}
