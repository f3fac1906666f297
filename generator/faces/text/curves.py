"""A straight line of text, bent along a curve. Each letter turns as a whole."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from generator.faces.drawing import Group, Lettering, Node, Run, Shape, ink_box
from generator.faces.fonts.shaping import Shaped
from generator.faces.geometry import Matrix, Path, Point, polyline, shift, then, transformed, turn
from generator.faces.text.outlines import traced
from generator.source import effort
from generator.source.diagnostics import error
from generator.source.options import PT

_STEPS_OF_A_CURVE = 48
_STEPS_OF_A_RING = 360


class Curve:
    def __init__(self, points: Sequence[Point]) -> None:
        self.points = [b for a, b in pairwise([None, *points]) if b and a != b]
        effort.spend(len(points))
        if len(self.points) < 2:
            raise error(None, "the curve has no length", "give it two points, as in M0 10 Q20 0 40 10")
        self._along = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(self.points))]
        self.length = self._along[-1]

    @classmethod
    def along(cls, path: Path) -> "Curve":
        points: list[Point] = []
        for segment in path:
            if len(segment) == 3 and points:
                raise error(None, "the curve is in several parts", "use one M")
            if len(segment) == 6:
                xs, ys = (points[-1][0], *segment[::2]), (points[-1][1], *segment[1::2])
                shares = (step / _STEPS_OF_A_CURVE for step in range(1, _STEPS_OF_A_CURVE + 1))
                points += [(_bezier(xs, share), _bezier(ys, share)) for share in shares]
            else:
                points.append((segment[0], segment[1]) if segment else points[0])
        return cls(points)

    @classmethod
    def ring(cls, middle: Point, radii: Point, side: str) -> "Curve":
        """Runs once round an ellipse, with the "top" or the "bottom" half-way, where it runs to the right."""
        if min(radii) <= 0:
            raise error(None, "the box is too small for text on a curve", 'enlarge it, or lower "font_size"')
        down = radii[1] if side == "top" else -radii[1]
        angles = (math.tau * step / _STEPS_OF_A_RING for step in range(_STEPS_OF_A_RING + 1))
        return cls([(middle[0] - radii[0] * math.sin(angle), middle[1] + down * math.cos(angle)) for angle in angles])

    def point(self, distance: float) -> Point:
        index = min(max(bisect_right(self._along, distance), 1), len(self.points) - 1)
        (x0, y0), (x1, y1) = self.points[index - 1 : index + 1]
        share = (distance - self._along[index - 1]) / (self._along[index] - self._along[index - 1] or 1)
        return x0 + share * (x1 - x0), y0 + share * (y1 - y0)

    def placing(self, left: float, right: float, level: float) -> Matrix:
        """Places what stands from `left` to `right` on the straight line, with the height `level` on the curve."""
        middle = (left + right) / 2
        (x0, y0), (x1, y1) = self.point(min(left, middle - 0.1)), self.point(max(right, middle + 0.1))
        return then(
            shift(-middle, -level), turn(math.degrees(math.atan2(y1 - y0, x1 - x0))), shift(*self.point(middle))
        )


def _bezier(ends: Sequence[float], share: float) -> float:
    rest = 1 - share
    return rest**3 * ends[0] + 3 * rest * share * (rest * ends[1] + share * ends[2]) + share**3 * ends[3]


def bent(nodes: Sequence[Node], curve: Curve, level: float) -> Group:
    """Bends `nodes`, which are one line that starts at 0, along a curve."""
    outlines: list[Node] = []
    placed: list[Node] = []
    words = ""
    for node in nodes:
        if isinstance(node, Lettering):
            words += "".join(word.text for run in node.runs for word in run.words)
            for letter in _letters(node):
                matrix = curve.placing(letter.box[0], letter.box[2], level)
                placed.append(Group([letter], matrix))
                if node.outline:
                    outlines.append(Shape(transformed(traced(letter), matrix), None, node.outline))
        elif isinstance(node, Shape):
            (left, y, _), (right, _) = node.path
            xs = (left + (right - left) * step / _STEPS_OF_A_CURVE for step in range(_STEPS_OF_A_CURVE + 1))
            points = [transformed(((x, y),), curve.placing(x, x, level))[0] for x in xs]
            placed.append(Shape(polyline([(x, y) for x, y in points]), None, node.stroke))
        else:
            left, _, right, _ = ink_box([node])
            placed.append(Group([node], curve.placing(left, right, level)))
    return Group([*outlines, *placed], says=words)


def _letters(lettering: Lettering) -> Iterator[Lettering]:
    em, (_, top, _, bottom) = lettering.size * PT, lettering.box
    for run in lettering.runs:
        x = run.x
        for word in run.words:
            for glyphs in word.clusters():
                effort.spend(20)
                text, width = "".join(glyph.text for glyph in glyphs), sum(glyph.advance for glyph in glyphs)
                letter = Run(x, run.y, run.pen, [Shaped(run.pen, text, tuple(glyphs), width)])
                yield Lettering([letter], lettering.size, (x, top, x + width * em, bottom))
                x += (width + run.spread if text == " " else width) * em
