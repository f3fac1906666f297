import re

from generator.faces.drawing import Read
from generator.faces.element import Canvas, Drawn, Frame
from generator.faces.elements.shared.codes import ScannedCode
from generator.faces.elements.text import TextElement
from generator.source.diagnostics import error, quoted
from generator.source.options import FLAG, PT, choice
from generator.source.records import option

_DIGITS = {"ean13": 13, "ean8": 8, "upca": 12}
_KIND = choice(*_DIGITS, "code128", ean="ean13", upc="upca", **{"ean-13": "ean13", "ean-8": "ean8", "upc-a": "upca"})
_MARGIN = 11
"""In the widths of the finest bar."""


class BarcodeElement(ScannedCode):
    """A barcode, with its clear margin and its digits inside the box."""

    standard: str = option(_KIND, "The standard.", default="ean13", key="kind")
    digits: bool = option(FLAG, "Prints the value under the bars.", default=True)

    def _checked(self) -> str:
        if self.standard not in _DIGITS:
            if not re.fullmatch("[ -~]{1,80}", self.value):
                raise error(None, "Code 128 takes up to 80 plain letters, digits and signs", 'use "qr" for other text')
            return str(self.value)
        typed, length = re.sub(r"[\s-]", "", self.value), _DIGITS[self.standard]
        if not re.fullmatch(f"[0-9]{{{length - 1},{length}}}", typed):
            raise error(None, f"{quoted(self.value)} is not {length} digits", 'for any text, add "kind: code128"')
        check = str(-sum(int(digit) * (3, 1)[n % 2] for n, digit in enumerate(typed[: length - 1][::-1])) % 10)
        if typed[length - 1 :] not in ("", check):
            raise error(None, f"the last digit of {quoted(self.value)} should be {check}", "check the number")
        return typed[: length - 1] + check

    def _bars(self, value: str) -> list[tuple[float, float]]:
        """Gives the start and the width of each bar."""
        from reportlab.graphics.barcode import code128, eanbc
        from reportlab.graphics.shapes import Rect

        if self.standard == "code128":
            found: list[tuple[float, float]] = []

            class Traced(code128.Code128):
                def rect(self, x: float, y: float, w: float, h: float) -> None:
                    found.append((x, w))

            Traced(value, barWidth=1, quiet=False).draw()
            return found
        widget = {"ean13": eanbc.Ean13BarcodeWidget, "ean8": eanbc.Ean8BarcodeWidget, "upca": eanbc.UPCA}[self.standard]
        drawn = widget(value[:-1], barWidth=1, humanReadable=False).draw()  # type: ignore[no-untyped-call]
        return [(bar.x, bar.width) for bar in drawn.contents if isinstance(bar, Rect) and bar.fillColor]

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        x, y, width, height = self.box(frame)
        if not self.value:
            return Drawn((), width, height)
        value = self._checked()
        bars = self._bars(value)
        unit = width / (sum(bars[-1]) - bars[0][0] + 2 * _MARGIN)
        pad = min(3 * unit, height / 10)
        line = min(height / 4, 11 * unit) if self.digits else 0
        tall = height - 2 * pad - line
        dark = [(x + (start - bars[0][0] + _MARGIN) * unit, y + pad, wide * unit, tall) for start, wide in bars]
        nodes = self.painted((x, y, width, height), dark, unit, canvas, frame)
        if self.digits:
            size = max(0.9 * line / PT, 0.5)
            text = TextElement(
                value=value,
                at=(x, y + pad + tall),
                size=(width, line + pad),
                font_size=size,
                shrink_to=0.5,
                colour=self.colour,
                letter_spacing=0.12,
                align="center",
                valign="middle",
                wrap=False,
                markup=False,
            )
            nodes += canvas.place(text, frame).nodes
        return Drawn(nodes, width, height)

    def reads(self) -> list[Read]:
        return list(TextElement(value="").reads())
