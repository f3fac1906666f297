"""Fingerprints what a piece shows: its cut, its elements with their values, and the bytes of its art and fonts.

How these are rendered does not enter, and nor does an option at its default. Stored print records hold these
fingerprints, so their form must not change.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache

from generator import limits
from generator.faces.colour import Inks
from generator.faces.drawing import Read
from generator.faces.element import Element
from generator.faces.elements.text import TextElement
from generator.faces.painting.art import SetIcon
from generator.faces.painting.painter import Drawing
from generator.faces.text.styling import parsing
from generator.faces.text.styling.keywords import Keyword
from generator.project.drawing.renderer import FaceRenderer
from generator.project.sets.pieces import Piece
from generator.source.diagnostics import Failed
from generator.source.options import Share
from generator.source.records import Record
from generator.source.values import Value

# These decide which elements show and with what values, or name what is read.
_NOT_SHOWN = {"id", "style", "if", "repeat", "as", "with", "elements", "low_ink", "file", "icon", "font", "name"}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def _plain(value: object) -> Value:
    if isinstance(value, Record):
        return _plain(value.changes())
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, Inks):
        return repr(value)
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, int | float) and not isinstance(value, bool):
        unit = "%" if isinstance(value, Share) else ""
        return f"{round(value, 4) + 0.0:.10g}{unit}"
    return None if value is None else str(value)


def _without_digits(element: Element) -> Element:
    return element.replaced(value=re.sub(r"\d+", "0", element.value)) if isinstance(element, TextElement) else element


class Designs:
    def __init__(self, renderer: FaceRenderer) -> None:
        self.renderer = renderer
        self.source = cache(self._read)
        self._elements: dict[int, tuple[Element, str]] = {}

    def of(self, piece: Piece, drawings: Sequence[Drawing | None]) -> str:
        cutting = piece.cutting
        cut = [cutting.shape, *(f"{side:.2f}" for side in (*cutting.size, cutting.depth))]
        cut += [_digest(json.dumps(_plain(cutting.path)).encode())] if cutting.path else []
        sides = [[[self.element(element), *at] for element, *at in d.shown] if d else None for d in drawings]
        shared = [size for drawing in drawings if drawing for _, size in drawing.sizes]
        return _digest(json.dumps([cut, sides, *shared]).encode())

    def drawn(self, piece: Piece) -> str:
        return self.of(piece, self.sides(piece, None))

    def shown_on(self, piece: Piece, side: str) -> str:
        """Gives a fingerprint of one side that leaves out the cut, and so is the same on pieces of any size."""
        drawing = self.renderer.face(piece, side)
        return _digest(json.dumps([self.element(element) for element, *_ in drawing.shown] if drawing else []).encode())

    def renumbered(self, piece: Piece, number: int) -> str | None:
        """Gives the fingerprint under another running number, or None if that changes more than digits in its texts."""
        now = self.sides(piece, None)
        then = now if number == piece.number else self.sides(piece, number)
        if any(drawing and drawing.errors for drawing in then):
            return None
        shown = [
            [[_without_digits(element) for element, *_ in d.shown] if d else None for d in sides]
            for sides in (now, then)
        ]
        return self.of(piece, then) if shown[0] == shown[1] else None

    def sides(self, piece: Piece, number: int | None) -> list[Drawing | None]:
        return [self.renderer.face(piece, side, number=number) for side in piece.set.sides]

    def reads(self, drawing: Drawing) -> set[Read]:
        """Gives the files and fonts that a drawing's elements and keywords name, but not what those link to."""
        found = set[Read]()
        for element, *_ in drawing.shown:
            found.update(element.reads())
            found.update(read for word in self._keywords(element) for read in word.reads)
        return found

    def keywords(self, element: Element) -> list[object]:
        """Describes how the keywords in an element look, apart from their icons' and fonts' files."""
        return [(word.name, word.reminder, word.icon, word.is_icon_only, word.look) for word in self._keywords(element)]

    def _keywords(self, element: Element) -> list[Keyword]:
        if isinstance(element, TextElement) and element.markup and element.keywords and self.renderer.keywords:
            with suppress(Failed):
                return [word for _, word in self.renderer.keywords.found(parsing.parse(element.marked))]
        return []

    def element(self, element: Element) -> str:
        if id(element) not in self._elements:
            # "fill: none" is not the same as no word about the fill.
            nothing = {key: None for key, found in element.OPTIONS.items() if vars(element).get(found.field, 0) is None}
            nothing = {key: None for key in nothing if key not in ("shadow", "glow", "tint")}
            values = {key: value for key, value in (element.changes() | nothing).items() if key not in _NOT_SHOWN}
            if values.get("hyphenate"):
                values.setdefault("language", self.renderer.project.language)
            if isinstance(element, TextElement) and element.markup:
                values |= self._markup(element)
            whole = [element.element_name, _plain(values), self._sources(element.reads())]
            self._elements[id(element)] = element, _digest(json.dumps(whole, sort_keys=True).encode())
        return self._elements[id(element)][1]

    def _markup(self, text: TextElement) -> dict[str, object]:
        """Describes what a text's markup shows besides emphasis, colours and icons, if anything."""
        found: dict[str, object] = {"value": text.marked} if text.value else {}
        if parsing.has_structure(text.value):
            found["markup"] = "structured"
        if used := self._keywords(text):
            found["keywords"] = [
                [
                    word.name,
                    word.reminder if text.reminders else "",
                    word.is_icon_only,
                    word.look,
                    self._sources(word.reads),
                ]
                for word in used
            ]
        return found

    def _sources(self, reads: Iterable[Read]) -> list[list[str]]:
        """Fingerprints what was read. Words between colons that name no icon are only text, and are left out."""
        art = self.renderer.art
        return [
            self.source(read)
            for read in reads
            if read.what != "icon" or art.has_icon(read.name) or art.emoji(read.name)
        ]

    def _read(self, read: Read) -> list[str]:
        renderer = self.renderer
        if read.what == "piece":
            with suppress(Failed):
                piece = renderer.project.piece(read.name)
                renderer.form(piece, read.side)  # This refuses a piece that shows itself.
                return [self.of(piece, [renderer.face(piece, read.side)])]
        icon = renderer.art.icon_source(read.name) if read.what == "icon" else None
        if isinstance(icon, SetIcon):
            return [icon.icons.fingerprint(icon.name)]
        found = [_plain(renderer.fonts.described(read.name))] if read.what == "font" else []
        for name in renderer.file_names(read):
            with suppress(Failed):
                folder = renderer.project.folder
                found.append(_digest(folder.read(folder.find(name), limits.IMAGE_BYTES)))
        if notes := renderer.art.notes.get(read):
            found += [_plain(self.source(inner)) for inner in sorted(notes.reads)]
        return [json.dumps(found, sort_keys=True)]
