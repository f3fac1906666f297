"""The Design tab, in a real browser."""

import io

import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect
from preview.designing import LONG, MANIFEST, TABLE, choose, drop, enter, field, files_of, harbour, pick, png, settled
from preview.harness import BROWSER, edit, previewing
from preview.test_browser import browser, visiting
from support import deck

__all__ = ["browser"]
pytestmark = pytest.mark.skipif(not BROWSER, reason="needs Chromium")
RED, IVORY = (255, 0, 0), (255, 255, 240)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    root = harbour(tmp_path_factory.mktemp("design") / "harbour")
    with previewing(root) as address:
        yield root, address


@pytest.fixture
def root(served):
    return harbour(served[0])


@pytest.fixture
def page(browser, served, root):
    with visiting(browser, f"{served[1]}#design") as opened:
        expect(field(opened, "Size")).to_have_value("[60, 80]")
        settled(opened)
        yield opened


def at(page, x, y):
    """Gives the pixel of a point on the face."""
    face = page.locator("#design-face").bounding_box()
    return face["x"] + x * face["width"] / 60, face["y"] + y * face["height"] / 80


def colour_at(page, x, y):
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB").getpixel(at(page, x, y))


def drag(page, start, end, *, lets_go=True):
    page.mouse.move(*at(page, *start))
    page.mouse.down()
    page.mouse.move(*at(page, *end), steps=3)
    if lets_go:
        page.mouse.up()
        settled(page)


def manifest(root):
    return (root / "project.yaml").read_text()


def test_a_drag_follows_the_pointer_and_snaps_to_the_middle(page, root):
    drag(page, (15, 25), (30.4, 25), lets_go=False)
    assert (colour_at(page, 15, 25), colour_at(page, 28, 23)) == (IVORY, RED)
    assert manifest(root) == MANIFEST
    page.mouse.up()
    expect(field(page, "X")).to_have_value("2.5cm")
    assert manifest(root) == MANIFEST.replace("[1cm, 25%]", "[2.5cm, 25%]")
    assert colour_at(page, 28, 23) == RED


def test_handles_resize_to_the_safe_zone_and_turn(page, root):
    page.mouse.click(*at(page, 20, 10))
    expect(page.get_by_role("treeitem", selected=True)).to_have_accessible_name("title")
    drag(page, (45, 10), (56.6, 10))
    assert manifest(root) == MANIFEST.replace("[40, 10]", "[52, 10]")
    choose(page, "gem")
    page.locator("[data-handle=turn]").hover()
    page.mouse.down()
    page.mouse.move(*at(page, 40, 25.4), steps=3)
    page.mouse.up()
    expect(field(page, "Rotate")).to_have_value("90")


def test_several_move_at_once_and_one_undo_takes_them_back(page, root):
    drag(page, (2, 2), (46, 31))
    expect(page.get_by_role("treeitem", selected=True)).to_have_text(["title", "gem"])
    page.keyboard.press("Shift+ArrowRight")
    settled(page)
    assert manifest(root) == MANIFEST.replace("[5, 5]", "[10, 5]").replace("1cm", "1.5cm")
    page.keyboard.press("Control+z")
    settled(page)
    assert manifest(root) == MANIFEST


def test_it_works_by_keyboard_alone(page, root):
    page.get_by_role("treeitem", name="background").focus()
    for key in ("ArrowDown", "Enter", *["ArrowRight"] * 4, "Control+ArrowDown", "]"):
        page.keyboard.press(key)
    settled(page)
    assert manifest(root) == MANIFEST.replace("[5, 5], size: [40, 10]", "[7, 5], size: [40, 10.5], rotate: 1")
    page.keyboard.press("a")
    page.keyboard.type("ell\n")
    expect(page.get_by_role("treeitem", selected=True)).to_have_text("ellipse")
    for key in ("Shift+Tab", "Alt+ArrowUp", "Control+d", "Alt+ArrowUp", "Delete"):
        page.keyboard.press(key)
    names = ["background", "ellipse", "title", "gem", "rules", "side", "dot"]
    settled(page)
    expect(page.get_by_role("treeitem")).to_have_text(names)


def test_the_tree_takes_a_drag_into_a_column(page, root):
    page.get_by_role("treeitem", name="gem").drag_to(page.get_by_role("treeitem", name="side"))
    expect(page.get_by_role("treeitem", name="gem")).to_have_attribute("aria-level", "2")
    drag(page, (50, 31), (50, 37))
    assert "          at: [45, 2" in manifest(root) and "[45, 20]" not in manifest(root)


def test_the_fields_of_an_element(page, root):
    choose(page, "title")
    for label, value in {"X": "5", "Y": "5", "Width": "40", "Height": "10", "Font size": "12"}.items():
        expect(field(page, label)).to_have_value(value)
    page.locator(".field", has_text="Font size").get_by_role("button", name="For all").click()
    enter(page, "Font size", "14")
    enter(page, "Y", "huge")
    expect(page.locator("#design-refusal")).to_contain_text('Expected a length, not "huge"')
    expect(field(page, "Y")).to_have_value("5")
    pick(page, page.get_by_title("Choose Font", exact=True), "Cookie")
    pick(page, page.get_by_title("Choose Text"), "Column text")
    pick(page, page.get_by_title("Choose Only if"), "name is Salt")
    page.locator(".field", has=page.get_by_label("Colour", exact=True)).locator("[type=color]").fill("#123456")
    settled(page)
    added = "[40, 10], font: Cookie, if: name == 'Salt', colour: \"#123456\"}"
    assert manifest(root) == MANIFEST.replace(": 12", ": 14").replace("[40, 10]}", added).replace("{{ name", "{{ text")


def test_the_cards_that_an_edit_breaks_are_shown(page):
    choose(page, "rules")
    enter(page, "Height", "6")
    expect(page.locator("#deck-broken")).to_have_text("1 broken")
    expect(page.locator("#design-strip .tile:has(.badge.error) .name")).to_have_text(["Wool"])
    page.get_by_role("button", name="Longest text").click()
    expect(page.locator("#design-fault")).to_contain_text("does not fit", use_inner_text=True)
    red, green, _ = colour_at(page, 54, 57.5)
    assert red - green > 30
    page.click("#deck-broken")
    expect(page.locator("#design-strip .name")).to_have_text(["Wool"])


def test_cells_are_typed_in_the_table(page, root):
    page.click("#deck-table")
    page.get_by_label("name of Wool").fill("Silk")
    page.keyboard.press("Tab")
    expect(page.get_by_label("copies of Silk")).to_be_focused()
    page.get_by_label("copies of Silk").fill("4")
    page.keyboard.press("Enter")
    settled(page)
    assert (root / "goods.csv").read_bytes() == TABLE.replace("Wool;;", "Silk;4;").encode()
    page.get_by_label("text of Silk").fill("Sell.")
    edit(root / "goods.csv", "Salt;", "Tin;1;Wait.\nSalt;")
    expect(page.locator("#row-number")).to_have_text("3 of 4")
    page.keyboard.press("Enter")
    settled(page)
    assert (root / "goods.csv").read_text().endswith('Tin;1;Wait.\nSalt;2;Draw.\nSilk;4;"Sell."\nCrème;1;Pass.\n')


def test_a_save_elsewhere_keeps_the_choice_and_is_kept(page, root):
    choose(page, "gem")
    edit(root / "project.yaml", "      - background: ivory\n", "")
    expect(page.get_by_role("treeitem").first).to_have_text("title")
    enter(page, "Width", "12")
    assert manifest(root) == MANIFEST.replace("      - background: ivory\n", "").replace("size: 10,", "size: [12, 10],")


def test_a_picture_is_dropped_on_a_card_of_the_strip(page, root):
    drop(page.locator("#design-strip").get_by_role("button", name="Wool"), "wool.png", png("lime"))
    expect(page.locator("#row-number")).to_have_text("2 of 3")
    assert f'"{LONG}";wool.png' in (root / "goods.csv").read_text()
    assert colour_at(page, 28, 38) == (0, 255, 0)


def test_a_workbook_says_where_to_edit_it(browser, tmp_path):
    book = openpyxl.Workbook()
    for row in (["name"], ["Goose"]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    before = files_of(deck(tmp_path, "[]", data="a.xlsx"))
    with previewing(tmp_path) as address, visiting(browser, f"{address}#design") as page:
        page.click("#deck-table")
        expect(page.locator("#read-only")).to_contain_text("edit it in your spreadsheet program")
        expect(page.get_by_label("name of Goose")).not_to_be_editable()
    assert files_of(tmp_path) == before


def test_half_a_dark_window_holds_it_all(browser, served, root):
    with visiting(browser, f"{served[1]}#design", width=680, color_scheme="dark") as page:
        choose(page, "title")
        for part in (page.locator("#design-face"), field(page, "Font size"), page.locator("#deck-table")):
            expect(part).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") == 680
        assert page.locator("#design-face").bounding_box()["width"] > 180


def test_a_column_is_added_renamed_and_deleted(page, root):
    page.click("#deck-table")
    for opener, heading, button in (("New column", "Lore", "Add column"), ("text", "Effect", "Rename")):
        page.locator("#design-deck").get_by_role("button", name=opener, exact=True).click()
        page.get_by_label("Heading").fill(heading)
        page.get_by_role("button", name=button).click()
        expect(page.get_by_label(f"{heading.lower()} of Salt")).to_be_visible()
    assert "{{ effect }}" in (root / "project.yaml").read_text()
    page.get_by_role("button", name="lore", exact=True).click()
    page.get_by_role("button", name="Delete column").click()
    expect(page.get_by_label("lore of Salt")).to_be_hidden()
    assert (root / "goods.csv").read_bytes().startswith(b"Name;Count;Effect\r\nSalt;2;Draw.\r\n")
