"""Gives a page its phrases, in the project's language."""

from functools import cache

from generator.project import Project
from generator.project.words import built_in
from generator.source.diagnostics import Report
from generator.source.templates.template import template

# Whoever uses a phrase fills these in.
_BLANKS = {name: f"{{{name}}}" for name in ("n", "move", "who", "what", "where")}


@cache
def _standard(group: str, language: str) -> dict[str, str]:
    return {key: str(template(phrase, None)(_BLANKS)) for key, phrase in built_in(f"{group}/", language)[1].items()}


def phrases(project: Project, group: str, report: Report) -> dict[str, str]:
    """Gives a group's phrases by key. The project's own words overrule Punchboard's, unless they have an error."""
    found = dict(_standard(group, project.language))
    for key, phrase in found.items():
        with report.gather():
            found[key] = project.say(key, otherwise=phrase, **_BLANKS)
    return {key.removeprefix(f"{group}."): phrase for key, phrase in found.items()}


def hints(project: Project, report: Report) -> dict[str, str]:
    """Gives what a page says beside the table."""
    return phrases(project, "hints", report)
