"""Validates located values with a game's pydantic models, and turns the complaints into located problems."""

from collections.abc import Iterator, Mapping
from typing import TypeVar, get_args

from pydantic import BaseModel, ValidationError

from generator.source.diagnostics import Failed, Place, Problem, quoted, suggest
from generator.source.options import Value
from generator.source.values import follow, plain
from rules_engine import Model

M = TypeVar("M", bound=BaseModel)


def validate(model: type[M], value: Value, place: Place | None = None) -> M:
    try:
        return model.model_validate(plain(value))
    except ValidationError as failure:
        raise explain(failure, value, place, model) from None


def explain(
    failure: ValidationError, value: Value, place: Place | None, model: type[BaseModel] | None = None
) -> Failed:
    problems = []
    faults = failure.errors(include_url=False)
    misspelt = set()
    for fault in sorted(faults, key=lambda fault: fault["type"] == "missing"):
        path, kind = fault["loc"], fault["type"]
        name = next((step for step in reversed(path) if isinstance(step, str) and step != "[key]"), "")
        name = "name" if path[-1:] == ("[key]",) else name
        at = follow(value, path, place, key=kind == "extra_forbidden")
        if kind == "extra_forbidden":
            fields = _fields_at(model or _model_named(failure.title, value), path[:-1])
            hint = suggest(name, fields, "the fields here are")
            misspelt |= {(*path[:-1], field) for field in fields if hint == f'did you mean "{field}"?'}
            problems.append(Problem(at, f"unknown field {quoted(name)}", hint))
        elif kind == "missing" and isinstance(path[-1], str):
            if path not in misspelt:
                problems.append(Problem(at, f'the field "{name}" is missing', f'add "{name}:" here'))
        elif kind in ("literal_error", "enum"):
            choices = str(fault.get("ctx", {}).get("expected", "")).replace(" or ", ", ").replace("'", "").split(", ")
            problems.append(Problem(at, f"unknown {name} {quoted(fault['input'])}", suggest(fault["input"], choices)))
        elif kind == "too_short" and any(other["loc"][: len(path)] == path for other in faults if other is not fault):
            continue
        else:
            said = fault["msg"].removeprefix("Value error, ").replace("tuple", "list").replace("dictionary", "mapping")
            cause, _, hint = said.partition("; ")
            typed = f" {quoted(fault['input'])}" if isinstance(fault["input"], str) else ""
            if cause.startswith("Input should"):
                cause, hint = "is not accepted", "it" + cause.removeprefix("Input").partition(", unable")[0]
                problems.append(Problem(at, f"{name}{typed} {cause}".strip(), hint))
            else:
                problems.append(Problem(at, f"{name}{typed}: {cause}".strip(" :"), hint or "correct this value"))
    return Failed(*sorted(problems, key=lambda problem: problem.place or Place("")))


def _model_named(title: str, value: Value) -> type[BaseModel] | None:
    """Finds a model by its name. Where two games each have one, it is that which knows most of the typed fields."""
    typed = set(value) if isinstance(value, Mapping) else set()
    named = (model for model in Model.__subclasses__() if model.__name__ == title)
    return max(named, key=lambda model: len(typed & model.model_fields.keys()), default=None)


def _fields_at(model: type[BaseModel] | None, path: tuple[str | int, ...]) -> list[str]:
    models = [model] if model else []
    for step in path:
        fields = [field for m in models for name, field in m.model_fields.items() if step in (name, field.alias)]
        models = [inner for field in fields for inner in _models_in(field.annotation)] or models
    return [field.alias or name for m in models for name, field in m.model_fields.items()]


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and not get_args(annotation) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)
