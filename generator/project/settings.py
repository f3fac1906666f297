"""Presets and --set: changes to the rules' numbers and to rows, made before anything is checked."""

from collections.abc import Mapping
from typing import Any

from generator.project.choices import Choices
from generator.project.sets import PieceSet, copies
from generator.source.diagnostics import Place, Report, error, quoted, suggest
from generator.source.values import Fields, place_of, text_at
from generator.source.yaml_file import parse_yaml


def changes(manifest: Mapping[str, Any], choices: Choices, report: Report) -> list[tuple[str, Any]]:
    found: list[tuple[str, Any]] = []
    if preset := choices.preset or manifest["preset"]:
        if preset not in manifest["presets"]:
            hint = suggest(preset, manifest["presets"]) if manifest["presets"] else 'define it under "presets:"'
            raise error(place_of(preset), f"unknown preset {quoted(preset)}", hint)
        found += manifest["presets"][preset].items()
    for setting in choices.settings:
        key, _, typed = setting.partition("=")
        place = Place(f"--set {setting}")
        value = parse_yaml(typed, place.file, report) if typed.startswith(("[", "{")) else text_at(typed.strip(), place)
        found.append((text_at(key.strip(), place), value))
    return found


def apply(key: str, value: Any, sets: Mapping[str, PieceSet], files: dict[str, Any], *, checked: bool) -> None:
    """With `checked`, a game will judge the result, so a number may be set that the file leaves at its default."""
    head, *path = key.split(".")
    if head in sets and len(path) >= 2:
        name, column = ".".join(path[:-1]), path[-1]
        if not (named := [piece for piece in sets[head].pieces if piece.name.casefold() == name.casefold()]):
            hint = suggest(name, (piece.name for piece in sets[head].pieces))
            raise error(place_of(key), f"{head} has no piece {quoted(name)}", hint)
        for piece in named:
            if column == "count":
                piece.count = copies(value, place_of(value), key)
            elif column in sets[head].blank:
                piece.row.fields[column] = value
            else:
                raise error(place_of(key), f"{head} has no column {quoted(column)}", suggest(column, sets[head].blank))
        return
    fields: Any = files
    *way, last = [head, *path] if head in files and path else ["rules", head, *path]
    for step in way:
        if not isinstance(inner := fields.get(step, Fields()), dict):
            raise error(place_of(key), f"{quoted(step)} has no parts to set", f"set {step} as a whole")
        # An alias may share this mapping with another place.
        fields[step] = copy = Fields(inner)
        copy.place, fields = place_of(inner), copy
    if last not in fields and not checked:
        raise error(place_of(key), f"rules.yaml has no {quoted(last)}", suggest(last, fields))
    fields[text_at(last, place_of(key))] = value
