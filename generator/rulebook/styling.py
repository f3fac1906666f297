"""The rulebook's style sheets and fonts."""

import re
from collections.abc import Callable, Iterable, Iterator
from html import unescape
from typing import NamedTuple

from generator import limits
from generator.faces.fonts.families import BUNDLED, FOR_BOOKS, Font
from generator.faces.fonts.shaping import is_invisible
from generator.project.renderer import FaceRenderer
from generator.rulebook.card_text import family_name
from generator.rulebook.themes import FOLDER, Look
from generator.source.diagnostics import Place, Report
from generator.source.encoding import decode

# WeasyPrint neither thickens nor slants a font, so another family stands in where one has no bold or italic.
_FOR_BOLD = (
    'strong, b { font-family: "Chela One", var(--fonts); font-weight: 400; font-size: .88em; letter-spacing: .03em }'
)
_FOR_ITALIC = 'em { font-family: "Handlee", var(--fonts); font-style: normal; font-size: 0.9em }'
_FOR_SIGNS, _FOR_CODE = "DejaVu Sans", "DejaVu Sans Mono"
_MOST_MISSING = 5


class Face(NamedTuple):
    family: str
    is_bold: bool
    is_italic: bool
    font: Font

    def rule(self, address: str) -> str:
        look = f"font-weight: {700 if self.is_bold else 400}; font-style: {'italic' if self.is_italic else 'normal'}"
        return f'@font-face {{ font-family: "{self.family}"; src: url({address}); {look} }}'


class Styles(NamedTuple):
    """`rules` come from the project's options. `sheets` follow them, by the file to blame for them."""

    faces: list[Face]
    rules: str
    sheets: dict[str, str]


def text_of(html: str) -> str:
    return unescape(re.sub("<[^>]*>", "", html))


def styles(
    renderer: FaceRenderer, look: Look, html: str, title: str, place_of: Callable[[str], Place], report: Report
) -> Styles:
    project = renderer.project
    sheets = {"rulebook.css": (FOLDER / "rulebook.css").read_text("utf-8")}
    if look.has_running_heads:
        sheets["rulebook.css"] += (FOLDER / "running-heads.css").read_text("utf-8")
    sheets["rulebook.css"] += look.sheet
    if project.book.style:
        label = project.folder.label(path := project.folder.find(project.book.style))
        sheets[label if label not in sheets else f"./{label}"] = decode(
            project.folder.read(path, limits.RULEBOOK_BYTES), label, report
        )
    rules = [_FOR_BOLD] * renderer.fonts.chain((look.font,), True, False)[0].thickened
    rules += [_FOR_ITALIC] * renderer.fonts.chain((look.font,), False, True)[0].slanted
    named = " ".join([*sheets.values(), *rules]).lower()
    families = dict.fromkeys([look.font, look.heading_font, *project.manifest.fonts, BUNDLED[0]])
    families |= dict.fromkeys(name for name in (*BUNDLED, *FOR_BOOKS) if re.search(rf"\b{name.lower()}\b", named))
    families |= dict.fromkeys(map(unescape, re.findall('<span data-font="([^"]*)"', html)))
    faces = list(_faces(renderer, families))
    words = text_of(html) + title * look.has_running_heads
    if missing := _missing(words, faces):
        families[_FOR_SIGNS] = None
        faces += _faces(renderer, [_FOR_SIGNS])
        _refuse(_missing(missing, faces), place_of, report)
    if re.search("<(code|pre|kbd)", html):
        faces += _faces(renderer, [_FOR_CODE])
    rest = ", ".join(f'"{family_name(family)}"' for family in families)
    variables = {
        **look.shades,
        "page-word": _string(project.say("book.page")),
        "title": _string(title),
        "fonts": rest,
        "heading": f'"{family_name(look.heading_font)}", {rest}',
        "code": f'"{_FOR_CODE}", {rest}',
    }
    rules.append(f":root {{ {'; '.join(f'--{name}: {value}' for name, value in variables.items())} }}")
    return Styles(faces, "\n".join(rules), sheets)


def _string(text: str) -> str:
    return '"' + re.sub(r"[^\w .,:!?-]", lambda sign: f"\\{ord(sign[0]):06x} ", " ".join(text.split())) + '"'


def _faces(renderer: FaceRenderer, families: Iterable[str]) -> Iterator[Face]:
    for family in families:
        for bold, italic in ((False, False), (True, False), (False, True), (True, True)):
            cut = renderer.fonts.chain((family,), bold, italic)[0]
            if not (cut.thickened or cut.slanted or cut.font.is_emoji):
                yield Face(family_name(family), bold, italic, cut.font)


def _missing(text: str, faces: Iterable[Face]) -> str:
    known = set("\n\t").union(*(face.font.letters for face in faces))
    return "".join(letter for letter in dict.fromkeys(text) if letter not in known and not is_invisible(letter))


def _refuse(letters: str, place_of: Callable[[str], Place], report: Report) -> None:
    """Left to itself, Pango would take a missing letter from whatever font this machine has."""
    for letter in letters if len(letters) <= _MOST_MISSING else letters[:1]:
        more = f", nor for {len(letters) - 1} other letters" if len(letters) > _MOST_MISSING else ""
        message = f'no font of the rulebook has a glyph for "{letter}" (U+{ord(letter):04X}){more}'
        report.error(place_of(letter), message, 'replace it, or add a font that has it under "fonts:"')
