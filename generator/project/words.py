"""Gives a project's words, in the language of the build."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from generator import bundled
from generator.source import options
from generator.source.diagnostics import Failed, Place, Report, error, located, quoted, suggest
from generator.source.folder import Folder
from generator.source.templates.template import Scope, is_template, template
from generator.source.values import Value, place_of
from generator.source.yaml.reading import parse_yaml, read_yaml

Wording = str | Mapping[str, str]
"""A text of project.yaml: plain, a template, or a mapping from languages."""
WORDING: options.Kind[Wording] = options.Kind(
    lambda value: options.each(options.TEXT).read(value) if isinstance(value, Mapping) else options.text(value),
    {"type": ["string", "number", "object"]},
)


def _flat(words: Value, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in options.mapping(words).items():
        if isinstance(value, Mapping):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, options.text(value)


def language_code(language: str) -> str:
    """Gives the language without its region: pt for pt-BR."""
    return language.lower().replace("_", "-").partition("-")[0]


def built_in(folder: str, language: str) -> tuple[Path, dict[str, str]]:
    """Reads a file of Punchboard's own phrases, and what it holds: the English one, if the language has none."""
    wanted = bundled.TEMPLATES / "words" / f"{folder}{language_code(language)}.yaml"
    path = wanted if wanted.exists() else wanted.with_name("en.yaml")
    return path, dict(_flat(parse_yaml(path.read_text("utf-8"), path.name, Report())))


class Words:
    """A project's phrases. `scope` is what every template can use, and what a phrase can use besides its own values."""

    def __init__(self, folder: Folder, language: str, base: str, report: Report) -> None:
        self.language, self.base = language, base
        self.scope: Scope = {"say": self.say}
        self.file = f"words/{language}.yaml"
        self.own: dict[str, str] = {}
        original = f"words/{base}.yaml"
        # A file that cannot be read stops the run: every phrase would be reported as missing.
        try:
            if folder.has(self.file) or folder.has(original):
                self.own = dict(_flat(read_yaml(folder, self.file, report)))
            if language != base and folder.has(original):
                for key, phrase in _flat(read_yaml(folder, original, report)):
                    if key not in self.own or (phrase and not self.own[key]):
                        report.error(place_of(phrase), f"{quoted(key)} has no translation", f"add it to {self.file}")
        except Failed as failure:
            raise located(failure, Place(original)) from None

        self._built_in: dict[str, str] = {}
        self.add_built_in("", report)

    def learn(self, names: Scope) -> None:
        """Adds names for templates. A scope that was handed out before stays as it is."""
        self.scope = {**self.scope, **names}

    def add_built_in(self, folder: str, report: Report) -> None:
        """Adds phrases that Punchboard itself prints, such as those in the sheets' margins."""
        path, phrases = built_in(folder, self.language)
        self._built_in |= phrases
        missing = [key for key in phrases if key not in self.own]
        if missing and path.stem != language_code(self.language):
            message = f"Punchboard has no phrases of its own in {quoted(self.language)}, and prints them in English"
            hint = f"translate those of {path}" if missing[20:] else f"add these keys: {', '.join(missing)}"
            report.warn(Place(self.file), message, hint)

    def say(self, key: str, /, **values: object) -> str:
        """Fills in a phrase. A value called `otherwise` is the answer for a key that has none."""
        phrase = self.own.get(key, self._built_in.get(key))
        if phrase is None:
            if "otherwise" in values:
                return str(values["otherwise"])
            hint = suggest(key, self.own) if len(self.own) < 2000 else ""
            hint = hint if hint.endswith("?") else f"add it to {self.file}"
            raise error(None, f"there are no words for {quoted(key)}", hint)
        if not is_template(phrase):
            return str(phrase)
        return str(template(phrase, place_of(phrase))({**self.scope, **values}))

    def chosen(self, value: Wording) -> str:
        if isinstance(value, Mapping):
            if self.language not in value:
                place = place_of(next(iter(value), None))
                raise error(place, "this text has no translation", f'add "{self.language}:" beside the others')
            return value[self.language]
        return value

    def wording(self, value: Wording) -> str:
        value = self.chosen(value)
        return str(template(value, place_of(value))(self.scope) if is_template(value) else value)
