"""One PNG or SVG file a face, and a table that says how many copies each needs."""

from collections.abc import Sequence

from generator.exports.batch import Batch, Face
from generator.sheets.names import Names
from generator.spreadsheet import csv_bytes

INDEX = "pieces.csv"


def picture_files(batch: Batch, suffix: str, dpi: float) -> dict[str, bytes]:
    names = Names()
    faces: dict[str, Face] = {}
    rows: list[Sequence[object]] = [("set", "name", "count", "front", "back")]

    def named(stem: str, face: Face) -> str:
        faces[file := f"{names(stem)}.{suffix}"] = face
        return file

    for pieces, chosen in batch.sets.items():
        is_shared = len(chosen) > 1 and batch.has_back(chosen[0]) and batch.share_a_back(chosen)
        shared = named(f"{pieces.name} back", Face(chosen[0], "back")) if is_shared else ""
        for piece in chosen:
            stem = pieces.name if piece.name == pieces.name else f"{pieces.name} {piece.name[:30]}"
            front = named(stem, Face(piece, "front"))
            back = shared or (named(f"{stem} back", Face(piece, "back")) if batch.has_back(piece) else "")
            rows.append((pieces.name, piece.name, piece.count, front, back))

    def drawn(part: Sequence[Face]) -> list[bytes]:
        from generator.pdf.raster import pixels, png
        from generator.sheets.svg import svg_of

        forms = [batch.picture(face) for face in part]
        if suffix == "svg":
            return list(map(svg_of, forms))
        return [png(image, dpi) for image in pixels(forms, [dpi] * len(forms), transparent=True)]

    files = batch.in_parts(drawn, list(faces.values()), 24)
    return {**dict(zip(faces, files, strict=True)), INDEX: csv_bytes(rows)}
