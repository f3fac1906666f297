"""What cutting machines need: room or marks on the sheet, and a cut file that lies over it."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.faces import geometry
from generator.faces.cut import folding
from generator.faces.drawing import BLACK, Node, Shape
from generator.faces.geometry import Matrix, Path, Point, polyline, rectangle
from generator.project.options.printing import PAPERS
from generator.render.svg import path_data
from generator.sheets.cutouts import Cutout

MARK_INSET, _MARK_LENGTH, _MARK_WIDTH, _MARK_SQUARE, _MARK_CLEAR = 10, 8, 1, 5, 2
_IN = 25.4
_CRICUT_ON_LETTER, _CRICUT_ON_A4, _CRICUT_BORDER = (7.44 * _IN, 9.94 * _IN), (7.2 * _IN, 10.62 * _IN), 27
_DXF_FINE = 0.02


class CutLines(NamedTuple):
    cuts: Sequence[Path]
    folds: Sequence[Path]


def rooms(cutter: str, page: Point, usual: Sequence[Point]) -> list[Point]:
    """Gives the room for pieces with the margin's line at the foot, and at the side."""
    if cutter == "silhouette":
        near, far = 2 * MARK_INSET, 2 * (MARK_INSET + _MARK_LENGTH + _MARK_CLEAR)
        limits = [(page[0] - near, page[1] - far), (page[0] - far, page[1] - near)]
    elif cutter == "plain":
        limits = [page, page]
    else:
        short, long = _cricut_area(min(page), max(page))
        limits = [(short, long) if page[0] < page[1] else (long, short)] * 2
    return [(min(a[0], b[0]), min(a[1], b[1])) for a, b in zip(limits, usual, strict=True)]


def _cricut_area(short: float, long: float) -> Point:
    """Gives Cricut's area. Any paper but Letter gets that of A4, as far as that leaves room for the marks."""
    if (short, long) == PAPERS["letter"]:
        return _CRICUT_ON_LETTER
    return min(_CRICUT_ON_A4[0], short - _CRICUT_BORDER), min(_CRICUT_ON_A4[1], long - _CRICUT_BORDER)


def registration(page: Point) -> list[Node]:
    """Draws Silhouette's first type of marks: a square at the top left, and corners top right and bottom left."""
    near, right, bottom, half = MARK_INSET, page[0] - MARK_INSET, page[1] - MARK_INSET, _MARK_WIDTH / 2
    arms = (
        rectangle(right - _MARK_LENGTH, near - half, _MARK_LENGTH + half, _MARK_WIDTH),
        rectangle(right - half, near, _MARK_WIDTH, _MARK_LENGTH),
        rectangle(near - half, bottom - _MARK_LENGTH, _MARK_WIDTH, _MARK_LENGTH + half),
        rectangle(near, bottom - half, _MARK_LENGTH, _MARK_WIDTH),
    )
    return [Shape(sum(arms, rectangle(near, near, _MARK_SQUARE, _MARK_SQUARE)), BLACK)]


def lines_of(placed: Sequence[tuple[Cutout, Matrix, bool]]) -> CutLines:
    """Gives the cuts and folds of pieces, each with its place and whether its back lies beside it."""
    cuts, folds = [], []
    for item, matrix, is_doubled in placed:
        net, (width, height) = folding.net_of(item.cutting), item.cutting.size
        cut, fold = net.all_cuts, net.folds
        if is_doubled:
            # The halves must stay together until they are glued, so a shaped piece is trimmed by hand.
            cut, fold = rectangle(0, 0, 2 * width, height), polyline([(width, 0), (width, height)])
        cuts.append(geometry.transformed(cut, matrix))
        if fold:
            folds.append(geometry.transformed(fold, matrix))
    return CutLines(cuts, folds)


def svg(lines: CutLines, page: Point) -> bytes:
    groups = (
        f'<g id="{name}" fill="none" stroke="{colour}" stroke-width="0.1">\n'
        + "".join(f'<path d="{path_data(path)}"/>\n' for path in paths)
        + "</g>\n"
        for name, colour, paths in (("fold", "#0000ff", lines.folds), ("cut", "#ff0000", lines.cuts))
        if paths
    )
    size = f'width="{page[0]:g}mm" height="{page[1]:g}mm" viewBox="0 0 {page[0]:g} {page[1]:g}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n{"".join(groups)}</svg>\n'.encode()


def dxf(lines: CutLines, page: Point) -> bytes:
    """Writes DXF release 12, which every cutter's program reads: polylines in millimetres, with y running up."""
    layers = (("PAGE", 8, [rectangle(0, 0, *page)]), ("FOLD", 5, lines.folds), ("CUT", 1, lines.cuts))
    words: list[object] = [0, "SECTION", 2, "HEADER", 9, "$ACADVER", 1, "AC1009", 9, "$INSUNITS", 70, 4, 0, "ENDSEC"]
    words += [0, "SECTION", 2, "ENTITIES"]
    for layer, colour, paths in layers:
        for points in (part for path in paths for part in geometry.flattened(path, _DXF_FINE)):
            is_closed = points[0] == points[-1]
            words += [0, "POLYLINE", 8, layer, 62, colour, 66, 1, 70, int(is_closed), 10, 0, 20, 0]
            for x, y in points[:-1] if is_closed else points:
                words += [0, "VERTEX", 8, layer, 10, f"{x:.3f}", 20, f"{page[1] - y:.3f}"]
            words += [0, "SEQEND", 8, layer]
    return "".join(f"{word}\n" for word in (*words, 0, "ENDSEC", 0, "EOF")).encode()
