"""The plain part of SVG, as the nodes of a drawing. Whatever they cannot show exactly raises NotExact."""

import math
import re
from collections.abc import Mapping
from functools import cached_property
from xml.etree.ElementTree import Element

from generator.faces import geometry
from generator.faces.colouring.paints import fitted
from generator.faces.drawing import BLACK, Bitmap, Colour, Gradient, Group, Node, Paint, Shape, Stroke
from generator.faces.geometry import IDENTITY, Path, shift, then
from generator.faces.images.pictures import Picture
from generator.faces.svg import allowed, paths
from generator.faces.svg.document import Document, children_of
from generator.faces.svg.values import NotExact, colour_of, length, numbers, path_of, transform, view
from generator.source import effort

Style = Mapping[str, str]
_PAINT_ORDER = re.compile(r"normal|((fill|stroke|markers)\b\s*){1,3}")


def as_vectors(document: Document, colour: Colour) -> list[Node]:
    root, (width, height) = document.root, document.size
    allowed.check(root)
    if root.attrib.keys() & {"transform", "clip-path"} or root.get("display") == "none":
        raise NotExact("an effect on the whole")
    box = numbers(root.get("viewBox", "")) or [0, 0, width, height]
    matrix = view(box, width, height, root.get("preserveAspectRatio", ""))
    inside = _Reader(document, colour, box).children(root, _inherited(root.attrib, allowed.INHERITED))
    return [Group(inside, matrix, opacity=_opacity(root.attrib, "opacity"))]


def outline_of(shape: Element, document: Document) -> Path:
    """Gives the path of a plain shape, or of the one that a <use> shows, with their transforms."""
    reader = _Reader(document, BLACK, numbers(document.root.get("viewBox", "")) or [0, 0, *document.size])
    matrix = transform(shape.get("transform", ""))
    if shape.tag == "use":
        moved = shift(*reader.at(shape.attrib, "x", "y"))
        shape = document.by_id.get(shape.get("href", "")[1:], shape)
        matrix = then(transform(shape.get("transform", "")), moved, matrix)
    return geometry.transformed(reader.path(shape), matrix)


def _inherited(own: Style, parent: Style) -> Style:
    style = {name: value if own.get(name, "inherit") == "inherit" else own[name] for name, value in parent.items()}
    return style | {"color": parent["color"]} if style["color"] == "currentColor" else style


def _opacity(style: Style, name: str) -> float:
    return _share(style.get(name, "1"))


def _share(text: str) -> float:
    if text.rstrip()[-1:].isalpha():
        raise NotExact(text)
    return min(max(length(text), 0), 1)


class _Reader:
    def __init__(self, document: Document, colour: Colour, box: list[float]) -> None:
        self.document, self.colour = document, colour
        self.size = (box[2], box[3])
        self._open: list[Element] = []

    def children(self, node: Element, style: Style) -> list[Node]:
        return [drawn for child in children_of(node) for drawn in self.draw(child, style)]

    def at(self, own: Style, *names: str) -> list[float]:
        def whole(name: str) -> float:
            if name == "r":
                return self.diagonal
            return self.size[1] if "y" in name or name == "height" else self.size[0]

        return [length(own.get(name, "0"), whole(name)) for name in names]

    @property
    def diagonal(self) -> float:
        return math.hypot(*self.size) / math.sqrt(2)

    @cached_property
    def _parents(self) -> dict[Element, Element]:
        return {child: node for node in self.document.root.iter() for child in node}

    def lineage(self, node: Element) -> list[Element]:
        """Lists a node and those round it. A definition inherits from those, and not from what uses it."""
        return [node, *self.lineage(self._parents[node])] if node in self._parents else [node]

    def target(self, reference: str, *tags: str) -> Element:
        link = re.fullmatch(r"""#(.+)|url\(["']?#([^"')]+)["']?\)""", reference)
        node = self.document.by_id.get(link[1] or link[2]) if link else None
        if node is None or (tags and node.tag not in tags):
            raise NotExact(reference)
        allowed.check(node)
        return node

    def draw(self, node: Element, parent: Style) -> list[Node]:
        own = node.attrib
        if own.get("display") == "none" or (node.tag in ("text", "flowRoot") and not "".join(node.itertext()).strip()):
            return []
        allowed.check(node)
        if node in self._open or "requiredExtensions" in own:
            raise NotExact("a loop")
        self._open.append(node)
        drawn = self.content(node, _inherited(own, parent))
        self._open.pop()
        if not drawn:
            return []
        clip = self.clip(node) if own.get("clip-path", "none") != "none" else None
        matrix, opacity = transform(own.get("transform", "")), _opacity(own, "opacity")
        return [Group(drawn, matrix, clip, opacity)] if clip or opacity < 1 or matrix is not IDENTITY else drawn

    def content(self, node: Element, style: Style) -> list[Node]:
        own = node.attrib
        if node.tag in ("g", "a", "switch"):
            return self.children(node, style)
        if node.tag == "svg":
            return self.viewport(node, own, style)
        if node.tag == "use":
            used = self.target(own.get("href", ""))
            if used.tag not in ("symbol", "svg"):
                return [Group(self.draw(used, style), shift(*self.at(own, "x", "y")))]
            if used.attrib.keys() & {"x", "y", "transform", "opacity", "clip-path", "display"} or "overflow" in own:
                raise NotExact("a symbol with effects")
            return self.viewport(used, {**used.attrib, **own}, _inherited(used.attrib, style))
        if style["visibility"] != "visible":
            return []
        if node.tag == "image":
            return self.image(node)
        return self.shapes(node, style)

    def viewport(self, node: Element, own: Style, style: Style) -> list[Node]:
        x, y, width, height = self.at({"width": "100%", "height": "100%", **own}, "x", "y", "width", "height")
        box = numbers(own.get("viewBox", "")) or [0, 0, width, height]
        matrix = view(box, width, height, own.get("preserveAspectRatio", ""))
        outer, self.size = self.size, (box[2], box[3])
        inside = Group(self.children(node, style), matrix)
        self.size = outer
        clip = None if own.get("overflow") in ("visible", "auto") else geometry.rectangle(0, 0, width, height)
        return [Group([inside], shift(x, y), clip)]

    def image(self, node: Element) -> list[Node]:
        own, picture = node.attrib, self.document.images.get(node)
        if not isinstance(picture, Picture) or ("width" in own) != ("height" in own):
            raise NotExact("an image")
        sized = {"width": str(picture.size[0]), "height": str(picture.size[1]), **own}
        x, y, width, height = self.at(sized, "x", "y", "width", "height")
        matrix = view([0, 0, *picture.size], width, height, own.get("preserveAspectRatio", ""))
        bitmap = Bitmap(picture, then(geometry.scale(*picture.size), matrix))
        return [Group([bitmap], shift(x, y), geometry.rectangle(0, 0, width, height))]

    def path(self, node: Element) -> Path:
        tag, own = node.tag, node.attrib
        if tag not in allowed.SHAPES:
            raise NotExact(tag)
        effort.spend(len(own.get("d") or own.get("points", "")) // 20)
        if tag == "path":
            return path_of(own.get("d", ""))
        if tag in ("line", "polyline", "polygon"):
            flat = self.at(own, "x1", "y1", "x2", "y2") if tag == "line" else numbers(own.get("points", ""))
            return geometry.polyline(list(zip(flat[::2], flat[1::2], strict=False)), closed=tag == "polygon")
        radii = ("r", "r") if tag == "circle" else ("rx" if "rx" in own else "ry", "ry" if "ry" in own else "rx")
        rx, ry = self.at(own, *radii)
        if min(rx, ry) < 0:
            raise NotExact("a radius")
        if tag == "rect":
            x, y, width, height = self.at(own, "x", "y", "width", "height")
            return geometry.rectangle(x, y, width, height, ry and rx, ry) if width > 0 and height > 0 else ()
        x, y = self.at(own, "cx", "cy")
        return geometry.ellipse(x - rx, y - ry, 2 * rx, 2 * ry) if rx and ry else ()

    def shapes(self, node: Element, style: Style) -> list[Node]:
        if not (path := self.path(node)):
            return []
        fill, stroke = self.paint("fill", style, path), self.stroke(style, path)
        if stroke and stroke.dash and node.tag in ("circle", "ellipse"):
            path = paths.from_the_right(path)
        if not (fill or stroke):
            return []
        if not _PAINT_ORDER.fullmatch(style["paint-order"]):
            raise NotExact("paint-order")
        even_odd = style["fill-rule"] == "evenodd"
        if fill and stroke and style["paint-order"].replace("markers", "").strip().startswith("stroke"):
            return [Shape(path, None, stroke), Shape(path, fill, None, even_odd)]
        return [Shape(path, fill, stroke, even_odd)]

    def stroke(self, style: Style, path: Path) -> Stroke | None:
        paint = self.paint("stroke", style, path)
        width = length(style["stroke-width"], self.diagonal) if paint else 0
        if not paint or not width:
            return None
        dashes = style["stroke-dasharray"]
        dash = () if dashes == "none" else tuple(numbers(dashes.replace("px", "")))
        cap, join, limit = style["stroke-linecap"], style["stroke-linejoin"], length(style["stroke-miterlimit"])
        if isinstance(paint, Gradient) or min(width, limit - 1, *dash) < 0 or (cap == "square" and paths.has_dot(path)):
            raise NotExact("a stroke")
        if any(dash) and (length(style["stroke-dashoffset"]) or 0 in dash):
            raise NotExact("dashes")
        stroke = Stroke(paint, width, dash if any(dash) else (), cap, join)
        # The limit is stated only where it shows, as a face's operators are its fingerprint in old print records.
        shows = join == "miter" and any((miter > limit) != (miter > stroke.miter_limit) for miter in paths.miters(path))
        return stroke._replace(miter_limit=limit) if shows else stroke

    def paint(self, part: str, style: Style, path: Path) -> Paint | None:
        value, opacity = style[part], _opacity(style, f"{part}-opacity")
        if value.startswith("url("):
            return self.gradient(value, opacity, path)
        if value == "none":
            return None
        return self.solid(style["color"] if value == "currentColor" else value, opacity)

    def solid(self, value: str, opacity: float) -> Colour:
        if (colour := self.colour if value == "currentColor" else colour_of(value)) is None:
            raise NotExact(value)
        return colour._replace(alpha=colour.alpha * opacity)

    def gradient(self, link: str, opacity: float, path: Path) -> Paint | None:
        chain: list[Element] = []
        while link:
            node = self.target(link, "linearGradient", "radialGradient")
            if node in chain:
                raise NotExact("a loop")
            chain.append(node)
            link = node.get("href", "")
        stops = self.stops(next((node for node in chain if len(node)), chain[0]), opacity)
        if len(stops) < 2:
            return stops[0][1] if stops else None
        own = {"x2": "100%", "cx": "50%", "cy": "50%", "r": "50%"}
        for node in reversed(chain):
            own |= node.attrib
        own = {"fx": own["cx"], "fy": own["cy"], **own}
        relative, linear = own.get("gradientUnits") != "userSpaceOnUse", chain[0].tag == "linearGradient"
        names = ("x1", "y1", "x2", "y2") if linear else ("fx", "fy", "fr", "cx", "cy", "r")
        span = [length(own.get(name, "0")) for name in names] if relative else self.at(own, *names)
        matrix, box = transform(own.get("gradientTransform", "")), paths.exact_bounds(path)
        is_sound = span[:2] != span[2:] if linear else math.dist(span[:2], span[3:5]) < span[5]
        if not is_sound or not geometry.stretch(matrix) or (relative and (box[0] == box[2] or box[1] == box[3])):
            raise NotExact("a gradient with no extent")
        gradient = Gradient(tuple(span), tuple(stops), matrix)
        return fitted(gradient, box) if relative else gradient

    def stops(self, gradient: Element, opacity: float) -> list[tuple[float, Colour]]:
        stops: list[tuple[float, Colour]] = []
        effort.spend(len(gradient))
        for mark in children_of(gradient):
            allowed.check(mark)
            value = mark.get("stop-color", "black")
            is_recoloured = value == "currentColor" and any("color" in node.attrib for node in self.lineage(mark))
            if mark.tag != "stop" or is_recoloured:
                raise NotExact("a stop")
            offset = max(_share(mark.get("offset", "0")), stops[-1][0] if stops else 0)
            stops.append((offset, self.solid(value, opacity * _opacity(mark.attrib, "stop-opacity"))))
        # A PDF has no room for a colour that shows only before the start, or after the end.
        if len(stops) > 1 and (stops[1][0] == 0 or stops[-2][0] == 1):
            raise NotExact("a stop")
        return stops

    def clip(self, clipped: Element) -> Path:
        """Reads a clip of one shape. Several would have to be joined."""
        node = self.target(clipped.attrib["clip-path"], "clipPath")
        parts = list(children_of(node))
        if len(parts) != 1:
            raise NotExact("a clip")
        shape = parts[0]
        allowed.check(shape)
        matrix = transform(node.get("transform", ""))
        if node.get("clipPathUnits") == "objectBoundingBox":
            if clipped.tag not in allowed.SHAPES:
                raise NotExact("a clip")
            left, top, right, bottom = paths.exact_bounds(self.path(clipped))
            matrix = then((right - left, 0, 0, bottom - top, left, top), matrix)
        matrix = then(transform(shape.get("transform", "")), matrix)
        if shape.tag == "use":
            shape = self.target(shape.get("href", ""))
            parts.append(shape)
            matrix = then(transform(shape.get("transform", "")), shift(*self.at(parts[0].attrib, "x", "y")), matrix)
        for part in (node, *parts):
            is_hidden = part.get("display") == "none" or part.get("visibility", "visible") != "visible"
            if is_hidden or "clip-path" in part.attrib:
                raise NotExact("a clip")
        is_plain = shape.tag in ("rect", "circle", "ellipse")
        if not is_plain and any(part.get("clip-rule") == "evenodd" for part in (*parts, *self.lineage(node))):
            raise NotExact("clip-rule")
        path = self.path(shape)
        if not path or not geometry.stretch(matrix):
            raise NotExact("an empty clip")
        return geometry.transformed(path, matrix)
