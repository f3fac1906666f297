"""Products, templates, bleed on boxes, die lines, and fine lines in pictures."""

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageStat
from support import MM, boxes, build, colour_at, deck, extent, picture, run

RED, BLUE = (255, 0, 0), (0, 0, 255)
BOX = "  box: {shape: tuck-box, holds: cards, front: [background: red], side: [background: red]}\nlanguage: en"


@pytest.mark.parametrize(
    ("options", "pixels"),
    [
        ({"size": "poker"}, (825, 1125)),
        ({"size": "standard"}, (825, 1125)),
        ({"size": "poker-landscape"}, (825, 1125)),
        ({"size": "1.75x2.5in"}, (600, 825)),
        ({"size": "3.25in", "shape": "hex"}, (1200, 1050)),
        ({"size": "3.25in", "shape": "hex-pointy"}, (1200, 1050)),
    ],
)
def test_a_piece_comes_upright_at_its_templates_size(tmp_path, options, pixels):
    project = deck(tmp_path, "[background: red]", **options)
    ran = run("export", project, "--to", "png", "--shop", "game-crafter", "--out", tmp_path / "png")
    assert (ran.code, ran.err) == (0, "")
    image = Image.open(tmp_path / "png/cards.png").convert("RGBA")
    assert image.size == pixels
    assert image.getpixel((pixels[0] // 2, 0)) == (*RED, 255)
    page = pypdfium2.PdfDocument(build(project, "--shop", "game-crafter")).get_page_size(0)
    assert [side / 72 * 300 for side in page] == pytest.approx(pixels, abs=0.1)


@pytest.mark.parametrize("size", ["[63, 88]", "[88, 63]"])
def test_the_standard_card_of_makeplayingcards_has_its_templates_pixels(tmp_path, size):
    project = deck(tmp_path, "[background: red]", size=size)
    run("export", project, "--to", "png", "--shop", "makeplayingcards", "--out", tmp_path / "png")
    image = Image.open(tmp_path / "png/cards.png").convert("RGB")
    assert (image.size, image.getcolors()) == ((816, 1110), [(816 * 1110, RED)])


def test_a_turned_cards_two_sides_have_their_tops_at_one_edge(tmp_path):
    top = "[rect: {size: [100%, 9], fill: red}]"
    printed = build(deck(tmp_path, top, back=top, size="poker-landscape"), "--shop", "game-crafter")
    front, back = (extent(picture(printed, page), "red") for page in (0, 1))
    assert back[2] == pytest.approx(69.85 - front[0], abs=0.4)


def test_a_file_for_each_product_and_a_word_on_a_size_that_is_not_sold(tmp_path):
    others = "  tall: {size: tarot, front: []}\n  odd: {size: mini-european, front: []}\nlanguage: en"
    ran = run(
        "build", deck(tmp_path, "[]", size="poker", top=others), "--shop", "game-crafter", "--out", tmp_path / "o"
    )
    names = sorted(path.name for path in (tmp_path / "o").glob("*.pdf"))
    assert names == ["sheets-44x68.pdf", "sheets-poker.pdf", "sheets-tarot.pdf", "sheets.pdf"]
    assert '"odd" is 44 × 68 mm, which game-crafter is not known to sell' in ran.err
    assert "the nearest is its mini" in ran.err


def test_drivethrucards_gets_each_back_before_its_front(tmp_path):
    project = deck(tmp_path, "[text: {value: Face, at: [9, 9]}]", back="[background: blue]", size="poker")
    printed = build(project, "--shop", "drivethrucards")
    assert [bool(boxes(printed, page, "Face")) for page in (0, 1)] == [False, True]


def test_a_box_has_bleed_and_its_lines_in_a_file_of_their_own(tmp_path):
    printed = build(deck(tmp_path, "[]", size="poker", count=60, top=BOX), "--shop", "generic", "--select", "box")
    page = picture(printed)
    assert colour_at(page, 0.5, page.height / 8) == RED
    assert all(green == blue and red == 255 for _, (red, green, blue) in page.getcolors())
    with pikepdf.open(lines := printed.with_name("die-lines.pdf")) as pdf, pikepdf.open(printed) as art:
        resources = pdf.pages[0].Resources
        assert {(space[0], space[1]) for space in resources.ColorSpace.values()} == {
            ("/Separation", "/Cut"),
            ("/Separation", "/Fold"),
        }
        assert all(state.OP for state in resources.ExtGState.values())
        assert list(map(float, pdf.pages[0].TrimBox)) == pytest.approx(list(map(float, art.pages[0].TrimBox)), abs=0.01)
        width = float(art.pages[0].MediaBox[2]) / MM
    drawn = picture(lines, per_mm=10).convert("L").point(lambda value: 255 * (value < 230)).getbbox()
    assert (drawn[0] / 10, drawn[2] / 10) == pytest.approx((3, width - 3), abs=0.2)


def test_a_standee_has_bleed_at_home(tmp_path):
    project = deck(tmp_path, "[background: red]", size="[20, 30]", shape="standee")
    left, top, right, bottom = extent(picture(build(project, "--bleed", "2")), "red")
    assert (right - left, bottom - top) == pytest.approx((24, 64), abs=0.4)


def test_fine_lines_keep_their_weight_in_a_png(tmp_path):
    lines = "[line: {repeat: 50, at: [0.1, 0], step: [0.2, 0], points: [[0, 0], [0, 10]], stroke_width: 0.01}]"
    assert run("export", deck(tmp_path, lines, size=10), "--to", "png", "--out", tmp_path / "png").code == 0
    assert ImageStat.Stat(Image.open(tmp_path / "png/cards.png").convert("L")).mean[0] == pytest.approx(242, abs=3)
