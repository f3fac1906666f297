"""The Version menu: what can be chosen, and what is chosen. It is true also while the chosen version has errors."""

from generator.preview.api.answers import ChosenVersion, OfferedVersions, VersionMenu
from generator.project import Choices, Project

NOTHING_OFFERED = OfferedVersions(language="", languages=(), preset="", presets=(), modules=(), fixed_modules=())


def offered_by(project: Project) -> OfferedVersions:
    manifest = project.manifest
    return OfferedVersions(
        language=manifest.language,
        languages=tuple(project.languages),
        preset=manifest.preset or "",
        presets=tuple(manifest.presets),
        modules=tuple(dict.fromkeys(project.offered_modules)),
        fixed_modules=tuple(manifest.modules),
    )


def menu(offered: OfferedVersions, choices: Choices) -> VersionMenu:
    chosen = ChosenVersion(language=choices.language, preset=choices.preset, modules=choices.modules)
    return {"offered": offered, "chosen": chosen}
