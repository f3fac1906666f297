"""Reads the tables between bars that GitHub does not: with several rows of headings, none, or merged cells."""

import re

from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_block.table import escapedSplit

from generator.rulebook.reading.table_tokens import TypedCell, alignment, line_text, push_table

_RULE = re.compile(r"\|(?: *:?-+:? *[|+])*(?: *:?-+:? *)?(?<!^\|)")
_JOINS_THE_CELL_ABOVE = re.compile(r"(?<![\\^])\^\Z|\A\s*\^\^\s*\Z")
_ROW_SPAN = re.compile(r"(?<![\\^])\^\||\| *\^\^ *\|")
_MOST_HEAD_ROWS = 4


def pipe_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Reads any table between bars. One that shows no sign of another dialect is read as on GitHub."""
    first = _rows(state, start, min(end, start + _MOST_HEAD_ROWS + 1))
    rule = next((number for number, text in enumerate(first) if _RULE.fullmatch(text)), None)
    if len(first) < 2 or rule == 0 or (rule is None and not all(text.endswith("|") for text in first)):
        return table(state, start, end, silent)
    if silent:
        return rule is not None
    rows = _rows(state, start, end)
    has_spans = (rule or 0) > 1 or any(map(_ROW_SPAN.search, rows[3:]))
    # GitHub drops the cells that have no heading above them.
    is_plain = rule == 1 and not has_spans and max(len(_split(text)) for text in rows) == len(_split(rows[0]))
    if is_plain and table(state, start, end, silent):
        return True
    aligns = [alignment(part.strip()) for part in re.split("[|+]", rows[rule].strip("|"))] if rule else []
    typed = {start + number: text for number, text in enumerate(rows) if not _RULE.fullmatch(text)}
    cells = _cells(typed, rule or 0, has_spans)
    push_table(state, cells, rule or 0, aligns, start + len(rows), has_blocks=False)
    return True


def _rows(state: StateBlock, start: int, end: int) -> list[str]:
    rows = []
    for line in range(start, end):
        text = line_text(state, line)
        if not text.startswith("|") or state.sCount[line] < state.blkIndent or state.is_code_block(line):
            break
        rows.append(text)
    return rows


def _split(row: str) -> list[str]:
    texts = escapedSplit(row)[1:]
    return texts if texts[-1] else texts[:-1]


def _cells(rows: dict[int, str], head_rows: int, has_spans: bool) -> list[TypedCell]:
    """Splits rows into cells. As in the Homebrewery, `||` widens a cell and `^|` joins it to the one above."""
    cells: list[TypedCell] = []
    above: dict[int, TypedCell] = {}
    for row, (line, typed) in enumerate(rows.items()):
        own: list[TypedCell] = []
        for column, text in enumerate(_split(typed)):
            if has_spans and own and not text:
                own[-1].columns += 1
            else:
                own.append(TypedCell(line, row, column, [text]))
        for cell in own:
            upper = above.get(cell.column) if has_spans and row != head_rows else None
            if upper and upper.row + upper.rows == row and _JOINS_THE_CELL_ABOVE.search(cell.texts[0]):
                upper.rows += 1
                upper.texts.append(_JOINS_THE_CELL_ABOVE.sub("", cell.texts[0]))
            else:
                above[cell.column] = cell
                cells.append(cell)
    return cells
