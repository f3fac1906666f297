"""Gives the phrases that only some rulebooks print, and warns when one is used in a language that lacks it."""

from functools import cached_property

from generator.project import Project
from generator.project.words import built_in, language_code
from generator.source.diagnostics import Place, Report, quoted


class Phrases:
    def __init__(self, project: Project, report: Report) -> None:
        self.project, self.report = project, report

    @cached_property
    def _built_in(self) -> tuple[bool, dict[str, str]]:
        path, phrases = built_in("book/", self.project.language)
        return language_code(self.project.language) == path.stem, phrases

    def __call__(self, name: str) -> str:
        key, words = f"book.{name}", self.project.words
        is_translated, phrases = self._built_in
        if not is_translated and key not in words.own:
            message = f"Punchboard has no {quoted(phrases[key])} in {quoted(words.language)}, and prints it in English"
            self.report.warn(Place(words.file), message, f"add the key {key}")
        return words.say(key, otherwise=phrases[key])
