"""An Iconify JSON set, whose icons become SVG when they are used."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from generator.source.diagnostics import Failed, Place, error, quoted
from generator.source.yaml.json_file import load_json

_SIDES = ("left", "top", "width", "height")
_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


class _Icon(NamedTuple):
    body: str = ""
    left: float = 0
    top: float = 0
    width: float = 16
    height: float = 16
    quarters: int = 0
    mirrored: bool = False
    upended: bool = False


class IconSet:
    """A fault in one icon matters only where that icon is used: published sets hold thousands."""

    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file
        whole = load_json(text, file)
        if not isinstance(whole, dict) or not isinstance(whole.get("icons"), dict):
            hint = 'it must be JSON with "icons", each of which has a "body"'
            raise error(Place(file, 1), "this is not an Iconify icon set", hint)
        if not isinstance(whole.get("aliases", {}), dict):
            raise self._fault("aliases", "must be a mapping", 'write each as "name": {"parent": "other"}')
        self.icons: Mapping[str, object] = whole["icons"]
        self.aliases: Mapping[str, object] = whole.get("aliases", {})
        self.defaults = self._changed(_Icon(), whole, "icons")
        self._resolved: dict[str, _Icon] = {}

    @property
    def names(self) -> list[str]:
        return [*self.aliases, *self.icons]

    def fingerprint(self, name: str) -> str:
        """Gives all that the set says about the icon."""
        icon = self._icon(name)
        return " ".join([icon.body, *(f"{measure:g}" for measure in icon[1:])])

    def svg(self, name: str) -> bytes:
        icon = self._icon(name)
        across, down = (icon.height, icon.width) if icon.quarters % 2 else (icon.width, icon.height)
        flips = f"scale({-1 if icon.mirrored else 1} {-1 if icon.upended else 1})"
        moves = f"translate({across / 2} {down / 2}) rotate({90 * icon.quarters}) {flips}"
        moves += f" translate({-icon.left - icon.width / 2} {-icon.top - icon.height / 2})"
        svg = f'<svg {_NAMESPACES} viewBox="0 0 {across} {down}"><g transform="{moves}">{icon.body}</g></svg>'
        return svg.encode(errors="replace")

    def _icon(self, name: str) -> _Icon:
        chain: dict[str, Mapping[str, object]] = {}
        while name not in self._resolved and name not in self.icons:
            if name in chain:
                raise self._fault(name, "is an alias that leads back to itself", 'give it an icon as its "parent"')
            alias = self.aliases[name]
            parent = alias.get("parent") if isinstance(alias, dict) else None
            if not isinstance(alias, dict) or not isinstance(parent, str):
                raise self._fault(name, 'is an alias with no "parent"', 'give it an icon as its "parent"')
            if parent not in self.icons and parent not in self.aliases:
                raise self._fault(name, f"has the unknown parent {quoted(parent)}", "name an icon of the same set")
            chain[name], name = alias, parent
        icon = self._resolved.get(name) or self._drawn(name)
        for child, changes in reversed(chain.items()):
            icon = self._resolved[child] = self._changed(icon, changes, child)
        return icon

    def _drawn(self, name: str) -> _Icon:
        given = self.icons[name]
        if not isinstance(given, dict) or not isinstance(given.get("body"), str):
            raise self._fault(name, 'has no "body"', 'give its shapes, as in "body": "<path d=…/>"')
        return self._changed(self.defaults._replace(body=given["body"]), given, name)

    def _changed(self, icon: _Icon, changes: Mapping[str, object], name: str) -> _Icon:
        """Applies an entry to an icon: measures replace its own, turns add up, and two flips cancel."""
        left, top, width, height = (self._number(changes, side, getattr(icon, side), name) for side in _SIDES)
        if min(width, height) <= 0:
            raise self._fault(name, "has no size", 'give it a "width" and a "height" above 0')
        turns = self._number(changes, "rotate", 0, name)
        if turns % 1:
            raise self._fault(name, 'has a "rotate" that is no whole number', "count quarter turns: 1, 2 or 3")
        mirrored = icon.mirrored != self._flag(changes, "hFlip", name)
        upended = icon.upended != self._flag(changes, "vFlip", name)
        return _Icon(icon.body, left, top, width, height, (icon.quarters + int(turns)) % 4, mirrored, upended)

    def _number(self, given: Mapping[str, object], key: str, usual: float, name: str) -> float:
        with suppress(ValueError):
            number = float(str(given.get(key, usual)))
            if math.isfinite(number):
                return number
        hint = "count quarter turns: 1, 2 or 3" if key == "rotate" else "write a number with no unit"
        raise self._fault(name, f'has a "{key}" that is no number', hint)

    def _flag(self, given: Mapping[str, object], key: str, name: str) -> bool:
        flag = given.get(key)
        if flag not in (None, False, True, "0", "1", "true"):
            raise self._fault(name, f'has a "{key}" that is neither true nor false', "write one, with no quotes")
        return flag in (True, "1", "true")

    def _fault(self, name: str, cause: str, hint: str) -> Failed:
        found = re.search(rf'"{re.escape(name)}"\s*:', self.text)
        line = self.text.count("\n", 0, found.start()) + 1 if found else 0
        return error(Place(self.file, line), f"{quoted(name)} {cause}", hint)
