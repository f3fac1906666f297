"""Finds the panels of a wide figure, so that a phone can show them one below the other."""

from collections.abc import Iterator, Sequence

from generator.faces.drawing import Form, Group, Node, extremes
from generator.faces.geometry import IDENTITY, Matrix, then

_PIECES_ACROSS = 8
"""A phone can show so many pieces side by side."""
_USUAL_PIECE = 56
_NARROWEST = 0.15
"""What takes a smaller share of the width, such as an arrow, stays with the panel after it."""


def panels_of(form: Form) -> list[tuple[float, float]]:
    """Gives the left and right of each, or nothing if the figure should stay whole. Only empty space is cut."""
    width, height = form.size
    if width < 2 * height:
        return []
    stretches = list(_stretches(form.children, IDENTITY))
    piece = max((right - left for left, right, is_piece in stretches if is_piece), default=_USUAL_PIECE)
    if width <= _PIECES_ACROSS * piece:
        return []
    inked: list[tuple[float, float]] = []
    for left, right, _ in sorted(stretches):
        if inked and left < inked[-1][1]:
            inked[-1] = (inked[-1][0], max(right, inked[-1][1]))
        else:
            inked.append((left, right))
    panels: list[tuple[float, float]] = []
    for left, right in inked:
        if panels and panels[-1][1] - panels[-1][0] < _NARROWEST * width:
            panels[-1] = (panels[-1][0], right)
        else:
            panels.append((left, right))
    if len(panels) > 1 and panels[-1][1] - panels[-1][0] < _NARROWEST * width:
        panels[-2:] = [(panels[-2][0], panels[-1][1])]
    return panels if len(panels) > 1 else []


def _stretches(nodes: Sequence[Node], matrix: Matrix) -> Iterator[tuple[float, float, bool]]:
    """Gives the left and right of all that is drawn, and whether it is a piece."""
    for node in nodes:
        if isinstance(node, Group) and not node.clip:
            yield from _stretches(node.children, then(node.matrix, matrix))
        else:
            across = [x for x, _ in extremes(node, matrix)]
            if across:
                yield min(across), max(across), isinstance(node, Form)
