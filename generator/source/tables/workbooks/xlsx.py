"""Reads XLSX. Elements are known by their own names alone, so prefixes and the Strict form make no difference."""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from functools import cached_property
from itertools import islice
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring, iterparse

from generator import limits
from generator.source.diagnostics import Place, error, quoted
from generator.source.tables.cell_styles import CellStyle, formatted
from generator.source.tables.delimited import Grid, check_size
from generator.source.tables.workbooks.addresses import bad_cell, column_number
from generator.source.tables.workbooks.cell_formats import shown
from generator.source.tables.workbooks.xlsx_styles import XlsxStyles, is_on
from generator.source.values import PictureInCell

_LAST_ROW = 4 * limits.ROWS
_TOP_ROWS = 50
_SHOWS_A_PICTURE = re.compile(r"(?i)\b(IMAGE|DISPIMG)\(")
_Parts = list[tuple[str, CellStyle | None]]
"""A text in stretches. A style of None is the cell's own."""


class Xlsx:
    """An XLSX file. `tops` has, for each worksheet, how many cells each of its first rows fills."""

    def __init__(self, archive: zipfile.ZipFile, keep: str) -> None:
        self.archive, self.keep = archive, keep
        main = next(path for kind, path in self._links("").values() if kind == "officeDocument")
        links = self._links(main)
        self._parts = {"sharedStrings": "xl/sharedStrings.xml"} | dict(links.values())
        book = fromstring(archive.read(main))
        self.styles = XlsxStyles(self._part("styles"), self._part("theme"))
        self.from_1904 = is_on(book.find("{*}workbookPr"), "date1904")
        # A script cannot work formulas out. It stores 0 for each, and asks the spreadsheet program to do it.
        self.awaits_results = is_on(book.find("{*}calcPr"), "fullCalcOnLoad")
        self._sheets: dict[str, str] = {}
        self.tops: dict[str, list[int]] = {}
        for sheet in book.iterfind("{*}sheets/{*}sheet"):
            kind, path = links[next(value for key, value in sheet.items() if key.endswith("}id"))]
            if kind == "worksheet":
                name = _unescaped(sheet.attrib["name"])
                self._sheets[name] = path
                self.tops[name] = self._top(path) if sheet.get("state", "visible") == "visible" else []

    def grid(self, name: str, file: str) -> Grid:
        grid: Grid = []
        merged = []
        number = 0
        for node in self._elements(self._sheets[name], "row", "mergeCell"):
            if node.tag.endswith("mergeCell"):
                merged.append(node.get("ref", ""))
                continue
            number = int(node.get("r", number + 1))
            cells = self._row(node, number, file)
            if any(cells) and number > _LAST_ROW:
                message = f"row {number} holds a value, and only {_LAST_ROW:,} rows are read"
                raise error(Place(file, number), message, "remove it, or the empty rows above it")
            if any(cells):
                grid.append((number, cells))
                check_size(grid, file)
        _fill_merged(grid, merged[: limits.ROWS])
        return grid

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """Gives the parts that a part refers to, by id: each with its kind and its path."""
        folder, name = posixpath.split(part)
        links = {}
        for link in fromstring(self.archive.read(posixpath.join(folder, "_rels", f"{name}.rels"))):
            path = posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
            links[link.attrib["Id"]] = posixpath.basename(link.attrib["Type"]), path
        return links

    def _part(self, kind: str) -> Element:
        is_there = self._parts.get(kind) in self.archive.namelist()
        root: Element = fromstring(self.archive.read(self._parts[kind])) if is_there else Element(kind)
        return root

    def _elements(self, path: str, *names: str) -> Iterator[Element]:
        """Goes through a part that may be large, and forgets each element when it has been seen."""
        with self.archive.open(path) as part:
            for _, node in iterparse(part):
                if node.tag.rpartition("}")[2] in names:
                    yield node
                    node.clear()

    def _top(self, path: str) -> list[int]:
        rows = islice(self._elements(path, "row"), _TOP_ROWS)
        return [sum(len(cell) > 0 for cell in row) for row in rows]

    @cached_property
    def _shared_texts(self) -> list[_Parts]:
        return [self._stretches(item) for item in self._elements(self._parts["sharedStrings"], "si")]

    @cached_property
    def _has_pictures(self) -> bool:
        return any(kind.get("t", "").endswith("Image") for kind in self._part("rdRichValueStructure"))

    def _stretches(self, item: Element) -> _Parts:
        parts: _Parts = [(item.findtext("{*}t", ""), None)]
        for run in item.iterfind("{*}r"):
            font = run.find("{*}rPr")
            parts.append((run.findtext("{*}t", ""), None if font is None else self.styles.of_font(font)))
        return [(_unescaped(text), style) for text, style in parts if text]

    def _row(self, row: Element, number: int, file: str) -> list[str]:
        cells: list[str] = []
        column = 0
        for cell in row.iterfind("{*}c"):
            column = column_number(cell.attrib["r"]) if "r" in cell.attrib else column + 1
            if len(cell):
                cells += [""] * (min(column - 1, limits.COLUMNS) - len(cells))
                cells.append(self._cell(cell, Place(file, number, column)))
        return cells

    def _cell(self, cell: Element, place: Place) -> str:
        kind, stored, formula = cell.get("t", "n"), cell.findtext("{*}v"), cell.findtext("{*}f")
        # Excel stores a picture as an error, with a note ("vm") on what the cell really holds.
        is_noted = kind == "e" and "vm" in cell.attrib and self._has_pictures
        if is_noted or _SHOWS_A_PICTURE.search(formula or ""):
            return PictureInCell()
        if kind == "e":
            raise bad_cell(place, f"the formula gives {stored}", "mend the formula")
        if formula is not None and self._lacks_its_result(kind, stored):
            hint = "open the file in a spreadsheet program, let it recalculate, and save it"
            raise bad_cell(place, "the formula was saved without its result", hint)
        style = int(cell.get("s", 0))
        inline = cell.find("{*}is")
        if inline is not None:
            return self._text(self._stretches(inline), style, place)
        if not stored:
            return ""
        if kind == "s":
            return self._text(self._shared_texts[int(stored)], style, place)
        return self._styled(self._shown(_value(kind, stored), style, place), [], style)

    def _lacks_its_result(self, kind: str, stored: str | None) -> bool:
        if kind == "inlineStr":
            return False
        if self.awaits_results:
            return stored in (None, "", "0")
        return stored is None or (not stored and kind != "str")  # A formula may give empty text.

    def _text(self, parts: _Parts, style: int, place: Place) -> str:
        typed = "".join(text for text, _ in parts)
        text = self._shown(typed, style, place)
        return self._styled(text, parts if text == typed else [], style)

    def _styled(self, text: str, parts: _Parts, style: int) -> str:
        has_parts = any(own for _, own in parts)
        if not text or self.keep == "none" or not (has_parts or self.keep == "all"):
            return text
        whole = self.styles.of_cell(style)
        stretches = [(part, own or whole) for part, own in parts] or [(text, whole)]
        return formatted(stretches, whole, self.keep)

    def _shown(self, value: object, style: int, place: Place) -> str:
        number, code = self.styles.number_format(style)
        is_unknown = code is None and not isinstance(value, str)
        text = None if is_unknown else shown(value, code or "General", self.from_1904)
        if text is None:
            name = f"with the number {number}" if is_unknown else quoted(code)
            hint = "choose a simpler format, type the cell as text, or save the sheet as CSV"
            raise bad_cell(place, f"the number format {name} is not supported for {quoted(value)}", hint)
        return text


def _value(kind: str, stored: str) -> object:
    if kind == "b":
        return stored.strip() in ("1", "true")
    if kind == "d":
        return datetime.fromisoformat(stored) if "-" in stored[:5] else time.fromisoformat(stored)
    if kind == "n":
        return int(stored) if stored.lstrip("-").isdecimal() else float(stored)
    return _unescaped(stored)


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    text = re.sub(r"_x([0-9A-Fa-f]{4})_", lambda match: chr(int(match[1], 16)), text)
    # An emoji is escaped as its two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _fill_merged(grid: Grid, ranges: list[str]) -> None:
    """Copies the value of a cell that is merged downwards into each of those rows."""
    rows = dict(grid)
    for merged in filter(None, (re.fullmatch(r"([A-Z]+)(\d+):[A-Z]+(\d+)", cells) for cells in ranges)):
        index, top, bottom = column_number(merged[1]) - 1, int(merged[2]), int(merged[3])
        if index >= len(rows.get(top, ())):
            continue
        number = top + 1
        while number <= bottom and number in rows:
            rows[number] += [""] * (index + 1 - len(rows[number]))
            rows[number][index] = rows[top][index]
            number += 1
