"""Rows and columns: where each child goes, given its size."""

from collections.abc import Mapping, Sequence
from typing import Any

from generator.faces.geometry import Point
from generator.source.diagnostics import error

_SHARE = {"start": 0.0, "center": 0.5, "end": 1.0, "spread": 0.0}


def arrange(
    sizes: Sequence[Point], room: tuple[float | None, float | None], given: Mapping[str, Any], axis: int
) -> tuple[list[Point], Point]:
    """Each child's corner, and the size of the whole. `axis` is 0 for a row; a side of None is as large as needed."""
    gap, along, across = given["gap"], room[axis], room[1 - axis]
    lines: list[list[Point]] = [[]]
    for size in sizes:
        if given["wrap"] and along is not None and lines[-1] and _length([*lines[-1], size], gap, axis) > along + 1e-4:
            lines.append([])
        lines[-1].append(size)
    depths = [max((size[1 - axis] for size in line), default=0) for line in lines]
    needed = (max(_length(line, gap, axis) for line in lines), sum(depths) + gap * (len(lines) - 1))
    along, across = needed[0] if along is None else along, needed[1] if across is None else across
    for need, has, way in zip(needed, (along, across), (axis, 1 - axis), strict=True):
        if need > has + 0.01:
            message = (
                f"the {('row', 'column')[axis]} needs {need:.1f} mm of {('width', 'height')[way]} and has {has:.1f}"
            )
            raise error(None, message, 'enlarge it, make its elements smaller, or set "wrap: true"')
    corners: list[Point] = []
    edge = (across - needed[1]) * _SHARE[given["align"]]
    for line, depth in zip(lines, depths, strict=True):
        spare = along - _length(line, gap, axis)
        at = spare * _SHARE[given["justify"]]
        for size in line:
            side = edge + (depth - size[1 - axis]) * _SHARE[given["align"]]
            corners.append((side, at) if axis else (at, side))
            at += size[axis] + gap + (spare / max(len(line) - 1, 1) if given["justify"] == "spread" else 0)
        edge += depth + gap
    return corners, (across, along) if axis else (along, across)


def _length(line: Sequence[Point], gap: float, axis: int) -> float:
    return sum(size[axis] for size in line) + gap * max(len(line) - 1, 0)
