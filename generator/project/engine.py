"""A project's game: finding its plug-in, and handing it the content."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from generator.plugin import Plugin
from generator.project.sets import Piece, PieceSet
from generator.source.diagnostics import Place, Problem, error, quoted, suggest
from generator.source.rows import variable_name
from generator.source.values import Fields, Items, follow, place_of, text_at
from rules_engine import Finding

_TOP = Place("project.yaml", 1, 1)


def find_plugin(name: str) -> Plugin:
    from importlib.metadata import entry_points

    games = entry_points(group="punchboard.games")
    if name not in games.names:
        hint = suggest(name, sorted(games.names), "install the game's package, or use one of")
        raise error(place_of(name), f"unknown game {quoted(name)}", hint)
    try:
        plugin = games[name].load()
    except ImportError as failure:
        raise error(place_of(name), f"the game {quoted(name)} does not load: {failure}", "reinstall it") from failure
    if not isinstance(plugin, Plugin):
        raise error(place_of(name), f"the game {quoted(name)} is no Plugin", "check its entry point")
    return plugin


def content_of(
    plugin: Plugin, sets: Mapping[str, PieceSet], files: Mapping[str, Any], modules: Sequence[str]
) -> Fields:
    """What the plug-in's content model is validated from, with every value's place."""
    content = Fields()
    for name in plugin.content.model_fields:
        if name == "modules":
            content[name] = list(modules)
        elif name in sets:
            content[name] = rows = Items(map(_fields, sets[name].pieces))
            rows.place = sets[name].pieces[0].row.place if rows else place_of(sets[name].name)
        elif name in files:
            content[name] = files[name]
    content.place = _TOP
    return content


def _fields(piece: Piece) -> Fields:
    row, fields = piece.row, Fields()
    fields.place = row.place
    for name, value in row.fields.items():
        if value != "":
            key = text_at(variable_name(name), place_of(name) or row.place_of(name))
            fields[key] = value if place_of(value) else text_at(value, row.place_of(name))
    fields["count"] = text_at(str(piece.count), row.place)
    return fields


def problems(findings: Iterable[Finding], content: Any) -> list[Problem]:
    return [Problem(follow(content, f.path, _TOP), f.message, f.hint, f.severity) for f in findings]
