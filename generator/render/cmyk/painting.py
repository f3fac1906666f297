"""Marks back to PDF operators: in RGB with their transparency, to be rendered, or in ink."""

import io
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import cast

import pydyf
import pypdfium2
from pikepdf import Object
from PIL import Image

from generator.faces.geometry import IDENTITY, Box, Matrix, inverse, stretch, then
from generator.faces.images.pictures import PRINT_DPI
from generator.render.cmyk import objects
from generator.render.cmyk.ink_pictures import Original
from generator.render.cmyk.objects import Copier
from generator.render.cmyk.page_reader import PageMark, Paint, Scope, has_fine_line
from generator.render.cmyk.separation import Levels, Separation
from generator.render.pdf.document import array
from generator.render.pdf.ink import named, number
from generator.render.pdf.objects import Entry, added, stream
from generator.render.pdf.stream_writer import StreamWriter
from generator.render.pixels import render

PIXEL = 72 / PRINT_DPI
Maker = Callable[[Copier], Entry]


def levels_of(parts: Sequence[float]) -> Levels:
    return tuple(round(part * 255) for part in parts)


def moving(start: Matrix, end: Matrix) -> bytes:
    if start == end:
        return b""
    parts = then(end, inverse(start))
    return b" ".join([(b"%.9f" % part).rstrip(b"0").rstrip(b".") for part in parts]) + b" cm "


class _Painter(ABC):
    """Writes marks as operators. `makers` write the resources that those name, by kind and name."""

    def __init__(self, separation: Separation) -> None:
        self.separation, self.makers = separation, dict[tuple[str, str], Maker]()

    def resource(self, kind: str, identity: bytes, make: Maker) -> bytes:
        name = named(kind[0], identity)
        self.makers[kind, name] = make
        return b"/" + name.encode()

    def copied(self, kind: str, value: Object) -> bytes:
        return self.resource(kind, value.unparse(), lambda copy: copy(value))

    @abstractmethod
    def colours(self, mark: PageMark) -> bytes: ...

    @abstractmethod
    def shown(self, mark: PageMark, shown: Object) -> bytes: ...

    def operators(self, marks: Sequence[PageMark], depth: int = 0, matrix: Matrix = IDENTITY) -> bytes:
        parts = []
        for scope, run in groupby(marks, lambda mark: mark.style.scopes[depth : depth + 1]):
            if scope:
                inner = self._scoped(scope[0], self.operators(list(run), depth + 1, scope[0].matrix))
                parts.append(b"q %b%b Q" % (moving(matrix, scope[0].matrix), inner))
            else:
                parts += [b"q %b%b Q" % (moving(matrix, mark.style.matrix), self._mark(mark)) for mark in run]
        return b"\n".join(parts)

    def _scoped(self, scope: Scope, inner: bytes) -> bytes:
        if scope.kind == "group":
            entries = {"Subtype": "/Form", "BBox": "[-9999 -9999 30000 30000]", "Group": "<</S/Transparency/I true>>"}
            form = self.resource("XObject", inner, lambda copy: added(copy.pdf, stream(inner, entries)))
            return b"%b%b Do" % (self.alpha(scope.alpha, scope.alpha), form)
        if scope.state is not None:
            return b"%b gs %b" % (self.copied("ExtGState", scope.state), inner)
        return b"%b\n%b%b" % (scope.operators, inner, b" EMC" if scope.kind == "span" else b"")

    def alpha(self, fill: float, stroke: float) -> bytes:
        state = b"<</ca %f/CA %f>>" % (fill, stroke)
        return b"" if fill >= 1 <= stroke else self.resource("ExtGState", state, lambda _: state) + b" gs "

    def _mark(self, mark: PageMark) -> bytes:
        if mark.shown is not None:
            return self.shown(mark, mark.shown) + (b" Do" if mark.kind == "picture" else b" sh")
        style = mark.style
        state = self.colours(mark) + b"".join(typed + b" " for _, typed in style.line if mark.strokes)
        if style.font is None or mark.kind == "path":
            return state + mark.operators
        font = b"%b %b Tf" % (self.copied("Font", style.font), number(style.size))
        mode = b" %d Tr" % style.mode if style.mode else b""
        rise = b" %b Ts" % number(style.rise) if style.rise else b""
        return b"%bBT%b%b %b ET%b" % (state, font, mode + rise, mark.operators, mark.filling)


class OnScreen(_Painter):
    """A page that shows these marks alone, within a box. `key` is the same for the same picture."""

    def __init__(self, separation: Separation, marks: Sequence[PageMark], box: Box) -> None:
        super().__init__(separation)
        self.box, self.content = box, self.operators(marks)
        self.key = named("P", self.content + array(box))

    def colours(self, mark: PageMark) -> bytes:
        style = mark.style
        # PDFium draws no line thinner than a pixel, so a finer one is made that much paler.
        weight = min(style.width * stretch(style.matrix) / PIXEL, 1) if mark.strokes else 1
        alpha = self.alpha(style.fill.alpha, style.stroke.alpha * (weight or 1))
        fill, stroke = self._paint(style.fill, bytes.lower), self._paint(style.stroke, bytes.upper)
        return alpha + fill + stroke if mark.strokes else alpha + fill

    def _paint(self, paint: Paint, case: Callable[[bytes], bytes]) -> bytes:
        if paint.space is None:
            levels = self.separation.on_screen(levels_of(paint.parts))
            return b"%b %b " % (b" ".join(number(level / 255) for level in levels), case(b"rg"))
        value = b" ".join(map(number, paint.parts))
        if (pattern := paint.pattern) is not None:
            own = cast(Matrix, objects.numbers(pattern.Matrix)) if "/Matrix" in pattern else IDENTITY
            matrix = array(then(own, paint.base))
            value = self.resource(
                "Pattern", pattern.unparse() + matrix, lambda c: c.changed(pattern, {"Matrix": matrix})
            )
        return b"%b %b %b %b " % (self.copied("ColorSpace", paint.space), case(b"cs"), value, case(b"scn"))

    def shown(self, mark: PageMark, shown: Object) -> bytes:
        name = self.copied("XObject" if mark.kind == "picture" else "Shading", shown)
        return self.alpha(mark.style.fill.alpha, 1) + name

    def pixels(self, size: tuple[int, int], *, transparent: bool = False) -> Image.Image:
        written = io.BytesIO()
        pdf, tree = StreamWriter(written), pydyf.Dictionary({"Type": "/Pages", "Count": 1})
        copy = Copier(pdf)
        resources = resource_names({key: make(copy) for key, make in self.makers.items()})
        page = {"Type": "/Page", "Parent": pdf.reserve(tree), "MediaBox": array(self.box), "Resources": resources}
        contents = added(pdf, pydyf.Stream([self.content]))
        tree["Kids"] = pydyf.Array([added(pdf, pydyf.Dictionary({**page, "Contents": contents}))])
        pdf.finish({"Pages": added(pdf, tree)}, {})
        with pypdfium2.PdfDocument(written.getvalue()) as document:
            return render(document[0], *size, transparent=transparent)


class InInk(_Painter):
    """Paints plain marks in CMYK. `pictures` read or render those that the operators name."""

    def __init__(self, separation: Separation) -> None:
        super().__init__(separation)
        self.pictures: dict[tuple[str, str], Callable[[], Original]] = {}

    def picture(self, identity: bytes, original: Callable[[], Original]) -> bytes:
        name = named("X", identity)
        self.pictures["XObject", name] = original
        return b"/" + name.encode()

    def colours(self, mark: PageMark) -> bytes:
        fill = self._inks(mark.style.fill, mark.is_fine) + b" k " if mark.fills else b""
        return fill + (self._inks(mark.style.stroke, has_fine_line(mark)) + b" K " if mark.strokes else b"")

    def _inks(self, paint: Paint, is_fine: bool) -> bytes:
        if len(paint.parts) == 4 and sum(paint.parts) * 100 <= self.separation.ink_limit + 1e-6:
            return b" ".join(map(number, paint.parts))
        # Rounded down, so that the four stay within the limit.
        levels = self.separation.colour(levels_of(paint.parts), is_fine=is_fine)
        return b" ".join(number(level * 10_000 // 255 / 10_000) for level in levels)

    def shown(self, mark: PageMark, shown: Object) -> bytes:
        def shading(copy: Copier) -> Entry:
            row = objects.shades(shown)
            inks = self.separation.inks(row)
            ends = {"Domain": array([0, 1]), "Range": array([0, 1] * 4), "Size": array([row.width])}
            function = added(copy.pdf, stream(inks.tobytes(), {"FunctionType": 0, "BitsPerSample": 8, **ends}))
            kept = {key: copy(shown[f"/{key}"]) for key in ("ShadingType", "Coords", "Extend") if f"/{key}" in shown}
            return added(copy.pdf, pydyf.Dictionary({**kept, "ColorSpace": "/DeviceCMYK", "Function": function}))

        if mark.kind == "picture":
            return self.picture(shown.unparse(), lambda: Original(objects.decoded(shown)))
        return self.resource("Shading", shown.unparse(), shading)


def resource_names(entries: dict[tuple[str, str], Entry]) -> Entry:
    kinds = pydyf.Dictionary()
    for (kind, name), entry in entries.items():
        kinds.setdefault(kind, pydyf.Dictionary())[name] = entry
    return cast(Entry, kinds)
