"""What markup makes of a text, and doubts about text that looks like markup. `parsing` reads it."""

import re
from typing import Literal, NamedTuple

from generator.faces.drawing import Colour
from generator.source.diagnostics import quoted

_MEANT = r"\*\*[^*\s][^*]{0,80}\*\*|\[/colou?r\]|(?<!\w):[a-z][\w-]*:"
# What other tools read as markup: [url=…], ~~…~~, __…__, <span>, &amp; and a typed \n.
_FOREIGN = (
    r"(?i)(?<!\\)\[(?!/?colou?r\b)(?:/[a-z]{1,12}|[a-z]{1,12}=[^\]]{1,40})\]|~~\S[^~]{0,80}~~"
    r"|(?<!\w)__[^_\s][^_]{0,80}__(?!\w)|`[^`\s][^`]{0,80}`|</[a-z]\w{0,9}>|<(?:img|hr|font|span)\b[^>]{0,80}>"
    r"|&(?:amp|lt|gt|nbsp|quot|#\d{2,6});|\\n(?![a-z]{2,}\\)"
)
has_signs = re.compile(r"[\[~_`<&\\{*:]").search
"""Without any, there is nothing to doubt."""


class Look(NamedTuple):
    """What the markup changes. A colour of None is the element's own, and `scale` is a share of its size.

    `rise` is 1 above the line and -1 below it. What `is_plain` holds no keywords.
    """

    bold: bool = False
    italic: bool = False
    colour: Colour | None = None
    scale: float = 1
    font: str = ""
    underline: bool = False
    strike: bool = False
    rise: int = 0
    align: str = ""
    is_plain: bool = False


class Span(NamedTuple):
    """An "item" starts a list's line: its text is the marker, after a space for each level that it is nested."""

    text: str
    look: Look
    kind: Literal["text", "icon", "item", "rule"] = "text"


def tidied(text: str) -> str:
    if text.isprintable():
        return text
    return re.sub("\r\n?|[\v\u2028\u2029]", "\n", text).replace("\t", " ").rstrip("\n")


def doubt(text: str, *, is_on: bool) -> tuple[str, str] | None:
    """Gives a message and a hint, for text that prints as typed but was probably meant to do something."""
    switch_on = 'add "markup: true", or "markup: false" if that is right'
    tag = re.search("</[biu]>", text)
    if tag and not is_on:
        return f"{tag[0]} prints as typed", switch_on
    if name := re.search(r"(?<!\{)\{(\w+)\}(?!\})", text):
        return f"{name[0]} prints as typed", f'a column is "{{{{ {name[1]} }}}}", and an icon is :{name[1]}:'
    meant = None if is_on else re.search(_MEANT, text)
    return (f"{quoted(meant[0])} prints as typed", switch_on) if meant else None


def unknown(text: str, *, is_on: bool) -> tuple[str, str] | None:
    """Gives the same as `doubt`, for the markup of other tools, and for tags that are off or never closed."""
    found = re.search(_FOREIGN, text)
    if not found or (is_on and found[0] == "\\n"):
        return None
    hint = "the markup is **bold**, *italic*, :icon:, and closed tags such as [u]…[/u], [s], [colour=red] and [size=7]"
    hint = hint if is_on else f'with "markup: true", {hint}'
    return f"{quoted(found[0])} prints as typed", f'{hint}; if it is meant so, set "markup: false"'
