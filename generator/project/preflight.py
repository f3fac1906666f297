"""Warnings about what would print badly."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from generator.faces import art
from generator.faces.cutting import Cutting
from generator.faces.drawing import Bitmap, Group, Lettering, Node
from generator.faces.geometry import IDENTITY, Matrix, corners, stretch, then
from generator.project.loading import Project
from generator.project.sets import Piece
from generator.source.diagnostics import Place, Problem, quoted

_NAMED = 5


def warnings(
    nodes: Sequence[Node], cutting: Cutting, checks: Mapping[str, Any], matrix: Matrix = IDENTITY
) -> list[Problem]:
    found: list[Problem] = []
    for node in nodes:
        if type(node) is Lettering:
            size = node.size if matrix is IDENTITY else node.size * stretch(matrix)
            if size < checks["min_font_size"] - 0.01:
                message = f"text prints at {size:.1f} pt, below the least of {checks['min_font_size']:g} pt"
                found.append(Problem(node.place, message, "enlarge it, or lower checks.min_font_size", "warning"))
            left, top, right, bottom = node.box
            if matrix is IDENTITY and cutting.is_boxy:
                clear = min(left, top, cutting.width - right, cutting.height - bottom)
            else:
                clear = min(cutting.clearance(x, y) for x, y in corners(node.box, matrix))
            if clear < -0.3 and cutting.is_boxy:
                found.append(Problem(node.place, "text runs over the cut edge", "move its box, or make it smaller"))
            elif clear < cutting.safe - 0.05:
                message = f"text leaves the safe zone, which lies {cutting.safe:g} mm inside the cut"
                found.append(Problem(node.place, message, 'move it inwards, or lower the set\'s "safe"', "warning"))
        elif type(node) is Group:
            inner = matrix if node.matrix is IDENTITY else then(node.matrix, matrix)
            found += warnings(node.children, cutting, checks, inner)
            if node.doubt:
                found.append(node.doubt)
        elif type(node) is Bitmap:
            a, b, c, d, _, _ = node.matrix if matrix is IDENTITY else then(node.matrix, matrix)
            width, height = node.picture.size
            if (dpi := 25.4 * min(width / math.hypot(a, b), height / math.hypot(c, d))) < checks["min_dpi"] - 0.5:
                message = (
                    f"{quoted(node.picture.name)} prints at {dpi:.0f} dpi, below the least of {checks['min_dpi']:g}"
                )
                found.append(Problem(node.place, message, "use a larger image, or lower checks.min_dpi", "warning"))
    return found


def by_piece(found: Iterable[tuple[Piece, Problem]]) -> list[Problem]:
    """One message for a fault that many pieces share, naming the first few."""
    grouped: dict[Problem, dict[Piece, None]] = {}
    for piece, problem in found:
        grouped.setdefault(problem, {})[piece] = None
    problems = []
    for problem, pieces in grouped.items():
        first, *others = pieces
        message = f"{first}: {problem.message}"
        if others:
            more = f" and {len(others) - _NAMED} more" if len(others) > _NAMED else ""
            message += f"; also {', '.join(quoted(piece.name) for piece in others[:_NAMED])}{more}"
        problems.append(problem._replace(place=problem.place or first.row.place, message=message))
    return problems


def unused_art(project: Project, exempt: Iterable[Any]) -> list[Problem]:
    """Images that lie beside used ones, or in art/. `exempt` are the icons, of which a set has many spares."""
    folder = project.folder
    if project.choices.expansion or set(project.offered_modules) - set(project.modules):
        return []  # A module that is off may be what uses an image.
    spare = {folder.root / name for name in exempt if isinstance(name, str)}
    homes = {path.parent for path in folder.used if path.suffix.lower() in art.SUFFIXES} - {folder.root}
    return [
        Problem(Place(folder.label(path)), "no piece or page uses this image", "use it, or move it away", "warning")
        for path in folder.files()
        if path.suffix.lower() in art.SUFFIXES
        and (path.parent in homes or path.is_relative_to(folder.root / "art"))
        and path not in spare
        and path.resolve() not in folder.used
    ]
