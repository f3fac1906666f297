"""Keeps a value text, whatever Markdown or HTML would make of it: its punctuation travels as private-use letters."""

import re
import secrets
import string

_BASE = 0x10FF00
_HIDDEN = {ord(sign): _BASE + ord(sign) for sign in string.punctuation}
_SHOWN = {hidden: sign for sign, hidden in _HIDDEN.items()}
_QUOTES = {chr(_BASE + ord('"')): "“”", chr(_BASE + ord("'")): "‘’"}
_QUOTE = re.compile(f"[{''.join(_QUOTES)}]")
OURS = re.compile("[\ue0f0-\ue0f3\U0010ff00-\U0010ff7f]")
"""The letters that stand for slots, for the ends of lines and for punctuation. No one else may write them."""
# A template that joins a slot to a text makes a plain string of both. A key that no file can know marks the true slots.
_SLOT_START = f"\ue0f0{secrets.randbelow(10**12):012}"
SLOT = re.compile(f"{_SLOT_START}([0-9]{{1,9}})\ue0f1")
_SLOT_OR_OURS = re.compile(f"({SLOT.pattern})|{OURS.pattern}")


class Safe(str):
    """Markdown that a function of the rulebook made, and that is not escaped again."""

    def __html__(self) -> str:
        return self


def slot_letters(number: int) -> Safe:
    return Safe(f"{_SLOT_START}{number}\ue0f1")


def escaped(value: object) -> str:
    if hasattr(value, "__html__"):
        return str(value)
    return re.sub("[\n\r]", " ", _SLOT_OR_OURS.sub(r"\1", str(value))).translate(_HIDDEN)


def shown(text: str, *, curled: bool = False) -> str:
    """Gives a text its punctuation back. In running text, quotes are `curled` as the author's own are."""
    if text.isascii():
        return text
    plain = text.translate(_SHOWN)

    def curl(quote: re.Match[str]) -> str:
        before, after = plain[quote.start() - 1 : quote.start()], plain[quote.end() : quote.end() + 1]
        opens = (not before or before.isspace() or before in "([") and after.strip()
        return _QUOTES[quote[0]][not opens]

    return _QUOTE.sub(curl, text).translate(_SHOWN) if curled else plain
