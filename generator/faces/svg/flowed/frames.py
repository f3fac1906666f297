"""The frames in which Inkscape's flowed text runs: a flowRegion, a shape-inside, or an inline-size."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple
from xml.etree.ElementTree import Element

from generator.faces import geometry
from generator.faces.geometry import Box, Path
from generator.faces.svg.document import Document
from generator.faces.svg.values import NUMBER, length
from generator.faces.svg.vectors import outline_of

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

Stretch = tuple[float, float]
"""From left to right."""
ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}


class FlowFrame(NamedTuple):
    """One with no `area` is all of its box. One with no bottom has the first line's baseline as its top."""

    box: Box
    area: "BaseGeometry | None" = None

    @property
    def is_endless(self) -> bool:
        return self.box[3] == math.inf

    def stretches(self, top: float, bottom: float) -> list[Stretch]:
        """Gives the room for a line whose letters reach from `top` to `bottom`."""
        left, _, right, _ = self.box
        if self.area is None:
            return [(left, right)]
        import shapely

        outside = shapely.box(left, top, right, bottom).difference(self.area)
        blocked = sorted((part.bounds[0], part.bounds[2]) for part in shapely.get_parts(outside) if part.area > 1e-9)
        free = []
        for start, end in [*blocked, (right, right)]:
            if start > left:
                free.append((left, start))
            left = max(left, end)
        return free


def frames_of(text: Element, document: Document, inherited: Mapping[str, str]) -> list[FlowFrame]:
    """Gives none for a text that does not flow. Raises NotExact for a frame that is no plain shape."""
    style = document.flow_styles[text]
    if text.tag == "flowRoot":
        shapes = [shape for region in text.findall("flowRegion") for shape in region]
        excluded = [shape for region in text.findall("flowRegionExclude") for shape in region]
    else:
        shapes, excluded = (_linked(style.get(name, ""), document) for name in ("shape-inside", "shape-subtract"))
    if not shapes:
        return _of_inline_size(text, style.get("inline-size", ""), inherited)
    padding = length(style.get("shape-padding", "0"))
    holes = [outline_of(shape, document) for shape in excluded]
    frames = [_frame(outline_of(shape, document), holes, padding) for shape in shapes]
    return [frame for frame in frames if frame.box[0] < frame.box[2] and frame.box[1] < frame.box[3]]


def _linked(value: str, document: Document) -> list[Element]:
    names = re.findall(r"""url\(\s*["']?#([^"')\s]+)""", value)
    return [document.by_id[name] for name in names if name in document.by_id]


def _of_inline_size(text: Element, typed: str, inherited: Mapping[str, str]) -> list[FlowFrame]:
    if not re.match(NUMBER, typed) or length(typed) <= 0:
        return []
    width = length(typed)
    x, y = (length(_first(text, name)) for name in "xy")
    share = ANCHORS.get(inherited.get("text-anchor", ""), 0)
    left = x - width * (1 - share if inherited.get("direction") == "rtl" else share)
    return [FlowFrame((left, y, left + width, math.inf))]


def _first(text: Element, axis: str) -> str:
    """Gives the first coordinate of a text, or else of its first line."""
    typed = next((node.attrib[axis] for node in text.iter() if node.get(axis, "").strip()), "0")
    return typed.replace(",", " ").split()[0]


def _frame(outline: Path, holes: Sequence[Path], padding: float) -> FlowFrame:
    points = geometry.points_of(outline)
    left, top, right, bottom = box = geometry.bounds(points)
    if not points or (not holes and set(points) == set(geometry.corners(box))):
        return FlowFrame((left + padding, top + padding, right - padding, bottom - padding))
    from generator.faces.cut import contours

    area: BaseGeometry = contours.area_of(outline).buffer(-padding)
    for hole in holes:
        area = area.difference(contours.area_of(hole))
    return FlowFrame((0, 0, 0, 0)) if area.is_empty else FlowFrame(area.bounds, area)
