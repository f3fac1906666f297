"""Converts a build's PDFs to CMYK, as the last step of a build for a press."""

import io
from collections.abc import Iterator, Mapping
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from typing import BinaryIO

from generator import limits
from generator.project import Project
from generator.project.options.printing import PrintSettings
from generator.render.cmyk.pdfx import read_as_for_pdfx, write_pdfx
from generator.render.cmyk.separation import Separation
from generator.source.diagnostics import Place, Report
from generator.source.folder import Folder
from generator.system.spool import Spool, spooled

_PRINTED = ("sheets*.pdf", "rulebook*.pdf")


def separation_of(project: Project, settings: PrintSettings, report: Report) -> Separation:
    """Reads the press's profile.

    One that the project names must lie within its reach; one in a flag is the user's own.
    """
    if not settings.profile:
        return Separation(settings.ink_limit)
    folder, name, place = project.folder, settings.profile, settings.place_of("profile")
    if place is None:
        path = Path(name).expanduser().resolve()
        folder, name, place = Folder(path.parent), path.name, Place(name)
    separation = Separation(settings.ink_limit, folder.read(folder.find(name, place), limits.PROFILE_BYTES), place)
    if separation.version >= 4:
        message = "the profile is of ICC version 4, and a strict check of PDF/X-1a allows only version 2"
        report.warn(place, message, "ask your printer whether that matters, or for the older version")
    return separation


def in_ink(files: Mapping[str, bytes | Spool], separation: Separation, out: Path) -> dict[str, bytes | Spool]:
    """Converts those of the files that go to the press."""
    return {name: spooled(out, partial(write_pdfx, source, separation)) for name, source in _for_the_press(files)}


def check_for_ink(files: Mapping[str, bytes | Spool]) -> None:
    """Raises Failed where `in_ink` would."""
    for _, source in _for_the_press(files):
        read_as_for_pdfx(source)


def _for_the_press(files: Mapping[str, bytes | Spool]) -> Iterator[tuple[str, BinaryIO]]:
    for name, data in files.items():
        if any(fnmatch(name, pattern) for pattern in _PRINTED):
            with io.BytesIO(data) if isinstance(data, bytes) else data.contents() as source:
                yield name, source
