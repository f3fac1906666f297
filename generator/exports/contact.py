"""A contact sheet: every piece once, small, with its name and its number of copies."""

from collections.abc import Iterator, Sequence

from generator.exports.batch import Batch, Export, PieceSide
from generator.faces.drawing import Form, Group, Node
from generator.faces.geometry import Point
from generator.render.pdf.document import forms_pdf
from generator.render.pixels import pixels, png
from generator.source.values import Value

_MARGIN, _GAP, _LABEL, _HEADING = 10, 2.5, 5, 9
_WIDEST, _TALLEST, _NARROWEST = 60, 41, 20


def _files(batch: Batch) -> dict[str, bytes]:
    dpi = batch.dpi_for(batch.settings.page, "the contact sheet")
    pages = [Form(nodes, (0, 0, *batch.settings.page)) for nodes in _pages(batch, batch.settings.page)]

    def drawn(part: Sequence[Form]) -> list[bytes]:
        return [png(image, dpi) for image in pixels(part, [dpi] * len(part))]

    files = {f"contact-{number}.png": data for number, data in enumerate(batch.in_parts(drawn, pages, 2), 1)}
    return {"contact.pdf": forms_pdf(pages, batch.renderer.project.title), **files}


def _pages(batch: Batch, page: Point) -> Iterator[list[Node]]:
    """Lays out the pages. Each part is drawn by itself, as the limits of one face would not hold a page."""
    renderer, room = batch.renderer, page[0] - 2 * _MARGIN

    def text(value: str, at: Point, size: Point, points: float, **more: Value) -> Node:
        look: dict[str, Value] = {"font": renderer.any_font, "font_size": points, "shrink_to": 1, "line_height": 1}
        element: Value = {"text": {"value": renderer.legible(value), "at": at, "size": size, **look, **more}}
        return Group(renderer.drawing([element], page).children)

    def cell(face: PieceSide, at: Point, size: Point) -> list[Node]:
        piece = face.piece
        copies = f" ×{piece.count}" if piece.count > 1 else ""
        words = piece.name[:40] + copies if face.side == "front" else renderer.project.say("sheets.backs")
        label = text(words, (at[0], at[1] + size[1] + 0.6), (size[0], _LABEL - 0.6), 7, align="center")
        form = renderer.form(piece, face.side)
        zoom = size[1] / piece.set.cutting.height
        left = at[0] + (size[0] - form.size[0] * zoom) / 2
        top = at[1] + size[1] - form.size[1] * zoom
        return [Group([form], (zoom, 0, 0, zoom, left, top)), label]

    elements, y = [text(renderer.project.title[:80], (_MARGIN, _MARGIN), (room, 9), 20)], _MARGIN + 9.0
    for pieces, chosen in batch.sets.items():
        zoom = min(min(_WIDEST, room) / pieces.cutting.width, _TALLEST / pieces.cutting.height, 1)
        width, height = max(pieces.cutting.width * zoom, _NARROWEST), pieces.cutting.height * zoom
        columns = max(int((room + _GAP) / (width + _GAP)), 1)
        faces = [PieceSide(piece, "front") for piece in chosen]
        faces += [PieceSide(group[0], "back") for group in batch.by_back(chosen)]
        for start in range(0, len(faces), columns):
            if y + height + _LABEL + (0 if start else _HEADING) > page[1] - _MARGIN:
                yield elements
                elements, y = [], _MARGIN
            if not start:
                heading = f"{renderer.project.set_title(pieces)[:80]} ({sum(piece.count for piece in chosen)})"
                elements.append(text(heading, (_MARGIN, y + 2), (room, _HEADING - 3), 12))
                y += _HEADING
            for column, face in enumerate(faces[start : start + columns]):
                elements += cell(face, (_MARGIN + column * (width + _GAP), y), (width, height))
            y += height + _LABEL + 1
    yield elements


CONTACT = Export(_files, ("dpi", "paper", "landscape"), lambda project: ["contact-"])
