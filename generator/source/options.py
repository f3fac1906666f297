"""Defines the kinds of value that an option can take: how each is read, and its JSON Schema."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from generator import limits
from generator.source.diagnostics import Failed, Place, Report, error, located, quoted, suggest
from generator.source.values import Value as Value
from generator.source.values import place_of

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Schema = Mapping[str, Value]

MM_PER = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": 25.4, '"': 25.4, "pt": 25.4 / 72}
PT = MM_PER["pt"]
_UNITS: ContextVar[Mapping[str, float]] = ContextVar("units", default=MM_PER)
_UNIT_NAMES = (*MM_PER, "px")
_MEASURE = re.compile(r'([-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?)(?:/([1-9]\d*))?\s*([a-z%"°]*)')
_DIGITS = r"[-+−]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?(/[1-9]\d*)?"
_LANGUAGE = "[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}"
_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Kind(NamedTuple, Generic[T_co]):
    """Says how to read a value, and has its JSON Schema. `read` raises Failed, at the value's place by default."""

    read: Callable[[Value], T_co]
    schema: Schema = _SCALAR


class Share(float):
    """A length as a part of the surrounding box: 50% is Share(0.5)."""


def read_value(kind: Kind[T], value: Value, place: Place | None = None) -> T:
    try:
        return kind.read(value)
    except Failed as failure:
        raise located(failure, place_of(value, place)) from None


def known(key: str, table: Mapping[str, T]) -> T:
    if key not in table:
        raise error(place_of(key), f"unknown field {quoted(key)}", suggest(key, table, "the fields here are"))
    return table[key]


def any_spelling(words: Iterable[str]) -> str:
    """Gives a pattern for the words in any case, with any mark between their parts. JSON Schema has no flags."""

    def letter(one: str) -> str:
        if one.isalpha():
            return f"[{one}{one.upper()}]"
        return "[-_ ]+" if one == "-" else re.escape(one)

    return "|".join("".join(map(letter, word)) for word in words)


def numeric(units: Iterable[str], least: float, most: float) -> Schema:
    """Gives the schema of a number, which may also be typed as text with a unit."""
    pattern = rf"^\s*{_DIGITS}\s*({any_spelling(filter(None, units))})?\s*$"
    return {"type": ["number", "string"], "minimum": least, "maximum": most, "pattern": pattern}


def expected(what: str, value: Value, hint: str) -> Failed:
    if isinstance(value, list | tuple):
        found = "a list"
    elif isinstance(value, Mapping):
        found = "a mapping"
    else:
        found = "nothing" if value == "" else quoted(value)
    return error(place_of(value), f"expected {what}, not {found}", hint)


def text(value: Value) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple | Mapping):
        raise expected("text", value, "put it in quotes")
    return str(value)


def mapping(value: Value) -> Mapping[str, Value]:
    if value == "" or value is None:
        return {}
    if not isinstance(value, Mapping):
        raise expected("a mapping", value, 'write "name: value" lines, with a space after each colon')
    return value


def sequence(value: Value) -> Sequence[Value]:
    if value == "":
        return []
    if not isinstance(value, list | tuple):
        raise expected("a list", value, 'start each item with "- ", or write [a, b]')
    return value


def flag(value: Value) -> bool:
    truth = _TRUTH.get(text(value).strip().lower())
    if truth is None:
        raise expected("true or false", value, "write true or false")
    return truth


@lru_cache(4096)
def _split(typed: str) -> tuple[float, str] | None:
    typed = typed.strip()
    match = len(typed) <= 60 and _MEASURE.fullmatch(typed.lower().replace("−", "-"))
    if not match:
        return None
    return float(match[1].replace(",", ".")) / int(match[2] or 1), match[3]


def _measure(value: Value, units: Mapping[str, float], what: str, hint: str) -> float:
    found = _split(str(value)) if isinstance(value, str) else None
    if isinstance(value, int | float):
        found = value, ""
    if found is None or found[1] not in units or not math.isfinite(found[0]):
        raise expected(what, value, hint)
    return found[0] * units[found[1]]


def number(least: float = -1e6, most: float = 1e6) -> Kind[float]:
    units = {"": 1, "%": 0.01, "°": 1, "deg": 1}

    def read(value: Value) -> float:
        found = _measure(value, units, "a number", "write it in digits, as in 1.5")
        if not least <= found <= most:
            raise expected(f"a number from {least:g} to {most:g}", value, "choose one in that range")
        return found

    return Kind(read, numeric(units, least, most))


def whole(least: int, most: int) -> Kind[int]:
    def read(value: Value) -> int:
        found = _measure(value, {"": 1}, "a whole number", "write it in digits, as in 3")
        if found != int(found) or not least <= found <= most:
            raise expected(f"a whole number from {least:,} to {most:,}", value, "choose one in that range")
        return int(found)

    return Kind(read, {**numeric((), least, most), "type": ["integer", "string"]})


@contextmanager
def resolution(dpi: float | None) -> Iterator[None]:
    """Lets lengths be given in pixels. Templates make lengths as late as when a face is drawn."""
    before = _UNITS.set({**MM_PER, "px": 25.4 / dpi} if dpi else MM_PER)
    try:
        yield
    finally:
        _UNITS.reset(before)


def _units(value: Value) -> Mapping[str, float]:
    units = _UNITS.get()
    if "px" not in units and isinstance(value, str) and value.rstrip().lower().endswith("px"):
        message = f"{quoted(value)} has no size without a resolution"
        raise error(place_of(value), message, 'add "dpi: 300" to project.yaml, or write millimetres')
    return units


def length(value: Value) -> float:
    found = _measure(value, _units(value), "a length", "write millimetres, or add a unit: 3, 3mm, 1.5cm, 1/8in, 12pt")
    if abs(found) > limits.LENGTH_MM:
        raise expected(f"a length up to {limits.LENGTH_MM:,} mm", value, "check the unit")
    return found


def extent(value: Value) -> float:
    found = length(value)
    if found < 0:
        raise expected("a length of 0 or more", value, "remove the minus sign")
    return found


def length_between(least: float, most: float) -> Kind[float]:
    def read(value: Value) -> float:
        found = length(value)
        if not least <= found <= most:
            raise expected(f"a length from {least:g} to {most:g} mm", value, "choose one in that range")
        return found

    return Kind(read, numeric(_UNIT_NAMES, least, most))


def points(value: Value) -> float:
    units = {unit: size / PT for unit, size in _units(value).items()} | {"": 1}
    found = _measure(value, units, "a font size", "write points, as in 9 or 9pt")
    if not 0.5 <= found <= 2000:
        raise expected("a font size from 0.5 to 2,000 points", value, "choose one in that range")
    return found


def or_share(kind: Kind[float]) -> Kind[float]:
    """Reads a length, or a percentage."""
    share = number(-100, 100).read

    def read(value: Value) -> float:
        return Share(share(value)) if isinstance(value, str) and value.endswith("%") else kind.read(value)

    return Kind(read, {**kind.schema, "pattern": numeric([*_UNIT_NAMES, "%"], 0, 0)["pattern"]})


def pair(kind: Kind[float], *, square: bool = False) -> Kind[tuple[float, float]]:
    """Reads two values. With `square`, one may stand for both."""
    read = kind.read

    def read_pair(value: Value) -> tuple[float, float]:
        if isinstance(value, list | tuple) and len(value) == 2:
            return read(value[0]), read(value[1])
        if square and not isinstance(value, list | tuple | Mapping):
            return read(value), read(value)
        raise expected("two lengths", value, "write them as [across, down], with a point for decimals")

    two: Schema = {"type": "array", "items": kind.schema, "minItems": 2, "maxItems": 2}
    return Kind(read_pair, {"anyOf": [two, kind.schema]} if square else two)


def choice(*names: str, **spellings: str) -> Kind[str]:
    def read(value: Value) -> str:
        typed = re.sub(r"[\s_]+", "-", text(value).strip().lower().replace("centre", "center"))
        name = spellings.get(typed, typed)
        if name not in names:
            raise error(place_of(value), f"unknown choice {quoted(value)}", suggest(typed, names))
        return name

    others = [*names, *spellings]
    if "center" in names:
        others.append("centre")
    ways: list[Schema] = [{"enum": names}, {"type": "string", "pattern": f"^({any_spelling(others)})$"}]
    return Kind(read, {"anyOf": [*ways, {"type": "boolean"}] if "true" in spellings else ways})


def several(kind: Kind[T]) -> Kind[tuple[T, ...]]:
    """Reads a list, or one value for a list of one."""

    def read(value: Value) -> tuple[T, ...]:
        if isinstance(value, list | tuple):
            return tuple(read_value(kind, item) for item in value)
        return () if value == "" else (read_value(kind, value),)

    return Kind(read, {"anyOf": [kind.schema, {"type": "array", "items": kind.schema}]})


def each(kind: Kind[T]) -> Kind[Mapping[str, T]]:
    """Reads a mapping from names of the user's choice to values of one kind."""

    def read(value: Value) -> Mapping[str, T]:
        report, found = Report(), {}
        for name, item in mapping(value).items():
            with report.gather(place_of(name)):
                found[name] = read_value(kind, item)
        report.stop_if_failed()
        return found

    return Kind(read, {"type": "object", "additionalProperties": kind.schema})


def _language(value: Value) -> str:
    if not re.fullmatch(_LANGUAGE, text(value)):
        raise error(place_of(value), f"{quoted(value)} is not a language code", "write a code such as en, nl or pt-BR")
    return str(value)


def as_typed(schema: Schema) -> Kind[Value]:
    """Keeps a value as it was typed, to be read later."""
    return Kind(lambda value: value, schema)


TEXT = Kind(text)
FLAG = Kind(flag, {"type": ["boolean", "string"], "pattern": f"^({any_spelling(_TRUTH)})$"})
LENGTH = Kind(length, numeric(_UNIT_NAMES, -limits.LENGTH_MM, limits.LENGTH_MM))
EXTENT = Kind(extent, numeric(_UNIT_NAMES, 0, limits.LENGTH_MM))
POINTS = Kind(points, numeric(_UNIT_NAMES, 0.5, 2000))
LANGUAGE = Kind(_language, {"type": "string", "pattern": f"^{_LANGUAGE}$"})
NAMES = several(TEXT)
ANYTHING = as_typed({})
