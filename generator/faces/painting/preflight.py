"""What would print badly on a face: text that is small, cut or hidden, coarse pictures, and elements off the piece."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from generator.faces import geometry
from generator.faces.cut import covering
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import Bitmap, Group, Lettering, Node, Origin, extremes
from generator.faces.geometry import IDENTITY, Box, Matrix, Path, Point, bounds, corners, moved, stretch, then
from generator.faces.text.outlines import traced
from generator.source import effort
from generator.source.diagnostics import Failed, Place, Problem, quoted
from generator.source.options import POINTS, PT, number
from generator.source.records import Record, option

# How far past the cut something may reach before that shows.
_SLIP = 0.3


class Thresholds(Record):
    min_font_size: float = option(POINTS, "Smaller text gets a warning.", default=5.0)
    min_dpi: float = option(number(0, 2400), "A coarser picture gets a warning.", default=150)


@dataclass(slots=True, eq=False)
class _Text:
    """A lettering that was met, with its `box` on the face."""

    lettering: Lettering
    matrix: Matrix
    box: Box
    place: Place | None


def preflight(nodes: Sequence[Node], cutting: Cutting, thresholds: Thresholds) -> list[Problem]:
    check = _Check(cutting, thresholds)
    try:
        with effort.one_face():
            check.walk(nodes, IDENTITY, (), None, solid=True)
    except Failed as failure:
        return list(failure.problems)
    return check.problems + list(check.strays()) if check.has_strays else check.problems


class _Check:
    def __init__(self, cutting: Cutting, thresholds: Thresholds) -> None:
        self.cutting, self.thresholds = cutting, thresholds
        self.problems: list[Problem] = []
        self.has_strays = False
        self._texts: list[_Text] = []
        self._showings: list[tuple[Origin, str]] = []

    def _warn(self, place: Place | None, message: str, hint: str) -> None:
        self.problems.append(Problem(place, message, hint, "warning"))

    def walk(
        self, nodes: Sequence[Node], matrix: Matrix, clips: tuple[Path, ...], place: Place | None, *, solid: bool
    ) -> None:
        """Checks nodes. `clips` are on the face, and nodes are `solid` unless a group lets light through."""
        last, is_moved = None, matrix is not IDENTITY
        for node in nodes:
            origin = node.origin
            if origin and origin.name != "text":
                box = bounds(corners(origin.box, matrix)) if is_moved else origin.box
                if origin is not last and not clips:
                    position = self._position(node, matrix, box)
                    self._showings.append((origin, position))
                    self.has_strays |= position != "on"
                if solid and self._texts:
                    self._check_cover(node, origin, matrix, box, clips)
            last, own = origin, origin.place if origin else place
            if type(node) is Lettering:
                box = bounds(corners(node.box, matrix)) if is_moved else node.box
                self._check_text(_Text(node, matrix, box, own), clips)
            elif type(node) is Bitmap and not node.picture.is_drawn:
                self._check_resolution(node, matrix, own)
            elif type(node) is Group:
                inner = then(node.matrix, matrix)
                clipped = (*clips, geometry.transformed(node.clip, inner)) if node.clip and not origin else clips
                self.walk(node.children, inner, clipped, own, solid=solid and node.opacity >= covering.OPAQUE)

    def _position(self, node: Node, matrix: Matrix, box: Box) -> str:
        """Says whether the node is "on" the piece, "off" it, or "cut" by its edge."""
        cutting, (left, top, right, bottom) = self.cutting, box
        if min(left, top, cutting.width - right, cutting.height - bottom) >= -_SLIP and cutting.is_boxy:
            return "on"
        if not cutting.overlaps(box):
            return "off"
        if cutting.is_boxy:
            return "cut"
        return "on" if _fits(cutting, corners(box)) or _fits(cutting, extremes(node, matrix)) else "cut"

    def strays(self) -> Iterator[Problem]:
        """Warns of elements off the piece. Repeats that start over the edge are a pattern, meant to be cut."""
        by_element: dict[tuple[Place, str], list[str]] = {}
        for origin, position in self._showings:
            by_element.setdefault((origin.place, origin.name), []).append(position)
        for (place, name), positions in by_element.items():
            if "on" not in positions and "cut" not in positions:
                yield Problem(place, f"the {name} lies outside the piece", "lengths are millimetres", "warning")
            elif positions[0] == "on" and positions.count("on") < len(positions):
                hint = 'use a smaller "step", or a row with "wrap"; put a pattern in a group with "clip: box"'
                yield Problem(place, f"some repeats of the {name} run off the piece", hint, "warning")

    def _check_text(self, text: _Text, clips: tuple[Path, ...]) -> None:
        lettering, matrix, place, cutting = text.lettering, text.matrix, text.place, self.cutting
        size = lettering.size * stretch(matrix)
        least = self.thresholds.min_font_size
        if size < least - 0.01:
            message = f"text prints at {size:.1f} pt, below the least of {least:g} pt"
            self._warn(place, message, "enlarge it, or lower checks.min_font_size")
        if cutting.is_boxy:
            left, top, right, bottom = text.box
            clear = min(left, top, cutting.width - right, cutting.height - bottom)
        else:
            clear = cutting.clearance_of(corners(lettering.box, matrix))
        # The corners of its box may cross a round cut while all the letters stay inside.
        if clear < -_SLIP and (cutting.is_boxy or not _fits(cutting, _ink(text))):
            self.problems.append(Problem(place, "text runs over the cut edge", "move its box, or make it smaller"))
        elif clear < cutting.safe - 0.05:
            message = f"text leaves the safe zone, which lies {cutting.safe:g} mm inside the cut"
            self._warn(place, message, 'move it inwards, or lower the set\'s "safe"')
        word = _first_word(text, lambda point: not _shows(point, clips)) if clips and place else ""
        if word:
            self._warn(place, f"a clip cuts off the word {quoted(word)}", "move the text, or enlarge what clips it")
        self._texts.append(text)

    def _check_cover(self, node: Node, origin: Origin, matrix: Matrix, box: Box, clips: tuple[Path, ...]) -> None:
        effort.spend(len(self._texts) // 4)
        for text in [text for text in self._texts if geometry.do_overlap(text.box, box) and stretch(matrix)]:
            back = geometry.inverse(matrix)
            letters = {moved(back, *point): point for point, _ in _letters(text) if _shows(point, clips)}
            hidden = {letters[point] for point in covering.covered(node, list(letters), stretch(matrix))}
            if word := _first_word(text, hidden.__contains__):
                message = f"the {origin.name} covers the word {quoted(word)}"
                self._warn(origin.place, message, "move one of them, or list the text after it")
                self._texts.remove(text)

    def _check_resolution(self, bitmap: Bitmap, matrix: Matrix, place: Place | None) -> None:
        a, b, c, d, _, _ = then(bitmap.matrix, matrix)
        (width, height), least = bitmap.picture.size, self.thresholds.min_dpi
        dpi = 25.4 * min(width / math.hypot(a, b), height / math.hypot(c, d))
        if dpi < least - 0.5:
            message = f"{quoted(bitmap.picture.name)} prints at {dpi:.0f} dpi, below the least of {least:g}"
            self._warn(place, message, "use a larger image, or lower checks.min_dpi")


def _fits(cutting: Cutting, points: Iterable[Point]) -> bool:
    return all(cutting.clearance(x, y) >= -_SLIP for x, y in points)


def _shows(point: Point, clips: tuple[Path, ...]) -> bool:
    return all(covering.holds(clip, point) for clip in clips)


def _ink(text: _Text) -> list[Point]:
    return geometry.points_of(geometry.transformed(traced(text.lettering), text.matrix))


def _letters(text: _Text) -> Iterator[tuple[Point, str]]:
    """Gives the middle of each letter on the face, with its word."""
    em = text.lettering.size * PT
    for run in text.lettering.runs:
        x = run.x
        for word in run.words:
            effort.spend(len(word.glyphs))
            for glyph in word.glyphs:
                if glyph.text.strip():
                    yield moved(text.matrix, x + glyph.advance * em / 2, run.y - 0.3 * em), word.text
                x += run.step(glyph) * em


def _first_word(text: _Text, is_lost: Callable[[Point], bool]) -> str:
    return next((word for point, word in _letters(text) if is_lost(point)), "")
