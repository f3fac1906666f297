"""Reads JSON into the same located values as YAML gives. A number stays as typed, and null is empty."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple, NoReturn

from generator import limits
from generator.source.diagnostics import Failed, Place, Report, error, quoted, too_deep
from generator.source.values import Fields, Items, Text, Value, text_at

_STRING = r'"(?:[^"\\]|\\.)*+"'
_TOKEN = rf"{_STRING}|[\[\]{{}}\n]|[^\s,:\[\]{{}}]+"


class NotJson(Failed):
    """The syntax is wrong."""


class _Token(NamedTuple):
    text: str
    place: Place


def load_json(text: str, file: str) -> object:
    """Gives Python's own values, with no places. Each number is its text, so that a long one takes no time."""

    def refuse(constant: str) -> NoReturn:
        place = next(token.place for token in _tokens(text, file) if token.text == constant)
        raise NotJson(*error(place, f"this is not valid JSON: {constant} is no number", "put it in quotes").problems)

    try:
        return json.loads(text, parse_int=str, parse_float=str, parse_constant=refuse)
    except json.JSONDecodeError as failure:
        place = Place(file, failure.lineno, failure.colno)
        cause = re.sub("( starting)? at$", "", failure.msg)
        hint = 'put text in "double quotes" and a comma between items, with none after the last and no comments'
        message = f"this is not valid JSON: {cause[0].lower()}{cause[1:]}"
        raise NotJson(*error(place, message, hint).problems) from failure
    except RecursionError:
        raise too_deep(Place(file)) from None


def parse_json(text: str, file: str, report: Report) -> Value | None:
    """Gives the file's value, or None if it is empty. Duplicate keys go to `report`; broken syntax raises NotJson."""
    if not text.strip() or load_json(text, file) is None:
        return None
    composer = _JsonComposer(_tokens(text, file), report)
    return composer.value(next(composer.tokens), 0)


def _tokens(text: str, file: str) -> Iterator[_Token]:
    """Splits text that is known to be JSON, and leaves out the commas and colons, which say nothing new."""
    line, start = 1, 0
    for match in re.finditer(_TOKEN, text):
        if match[0] == "\n":
            line, start = line + 1, match.end()
        else:
            yield _Token(match[0], Place(file, line, match.start() - start + 1))


class _JsonComposer:
    def __init__(self, tokens: Iterator[_Token], report: Report) -> None:
        self.tokens = tokens
        self.report = report
        self.size = 0

    def value(self, token: _Token, depth: int) -> Value:
        if depth > limits.NESTING:
            raise too_deep(token.place)
        if token.text not in ("[", "{"):
            return self.scalar(token)
        self.grow(1, token.place)
        value = self.items(depth) if token.text == "[" else self.fields(depth)
        value.place = token.place
        return value

    def grow(self, size: int, place: Place) -> None:
        self.size += size
        if self.size > limits.YAML_VALUES:
            message = f"the file holds more than {limits.YAML_VALUES:,} values"
            raise error(place, message, "split it, or move long lists to a CSV file")

    def scalar(self, token: _Token) -> Text:
        self.grow(1, token.place)
        if not token.text.startswith('"'):
            return text_at("" if token.text == "null" else token.text, token.place)
        text = json.loads(token.text)
        if broken := re.search("[\0\ud800-\udfff]", text):
            hint = "type the character itself; an escaped emoji needs both of its halves"
            raise error(token.place, f"\\u{ord(broken[0]):04x} is not a character that can print", hint)
        return text_at(unicodedata.normalize("NFC", text), token.place)

    def items(self, depth: int) -> Items:
        items = Items()
        while (token := next(self.tokens)).text != "]":
            items.append(self.value(token, depth + 1))
        return items

    def fields(self, depth: int) -> Fields:
        fields = Fields()
        lines: dict[str, int] = {}
        while (token := next(self.tokens)).text != "}":
            key, value = self.scalar(token), self.value(next(self.tokens), depth + 1)
            if key in fields:
                hint = f"it is also on line {lines[key]}; keep one of the two"
                self.report.error(token.place, f"duplicate key {quoted(key)}", hint)
            else:
                fields[key], lines[key] = value, token.place.line
        return fields
