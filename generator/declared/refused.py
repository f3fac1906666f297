"""Where a figure shows a move that the rules refuse. Such a move has no events, so its words are all there is."""

import re
from typing import NamedTuple

from generator.declared import telling
from generator.declared.panels import Area, Panel, boxed
from generator.plugin import Stage
from rules_engine import Decision
from rules_engine.declared.state import State
from rules_engine.kit.zones import Piece, Place


class Attempt(NamedTuple):
    """`turn` is in degrees."""

    piece: Piece | None
    place: Place | None
    turn: int


def attempt_of(stage: Stage, state: State, move: str, whole: Panel) -> Attempt:
    """The piece and the place that the move names, among those in the picture of the `whole` table."""
    game = telling.game_at(stage)
    table = state.table
    me = state.players[state.pending.seat] if isinstance(state.pending, Decision) else None
    words = f" {' '.join(move.split()).partition(' ')[2]} "

    def length(value: Piece | Place) -> int:
        return len(name) if f" {(name := game.label(state, value, me))} " in words else 0

    def nearness(piece: Piece) -> tuple[int, bool, bool]:
        about = game.rules.places[table.where[piece]]
        return length(piece), about.owner == me, about.zone.seen_by != "nobody"

    places = [key for key in whole.areas if type(key) is Place and length(key)]
    pieces = [key[1] for key in whole.areas if type(key) is tuple and key[0] == "piece" and length(key[1])]
    place = max(places, key=length, default=None)
    piece = max((p for p in pieces if table.where[p] != place), key=nearness, default=None)
    turned = re.search(r" turned (\d{1,3}) ", words)
    return Attempt(piece, place, int(turned[1]) if turned else 0)


def shown(stage: Stage, attempt: Attempt, panel: Panel) -> Area | None:
    """What to cross out. A tile is drawn where it would lie."""
    box = telling.game_at(stage).rules.box
    origin, goal = panel.areas.get(("piece", attempt.piece)), panel.areas.get(attempt.place)
    if goal and attempt.piece is not None:
        sort = box.of[attempt.piece]
        width, height = box.sets[sort.set].size
        if abs(width - goal.width) < 1 and abs(height - goal.height) < 1:
            panel.elements.append({"piece": {"name": sort.row.reference, **boxed(goal), "rotate": attempt.turn}})
    return goal or origin
