"""Decides where HTML ends and Markdown goes on. CommonMark asks for blank lines there, and most sites do not."""

import re

from markdown_it.rules_block import StateBlock, html_block

from generator.rulebook.reading.table_tokens import line_text

TAG = re.compile(r"<(/?)([a-zA-Z][^\s/<>]*)([^<>]*>?)")
VERBATIM = ("pre", "script", "style", "textarea")
_HOLDERS = "div|section|article|aside|details|center|figure|table|ul|ol|dl|blockquote|header|footer|main|nav"
_HOLDER = re.compile(rf"(?i)<(/?)(?:{_HOLDERS})(?=[\s>])")
_ENDS_A_BLOCK = re.compile(rf"(?i)(</({_HOLDERS}|p|h[1-6]|summary)>|<hr\b[^<>]*>| markdown(=[^\s>]*)?( [^<>]*)?>)$")
_HEADING = re.compile("#{1,6} ")
_STARTS_A_BLOCK = re.compile(r"[-*+>] |\d{1,3}[.)] |\||```|:::")
_OPEN = "open elements"


def html_until_markdown(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Ends a block of HTML after an end tag or markdown="1", and before a heading, a list or a table."""
    tag = TAG.match(line_text(state, start))
    if silent or not tag:
        return html_block(state, start, end, silent)
    if tag[2].lower() in VERBATIM:
        return _verbatim(state, start, end)
    end = next((line for line in range(start + 1, end) if _is_past_the_html(state, line)), end)
    if not html_block(state, start, end, silent):
        return False
    for holder in _HOLDER.finditer(state.tokens[-1].content):
        state.env[_OPEN] = max(state.env.get(_OPEN, 0) + (-1 if holder[1] else 1), 0)
    return True


def _verbatim(state: StateBlock, start: int, end: int) -> bool:
    """Reads a <pre> or its like, whose lines start at the margin even in an indented element."""
    indent = state.blkIndent
    if state.env.get(_OPEN):
        state.blkIndent = state.sCount[start] = 0
    is_html = html_block(state, start, end, False)
    state.blkIndent = indent
    return is_html


def _is_past_the_html(state: StateBlock, line: int) -> bool:
    text, before = line_text(state, line), line_text(state, line - 1)
    if not text or _HEADING.match(text) or _ENDS_A_BLOCK.search(before):
        return True
    if text.lower().startswith("<pre"):  # Its blank lines are its own.
        return before.endswith(">")
    return before.endswith(">") and not before.endswith("<br>") and bool(_STARTS_A_BLOCK.match(text))


def indented_in_html(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Reads indented lines inside an element, where indentation shows the nesting and makes no code."""
    if not state.is_code_block(start):
        return False
    follows_html = bool(state.tokens) and state.tokens[-1].type == "html_block" and state.tokens[-1].content[:2] != "<!"
    if not state.env.get(_OPEN) and not (follows_html and TAG.match(line_text(state, start))):
        return False
    outer, state.blkIndent = state.blkIndent, state.sCount[start]
    state.level += 1  # So that the parser's limit on nesting holds.
    state.md.block.tokenize(state, start, end)
    state.level -= 1
    state.blkIndent = outer
    return True
