"""An SVG file's style sheets and styles, written out as attributes, so that vectors and pixels start from the same."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator import limits
from generator.faces.svg.markup import tag_of
from generator.faces.svg.values import NUMBER, colour_of
from generator.source import effort

UNKNOWN = "unknown-css-"
"""Starts the attribute for a property that nothing here can draw."""
FLOW = "flow-css-"
"""Starts the attribute for a property that only flowed text heeds."""
_OF_FLOWS = ("line-height", "text-align", "inline-size", "shape-inside", "shape-padding", "shape-subtract")
ONLY_IN_CSS = ("mix-blend-mode", "isolation", "font-kerning", "background-color")
COLOURED = ("filter", "fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color")
_MARKERS = ("marker-start", "marker-mid", "marker-end")
_GEOMETRY = ("x", "y", "cx", "cy", "r", "rx", "ry", "width", "height")
_PROPERTY = re.compile(
    r"(fill|stroke|stop|flood|marker|font|color|clip|mask)(-[a-z-]+)?|(shape|text|image)-rendering|(letter|word)-spacing"
    r"|(alignment|dominant)-baseline|baseline-shift|direction|display|filter|isolation|lighting-color|mix-blend-mode"
    r"|opacity|overflow|paint-order|text-(anchor|decoration)|transform(-origin|-box)?|unicode-bidi|vector-effect"
    r"|visibility|writing-mode|background-color|white-space"
)
# Editors write these, or they lay out a web page round the picture.
_IDLE = re.compile(
    r"-.*|(solid|shape|inline|block|margin|padding|max|min|transition|pointer|user|flex|line|glyph|overflow)-.*"
    r"|text-(align.*|indent|orientation|overflow|decoration-.*)|enable-background|cursor|margin|padding|position|top"
    r"|left|right|bottom|vertical-align|transition|flex|z-index|kerning|box-sizing|will-change|color-scheme"
)
_FONT = re.compile(rf"((?:[\w-]++\s++){{0,4}}?)({NUMBER}(?:[a-z]++|%))(?:\s*+/\s*+(\S++))?\s++(.+)", re.S)
_VARIABLE = re.compile(r"var\(\s*+(--[\w-]++)\s*+(?:,((?:[^()]|\([^()]*+\))*+))?\)")
_UNITS = {"deg": 1, "turn": 360, "rad": 57.29577951308232, "grad": 0.9, "px": 1}
_TRANSFORMS = {
    "pattern": "patternTransform",
    **dict.fromkeys(("linearGradient", "radialGradient"), "gradientTransform"),
}
_ONE_AXIS = {
    "translateX": "translate({} 0)",
    "translateY": "translate(0 {})",
    "scaleX": "scale({} 1)",
    "scaleY": "scale(1 {})",
}


class _Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool


def apply_styles(root: Element) -> list[str]:
    """Gives the rules that it could not follow."""
    passed_over: list[str] = []
    sheets = [
        node for node in root.iter() if tag_of(node) == "style" and node.get("type", "text/css") in ("text/css", "")
    ]
    sheet = "\n".join("".join(node.itertext()) for node in sheets)
    matched = _matched(sheet, root, passed_over) if sheet.strip() else {}

    def apply(node: Element, variables: Mapping[str, str]) -> None:
        own = matched.get(node, []) + _declarations(node.attrib.pop("style", ""))
        own.sort(key=lambda declaration: declaration.is_important)
        if defined := {name: value for name, value, _ in own if name.startswith("--")}:
            effort.spend(len(variables) // 20)
            variables = {**variables, **defined}
        for name in ONLY_IN_CSS:
            node.attrib.pop(name, None)
        for name, value, _ in own:
            node.attrib.update(_attributes(name, _filled(value, variables), node, is_root=node is root))
        for name in node.attrib.keys() & COLOURED:
            node.set(name, _plain_colour(_filled(node.attrib[name], variables)))
        for child in node:
            apply(child, variables)

    apply(root, {})
    for node in sheets:
        node.text = None
        del node[:]
    return passed_over


def _attributes(name: str, value: str, node: Element, *, is_root: bool) -> dict[str, str]:
    if name == "marker":
        return dict.fromkeys(_MARKERS, value)
    if name in _OF_FLOWS:
        return {FLOW + name: value}
    if name == "font":
        return _font(value)
    if name == "transform":
        return {_TRANSFORMS.get(tag_of(node), name): _plain_transform(value)}
    if name == "background" and colour_of(value):
        name = "background-color"
    if name in _GEOMETRY:
        is_a_shape = tag_of(node) in ("rect", "circle", "ellipse", "image")
        return {name: value} if is_a_shape or (is_root and not value.endswith(("%", "auto"))) else {}
    path = re.fullmatch(r"path\(\s*+[\"']([^\"']*+)[\"']\s*+\)", value) if name == "d" else None
    if path:
        return {name: path[1]}
    if _PROPERTY.fullmatch(name):
        return {name: value}
    is_idle = _IDLE.fullmatch(name) or value in ("none", "normal", "auto", "0", "initial", "inherit")
    return {} if is_idle or not re.fullmatch("[a-z-]+", name) else {UNKNOWN + name: value}


def _font(value: str) -> dict[str, str]:
    if not (found := _FONT.fullmatch(value)):
        return {}
    parts = dict.fromkeys(("font-style", "font-variant", "font-weight", "font-stretch"), "normal")
    for word in found[1].split():
        if word in ("italic", "oblique"):
            parts["font-style"] = word
        elif word == "small-caps":
            parts["font-variant"] = word
        elif word != "normal":
            parts["font-stretch" if word.endswith(("condensed", "expanded")) else "font-weight"] = word
    parts[FLOW + "line-height"] = found[3] or "normal"
    return parts | {"font-kerning": "auto", "font-size": found[2], "font-family": found[4]}


def _plain_transform(value: str) -> str:
    """Takes the units of CSS out of a transform, as the attribute has none."""
    value = re.sub(rf"(?<![\d.])({NUMBER})(deg|turn|rad|grad|px)", lambda m: repr(float(m[1]) * _UNITS[m[2]]), value)
    return re.sub(r"((?:translate|scale)[XY])\(([^()]*+)\)", lambda m: _ONE_AXIS[m[1]].format(m[2]), value)


def _plain_colour(value: str) -> str:
    """Rewrites the newer ways to write a colour, which resvg does not know."""

    def plain(typed: re.Match[str]) -> str:
        if not (found := colour_of(typed[0])):
            return typed[0]
        return f"rgba({found.red:.4%},{found.green:.4%},{found.blue:.4%},{found.alpha:.6f})"

    value = value.strip()
    if value.lower() == "currentcolor":
        return "currentColor"
    return re.sub(r"\b(rgba?|hsla?|hwb|color)\([^(),]*+\)", plain, value) if "(" in value else value


def _filled(value: str, variables: Mapping[str, str]) -> str:
    def meant(use: re.Match[str]) -> str:
        found = variables.get(use[1]) or (use[2] or "inherit").strip()
        effort.spend(5 + len(found))
        return found

    for _ in range(limits.NESTING):
        if "var(" not in value:
            break
        value = _VARIABLE.sub(meant, value)
    return value


def _declarations(text: str) -> list[_Declaration]:
    if not re.search(r"""["'!\\(]|/\*""", text):
        pairs = (part.partition(":") for part in text.split(";"))
        found = [_Declaration(name.strip(), value.strip(), False) for name, _, value in pairs]
    else:
        import tinycss2

        found = [
            _Declaration(item.name, tinycss2.serialize(item.value).strip(), item.important)
            for item in tinycss2.parse_blocks_contents(tinycss2.parse_component_value_list(text, skip_comments=True))
            if item.type == "declaration"
        ]
    return [one if one.name.startswith("--") else one._replace(name=one.name.lower()) for one in found if one.value]


def _rules(sheet: str, passed_over: list[str]) -> Iterator[tuple[str, str]]:
    """Gives the selectors and the body of each rule that holds on a light screen."""
    import tinycss2

    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "error":
            continue
        head, body = tinycss2.serialize(rule.prelude).strip(), tinycss2.serialize(rule.content or ())
        if rule.type == "qualified-rule":
            yield head, body
        elif rule.lower_at_keyword == "import":
            raise ValueError("it imports a style sheet")
        elif rule.lower_at_keyword == "media" and re.fullmatch(r"all|screen|\(prefers-color-scheme: ?light\)", head):
            yield from _rules(body, passed_over)
        elif rule.lower_at_keyword not in ("font-face", "charset", "namespace") and not re.search("print|dark", head):
            passed_over.append(f"@{rule.lower_at_keyword}")


def _matched(sheet: str, root: Element, passed_over: list[str]) -> dict[Element, list[_Declaration]]:
    import cssselect2

    matcher, general = cssselect2.Matcher(), 0
    for head, body in _rules(sheet, passed_over):
        try:
            selectors = cssselect2.compile_selector_list(head)
        except cssselect2.SelectorError:
            passed_over.append(f"the selector {head[:30]}")
            continue
        declarations = _declarations(body)
        for selector in selectors:
            if selector.pseudo_element is None:
                matcher.add_selector(selector, declarations)
                general += not (selector.id or selector.class_name)
    found = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        found[wrapper.etree_element] = own = [one for *_, rule in matcher.match(wrapper) for one in rule]
        effort.spend(general // 4 + len(own))
    return found
