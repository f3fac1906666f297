"""Gives a copy the rules of the bundled game.yaml, with its own numbers, map and pieces."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from generator import bundled
from generator.migrations.six_bowls.boards import places
from generator.migrations.six_bowls.boards.plans import BOARD
from generator.migrations.six_bowls.box import GameBox
from generator.migrations.six_bowls.content import PLAYERS
from generator.source.diagnostics import Report
from generator.source.yaml.reading import parse_yaml
from rules_engine.language.game_file import Content

IS_DEALT = "is_dealt"
"""A counter that a position sets, so that only the players' own choices are left of the set-up."""
ARRIVAL = "arrival"
"""A counter for the order in which the discs came to their spaces, which a summary gives."""
_CHOICES_OF_THE_SET_UP = 2
_STORED = ("supply", "tiles", "kept", "buildings", "gold", "silver")
_TILE = (22, 22)
_SIZES = {
    "goods": places.CARD,
    "ships": places.SHIP,
    "bonuses": (30, 30),
    "stones": (11, 11),
    **dict.fromkeys(("arches", "forum", "extras", "demands", "buildings"), _TILE),
}
_TWO_SIDED = ("goods", "ships", "forum", "extras", "demands", "bonuses")
Row = dict[str, Any]


def token(kind: str, seat: int) -> str:
    """Gives the name of a player's piece. With its space, it is no id of a copy."""
    return f"{kind} {seat + 1}"


def content_of(box: GameBox) -> Content:
    numbers = box.rules.model_dump(mode="json")
    numbers["provinces"] = {row.id: {"points": row.points, "links": row.borders} for row in box.content.provinces}
    numbers["head_start"] = 0
    numbers["end"]["sets"] = numbers["end"]["sets"] or {"1": 0}
    return Content.model_validate({"game": _game_file(box), "rules": _as_typed(numbers), "sets": dict(_sets(box))})


def _as_typed(value: object) -> Any:
    if isinstance(value, Mapping):
        return {key: _as_typed(one) for key, one in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_as_typed, value))
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def _game_file(box: GameBox) -> Any:
    file = bundled.CONTENT / "six-bowls" / "game.yaml"
    game = _as_typed(parse_yaml(file.read_text("utf-8"), file.name, Report()))
    zones = game["zones"]
    # A copy may have other kinds of arch tile, and each has its stack.
    stack = zones["legion_stack"]
    for name in [name for name in zones if name.endswith("_stack")]:
        del zones[name]
    stacks = {f"stack_{number}": {**stack, "where": f"kind == '{kind}'"} for number, kind in enumerate(box.kinds)}
    zones |= stacks
    game["define"]["below(stack)"] = f"[{', '.join(stacks)}][stack.number - 1]"
    zones["forum"]["track"] = str(max(*box.rules.forum_tiles.values(), 1))
    for name in () if places.plan(box).stores else _STORED:
        del zones[name]["on"]
    game["counters"] |= {IS_DEALT: {"show": "no"}, ARRIVAL: {"each": "player", "show": "no"}}
    game["actions"]["advance"]["do"].append({"set": {ARRIVAL: f"max(each(players, it.{ARRIVAL})) + 1"}})
    game["define"]["vote"].append({"as": "players", "set": {ARRIVAL: "0"}})
    dealing, choices = game["setup"][:-_CHOICES_OF_THE_SET_UP], game["setup"][-_CHOICES_OF_THE_SET_UP:]
    game["setup"] = [{"if": f"not {IS_DEALT}", "do": dealing}, *choices]
    return game


def _set(rows: Sequence[Row], size: Sequence[float], *, has_back: bool = False) -> Row:
    columns = list(dict.fromkeys(column for row in rows for column in row["cells"]))
    return {"rows": rows, "columns": columns, "size": size, "has_back": has_back}


def _row(name: str, reference: str, count: int, cells: Row) -> Row:
    return {"name": name, "title": name, "reference": reference, "count": count, "cells": _as_typed(cells)}


def _sets(box: GameBox) -> Iterator[tuple[str, Row]]:
    """Gives the sets. The released engine took its tokens for granted, so those are counted here."""
    for name, size in _SIZES.items():
        rows = []
        for row in getattr(box.content, name):
            count = row.each * PLAYERS[-1] if name == "stones" else row.count
            rows.append(_row(row.id, f"{name}/{row.id}", count, row.model_dump(exclude={"count"})))
        yield name, _set(rows, size, has_back=name in _TWO_SIDED)
    for name, count, size in (
        ("followers", box.rules.start.followers, (11, 11)),
        ("generals", 1, (14, 22)),
        ("arch-markers", 1, (14, 14)),
        ("discs", 2, (13, 13)),
        ("wheels", 1, places.plan(box).player_board[2:]),
    ):
        seats = range(PLAYERS[-1])
        yield name, _set([_row(token(name, n), f"{name}/#{n + 1}", count, {"player": n + 1}) for n in seats], size)
    quarters = [_row(token("quarters", n), f"quarters/#{n + 1}", 1, {}) for n in range(box.rules.quarters)]
    yield "quarters", _set(quarters, _TILE)
    for name, count, size in (("board", 1, BOARD[2:]), ("markers", 24, (13, 13)), ("time-marker", 1, (11, 11))):
        yield name, _set([_row(name, name, count, {})], size)
