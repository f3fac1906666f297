"""One PNG or SVG file a face, and a table that says how many copies each needs."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Literal

from generator.exports.batch import Batch, Export, PieceSide, picture
from generator.project import Project
from generator.project.drawing.renderer import FaceRenderer
from generator.project.options.printing import PrintSettings
from generator.project.sets.pieces import Piece
from generator.render.pixels import pixels, png
from generator.render.svg import svg_of
from generator.sheets.shop_pages import template_of
from generator.source.diagnostics import quoted
from generator.spreadsheet import csv_bytes
from generator.system.file_names import FileNames
from generator.system.output import Content
from generator.system.workers import Workers

INDEX = "pieces.csv"
_AT_ONCE = 12


def _files(suffix: str, batch: Batch) -> dict[str, Content]:
    names = FileNames()
    faces: dict[str, PieceSide] = {}
    rows: list[Sequence[object]] = [("set", "name", "count", "front", "back")]

    def named(stem: str, face: PieceSide) -> str:
        file = f"{names(stem)}.{suffix}"
        faces[file] = face
        return file

    for pieces, chosen in batch.sets.items():
        stems = {p: pieces.name if p.name == pieces.name else f"{pieces.name} {p.name[:30]}" for p in chosen}
        backs: dict[Piece, str] = {}
        for first, *others in batch.by_back(chosen):
            file = named(f"{pieces.name if others else stems[first]} back", PieceSide(first, "back"))
            backs |= dict.fromkeys([first, *others], file)
        rows += [
            (pieces.name, p.name, p.count, named(stems[p], PieceSide(p, "front")), backs.get(p, "")) for p in chosen
        ]

    dpis = dict.fromkeys(batch.sets, batch.options.dpi)
    if suffix == "png":
        for pieces in batch.sets:
            dpis[pieces] = batch.dpi_for(template_of(pieces.cutting, batch.settings).size, quoted(pieces.name))
    listed = [(batch.scratch / file, piece.reference, side, dpis[piece.set]) for file, (piece, side) in faces.items()]
    with Workers(batch.renderer, batch.jobs) as workers:
        list(workers.in_shares(partial(_write, batch.settings), listed, _AT_ONCE, "exporting"))
    return {**{file: batch.scratch / file for file in faces}, INDEX: csv_bytes(rows)}


def _write(
    settings: PrintSettings,
    faces: Sequence[tuple[Path, str, Literal["front", "back"], float]],
    renderer: FaceRenderer,
) -> None:
    known = renderer.project.by_reference
    forms = [picture(renderer, settings, PieceSide(known[reference], side)) for _, reference, side, _ in faces]
    if faces[0][0].suffix == ".svg":
        files = map(svg_of, forms)
    else:
        dpis = [dpi for *_, dpi in faces]
        files = map(png, pixels(forms, dpis, transparent=True), dpis)
    for (path, *_), data in zip(faces, files, strict=True):
        path.write_bytes(data)


def _earlier(suffix: str, project: Project) -> list[str]:
    return [f"{FileNames()(name)}-*.{suffix}" for name in project.sets]


PNG = Export(partial(_files, "png"), ("bleed", "shop", "dpi"), partial(_earlier, "png"))
SVG = Export(partial(_files, "svg"), ("bleed", "shop"), partial(_earlier, "svg"))
