"""Presets and --set: changes to the rules' numbers and to rows, made before anything is checked."""

from collections.abc import Mapping, Sequence
from typing import Any

from generator.project.sets import PieceSet, copies
from generator.source.diagnostics import Place, Report, error, quoted, suggest
from generator.source.values import Fields, place_of, text_at
from generator.source.yaml_file import parse_yaml


def changes(
    presets: Mapping[str, Any], preset: str | None, settings: Sequence[str], report: Report
) -> list[tuple[str, Any]]:
    found: list[tuple[str, Any]] = []
    if preset:
        if preset not in presets:
            hint = suggest(preset, presets) if presets else 'define it under "presets:"'
            raise error(place_of(preset), f"unknown preset {quoted(preset)}", hint)
        found += presets[preset].items()
    for setting in settings:
        key, _, typed = setting.partition("=")
        place = Place(f"--set {setting}")
        value = parse_yaml(typed, place.file, report) if typed.startswith(("[", "{")) else text_at(typed.strip(), place)
        found.append((text_at(key.strip(), place), value))
    return found


def apply(key: str, value: Any, sets: Mapping[str, PieceSet], files: dict[str, Any], *, checked: bool) -> None:
    """With `checked`, a game will judge the result, so a number may be set that the file leaves at its default."""
    head, *path = key.split(".")
    if head in sets and len(path) >= 2:
        _set_cell(key, value, sets[head], path)
    else:
        _put(key, value, files, [head, *path] if head in files and path else ["rules", head, *path], checked=checked)


def _set_cell(key: str, value: Any, pieces: PieceSet, path: list[str]) -> None:
    """A piece's name may hold dots too, so the longest that fits is taken."""
    for length in range(len(path) - 1, 0, -1):
        name, (column, *inner) = ".".join(path[:length]), path[length:]
        if named := [piece for piece in pieces.pieces if piece.name.casefold() == name.casefold()]:
            break
    else:
        hint = suggest(name, (piece.name for piece in pieces.pieces))
        raise error(place_of(key), f"{pieces.name} has no piece {quoted(name)}", hint)
    for piece in named:
        if column == "count" and not inner:
            piece.count = copies(value, place_of(value), key)
        elif column in pieces.blank:
            _put(key, value, piece.row.fields, [column, *inner], checked=True)
        else:
            raise error(place_of(key), f"{pieces.name} has no column {quoted(column)}", suggest(column, pieces.blank))


def _put(key: str, value: Any, fields: dict[str, Any], path: list[str], *, checked: bool) -> None:
    *way, last = path
    for step in way:
        if not isinstance(inner := fields.get(step) or Fields(), dict):
            raise error(place_of(key), f"{quoted(step)} has no parts to set", f"set {step} as a whole")
        # An alias may share this mapping with another place.
        fields[step] = copy = Fields(inner)
        copy.place, fields = place_of(inner), copy
    if last not in fields and not checked:
        raise error(place_of(key), f"rules.yaml has no {quoted(last)}", suggest(last, fields))
    fields[text_at(last, place_of(key))] = value
