"""Makes file names made from users' text. They are safe on every system, and cannot lead out of a folder."""

import re
import unicodedata
from collections import Counter

_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"
_MOST_LETTERS = 50
# A name may have 255 bytes, and an export joins two of these in one.
_MOST_BYTES = 110
_UNSEEN = re.compile("[\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
"""The joiner and the variation selectors, which only choose a letter's form."""


class FileNames:
    """Hands out names that differ from each other, also where case is ignored."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._tries: Counter[str] = Counter()

    def __call__(self, text: str) -> str:
        stem = _stem(text)
        while True:
            self._tries[stem] += 1
            name = stem if self._tries[stem] == 1 else f"{stem}-{self._tries[stem]}"
            if name.casefold() not in self._taken and not re.fullmatch(_DEVICES, name):
                self._taken.add(name.casefold())
                return name


def _stem(text: str) -> str:
    """Keeps the letters and digits with their marks, such as vowel signs, and puts a dash for all else."""
    letters: list[str] = []
    for sign in unicodedata.normalize("NFC", _UNSEEN.sub("", text).lower()):
        is_in_a_word = bool(letters) and letters[-1] != "-"
        if sign.isalnum():
            letters.append(sign)
        elif is_in_a_word and unicodedata.category(sign).startswith("M"):
            letters[-1] += sign
        elif is_in_a_word:
            letters.append("-")
    del letters[_MOST_LETTERS:]
    while len("".join(letters).encode()) > _MOST_BYTES:
        letters.pop()
    return "".join(letters).rstrip("-") or "piece"
