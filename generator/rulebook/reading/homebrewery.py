"""Turns the Homebrewery's own markup into Markdown and HTML. Every line stays where it is."""

import re
from collections.abc import Collection
from html import escape

_OPTIONS = r"""(?:"[^"\n{}]*"|\([-\d., %]*\)|[\w,:;#%.=-])*"""
_OPENS_A_BLOCK = re.compile(rf" *\{{\{{({_OPTIONS})\s*")
_SPAN = re.compile(rf"\{{\{{({_OPTIONS})(?: +([^{{}}]*))?\}}\}}")
_STYLES = re.compile(rf" ?(?<!\{{)\{{((?=[\w,-]*\w:){_OPTIONS})\}}")
_SIGNS = re.compile(r"(?m)\A```metadata$|^\{\{pageNumber\b|^\{\{([a-zA-Z]\w*)[\w,:;#%.-]* *$")
_SETTINGS = re.compile(r"(?s)\A(?:\s*```(?:metadata|css)\n.*?\n```)+")
_CODE = re.compile(r"(`[^`]*`)")
_BOXES = {"descriptive": "example", "monster": "details", "classTable": "wide"}
_OF_THE_PAGE = {"pageNumber", "footnote", "watermark", "fa", "fas", "far", "fab"}
"""The book has page numbers and running heads of its own, and not the site's font of icons."""


def is_brew(text: str, names: Collection[str]) -> bool:
    """Tells a brew by markup that is no template with one of these `names`."""
    return any(sign[1] not in names for sign in _SIGNS.finditer(text))


def as_markdown(text: str, names: Collection[str]) -> str:
    """Rewrites a brew as Markdown. A template that starts with one of the `names` is Punchboard's, and stays."""
    text = _SETTINGS.sub(lambda settings: "\n" * settings[0].count("\n"), text)
    lines = []
    blocks: list[bool] = []  # For each open one, whether its lines are left out.
    is_code = False
    for line in text.split("\n"):
        is_code ^= line.lstrip().startswith("```")
        is_left_out = any(blocks[-1:])
        opening = _OPENS_A_BLOCK.fullmatch(line)
        if is_code:
            made = line
        elif opening:
            classes = _classes(opening[1])
            blocks.append(is_left_out or not {"toc", *_OF_THE_PAGE}.isdisjoint(classes))
            made = "" if blocks[-1] else f'<div {_attributes(opening[1])} markdown="1">'
            made = "[TOC]" if "toc" in classes else made
        elif line.strip() == "}}" and blocks:
            blocks.pop()
            made = "</div>"
        else:
            made = _line(line, names)
        lines.append("" if is_left_out else made)
    return "\n".join(lines)


def _line(line: str, names: Collection[str]) -> str:
    if re.fullmatch(r"\s*:+\s*", line):
        return ""

    def span(found: re.Match[str]) -> str:
        word = re.match(r"\{\{ *(\w+) *(?:[(.|\[]|\}\})", found[0])
        if word and word[1] in names:
            return found[0]
        if not _OF_THE_PAGE.isdisjoint(_classes(found[1])):
            return ""
        return f"<span {_attributes(found[1])}>{found[2] or ''}</span>"

    parts = _CODE.split(line)
    for index in range(0, len(parts), 2):
        part = _SPAN.sub(span, _SPAN.sub(span, parts[index]))  # One may stand in another.
        parts[index] = _STYLES.sub(lambda found: f'{{: style="{_styles(found[1])}"}}', part)
    term, colons, meaning = "".join(parts).partition(" ::")
    return f"{term.rstrip()} {meaning.strip()}  " if colons else term


def _classes(options: str) -> list[str]:
    return [option for option in options.split(",") if re.fullmatch(r"[\w-]+", option)]


def _styles(options: str) -> str:
    found = re.findall(r"""([\w-]+):((?:"[^"]*"|\([^)]*\)|[^,;])+)""", options)
    return ";".join(f"{name}:{value}" for name, value in found).replace('"', "")


def _attributes(options: str) -> str:
    classes = " ".join(_BOXES.get(name, name) for name in _classes(options))
    anchor = re.search(r"(?:^|,)#([\w-]+)", options)
    given = {"class": classes, "id": anchor[1] if anchor else "", "style": _styles(options)}
    return " ".join(f'{name}="{escape(value)}"' for name, value in given.items() if value)
