"""An SVG file made ready to draw: its styles are attributes, and each link is loaded from the project or gone."""

import base64
import posixpath
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element

from generator import limits
from generator.faces.drawing import Read
from generator.faces.geometry import Point
from generator.faces.images.checking import read_picture
from generator.faces.images.pictures import Picture
from generator.faces.svg import css
from generator.faces.svg.markup import TOO_MANY, drop_namespaces, is_svg, parsed, refusing
from generator.faces.svg.values import NUMBER, NotExact, length, numbers
from generator.source.diagnostics import Failed, Place, Problem, located
from generator.source.folder import Folder

NOTES = frozenset({"title", "desc", "metadata", "style", "script", "view"})
DEFINITIONS = frozenset(
    {"defs", "symbol", "clipPath", "mask", "marker", "pattern", "filter", "linearGradient", "radialGradient"}
)
"""These show only where something refers to them."""
_WHOLE_TEXTS = ("text", "flowRoot")
_TEXTS = (*_WHOLE_TEXTS, "tspan", "textPath", "a", "flowDiv", "flowPara", "flowSpan", "flowLine")
_ROLE = "{http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd}role"
_REFERRING = ("fill", "stroke", "clip-path", "mask", "filter", "marker-start", "marker-mid", "marker-end")
_URL = re.compile(r"url\(\s*+[\"']?+([^\"')]*+)")
_WIDE_COLOUR = re.compile(r"\b((ok)?(lab|lch)|color(-mix)?|light-dark)\(")
_NOT_DRAWN = {
    "foreignObject": "HTML (foreignObject)",
    **dict.fromkeys(("meshgradient", "meshGradient"), "a mesh gradient"),
    "hatch": "a hatch",
    **dict.fromkeys(("animate", "animateTransform", "animateMotion", "set"), "animation"),
}


class TextStyle(NamedTuple):
    family: str = ""
    weight: str = "normal"
    slant: str = "normal"

    def inside(self, node: Element) -> "TextStyle":
        own = (node.get(name, "inherit") for name in ("font-family", "font-weight", "font-style"))
        return TextStyle(*(outer if value == "inherit" else value for value, outer in zip(own, self, strict=True)))

    @property
    def is_bold(self) -> bool:
        return self.weight in ("bold", "bolder", "600", "700", "800", "900")


class Document(NamedTuple):
    """A loaded SVG file. `size` is in the pixels of CSS, and `images` has what each <image> shows.

    `flow_styles` has the properties that only flowed text heeds, for each element that shows.
    """

    name: str
    root: Element
    size: Point
    by_id: Mapping[str, Element]
    images: "dict[Element, Picture | Document]"
    flow_styles: dict[Element, dict[str, str]]


class Loader:
    """Loads a file with those that it shows. The limits hold for them all together."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.reads: set[Read] = set()
        self.warnings: dict[Problem, None] = {}
        self.letters: dict[TextStyle, set[str]] = {}
        self._shapes = self._bytes = 0

    def warn(self, name: str, message: str, hint: str) -> None:
        self.warnings[Problem(Place(name), message, hint, "warning")] = None

    def load(self, data: bytes, name: str, depth: int = 0) -> Document:
        with refusing(name):
            root = parsed(data)
            passed_over = css.apply_styles(root)
            flow_styles = {node: _take_flow_style(node) for node in root.iter()}
            drop_namespaces(root)
            by_id = {node.attrib["id"]: node for node in reversed(list(root.iter())) if "id" in node.attrib}
            document = Document(name, root, _size(root), by_id, {}, {})
            shown: dict[Element, None] = {}
            self._visit(root, document, TextStyle(), shown, (root,) * depth)
            for node in shown:
                document.flow_styles[node] = flow_styles[node]
                passed_over += _not_drawn(node)
                self._load_link(node, document, depth)
            for node in root.iter():
                # resvg takes the link of a picture for a path, and opens it.
                if node not in shown or not _stays_inside(node, by_id):
                    node.attrib.pop("href", None)
        for what in passed_over:
            hint = "turn it into plain shapes in your drawing program, or export the art as PNG"
            self.warn(name, f"the SVG file uses {what}, which does not print", hint)
        return document

    def _visit(
        self,
        node: Element,
        document: Document,
        style: TextStyle,
        shown: dict[Element, None],
        trail: tuple[Element, ...],
    ) -> None:
        """Notes all that the node shows. A hidden layer often holds a link to a sketch that is long gone."""
        self._shapes += 1 + len(node.get("d", "")) // 400
        if self._shapes > limits.SVG_SHAPES or len(trail) > limits.NESTING:
            raise ValueError(TOO_MANY)
        if node.get("display") == "none" and node.tag not in DEFINITIONS:
            return
        shown[node], trail = None, (*trail, node)
        style = style.inside(node)
        if node.tag in _TEXTS and any(outer.tag in _WHOLE_TEXTS for outer in trail):
            text = "".join([node.text or "", *(child.tail or "" for child in node)])
            if letters := set(unicodedata.normalize("NFC", "".join(text.split()))):
                self.letters.setdefault(style, set()).update(letters)
        for child in children_of(node):
            self._visit(child, document, style, shown, trail)
        for link in _links(node):
            if not link.startswith("#"):
                raise ValueError(f"it refers to {link[:40]!r}, outside the file")
            target = document.by_id.get(link[1:])
            if target is not None and target not in (trail if node.tag == "use" else shown):
                self._visit(target, document, style, shown, trail)

    def _load_link(self, node: Element, document: Document, depth: int) -> None:
        link = node.get("href", "").strip()
        if node.tag not in ("image", "feImage") or not link or link.startswith("#"):
            return
        if node.tag == "image" and "0" in (node.get("width"), node.get("height")):
            return
        name, path = document.name, None
        if link.startswith("data:"):
            head, _, body = link.partition(",")
            data = unquote_to_bytes(body)
            data = base64.b64decode(data + b"==") if head.endswith("base64") else data
        else:
            is_whole = re.match(r"[a-zA-Z][\w+.-]*:|[/\\]", link)
            try:
                path = self.folder.find(link if is_whole else posixpath.join(posixpath.dirname(name), unquote(link)))
            except Failed as failure:
                raise located(failure, Place(name)) from None
            name, data = self.folder.label(path), self.folder.read(path, limits.IMAGE_BYTES)
            self.reads.add(Read("file", name))
        self._bytes += len(data)
        if self._bytes > limits.IMAGE_BYTES:
            raise ValueError(f"its pictures have more than {limits.IMAGE_BYTES // limits.MB} MB in all")
        if is_svg(data):
            # Each file inside another is encoded once more, so it counts for several levels.
            document.images[node] = self.load(data, name, depth + 8)
        else:
            document.images[node] = read_picture(data, name, str(path) if path else None)


def children_of(node: Element) -> Iterator[Element]:
    """Gives the children that may show. What follows the first sure child of a <switch> never does."""
    if node.tag == "foreignObject":
        return
    for child in node:
        if child.tag in NOTES or child.tag in DEFINITIONS or "requiredExtensions" in child.attrib:
            continue
        # Diagram editors put plain text after their HTML, for programs such as this.
        if node.tag == "switch" and child.tag == "foreignObject":
            continue
        yield child
        if node.tag == "switch" and not child.attrib.keys() & {"systemLanguage", "requiredFeatures"}:
            return


def _take_flow_style(node: Element) -> dict[str, str]:
    names = [name for name in node.attrib if name.startswith(css.FLOW)]
    style = {name.removeprefix(css.FLOW): node.attrib.pop(name) for name in names}
    if _ROLE in node.attrib:
        style["role"] = node.attrib[_ROLE]
    return style


def _links(node: Element) -> Iterator[str]:
    for name in _REFERRING:
        yield from (link.strip() for link in _URL.findall(node.get(name, "")) if link.strip())
    link = node.get("href", "").strip()
    if link and node.tag not in ("a", "image") and (node.tag != "feImage" or link.startswith("#")):
        yield link


def _stays_inside(node: Element, by_id: Mapping[str, Element]) -> bool:
    link = node.get("href", "").strip()
    if node.tag == "image" or (node.tag == "feImage" and re.search(r"[/\\]", link)):
        return False
    return link.startswith("#") and link[1:] in by_id


def _not_drawn(node: Element) -> Iterator[str]:
    """Names what resvg would leave out."""
    if node.tag in _NOT_DRAWN:
        yield _NOT_DRAWN[node.tag]
    yield from (f'"{name.removeprefix(css.UNKNOWN)}"' for name in node.attrib if name.startswith(css.UNKNOWN))
    for name in sorted(node.attrib.keys() & css.COLOURED):
        if found := _WIDE_COLOUR.search(node.attrib[name]):
            yield f"a colour written as {found[0]})"
    if node.get("vector-effect", "none") != "none":
        yield '"vector-effect"'
    if node.get("transform-box", "view-box") != "view-box" and "transform" in node.attrib:
        yield '"transform-box"'
    if re.match(r"(?!url)[a-z]+\(", node.get("clip-path", "")):
        yield "a shape of CSS as a clip"
    if re.search(r"%|3d|calc|perspective|rotate[XYZ]", node.get("transform", "")):
        yield f"the transform {node.attrib['transform'][:30]}"


def _size(root: Element) -> Point:
    box: list[float] = []
    stated: list[float] = []
    with suppress(NotExact):
        box = numbers(root.get("viewBox", ""))
    with suppress(NotExact):
        stated = [_side(root.get(side, "")) for side in ("width", "height")]
    sides = stated or box[2:]
    if len(sides) != 2 or min(sides) <= 0:
        raise ValueError("it has no viewBox, and no width and height")
    return sides[0], sides[1]


def _side(text: str) -> float:
    if ems := re.fullmatch(f"({NUMBER})(em|ex)", text):
        return length(ems[1]) * (16 if ems[2] == "em" else 8)
    return length(text.replace("%", "?"))
