"""The set-up as a table and a picture, for the virtual tables that must be laid out by hand."""

from collections.abc import Sequence
from itertools import groupby

from generator.exports.virtual.laying import Table
from generator.exports.virtual.sprites import Sprites
from generator.spreadsheet import csv_bytes


def set_up_files(table: Table, sprites: Sprites) -> dict[str, bytes]:
    """Lists each pile from its top down. x and y are its middle, in millimetres from the top left of the mat."""
    rows: list[Sequence[object]] = [("kind", "pile", "x", "y", "set", "name", "count", "face", "turn", "note")]
    if table.mat:
        (width, height), file = table.mat_size, sprites.single(table.mat, table.mat_size)
        rows.append(
            ("mat", "", round(width / 2), round(height / 2), "", file, 1, "up", 0, f"{width:.0f} × {height:.0f} mm")
        )
    for pile in table.ready.piles:
        if pile.hand:
            kind = "hand"
        elif len(pile.copies) > 1 or pile.is_bag:
            kind = "deck" if table.is_a_deck(pile) else "bag"
        else:
            kind = "piece"
        for copy, alike in groupby(reversed(pile.copies)):
            item, face = table.items[copy.piece], "down" if copy.is_face_down else "up"
            what = (item.family, item.name, len(list(alike)), face, round(copy.turn), copy.note)
            rows.append((kind, pile.hand or pile.name, *map(round, pile.at), *what))
    rows += [("counter", "", *map(round, c.at), "", c.name, c.value, "", "", "") for c in table.ready.counters]
    return {f"{sprites.prefix}-set-up.csv": csv_bytes(rows)}
