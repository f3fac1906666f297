"""Makes the JSON Schema of game.yaml, from the same definitions that read it."""

import json
from collections.abc import Mapping

from generator.source.options import Schema, Value
from rules_engine.language.game_file import GameFile, ModuleEntry
from rules_engine.language.steps import ACTION, BESIDE, MODIFIERS, VERBS, Verb

FILE = "game.schema.json"
_SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
_VALUE: Schema = {"anyOf": [_SCALAR, {"type": "array"}]}
_STEPS: Schema = {"$ref": "#/$defs/steps"}
_NAMES: Schema = {"type": "object", "additionalProperties": _VALUE}
_NO_PICK: Schema = {"allOf": [_STEPS], "not": {"type": "object", "required": ["pick"]}}
_ACTIONS: Schema = {"type": "object", "additionalProperties": {"anyOf": [{"$ref": "#/$defs/action"}, _NO_PICK]}}


def schema_bytes() -> bytes:
    whole = GameFile.model_json_schema()
    definitions = {name: _record(found) for name, found in whole.pop("$defs").items() if "properties" in found}
    whole = dict(_record(whole))

    def keyed(entry: str, short: Schema) -> Schema:
        return {"type": "object", "additionalProperties": {"anyOf": [{"$ref": f"#/$defs/{entry}"}, short]}}

    ending: Schema = {"$ref": "#/$defs/Ending"}
    parts: Mapping[str, Schema] = {
        "zones": keyed("ZoneEntry", {"type": "null"}),
        "counters": keyed("CounterEntry", _SCALAR),
        "dice": keyed("DieEntry", _VALUE),
        "define": {"type": "object", "additionalProperties": {"anyOf": [_SCALAR, _STEPS]}},
        **{part: {"anyOf": [_STEPS]} for part in ("setup", "round", "turn", "scoring")},
        "end": {"anyOf": [ending, {"type": "array", "items": ending}]},
        "actions": _ACTIONS,
        "characters": {"anyOf": [{"$ref": "#/$defs/Characters"}, _SCALAR]},
        "modules": keyed("ModuleEntry", {"type": "null"}),
        "picture": {"anyOf": [{"$ref": "#/$defs/PictureOptions"}]},
    }
    for key, part in parts.items():
        whole["properties"][key] = {"description": GameFile.model_fields[key].description, **part}
    definitions["ModuleEntry"] = _closed({key: whole["properties"][key] for key in ModuleEntry.model_fields})
    definitions |= {"steps": _steps(), "step": _step(), "action": _action()}
    whole |= {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A game's rules", "$defs": definitions}
    return json.dumps(whole, separators=(",", ":")).encode() + b"\n"


def _record(schema: Mapping[str, Value]) -> Schema:
    """Loosens a model's schema: values are read as typed, so a number will do for a text, and one value for a list."""
    fields = schema["properties"]
    assert isinstance(fields, Mapping)
    properties: dict[str, Schema] = {}
    for key, found in fields.items():
        assert isinstance(found, Mapping)
        ways = found.get("anyOf", [found])
        assert isinstance(ways, list)
        choices = next((way for way in ways if "enum" in way or "const" in way), None)
        kind: Schema = {"enum": choices.get("enum") or [choices["const"]]} if choices else _VALUE
        properties[key] = {"description": found.get("description"), **({} if "$ref" in found else kind)}
    return {**_closed(properties), "required": schema.get("required", [])}


def _closed(properties: Mapping[str, Schema]) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _steps() -> Schema:
    return {"anyOf": [{"type": ["string", "null"]}, {"$ref": "#/$defs/step"}, {"type": "array", "items": _STEPS}]}


def _verb(name: str, verb: Verb) -> Schema:
    if name in ("choose", "may", "together"):
        return {"anyOf": [_ACTIONS, _SCALAR, {"type": "array", "items": _SCALAR}]}
    if name in ("each_player", "later"):
        return {"anyOf": [_STEPS]}
    options = _NAMES if verb.keys is None else _closed({key: _STEPS if key == "do" else _VALUE for key in verb.keys})
    return {"anyOf": [options, _VALUE if verb.short else {"enum": [None, "", True, "yes"]}]}


def _step() -> Schema:
    """Gives the schema of a step. Any other key is a step of the designer's own."""
    kinds: Mapping[str, Schema] = {"for": _NAMES, "do": {"anyOf": [_STEPS]}, "else": {"anyOf": [_STEPS]}}
    properties = {name: {"description": verb.means, **_verb(name, verb)} for name, verb in VERBS.items()}
    properties |= {key: {"description": means, **kinds.get(key, _VALUE)} for key, means in (MODIFIERS | BESIDE).items()}
    return {"type": "object", "properties": properties, "propertyNames": {"not": {"enum": ["only_if"]}}}


def _action() -> Schema:
    kinds: Mapping[str, Schema] = {"pick": _NAMES, "only_if": {"anyOf": [_VALUE, _NAMES]}, "do": {"anyOf": [_STEPS]}}
    return _closed({key: {"description": means, **kinds.get(key, _VALUE)} for key, means in ACTION.items()})
