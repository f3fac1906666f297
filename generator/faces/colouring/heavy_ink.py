"""Colours that were typed with more ink than the press takes."""

from collections.abc import Iterator, Sequence

from generator.faces.colour import Inks
from generator.faces.drawing import Colour, Form, Group, Lettering, Node, Shape, colours_in
from generator.source.diagnostics import Problem


def heavy_inks(nodes: Sequence[Node], limit: float) -> Iterator[Problem]:
    for colour in dict.fromkeys(_colours(nodes, set())):
        if isinstance(colour, Inks) and sum(colour.inks) * 100 > limit + 1e-6:
            message = f"{colour!r} has {sum(colour.inks) * 100:.4g}% ink, so it is thinned to the limit of {limit:g}%"
            yield Problem(colour.place, message, "use less cyan, magenta and yellow", "warning")


def _colours(nodes: Sequence[Node], seen: set[Node]) -> Iterator[Colour | None]:
    for node in nodes:
        if isinstance(node, Group | Form) and node not in seen:
            seen.add(node)
            yield from _colours(node.children, seen)
        elif isinstance(node, Lettering):
            yield from (run.pen.colour for run in node.runs)
            yield node.outline and node.outline.paint
        elif isinstance(node, Shape):
            yield from colours_in(node.fill)
            yield node.stroke and node.stroke.paint
