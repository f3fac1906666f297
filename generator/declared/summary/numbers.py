"""Finds the numbers in a text, whether they are digits or words."""

import re

from generator.declared.summary.phrasebook import Phrasebook

_ICONS = re.compile(r"(:[^\W\d]\w*:)(?:\s?\1)+")


def with_digits(book: Phrasebook, text: str) -> str:
    """Gives the text in lower case, with "two" as "2", and a row of two like icons as "2" and one icon."""
    known = {word: str(n) for n, words in enumerate(book.say("numbers").split()) for word in words.split("/")}
    text = _ICONS.sub(lambda row: f" {row[0].count(row[1])} {row[1]}", text.casefold())
    return re.sub(r"[^\W\d_]+", lambda word: known.get(word[0], word[0]), text)


def numbers_in(book: Phrasebook, text: str) -> set[int]:
    return {int(digits) for digits in re.findall(r"\d{1,12}", with_digits(book, text))}
