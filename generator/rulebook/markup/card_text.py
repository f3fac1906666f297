"""Turns card text, with its markup and its emoji, into a rulebook's HTML."""

import re
from collections.abc import Callable, Sequence
from html import escape

from generator.faces.drawing import Colour
from generator.faces.text.emoji import EMOJI
from generator.faces.text.styling.markup import Span

Icons = Callable[[str, Colour | None], str]
_TAG = re.compile(r"(<[^>]*>)")


def family_name(font: str) -> str:
    return re.sub(r"[^\w ]", "", font)


def font_style(font: str) -> str:
    return f"font-family:'{family_name(font)}',var(--fonts)"


def html_of(spans: Sequence[Span], icon: Icons) -> str:
    """Gives HTML that has no blocks, so that it may stand in a paragraph or in a table's cell."""
    lines: list[list[Span]] = [[]]
    for span in spans:
        first, *others = span.text.split("\n")
        lines[-1].append(span._replace(text=first))
        lines += [[span._replace(text=line)] for line in others]
    html, is_open = "", False
    for line in ([span for span in line if span.text] for line in lines):
        kind, align = (line[0].kind, line[0].look.align) if line else ("text", "")
        inside = "".join(_span(span, icon) for span in line)
        if kind == "item":
            html += f'<span class="item" style="margin-left:{line[0].text.count(" ") + 1.2}em">{inside}</span>'
        elif kind == "rule":
            html += '<span class="rule"></span>'
        elif align:
            html += f'<span style="display:block;text-align:{align}">{inside}</span>'
        else:
            html += f"<br>{inside}" if is_open else inside
        is_open = kind not in ("item", "rule") and not align
    return html


def _span(span: Span, icon: Icons) -> str:
    look = span.look
    html = icon(span.text, look.colour) if span.kind == "icon" else escape(span.text)
    html = f'<span class="marker">{html.strip()}</span>' if span.kind == "item" else html
    if look.font:
        html = f'<span data-font="{escape(look.font)}" style="{font_style(look.font)}">{html}</span>'
    tags = {"strong": look.bold, "em": look.italic, "u": look.underline, "s": look.strike}
    for tag, is_on in (tags | {"sup": look.rise > 0, "sub": look.rise < 0}).items():
        html = f"<{tag}>{html}</{tag}>" if is_on else html
    html = f'<span style="font-size:{look.scale:.3f}em">{html}</span>' if look.scale != 1 else html
    return f'<span style="color:{look.colour.as_typed()}">{html}</span>' if look.colour else html


def with_emoji(html: str, picture: Callable[[str], str]) -> str:
    parts = _TAG.split(html)
    parts[::2] = [EMOJI.sub(lambda emoji: picture(emoji[0]), text) for text in parts[::2]]
    return "".join(parts)
