"""Tabletopia: one picture a face, all of one size within a set, and a table of the objects to make of them."""

from collections.abc import Sequence

from generator.exports.batch import Batch, Export
from generator.exports.virtual.laying import Table
from generator.exports.virtual.listing import set_up_files
from generator.exports.virtual.sprites import Sprites, prefix_of
from generator.spreadsheet import csv_bytes

_LONGEST_SIDE, _MOST_MB = 2000, 3
_HEADER = ("set", "kind", "shape", "width", "height", "name", "count", "front", "back", "description", "tags")


def _files(batch: Batch) -> dict[str, bytes]:
    table, sprites = Table(batch), Sprites(batch, "tabletopia", _LONGEST_SIDE)
    rows: list[Sequence[object]] = [_HEADER]
    for item in table.items.values():
        size, back = item.cutting.size, item.back or (item.blank if item.kind == "card" else None)
        # Only a piece with a shape of its own has clear pixels.
        cut_out = item.kind not in ("card", "die")
        named = [(f"{item.name}: {value}", side) for value, side in zip(item.values, item.sides, strict=True)]
        for name, front in named or [(item.name, item.front)]:
            faces = (front, None if named else back)
            files = [sprites.single(face, size, cut_out=cut_out) if face else "" for face in faces]
            shape = (item.cutting.shape, *(round(side, 1) for side in size))
            rows.append(
                (item.family, item.kind, *shape, name, item.count, *files, item.description, ", ".join(item.tags))
            )
    tables = {f"{sprites.prefix}-objects.csv": csv_bytes(rows)} | set_up_files(table, sprites)
    pictures = sprites.files()
    for name, data in pictures.items():
        if len(data) > _MOST_MB * 1_000_000:
            batch.report.warn(None, f"{name} is over {_MOST_MB} MB, which Tabletopia may refuse", "lower --dpi")
    return tables | pictures


TABLETOPIA = Export(_files, ("dpi", "players", "seed"), lambda project: [f"{prefix_of(project, 'tabletopia')}-"])
