"""Reads YAML into located values. It works from the parser's events, so that limits hold before memory is spent."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from generator import limits
from generator.source.diagnostics import Failed, Place, Problem, Report, error, quoted, too_deep
from generator.source.encoding import decode, unfenced
from generator.source.folder import Folder
from generator.source.values import Fields, Items, Text, Value, place_of, text_at
from generator.source.yaml.comments import cut_off
from generator.source.yaml.json_file import NotJson, parse_json

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_STARTS_A_VALUE = (yaml.ScalarEvent, yaml.CollectionStartEvent)
_COLOUR = re.compile(r" *(#[0-9a-fA-F]{3,8})(?!\S)")
_QUOTE = 'put text that holds ": ", " #" or "{{ }}" in quotes'


def read_yaml(folder: Folder, name: str, report: Report) -> Value | None:
    path = folder.find(name)
    file = folder.label(path)
    return parse_yaml(decode(folder.read(path, limits.YAML_BYTES), file, report), file, report)


def parse_yaml(text: str, file: str, report: Report) -> Value | None:
    """Gives the file's one document, or None if it is empty. Duplicate keys go to `report`; broken syntax raises."""
    text = unfenced(text)
    if not _is_json(file):
        return _parse(text, file, report)
    try:
        return parse_json(text, file, report)
    except NotJson as failure:
        # A .json file with a last comma or a comment is still YAML, and stored projects have such files.
        trial = Report()
        with trial.gather():
            value = _parse(text, file, trial)
        if trial.failed or not isinstance(value, list | dict):
            raise Failed(*failure.problems) from None
        for problem in failure.problems:
            report.warn(problem.place, f"{problem.message}; it is read as YAML", problem.hint)
        report.add(trial.problems)
        return value


def _is_json(file: str) -> bool:
    return file.lower().endswith(".json")


def _parse(text: str, file: str, report: Report) -> Value | None:
    try:
        return _Composer(text, file, report).document()
    except yaml.MarkedYAMLError as failure:
        mark = failure.problem_mark or failure.context_mark
        place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file)
        if "nesting depth" in str(failure.problem):
            raise too_deep(place) from failure
        lines = text.split("\n")
        for number in range(max(place.line - 3, 0), min(place.line, len(lines))):
            if colour := re.search(r"[{\[].*[:,\[] *(#[0-9a-fA-F]{3,8})\b", lines[number][:1000]):
                raise Failed(_unquoted(colour[1], Place(file, number + 1, colour.start(1) + 1))) from failure
        line = lines[min(place.line, len(lines)) - 1]
        hint = "indent with spaces, not tabs" if "\t" in line else f"check the indent and the brackets, and {_QUOTE}"
        if any(":\u00a0" in near for near in lines[max(place.line - 2, 0) : place.line]):
            hint = "a colon here or just above has a no-break space after it, as from a web page; type a plain space"
        if "escape" in str(failure.problem) or "hexdecimal" in str(failure.problem):
            hint = "type the character itself, or put text that holds a backslash in 'single quotes'"
        if failure.context_mark and failure.context_mark.line + 1 != place.line and "\t" not in line:
            hint += f"; the fault may start on line {failure.context_mark.line + 1}"
        raise error(place, f"this is not valid YAML: {failure.problem}", hint) from failure
    except yaml.reader.ReaderError as failure:
        place = Place(file, text.encode().count(b"\n", 0, failure.position) + 1)
        raise error(place, "the line holds a control character", "retype the line") from failure


def _unquoted(colour: str, place: Place) -> Problem:
    return Problem(place, f"YAML reads {colour} as a comment", f'put the colour in quotes: "{colour}"')


class _Anchored(NamedTuple):
    """A value that an alias may repeat, and what each repeat counts towards the limits."""

    value: Value
    size: int
    height: int


class _Composer:
    def __init__(self, text: str, file: str, report: Report) -> None:
        self.events: Iterator[yaml.Event] = yaml.parse(text, _Loader)
        self.lines = re.split("[\n\x85\u2028\u2029]", text)  # YAML counts all of these as line ends.
        self.file = file
        self.report = report
        self.anchors: dict[str, _Anchored] = {}
        self.size = 0
        self.deepest = 0

    def document(self) -> Value | None:
        found = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self.value(next(self.events), 0)
                if found is not None and value != "":
                    raise error(place_of(value), "a second document starts here", 'remove the "---" above it')
                found = found if value == "" else value
        return found

    def value(self, event: yaml.Event, depth: int) -> Value:
        assert event.start_mark, "the parser marks every event"
        place = Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                hint = f'define &{event.anchor} above, or put text that starts with "*" in quotes'
                raise error(place, f"*{event.anchor} refers to nothing", hint)
            value, size, height = self.anchors[event.anchor or ""]
            self.grow(size, depth + height, place)
            return value
        assert isinstance(event, _STARTS_A_VALUE)
        if event.tag and not event.tag.endswith(":str"):
            hint = 'put text that starts with "!" in quotes'
            raise error(place, f"the YAML tag {quoted(event.tag)} is not allowed", hint)
        size, outer, self.deepest = self.size, self.deepest, depth
        self.grow(1, depth, place)
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event, place)
        else:
            value = self.items(depth) if isinstance(event, yaml.SequenceStartEvent) else self.fields(depth)
            value.place = place
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(value, self.size - size, self.deepest - depth)
        self.deepest = max(outer, self.deepest)
        return value

    def grow(self, size: int, depth: int, place: Place) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if self.size > limits.YAML_VALUES:
            message = f"the file holds more than {limits.YAML_VALUES:,} values, with its aliases written out"
            raise error(place, message, "split it, or move long lists to a CSV file")
        if depth > limits.NESTING:
            raise too_deep(place)

    def scalar(self, event: yaml.ScalarEvent, place: Place) -> Text:
        self.grow(len(event.value) // 50, 0, place)
        is_empty = not event.value and not event.style and place.line <= len(self.lines)
        if is_empty and (colour := _COLOUR.match(self.lines[place.line - 1], place.column - 1)):
            self.report.add([_unquoted(colour[1], place)])
        elif not event.style and event.end_mark and event.end_mark.line < len(self.lines):
            self.check_comment(event.value, event.end_mark.line, event.end_mark.column)
        is_null = event.value == "null" and not event.style and _is_json(self.file)
        return text_at("" if is_null else event.value, place)

    def check_comment(self, value: str, line: int, end: int) -> None:
        if rest := cut_off(value, self.lines[line], end):
            message = f"YAML reads {quoted(rest)} as a comment, and leaves it out"
            hint = 'put the whole text in quotes; if it is a comment, put two spaces before the "#"'
            self.report.warn(Place(self.file, line + 1, end + 2), message, hint)

    def stands_alone(self, key: yaml.Event, empty_value: yaml.Event) -> bool:
        """Tells whether neither a colon nor a value was typed after the key."""
        if not isinstance(empty_value, yaml.ScalarEvent) or empty_value.style or not key.end_mark:
            return False
        after_key = self.lines[key.end_mark.line][key.end_mark.column :]
        return not after_key.lstrip().startswith(":")

    def items(self, depth: int) -> Items:
        items = Items()
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.value(event, depth + 1))
        return items

    def fields(self, depth: int) -> Fields:
        fields = Fields()
        places: dict[str, Place | None] = {}
        merged: list[Value] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.value(event, depth + 1)
            if not isinstance(key, str):
                raise error(place_of(key), "a name is expected here, not a list or a mapping", _QUOTE)
            given = next(self.events)
            value = self.value(given, depth + 1)
            if value == "" and self.stands_alone(event, given):
                # Inside { }, YAML takes "count:3", or what follows a comma, for a name with no value.
                hint = "put a space after the colon" if ":" in key else "put text that holds a comma in quotes"
                self.report.error(place_of(key), f"{quoted(key)} stands inside {{ }} with no value", hint)
            elif key == "<<":
                merged += value if isinstance(value, list) else [value]
            elif key in fields:
                first = places[key]
                hint = f"it is also on line {first.line if first else '?'}; keep one of the two"
                self.report.error(place_of(key), f"duplicate key {quoted(key)}", hint)
            else:
                fields[key], places[key] = value, place_of(key)
        for other in merged:
            if not isinstance(other, dict):
                raise error(place_of(other), '"<<" merges mappings only', "give it an alias of a mapping")
            fields.update({key: value for key, value in other.items() if key not in fields})
        return fields
