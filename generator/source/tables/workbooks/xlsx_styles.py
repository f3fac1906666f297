"""Reads the number formats of an XLSX file, and the bold, italics and colour of its fonts."""

import colorsys
from xml.etree.ElementTree import Element

from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.styles.numbers import BUILTIN_FORMATS

from generator.source.tables.cell_styles import CellStyle, colour_digits

# A theme lists dark before light, and a cell counts light before dark.
_THEME = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
# openpyxl's codes for these two lack their semicolons and a colon.
_BUILT_IN = {**BUILTIN_FORMATS, 44: '"$"#,##0.00;"$"(#,##0.00);"$""-";@', 47: "mm:ss.0"}
_BY_COUNTRY = range(23, 82)


def is_on(node: Element | None, attribute: str, default: str = "0") -> bool:
    return node is not None and node.get(attribute, default) not in ("0", "false", "none")


class XlsxStyles:
    """The styles of a workbook. A cell names its style by a number."""

    def __init__(self, styles: Element, theme: Element) -> None:
        self._cells = styles.findall("{*}cellXfs/{*}xf")
        self._fonts = styles.findall("{*}fonts/{*}font")
        own = {int(code.attrib["numFmtId"]): code.get("formatCode") for code in styles.iterfind("{*}numFmts/{*}numFmt")}
        self._codes = _BUILT_IN | own
        colours = (theme.find(f".//{{*}}clrScheme/{{*}}{name}/*") for name in _THEME)
        self._theme = ["" if node is None else node.get("lastClr") or node.get("val", "") for node in colours]

    def _number(self, style: int, attribute: str) -> int:
        return int(self._cells[style].get(attribute, 0)) if style < len(self._cells) else 0

    def number_format(self, style: int) -> tuple[int, str | None]:
        """Gives its number and its code. One that is built in and differs by country has no code."""
        number = self._number(style, "numFmtId")
        return number, self._codes.get(number, None if number in _BY_COUNTRY else "General")

    def of_cell(self, style: int) -> CellStyle:
        font = self._number(style, "fontId")
        return self.of_font(self._fonts[font]) if font < len(self._fonts) else CellStyle()

    def of_font(self, font: Element) -> CellStyle:
        bold, italic, underline, strike = (is_on(font.find(f"{{*}}{n}"), "val", "1") for n in ("b", "i", "u", "strike"))
        raised = font.find("{*}vertAlign[@val='superscript']") is not None
        lowered = font.find("{*}vertAlign[@val='subscript']") is not None
        element = font.find("{*}color")
        colour = "" if element is None else self._colour(element)
        return CellStyle(bold, italic, underline, strike, raised, lowered, colour)

    def _colour(self, colour: Element) -> str:
        digits = colour_digits(colour.get("rgb", ""))
        for attribute, listed in (("theme", self._theme), ("indexed", COLOR_INDEX[:64])):
            index = int(colour.get(attribute, -1))
            if 0 <= index < len(listed):
                digits = colour_digits(listed[index])
        tint = float(colour.get("tint", 0))
        if not digits or not tint:
            return digits
        hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(digits)))
        light += tint * (light if tint < 0 else 1 - light)
        return bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue, light, saturation)).hex()
