"""Markup to spans. A tag that is never closed is ordinary text, as in "card[s]"."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise

from generator.faces.colouring.paints import colour
from generator.faces.drawing import Colour
from generator.faces.text.styling import html_tags
from generator.faces.text.styling.markup import Look, Span, tidied
from generator.source import options
from generator.source.diagnostics import error, quoted
from generator.source.tables.cell_styles import CellStyle, styles_in

# A tidied text has none of these. They stand in for what was typed, so that every letter keeps its position.
_NOTHING, _BLOCK = "\r", "\v"
_TOKEN = re.compile(
    r"\\(?P<escaped>[\\*:\[])|(?P<stars>\*{1,3})|\[colou?r=(?P<colour>[^\]]*)\]|(?P<close>\[/colou?r\])"
    r"|:(?P<icon>[^\W\d_][\w-]*|(?!(?<=\d:)\d)[^\s:\\][^:\n\\]{0,60}(?<!\s)):"
    r"|\[(?P<tag>(?:size|font|align)(?==)|(?:b|i|u|s|sup|sub|plain)(?=\]))=?(?P<value>[^\]\n]*)\]"
    r"|\[/(?P<end>size|font|align|b|i|u|s|sup|sub|plain)\]|(?P<block>\v)"
)
_ONE_WORD = re.compile(r"[^\W\d_][\w-]*")
_TYPED_BREAK = re.compile(r"\\\\|\b[A-Z]:\\(?:[^n\s]|n[a-z])\S*|(\\n)")
_ITEM = re.compile(r"( *)(?:([-*•])|\d{1,2}[.)]) +(?=\S)")
_AMOUNT = re.compile(r"- +[\d:]")
_RULE = re.compile(r" *-{3,} *\r?")
_ALIGN = options.choice("left", "center", "right", "justify")
_SHARE_OF_SIZE = options.number(0.05, 20)


IsIcon = Callable[[str], bool]
"""One word between colons is always an icon. Anything else, as in ":gold bar:", is one if the project has it."""


def _no_icon(name: str) -> bool:
    return False


def _tokens(text: str, is_icon: IsIcon = _no_icon) -> list[re.Match[str]]:
    tokens = []
    token = _TOKEN.search(text)
    while token:
        name = token["icon"]
        if name and not _ONE_WORD.fullmatch(name) and not is_icon(name):
            token = _TOKEN.search(text, token.start() + 1)
        else:
            tokens.append(token)
            token = _TOKEN.search(text, token.end())
    return tokens


def named(text: str, what: str) -> list[str]:
    """Lists a text's "font"s or its "icon"s. The icons include whatever would be one if the project had it."""
    possible: list[str] = []

    def note(name: str) -> bool:
        possible.append(name)
        return False

    tokens = _tokens(_with_breaks(html_tags.as_markup(text)), note)
    if what == "icon":
        return [token["icon"] for token in tokens if token["icon"]] + possible
    return [token["value"].strip() for token in _paired(tokens) if token["tag"] == what]


def as_it_prints(text: str) -> str:
    """Takes out the tags and the typed line breaks that work."""
    text = _with_breaks(html_tags.as_markup(text))
    tokens = _tokens(text)
    working = set(_paired(tokens))
    for token in reversed(tokens):
        if token in working or token["escaped"] == "\\":
            text = text[: token.start()] + text[token.end() :]
    return text


def has_structure(text: str) -> bool:
    """Says whether it has tags other than colours, typed line breaks, lists or rules."""
    text = tidied(text)
    return _blocks(_with_breaks(html_tags.as_markup(text)))[0] != text or bool(_paired(_tokens(text)))


def parse(marked: str, size: float = 10, is_icon: IsIcon = _no_icon) -> list[Span]:
    """Reads markup. `size` is that of the text round it, in points. `marked` may hold a cell's own styles."""
    typed, changes = styles_in(tidied(html_tags.as_markup(marked)))
    text, blocks = _blocks(_with_breaks(typed))
    tokens = _tokens(text, is_icon)
    working = set(_paired(tokens))
    starts = [at for at, _ in changes]
    spans: list[Span] = []
    look, start = Look(), 0
    colours: list[Colour | None] = []
    tags: list[re.Match[str]] = []

    def styled(at: int) -> Look:
        index = bisect_right(starts, at)
        own = _with_emphasis(look, tags) if tags else look
        return _with_style(own, changes[index - 1][1]) if index else own

    def add(begin: int, end: int) -> None:
        cuts = [begin, *(at for at in starts if begin < at < end), end]
        spans.extend(Span(text[a:b].replace(_NOTHING, ""), styled(a)) for a, b in pairwise(cuts))

    for token in tokens:
        add(start, token.start())
        start = token.end()
        if stars := token["stars"]:
            before, after = text[token.start() - 1 : token.start()], text[start : start + 1]
            closes = (look.bold and len(stars) > 1) or (look.italic and len(stars) != 2)
            if (before.isdigit() and after.isdigit()) or not (before if closes else after).strip():
                add(*token.span())
            else:
                look = look._replace(bold=look.bold ^ (len(stars) > 1), italic=look.italic ^ (len(stars) != 2))
        elif token["colour"] is not None:
            colours.append(look.colour)
            look = look._replace(colour=colour(token["colour"]))
        elif token["close"]:
            if not colours:
                raise error(None, f"{token[0]} closes nothing in {quoted(typed)}", "open it with [colour=red]")
            look = look._replace(colour=colours.pop())
        elif token in working:
            if token["tag"]:
                tags.append(token)
            else:
                tags.remove(next(tag for tag in reversed(tags) if tag["tag"] == token["end"]))
            look = _with_tags(Look(look.bold, look.italic, look.colour), tags, size)
        elif token["block"]:
            spans.append(blocks.pop(0)._replace(look=look))
        elif token["icon"]:
            spans.append(Span(token["icon"], styled(token.start() + 1), "icon"))
        else:
            add(token.start("escaped") if token["escaped"] else token.start(), start)
    if look.bold or look.italic:
        opened = "**" if look.bold else "*"
        raise error(None, f"{opened} is never closed in {quoted(typed)}", "close it, or write \\* for a star")
    if colours:
        raise error(None, f"[colour=…] is never closed in {quoted(typed)}", "close it with [/colour]")
    add(start, len(text))
    return list(_joined(span for span in spans if span.text))


def _joined(spans: Iterator[Span]) -> Iterator[Span]:
    for (look, kind), group in groupby(spans, lambda span: (span.look, span.kind)):
        alike = list(group)
        yield from [Span("".join(span.text for span in alike), look)] if kind == "text" else alike


def _with_breaks(text: str) -> str:
    return _TYPED_BREAK.sub(lambda found: _NOTHING + "\n" if found[1] else found[0], text) if "\\n" in text else text


def _paired(tokens: list[re.Match[str]]) -> list[re.Match[str]]:
    opened: dict[str, list[re.Match[str]]] = {}
    paired = []
    for token in tokens:
        if token["tag"]:
            opened.setdefault(token["tag"], []).append(token)
        elif opened.get(token["end"]):
            paired += [opened[token["end"]].pop(), token]
    return paired


def _blocks(text: str) -> tuple[str, list[Span]]:
    """Gives the text with a stand-in for each list's marker and each rule, and those in their order."""
    lines, blocks = text.split("\n"), []
    items = [_ITEM.match(line) for line in lines]
    for is_item, group in groupby(range(len(lines)), lambda index: bool(items[index])):
        indices = list(group)
        # One dash alone may start a signature, and dashes before amounts may be minus signs.
        is_list = is_item and len(indices) > 1 and not all(_AMOUNT.match(lines[index]) for index in indices)
        for index in indices:
            item = items[index]
            if is_list and item:
                depth = min(len(item[1]) // 2, 3)
                blocks.append(Span(" " * depth + ("•–"[depth % 2] if item[2] else item[0].strip()), Look(), "item"))
                lines[index] = _BLOCK.ljust(item.end(), _NOTHING) + lines[index][item.end() :]
            elif 0 < index < len(lines) - 1 and _RULE.fullmatch(lines[index]):
                blocks.append(Span("-", Look(), "rule"))
                lines[index] = _BLOCK.ljust(len(lines[index]), _NOTHING)
    return "\n".join(lines), blocks


def _with_tags(look: Look, tags: list[re.Match[str]], size: float) -> Look:
    for tag in tags:
        name, value = tag["tag"], tag["value"].strip()
        if name == "size":
            scale = look.scale * _SHARE_OF_SIZE.read(value) if value.endswith("%") else options.points(value) / size
            look = look._replace(scale=scale)
        elif name == "font":
            look = look._replace(font=value)
        elif name == "align":
            look = look._replace(align=_ALIGN.read(value))
        elif name in ("sup", "sub"):
            look = look._replace(rise=1 if name == "sup" else -1)
        else:
            look = look._replace(
                underline=look.underline or name == "u",
                strike=look.strike or name == "s",
                is_plain=look.is_plain or name == "plain",
            )
    return look


def _with_emphasis(look: Look, tags: list[re.Match[str]]) -> Look:
    """Adds [b] and [i], which are kept apart from the stars so that neither closes the other."""
    names = {tag["tag"] for tag in tags}
    return look._replace(bold=look.bold or "b" in names, italic=look.italic or "i" in names)


def _with_style(look: Look, style: CellStyle) -> Look:
    return look._replace(
        bold=look.bold or style.bold,
        italic=look.italic or style.italic,
        underline=look.underline or style.underline,
        strike=look.strike or style.strike,
        rise=look.rise or style.raised - style.lowered,
        colour=look.colour or (colour(f"#{style.colour}") if style.colour else None),
    )
