"""The Version menu: what can be chosen, and what is chosen. It is true also while the chosen version has errors."""

from typing import TypedDict

from generator.project import Choices, Project


class Offered(TypedDict):
    """`language` and `preset` are the project's own, and `fixed_modules` those that it always has on."""

    language: str
    languages: tuple[str, ...]
    preset: str
    presets: tuple[str, ...]
    modules: tuple[str, ...]
    fixed_modules: tuple[str, ...]


class Chosen(TypedDict):
    language: str | None
    preset: str | None
    modules: tuple[str, ...]


class VersionMenu(TypedDict):
    offered: Offered
    chosen: Chosen


NOTHING_OFFERED = Offered(language="", languages=(), preset="", presets=(), modules=(), fixed_modules=())


def offered_by(project: Project) -> Offered:
    manifest = project.manifest
    return Offered(
        language=manifest.language,
        languages=tuple(project.languages),
        preset=manifest.preset or "",
        presets=tuple(manifest.presets),
        modules=tuple(dict.fromkeys(project.offered_modules)),
        fixed_modules=tuple(manifest.modules),
    )


def menu(offered: Offered, choices: Choices) -> VersionMenu:
    chosen = Chosen(language=choices.language, preset=choices.preset, modules=choices.modules)
    return {"offered": offered, "chosen": chosen}
