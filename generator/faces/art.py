"""A project's image files and icons, each read once."""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from generator import limits
from generator.faces import pictures
from generator.faces.drawing import Bitmap, Colour, Form
from generator.faces.geometry import scale
from generator.faces.pictures import Picture
from generator.source.diagnostics import Failed, Place, error, quoted, suggest
from generator.source.folder import Folder
from generator.source.values import place_of

SUFFIXES = (*pictures.SUFFIXES, ".svg")


class Art:
    def __init__(self, folder: Folder, icon_sources: Sequence[Any]) -> None:
        self.folder, self.icon_sources = folder, icon_sources
        self._read: dict[tuple[str, Colour], Picture | Form | Failed] = {}
        self._icons: dict[tuple[str, Colour], Form] = {}

    def image(self, name: str, colour: Colour) -> Picture | Form:
        if (found := self._read.get((name, colour))) is None:
            try:
                found = self._file(self.folder.find(name), colour)
            except Failed as failure:
                found = failure
            self._read[name, colour] = found
        if isinstance(found, Failed):
            raise Failed(*found.problems)
        return found

    def _file(self, path: Path, colour: Colour) -> Picture | Form:
        label = self.folder.label(path)
        if path.suffix.lower() != ".svg":
            return pictures.read_picture(self.folder.read(path, limits.IMAGE_BYTES), label, str(path))
        from generator.faces.svg_reader import read_svg

        return read_svg(self.folder.read(path, limits.SVG_BYTES), label, colour)

    def icon(self, name: str, colour: Colour) -> Form:
        if (name, colour) not in self._icons:
            if (source := self.icons.get(name.strip().lower())) is None:
                hint = suggest(name, self.icons) if self.icons else 'name a folder of icons under "icons:"'
                raise error(place_of(name), f"unknown icon {quoted(name)}", hint)
            if isinstance(source, bytes):
                from generator.faces.svg_reader import read_svg

                found: Picture | Form = read_svg(source, f"icon {name}", colour)
            else:
                found = self.image(source, colour)
            if isinstance(found, Picture):
                found = Form([Bitmap(found, scale(*found.size))], (0, 0, *found.size))
            self._icons[name, colour] = found
        return self._icons[name, colour]

    @cached_property
    def icons(self) -> dict[str, str | bytes]:
        """Each icon's file, or its SVG text. A later source overrules an earlier one."""
        found: dict[str, str | bytes] = {}
        for source in self.icon_sources:
            if isinstance(source, Mapping):
                found |= {name.lower(): file for name, file in source.items() if isinstance(file, str)}
            elif source.lower().endswith(".json"):
                found |= self._iconify(source)
            else:
                files = [path for path in self.folder.listing(source) if path.suffix.lower() in SUFFIXES]
                found |= {path.stem.lower(): self.folder.label(path) for path in files}
        return found

    def _iconify(self, name: str) -> dict[str, bytes]:
        path = self.folder.find(name)
        try:
            whole = json.loads(self.folder.read(path, limits.TABLE_BYTES))
            icons = dict(whole["icons"])
            for alias, changes in whole.get("aliases", {}).items():
                if changes["parent"] in icons:
                    icons[alias] = icons[changes["parent"]] | changes
            return {name.lower(): _iconify_svg(whole, icon) for name, icon in icons.items()}
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as failure:
            hint = 'it must be JSON with "icons", each of which has a "body"'
            raise error(Place(self.folder.label(path)), "this is not an Iconify icon set", hint) from failure


def _iconify_svg(whole: Mapping[str, Any], icon: Mapping[str, Any]) -> bytes:
    sides = (("left", 0), ("top", 0), ("width", 16), ("height", 16))
    left, top, width, height = (float(icon.get(key, whole.get(key, usual))) for key, usual in sides)
    quarters = int(icon.get("rotate", 0))
    across, down = (height, width) if quarters % 2 else (width, height)
    flips = f"scale({-1 if icon.get('hFlip') else 1} {-1 if icon.get('vFlip') else 1})"
    moves = f"translate({across / 2} {down / 2}) rotate({90 * quarters}) {flips}"
    moves += f" translate({-left - width / 2} {-top - height / 2})"
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {names} viewBox="0 0 {across} {down}"><g transform="{moves}">{icon["body"]}</g></svg>'.encode()
