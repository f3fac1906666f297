"""The drawing of a face. Sheets, figures, exports and the preview all show these same nodes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from generator.faces.geometry import IDENTITY, Box, Matrix, Path, Point, corners, moved, points_of, stretch, then
from generator.source.diagnostics import Place, Problem

if TYPE_CHECKING:
    from generator.faces.pictures import Picture
    from generator.faces.text.shaping import Pen, Shaped


class Colour(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1.0

    @property
    def lightness(self) -> float:
        """On white paper, from 0 to 1."""
        return 1 - self.alpha * (1 - 0.3 * self.red - 0.59 * self.green - 0.11 * self.blue)


BLACK = Colour(0, 0, 0)
WHITE = Colour(1, 1, 1)


class Gradient(NamedTuple):
    """`span` is (x1, y1, x2, y2) for a linear one, and (x1, y1, r1, x2, y2, r2) for a radial one."""

    span: tuple[float, ...]
    stops: tuple[tuple[float, Colour], ...]
    matrix: Matrix = IDENTITY


Paint = Colour | Gradient


class Stroke(NamedTuple):
    paint: Colour
    width: float
    dash: tuple[float, ...] = ()
    cap: str = "butt"
    join: str = "miter"


@dataclass(slots=True, eq=False)
class Shape:
    path: Path
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


class Run(NamedTuple):
    """Words in one pen on one baseline. `spread` is the room that justifying adds to each space, in ems."""

    x: float
    y: float
    pen: "Pen"
    words: "Sequence[Shaped]"
    spread: float = 0


@dataclass(slots=True, eq=False)
class Lettering:
    runs: Sequence[Run]
    size: float
    box: Box
    outline: Stroke | None = None
    place: Place | None = None


@dataclass(slots=True, eq=False)
class Bitmap:
    """`matrix` places the unit square, in which the picture stands upright."""

    picture: "Picture"
    matrix: Matrix
    place: Place | None = None


@dataclass(slots=True, eq=False)
class Group:
    """`clip` is in the children's space. `low_ink` is "keep" or "drop" where a layout says so.

    `doubt` is a warning that the layout is probably not what was meant.
    """

    children: "Sequence[Node]"
    matrix: Matrix = IDENTITY
    clip: Path | None = None
    opacity: float = 1.0
    low_ink: str | None = None
    doubt: Problem | None = None


@dataclass(slots=True, eq=False)
class Form:
    """A drawing that is stored once however often it is shown: an SVG file, or a face in a figure."""

    children: "Sequence[Node]"
    box: Box

    @property
    def size(self) -> Point:
        return self.box[2] - self.box[0], self.box[3] - self.box[1]


Node = Shape | Lettering | Bitmap | Group | Form


def extremes(node: Node, matrix: Matrix = IDENTITY) -> Iterator[Point]:
    """Points whose hull is near enough that of the node's ink."""
    if isinstance(node, Shape):
        reach = node.stroke.width * stretch(matrix) / 2 if node.stroke else 0
        for x, y in (moved(matrix, *point) for point in points_of(node.path)):
            yield from ((x - reach, y), (x + reach, y), (x, y - reach), (x, y + reach)) if reach else ((x, y),)
    elif isinstance(node, Bitmap):
        yield from corners((0, 0, 1, 1), then(node.matrix, matrix))
    elif not isinstance(node, Group):
        yield from corners(node.box, matrix)
    elif node.clip:
        yield from extremes(Shape(node.clip), then(node.matrix, matrix))
    else:
        for child in node.children:
            yield from extremes(child, then(node.matrix, matrix))
