"""released.txt lists every public name, argument and flag, and released-keys.txt every word of users' files.

Both may be added to. Nothing in them is ever changed or removed.
"""

import argparse
import inspect
from pathlib import Path

from support import run

import generator.plugin
import punchboard
import rules_engine.testing
from generator.cli import COMMANDS, make_parser
from generator.playtests.records import Playtest
from generator.rulebook.manuscript.functions import FUNCTIONS
from generator.source.templates.sandbox import FILTERS
from rules_engine.compiled.formulas.boards import FUNCTIONS as QUESTIONS


def arguments(name, thing):
    if hasattr(thing, "model_fields"):
        yield from (f"{name}({field}) by name" for field in thing.model_fields)
        return
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return
    for place, argument in enumerate(found):
        if argument.kind in (argument.POSITIONAL_OR_KEYWORD, argument.KEYWORD_ONLY) and argument.name != "self":
            how = "by name" if argument.kind is argument.KEYWORD_ONLY else f"at {place}"
            yield f"{name}({argument.name}) {how}, {'required' if argument.default is argument.empty else 'optional'}"


def offered():
    seen = []
    for module in (rules_engine, rules_engine.testing, generator.plugin, punchboard):
        for short in module.__all__:
            yield (name := f"{module.__name__}.{short}")
            thing = getattr(module, short)
            if thing in seen:
                continue
            seen.append(thing)
            if inspect.isclass(thing) or inspect.isfunction(thing):
                yield from arguments(name, thing)
            for member, value in vars(thing).items() if inspect.isclass(thing) else ():
                if not member.startswith("_") and (inspect.isfunction(value) or isinstance(value, property)):
                    yield f"{name}.{member}"
                    yield from arguments(f"{name}.{member}", value)
    (commands,) = (a for a in make_parser(COMMANDS)._actions if isinstance(a, argparse._SubParsersAction))
    for command, parser in commands.choices.items():
        for action in parser._actions[1:]:
            for flag in action.option_strings:
                yield from (f"punchboard {command} {flag} {choice}".strip() for choice in action.choices or [""])


def test_all_that_was_released_is_still_offered_and_nothing_is_offered_by_accident():
    assert set(offered()) == set(Path(__file__).with_name("released.txt").read_text("utf-8").splitlines())


def keys_in(schema, definitions, above, seen):
    """Gives each key of a JSON Schema, with the key under which it stands."""
    name = schema.get("$ref", "").rpartition("/")[2]
    if name and (name, above) not in seen:
        seen.add((name, above))
        yield from keys_in(definitions[name], definitions, name if name in ("element", "step") else above, seen)
    for key, part in schema.get("properties", {}).items():
        is_common = "/common-" in part.get("$ref", "")
        yield "any element" if is_common else above, key
        yield from keys_in(part, definitions, key, seen)
    for part in (schema.get("additionalProperties"), schema.get("items"), *schema.get("anyOf", ())):
        if isinstance(part, dict):
            yield from keys_in(part, definitions, above, seen)


def accepted_keys():
    schemas = {
        "project.yaml": run("schema").json,
        "game.yaml": run("schema", "--game").json,
        "examples.yaml": rules_engine.Example.model_json_schema(),
        "playtest": Playtest.model_json_schema(),
    }
    for file, schema in schemas.items():
        for above, key in keys_in(schema, schema.get("$defs"), "top", set()):
            yield f"{file}, {above}", key
    for where, names in {"rulebook functions": FUNCTIONS, "rules functions": QUESTIONS, "filters": FILTERS}.items():
        yield from ((where, name) for name in names if name[0] != "#")


def test_every_released_key_is_still_accepted_and_none_by_accident():
    lines = Path(__file__).with_name("released-keys.txt").read_text("utf-8").splitlines()
    released = {(where, key) for where, keys in (line.split(": ") for line in lines) for key in keys.split()}
    assert set(accepted_keys()) == released
