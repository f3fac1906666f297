"""A rulebook's figures: the table with a numbered arrow or mark for each thing that happened."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from generator.declared import refused, telling
from generator.declared.captions import Line, Mark, lines_of
from generator.declared.framing import Framer, Framing, changed_counters
from generator.declared.picture import Picture, View
from generator.declared.room import Need, needs_in_print
from generator.declared.set_up import set_up
from generator.plugin import Scene, Stage
from generator.scene.areas import Area
from generator.scene.elements import RED, words
from generator.scene.marks import Marks, Way
from generator.scene.panels import Panel, first_of
from rules_engine import Event, Played
from rules_engine.declared.state import State

Areas = Mapping[Hashable, Area]
_WIDE, _WIDE_IF_CHOSEN = 1.3, 1.5
"""How much wider than high a picture should be. One with a chosen width fills that, so it had better be low."""
_WHOLE_TABLE = 1.7
_TALLEST, _OF_THE_PAGE = 85, 0.55
"""A figure leaves room for the rule that it explains: in millimetres, and as a share of the page's height."""


class _Half(NamedTuple):
    """One picture of a figure, with where things lie in it before and after the moves."""

    before: Areas
    after: Areas


def figure(stage: Stage, played: Played) -> Scene:
    return framed(stage, played, Framing.model_validate(played.example.figure))


def framed(stage: Stage, played: Played, framing: Framing) -> Scene:
    if framing.show == "set-up":
        return set_up(stage, len(played.start.players))
    states, events = _within_the_turn(stage, played)
    start, end = states[0], states[-1]
    is_silent = "events" in framing.model_fields_set and not framing.events
    lines = [] if is_silent else lines_of(stage, events, start, end, framing.events)
    # A figure of one moment needs no room for what lies elsewhere at another.
    has_origins = any(mark.origin for line in lines for mark in line.marks) or _moves_a_marker(stage, lines)
    drawn = {"before": [start], "after": states if has_origins else [end], "both": states}[framing.show]
    needs = needs_in_print(telling.game_at(stage), drawn)
    move, attempt = played.example.refused or "", None
    if played.refusal:
        whole = Picture(stage, states, needs, View(with_frontier=True)).of(end)
        attempt = refused.attempt_of(stage, end, move, whole)
    tried = refused.places_of(stage, attempt) if attempt else []
    touched = [*tried, end.table.where[attempt.piece]] if attempt and attempt.piece else tried
    view = Framer(stage, drawn, events, lines).view(framing, touched)._replace(also=tried)
    if not played.refusal and view.only is not None:
        view = view._replace(counters=changed_counters(events, framing))
    if framing.show == "after" and lines:
        view = view._replace(earlier=start.table)
    picture, where = _fitted(stage, drawn, needs, view, has_both=framing.show == "both")
    panel, halves, things = _drawn(stage, picture, framing.show)
    marks = Marks(stage, panel, picture.unit, things)
    _mark(stage, marks, lines, halves)
    crossed = attempt and refused.shown(stage, attempt, Panel(elements=panel.elements, areas=dict(halves[-1].after)))
    spots, width = {move: crossed} if crossed else {}, picture.in_print(panel.width)
    return Scene(panel.size, panel.elements, marks.caption, spots, caption_at=where, print_width=width)


def _moves_a_marker(stage: Stage, lines: Sequence[Line]) -> bool:
    counters = telling.game_at(stage).rules.file.counters
    tracks = {("counter", name, None) for name, given in counters.items() if given.marker and not given.each}
    return any(tracks.intersection(keys) for line in lines for keys in line.counters)


def _within_the_turn(stage: Stage, played: Played) -> tuple[list[State], list[Event]]:
    """Gives the states and the events, without the start of the next turn, into which the last move may run on."""
    states, events = [played.start, *(step.state for step in played.steps)], played.events
    of_the_last_move = len(events) - len(played.steps[-1].events) if played.steps else 0
    turns = [index for index, event in enumerate(events) if event.kind == "turn" and telling.is_plain(event)]
    if turns and turns[-1] >= max(of_the_last_move, 1):
        events = events[: turns[-1]]
        if played.end.opening:
            states[-1] = telling.game_at(stage).as_it_opened(played.end)
    return states, events


def _fitted(
    stage: Stage, states: Sequence[State], needs: Mapping[str, Need], view: View, *, has_both: bool
) -> tuple[Picture, Literal["beside", "below"]]:
    """Gives the picture, with words that are large enough for its room on the page, and the place of its caption."""
    room = stage.room
    # An author who has chosen the width lets the height follow.
    is_chosen = room.beside == room.below
    height = room.height if is_chosen else min(_OF_THE_PAGE * room.height, _TALLEST)

    wanted = _WIDE_IF_CHOSEN if is_chosen else _WIDE

    def picture(width: float) -> Picture:
        least = 1 if has_both else wanted
        shape = _WHOLE_TABLE if view.only is None else min(max(width / height, least), 2)
        return Picture(stage, states, needs, view._replace(shape=shape, page=(width, height)))

    wide = picture(room.below / 2 if has_both else room.below)
    if has_both or is_chosen:
        return wide, "below"
    panel = wide.of(states[-1])
    # Beside its caption, a picture must not shrink far below the size that it would have above it.
    if wide.in_print(panel.width) > 1.15 * room.beside:
        return wide, "below"
    return picture(room.beside), "beside"


def _drawn(stage: Stage, picture: Picture, show: str) -> tuple[Panel, list[_Half], list[Area]]:
    """Gives the whole picture, its one or two halves, and the areas of the pieces that show."""
    before, after = picture.of(picture.states[0]), picture.of(picture.states[-1])
    if show != "both":
        shown = before if show == "before" else after
        return Panel(*after.size, list(shown.elements)), [_Half(before.areas, after.areas)], _pieces_in(shown.areas)
    unit, whole, halves = picture.unit, Panel(), []
    for half, key, x in ((before, "before", 0), (after, "after", before.width - unit / 2)):
        heading = Area(x + unit, 0, half.width - 2 * unit, 1.7 * unit)
        font = picture.rules.file.picture.font
        whole.elements.append(words(stage.say(f"play.{key}"), heading, 1.25 * unit, RED, "center", font))
        whole.add(half, x, 1.1 * unit)
        halves.append(_Half(_moved(before.areas, x, 1.1 * unit), _moved(after.areas, x, 1.1 * unit)))
    return whole, halves, [*_pieces_in(halves[0].before), *_pieces_in(halves[1].after)]


def _moved(areas: Areas, dx: float, dy: float) -> Areas:
    return {key: area.moved(dx, dy) for key, area in areas.items()}


def _pieces_in(areas: Areas) -> list[Area]:
    return [area for key, area in areas.items() if type(key) is tuple and key[0] == "piece"]


def _mark(stage: Stage, marks: Marks, lines: Sequence[Line], halves: Sequence[_Half]) -> None:
    """Marks each line and adds it to the caption. Lines that repeat each other become one."""
    emptied: set[Area] = set()
    for sentence, run in groupby(lines, lambda line: line.words):
        alike, ways = list(run), []
        for line in alike:
            own, counters = _ways_of(line, halves, emptied)
            ways += own
            for area in () if line.shows_one else counters:
                marks.frame(area)
        emptied.update(origin for origin, _ in ways if origin)
        if alike[1:]:
            sentence = telling.sentence(stage.say("play.repeated", what=sentence.rstrip("."), n=len(alike)))
        marks.tell(sentence, ways, framed=not alike[0].shows_one)


def _ways_of(line: Line, halves: Sequence[_Half], emptied: set[Area]) -> tuple[list[Way], list[Area]]:
    """Gives a line's ways, and the areas of the other counters that it changes."""
    ways = [way for way in (_way(mark, halves, emptied) for mark in line.marks) if any(way)]
    if line.shows_one:
        ways = [way for way in ways if all(way)][-1:] or ways[-1:]
    last = halves[-1]
    counters = [(first_of(keys, last.before), area) for keys in line.counters if (area := first_of(keys, last.after))]
    if not ways and counters:
        # The number goes to the first counter, with an arrow if that is a marker on a track.
        origin, goal = counters.pop(0)
        ways = [(origin if origin and not origin.overlap(goal) else None, goal)]
    return ways, [area for _, area in counters]


def _way(mark: Mark, halves: Sequence[_Half], emptied: set[Area]) -> Way:
    """Finds a mark's way: in the first half of a figure, but in the last if it only arrives or fills a gap."""
    before, after = halves[0]
    origin, goal = first_of(mark.origin, before, after), first_of(mark.goal, after, before)
    if (goal in emptied and origin) or (not origin and mark.is_an_outcome):
        before, after = halves[-1]
        return first_of(mark.origin, before, after), first_of(mark.goal, after, before)
    return origin, goal if mark.origin else first_of(mark.goal, before, after)
