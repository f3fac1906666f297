from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator import limits
from generator.faces import geometry
from generator.faces.drawing import Form, Group, Read
from generator.faces.element import Canvas, Drawn, Element, Frame
from generator.faces.elements.shared.fitting import Fit, fitted_in
from generator.faces.geometry import Matrix, Point, shift, then, turn
from generator.source import options
from generator.source.diagnostics import error
from generator.source.options import NAMES, choice
from generator.source.records import option

_SEEN_OF_A_STACK = 12


class PiecesElement(Element):
    """Several pieces in a row, a fan, a hand or a stack, at their true size unless it is given one."""

    SHORT = "names"
    HAS_OWN_SIZE = True

    names: tuple[str, ...] = option(NAMES, "The pieces, from left to right. The last lies on top.")
    arrange: str = option(choice("row", "fan", "hand", "stack"), "How they lie.", default="row")
    side: str = option(choice("front", "back"), "The side that shows.", default="front")
    copies: int = option(options.whole(1, limits.REPEATS), "How often each is shown.", default=1)

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        if not 0 < len(self.names) * self.copies <= limits.REPEATS:
            raise error(None, f"it takes 1 to {limits.REPEATS:,} pieces", 'change its "names"')
        forms = [form for name in self.names for form in [canvas.piece(name, self.side)] * self.copies]
        forms = forms[-_SEEN_OF_A_STACK:] if self.arrange == "stack" else forms
        places = list(_ARRANGEMENTS[self.arrange]([form.size for form in forms]))
        left, top, right, bottom = geometry.bounds(
            corner for form, place in zip(forms, places, strict=True) for corner in geometry.corners(form.box, place)
        )
        laid = [Group([form], then(place, shift(-left, -top))) for form, place in zip(forms, places, strict=True)]
        whole = Form(laid, (0, 0, right - left, bottom - top))
        return fitted_in(whole, replace(frame, size=whole.size) if frame.size == (None, None) else frame, Fit())

    def reads(self) -> Iterator[Read]:
        return (Read("piece", name, self.side) for name in self.names)


def _row(sizes: Sequence[Point]) -> Iterator[Matrix]:
    x, gap = 0.0, max(width for width, _ in sizes) / 14
    for width, height in sizes:
        yield shift(x, -height / 2)
        x += width + gap


def _stack(sizes: Sequence[Point]) -> Iterator[Matrix]:
    step = max(min(sizes[-1]), 45) / (28 + 3 * len(sizes))
    for index, (width, height) in enumerate(sizes):
        yield shift(-width / 2 - index * step * 0.6, -height / 2 - index * step)


def _round_a_pivot(sizes: Sequence[Point], step: float, radius: float) -> Iterator[Matrix]:
    """Turns the pieces round a pivot that lies `radius` below their lower edges."""
    for index, (width, height) in enumerate(sizes):
        yield then(shift(-width / 2, -height - radius), turn(step * (index - (len(sizes) - 1) / 2)))


def _fan(sizes: Sequence[Point]) -> Iterator[Matrix]:
    """Spreads the pieces on the table, so that most of each face shows."""
    step = min(8, 50 / len(sizes))
    return _round_a_pivot(sizes, step, max(width for width, _ in sizes) * 0.55 * 57.3 / step)


def _hand(sizes: Sequence[Point]) -> Iterator[Matrix]:
    """Holds the pieces at the bottom, so that their top left corners show."""
    return _round_a_pivot(sizes, min(15, 85 / len(sizes)), max(height for _, height in sizes) * 0.3)


_ARRANGEMENTS = {"row": _row, "stack": _stack, "fan": _fan, "hand": _hand}
