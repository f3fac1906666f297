"""Reads pandoc's tables, whose columns are drawn with dashes: simple, multiline and grid."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise

from markdown_it.rules_block import StateBlock

from generator.rulebook.reading.table_tokens import TypedCell, alignment, line_text, push_table

_COLUMNS = re.compile(r"-{2,}(?: +-{2,})+")
_DASHES = re.compile(r"-{2,}(?: +-{2,})*")
_BORDER = re.compile(r"\+(?:[-=:]+\+)+")
_MOST_COLUMNS = 100
_IN_A_CELL = "in a cell"
_SIDE = re.compile(r"[-=:]+")


def _indented(state: StateBlock, line: int) -> str:
    return " " * (state.sCount[line] - state.blkIndent) + line_text(state, line).expandtabs(4)


def _width(letter: str) -> int:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(letter) in "WF" else 1


def _indexes(text: str, columns: Sequence[int]) -> list[int]:
    """Finds the letters that an editor shows in these columns. A Chinese letter takes two, and an accent none."""
    if text.isascii():
        return list(columns)
    ends = list(accumulate(map(_width, text)))
    return [bisect_left(ends, column + 1) for column in columns]


def dashed_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Reads a table whose columns are those of a line of dashes with gaps."""
    rule = _rule_of(state, start, end)
    if rule is None or state.is_code_block(rule) or rule + 1 >= end or state.isEmpty(rule + 1):
        return False
    spans = [dashes.span() for dashes in re.finditer("-+", _indented(state, rule))]
    if len(spans) > _MOST_COLUMNS:
        return False
    has_top = bool(_DASHES.fullmatch(line_text(state, start)))
    last = rule + 1
    while last < end and not _DASHES.fullmatch(line_text(state, last)) and (has_top or not state.isEmpty(last)):
        last += 1
    is_closed = last < end and not state.isEmpty(last)
    if (has_top and not is_closed) or last == rule + 1:
        return False
    if silent:
        return True

    head = list(range(start + has_top, rule))
    body = range(rule + 1, last)
    is_multiline = (has_top and bool(head)) or any(map(state.isEmpty, body))
    rows = [head] if head else []
    for line in body:
        if state.isEmpty(line):
            continue
        if not is_multiline or line == body[0] or state.isEmpty(line - 1):
            rows.append([])
        rows[-1].append(line)
    cells = []
    for row, lines in enumerate(rows):
        parts = [_cut(_indented(state, line), spans) for line in lines]
        cells += [
            TypedCell(lines[0], row, column, list(texts)) for column, texts in enumerate(zip(*parts, strict=True))
        ]
    aligns = [_flush(cell.texts, right - left) for cell, (left, right) in zip(cells, spans, strict=False)]
    push_table(state, cells, 1 if head else 0, aligns, last + is_closed, has_blocks=False)
    return True


def _rule_of(state: StateBlock, start: int, end: int) -> int | None:
    """Finds the line that draws the columns, if a table starts here."""
    first = line_text(state, start)
    if _COLUMNS.fullmatch(first):
        return start
    if not _DASHES.fullmatch(first):
        is_heading = re.match("#{1,6} ", first)
        is_above_columns = start + 1 < end and _COLUMNS.fullmatch(line_text(state, start + 1))
        return start + 1 if is_above_columns and not is_heading else None
    for line in range(start + 1, end):
        text = line_text(state, line)
        if not text:
            break
        if _DASHES.fullmatch(text):
            # With one column it could be a heading between two rules, but Pandoc indents its tables.
            is_indented = state.sCount[line] > state.blkIndent
            return line if " " in text or is_indented else None
    return None


def _cut(text: str, spans: Sequence[tuple[int, int]]) -> list[str]:
    """Cuts a line into its cells. An icon or a template may have moved them, and then the gaps tell."""
    starts = _indexes(text, [left for left, _ in spans])
    cells = [text[left:right] for left, right in pairwise([*starts, len(text)])]
    cells[0] = text[: starts[0]].strip() + cells[0]
    cuts_a_word = any(text[index - 1 : index].strip() and text[index : index + 1].strip() for index in starts[1:])
    between_gaps = re.split(" {2,}", text.strip())
    if len(between_gaps) == len(spans) and between_gaps != [cell.strip() for cell in cells]:
        is_sound = not cuts_a_word and all(map(str.strip, cells))
        return cells if is_sound else between_gaps
    return cells


def _flush(texts: Sequence[str], width: int) -> str:
    """Aligns a column as the shortest line of its first cell stands to its dashes."""
    text = min((text.rstrip() for text in texts if text.strip()), key=lambda text: len(text.strip()), default="")
    if not text.startswith(" "):
        return ""
    return "right" if sum(map(_width, text)) >= width else "center"


def grid_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Reads a table that is drawn with `+---+` and bars. Its cells may be merged, and may hold any Markdown."""
    if state.is_code_block(start) or not _BORDER.fullmatch(line_text(state, start)):
        return False
    if state.env.get(_IN_A_CELL) or start + 1 >= end or not line_text(state, start + 1).startswith("|"):
        return False
    lines: list[str] = []
    while start + len(lines) < end and line_text(state, start + len(lines)).startswith(("+", "|")):
        lines.append(line_text(state, start + len(lines)))
    while not _BORDER.fullmatch(lines[-1]):
        lines.pop()
    borders = (text for text in lines if re.search(r"\+[-=:]+\+", text))
    edges = sorted({column for text in borders for column in _corners(text)})
    if len(lines) < 3 or not 2 <= len(edges) <= _MOST_COLUMNS:
        return False
    if silent:
        return True

    cells: list[TypedCell] = []
    open_cells: dict[int, TypedCell] = {}
    aligns = [""] * len(edges)
    row, head_rows = 0, 0
    for line, text in enumerate(lines, start):
        ends_a_row = False
        for left, right, inside, is_border in _stretches(text, edges):
            if is_border:
                for column in range(left, right):
                    aligns[column] = aligns[column] or alignment(inside)
                    if column in open_cells:
                        cell = open_cells.pop(column)
                        cell.rows, ends_a_row = row - cell.row + 1, True
                if "=" in inside and not head_rows and line > start:
                    head_rows = row + 1
            else:
                if left not in open_cells:
                    open_cells[left] = TypedCell(line, row, left, columns=right - left)
                    cells.append(open_cells[left])
                open_cells[left].texts.append(inside)
        row += ends_a_row
    state.env[_IN_A_CELL] = True
    push_table(state, cells, head_rows if head_rows < row else 0, aligns, start + len(lines), has_blocks=True)
    state.env[_IN_A_CELL] = False
    return True


def _corners(text: str) -> list[int]:
    columns = [0, *accumulate(map(_width, text))]
    return [columns[found.start()] for found in re.finditer(r"\+(?=[-=:]{2})|(?<=[-=:]{2})\+", text)]


def _stretches(text: str, edges: Sequence[int]) -> list[tuple[int, int, str, bool]]:
    """Gives the first column, the column after, the text, and whether it is a border, of each part of a line."""
    bars = [found.start() for found in re.finditer(r"(?<!\\)\|", text)]
    has_moved = sum(map(_width, text)) != edges[-1] + 1  # By an icon or a template.
    indexes = bars if has_moved and len(bars) == len(edges) else _indexes(text, edges)
    walls = [(column, index) for column, index in enumerate(indexes[:-1]) if text[index : index + 1] in ("|", "+")]
    walls.append((len(edges) - 1, len(text) - text.endswith(("|", "+"))))
    return [
        (left, right, text[first + 1 : last], text[first] == "+" and bool(_SIDE.fullmatch(text[first + 1 : last])))
        for (left, first), (right, last) in pairwise(walls)
    ]
