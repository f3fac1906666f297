"""PlayingCards.io: a room with its pictures in one file, and a table for each set to load into a room of your own."""

import codecs
import io
import json
import zipfile
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from generator.exports.batch import Batch, Export
from generator.exports.virtual.items import Face, Item, fills_a_card, kind_of
from generator.exports.virtual.laying import Table
from generator.exports.virtual.playingcards_room import ASSETS, RoomFile, Widget
from generator.exports.virtual.sprites import Sprites, prefix_of
from generator.source.diagnostics import Failed, UsageError, counted, error, quoted
from generator.source.values import place_of
from generator.spreadsheet import csv_bytes

_LONGEST_SIDE = 1600
_MOST_WIDGETS = 1300


def _files(batch: Batch) -> dict[str, bytes]:
    address = batch.options.url.rstrip("/")
    if not address.startswith(("http://", "https://", "file:")):
        raise UsageError("--url must be a web address for --to playingcards, as in https://example.org/my-game")
    table, sprites = Table(batch), Sprites(batch, "playingcards", _LONGEST_SIDE)
    for pieces in batch.sets:
        for key in filter(pieces.options.virtual.states, ("description", "tags")):
            message = f'PlayingCards.io has no place for a piece\'s "{key}"'
            batch.report.warn(pieces.options.virtual.place_of(key), message, "print it on the face if players need it")
    widgets = RoomFile(table, sprites).widgets()
    if len(widgets) > _MOST_WIDGETS:
        raise _too_many(batch, len(widgets))
    tables = {} if address.startswith("file:") else _tables(table, sprites, address)
    pictures = sprites.files()
    return {f"{sprites.prefix}.pcio": _zipped(widgets, pictures), **tables, **pictures}


def _too_many(batch: Batch, widgets: int) -> Failed:
    totals = {pieces.name: sum(piece.count for piece in chosen) for pieces, chosen in batch.sets.items()}
    on_the_table = (pieces.name for pieces in batch.sets if kind_of(batch.renderer.project, pieces) != "none")
    largest = max(on_the_table, key=totals.__getitem__)
    message = (
        f"a room of PlayingCards.io holds {_MOST_WIDGETS:,} widgets, and this one needs {widgets:,}: "
        "one for each piece, pile, deck and counter"
    )
    hint = (
        f"{quoted(largest)} has {counted(totals[largest], 'piece')}; lower the counts, export a part with --select, "
        'or leave a set out with "virtual: {as: none}"'
    )
    return error(place_of(largest), message, hint)


def _tables(table: Table, sprites: Sprites, address: str) -> dict[str, bytes]:
    tables = {}
    for family, items in table.families().items():
        rows: list[Sequence[object]] = [("image", "label", "item-count", "item-key")]
        for item in items:
            for label, face in _fronts(item):
                file = sprites.single(face, item.cutting.size, cut_out=not fills_a_card(item))
                url = f"{address}/{quote(file)}"
                rows.append((url, label, 1 if item.sides else item.count, f"type-{len(rows)}"))
        # A byte-order mark would become part of the first column's name.
        tables[f"{sprites.name(family)}.csv"] = csv_bytes(rows).removeprefix(codecs.BOM_UTF8)
    return tables


def _fronts(item: Item) -> list[tuple[str, Face]]:
    return list(zip(item.values, item.sides, strict=True)) or [(item.name, item.front)]


def _zipped(widgets: Sequence[Widget], pictures: Mapping[str, bytes]) -> bytes:
    files = {"widgets.json": json.dumps(widgets).encode(), **{f"{ASSETS}/{n}": data for n, data in pictures.items()}}
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED if name.endswith(".json") else None)
    return written.getvalue()


PLAYINGCARDS = Export(
    _files, ("url", "dpi", "players", "seed"), lambda project: [f"{prefix_of(project, 'playingcards')}-"]
)
