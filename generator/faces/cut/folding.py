"""Pieces that are folded from one printed side: standees, tuck boxes and dice."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.faces import geometry
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import WHITE, Colour, Group, Node, Shape, Stroke
from generator.faces.geometry import Box, Matrix, Path, Point, polyline, rectangle, shift, then, turn

_GREY = Colour(0.35, 0.35, 0.35)
CUT_LINE = Stroke(_GREY, 0.12)
FOLD_LINE = Stroke(_GREY, 0.15, (1.2, 1))
_GLUE = Colour(0.92, 0.92, 0.92)


def flat(cutting: Cutting) -> Cutting:
    """Gives the cut of a piece as it lies on the sheet, before any folding."""
    width, height, depth = cutting.width, cutting.height, cutting.depth
    if cutting.shape == "standee":
        return Cutting("rect", width, 2 * (height + _foot(cutting)))
    if cutting.shape == "tuck-box":
        return Cutting("rect", 2 * (width + depth) + _tab(cutting), height + 2 * (depth + _tuck(cutting)))
    if cutting.shape == "die":
        return Cutting("rect", 4 * width + _die_tab(cutting), 3 * width)
    return cutting


def _die_tab(cutting: Cutting) -> float:
    return min(cutting.width / 3, 8)


def _foot(cutting: Cutting) -> float:
    return round(cutting.height * 0.3)


def _tab(cutting: Cutting) -> float:
    return min(cutting.depth - 0.5, 10)


def _tuck(cutting: Cutting) -> float:
    return min(cutting.height / 4, 14)


class Panel(NamedTuple):
    """Where one side of the piece lies on the flat sheet."""

    side: str
    size: Point
    matrix: Matrix


class Net(NamedTuple):
    """A piece as it is cut from the sheet. A tuck box's `notch` is cut out too."""

    panels: Sequence[Panel]
    cut: Path
    folds: Path = ()
    tabs: Sequence[Path] = ()
    notch: Box | None = None

    @property
    def all_cuts(self) -> Path:
        if not self.notch:
            return self.cut
        left, top, right, bottom = self.notch
        _, _, first, second, *_ = geometry.ellipse(left, 2 * top - bottom, right - left, 2 * (bottom - top))
        return (*self.cut, (right, top, 0), first, second)


def net_of(cutting: Cutting) -> Net:
    """Gives a folded piece's net. Any other piece is its own net, with its corners rounded."""
    maker = {"standee": _standee, "tuck-box": _tuck_box, "die": _die}.get(cutting.shape)
    return maker(cutting) if maker else Net((), cutting.outline(rounded=True))


def unfolded(
    cutting: Cutting,
    sides: Mapping[str, Sequence[Node]],
    bled: Mapping[str, Sequence[Node]],
    bleed: float,
    *,
    lines: bool,
) -> list[Node]:
    """Lays the sides out on their net. Their bleed lies under them all, and shows only where there is no neighbour."""
    net = net_of(cutting)
    nodes: list[Node] = [Shape(tab, _GLUE) for tab in net.tabs if lines]
    bleeding = [panel for panel in net.panels if panel.side in bled]
    for side, (width, height), matrix in bleeding:
        nodes.append(Group(bled[side], matrix, rectangle(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed)))
    # Along its own edges, a panel's bleed goes over the corners of its neighbours'.
    for side, (width, height), matrix in bleeding:
        strips = rectangle(-bleed, 0, width + 2 * bleed, height) + rectangle(0, -bleed, width, height + 2 * bleed)
        nodes.append(Group(bled[side], matrix, strips))
    nodes += [Group(sides[side], matrix, rectangle(0, 0, *size)) for side, size, matrix in net.panels]
    if not lines:
        return nodes
    nodes.append(Shape(net.folds, None, FOLD_LINE))
    if net.notch:
        left, top, right, bottom = net.notch
        notch = Shape(geometry.ellipse(left, 2 * top - bottom, right - left, 2 * (bottom - top)), WHITE, CUT_LINE)
        nodes.append(Group([notch], clip=rectangle(cutting.depth, top, *cutting.size)))
    return nodes if cutting.shape == "standee" else [*nodes, Shape(net.cut, None, CUT_LINE._replace(width=0.2))]


def _standee(cutting: Cutting) -> Net:
    """Lays out two faces head to head, each with a foot to fold outwards."""
    width, height, foot = cutting.width, cutting.height, _foot(cutting)
    folds = [polyline([(0, y), (width, y)]) for y in (foot, foot + height, foot + 2 * height)]
    panels = [
        Panel("back", cutting.size, then(turn(180, width / 2, height / 2), shift(0, foot))),
        Panel("front", cutting.size, shift(0, foot + height)),
    ]
    return Net(panels, flat(cutting).outline(), sum(folds, ()))


def _tuck_box(cutting: Cutting) -> Net:
    """Lays out side, front, side, back and a glue tab. Both lids hang on the back, and narrow panels lie down."""
    width, height, depth, tuck = cutting.width, cutting.height, cutting.depth, _tuck(cutting)
    xs = [0, depth, depth + width, 2 * depth + width, 2 * (depth + width)]
    top, bottom, end = depth + tuck, depth + tuck + height, xs[4] + _tab(cutting)
    flap, slant = min(depth + tuck - 2, width / 3), min(depth / 4, 3)
    upper: list[Point] = []
    for left, right in ((xs[0], xs[1]), (xs[2], xs[3])):
        upper += [(left, top), (left + slant, top - flap), (right - slant, top - flap), (right, top)]
    upper += [
        (xs[3], tuck),
        (xs[3] + 1, 4),
        (xs[3] + 5, 0),
        (xs[4] - 5, 0),
        (xs[4] - 1, 4),
        (xs[4], tuck),
        (xs[4], top),
    ]
    tab = [(xs[4], top), (end, top + 4), (end, bottom - 4), (xs[4], bottom)]
    outline = polyline([*upper, *tab, *((x, top + bottom - y) for x, y in reversed(upper))], closed=True)
    folds = [[(x, top), (x, bottom)] for x in xs[1:]]
    folds += [[(left, y), (right, y)] for y in (top, bottom) for left, right in ((xs[0], xs[1]), (xs[2], xs[4]))]
    folds += [[(xs[3], y), (xs[4], y)] for y in (tuck, bottom + depth)]
    panels = [
        Panel("front", cutting.size, shift(xs[1], top)),
        Panel("back", cutting.size, shift(xs[3], top)),
        *(Panel("spine", (height, depth), then(turn(90), shift(x, top))) for x in (xs[1], xs[3])),
        Panel("lid", (width, depth), then(turn(180), shift(xs[4], top))),
        Panel("lid", (width, depth), shift(xs[3], bottom)),
    ]
    notch = (depth + width / 2 - 7, top, depth + width / 2 + 7, top + 5)
    return Net(panels, outline, sum(map(polyline, folds), ()), [polyline(tab, closed=True)], notch)


def _die(cutting: Cutting) -> Net:
    """Lays out a strip of four faces, with two more at its second, and seven tabs. Opposite faces add up to seven."""
    side, tab = cutting.width, _die_tab(cutting)
    xs, ys = [side * n for n in range(5)], [side * n for n in range(4)]
    spots = {1: (1, 0), 2: (0, 1), 3: (1, 1), 5: (2, 1), 4: (3, 1), 6: (1, 2)}

    def flap(left: float, y: float, way: int) -> list[Point]:
        return [(left, y), (left + tab, y + way * tab), (left + side - tab, y + way * tab), (left + side, y)]

    # The lids' three free edges each meet a tab of the strip, and the last tab closes the strip.
    flaps = [flap(xs[column], ys[row], 2 * row - 3) for row in (1, 2) for column in (0, 2, 3)]
    end = [(xs[4], ys[1]), (xs[4] + tab, ys[1] + tab), (xs[4] + tab, ys[2] - tab), (xs[4], ys[2])]
    upper = [*flaps[0], (xs[1], ys[0]), (xs[2], ys[0]), *flaps[1], *flaps[2]]
    outline = [*upper, *end, *((x, ys[1] + ys[2] - y) for x, y in reversed(upper))]
    folds = [[(x, ys[1]), (x, ys[2])] for x in xs[1:]] + [[(0, y), (xs[4], y)] for y in ys[1:3]]
    panels = [
        Panel(f"face {number}" if number > 1 else "front", cutting.size, shift(xs[x], ys[y]))
        for number, (x, y) in spots.items()
    ]
    tabs = [polyline(points, closed=True) for points in (*flaps, end)]
    return Net(panels, polyline(outline, closed=True), sum(map(polyline, folds), ()), tabs)
