"""Warns of images that the project does not use."""

from collections.abc import Iterable, Set
from pathlib import Path

from generator.faces.painting import art
from generator.project.project import Project
from generator.source.diagnostics import Place, Problem


def unused_art(project: Project, used: Set[Path], icons: Iterable[Path]) -> list[Problem]:
    """Warns of unused images that lie beside `used` ones, or in art/. The `icons` may have spares."""
    folder = project.folder
    if project.choices.expansion or set(project.offered_modules) - set(project.modules):
        return []  # A module that is off may be what uses an image.
    homes = {path.parent for path in used if path.suffix.lower() in art.SUFFIXES} - {folder.root}
    known = {*used, *icons}
    return [
        Problem(Place(folder.label(path)), "no piece or page uses this image", "use it, or move it away", "warning")
        for path in folder.files()
        if path.suffix.lower() in art.SUFFIXES
        and (path.parent in homes or path.is_relative_to(folder.root / "art"))
        and path.resolve() not in known
    ]
