"""The values of an SVG file's attributes. Each is understood in full, or raises NotExact."""

import math
import re

from generator.faces import geometry
from generator.faces.colour import Colour
from generator.faces.colouring.paints import css_colour
from generator.faces.geometry import IDENTITY, Matrix, Path, scale, shift, then, turn

NUMBER = r"[-+]?(?:\d++(?:\.\d++)?+|\.\d++)(?:[eE][-+]?\d++)?+"
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "mm": 96 / 25.4, "cm": 96 / 2.54}
_NEXT = r"\s*+,?+\s*+"
_ONE = f"(?>{NUMBER}{_NEXT})"
_LIST = re.compile(rf"\s*+{_ONE}*+")
_STEP = re.compile(rf"\s*+(\w{{1,12}}+)\s*+\(([^()]*+)\){_NEXT}")
_ARC = rf"(?:(?!-){_ONE}){{2}}{_ONE}(?:[01]{_NEXT}){{2}}{_ONE}{{2}}"
_COMMANDS = {"MmLlTt": f"{_ONE}{{2}}", "HhVv": _ONE, "Cc": f"{_ONE}{{6}}", "SsQq": f"{_ONE}{{4}}", "Aa": _ARC}
_DRAWS = "|".join(rf"[{letters}]\s*+(?:{arguments})++" for letters, arguments in _COMMANDS.items())
_PATH = re.compile(rf"\s*+(?:(?=[Mm])(?:{_DRAWS}|[Zz]\s*+(?![^Mm]))++)?")
_ALIGNED = {"Min": 0, "Max": 1}
_ASPECT = re.compile(r"(none|x(Min|Mid|Max)Y(Min|Mid|Max))( +(meet|slice))?|")


class NotExact(Exception):
    """Vectors might not show this as a browser does."""


def numbers(text: str) -> list[float]:
    found = [float(number) for number in re.findall(NUMBER, text)]
    if not _LIST.fullmatch(text) or not all(abs(number) < 1e9 for number in found):
        raise NotExact(text)
    return found


def length(text: str, whole: float = 1) -> float:
    match = re.fullmatch(rf"\s*+({NUMBER})([a-z%]*+)\s*+", text)
    if not match or (match[2] != "%" and match[2] not in _PIXELS):
        raise NotExact(text)
    return numbers(match[1])[0] * (whole / 100 if match[2] == "%" else _PIXELS[match[2]])


def colour_of(text: str) -> Colour | None:
    """Reads a colour as a browser does, which wants the # and no spaces in a name, and stops a share at 100%."""
    text = re.sub(r"(?<![\d.])[1-9]\d{2,9}(\.\d++)?%", "100%", text)
    return css_colour(text) if re.fullmatch(r"#\w+|[a-zA-Z]*[g-zG-Z][a-zA-Z]*|\w+\([^()]*\)", text) else None


def path_of(data: str) -> Path:
    """Reads path data that has no fault: a browser draws up to a fault, where fontTools would guess."""
    if not _PATH.fullmatch(data):
        raise NotExact("path data")
    try:
        return geometry.parse_path(data)
    except ValueError as failure:
        raise NotExact("path data") from failure


def transform(text: str) -> Matrix:
    matrix, at = IDENTITY, 0
    while at < len(text) and text != "none":
        if not (found := _STEP.match(text, at)):
            raise NotExact(text)
        match found[1], numbers(found[2]):
            case "matrix", [a, b, c, d, e, f]:
                step: Matrix = (a, b, c, d, e, f)
            case "translate", [x, *y] if len(y) < 2:
                step = shift(x, y[0] if y else 0)
            case "scale", [x, *y] if len(y) < 2:
                step = scale(x, *y)
            case "rotate", [angle, *centre] if len(centre) in (0, 2):
                step = turn(angle, *centre)
            case (("skewX" | "skewY") as name, [angle]):
                lean = math.tan(math.radians(angle))
                step = (1, 0, lean, 1, 0, 0) if name == "skewX" else (1, lean, 0, 1, 0, 0)
            case _:
                raise NotExact(text)
        matrix, at = then(step, matrix), found.end()
    return matrix


def view(box: list[float], width: float, height: float, aspect: str) -> Matrix:
    """Gives the matrix from a viewBox to a viewport."""
    if len(box) != 4 or min(*box[2:], width, height) <= 0 or not _ASPECT.fullmatch(aspect):
        raise NotExact("a viewport")
    x, y, across, down = box
    zoom = [width / across, height / down]
    if "none" not in aspect:
        zoom = [max(zoom) if "slice" in aspect else min(zoom)] * 2
    left = (width - across * zoom[0]) * _ALIGNED.get(aspect[1:4], 0.5)
    top = (height - down * zoom[1]) * _ALIGNED.get(aspect[5:8], 0.5)
    return then(shift(-x, -y), scale(*zoom), shift(left, top))
