"""The PDF's structure for screen readers, and the web page on a phone."""

import pikepdf
import pytest
from preview.harness import browsing
from rulebook.books import book, built, png
from support import run

from generator.bundled import TEMPLATES

HOLDS = {"/L": {"/LI", "/L"}, "/LI": {"/Lbl", "/LBody"}, "/TR": {"/TD", "/TH"}, "/TBody": {"/TR"}, "/THead": {"/TR"}}
TEXT = """### Deep

# Rules

##### Small

See [the **end**](#end) and [![A map](a.png)](https://example.org).

<ul>loose<li style="display: inline-block">a</li> <li>b</li></ul>

<table><tr><th>a<th>b<tr><td rowspan="5">c<td>d<td>e<tr><td>f</table>

<p class="faint">Faint</p>

## The end {#end}
"""


def kids(tag):
    return [kid for kid in tag.get("/K", ()) if isinstance(kid, pikepdf.Dictionary)]


def tags(tag):
    for kid in kids(tag):
        if "/S" in kid:
            assert kid.P.objgen == tag.objgen
            yield kid
            yield from tags(kid)


def sound_tags(pdf):
    """Holds the structure against the rules of PDF/UA-1 that the typesetter breaks by itself."""
    about = pdf.open_metadata()
    assert about["pdfuaid:part"] == "1" and about["dc:title"]
    found = list(tags(pdf.Root.StructTreeRoot))
    levels = [int(str(tag.S)[2]) for tag in found if str(tag.S)[:2] == "/H"]
    assert all(level <= before + 1 for before, level in zip([0, *levels], levels, strict=False))
    for tag in found:
        assert str(tag.S) not in HOLDS or {str(kid.S) for kid in kids(tag)} <= HOLDS[str(tag.S)]
        assert tag.S != "/TH" or "/Scope" in tag.A
    tagged = {kid.Obj.objgen for tag in found if tag.S == "/Link" for kid in kids(tag) if "/Obj" in kid}
    for link in (link for page in pdf.pages for link in page.get("/Annots", ())):
        assert link.objgen in tagged and str(link.Contents) and not str(link.Contents).startswith("term:")
    return found


def test_an_untidy_book_has_a_sound_structure(tmp_path):
    made = book(tmp_path, TEXT, "style: a.css", files={"a.png": png(9, 9), "a.css": ".faint { opacity: 0.5 }"})
    with pikepdf.open(made.pdf) as pdf:
        found = sound_tags(pdf)
        assert [tag.S for tag in found if str(tag.S)[:2] == "/H"] == ["/H1", "/H1", "/H2", "/H2"]
        assert {str(link.Contents) for link in pdf.pages[1].Annots} == {"the end", "A map"}
        assert [len(kids(tag)) for tag in found if tag.S == "/TR"] == [3, 3, 2]
        (faint,) = (kid for tag in found for kid in kids(tag) if kid.get("/Type") == "/MCR")
        assert "/StructParents" in faint.Stm


@pytest.mark.parametrize("starter", sorted(path.parent.name for path in TEMPLATES.glob("starters/*/rulebook.md")))
def test_a_starter_s_book_has_a_sound_structure(tmp_path, starter):
    run("new", tmp_path / "game", "--starter", starter)
    with pikepdf.open(built(tmp_path / "game").pdf) as pdf:
        assert sound_tags(pdf)


@pytest.fixture(scope="module")
def forest(tmp_path_factory):
    out = tmp_path_factory.mktemp("forest")
    assert run("build", "last-fairy-tale", "--only", "rulebook", "--html", "--jobs", "1", "--out", out).code == 0
    return out / "rulebook.pdf"


def test_the_forest_s_book_has_a_sound_structure(forest):
    with pikepdf.open(forest) as pdf:
        assert sound_tags(pdf)


def test_a_phone_shows_all_of_a_figure_and_a_table_and_finds_other_forms(forest, tmp_path):
    table = "|" + "Strength|" * 8 + "Last|\n" + "|-" * 9 + "|\n" + "|1" * 8 + "|end|"
    wide = book(tmp_path, f"{table}\n\nA wolf stopped the enemy. One die, a care.", "", "--html").pdf
    overflowing = "tables => tables.filter(table => table.scrollWidth > table.clientWidth + 1).length"
    with browsing() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 800})

        def found(words):
            page.get_by_role("searchbox").fill(words)
            return {text.lower() for text in page.locator("mark").all_inner_texts()}

        page.goto(forest.with_suffix(".html").as_uri())
        panels = [panel.bounding_box() for panel in page.locator(".sample").first.locator(".panels svg").all()[:3]]
        assert min(box["width"] for box in panels) > 250 and panels[0]["y"] < panels[1]["y"] < panels[2]["y"]
        assert page.locator("table").evaluate_all(overflowing) == 0
        assert found("bombs") == {"bomb"} and "dark diamond" in found("dark diamonds")

        page.goto(wide.with_suffix(".html").as_uri())
        last = page.locator(".stacked td").last
        assert last.evaluate("cell => getComputedStyle(cell, '::before').content").startswith('"Last')
        assert page.locator("table").evaluate_all(overflowing) == 0
        forms = {"wolves": {"wolf"}, "stopping": {"stopped"}, "enemies": {"enemy"}, "dice": {"die"}, "cards": set()}
        assert {word: found(word) for word in forms} == forms
