"""Measures layout elements for a game's pictures: where their named parts and their words come to lie."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache

from generator.faces import geometry
from generator.faces.drawing import Form, Group, Lettering, Node
from generator.faces.geometry import IDENTITY, Box, Matrix, then
from generator.plugin import Element, Measure, Measures
from generator.project.drawing.renderer import FaceRenderer
from generator.project.project import Project
from generator.source.diagnostics import error


def measurer(project: Callable[[], Project | None]) -> Measure:
    """Gives a game its way to measure. It starts before its project is whole, so that is asked for at first use."""

    @cache
    def renderer() -> FaceRenderer:
        whole = project()
        if whole is None:
            raise error(None, "nothing can be measured while the project is read", "measure in a table or a figure")
        return FaceRenderer(whole)

    return lambda elements, size: measured(renderer(), elements, size)


def measured(renderer: FaceRenderer, elements: Sequence[Element], size: tuple[float, float]) -> Measures:
    form = renderer.drawing(list(elements), size)
    parts: defaultdict[str, list[Box]] = defaultdict(list)
    words: list[Box] = []

    def walk(nodes: Sequence[Node], matrix: Matrix, window: Box) -> None:
        for node in nodes:
            if node.id:
                parts[str(node.id)] += [_sized(_moved(frame, matrix)) for frame in node.frames]
            if isinstance(node, Lettering):
                box = _moved(node.box, matrix)
                if geometry.do_overlap(box, window):
                    words.append(_sized(box))
            elif isinstance(node, Form):
                walk(node.children, matrix, window)
            elif isinstance(node, Group):
                inner = then(node.matrix, matrix)
                clip = _moved(geometry.bounds(geometry.points_of(node.clip)), inner) if node.clip else window
                walk(node.children, inner, _shared(window, clip))

    walk(form.children, IDENTITY, form.box)
    return Measures(dict(parts), words)


def _moved(box: Box, matrix: Matrix) -> Box:
    return geometry.bounds(geometry.corners(box, matrix))


def _shared(one: Box, other: Box) -> Box:
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])


def _sized(box: Box) -> Box:
    return box[0], box[1], box[2] - box[0], box[3] - box[1]
