"""Reads the parts of Excel's format codes that numbers, dates and text share."""

import re
from collections.abc import Sequence
from locale import windows_locale

_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.',
    re.IGNORECASE | re.DOTALL,
)
_COLOUR = re.compile(r"\[(black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]", re.IGNORECASE)
_LONGEST = 255  # Excel's own limit.


class Unsupported(Exception):
    """The cell cannot be shown as a spreadsheet would show it."""


def sections(code: str) -> list[list[str]]:
    """Gives the tokens of each part between semicolons, with no colours."""
    if len(code) > _LONGEST:
        raise Unsupported
    found: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            found.append([])
        elif not _COLOUR.fullmatch(token):
            found[-1].append(token)
    return found


def literal(token: str) -> str:
    """Gives what a token prints that stands for no part of the value."""
    if len(token) > 1 and token[0] in '"\\':
        return token[1:-1] if token[0] == '"' else token[1]
    if len(token) > 1 and token[0] in "_*":
        return ""  # They only align the cell.
    if token.startswith("[$"):
        language(token)
        return token[2:-1].partition("-")[0]
    # These letters stand for dates in some calendar or country.
    if len(token) > 1 or token.lower() in '"[\\@0#?abdeghmnsy':
        raise Unsupported
    return token


def literals(tokens: Sequence[str]) -> str:
    return "".join(map(literal, tokens))


def language(token: str) -> str:
    """Gives the language that a token such as [$-407] or [$-de-DE] names; "en" if it leaves that to the reader."""
    tag = token[2:-1].partition("-")[2].lower()
    if tag in ("c07", "0c07", "de-at"):
        return "de-at"  # Its January has another name.
    if not tag or tag.startswith("x-"):
        return "en"
    if re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]+)+|[a-z]{2,3}", tag) and not re.fullmatch("[a-f]+", tag):
        return tag.partition("-")[0]
    if not re.fullmatch("[0-9a-f]{1,8}", tag):
        raise Unsupported
    digits, calendar, country = int(tag, 16) >> 24, int(tag, 16) >> 16 & 0xFF, int(tag, 16) & 0xFFFF
    if digits > 1 or calendar > 1:
        raise Unsupported
    return "en" if country in (0, 0xF400, 0xF800) else windows_locale.get(country, "").partition("_")[0]
