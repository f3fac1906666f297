"""The picture of the whole table, and where to click for each move."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from generator.declared import telling
from generator.declared.networks import family_of
from generator.declared.panels import FELT, Area, Panel, boxed, colour_of, compact, in_rows, words
from generator.declared.polyominoes import first_square, has_its_shape, numbered_pose, pose_of, spots_of
from generator.declared.room import Need, needs_of, usual_needs, usual_size
from generator.declared.zones import EVERYONE, ZoneDrawer, die
from generator.plugin import Scene, Stage
from generator.source.diagnostics import error, quoted, suggest
from rules_engine import Decision
from rules_engine.declared.state import State
from rules_engine.kit.zones import Board, Piece, Place, Player


class View(NamedTuple):
    """What a picture shows. `only` are zones as they are named in places, such as "hand@2", and players.

    Of the empty places round a board that grows, it has room for all `with_frontier`, and for those in `also`.
    """

    viewer: int | None = None
    only: Collection[Hashable] | None = None
    with_frontier: bool = False
    shape: float = 1.45
    lines_across: int = 44
    also: Collection[Place] = ()


def picture(stage: Stage, state: State, states: Sequence[State], needs: Mapping[str, Need], view: View) -> Panel:
    """Text keeps its share of the width, so that it can be read at whatever size the picture is shown."""
    unit = min(usual_size(telling.game_at(stage))) / 8
    for _ in range(2):
        width = _arranged(stage, state, states, needs, view, unit).width
        unit = max(width / view.lines_across, 2.5)
    whole = Panel()
    whole.add(inner := _arranged(stage, state, states, needs, view, unit), unit, unit)
    whole.width, whole.height = inner.width + 2 * unit, inner.height + 2 * unit
    whole.areas["unit"] = Area(0, 0, unit, unit)
    return whole


def _arranged(
    stage: Stage, state: State, states: Sequence[State], needs: Mapping[str, Need], view: View, unit: float
) -> Panel:
    rules = telling.game_at(stage).rules
    drawer = ZoneDrawer(stage, state.table, [other.table for other in states], view.viewer, needs, unit)
    drawer.with_frontier, drawer.also = view.with_frontier, view.also

    def is_shown(name: str, owner: Player | None) -> bool:
        if view.only is not None:
            family = (rules.zones[member] for member in family_of(rules, name))
            return any(drawer.places.whole(zone, owner) in view.only for zone in family)
        return rules.file.zones[name].show != "nothing" if name in rules.file.zones else rules.is_free

    zones = [name for name in (*rules.file.zones, "box") if name not in rules.networks]
    placed, board = Panel(), rules.file.picture.board
    shared = [name for name in zones if not rules.zones[name].each_player]
    fixed = [name for name in shared if name != "box" and rules.file.zones[name].at]
    if board and (view.only is None or any(is_shown(name, None) for name in fixed)):
        if board not in rules.box.sorts:
            raise error(None, f"the picture's board {quoted(board)} is no piece", suggest(board, rules.box.sorts))
        placed.width, placed.height = rules.box.sets[rules.box.sorts[board].set].size
        placed.elements.append({"piece": {"name": rules.box.sorts[board].row.reference}})
    for name in (name for name in fixed if is_shown(name, None) or placed.width):
        placed.add(drawer.panel(rules.zones[name], None), *(rules.file.zones[name].at or (0, 0)))
    flowing = [drawer.panel(rules.zones[name], None) for name in shared if name not in fixed and is_shown(name, None)]
    tallest = max((panel.height for panel in flowing), default=1)
    flowing.sort(key=lambda panel: panel.height < 0.6 * tallest)
    common = _counters(stage, state, None, unit, view)
    seats = []
    for player in state.players:
        own = [
            drawer.panel(rules.zones[name], player) for name in zones if name not in shared and is_shown(name, player)
        ]
        if own or view.only is None or player in view.only:
            seats.append(_seat(stage, state, player, own, unit, view))
    return compact(
        [[*[placed] * bool(placed.width), *flowing, *[common] * bool(common.width)], seats], unit, view.shape
    )


def _counters(stage: Stage, state: State, player: Player | None, unit: float, view: View) -> Panel:
    """A player's side by side; the shared ones, with the dice, one below the other."""
    game, panels = telling.game_at(stage), []
    rules, table = game.rules, state.table
    for name, counter in rules.counters.items():
        if (
            (counter.is_shown or counter.is_private)
            and counter.each == ("player" if player else None)
            and (name != "score" or name in rules.used)
        ):
            value = table.read(name, player)
            label = game.label(state, value) if value is not None else "–"
            if counter.is_private and view.viewer is not None and view.viewer + 1 != player:
                label = "?"
            text = f"{telling.name(stage, name).capitalize()} {label}"
            area = Area(
                0,
                0,
                unit * (0.46 * len(telling.name(stage, name)) + 0.5 * max(len(label), 2) + 1.2),
                1.5 * unit,
            )
            back = {"rect": {**boxed(area), "radius": unit / 2, "fill": "white" if player else FELT}}
            panels.append(
                Panel(*area[2:], [back, words(text, area, unit, align="center")], {("counter", name, player): area})
            )
    for name, (sides, count) in game.rules.dice.items() if not player else ():
        if view.only is not None and (name, None) not in table.values:
            continue
        rolled = table.values.get((name, None), (sides[-1],) * count)
        faces = rolled if isinstance(rolled, tuple) else (rolled,)
        dice = [
            element
            for n, face in enumerate(faces)
            for element in die(face, Area(n * 2.9 * unit, 0, 2.5 * unit, 2.5 * unit))
        ]
        area = Area(0, 0, (2.9 * len(faces) - 0.4) * unit, 2.5 * unit)
        panels.append(Panel(*area[2:], dice, {("counter", name, None): area}))
    return in_rows(panels, unit / 3, 22 * unit if player else 0)


def _seat(stage: Stage, state: State, player: Player, zones: Sequence[Panel], unit: float, view: View) -> Panel:
    name, pad = telling.seat_name(stage, player - 1), 0.6 * unit
    heading = Area(0, 0, 0.6 * unit * len(name), 1.5 * unit)
    title = Panel(*heading[2:], [words(name, heading, unit, colour_of(player), font="Kavoon")])
    counters, body, inner = _counters(stage, state, player, unit, view), in_rows(zones, 0.8 * unit), Panel()
    inner.add(title, 0, 0)
    is_beside = title.width + counters.width <= max(body.width, 12 * unit)
    if counters.width:
        inner.add(counters, *((title.width + unit / 3, 0) if is_beside else (0, 1.7 * unit)))
    if body.width:
        inner.add(body, 0, inner.height + unit / 3)
    area = Area(0, 0, inner.width + 2 * pad, inner.height + 2 * pad)
    frame = {**boxed(area), "radius": unit / 2, "fill": FELT, "stroke": colour_of(player), "stroke_width": unit / 12}
    panel = Panel(*area[2:], [{"rect": frame}], {("player", player): heading.moved(pad, pad)})
    panel.add(inner, pad, pad)
    return panel


def area_of(panel: Panel, value: Any) -> Area | None:
    key = ("piece", value) if type(value) is Piece else ("player", value) if type(value) is Player else value
    if type(value) is tuple:
        key = ("counter", *value)
    return panel.areas.get(key) if type(value) in (Piece, Player, Place, Board, tuple) else None


def table(stage: Stage, state: State, seat: int | None) -> Scene:
    game = telling.game_at(stage)
    needs = needs_of(game, [state.table], usual_needs(game, len(state.players)))
    pending, rules = game.pending(state), game.rules
    mover = pending.seat if isinstance(pending, Decision) else None
    handling = game.handling(state) if mover is not None and seat in (None, mover) else ()
    goals = {spot for _, _, spot, _ in handling if type(spot) is Place}
    panel = picture(stage, state, [state], needs, View(seat, with_frontier=True, shape=1.5, also=goals))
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
    twins = _twins(stage, state, panel, {*starts.values(), *spots.values()})
    return Scene(
        (panel.width, panel.height),
        panel.elements,
        spots=spots,
        starts=starts,
        turns=turns,
        twins=twins,
        flips=flips,
        grips=grips,
    )


def _twins(stage: Stage, state: State, panel: Panel, marked: Collection[Area]) -> list[list[Area]]:
    """Only those of a marked piece, which its player sees: no other may give away what it is."""
    rules, table = telling.game_at(stage).rules, state.table
    alike: dict[Hashable, dict[Area, None]] = {}
    for place, pieces in table.contents.items():
        for piece in pieces if rules.places[place].zone.seen_by != "nobody" else ():
            if (area := area_of(panel, piece)) and ("#side", piece) not in table.values:
                alike.setdefault((place, rules.box.names[piece], *table.marks(piece)), {})[area] = None
    return [list(areas) for areas in alike.values() if len(areas) > 1 and any(area in marked for area in areas)]


def watch(stage: Stage, state: State) -> Scene:
    return table(stage, state, EVERYONE)
