"""The picture of the set-up, with its numbered steps."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from generator.declared import event_words, telling
from generator.declared.captions import counters_in, zone_of
from generator.declared.picture import Picture, View
from generator.declared.room import needs_in_print
from generator.declared.summary import RulesSummary
from generator.declared.summary.phrasebook import Phrasebook
from generator.declared.telling import listed, name, sentence
from generator.plugin import Scene, Stage
from generator.scene.marks import Marks
from generator.scene.panels import Keys
from rules_engine import Event
from rules_engine.declared.table import Table
from rules_engine.kit.zones import Piece, Place, Player

_MOST_NAMED, _MOST_PILES = 3, 3
_SMALLEST_PRINT = 0.15
"""Of the pieces' true size."""


class Line(NamedTuple):
    """A step of the set-up, and where its number stands."""

    words: str
    goal: Keys


def set_up(stage: Stage, players: int) -> Scene:
    game = telling.game_at(stage)
    state, events = game.played_set_up(players, "set-up")
    ends = [index for index, event in enumerate(events) if event.kind in ("turn", "round") and telling.is_plain(event)]
    events = events[: ends[0]] if ends else events
    beside, below, height = stage.room

    def drawn(shape: float, share: float) -> Picture:
        view = View(shape=shape, page=(below, share * height), has_empty_piles=False, has_zeros=False)
        return Picture(stage, [state], needs_in_print(game, [state]), view)

    # It leaves room on its page for the components, unless its author has chosen the width or the pieces get tiny.
    picture = None if beside == below else drawn(1.8, 0.42)
    if not picture or picture.in_print(1) < _SMALLEST_PRINT:
        picture = drawn(1.2, 0.7)
    panel = picture.of(state)
    marks = Marks(stage, panel, picture.unit)
    for words, goal in [*_unpacking(stage, players, events), *_steps(stage, events)]:
        marks.tell(sentence(words), [(None, panel.areas[key]) for key in goal if key in panel.areas][:1], framed=False)
    return Scene(
        panel.size, panel.elements, marks.caption, caption_at="below", print_width=picture.in_print(panel.width)
    )


def _unpacking(stage: Stage, players: int, events: Sequence[Event]) -> Iterator[Line]:
    """Says what the zones hold before the first step. Many piles that no picture shows share one line."""
    game = telling.game_at(stage)
    rules, table = game.rules, game.unpacked(players)
    unseen = {
        key: len(table.contents[Place(key)])
        for key, given in rules.file.zones.items()
        if given.show == "nothing" and rules.zones[key].seen_by == "nobody" and Place(key) in table.contents
    }
    if len(unseen) > _MOST_PILES:
        piles = (f"{telling.place_words(stage, key, None)} ({count})" for key, count in unseen.items())
        yield Line(stage.say("play.setup.bags", what=listed(stage, piles)), ())
    for key, given in rules.file.zones.items():
        zone = rules.zones[key]
        whole, is_bag = rules.places.whole(zone, 1), zone.seen_by == "nobody"
        pieces = table.contents.get(Place(whole), ())
        values = {"goal": telling.place_words(stage, whole, None), "name": name(stage, key), "is_bag": is_bag}
        if pieces and (key not in unseen or len(unseen) <= _MOST_PILES):
            shared = "bag" if is_bag else "pile"
            words = stage.say(
                f"play.setup.{'own' if zone.each_player else shared}", what=_held(stage, pieces), **values
            )
            # A pile that no picture shows is marked where its pieces go.
            goals = [data["to"] for kind, data in events if kind == "moved" and data.get("from") == whole]
            yield Line(words, (whole, *goals))
        elif zone.is_board and not zone.grows and given.show != "nothing" and given.printed_places:
            yield Line(stage.say("play.setup.board", **values), (whole,))
    yield from _first_values(stage, table, players)


def _held(stage: Stage, pieces: Sequence[Piece]) -> str:
    """Names a few sorts of pieces, and counts more by their sets."""
    sorts = [telling.game_at(stage).rules.box.of[piece] for piece in pieces]
    titles, sets = Counter(sort.row.title for sort in sorts), Counter(sort.set for sort in sorts)
    if len(sets) < len(titles) <= _MOST_NAMED:
        return event_words.copies_words(stage, titles)
    return listed(stage, (telling.so_many(stage, count, name(stage, held, count)) for held, count in sets.items()))


def _first_values(stage: Stage, table: Table, players: int) -> Iterator[Line]:
    """Gives a line for the counters that start alike for all players."""
    starts = {}
    for key, counter in table.rules.counters.items():
        if counter.each == "player" and (counter.is_shown or counter.is_private):
            first, *others = (table.read(key, seat + 1) for seat in range(players))
            if type(first) is int and first and all(other == first for other in others):
                starts[key] = first
    if starts:
        what = listed(stage, (stage.say("play.amount", n=n, name=name(stage, key, n)) for key, n in starts.items()))
        yield Line(stage.say("play.setup.counters", what=what), (("counter", next(iter(starts)), Player(1)),))


def _steps(stage: Stage, events: Sequence[Event]) -> Iterator[Line]:
    """Gives a line for each step of the set-up: from what it did if that is one plain move, or else from its rule."""
    rules, book = telling.game_at(stage).rules, Phrasebook(stage, icons=False)
    starts = [index for index, event in enumerate(events) if event.kind == "setup" and telling.is_plain(event)]
    for first, beyond in zip(starts, [*starts[1:], len(events)], strict=False):
        step, done = rules.script.setup[events[first].data["step"] - 1], events[first + 1 : beyond]
        moves = [event for event in done if event.kind != "shuffled"]
        if _is_one_move(moves) and not step.says:
            yield Line(_moved(stage, moves, is_named="piece" in step.given), (zone_of(moves[0].data["to"]),))
        elif done or step.says:
            places = filter(None, (data.get("to") or data.get("at") for _, data in done))
            text = RulesSummary(book).step(step)
            yield from [Line(text, (*places, *chain(*counters_in(done))))] if text else ()


def _is_one_move(events: Sequence[Event]) -> bool:
    """Tells whether pieces only go from one zone to another, and as many to each player."""
    if not all(event.kind == "moved" and telling.is_plain(event) for event in events):
        return False
    ways = {(data["from"].partition("@")[0], zone_of(data["to"]).partition("@")[0]) for _, data in events}
    return len(ways) == 1 and len(set(Counter(zone_of(data["to"]) for _, data in events).values())) == 1


def _moved(stage: Stage, moves: Sequence[Event], *, is_named: bool) -> str:
    places, data = telling.game_at(stage).rules.places, moves[0].data
    goals = dict.fromkeys(event.data["to"] for event in moves)
    zones = len(set(map(zone_of, goals)))
    count, is_luck = len(moves) // zones, places[data["from"]].is_bag and not is_named
    if is_luck:
        what = telling.so_many(stage, count, telling.noun(stage, data["from"], count))
    else:
        what = event_words.pieces_words(stage, moves, count)
    where = telling.place_words(stage, data["to"], None if zones > 1 else -1, whole_zone=len(goals) > 1)
    if zones == 1 and len(moves) <= _MOST_NAMED + 1 and not places[data["to"]].zone.grows:
        where = listed(stage, dict.fromkeys(telling.place_words(stage, goal, -1) for goal in goals))
    source = telling.place_words(stage, data["from"], None)
    key = "deal" if is_luck and "@" in data["to"] else "move"
    return stage.say(f"play.setup.{key}", what=what, goal=where, source=source, is_board=":" in data["to"])
