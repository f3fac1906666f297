"""Text, lists and mappings that remember where they were typed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import overload

from generator.source.diagnostics import Place

Value = str | float | Sequence["Value"] | Mapping[str, "Value"] | None
"""What a file can hold."""


class Text(str):
    """A scalar exactly as typed: `no` and `010` are text until a field's type says otherwise."""

    place: Place | None = None


class Formatted(str):
    """A workbook's cell with bold, italics or colour. It is plain text to all but markup, which reads `marked`."""

    marked: str

    def __repr__(self) -> str:
        return repr(self.marked)


class PictureInCell(str):
    """A workbook's cell that holds a picture. It reads as empty, which is an error where something uses it."""


class Items(list[Value]):
    place: Place | None = None


class Fields(dict[str, Value]):
    """A mapping that knows its place. Its keys are Text, so they have places too."""

    place: Place | None = None


def text_at(value: str, place: Place | None) -> Text:
    text = Text(value)
    text.place = place
    return text


def place_of(value: object, otherwise: Place | None = None) -> Place | None:
    return getattr(value, "place", None) or otherwise


def follow(value: Value, path: Iterable[str | int], place: Place | None = None, *, key: bool = False) -> Place | None:
    """Finds the place of what `path` leads to, or of the last thing on the way. With `key`, that of its name."""
    place = name_place = place_of(value, place)
    for step in path:
        if isinstance(value, Mapping) and str(step) in value:
            name_place = place_of(next(name for name in value if name == str(step)))
            value = value[str(step)]
        elif isinstance(value, list | tuple) and isinstance(step, int) and step < len(value):
            name_place, value = None, value[step]
        else:
            continue
        place = place_of(value, name_place or place)
    return (name_place or place) if key else place


@overload
def plain(value: Mapping[str, Value]) -> dict[str, Value]: ...
@overload
def plain(value: Value) -> Value: ...
def plain(value: Value) -> Value:
    """Gives the same value in built-in types."""
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, str) else value


def lines_in(value: Value, path: str) -> Iterator[tuple[str, Place]]:
    """Lists the place of each part of a value, for the faults that only show in play, perhaps on another machine."""
    if place := place_of(value):
        yield path, place
    if isinstance(value, Mapping | list):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from lines_in(item, f"{path}/{key}")


def line_among(lines: Mapping[str, tuple[str, int, int]], path: Sequence[str | int]) -> Place | None:
    """Finds in `lines` the place of what `path` leads to, or of the last thing on the way that has one."""
    paths = ("/".join(map(str, path[:length])) for length in range(len(path), 0, -1))
    return next((Place(*lines[path]) for path in paths if path in lines), None)
