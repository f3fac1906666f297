"""Has the engine play each example of a file, and holds the result against its `expect`."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from pydantic import ValidationError

from generator.project.loading import load
from generator.project.project import Project
from generator.source import options
from generator.source.diagnostics import Problem, Report, error, quoted, suggest
from generator.source.models import explain, validate
from generator.source.templates.template import Scope, is_template, template
from generator.source.values import Fields, Items, Text, Value, follow, place_of, text_at
from rules_engine import BadPosition, Example, Played
from rules_engine.examples import BadExample, matches, result, run


def by_name(typed: Value, report: Report) -> dict[str, Fields]:
    found: dict[str, Fields] = {}
    for example in [typed] if isinstance(typed, Fields) else options.sequence(typed or ""):
        with report.gather(place_of(example)):
            name = example.get("name") if isinstance(example, Fields) else None
            if not isinstance(example, Fields) or not isinstance(name, str) or not name:
                raise error(None, "an example needs a name", 'start it with "- name: …"')
            if found.setdefault(name, example) is not example:
                raise error(place_of(name), f"two examples are called {quoted(name)}", "rename one")
    return found


def _filled(fields: Fields, scope: Scope) -> Fields:
    """Fills in an example's templates, and keeps every place."""
    filled = Fields({key: _filled_value(item, scope) for key, item in fields.items()})
    filled.place = fields.place
    return filled


def _filled_value(value: Value, scope: Scope) -> Value:
    if isinstance(value, Text) and is_template(value):
        made: Value = template(value, value.place)(scope)
        return text_at(made, value.place) if isinstance(made, str) else made
    if not isinstance(value, Items):
        return _filled(value, scope) if isinstance(value, Fields) else value
    filled = Items()
    filled.place = value.place
    for item in value:
        made = _filled_value(item, scope)
        # A template that gives a list stands for that many items.
        filled += made if isinstance(item, Text) and isinstance(made, list) else [made]
    return filled


class Examples:
    """Plays examples. One with `modules:`, `set:` or `edition:` of its own is played in that version of the project."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self._versions = {project.choices: project}

    def version(self, typed: Fields) -> Project:
        base = self.project.choices
        named = options.NAMES.read(typed.get("modules", ""))
        modules = [str(name) for name in named if name not in self.project.modules]
        settings = [f"{key}={_typed(value)}" for key, value in options.mapping(typed.get("set")).items()]
        choices = base._replace(modules=(*base.modules, *modules), settings=(*base.settings, *settings))
        if "edition" in typed:
            choices = choices._replace(edition=options.whole(1, 999).read(typed["edition"]))
        if choices not in self._versions:
            self._versions[choices] = load(self.project.folder.root, choices)
        return self._versions[choices]

    def play(self, typed: Fields) -> tuple[Project, Played]:
        """Plays an example, or raises Failed. It does not look at `expect`."""
        project = self.version(typed)
        own = _filled(typed, project.scope)
        for key in ("modules", "set", "edition"):
            own.pop(key, None)
        example = validate(Example, own)
        try:
            return project, run(project.game, example)
        except BadExample as failure:
            raise error(follow(own, failure.path), f"example {quoted(example.name)}: {failure}", failure.hint) from None
        except BadPosition as failure:
            place = follow(own, ("position", *failure.path))
            hint = failure.hint or "correct the position"
            raise error(place, f"example {quoted(example.name)}: {failure}", hint) from None
        except ValidationError as failure:
            raise explain(failure, own.get("position"), own.place) from None


def _typed(value: Value) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def mismatches(project: Project, played: Played, typed: Fields) -> Iterator[Problem]:
    found = result(project.game, played.end) | {"events": [event.kind for event in played.events]}
    found |= {"refused": played.refusal} if played.refusal else {}
    for key, wanted in played.example.expect.items():
        place = follow(typed, ("expect", key), key=True)
        if key not in found:
            yield Problem(place, f"an example cannot expect {quoted(key)}", suggest(key, found))
        elif not _COMPARISONS.get(key, matches)(wanted, found[key]):
            real = json.dumps(found[key]).replace('"', "")
            message = f"example {quoted(played.example.name)}: the rules give {key}: {real}"
            yield Problem(place, message, 'correct "expect", or the position and the moves')


def _in_order(wanted: Value, kinds: list[str]) -> bool:
    rest = iter(kinds)
    return all(str(kind) in rest for kind in (wanted if isinstance(wanted, list) else [wanted]))


_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "events": _in_order,
    "refused": lambda wanted, reason: str(wanted).casefold() in str(reason).casefold(),
}
