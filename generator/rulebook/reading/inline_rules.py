"""Reads the marks in running text that other dialects of Markdown have, and CommonMark lacks."""

import re
import unicodedata
from collections.abc import Callable

from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

Rule = Callable[[StateInline, bool], bool]
_RAISED = re.compile(r"\^(\w{1,20})\^")
_DASH = re.compile(r"(?<=\w)-{2,3}(?=[\w ])|(?<= )-{2,3}(?= |$)|^-{2,3}(?= )")
_SOUTH_EAST_ASIAN = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")


def _needs_no_spaces(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in ("W", "F", "H") or bool(_SOUTH_EAST_ASIAN.match(letter))


def beside_punctuation(rule: Rule) -> Rule:
    """Lets emphasis end between punctuation and a letter, as in `**注意：**次`, where CommonMark wants a space."""

    def lenient(state: StateInline, silent: bool) -> bool:
        start, known = state.pos, len(state.delimiters)
        if not rule(state, silent):
            return False
        signs = state.src[start : state.pos]
        before, after = state.src[start - 1 : start] or " ", state.src[state.pos : state.pos + 1] or " "
        is_lenient = signs.startswith("**") or _needs_no_spaces(before) or _needs_no_spaces(after)
        if is_lenient and signs[0] != "_" and not before.isspace() and not after.isspace():
            for delimiter in state.delimiters[known:]:
                delimiter.open = delimiter.open or before.isalnum()
                delimiter.close = delimiter.close or after.isalnum()
        return True

    return lenient


def superscript(state: StateInline, silent: bool) -> bool:
    """Reads Pandoc's `2^nd^`. Only a word is raised, so `x^2+y^2` stays as it is."""
    found = _RAISED.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("sup_open", "sup", 1)
        state.push("text", "", 0).content = found[1]
        state.push("sup_close", "sup", -1)
    state.pos = found.end()
    return True


def dashes(state: StateCore) -> None:
    """Sets `--` and `---` as dashes between words, as Pandoc and Jekyll do."""
    for block in state.tokens:
        is_address = False
        for token in block.children or ():
            if token.type == "text" and not is_address:
                token.content = _DASH.sub(lambda dash: "–" if dash[0] == "--" else "—", token.content)
            is_address = token.type == "link_open" and token.info == "auto"
