"""The JSON Schema of project.yaml, made from the same tables that read it."""

import json
from typing import Any

from generator.faces.layout import ANY_OPTION
from generator.faces.vocabulary import ELEMENTS, SHORT, SPELLINGS
from generator.project.manifest import PROJECT
from generator.source.options import Table, table_schema

FILE = "project.schema.json"
_TEMPLATE = {"type": "string", "pattern": r"\{[{%]"}


def schema_bytes() -> bytes:
    elements = {kind: _options(table) for kind, table in ELEMENTS.items()}
    elements |= {kind: {"anyOf": [elements[kind], ELEMENTS[kind][name].kind.schema]} for kind, name in SHORT.items()}
    element = {"type": "object", "properties": elements, "additionalProperties": False, "maxProperties": 1}
    listed = {"type": "array", "items": element}
    extended = {"extends": {"type": "string"}, "elements": listed}
    layout = {
        "anyOf": [listed, {"type": "string"}, {"type": "object", "properties": extended, "additionalProperties": False}]
    }
    style = _options(ANY_OPTION)
    style["properties"]["extends"] = {"type": "string"}
    whole = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Punchboard project",
        **table_schema(PROJECT),
        "required": ["format"],
        "$defs": {"layout": layout, "style": style},
    }
    return json.dumps(whole, separators=(",", ":")).encode() + b"\n"


def _options(table: Table) -> dict[str, Any]:
    """In a layout any value may be a template."""
    schema = table_schema(table)
    own = {
        name: value if "string" in value.get("type", "string") else {"anyOf": [value, _TEMPLATE]}
        for name, value in schema["properties"].items()
    }
    return schema | {"properties": own | {other: own[name] for other, name in SPELLINGS.items() if name in own}}
