"""Reads ODS."""

import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring, iterparse

from generator import limits
from generator.source.diagnostics import Place, error
from generator.source.tables.cell_styles import CellStyle, Stretch, colour_digits, formatted
from generator.source.tables.delimited import Grid, check_size
from generator.source.tables.workbooks.addresses import bad_cell
from generator.source.values import PictureInCell

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_DRAW = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_FO = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}"
_FAILED_FORMULA = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!)|Err:\d+")


class Ods:
    def __init__(self, archive: zipfile.ZipFile, file: str, keep: str) -> None:
        manifest = "META-INF/manifest.xml"
        if manifest in archive.namelist() and b"encryption-data" in archive.read(manifest):
            raise error(Place(file), "the workbook has a password", "save it with none")
        self.archive, self.file, self.keep = archive, file, keep
        self.styles = None if keep == "none" else _Styles(archive)
        self.hidden: set[str] = set()
        self.pages = self._pages(None)
        self.tops = {name: [sum(map(bool, cells)) for _, cells in rows[:50]] for name, rows in self.pages.items()}

    def grid(self, name: str, file: str) -> Grid:
        grid = (self._pages(name) if name in self.hidden else self.pages)[name]
        for number, cells in grid:
            for column, cell in enumerate(cells, 1):
                if isinstance(cell, _Fault):
                    hint = "mend it in a spreadsheet program, and save the file"
                    raise bad_cell(Place(file, number, column), cell, hint)
        return grid

    def _pages(self, only: str | None) -> dict[str, Grid]:
        """Reads the worksheets. Only the one that is named gets its rows, or else all that are not hidden."""
        pages: dict[str, Grid] = {}
        hiding_styles: set[str] = set()
        is_skipped = False
        grid: Grid = []
        number = 0
        spans: dict[int, tuple[int, str]] = {}
        columns: list[str] = []
        with self.archive.open("content.xml") as content:
            for event, node in iterparse(content, ("start", "end")):
                if event == "start" and node.tag == f"{_TABLE}table":
                    name = node.get(f"{_TABLE}name", "")
                    grid = pages[name] = []
                    number, spans, columns = 0, {}, []
                    if node.get(f"{_TABLE}style-name") in hiding_styles:
                        self.hidden.add(name)
                    is_skipped = name in self.hidden if only is None else name != only
                elif event == "end" and node.tag == f"{_STYLE}style":
                    if node.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None:
                        hiding_styles.add(node.get(f"{_STYLE}name", ""))
                    if self.styles:
                        self.styles.add(node)
                elif event == "end" and node.tag == f"{_TABLE}table-column":
                    repeats = min(int(node.get(f"{_TABLE}number-columns-repeated", 1)), limits.COLUMNS - len(columns))
                    columns += [node.get(f"{_TABLE}default-cell-style-name", "")] * repeats
                elif event == "end" and node.tag == f"{_TABLE}table-row":
                    repeats = int(node.get(f"{_TABLE}number-rows-repeated", 1))
                    cells = [] if is_skipped else self._row(node, number + 1, spans, columns)
                    for offset in range(repeats if any(cells) else 0):
                        grid.append((number + 1 + offset, list(cells)))
                        check_size(grid, self.file)
                    number += repeats
                    node.clear()
        return pages

    def _row(self, row: Element, number: int, spans: dict[int, tuple[int, str]], columns: list[str]) -> list[str]:
        """Reads a row's cells. `columns` are the names of the columns' styles."""
        cells: list[str] = []
        for cell in row:
            text = _ods_cell(cell)
            if self.styles and type(text) is str and (self.keep == "all" or cell.find(f"*/{_TEXT}span") is not None):
                own = (cell.get(f"{_TABLE}style-name") or "".join(columns[len(cells) : len(cells) + 1]),)
                parts = _ods_parts(cell, own)
                if "".join(part for part, _ in parts) == text:
                    text = formatted(list(self.styles.stretches(parts)), self.styles.style(own), self.keep)
            down = int(cell.get(f"{_TABLE}number-rows-spanned", 1))
            if down > 1:
                spans[len(cells)] = (number + down, text)
            repeats = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            cells += [text] * min(repeats, limits.COLUMNS + 1 - len(cells))
            if text and len(cells) > limits.COLUMNS:
                cells[-1] = text  # So that the row is refused as too wide.
        for column, (end, text) in spans.items():
            if number < end and column < len(cells):
                cells[column] = text
        while cells and not cells[-1] and not isinstance(cells[-1], PictureInCell):
            cells.pop()
        return cells


class _Fault(str):
    """Says why a cell cannot be read. That matters only on the worksheet that is used."""


def _ods_cell(cell: Element) -> str:
    paragraphs = _ods_parts(cell, ())
    text = "".join(part for part, _ in paragraphs)
    is_formula = f"{_TABLE}formula" in cell.attrib
    if cell.get(f"{_CALC}value-type") == "error" or (is_formula and _FAILED_FORMULA.fullmatch(text)):
        return _Fault(f"the formula gives {text}")
    # What is shown is in the language of whoever saved the file, and "ONWAAR" must not count as true.
    truth = cell.get(f"{_OFFICE}boolean-value")
    if truth is not None:
        return "TRUE" if truth in ("true", "1") else "FALSE"
    if paragraphs:
        return text
    if cell.find(f".//{_DRAW}image") is not None:
        return PictureInCell()
    # A script may store the value alone, and not what is shown.
    for kind in ("value", "string-value", "date-value"):
        value = cell.get(f"{_OFFICE}{kind}")
        if value is not None:
            return value
    if f"{_OFFICE}time-value" in cell.attrib:
        return _Fault("the time was saved without its text")
    return _Fault("the formula was saved without its result") if is_formula else ""


def _ods_parts(cell: Element, styles: tuple[str, ...]) -> list[tuple[str, tuple[str, ...]]]:
    """Gives a cell's text in parts, each with the names of the styles round it."""
    return [part for line in cell.findall(f"{_TEXT}p") for part in (("\n", styles), *_ods_text(line, styles))][1:]


def _ods_text(node: Element, styles: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
    yield node.text or "", styles
    for child in node:
        if child.tag == f"{_TEXT}s":
            yield " " * min(int(child.get(f"{_TEXT}c", 1)), 100), styles
        elif child.tag in (f"{_TEXT}line-break", f"{_TEXT}tab"):
            yield "\n" if child.tag.endswith("break") else "\t", styles
        elif child.tag != f"{_OFFICE}annotation":
            yield from _ods_text(child, (*styles, child.get(f"{_TEXT}style-name", "")))
        yield child.tail or "", styles


class _Styles:
    """The named styles of a file, each with what it inherits."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._said: dict[str, dict[str, str]] = {}
        if "styles.xml" in archive.namelist():
            for node in fromstring(archive.read("styles.xml")).iter(f"{_STYLE}style"):
                self.add(node)

    def add(self, node: Element) -> None:
        own = node.find(f"{_STYLE}text-properties")
        parent = self._said.get(node.get(f"{_STYLE}parent-style-name", ""), {})
        self._said[node.get(f"{_STYLE}name", "")] = parent | ({} if own is None else own.attrib)

    def style(self, names: tuple[str, ...]) -> CellStyle:
        """Combines styles, from the cell's own to that of the innermost span."""
        said = {key: value for name in names for key, value in self._said.get(name, {}).items()}
        position = said.get(f"{_STYLE}text-position", "0")
        return CellStyle(
            said.get(f"{_FO}font-weight") in ("bold", "600", "700", "800", "900"),
            said.get(f"{_FO}font-style") in ("italic", "oblique"),
            said.get(f"{_STYLE}text-underline-style", "none") != "none",
            said.get(f"{_STYLE}text-line-through-style", "none") != "none",
            bool(re.match("super|[1-9]", position)),
            position.startswith(("sub", "-")),
            colour_digits(said.get(f"{_FO}color", "")),
        )

    def stretches(self, parts: list[tuple[str, tuple[str, ...]]]) -> Iterator[Stretch]:
        return ((text, self.style(names)) for text, names in parts if text)
