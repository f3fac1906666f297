"""Copies icons into a project's folder of icons, and notes whom to credit for them."""

import re
from collections.abc import Sequence
from pathlib import Path

from generator import limits
from generator.editing.draft import Change, Draft, write
from generator.editing.icons import folder_of_icons
from generator.faces.painting.art import SUFFIXES
from generator.project import icon_credits
from generator.project.icon_credits import Credit
from generator.project.options.manifest import read_manifest
from generator.source.diagnostics import Place, Report, error, quoted
from generator.source.folder import Folder
from generator.spreadsheet import csv_bytes
from generator.tasks.icons.iconify import Iconify


def add_icons(root: Path, chosen: Sequence[str], server: Iconify) -> list[str]:
    """Copies all the icons or none, and says what it did. Each is SET:ICON, or NAME=SET:ICON."""
    folder, report = Folder(root), Report()
    manifest = read_manifest(folder, report)
    credits = {credit.file: credit for credit in icon_credits.read_credits(folder, report)}
    report.stop_if_failed()
    wanted = _by_name(chosen)
    draft = Draft(folder)
    home, lines = folder_of_icons(manifest, draft), []
    taken = {path.stem.lower(): path for path in (folder.root / home).glob("*") if path.suffix.lower() in SUFFIXES}
    for name, icon in zip(wanted, server.icons(list(wanted.values())), strict=True):
        file, about = f"{home}/{name}.svg", icon.set
        if name not in taken:
            draft.add(file, icon.svg)
        elif folder.read(taken[name], limits.IMAGE_BYTES) != icon.svg:
            hint = f"delete it first, or give the new one another name, as in {name}-2={icon.id}"
            raise error(Place(folder.label(taken[name])), "the project has this icon already", hint)
        origin = icon.id.partition(":")[2], about.name, about.author.name, about.author.url
        if name not in taken or file not in credits:
            credits[file] = Credit(file, *origin, about.license.title, about.license.url)
        lines.append(f"{file}: write :{name}: in a text. By {about.author.name}, under {about.license.title}.")
    path = folder.root / icon_credits.FILE
    before = folder.read(folder.find(icon_credits.FILE), limits.TABLE_BYTES) if folder.has(icon_credits.FILE) else None
    noted = Change(path, before, csv_bytes([Credit._fields, *credits.values()]))
    write(folder, [noted, *draft.changes()])
    who = (
        "The rulebook prints them" if manifest.rulebook else "The project has no rulebook, so print them with the game"
    )
    return [*lines, f"The credits are in {icon_credits.FILE}. {who}."]


def _by_name(chosen: Sequence[str]) -> dict[str, str]:
    wanted: dict[str, str] = {}
    for word in chosen:
        name, _, icon = word.lower().rpartition("=")
        name = name or icon.partition(":")[2]
        if not re.fullmatch(r"[^\W_][\w-]{0,60}", name) or wanted.setdefault(name, icon) != icon:
            message = f"{quoted(name)} cannot be the name of {quoted(icon)}"
            raise error(None, message, f"give each icon a word of its own, as in attack={icon}")
    return wanted
