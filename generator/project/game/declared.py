"""Turns a project's game.yaml and its sets into the content of a game from data."""

from collections.abc import Mapping, Sequence

from generator.project.options.manifest import TOP
from generator.project.sets.pieces import Piece, PieceSet
from generator.project.tiles.decks import TileDeck
from generator.source.values import Fields, Value, lines_in, place_of, text_at


def declared_content(
    files: Mapping[str, Value], sets: Mapping[str, PieceSet], decks: Mapping[str, TileDeck], modules: Sequence[str]
) -> Fields:
    content = Fields(game=files["game"], rules=files.get("rules", {}), modules=list(modules))
    content["sets"] = {name: _set(pieces, decks.get(name)) for name, pieces in sets.items()}
    lines = dict(lines_in(files["game"], "game"))
    lines |= {f"sets/{name}/rows/{n}": piece.row.place for name in sets for n, piece in enumerate(sets[name].pieces)}
    content["lines"], content.place = lines, TOP
    return content


def _set(pieces: PieceSet, deck: TileDeck | None) -> Value:
    found: dict[str, Value] = {
        "rows": [_row(piece, deck) for piece in pieces.pieces],
        "columns": list(pieces.variables),
        "size": pieces.cutting.size,
        "has_back": "back" in pieces.layouts,
    }
    if deck and pieces.options.edges:
        matching = deck.matching
        found |= {"grid": deck.grid_name, "may_turn": pieces.options.edges.turn, "partners": matching.partners}
        found |= {"wild": sorted(matching.wild), "must_join": sorted(matching.must_join)}
    return found


def _row(piece: Piece, deck: TileDeck | None) -> Fields:
    pieces, row = piece.set, piece.row
    cells = {}
    for column, variable in zip(pieces.blank, pieces.variables, strict=True):
        cell = row.fields.get(column, "")
        cells[variable] = cell if place_of(cell) else text_at(str(cell), row.place_of(column))
    name = f"{pieces.name} {piece.number}" if piece.name == str(piece.number) and not piece.cell("name") else piece.name
    found = Fields(name=name, title=" ".join(piece.cell("name").split()) or name, reference=piece.reference)
    found |= {"count": piece.count, "cells": cells, "edges": deck.tiles[piece].areas if deck else ()}
    if piece.polyomino:
        found |= {"squares": piece.polyomino.spots, "size": piece.cutting.size}
    found.place = row.place
    return found
