"""Draws the designer's own diagrams: tiles, elements, and the arrows and callouts between them."""

from collections.abc import Callable, Sequence

from generator import limits
from generator.faces import geometry
from generator.faces.drawing import Form, Group, Node, Read, ink_box
from generator.faces.geometry import Box, shift
from generator.project.drawing.renderer import FaceRenderer
from generator.project.drawing.tile_maps import checked_map
from generator.project.options.manifest import Diagram
from generator.project.words import Wording
from generator.rulebook.figures import callouts
from generator.source.diagnostics import Report, error, quoted
from generator.source.values import Value

Caption = list[tuple[int | None, str]]
_ANY_ROOM = (limits.LENGTH_MM, limits.LENGTH_MM)
_GAP = 14
_GAP_FOR_AN_ARROW = 42


def drawn(
    renderer: FaceRenderer, name: str, diagram: Diagram, words: Callable[[Wording], str], report: Report
) -> tuple[Form, Caption]:
    form = _picture(renderer, name, diagram, report)
    parts, size = callouts.Parts(form.children), _label_size(form.box)
    ends = [(parts.box(arrow.origin), parts.box(arrow.to)) for arrow in diagram.arrows]
    obstacles = [ink_box([node]) for node in _things(form.children)]
    caption: Caption = []
    marks: list[Value] = []
    for arrow, (origin, goal) in zip(diagram.arrows, ends, strict=True):
        if origin == goal:
            raise error(arrow.place_of("to"), "the arrow ends where it starts", "give its two ends different ids")
        number = None
        if arrow.text:
            number = len(caption) + 1
            caption.append((number, words(arrow.text)))
        marks.append(callouts.arrow(origin, goal, obstacles, size, number, is_paired=(goal, origin) in ends))
    marks += callouts.callouts(list(map(parts.box, diagram.callouts)), form.box, size, len(caption) + 1)
    caption += enumerate(map(words, diagram.callouts.values()), len(caption) + 1)
    if marks:
        over = renderer.drawing(marks, form.size).children
        form = _framed([*form.children, *over], form.reads, geometry.corners(form.box), size / 20)
    if diagram.caption:
        caption.append((None, words(diagram.caption)))
    return form, caption


def _label_size(box: Box) -> float:
    """Sizes labels by their picture: a wider one is scaled down further, and all labels should print alike."""
    return max((box[2] - box[0]) / 27, (box[3] - box[1]) / 12)


def _things(nodes: Sequence[Node]) -> Sequence[Node]:
    return _things(nodes[0].children) if len(nodes) == 1 and isinstance(nodes[0], Group) else nodes


def _picture(renderer: FaceRenderer, name: str, diagram: Diagram, report: Report) -> Form:
    forms, size, elements = [], diagram.size, diagram.elements
    if diagram.tiles:
        forms.append(renderer.drawing(*checked_map(renderer.project, diagram.tiles).drawn()))
        size = size or forms[0].size
        if size[0] < forms[0].size[0] - 0.5 or size[1] < forms[0].size[1] - 0.5:
            message = f"the tiles need {forms[0].size[0]:.0f} × {forms[0].size[1]:.0f} mm"
            raise error(diagram.place_of("size"), message, 'enlarge the "size", or leave it out')
    elif elements is None:
        raise error(None, f"the diagram {quoted(name)} shows nothing", 'give it "tiles" or "elements"')
    if size is None:
        return _side_by_side(renderer, name, diagram, report)
    if min(size) < 1:
        raise error(None, f"the diagram {quoted(name)} has no area", "give it a size, as in size: [150, 90]")
    forms.append(renderer.drawing(elements or [], size, report=report))
    return Form([node for form in forms for node in form.children], (0, 0, *size), forms[0].reads | forms[-1].reads)


def _side_by_side(renderer: FaceRenderer, name: str, diagram: Diagram, report: Report) -> Form:
    gap = _GAP_FOR_AN_ARROW if diagram.arrows else _GAP
    row: dict[str, Value] = {"size": ("auto", "auto"), "gap": gap, "align": "center", "elements": diagram.elements}
    form = renderer.drawing([{"row": row}], _ANY_ROOM, report=report)
    left, top, right, bottom = ink_box(form.children) if form.children else (0, 0, 0, 0)
    if min(right - left, bottom - top) < 1:
        raise error(None, f"the diagram {quoted(name)} has no area", "give it a size, as in size: [150, 90]")
    return _framed(form.children, form.reads, [], 0)


def _framed(nodes: Sequence[Node], reads: frozenset[Read], also: Sequence[geometry.Point], margin: float) -> Form:
    """Moves nodes into a box that starts at 0, and that holds their ink and the points `also`."""
    left, top, right, bottom = geometry.bounds([*geometry.corners(ink_box(nodes)), *also])
    moved = [Group([node], shift(margin - left, margin - top)) for node in nodes]
    return Form(moved, (0, 0, right - left + 2 * margin, bottom - top + 2 * margin), reads)
