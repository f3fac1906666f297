"""Adds an element's tint, shadow and glow. A soft shadow is a picture that is made last; a hard one is vectors."""

import hashlib
import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from generator import limits
from generator.faces.colouring.effects import Shadow
from generator.faces.colouring.tinting import Dye, tinted
from generator.faces.drawing import BLACK, Bitmap, Colour, Form, Group, Lettering, Node, Shape, Stroke, ink_box
from generator.faces.element import Element
from generator.faces.fonts.shaping import THICKENING
from generator.faces.geometry import shift, stretch
from generator.faces.images.pictures import PRINT_DPI, Picture, key_of, largest, open_image
from generator.faces.text.outlines import traced
from generator.source import effort
from generator.source.options import PT

if TYPE_CHECKING:
    from PIL.Image import Image

SvgWriter = Callable[[Form, tuple[int, int]], bytes]
"""Writes a drawing as SVG of a size in pixels."""
# More pixels than these across a blur show nothing more.
_PIXELS_OF_A_BLUR = 30
_REACH_OF_A_BLUR = 1.5
_STEPS_OF_A_PICTURE = 3_000
_DIRECTIONS = 16


class _Soft(NamedTuple):
    caster: Form
    colour: Colour
    blur: float
    spread: float
    write_svg: SvgWriter

    def pixels(self, size: tuple[int, int]) -> "Image":
        from PIL import Image, ImageFilter
        from resvg_py import svg_to_bytes

        png = svg_to_bytes(self.write_svg(self.caster, size).decode(), dpi=96, skip_system_fonts=True)
        zoom = size[0] / self.caster.size[0]
        mask = _widened(open_image(png).convert("RGBA").getchannel("A"), round(self.spread * zoom))
        # As in CSS, a blur is twice its standard deviation.
        mask = mask.filter(ImageFilter.GaussianBlur(self.blur / 2 * zoom))
        image = Image.new("RGB", size, self.colour._replace(alpha=1).as_typed())
        image.putalpha(mask.point([round(value * self.colour.alpha) for value in range(256)]))
        return image


def _widened(mask: "Image", radius: int) -> "Image":
    """Widens a mask by a disc. Two discs add up, so the steps can double."""
    from PIL import ImageChops

    done = 0
    while step := min(done + 1, radius - done):
        angles = (math.tau * index / _DIRECTIONS for index in range(_DIRECTIONS))
        before, done = mask, done + step
        for offset in {(round(step * math.cos(angle)), round(step * math.sin(angle))) for angle in angles}:
            mask = ImageChops.lighter(mask, ImageChops.offset(before, *offset))
    return mask


def with_effects(drawn: Group, element: Element, write_svg: SvgWriter) -> Group:
    """Adds effects to what is turned and clipped already, so that all shadows fall one way. They fade with it."""
    opacity, drawn.opacity = drawn.opacity, 1
    nodes: list[Node] = [drawn]
    if element.tint and element.tint.colour:
        nodes = tinted(nodes, Dye(element.tint.colour, element.tint.mode == "flat"))
    effects = (element.shadow, element.glow)
    behind = [_cast(drawn, effect, effect.colour, write_svg) for effect in effects if effect and effect.colour]
    return Group([*behind, *nodes], opacity=opacity, low_ink=drawn.low_ink)


def _cast(drawn: Node, shadow: Shadow, colour: Colour, write_svg: SvgWriter) -> Node:
    """Draws one shadow or glow, which low ink leaves out."""
    offset, blur, spread = shadow.offset, shadow.blur, shadow.spread
    caster = _without_letters([drawn])
    if not blur and not spread:
        flat = tinted(caster, Dye(colour._replace(alpha=1), is_flat=True))
        return Group(flat, shift(*offset), opacity=colour.alpha, low_ink="drop")
    left, top, right, bottom = ink_box(caster)
    # The box of the ink is only near enough: it leaves out the tips of miters.
    margin = _REACH_OF_A_BLUR * blur + spread + 2 * _widest_line(caster) + 0.01 * max(right - left, bottom - top) + 0.2
    form = Form(caster, (left - margin, top - margin, right + margin, bottom + margin))
    width, height = form.size
    useful = width * height * (_PIXELS_OF_A_BLUR / max(blur, 0.01)) ** 2
    size = largest(form.size, min(useful, limits.DRAWN_PIXELS))
    effort.spend(_STEPS_OF_A_PICTURE + int(min(size[0] * size[1], width * height * (PRINT_DPI / 25.4) ** 2)) // 40)
    key = key_of(_digest(form) + repr((colour, blur, spread)).encode())
    picture = Picture(key, "shadow", _Soft(form, colour, blur, spread, write_svg), size, is_drawn=True)
    return Group([Bitmap(picture, (width, 0, 0, height, *form.box[:2]))], shift(*offset), low_ink="drop")


def _widest_line(nodes: Sequence[Node]) -> float:
    widths = [node.stroke.width for node in nodes if isinstance(node, Shape) and node.stroke]
    widths += [_widest_line(node.children) * stretch(node.matrix) for node in nodes if isinstance(node, Group)]
    return max(widths, default=0)


def _without_letters(nodes: Sequence[Node]) -> list[Node]:
    """Turns text into shapes, so that a PDF holds it once, and drops origins, so that nothing is checked twice."""
    effort.spend(5 * len(nodes))
    plain: list[Node] = []
    for node in nodes:
        if isinstance(node, Lettering):
            plain += _letter_shapes(node)
        elif isinstance(node, Group):
            plain.append(Group(_without_letters(node.children), node.matrix, node.clip, node.opacity))
        elif isinstance(node, Form):
            plain.append(_plain_form(node))
        elif isinstance(node, Bitmap):
            plain.append(Bitmap(node.picture, node.matrix))
        else:
            plain.append(Shape(node.path, node.fill, node.stroke, node.even_odd))
    return plain


@lru_cache(256)
def _plain_form(form: Form) -> Form:
    return Form(_without_letters(form.children), form.box)


def _letter_shapes(lettering: Lettering) -> Iterator[Shape]:
    for run in lettering.runs:
        path = traced(Lettering([run], lettering.size, lettering.box))
        effort.spend(2 * len(path))
        ink = BLACK._replace(alpha=run.pen.colour.alpha)
        thick = Stroke(ink, THICKENING * lettering.size * PT, join="round") if run.pen.cut.thickened else None
        if path:
            yield Shape(path, ink, lettering.outline or thick)


@lru_cache(256)
def _digest(node: Node) -> bytes:
    described: object
    if isinstance(node, Shape):
        described = (node.path, node.fill, node.stroke, node.even_odd)
    elif isinstance(node, Bitmap):
        described = (node.picture.key, node.matrix)
    elif isinstance(node, Group):
        described = (list(map(_digest, node.children)), node.matrix, node.clip, node.opacity)
    else:
        assert isinstance(node, Form)
        described = (list(map(_digest, node.children)), node.box)
    return hashlib.sha256(repr(described).encode()).digest()
