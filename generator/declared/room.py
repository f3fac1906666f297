"""How much room each zone needs, from a few games that are played to see."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from generator.source.diagnostics import Failed
from rules_engine.declared.game import DeclaredGame
from rules_engine.declared.state import State
from rules_engine.declared.table import Table
from rules_engine.play import play, random_bot

_GAMES, _MOVES, _EVERY = 2, 400, 3


class Need(NamedTuple):
    """The largest piece on a place of the zone, the most pieces there, and the most different ones."""

    size: tuple[float, float] = (0, 0)
    pieces: int = 0
    sorts: int = 0


def needs_in_play(game: DeclaredGame, table: Table, players: int) -> dict[str, Need]:
    """Gives the room at a live table, which must not tell how many different pieces lie hidden in a zone."""
    usual = usual_needs(game, players)
    needs = needs_of(game, [table], usual)
    for place, pieces in table.contents.items():
        name = game.rules.places[place].zone.name
        if name in needs and not all(map(table.is_seen, pieces)):
            needs[name] = needs[name]._replace(sorts=usual[name].sorts if name in usual else needs[name].pieces)
    return needs


def needs_in_print(game: DeclaredGame, states: Iterable[State]) -> dict[str, Need]:
    """Gives the room in a figure of these states. Only the size of a zone's pieces comes from other games."""
    sizes = {zone: Need(need.size, 1, 1) for zone, need in usual_needs(game, game.players[0]).items()}
    return needs_of(game, [state.table for state in states], sizes)


def needs_of(game: DeclaredGame, tables: Iterable[Table], known: Mapping[str, Need] | None = None) -> dict[str, Need]:
    box, places, found = game.rules.box, game.rules.places, dict(known or {})
    for place, pieces in {(place, pieces) for table in tables for place, pieces in table.contents.items() if pieces}:
        if not (about := places[place]).area:
            need, sizes = found.get(about.zone.name, Need()), {box.sets[box.of[piece].set].size for piece in pieces}
            size = max(need.size[0], *(w for w, _ in sizes)), max(need.size[1], *(h for _, h in sizes))
            sorts = len({box.names[piece] for piece in pieces})
            found[about.zone.name] = Need(size, max(need.pieces, len(pieces)), max(need.sorts, sorts))
    return found


@lru_cache(8)
def usual_needs(game: DeclaredGame, players: int) -> Mapping[str, Need]:
    tables = []
    # Reading a table takes longer the more pieces there are.
    every = max(_EVERY, len(game.rules.box.of) // 30)
    with suppress(Failed):
        for seed in range(_GAMES):
            tables.append((start := game.start(players)).table)
            for number, step in enumerate(islice(play(game, start, [random_bot] * players, seed), _MOVES)):
                if game.rules.is_free and step.state.is_set_up and number:
                    break
                if game.rules.is_free or not number % every:
                    tables.append(step.state.table)
    return needs_of(game, tables)


def usual_size(game: DeclaredGame) -> tuple[float, float]:
    sizes = Counter(game.rules.box.sets[sort.set].size for sort in game.rules.box.of[1:])
    return sizes.most_common(1)[0][0] if sizes else (20, 20)
