"""Where a piece of several squares lies in a picture, and how it looks there."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.faces.geometry import extent_of
from generator.plugin import Element
from generator.scene.areas import Area, around, spanning
from generator.scene.elements import INK
from rules_engine.declared.rules import Rules
from rules_engine.declared.table import Table
from rules_engine.kit.grids import Spot
from rules_engine.kit.shapes import posed
from rules_engine.kit.zones import Piece
from rules_engine.language.box import Sort

_PLAIN = "#d9cfbb"


class Pose(NamedTuple):
    """A piece is first turned over from left to right, if at all, and then turned clockwise."""

    quarters: int = 0
    is_mirrored: bool = False

    @property
    def number(self) -> int:
        return self.quarters + 4 if self.is_mirrored else self.quarters

    def seen_from(self, start: "Pose") -> "Pose":
        """Gives what must be done to a piece in the pose `start` to get this one."""
        if self.is_mirrored == start.is_mirrored:
            return Pose((self.quarters - start.quarters) % 4)
        return Pose((self.quarters + start.quarters) % 4, is_mirrored=True)


def numbered_pose(number: int) -> Pose:
    return Pose(number % 4, number >= 4)


def pose_of(table: Table, piece: Piece) -> Pose:
    return Pose(table.values.get(("#turn", piece), 0), bool(table.values.get(("#mirrored", piece))))


class Cover(NamedTuple):
    """The squares that a piece covers in a picture, in the order of its shape."""

    cells: Sequence[Area]
    pose: Pose

    @property
    def box(self) -> Area:
        return spanning(self.cells)

    @property
    def upright(self) -> Area:
        """Gives the box of the piece before it is turned about its middle."""
        box = self.box
        return around(box.middle, box.height, box.width) if self.pose.quarters % 2 else box


def cover_of(spots: Sequence[Spot], pose: Pose, first: Area) -> Cover:
    return Cover([first.moved(x * first.width, y * first.height) for x, y in posed(spots, pose.number)], pose)


def first_square(spots: Sequence[Spot], pose: Pose, box: Area) -> Area:
    """Finds the first square of a piece that fills this box."""
    whole = cover_of(spots, pose, Area(0, 0, 1, 1)).box
    width, height = box.width / whole.width, box.height / whole.height
    return Area(box.x - whole.x * width, box.y - whole.y * height, width, height)


def spots_of(rules: Rules, zone: str, sort: Sort) -> tuple[Spot, ...]:
    """Gives the squares that a row covers in a zone, or none if it keeps to one place there."""
    spots = tuple(rules.shapes.get(zone, {}).get(sort.name, ()))
    return spots if len(spots) > 1 or (spots and sort.row.squares) else ()


def size_of(rules: Rules, sort: Sort) -> tuple[float, float]:
    """Gives a piece's size: that of its squares if it is cut to those, and else that of its set."""
    return sort.row.size or rules.box.sets[sort.set].size


def has_its_shape(rules: Rules, sort: Sort, spots: tuple[Spot, ...]) -> bool:
    """Says whether the printed piece fits these squares. A card that only stands for a shape does not."""
    if sort.row.squares:
        return sort.row.squares == spots
    (across, down), (width, height) = extent_of(spots), size_of(rules, sort)
    return len(spots) == across * down and abs(width * down / (height * across) - 1) < 0.1


def square_size(rules: Rules, zone: str) -> tuple[float, float] | None:
    """Gives the size of one square of the pieces that are printed to fit a zone, if there are any."""
    for sort in rules.box.sorts.values():
        spots = spots_of(rules, zone, sort)
        if spots and has_its_shape(rules, sort, spots):
            (across, down), (width, height) = extent_of(spots), size_of(rules, sort)
            return width / across, height / down
    return None


def face(rules: Rules, sort: Sort, area: Area, degrees: float, is_mirrored: bool) -> Element:
    """Draws a piece. One that is turned over shows its back, or for want of one its front in mirror image."""
    shown = {"name": sort.row.reference, **area.placed, "rotate": degrees}
    if is_mirrored:
        shown |= {"side": "back"} if rules.box.sets[sort.set].has_back else {"mirror": True}
    return {"piece": shown}


def plain_squares(cover: Cover) -> list[Element]:
    """Draws the squares as one piece, with a line round them."""
    first = cover.cells[0]
    cells = {(round((c.x - first.x) / c.width), round((c.y - first.y) / c.height)): c for c in cover.cells}
    elements: list[Element] = [{"rect": {**cell.placed, "fill": INK}} for cell in cover.cells]
    for x, y in cells:
        # Each block of neighbours is filled as one, which leaves no line between them.
        for across, down in ((1, 1), (2, 1), (1, 2), (2, 2)):
            block = [(x + dx, y + dy) for dx in range(across) for dy in range(down)]
            if all(spot in cells for spot in block):
                inside = spanning([cells[spot] for spot in block]).grown(-first.width / 20)
                elements.append({"rect": {**inside.placed, "fill": _PLAIN}})
    return elements
