"""Where resvg differs from browsers in things that artists use, the file is rewritten so that it draws the same."""

import math
from contextlib import suppress
from xml.etree.ElementTree import Element

from generator.faces.svg.markup import SPACE
from generator.faces.svg.values import NotExact, length

_CHANNELS = "RGBA"


def repair(root: Element) -> None:
    for node in list(root.iter()):
        if node.get("white-space", "").startswith("pre"):
            node.set(SPACE, "preserve")
        if node.tag == "filter" and node.get("primitiveUnits") != "objectBoundingBox":
            for step in node.findall("feDisplacementMap"):
                with suppress(NotExact):
                    _repair_displacement(node, step)


def _repair_displacement(steps: Element, step: Element) -> None:
    """Undoes two faults: resvg applies the scale twice, and reads the map's colours multiplied by their alpha."""
    scale, index = length(step.get("scale", "0")), list(steps).index(step)
    before = steps[index - 1].attrib.setdefault("result", f"before-map-{index}") if index else "SourceGraphic"
    rows = []
    for axis in "xy":
        chosen = step.get(f"{axis}ChannelSelector", "A")
        row = [math.copysign(1 if channel == chosen else 0, scale) for channel in _CHANNELS]
        rows += [*row, int(scale < 0)]
    values = " ".join(map(str, [*rows, *[0] * 9, 1]))
    opaque = Element("feColorMatrix", {"in": step.get("in2", before), "values": values, "result": f"map-{index}"})
    if space := step.get("color-interpolation-filters"):
        opaque.set("color-interpolation-filters", space)
    steps.insert(index, opaque)
    step.attrib |= {"in": step.get("in", before), "in2": f"map-{index}", "scale": str(math.sqrt(abs(scale)))}
    step.attrib |= {"xChannelSelector": "R", "yChannelSelector": "G"}
