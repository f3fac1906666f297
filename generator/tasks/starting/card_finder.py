"""Finds the cards on a picture of a page: between its cut marks, or else by their own edges."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from generator.faces.geometry import Box, Point
from generator.tasks.starting.sizes import USUAL

PER_MM = 8
Pixels = NDArray[np.int16]
"""A page: rows, columns, and red, green and blue."""
Mask = NDArray[np.bool_]
Spans = list[tuple[float, float]]

_SMALLEST = 18 * PER_MM
_SMALLEST_OF_SEVERAL = 38 * PER_MM
_PAPER = 245
_WIDEST_MARK = 0.8 * PER_MM
_SHORTEST_MARK = 1 * PER_MM
_EDGE = 24


def between_marks(page: Pixels) -> list[Box]:
    """Gives the cells of the grid that the marks in the margins show, in millimetres."""
    ink = _ink(page)
    across, down = _cells(_marks(ink)), _cells(_marks(ink.T))
    return _grid(across, down)


def by_their_edges(page: Pixels) -> list[Box]:
    """Parts the page at its white gutters, and then each block where cards touch."""
    ink = _ink(page)
    cards = []
    for left, top, right, bottom in _blocks(ink, 0, 0):
        columns, rows = _division(page[top:bottom, left:right])
        cards += _grid(_shares(left, right, columns), _shares(top, bottom, rows))
    return cards


def in_a_grid(page: Pixels, grid: Point) -> list[Box]:
    """Divides what the cards cover into the columns and rows that the designer gave."""
    found = between_marks(page) or by_their_edges(page) or [(0, 0, page.shape[1] / PER_MM, page.shape[0] / PER_MM)]
    left, top = (min(box[way] for box in found) * PER_MM for way in (0, 1))
    right, bottom = (max(box[way] + box[way + 2] for box in found) * PER_MM for way in (0, 1))
    return _grid(_shares(left, right, int(grid[0])), _shares(top, bottom, int(grid[1])))


def inside(page: Pixels, box: Box) -> Pixels:
    """Gives a card's pixels, without its edge and any marks there."""
    x, y, width, height = (round(side * PER_MM) for side in box)
    inset = 2 * PER_MM
    return page[y + inset : y + height - inset, x + inset : x + width - inset]


def is_blank(page: Pixels, box: Box) -> bool:
    return not (inside(page, box) < _PAPER).any()


def _ink(page: Pixels) -> Mask:
    return _in_any_colour(page < _PAPER)


def _in_any_colour(found: Mask) -> Mask:
    # NumPy's own "any" is many times slower along so short an axis.
    return found[..., 0] | found[..., 1] | found[..., 2]


def _grid(across: Spans, down: Spans) -> list[Box]:
    boxes = [(left, top, right - left, bottom - top) for top, bottom in down for left, right in across]
    return [(x / PER_MM, y / PER_MM, width / PER_MM, height / PER_MM) for x, y, width, height in boxes]


def _shares(start: float, end: float, count: int) -> Spans:
    return list(pairwise(start + (end - start) * index / count for index in range(count + 1)))


def _inked(ink: Mask, axis: int) -> list[tuple[int, int]]:
    """Gives the start and the end of each stretch of columns (axis 0) or rows (axis 1) that hold ink."""
    changes = np.flatnonzero(np.diff(ink.any(axis=axis), prepend=False, append=False)).tolist()
    return list(zip(changes[::2], changes[1::2], strict=True))


def _marks(ink: Mask) -> list[float]:
    """Finds the thin upright lines that stand alone in the margin above the cards, or else below them."""
    return max(_marks_above(ink), _marks_above(ink[::-1]), key=lambda marks: len(_cells(marks)))


def _marks_above(ink: Mask) -> list[float]:
    # The cards start at the first row with a long stretch of ink, or with ink in many places.
    busy = np.flatnonzero(ink.mean(axis=1) > 0.25)
    margin = ink[: busy[0] if len(busy) else len(ink) // 4]
    best: list[float] = []
    for top in range(0, len(margin) - _SHORTEST_MARK, _SHORTEST_MARK // 2):
        band = margin[top : top + _SHORTEST_MARK]
        whole, strokes = np.asarray(band.all(axis=0)), _inked(band, 0)
        found = [(start + end) / 2 for start, end in strokes if end - start <= _WIDEST_MARK and whole[start:end].any()]
        # A line of text has thin strokes too, but many others beside them.
        if len(strokes) - len(found) <= 2 and len(_cells(found)) > len(_cells(best)):
            best = found
    return best


def _cells(marks: Sequence[float]) -> Spans:
    """Keeps the spans between marks that have the commonest card's width. The others are gaps."""
    spans = [(start, end) for start, end in pairwise(marks) if end - start >= _SMALLEST]
    widths = Counter({span: sum(abs((span[1] - span[0]) - (b - a)) <= 4 for a, b in spans) for span in spans})
    if not widths:
        return []
    start, end = widths.most_common(1)[0][0]
    return [(a, b) for a, b in spans if abs((end - start) - (b - a)) <= 4]


def _blocks(ink: Mask, left: int, top: int) -> Iterator[tuple[int, int, int, int]]:
    """Cuts along white rows and columns until none is left. What is too small for a card is dropped."""
    rows = [run for run in _inked(ink, 1) if run[1] - run[0] >= _SMALLEST]
    for start, end in rows:
        for first, last in _inked(ink[start:end], 0):
            if last - first < _SMALLEST:
                continue
            if (last - first, end - start) == ink.shape[::-1]:
                yield from _without_marks(ink, left, top)
            else:
                yield from _blocks(ink[start:end, first:last], left + first, top + start)


def _without_marks(ink: Mask, left: int, top: int) -> Iterator[tuple[int, int, int, int]]:
    """Trims a block to its outermost rows and columns that are well filled."""
    rows, columns = (np.flatnonzero(ink.mean(axis=way) > 0.2) for way in (1, 0))
    if len(rows) and len(columns) and min(rows[-1] - rows[0], columns[-1] - columns[0]) >= _SMALLEST:
        yield left + int(columns[0]), top + int(rows[0]), left + int(columns[-1]) + 1, top + int(rows[-1]) + 1


def _division(block: Pixels) -> tuple[int, int]:
    """Counts the columns and rows of cards in a block: by a usual size that divides it, or else by its edges."""
    height, width = (side / PER_MM for side in block.shape[:2])
    seen = _count(block), _count(block.transpose(1, 0, 2))
    fitting = []
    for size in USUAL.values():
        columns, rows = max(round(width / size[0]), 1), max(round(height / size[1]), 1)
        if abs(columns * size[0] - width) < 0.8 and abs(rows * size[1] - height) < 0.8:
            fitting.append((columns, rows))
    return seen if seen in fitting or not fitting else fitting[0]


def _count(block: Pixels) -> int:
    """Finds the most equal columns that are parted by long edges, or that look alike."""
    width = block.shape[1]
    edges = _in_any_colour(np.abs(block[:, 2:] - block[:, :-2]) > _EDGE).mean(axis=0)
    for count in range(width // _SMALLEST_OF_SEVERAL, 1, -1):
        cuts = [round(width * index / count) for index in range(1, count)]
        if all(edges[cut - 4 : cut + 3].max() > 0.45 for cut in cuts):
            return count
        # Cards with borders of one colour show no edge where they touch, but their frames repeat.
        profile = np.convolve(edges, np.ones(5), "same")
        pitch = cuts[0]
        here, there = profile[6 : -pitch - 6], profile[pitch + 6 : -6]
        if here.std() and there.std() and here.max() > 1 and np.corrcoef(here, there)[0, 1] > 0.75:
            return count
    return 1
