"""A page on how to make the game: what to print on which stock, and how to cut and fold it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.project.drawing.renderer import FaceRenderer
from generator.project.options.printing import PrintSettings
from generator.project.sets.pieces import Piece
from generator.render.pdf.document import forms_pdf
from generator.sheets.imposition import Imposition
from generator.source.diagnostics import Report
from generator.source.values import Value

FILE = "how-to-make.pdf"
_PAGE, _EDGE = (210.0, 279.4), 18
_STOCKS_A_PAGE, _SETS = 5, 20
_HEAD, _BAND = "#3b3128", "#efe7d6"


class StockFile(NamedTuple):
    """One stock, with its file and its pages in the file that has all."""

    file: str
    pages: str
    sheets: Imposition


def guide_pdf(
    renderer: FaceRenderer,
    parts: Sequence[StockFile],
    counts: Mapping[Piece, int],
    settings: PrintSettings,
    report: Report,
) -> bytes:
    project, legible = renderer.project, renderer.legible
    project.words.add_built_in("guide/", report)
    say, font, width = project.say, list(renderer.any_font), _PAGE[0] - 2 * _EDGE

    def text(value: str, points: float, **more: Value) -> Value:
        return {"text": {"value": value, "font": font, "font_size": points, "shrink_to": 6, "markup": False, **more}}

    def band(cells: Sequence[str], fill: str) -> Value:
        columns: dict[str, Value] = {"head": [*cells], "rows": 0, "widths": [3, 2, 6], "size": [width, 8]}
        look: dict[str, Value] = {"align": "left", "font": font, "font_size": 12, "head_fill": fill, "stroke": "none"}
        return {"table": columns | look}

    def stock(part: StockFile) -> Value:
        sets = Counter[str]()
        for piece in part.sheets.pieces:
            sets[project.set_title(piece.set)] += counts[piece]
        listed = [f"{count} {name[:60]}" for name, count in sets.items()]
        if len(listed) > _SETS:
            listed[_SETS:] = ["…"]
        sheets = f"{len(part.sheets.sheets)} · " + say(f"guide.{'two' if part.sheets.has_backs else 'one'}_sided")
        file = part.file if part.file == "sheets.pdf" else f"{part.file} {say('guide.or_pages', pages=part.pages)}"
        head = [legible(cell) for cell in (part.sheets.stock[:60] or say("guide.any_stock"), sheets, file)]
        elements = [band(head, _BAND), text(legible(", ".join(listed)), 12)]
        return {"column": {"size": [width, "auto"], "gap": 1.5, "elements": elements}}

    def step(number: int, key: str) -> Value:
        both = [text(f"{number}.", 12, size=[7, "auto"]), text(say(f"guide.{key}"), 12, size=[width - 7, "auto"])]
        return {"row": {"size": [width, "auto"], "elements": both}}

    steps = [step(*numbered) for numbered in enumerate(dict.fromkeys(_steps(parts, settings)), 1)]
    steps.insert(0, {"line": {"points": [[0, 3], [width, 3]], "size": [width, 6], "stroke": _HEAD}})
    heading = [text(legible(project.title[:60]), 15), text(say("guide.title"), 26, font=["Kavoon", *font])]
    heading.append(band([say(f"guide.head.{key}") for key in ("stock", "sheets", "file")], _HEAD))
    forms = []
    for start in range(0, len(parts), _STOCKS_A_PAGE):
        stocks = map(stock, parts[start : start + _STOCKS_A_PAGE])
        elements = [*heading, *stocks]
        if start + _STOCKS_A_PAGE >= len(parts):
            elements += steps
        column: Value = {"at": [_EDGE, _EDGE], "size": [width, _PAGE[1] - 2 * _EDGE], "gap": 4, "elements": elements}
        forms.append(renderer.drawing([{"column": column}], _PAGE))
    return forms_pdf(forms, project.title)


def _steps(parts: Sequence[StockFile], settings: PrintSettings) -> Iterator[str]:
    shapes = {piece.cutting.shape for part in parts for piece in part.sheets.pieces}
    yield "scale"
    if any(part.sheets.has_backs for part in parts):
        yield f"{'duplex' if settings.backs == 'duplex' else 'manual'}_{settings.flip}"
    if any(block.footprint.fold for part in parts for sheet in part.sheets.sheets for block in sheet.blocks):
        yield "fold"
    if settings.cutter:
        yield settings.cutter
    else:
        if settings.marks != "none":
            yield "cut"
        if shapes & {"circle", "outline"}:
            yield "round"
    yield from (shape for shape in ("board", "standee", "tuck-box", "die") if shape in shapes)
