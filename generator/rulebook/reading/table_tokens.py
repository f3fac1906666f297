"""Holds what the readers of Markdown's kinds of table share: their cells, and the tokens that those become."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from markdown_it.rules_block import StateBlock
from markdown_it.token import Token


@dataclass
class TypedCell:
    """A cell as it was typed. `line` is that of its first text, and `row` and `column` count from 0."""

    line: int
    row: int
    column: int
    texts: list[str] = field(default_factory=list)
    rows: int = 1
    columns: int = 1


def line_text(state: StateBlock, line: int) -> str:
    """Gives a line without its indentation."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def alignment(rule: str) -> str:
    """Reads the colons of a column's rule, as in `:---:`."""
    if rule.endswith(":"):
        return "center" if rule.startswith(":") else "right"
    return "left" if rule.startswith(":") else ""


def push_table(
    state: StateBlock, cells: Sequence[TypedCell], head_rows: int, aligns: Sequence[str], end: int, *, has_blocks: bool
) -> None:
    """Adds a table that ends before the line `end`. With `has_blocks`, a cell may hold lists and paragraphs."""
    state.push("table_open", "table", 1).map = [state.line, end]
    rows: list[list[TypedCell]] = [[] for _ in range(max((cell.row + 1 for cell in cells), default=0))]
    for cell in sorted(cells, key=lambda cell: cell.column):
        rows[cell.row].append(cell)
    for group, tag, part in (("thead", "th", rows[:head_rows]), ("tbody", "td", rows[head_rows:])):
        if not part:
            continue
        state.push(f"{group}_open", group, 1)
        for row in part:
            state.push("tr_open", "tr", 1).map = [row[0].line, row[0].line + 1] if row else None
            for cell in row:
                _push_cell(state, cell, tag, aligns[cell.column] if cell.column < len(aligns) else "", has_blocks)
            state.push("tr_close", "tr", -1)
        state.push(f"{group}_close", group, -1)
    state.push("table_close", "table", -1)
    state.line = end


def _push_cell(state: StateBlock, cell: TypedCell, tag: str, align: str, has_blocks: bool) -> None:
    opening = state.push(f"{tag}_open", tag, 1)
    if align:
        opening.attrs["style"] = f"text-align:{align}"
    for name, count in (("rowspan", cell.rows), ("colspan", cell.columns)):
        if count > 1:
            opening.attrs[name] = count
    if has_blocks:
        state.tokens += _blocks(state, cell)
    else:
        words = state.push("inline", "", 0)
        words.content = "\n".join(filter(None, map(str.strip, cell.texts))).removesuffix("\\")
        words.map, words.children = [cell.line, cell.line + 1], []
    state.push(f"{tag}_close", tag, -1)


def _blocks(state: StateBlock, cell: TypedCell) -> list[Token]:
    indent = min((len(text) - len(text.lstrip()) for text in cell.texts if text.strip()), default=0)
    tokens: list[Token] = []
    state.md.block.parse("\n".join(text[indent:].rstrip() for text in cell.texts), state.md, state.env, tokens)
    for token in tokens:
        if token.map:
            token.map = [cell.line + line for line in token.map]
    is_one_paragraph = [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    return tokens[1:2] if is_one_paragraph else tokens
