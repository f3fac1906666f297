"""A page of a PDF as a flat list of marks, each with all that it takes to paint it. Sizes are in points.

It reads the operators that Punchboard and WeasyPrint write, and refuses any other.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

import pikepdf
from pikepdf import Name, Object

from generator.faces.geometry import IDENTITY, Box, Matrix, bounds, corners, shift, stretch, then
from generator.render.cmyk.objects import is_plain_picture, is_plain_shading, items, numbers, widths_of
from generator.source.diagnostics import Failed, error

_TRACING = {"m", "l", "c", "v", "y", "h", "re"}
_FILLS, _STROKES = {"f", "f*", "B", "B*", "b", "b*"}, {"S", "s", "B", "B*", "b", "b*"}
_DEVICES = ("/DeviceGray", "/DeviceRGB", "/DeviceCMYK")
_FINE_TEXT, _FINE_LINE, _FINE_SHAPE, _MANY_PARTS = 36, 3, 17, 12


class Paint(NamedTuple):
    """A fill or a stroke. `parts` are RGB or CMYK, unless there is a `space`. A `pattern` is placed by `base`."""

    parts: tuple[float, ...] = (0, 0, 0)
    alpha: float = 1
    space: Object | None = None
    pattern: Object | None = None
    base: Matrix = IDENTITY

    @property
    def is_plain(self) -> bool:
        return self.alpha >= 1 and self.space is None


@dataclass(eq=False)
class Scope:
    """What holds for a run of marks: a clip, the words that they stand for, a soft mask or blend, or an opacity."""

    kind: Literal["clip", "span", "state", "group"]
    matrix: Matrix
    operators: bytes = b""
    state: Object | None = None
    alpha: float = 1

    @property
    def is_plain(self) -> bool:
        return self.kind in ("clip", "span")


class GraphicsState(NamedTuple):
    """PDF's graphics state. `line` has the operators that set a stroke's shape, and `mode` is how text is painted."""

    clip: Box
    matrix: Matrix = IDENTITY
    scopes: tuple[Scope, ...] = ()
    fill: Paint = Paint()
    stroke: Paint = Paint()
    line: tuple[tuple[str, bytes], ...] = ()
    width: float = 1
    font: Object | None = None
    size: float = 0
    mode: int = 0
    rise: float = 0


class PageMark(NamedTuple):
    """One thing painted. `shown` is a picture or a shading. One that `is_fine` is too small for four plates."""

    kind: Literal["path", "text", "picture", "shading"]
    style: GraphicsState
    box: Box
    operators: bytes = b""
    fills: bool = True
    strokes: bool = False
    is_fine: bool = False
    shown: Object | None = None
    filling: bytes = b""
    """What is painted through text that clips."""

    @property
    def is_plain(self) -> bool:
        """Whether it is opaque, in colours that can be converted one by one."""
        style = self.style
        if self.shown is not None:
            is_known = (is_plain_picture if self.kind == "picture" else is_plain_shading)(self.shown)
            is_known &= style.fill.alpha >= 1
        else:
            is_known = (style.fill.is_plain or not self.fills) and (style.stroke.is_plain or not self.strokes)
        return is_known and all(scope.is_plain for scope in style.scopes)


class _Path(NamedTuple):
    operators: bytes
    box: Box
    parts: int


_Step = tuple[str, Sequence[Object], bytes] | _Path


def overlap(one: Box, other: Box) -> Box | None:
    box = max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])
    return box if box[0] < box[2] and box[1] < box[3] else None


def _unknown(what: str) -> Failed:
    return error(None, f"a page has {what}, which cannot be converted to CMYK", "please report this, with the project")


def _steps(content: Object) -> Iterator[_Step]:
    for is_path, run in groupby(pikepdf.parse_content_stream(content), lambda step: str(step.operator) in _TRACING):
        steps = list(run)
        if not is_path:
            yield from ((str(s.operator), list(s.operands), pikepdf.unparse_content_stream([s])) for s in steps)
            continue
        points, parts = list[float](), 0
        for step in steps:
            name, found = str(step.operator), [float(operand) for operand in step.operands]
            parts += name in ("m", "re")
            points += [*found[:2], found[0] + found[2], found[1] + found[3]] if name == "re" else found
        yield _Path(pikepdf.unparse_content_stream(steps), bounds(zip(points[::2], points[1::2], strict=True)), parts)


class PageReader:
    def __init__(self) -> None:
        self._forms: dict[tuple[int, int], list[_Step]] = {}
        self._widths: dict[tuple[int, int], dict[int, float]] = {}

    def marks(self, page: Object) -> list[PageMark]:
        if len(self._forms) > 2000:
            self._forms.clear()
        left, bottom, right, top = numbers(page.MediaBox)
        return list(_Content(self, page.Resources, GraphicsState((left, bottom, right, top))).marks(list(_steps(page))))

    def form(self, form: Object, resources: Object, style: GraphicsState) -> Iterator[PageMark]:
        if form.objgen not in self._forms:
            self._forms[form.objgen] = list(_steps(form))
        if "/Group" in form:
            scopes = [Scope("group", IDENTITY, alpha=style.fill.alpha)] if style.fill.alpha < 1 else []
            fill, stroke = style.fill._replace(alpha=1), style.stroke._replace(alpha=1)
            style = style._replace(scopes=(*style.scopes, *scopes), fill=fill, stroke=stroke)
        if "/Matrix" in form:
            style = style._replace(matrix=then(_matrix(numbers(form.Matrix)), style.matrix))
        left, bottom, right, top = numbers(form.BBox)
        edge = b"%f %f %f %f re W n" % (left, bottom, right - left, top - bottom)
        content = _Content(self, form.get("/Resources", resources), _clipped(style, edge, (left, bottom, right, top)))
        return content.marks(self._forms[form.objgen])

    def widths(self, font: Object) -> dict[int, float]:
        if font.objgen not in self._widths:
            if font.Subtype != Name.Type0:
                raise _unknown("a bitmap font")
            self._widths[font.objgen] = widths_of(font)
        return self._widths[font.objgen]


def _matrix(values: Sequence[float | Object]) -> Matrix:
    a, b, c, d, e, f = map(float, values)
    return a, b, c, d, e, f


def _clipped(style: GraphicsState, operators: bytes, box: Box) -> GraphicsState:
    clip = overlap(style.clip, bounds(corners(box, style.matrix))) or (0, 0, 0, 0)
    return style._replace(clip=clip, scopes=(*style.scopes, Scope("clip", style.matrix, operators)))


class _Content:
    """One page or form, as its operators are followed."""

    def __init__(self, reader: PageReader, resources: Object, style: GraphicsState) -> None:
        self.reader, self.resources, self.style, self.base = reader, resources, style, style.matrix
        self.saved: list[GraphicsState] = []
        self.spans: list[Scope | None] = []
        self.line: Matrix = IDENTITY
        self.advance = 0.0

    def marks(self, steps: Sequence[_Step]) -> Iterator[PageMark]:
        path, clipping = None, b""
        for step in steps:
            if isinstance(step, _Path):
                path = step
                continue
            name, operands, typed = step
            if name in ("W", "W*"):
                clipping = typed
            elif name in _FILLS or name in _STROKES or name == "n":
                if path and name != "n":
                    yield from self._path(path, name)
                if path and clipping:
                    self.style = _clipped(self.style, b"%b %b n" % (path.operators, clipping), path.box)
                path, clipping = None, b""
            elif name in ("TJ", "Tj"):
                yield from self._text(items(operands[0]) if name == "TJ" else operands, typed)
            elif name == "sh":
                shading = self.resources.Shading[str(operands[0])]
                yield from self._seen(PageMark("shading", self.style, self.style.clip, shown=shading))
            elif name == "Do":
                yield from self._shown(self.resources.XObject[str(operands[0])])
            else:
                self.style = self._styled(name, operands, typed)

    def _shown(self, shown: Object) -> Iterator[PageMark]:
        if shown.Subtype == Name.Form:
            return self.reader.form(shown, self.resources, self.style)
        return self._seen(
            PageMark("picture", self.style, bounds(corners((0, 0, 1, 1), self.style.matrix)), shown=shown)
        )

    def _seen(self, mark: PageMark) -> Iterator[PageMark]:
        box = overlap(mark.box, mark.style.clip)
        if box and stretch(mark.style.matrix) > 1e-9:
            yield mark._replace(box=box)

    def _path(self, path: _Path, name: str) -> Iterator[PageMark]:
        style, strokes = self.style, name in _STROKES
        left, bottom, right, top = bounds(corners(path.box, style.matrix))
        is_fine = min(right - left, top - bottom) < _FINE_SHAPE or path.parts > _MANY_PARTS
        # A mitre reaches further than half the line's width.
        reach = style.width * stretch(style.matrix) * 2 + 0.25 if strokes else 0.25
        box = (left - reach, bottom - reach, right + reach, top + reach)
        operators = b"%b %b" % (path.operators, name.encode())
        return self._seen(PageMark("path", style, box, operators, name in _FILLS, strokes, is_fine))

    def _text(self, parts: Sequence[Object], typed: bytes) -> Iterator[PageMark]:
        style = self.style
        assert style.font is not None
        widths, at, stops = self.reader.widths(style.font), 0.0, [0.0]
        for part in parts:
            if isinstance(part, pikepdf.String):
                codes = bytes(part)
                at += sum(widths.get(int.from_bytes(codes[i : i + 2]), widths[-1]) for i in range(0, len(codes), 2))
            else:
                at -= float(part)
            stops.append(at)
        matrix, size = then(shift(self.advance, 0), self.line), style.size
        self.advance += at * size / 1000
        ink = (min(stops) / 1000 - 0.6) * size, style.rise - 0.7 * size, (max(stops) / 1000 + 0.6) * size
        placed = then(matrix, style.matrix)
        box = bounds(corners((*ink, style.rise + 1.4 * size), placed))
        if not style.fill.alpha:
            style = style._replace(mode=3, scopes=tuple(scope for scope in style.scopes if scope.is_plain))
        operators = b"%.6f %.6f %.6f %.6f %.5f %.5f Tm %b" % (*matrix, typed)
        is_fine = abs(size) * math.hypot(*placed[2:4]) < _FINE_TEXT - 0.01
        if len(stops) > 1:
            yield from self._seen(PageMark("text", style, box, operators, style.mode != 3, style.mode == 2, is_fine))

    def _styled(self, name: str, operands: Sequence[Object], typed: bytes) -> GraphicsState:
        style = self.style
        match name:
            case "q":
                self.saved.append(style)
            case "Q":
                return self.saved.pop()
            case "cm":
                return style._replace(matrix=then(_matrix(operands), style.matrix))
            case "w" | "J" | "j" | "M" | "d":
                width = float(operands[0]) if name == "w" else style.width
                return style._replace(line=tuple({**dict(style.line), name: typed}.items()), width=width)
            case "g" | "rg" | "k" | "cs" | "sc" | "scn":
                return style._replace(fill=self._paint(style.fill, name, operands))
            case "G" | "RG" | "K" | "CS" | "SC" | "SCN":
                return style._replace(stroke=self._paint(style.stroke, name.lower(), operands))
            case "gs":
                return self._with_state(self.resources.ExtGState[str(operands[0])])
            case "BT" | "Tm":
                self.line, self.advance = _matrix(operands) if operands else IDENTITY, 0
            case "Td":
                self.line, self.advance = then(shift(*map(float, operands)), self.line), 0
            case "Tf":
                return style._replace(font=self.resources.Font[str(operands[0])], size=float(operands[1]))
            case "Tr":
                return style._replace(mode=int(operands[0]))
            case "Ts":
                return style._replace(rise=float(operands[0]))
            case "BDC" | "BMC":
                says = operands[-1].get("/ActualText") if isinstance(operands[-1], pikepdf.Dictionary) else None
                span = None
                if says is not None:
                    span = Scope("span", style.matrix, b"/Span<</ActualText %b>>BDC" % says.unparse())
                self.spans.append(span)
                return style._replace(scopes=(*style.scopes, span)) if span else style
            case "EMC":
                span = self.spans.pop()
                return style._replace(scopes=tuple(scope for scope in style.scopes if scope is not span))
            case "ET" | "ri" | "i":
                pass
            case _:
                raise _unknown(f'the operator "{name}"')
        return style

    def _paint(self, before: Paint, name: str, operands: Sequence[Object]) -> Paint:
        if name == "cs":
            space = operands[0]
            if str(space) not in (*_DEVICES, "/Pattern"):
                space = self.resources.ColorSpace[str(space)]
            return Paint(alpha=before.alpha, space=None if space in _DEVICES else space)
        if isinstance(operands[-1], Name):
            return before._replace(parts=(), pattern=self.resources.Pattern[str(operands[-1])], base=self.base)
        parts = tuple(map(float, operands))
        if name.startswith("sc") and before.space is not None:
            return before._replace(parts=parts)
        return Paint(tuple(min(max(part, 0), 1) for part in (parts * 3 if len(parts) == 1 else parts)), before.alpha)

    def _with_state(self, state: Object) -> GraphicsState:
        style = self.style
        fill = style.fill._replace(alpha=float(state.get("/ca", style.fill.alpha)))
        stroke = style.stroke._replace(alpha=float(state.get("/CA", style.stroke.alpha)))
        blends = isinstance(state.get("/SMask"), pikepdf.Dictionary) or state.get("/BM", Name.Normal) != Name.Normal
        scopes = (*style.scopes, Scope("state", style.matrix, state=state)) if blends else style.scopes
        return style._replace(fill=fill, stroke=stroke, scopes=scopes)


def has_fine_line(mark: PageMark) -> bool:
    return mark.is_fine if mark.kind == "text" else mark.style.width * stretch(mark.style.matrix) < _FINE_LINE
