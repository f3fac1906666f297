"""Counts the elements and shapes of a face, and refuses one that has too many."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator import limits
from generator.faces.drawing import Node, shapes_in
from generator.source import effort
from generator.source.diagnostics import OverLimit, Problem

_STEPS_OF_AN_ELEMENT = 20


@dataclass(slots=True)
class Tally:
    elements: int = 0
    shapes: int = 0

    def add_element(self) -> None:
        self.elements += 1
        if self.elements > limits.ELEMENTS_OF_A_FACE:
            raise _too_many(f"{limits.ELEMENTS_OF_A_FACE:,} elements")
        effort.spend(_STEPS_OF_AN_ELEMENT)

    def add_shapes(self, nodes: Sequence[Node]) -> None:
        shapes = sum(map(shapes_in, nodes))
        self.shapes += shapes
        if self.shapes > limits.SHAPES_OF_A_FACE:
            raise _too_many(f"{limits.SHAPES_OF_A_FACE:,} shapes, with those of its images and pieces")
        effort.spend(shapes // 4)


def _too_many(what: str) -> OverLimit:
    hint = "lower the repeats, or draw the pattern as an image"
    return OverLimit(Problem(None, f"the face has more than {what}", hint))
