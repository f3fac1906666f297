"""The table to play on, with what to pick up and click for each move."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from generator.declared import telling
from generator.declared.picture import Picture, View
from generator.declared.polyominoes import first_square, has_its_shape, numbered_pose, pose_of, spots_of
from generator.declared.room import needs_in_play
from generator.declared.zones.pieces import EVERYONE
from generator.plugin import Scene, Stage
from generator.scene.areas import Area
from generator.scene.panels import Panel
from generator.source.diagnostics import Failed
from rules_engine import Decision
from rules_engine.declared.state import State
from rules_engine.kit.zones import Board, Piece, Place, Player


def area_of(panel: Panel, value: Any) -> Area | None:
    """Gives the area of a piece, a player, a place or a counter."""
    keys = {Piece: ("piece", value), Player: ("player", value), Place: value, Board: value}
    key = ("counter", *value) if type(value) is tuple else keys.get(type(value))
    return panel.areas.get(key)


def table(stage: Stage, state: State, seat: int | None) -> Scene:
    game = telling.game_at(stage)
    needs = needs_in_play(game, state.table, len(state.players))
    pending, rules = game.pending(state), game.rules
    mover = pending.seat if isinstance(pending, Decision) else None
    handling = game.handling(state) if mover is not None and seat in (None, mover) else ()
    by_name = _by_name(stage, state, handling) if mover is not None and seat in (None, mover) else []
    handling = [*handling, *by_name]
    goals = {spot for _, _, spot, _ in handling if type(spot) is Place}
    panel = Picture(stage, [state], needs, View(seat, with_frontier=True, shape=1.5, also=goals)).of(state)
    spots: dict[str, Area] = {}
    starts: dict[str, Area] = {}
    turns: dict[str, float] = {}
    grips: dict[str, Area] = {}
    flips: list[str] = []
    for move, start, spot, steps in handling:
        if area := area_of(panel, start):
            starts[move] = area
        if area := area_of(panel, spot):
            spots[move] = area
        elif move in starts:
            spots[move] = starts.pop(move)  # It goes out of sight, so a click on it will do.
        zone = rules.places[spot].zone if type(spot) is Place else None
        squares = spots_of(rules, zone.name, rules.box.of[start]) if zone and type(start) is Piece else ()
        if squares and move in starts and state.table.is_seen(start, None if mover is None else mover + 1):
            now = pose_of(state.table, start)
            change = numbered_pose(steps).seen_from(now)
            turns[move] = 90 * change.quarters
            if change.is_mirrored:
                flips.append(move)
            if has_its_shape(rules, rules.box.of[start], squares):
                grips[move] = first_square(squares, now, starts[move])
        elif steps and zone and zone.grid:
            turns[move] = steps * 360 / zone.grid.sides
    twins = _twins(stage, state, panel, {*starts.values(), *spots.values()}, [piece for _, piece, _, _ in by_name])
    return Scene(
        (panel.width, panel.height),
        panel.elements,
        spots=spots,
        status=list(_status(stage, state, mover if seat is None else seat)) if rules.file.picture.mat else (),
        starts=starts,
        turns=turns,
        twins=twins,
        flips=flips,
        grips=grips,
    )


def _status(stage: Stage, state: State, seat: int | None) -> Iterator[str]:
    """Words what a table with mats shows too small: the scores, the shared counters, and what the seat has."""
    rules, table = telling.game_at(stage).rules, state.table
    score = rules.counters["score"]
    for player in state.players if "score" in rules.used and score.is_shown and not score.is_private else ():
        points = table.read("score", player)
        amount = stage.say("play.amount", n=points, name=telling.name(stage, "points", points))
        yield f"{telling.seat_name(stage, player - 1)}: {amount}"
    for name, counter in rules.counters.items():
        if counter.is_shown and not counter.each and type(table.read(name)) is int:
            yield f"{telling.name(stage, name).capitalize()}: {table.read(name)}"
    if seat is None or seat == EVERYONE:
        return
    own = (rules.zones[name] for name, given in rules.file.zones.items() if given.each and given.show != "nothing")
    for whole in (rules.places.whole(zone, Player(seat + 1)) for zone in own):
        for place in rules.places.fixed(whole) if isinstance(whole, Board) else [whole]:
            if held := _held(stage, state, place, Player(seat + 1)):
                about = rules.places[place]
                spot = f" ({telling.name(stage, about.spot)})" if about.spot else ""
                yield f"{telling.name(stage, about.zone.name).capitalize()}{spot}: {held}"


def _held(stage: Stage, state: State, place: Place, viewer: Player) -> str:
    """Lists the pieces that a player sees on a place, but for the tokens in their own colour."""
    box, table = telling.game_at(stage).rules.box, state.table
    seen = (piece for piece in table.contents.get(place, ()) if table.is_seen(piece, viewer))
    names = Counter(box.names[piece] for piece in seen if "player" not in box.of[piece].columns)
    titles = ((telling.title(stage, name), count) for name, count in sorted(names.items()))
    return ", ".join(stage.say("play.times", n=count, name=title) if count > 1 else title for title, count in titles)


def _by_name(
    stage: Stage, state: State, handled: Sequence[tuple[str, Any, Any, int]]
) -> list[tuple[str, Any, Any, int]]:
    """Finds the moves on a printed board that are made by carrying a piece, though they name only it or its goal."""
    game = telling.game_at(stage)
    if not any(given.on for given in game.rules.file.zones.values()):
        return []
    found, names = [], game.rules.box.names
    picks = {move: spot for move, start, spot, _ in handled}
    for move in state.answers.keys() - {move for move, start, _, _ in handled if start is not None}:
        # A rule that fails is reported when the move is really made.
        with suppress(Failed):
            if moved := game.first_moved(state, move):
                (piece, goal), pick = moved, picks.get(move)
                if type(pick) is Piece and names[pick] == names[piece]:
                    found.append((move, pick, goal, 0))
                elif pick is None or (type(pick) is Place and pick == goal):
                    found.append((move, piece, goal, 0))
    return sorted(found)


def _twins(
    stage: Stage, state: State, panel: Panel, marked: Collection[Area], named: Collection[Piece]
) -> list[list[Area]]:
    """Groups the pieces that are alike. Only a marked piece, which its player sees, may give its twins away."""
    rules, table = telling.game_at(stage).rules, state.table
    interchangeable = {copy for piece in named for copy in rules.box.copies[rules.box.names[piece]]}
    alike: dict[Hashable, dict[Area, None]] = {}
    for place, pieces in table.contents.items():
        for piece in pieces if rules.places[place].zone.seen_by != "nobody" else ():
            if (area := area_of(panel, piece)) and ("#side", piece) not in table.values:
                # On a printed board, a move may name only the piece and not its place.
                about = rules.places[place]
                among = about.board if about.board and piece in interchangeable else place
                alike.setdefault((among, rules.box.names[piece], *table.marks(piece)), {})[area] = None
    groups = (sorted(areas, key=lambda area: area not in marked) for areas in alike.values() if len(areas) > 1)
    return [areas for areas in groups if areas[0] in marked]


def watch(stage: Stage, state: State) -> Scene:
    return table(stage, state, EVERYONE)
