"""Makes the JSON Schema of project.yaml, from the same definitions that read it."""

import json
from collections.abc import Mapping

from generator.faces.element import Element
from generator.faces.elements import ELEMENTS, every_option
from generator.faces.painting.layout import SPELLINGS, Extension
from generator.project.options.manifest import Manifest
from generator.source.options import Schema, Value, any_spelling
from generator.source.records import Option, described

FILE = "project.schema.json"
_TEMPLATE: Schema = {"type": "string", "pattern": r"\{[{%]"}


def schema_bytes() -> bytes:
    elements = {name: _element(element) for name, element in ELEMENTS.items()}
    element: Schema = {"type": "object", "properties": elements, "additionalProperties": False, "maxProperties": 1}
    extension = {key: described(found) for key, found in Extension.OPTIONS.items()}
    extension["elements"] = {**extension["elements"], "type": "array", "items": {"$ref": "#/$defs/element"}}
    definitions: Schema = {
        "element": element,
        "layout": {"anyOf": [extension["elements"], {"type": "string"}, _closed(extension)]},
        "style": _closed(
            {**_style(), "extends": {"description": "The style that this one adds to.", "type": "string"}}
        ),
        "colour": _colour(),
        **{f"common-{key}": _in_a_layout(found) for key, found in Element.OPTIONS.items()},
    }
    whole = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Punchboard project",
        **Manifest.schema(),
        "$defs": definitions,
    }
    return json.dumps(whole, separators=(",", ":")).encode() + b"\n"


def _closed(properties: Mapping[str, Schema]) -> Schema:
    spelled = {other: properties[key] for other, key in SPELLINGS.items() if key in properties}
    return {"type": "object", "properties": {**properties, **spelled}, "additionalProperties": False}


def _in_a_layout(found: Option) -> Schema:
    """Gives an option's schema for a layout, where any value may be a template, and so may any part of one."""
    schema = dict(described(found))
    shown: Schema = {key: schema.pop(key) for key in ("description", "default") if key in schema}
    return {**shown, **_or_template(schema)}


def _or_template(schema: Schema) -> Schema:
    def inside(key: str, value: Value) -> Value:
        if key == "items" and isinstance(value, Mapping):
            return _or_template(value)
        if key == "anyOf" and isinstance(value, list):
            return [{key: inside(key, part) for key, part in way.items()} for way in value if isinstance(way, Mapping)]
        if key == "properties" and isinstance(value, Mapping):
            return {name: _or_template(part) for name, part in value.items() if isinstance(part, Mapping)}
        return value

    return {"anyOf": [{key: inside(key, value) for key, value in schema.items()}, _TEMPLATE]}


def _element(element: type[Element]) -> Schema:
    properties = {
        key: {"$ref": f"#/$defs/common-{key}"} if found is Element.OPTIONS.get(key) else _in_a_layout(found)
        for key, found in element.OPTIONS.items()
    }
    ways: list[Schema] = [_closed(properties)]
    if required := [key for key, found in element.OPTIONS.items() if found.required]:
        # A style, or the element that an id changes, may give them.
        ways = [{**ways[0], "anyOf": [{"required": keys} for keys in (required, ["style"], ["id"])]}]
    if element.SHORT:
        ways.append(properties[element.SHORT])
    elif not required:
        ways.append({"type": "null"})
    return {"description": element.__doc__, "anyOf": ways}


def _style() -> dict[str, Schema]:
    """Gives the options of a style. One may mean one thing in a text and another in a row."""
    found: dict[str, Schema] = {}
    for key, any_one in every_option().items():
        kinds = [_in_a_layout(element.OPTIONS[key]) for element in ELEMENTS.values() if key in element.OPTIONS]
        found[key] = {"description": any_one.means, "anyOf": list({repr(kind): kind for kind in kinds}.values())}
    return found


def _colour() -> Schema:
    from PIL.ImageColor import colormap

    names = [*colormap, "transparent", "none"]
    spaced = any_spelling(names).replace("][", "] ?[")
    pattern = rf"^\s*({spaced}|#[0-9a-fA-F]{{3,4}}|#?([0-9a-fA-F]{{2}}){{3,4}}|[a-zA-Z]+\(.*\))?\s*$"
    return {"anyOf": [{"enum": names}, {"type": ["string", "integer"], "pattern": pattern}]}
