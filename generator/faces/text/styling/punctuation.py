"""Curly quotes, dashes and ellipses for what a keyboard types."""

import re
from collections.abc import Sequence

from generator.faces.text.styling.markup import Span

# Opening and closing, double and then single.
_QUOTES = {
    **dict.fromkeys(("de", "cs", "sk", "sl", "is", "lt", "bg", "et"), "„“‚‘"),
    **dict.fromkeys(("pl", "hu", "ro", "hr"), "„”‚’"),
    **dict.fromkeys(("fr", "es", "it", "ca", "el"), "«»“”"),
    **dict.fromkeys(("no", "nb", "nn"), "«»‘’"),
    **dict.fromkeys(("ru", "uk"), "«»„“"),
    **dict.fromkeys(("sv", "fi"), "””’’"),
    "da": "»«›‹",
}
_SIGNS = {"---": "—", "--": "–", "...": "…"}
_SIGN = re.compile(r"(?<!-)-{2,3}(?!-)|(?<!\.)\.{3}(?!\.)")
_ELIDED = re.compile(r"(?:\d\ds?|tis|twas|em|til|n|s|t)\b", re.IGNORECASE)


def smartened(spans: Sequence[Span], language: str) -> list[Span]:
    quotes = _QUOTES.get(language[:2].lower(), "“”‘’")
    texts = [_SIGN.sub(lambda sign: _SIGNS[sign[0]], s.text) if s.kind == "text" else _stand_in(s) for s in spans]
    whole = "".join(texts)
    letters = list(whole)
    is_open = {'"': False, "'": False}
    opened_at = -1
    for found in re.finditer("[\"']", whole):
        at, sign = found.start(), found[0]
        before, after = whole[at - 1 : at], whole[at + 1 : at + 2]
        starts = not before.strip() or before in "([{/" or opened_at == at - 1
        starts = bool(after.strip()) and (starts or (before in "–—" and not is_open[sign]))
        pair = quotes[:2] if sign == '"' else quotes[2:]
        if starts and not (sign == "'" and _ELIDED.match(whole, at + 1)):
            letters[at], is_open[sign], opened_at = pair[0], True, at
        elif sign == "'" and (after.isalnum() or not is_open[sign]):
            letters[at] = "’"
        elif is_open[sign] or not before.isdigit():  # 6" is a length.
            letters[at], is_open[sign] = pair[1], False
    if language[:2].lower() == "fr":
        letters = [{"«": "«\xa0", "»": "\xa0»"}.get(a, a) if a != b else a for a, b in zip(letters, whole, strict=True)]
    done, start = [], 0
    for span, text in zip(spans, texts, strict=True):
        done.append(span._replace(text="".join(letters[start : start + len(text)])) if span.kind == "text" else span)
        start += len(text)
    return done


def _stand_in(span: Span) -> str:
    return "x" if span.kind == "icon" else " "
