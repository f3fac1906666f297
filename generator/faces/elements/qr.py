from itertools import groupby

from generator.faces.element import Canvas, Drawn, Frame
from generator.faces.elements.shared.codes import ScannedCode
from generator.source import effort
from generator.source.diagnostics import error
from generator.source.options import choice
from generator.source.records import option

_MARGIN = 4
_MOST_BYTES = {"l": 2953, "m": 2331, "q": 1663, "h": 1273}


class QrElement(ScannedCode):
    """A QR code, with its clear margin inside the box."""

    level: str = option(choice(*_MOST_BYTES), "How much damage it survives: l, m, q or h.", default="m")

    def draw(self, canvas: Canvas, frame: Frame) -> Drawn:
        from reportlab.graphics.barcode import qrencoder

        x, y, width, height = self.box(frame)
        if not self.value:
            return Drawn((), width, height)
        most = _MOST_BYTES[self.level]
        if len(self.value.encode()) > most:
            raise error(None, f"a QR code holds {most:,} bytes at this level", "shorten the text")
        effort.spend(400 * len(self.value))
        code = qrencoder.QRCode(None, getattr(qrencoder.QRErrorCorrectLevel, self.level.upper()))
        code.addData(qrencoder.QR8bitByte(str(self.value)))
        code.make()
        side = min(width, height)
        unit, left, top = side / (len(code.modules) + 2 * _MARGIN), x + (width - side) / 2, y + (height - side) / 2
        dark = []
        for down, row in enumerate(code.modules, _MARGIN):
            across = _MARGIN
            for is_dark, run in groupby(row):
                length = len(list(run))
                if is_dark:
                    dark.append((left + across * unit, top + down * unit, length * unit, unit))
                across += length
        return Drawn(self.painted((left, top, side, side), dark, unit, canvas, frame), width, height)
