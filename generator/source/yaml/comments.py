"""Tells a YAML comment from the rest of a text that lacks its quotes."""

import re

_COMMENT = re.compile(r" (#.{0,200})")
_NUMBER_OR_COLOUR = r"#(\d+|[0-9a-fA-F]{6})\b"
_REMARK = r"(?i)#(#|\S+:( |$)|(todo|fixme|note|xxx|comment|was|or)\b)"
_ARTICLE = r"(?i)\b(the|your|any|same)$"


def cut_off(value: str, line: str, end: int) -> str | None:
    """Gives what follows the plain `value` at column `end`, if it reads as more of that text."""
    comment = _COMMENT.match(line, end)
    if not comment:
        return None
    rest = comment[1]
    is_prose = " " in value and value[-1].isalnum()
    if re.match(_NUMBER_OR_COLOUR, rest):
        is_text = not value or any(map(str.isalpha, value))
    elif rest[1:2].strip():
        is_text = (is_prose or not value or value.endswith((",", "+"))) and not re.match(_REMARK, rest)
    else:
        is_text = is_prose and (rest.startswith("# of ") or bool(re.search(_ARTICLE, value[-10:])))
    return rest if is_text else None
