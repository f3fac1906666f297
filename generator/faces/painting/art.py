"""A project's image files and icons, each read once."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator import limits
from generator.faces.cut.own_bleed import Measures
from generator.faces.drawing import Bitmap, Colour, Form, Read
from generator.faces.fonts.families import Fonts
from generator.faces.geometry import Box, Point, scale
from generator.faces.images import checking, pictures
from generator.faces.images.pictures import Picture
from generator.faces.painting.iconify import IconSet
from generator.faces.text.emoji import EMOJI, emoji_form
from generator.source.diagnostics import Failed, Missing, Place, Problem, Report, error, quoted, suggest
from generator.source.encoding import decode
from generator.source.folder import Folder
from generator.source.values import place_of

if TYPE_CHECKING:
    from generator.faces.pdf.pages import PdfFile

_SVG_SUFFIXES = (".svg", ".svgz")
SUFFIXES = (*pictures.SUFFIXES, *_SVG_SUFFIXES)
_ALIKE = 0.85
_CSS_DPI = 96
_MILLIMETRES_AN_INCH = 25.4

ReadSvgs = dict[tuple[bytes, str, Colour], tuple[Form, Sequence[Problem], bool]]


class SetIcon(NamedTuple):
    icons: IconSet
    name: str


class Notes(NamedTuple):
    """What a file or an icon reads in its turn, and its warnings."""

    reads: frozenset[Read] = frozenset()
    warnings: Sequence[Problem] = ()


class Art:
    def __init__(
        self, folder: Folder, icon_sources: Sequence[str | Mapping[str, str]], fonts: Fonts, language: str
    ) -> None:
        self.folder, self.icon_sources = folder, icon_sources
        self._fonts, self._language = fonts, language
        self.notes: dict[Read, Notes] = {}
        self._read: dict[tuple[str, Colour], Picture | Form | Failed] = {}
        self._icons: dict[tuple[str, Colour], Form] = {}
        self._pdfs: dict[str, PdfFile] = {}
        self._pages: dict[str, Form] = {}
        self._dpis: dict[Form, float] = {}
        self._hidden: dict[str, str] = {}
        self.draw_placeholder: Callable[[str, Point | None], Form] | None = None
        """Set if art that is missing may print as a placeholder."""
        self.svgs: ReadSvgs = {}
        """The SVG files that need no other file, by their content. A later reading of the project may share them."""
        self.is_for_a_pdf = False
        """Set if all that is drawn goes into a PDF before anything is written."""
        self._lacking: dict[Read, Problem] = {}

    def image(self, name: str, colour: Colour) -> Picture | Form:
        if (found := self._read.get((name, colour))) is None:
            try:
                found = self._file(self.folder.find(name), colour, Read("file", name))
            except Failed as failure:
                found = failure
            self._read[name, colour] = found
        if isinstance(found, Failed):
            raise type(found)(*found.problems)
        return found

    def page(self, name: str, page: int, crop: Box | None) -> Form:
        """Gives a page of a PDF file, or a part of it, at its true size."""
        from generator.faces.pdf.pages import PdfFile

        if name not in self._pdfs:
            path = self.folder.find(name)
            self._pdfs[name] = PdfFile(self.folder.read(path, limits.IMAGE_BYTES), self.folder.label(path), path)
        picture, size = self._pdfs[name].picture(page, crop)
        if picture.key not in self._pages:
            self._pages[picture.key] = Form([Bitmap(picture, scale(*size))], (0, 0, *size))
            self._dpis[self._pages[picture.key]] = _MILLIMETRES_AN_INCH
        return self._pages[picture.key]

    def placeholder(self, read: Read, failure: Missing, size: Point | None) -> Form:
        """Draws what stands in for a missing file or icon, or raises the failure if none was asked for."""
        if not self.draw_placeholder:
            raise failure
        problem = self._lacking[read] = failure.problems[0]
        message = f"{quoted(read.name)} is not drawn yet, and prints as a placeholder"
        hint = "add it when it is ready, or check its name"
        self.notes[read] = Notes(warnings=[Problem(problem.place, message, hint, "warning")])
        return self.draw_placeholder(read.name, size)

    def refused_by_a_shop(self, reads: Iterable[Read]) -> list[Problem]:
        """Gives an error for each of the reads that a placeholder stands in for."""
        hint = "add the art: a placeholder is never sent to a shop or a press"
        return [self._lacking[read]._replace(hint=hint) for read in sorted(self._lacking.keys() & reads)]

    def _file(self, path: Path, colour: Colour, read: Read) -> Picture | Form:
        label = self.folder.label(path)
        if path.suffix.lower() in _SVG_SUFFIXES:
            return self._svg(self.folder.read(path, limits.SVG_BYTES), label, colour, read)
        if path.suffix.lower() == ".pdf":
            return self.page(label, 1, None)
        content = partial(self.folder.read, path, limits.IMAGE_BYTES)
        picture = checking.read_file(path, label, content, is_for_a_pdf=self.is_for_a_pdf)
        if picture.profile == "damaged":
            message = "the image's colour profile is damaged, or is for other colours than it has; it is left out"
            self.notes[read] = Notes(warnings=[Problem(Place(label), message, "save it again as sRGB", "warning")])
        return picture

    def _svg(self, data: bytes, name: str, colour: Colour, read: Read) -> Form:
        from generator.faces.svg.reader import read_svg

        key = data, f"{name} {self._language}", colour
        form, warnings, has_a_true_size = self.svgs.get(key) or read_svg(
            data, name, colour, self._fonts, self._language
        )
        if not form.reads:
            self.svgs[key] = form, warnings, has_a_true_size
        if has_a_true_size:
            self._dpis[form] = _CSS_DPI
        if form.reads or warnings:
            self.notes[read] = Notes(form.reads, warnings)
        return form

    def measures(self, source: Picture | Form) -> Measures:
        if isinstance(source, Form):
            return Measures(source.size, lambda: self._dpis.get(source), is_svg=True)
        return Measures(source.size, source.stated_dpi, is_svg=False)

    def warnings(self, read: Read) -> Sequence[Problem]:
        """Gives the warnings of a file or an icon that was drawn."""
        return self.notes.get(read, Notes()).warnings

    def emoji(self, name: str) -> str:
        """Gives the emoji that an icon's name is or stands for, if any."""
        text = self.icon_source(name) or name.strip()
        return text if isinstance(text, str) and EMOJI.fullmatch(text) else ""

    def icon(self, name: str, colour: Colour) -> Form:
        if (name, colour) not in self._icons:
            try:
                self._icons[name, colour] = self._icon(name, colour)
            except Missing as failure:
                self._icons[name, colour] = self.placeholder(Read("icon", name), failure, None)
        return self._icons[name, colour]

    def _icon(self, name: str, colour: Colour) -> Form:
        if emoji := self.emoji(name):
            if form := emoji_form(emoji, self._fonts, colour):
                return form
            raise error(None, f"no font has the emoji {quoted(emoji)}", 'add a colour emoji font under "fonts:"')
        source, read = self.icon_source(name), Read("icon", name)
        if source is None:
            hint = suggest(name, self.icons) if self.icons else 'name a folder of icons under "icons:"'
            raise Missing(Problem(place_of(name), f"unknown icon {quoted(name)}", hint))
        if isinstance(source, SetIcon):
            return self._svg(source.icons.svg(source.name), f"icon {name}", colour, read)
        found = self.image(source, colour)
        if notes := self.notes.get(Read("file", source)):
            self.notes[read] = notes
        self._warn_if_it_hides_another(source, read)
        return found if isinstance(found, Form) else Form([Bitmap(found, scale(*found.size))], (0, 0, *found.size))

    def icon_source(self, name: str) -> str | SetIcon | None:
        """Finds an icon's file, or its place in a set. A space, a hyphen and an underscore stand for each other."""
        source = self.icons.get(name.strip().lower())
        if source is None:
            return self._icons_by_words.get(_words(name))
        return source

    def has_icon(self, name: str) -> bool:
        return self.icon_source(name) is not None

    def icon_like(self, name: str) -> str | None:
        """Finds the icon of which a name may be a misspelling."""
        return next(iter(get_close_matches(name.lower(), self.icons, 1, _ALIKE)), None)

    @cached_property
    def icons(self) -> dict[str, str | SetIcon]:
        """Maps names to icons. A named file overrules a folder, which overrules a set; else the later source does."""
        of_sets: dict[str, SetIcon] = {}
        of_folders: dict[str, str] = {}
        named: dict[str, str] = {}
        for source in self.icon_sources:
            if isinstance(source, Mapping):
                named |= {name.lower(): file for name, file in source.items()}
            elif source.lower().endswith(".json"):
                of_sets |= self._iconify(source)
            else:
                paths = [path for path in self.folder.listing(source) if path.suffix.lower() in SUFFIXES]
                files = {path.stem.lower(): self.folder.label(path) for path in paths}
                self._hidden |= {files[name]: of_folders[name] for name in files.keys() & of_folders.keys()}
                of_folders |= files
        for file in named.values():
            self._hidden.pop(file, None)
        return {**of_sets, **of_folders, **named}

    @cached_property
    def _icons_by_words(self) -> dict[str, str | SetIcon]:
        own_last = sorted(self.icons.items(), key=lambda item: not isinstance(item[1], SetIcon))
        return {_words(name): source for name, source in own_last}

    def _warn_if_it_hides_another(self, file: str, read: Read) -> None:
        """Warns of two folders with one icon, as either may be the designer's own."""
        hidden = self._hidden.get(file, file)
        if hidden != file:
            message = f"this icon prints in place of {quoted(hidden)}, which has the same name"
            hint = f'name the one that you want under "icons:", as in {{{Path(file).stem}: {hidden}}}'
            notes = self.notes.get(read, Notes())
            self.notes[read] = Notes(notes.reads, [*notes.warnings, Problem(Place(file), message, hint, "warning")])

    def _iconify(self, name: str) -> dict[str, SetIcon]:
        path = self.folder.find(name)
        file = self.folder.label(path)
        icons = IconSet(decode(self.folder.read(path, limits.TABLE_BYTES), file, Report()), file)
        return {name.lower(): SetIcon(icons, name) for name in icons.names}


def _words(name: str) -> str:
    return " ".join(re.sub("[-_]", " ", unicodedata.normalize("NFC", name.lower())).split())
