"""Reads the themes. Each is a style sheet, and a file with its fonts, its cover and what lies under its pages."""

from collections.abc import Mapping
from typing import NamedTuple

from generator import bundled
from generator.faces.colouring.paints import COLOUR
from generator.faces.drawing import Colour
from generator.project.options.manifest import BookOptions
from generator.source import options
from generator.source.diagnostics import Report
from generator.source.values import Value
from generator.source.yaml.reading import parse_yaml

FOLDER = bundled.TEMPLATES / "rulebook"
FILE = "the theme"
"""What the places in a theme's layouts are called."""


class Theme(NamedTuple):
    """A theme, with the project's own choices laid over it. `sheet` is the theme's CSS."""

    font: str
    heading_font: str
    colour: Colour
    has_running_heads: bool
    has_columns: bool
    cover: Value
    page: Value
    sheet: str

    @property
    def shades(self) -> Mapping[str, str]:
        """Gives its colour, lighter and darker."""

        def mixed(towards: float, share: float) -> str:
            return Colour(*(part + (towards - part) * share for part in self.colour[:3])).as_typed()

        return {"accent": self.colour.as_typed(), "dark": mixed(0, 0.45), "soft": mixed(1, 0.6), "tint": mixed(1, 0.9)}


def theme_of(book: BookOptions) -> Theme:
    file = FOLDER / "themes" / f"{book.theme}.yaml"
    sheet = file.with_suffix(".css")
    typed = options.mapping(parse_yaml(file.read_text("utf-8"), FILE, Report()))
    colour = book.colour or COLOUR.read(typed["colour"])
    assert colour
    return Theme(
        book.font or str(typed["font"]),
        book.heading_font or str(typed["heading_font"]),
        colour,
        options.flag(typed["running_heads"]) if book.running_heads is None else book.running_heads,
        options.flag(typed.get("columns", "false")),
        book.cover or typed["cover"],
        typed.get("page", []) if book.page is None else book.page,
        sheet.read_text("utf-8") if sheet.exists() else "",
    )
