"""Where a figure shows a move that the rules refuse. Such a move has no events, so its words are all there is."""

import re
from collections.abc import Hashable
from typing import NamedTuple

from generator.declared import polyominoes, telling
from generator.plugin import Stage
from generator.scene.areas import Area
from generator.scene.panels import Panel
from rules_engine import Decision
from rules_engine.declared.state import State
from rules_engine.kit.zones import Board, Piece, Place


class Attempt(NamedTuple):
    """The piece that a refused move would lay, and where. `turn` is in degrees."""

    piece: Piece | None
    place: Place | None
    turn: int
    is_flipped: bool = False


def attempt_of(stage: Stage, state: State, move: str, whole: Panel) -> Attempt:
    """Finds the piece and the place that the move names, among those in the picture of the `whole` table."""
    game = telling.game_at(stage)
    table = state.table
    me = state.players[state.pending.seat] if isinstance(state.pending, Decision) else None
    words = f" {' '.join(move.split()).partition(' ')[2]} "

    def length(value: Piece | Place) -> int:
        return len(name) if f" {(name := game.label(state, value, me))} " in words else 0

    # Of several copies, the move means one in a zone that its action picks from.
    actions = game.rules.script.every_action
    picks = [pick for action in actions if f"{move} ".startswith(f"{action.word} ") for pick in action.picks.values()]
    sources = re.findall(r"\w+", str(picks))

    def nearness(piece: Piece) -> tuple[int, bool, bool, bool]:
        about = game.rules.places[table.where[piece]]
        return length(piece), about.zone.name in sources, about.owner == me, about.zone.seen_by != "nobody"

    places = [key for key in whole.areas if type(key) is Place and length(key)]
    pieces = [key[1] for key in whole.areas if type(key) is tuple and key[0] == "piece" and length(key[1])]
    place = max([*places, *_far_places(stage, words, whole)], key=length, default=None)
    piece = max((p for p in pieces if table.where[p] != place), key=nearness, default=None)
    turned = re.search(r" turned (\d{1,3}) ", words)
    return Attempt(piece, place, int(turned[1]) if turned else 0, words.endswith(" flipped "))


def _far_places(stage: Stage, words: str, whole: Panel) -> list[Place]:
    """Finds the places of a growing grid that a move names, as a large piece may start beyond the picture."""
    rules = telling.game_at(stage).rules
    boards = [key for key in whole.areas if type(key) is Board and rules.places[key].zone.name in rules.shapes]
    spots = re.findall(r"(?<= )-?\d{1,2},-?\d{1,2}(?= )", words)
    return [place for board in boards for spot in spots if (place := rules.places.named(board, spot))]


def cover_of(stage: Stage, attempt: Attempt, first: Area) -> polyominoes.Cover | None:
    """Gives the squares that the piece would cover, if it has several."""
    rules = telling.game_at(stage).rules
    if attempt.piece is None or attempt.place is None:
        return None
    spots = polyominoes.spots_of(rules, rules.places[attempt.place].zone.name, rules.box.of[attempt.piece])
    pose = polyominoes.Pose(attempt.turn // 90 % 4, attempt.is_flipped)
    return polyominoes.cover_of(spots, pose, first) if spots else None


def places_of(stage: Stage, attempt: Attempt) -> list[Place]:
    """Gives the places for which a picture needs room. Those off a board's edge have no name."""
    places = telling.game_at(stage).rules.places
    if attempt.place is None:
        return []
    about = places[attempt.place]
    cover = cover_of(stage, attempt, Area(*(about.xy or (0, 0)), 1, 1))
    if not (cover and about.zone.grows):
        return [attempt.place]
    return [Place(f"{about.board}:{cell.x},{cell.y}") for cell in cover.cells]


def shown(stage: Stage, attempt: Attempt, panel: Panel) -> Area | None:
    """Gives the area to cross out. A tile is drawn where it would lie."""
    rules = telling.game_at(stage).rules
    box = rules.box
    origin, goal = panel.areas.get(("piece", attempt.piece)), panel.areas.get(attempt.place)
    if goal and attempt.piece is not None:
        sort = box.of[attempt.piece]
        cover = cover_of(stage, attempt, goal)
        if cover:
            look = polyominoes.plain_squares(cover)
            if sort.row.squares:
                look = [polyominoes.face(rules, sort, cover.upright, attempt.turn, attempt.is_flipped)]
            panel.elements += look
            return cover.box
        width, height = box.sets[sort.set].size
        if abs(width - goal.width) < 1 and abs(height - goal.height) < 1:
            panel.elements.append({"piece": {"name": sort.row.reference, **goal.placed, "rotate": attempt.turn}})
    elif goal and any(_stands_on(goal, key, area) for key, area in panel.areas.items()):
        # The pieces there may be the reason, so they stay in sight.
        side = min(goal[2:]) / 3
        return goal.part(goal.width - 1.1 * side, 0.6 * side, side)
    return goal or origin


def _stands_on(place: Area, key: Hashable, area: Area) -> bool:
    """Tells whether an area is that of a small piece on a large place."""
    return type(key) is tuple and key[0] == "piece" and place.holds(area.middle) and area.width < place.width / 2
