"""The HTML that other card tools leave in cells, turned into line breaks and Punchboard's own markup."""

import html
import re

# A line break that follows the tag is the same break.
_BREAK = re.compile(r"(?:(?<! ) ++)?(?:</?br\b[^<>]{0,40}>|\[br ?/?\]) *+(?:\r?\n)?", re.IGNORECASE)
_TAG = re.compile(r"<(/?)(b|strong|i|em|u|ins|s|strike|del|sup|sub)>", re.IGNORECASE)
_OWN_NAMES = {"strong": "b", "em": "i", "ins": "u", "strike": "s", "del": "s"}
_BLOCK_TAG = r"</?(?:p|div|ul|ol|li|hr)(?: [^<>]{0,80})?/?>"
_BLOCK_TAGS = re.compile(rf"(?<!\s)\s*+(?:{_BLOCK_TAG}\s*+)++", re.IGNORECASE)
# A <p> alone may be a sign of the game's own.
_SURELY_BLOCKS = re.compile(r"</(?:p|div|ul|ol|li)>|<hr ?/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[a-zA-Z]\w{1,30}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")


def with_breaks(text: str) -> str:
    """Turns <br>, however it is spelled, and the edges of paragraphs and lists into line breaks."""
    if "<" not in text and "[" not in text:
        return text
    plain = _BREAK.sub("\n", text)
    if _SURELY_BLOCKS.search(plain):
        plain = _between_blocks(plain)
    return text if plain == text else plain.strip("\n")


def as_markup(text: str) -> str:
    """Turns line breaks, tags such as <b> and entities such as &amp; into the markup that means the same."""
    return _ENTITY.sub(_letter, _own_tags(with_breaks(text)))


def _between_blocks(text: str) -> str:
    number: int | None = None  # The count so far, in a numbered list.

    def line_start(tags: re.Match[str]) -> str:
        nonlocal number
        start = "\n"
        for name in re.findall(r"<(\w+)", tags[0].lower()):
            if name in ("ol", "ul"):
                number = 0 if name == "ol" else None
            elif name == "hr":
                start += "---\n"
            elif name == "li" and number is None:
                start += "• "
            elif name == "li" and number is not None:
                number += 1
                start += f"{number}. "
        return start

    return _BLOCK_TAGS.sub(line_start, text)


def _own_tags(text: str) -> str:
    """Turns HTML's tags into Punchboard's. One that is never closed stays as it was typed."""
    opened: dict[str, list[int]] = {}
    paired: set[int] = set()
    for tag in _TAG.finditer(text):
        starts = opened.setdefault(tag[2].lower(), [])
        if not tag[1]:
            starts.append(tag.start())
        elif starts:
            paired |= {starts.pop(), tag.start()}

    def own(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        return f"[{tag[1]}{_OWN_NAMES.get(name, name)}]" if tag.start() in paired else tag[0]

    return _TAG.sub(own, text)


def _letter(entity: re.Match[str]) -> str:
    letter = html.unescape(entity[0])
    if len(letter) != 1:
        return entity[0]
    return "\\" + letter if letter in "\\*:[" else letter
