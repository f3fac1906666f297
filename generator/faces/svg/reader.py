"""Reads an SVG file, and chooses between vectors and pixels."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.faces.drawing import Bitmap, Colour, Form, Node
from generator.faces.fonts.families import Fonts
from generator.faces.geometry import scale
from generator.faces.svg.document import Loader
from generator.faces.svg.markup import refusing
from generator.faces.svg.values import NotExact
from generator.faces.svg.vectors import as_vectors
from generator.source.diagnostics import Problem


class Svg(NamedTuple):
    """A drawn SVG file. One that `has_a_true_size` states its width in a unit such as millimetres."""

    form: Form
    warnings: Sequence[Problem]
    has_a_true_size: bool


def read_svg(data: bytes, name: str, colour: Colour, fonts: Fonts, language: str) -> Svg:
    """Draws an SVG file. `name` is its path in the project, and `colour` what it calls currentColor."""
    loader = Loader(fonts.folder)
    document = loader.load(data, name)
    has_a_true_size = document.root.get("width", "").strip().endswith(("mm", "cm", "in", "pt", "pc"))
    nodes: Sequence[Node]
    with refusing(name):
        try:
            nodes = as_vectors(document, colour)
        except NotExact:
            from generator.faces.svg.pixels import as_picture

            nodes = [Bitmap(as_picture(document, loader, colour, fonts, language), scale(*document.size))]
    return Svg(Form(nodes, (0, 0, *document.size), frozenset(loader.reads)), list(loader.warnings), has_a_true_size)
