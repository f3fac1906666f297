"""The documented options are the accepted ones, pictures are current, and every link leads somewhere."""

import inspect
import re

import pytest
from PIL import Image, ImageChops
from product.examples import DOCS, GALLERY, PAGES, gallery_picture
from support import ROOT

import punchboard
from generator import limits
from generator.cli import COMMANDS
from generator.declared.figures import Framing
from generator.exports import EXPORTS
from generator.faces.colouring.effects import Shadow, Tint
from generator.faces.colouring.paints import Blend
from generator.faces.element import Element
from generator.faces.elements import ELEMENTS
from generator.faces.fonts.families import Family
from generator.faces.painting.preflight import Thresholds
from generator.faces.shapes import Painted
from generator.project.options import manifest
from generator.project.options.edge_options import EdgeOptions
from generator.project.options.printing import BACKS, CUTTERS, PrintSettings
from generator.project.options.set_options import Claims, Comparison, SetOptions
from generator.project.options.shops import SHOPS
from generator.project.options.sizes import SIZES
from generator.project.options.virtual_options import VirtualOptions
from generator.project.sets import keywords
from generator.rulebook.manuscript.functions import FUNCTIONS, Manuscript
from generator.source.templates.sandbox import FILTERS
from rules_engine import Example
from rules_engine.compiled.formulas.boards import FUNCTIONS as QUESTIONS
from rules_engine.language import game_file as content
from rules_engine.language import steps


def rows(page, heading):
    """The cells of the first table under a heading."""
    section = re.split(rf"^#+ {heading}\n", (DOCS / f"{page}.md").read_text("utf-8"), flags=re.M)[1]
    return [line.split("|")[1:-1] for line in re.search(r"(^\|.*\n)+", section, re.M)[0].splitlines()[2:]]


def named(cell):
    return re.findall(r"`([\w-]+)", cell)


STARTS = tuple(f"{word} " for word in ("punchboard", *COMMANDS))
COMMON = Element.OPTIONS.keys()
PAINTED = Painted.OPTIONS.keys() - COMMON
OWN = {name: element.OPTIONS.keys() - COMMON for name, element in ELEMENTS.items()}
TABLES = {
    ("projects", "project.yaml"): manifest.Manifest.OPTIONS,
    ("projects", "A set"): SetOptions.OPTIONS,
    ("projects", "Thresholds"): Thresholds.OPTIONS,
    ("projects", "Assertions"): Claims.OPTIONS,
    ("projects", "Shapes"): SetOptions.OPTIONS["shape"].kind.schema["anyOf"][0]["enum"],
    ("layouts", "Options of every element"): COMMON,
    ("layouts", "Paint"): PAINTED,
    ("layouts", "Gradients"): Blend.OPTIONS,
    ("layouts", "Shadows and glows"): Shadow.OPTIONS,
    ("layouts", "Tints"): Tint.OPTIONS,
    ("layouts", "Elements"): OWN,
    ("art", "Options of an image"): OWN["image"],
    ("layouts", "Rows and columns"): OWN["row"],
    ("boards", "Grids"): OWN["grid"] - PAINTED,
    ("boards", "Tracks"): OWN["track"] - PAINTED,
    ("boards", "Tables"): OWN["table"],
    ("text", "Options"): OWN["text"],
    ("text", "Columns of keywords"): keywords.COLUMNS,
    ("text", "A family"): Family.OPTIONS,
    ("printing", "Options"): PrintSettings.OPTIONS,
    ("printing", "Backs"): BACKS,
    ("shops", "Print shops"): SHOPS,
    ("printing", "Cutting machines"): CUTTERS,
    ("rulebooks", "Options"): manifest.BookOptions.OPTIONS,
    ("figures", "Diagrams"): manifest.Diagram.OPTIONS,
    ("rulebooks", "Themes"): manifest.THEMES,
    ("rulebooks", "Functions"): FUNCTIONS,
    ("figures", "Played figures"): [*Example.model_fields, "modules", "set"],
    ("tiles", "Edges"): EdgeOptions.OPTIONS,
    ("tiles", "In the rulebook"): manifest.LaidTile.OPTIONS,
    ("analysis", "Comparing"): Comparison.OPTIONS,
    ("rules", "game.yaml"): content.GameFile.model_fields,
    ("rules", "Zones"): content.ZoneEntry.model_fields,
    ("rules", "Counters"): content.CounterEntry.model_fields,
    ("rules", "Dice"): content.DieEntry.model_fields,
    ("rules", "Steps"): steps.VERBS,
    ("rules", "Beside a step"): steps.MODIFIERS | steps.BESIDE,
    ("rules", "Actions"): steps.ACTION,
    ("rules", "The end"): content.Ending.model_fields,
    ("rules", "Functions"): [name for name in QUESTIONS if name[0] != "#"],
    ("rules", "Characters, teams and modules"): content.Characters.model_fields,
    ("rules", "What a figure shows"): Framing.model_fields,
    ("exports", "Exports"): EXPORTS,
    ("exports", "Options of a set"): VirtualOptions.OPTIONS,
    ("commands", "Commands"): COMMANDS,
}


@pytest.mark.parametrize("place", TABLES, ids=" ".join)
def test_documented_options_are_the_accepted_ones(place):
    assert sorted(name for row in rows(*place) for name in named(row[0])) == sorted(TABLES[place])


def test_own_options_arguments_sizes_filters_and_limits():
    for element, own, _ in rows("layouts", "Elements"):
        if "see" not in own:
            assert set(named(own)) - set(PAINTED) == set(OWN[named(element)[0]]) - set(PAINTED)
    for function, _ in rows("rulebooks", "Functions"):
        name, *arguments = re.findall(r"\w+", function)
        assert ["self", *arguments] == list(inspect.signature(getattr(Manuscript, name)).parameters)
    sizes = re.findall(r"`([\w-]+)` \| ([\d.]+) × ([\d.]+)", (DOCS / "projects.md").read_text("utf-8"))
    assert {name: (float(a), float(b)) for name, a, b in sizes} == SIZES
    assert re.search("Filters: `(.*?)`", (DOCS / "layouts.md").read_text("utf-8"), re.S)[1].split() == sorted(FILTERS)
    stated = re.findall(r"([\d,]*\d)( MB)?", " ".join(row[1] for row in rows("limits", "Limits")))
    numbers = [int(number.replace(",", "")) * (limits.MB if unit else 1) for number, unit in stated]
    assert sorted(numbers) == sorted(value for name, value in vars(limits).items() if name.isupper() and name != "MB")


@pytest.mark.parametrize("file", sorted(f"pictures/gallery/{file.name}" for file in DOCS.glob("pictures/gallery/*")))
def test_a_picture_shows_what_the_example_above_it_gives(tmp_path, file):
    shown, made = Image.open(DOCS / file).convert("RGB"), gallery_picture(tmp_path, GALLERY[file])
    assert shown.size == made.size
    differing = sum(ImageChops.difference(shown, made).convert("L").histogram()[40:])
    assert differing < 20, "redraw it: PYTHONPATH=tests python -m product.pictures"


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_leads_to_every_page():
    linked = re.findall(r"\(docs/([\w-]+\.md)", (ROOT / "README.md").read_text("utf-8"))
    assert set(linked) == {page.name for page in DOCS.glob("*.md")}


def test_each_flag_in_the_running_text_exists():
    released = (ROOT / "tests/product/released.txt").read_text("utf-8")
    known = {"--help", *re.findall(r"--[\w-]+", released)}
    for page in PAGES:
        prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)
        ours = " ".join(code for code in re.findall(r"`([^`]+)`", prose) if code.startswith(("--", *STARTS)))
        assert set(re.findall(r"--[a-z][\w-]+", ours)) <= known, page.name


def test_the_python_page_names_all_that_is_public():
    assert set(punchboard.__all__) <= set(re.findall(r"`(\w+)", (DOCS / "python.md").read_text("utf-8")))
