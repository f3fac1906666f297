"""Knows where the layout that is being painted lies on its face, for texts that keep clear of other things."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.faces import geometry
from generator.faces.drawing import Group, Node, extremes
from generator.faces.geometry import IDENTITY, Matrix, Point
from generator.source.diagnostics import error, quoted


class Level(NamedTuple):
    """One open layout: where it lies in the one round it, if that is known, and what its elements with an id drew."""

    matrix: Matrix | None
    named: dict[str, list[Sequence[Node]]]


def to_the_face(levels: Sequence[Level]) -> Matrix | None:
    """Gives the way from the innermost layout to the face, unless a row or a column has yet to decide it."""
    matrices = [level.matrix for level in reversed(levels) if level.matrix]
    return geometry.then(*matrices) if len(matrices) == len(levels) else None


def ink_of(levels: Sequence[Level], name: str) -> list[list[Point]]:
    """Gives points round each showing of the element with this id, in the innermost layout's space."""
    outwards = IDENTITY
    for matrix, named in reversed(levels):
        if name in named:
            return [list(extremes(Group(nodes), geometry.inverse(outwards))) for nodes in named[name]]
        if matrix is None:
            break
        outwards = geometry.then(outwards, matrix)
    hint = "give the element that id and list it before the text; neither may stand in a row or a column"
    raise error(None, f"there is no element {quoted(name)} to flow round", hint)
