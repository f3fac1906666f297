"""What a ruler and a knife would find."""

import colorsys

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops
from support import MM, boxes, build, colour_at, deck, extent, page_texts, picture, refusal, run, write

RED, BLUE, BLACK, WHITE = (255, 0, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)
FLAT = "[background: red]"


def rectangles(path, page=0):
    """The filled shapes of a page, as (left, top, width, height) in millimetres, from its vectors."""
    sheet = pypdfium2.PdfDocument(path)[page]
    found = (item.get_bounds() for item in sheet.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1))
    return [(a / MM, (sheet.get_height() - d) / MM, (c - a) / MM, (d - b) / MM) for a, b, c, d in found]


def distinct(count):
    """Rows whose faces all differ, so that each is drawn on the page itself."""
    return f"[{', '.join(f'{{name: N{n}x, shade: ff00{n:02x}}}' for n in range(count))}]"


@pytest.mark.parametrize(
    ("size", "paper", "sides", "page"),
    [
        ("[63, 88]", "a4", (63, 88), (210, 297)),
        ("poker", "a4", (63.5, 88.9), (210, 297)),
        ("2.5x3.5in", "letter", (63.5, 88.9), (215.9, 279.4)),
        ("poker", "both", (63.5, 88.9), (210, 279.4)),
    ],
)
def test_nine_cards_of_true_size_touch_on_one_sheet_clear_of_its_edge(tmp_path, size, paper, sides, page):
    pdf = build(deck(tmp_path, "[background: '{{ shade }}']", size=size, data=distinct(9)), "--paper", paper)
    document, cards = pypdfium2.PdfDocument(pdf), rectangles(pdf)
    assert (len(document), len(cards)) == (1, 9)
    assert [side / MM for side in document[0].get_size()] == pytest.approx(page, abs=0.01)
    left, top = (page[0] - 3 * sides[0]) / 2, (page[1] - 3 * sides[1]) / 2
    for index, card in enumerate(cards):
        assert card == pytest.approx((left + index % 3 * sides[0], top + index // 3 * sides[1], *sides), abs=0.02)
    image = picture(pdf)
    inked = ImageChops.invert(image).getbbox()
    assert min(*inked[:2], image.width - inked[2], image.height - inked[3]) / 4 >= 4


def test_marks_stand_on_the_cuts_and_off_the_faces(tmp_path):
    image = picture(build(deck(tmp_path, FLAT, size="[63, 88]", count=9)), per_mm=10)
    assert image.crop((107, 167, 1993, 2803)).getcolors() == [(1886 * 2636, RED)]
    marked = [x for x in range(image.width) if image.getpixel((x, 152))[0] < 140]
    assert {round(x / 5) / 2 for x in marked} == {10.5, 73.5, 136.5, 199.5}


def test_the_margin_says_what_the_sheet_is_and_has_a_true_scale_bar(tmp_path):
    pdf = build(deck(tmp_path, "[]", size="poker", count=10, back=FLAT))
    assert "Trial · sheet 2 of 2 · backs · flip on the long edge" in page_texts(pdf)[3]
    label = boxes(pdf, 0, "50 mm")[0]
    bar = picture(pdf, per_mm=10).crop((int(label[2] * 10) + 4, 2885, 2100, 2970))
    left, _, right, _ = ImageChops.invert(bar).getbbox()
    assert (right - left) / 10 == pytest.approx(50.15, abs=0.2)
    with pikepdf.open(pdf) as opened:
        assert opened.Root.ViewerPreferences.PrintScaling == "/None"
        assert opened.check_pdf_syntax() == []


HUES = [tuple(round(part * 255) for part in colorsys.hsv_to_rgb(n / 13, 1, 1 - n % 2 * 0.4)) for n in range(13)]


def mixed(folder):
    """Three sizes, of which one has no backs. Each piece has a spot of its own colour at the top of each side."""
    rows = [f"{{spot: '#{bytes(hue).hex()}'}}" for hue in HUES]
    spot = "[ellipse: {at: [50%, 8], anchor: center, size: 6, fill: '{{ spot }}'}]"
    text = f"""
        format: 1
        pieces:
          wide: {{size: [120, 70], data: [{", ".join(rows[:7])}], front: &spot {spot}, back: *spot}}
          plain: {{size: poker, data: [{", ".join(rows[7:9])}], front: *spot}}
          hexes: {{size: 45, shape: hex, data: [{", ".join(rows[9:])}], front: *spot, back: *spot}}
        """
    return write(folder, {"project.yaml": text})


@pytest.mark.parametrize(
    ("flags", "turn"),
    [
        ("", Image.FLIP_LEFT_RIGHT),
        ("--paper letter --bleed 3mm", Image.FLIP_LEFT_RIGHT),
        ("--flip short", Image.FLIP_TOP_BOTTOM),
        ("--landscape", Image.FLIP_TOP_BOTTOM),
        ("--landscape --flip short", Image.FLIP_LEFT_RIGHT),
        ("--backs manual", Image.FLIP_LEFT_RIGHT),
        ("--backs manual-reversed", Image.FLIP_LEFT_RIGHT),
    ],
)
def test_each_back_lies_behind_its_own_front_the_same_way_up(tmp_path, flags, turn):
    pdf = build(mixed(tmp_path), *flags.split())
    pages = list(range(len(pypdfium2.PdfDocument(pdf))))
    fronts, backs = (
        (pages[: len(pages) // 2], pages[len(pages) // 2 :]) if "manual" in flags else (pages[::2], pages[1::2])
    )
    seen = []
    for front, back in zip(fronts, backs[::-1] if "reversed" in flags else backs, strict=True):
        face, behind = picture(pdf, front, 2), picture(pdf, back, 2).transpose(turn)
        for number, hue in enumerate(HUES):
            spot = extent(face, hue, 2)
            seen += [number] if spot else []
            assert extent(behind, hue, 2) == (pytest.approx(spot, abs=1.01) if spot and number not in (7, 8) else None)
    assert sorted(seen) == list(range(13))


def test_an_offset_moves_the_backs_alone_and_calibration_shows_it(tmp_path):
    project = deck(tmp_path, "[background: '{{ shade }}']", data=distinct(1), back="[background: blue]")
    before = [rectangles(build(project), page)[0] for page in (0, 1)]
    front, back = (rectangles(build(project, "--offset=-1.5,2"), page)[0] for page in (0, 1))
    assert front == before[0]
    assert (back[0] - before[1][0], back[1] - before[1][1]) == pytest.approx((-1.5, 2), abs=0.01)
    for flags in ([], ["--offset=2,0"]):
        assert run("calibrate", "--out", tmp_path, *flags).code == 0
        left, _, right, _ = min(
            boxes(tmp_path / "calibration.pdf", 1, "7" if flags else "5"), key=lambda b: (round(b[1]), -b[0])
        )
        # A printer with no drift shows the front's line at the reading 0, whatever offset was tried.
        assert (left + right) / 2 - 105 == pytest.approx(7 if flags else 5, abs=0.2)


def test_fold_over_puts_the_back_upright_beside_the_front(tmp_path):
    front, back = (f"[rect: {{size: [100%, 10], fill: {colour}}}]" for colour in ("red", "blue"))
    pdf = build(deck(tmp_path, front, back=back, size="[60, 40]"), "--backs", "fold")
    red, blue = (extent(picture(pdf), colour) for colour in (RED, BLUE))
    assert blue == pytest.approx((red[0] + 60, red[1], red[2] + 60, red[3]), abs=0.3)
    assert len(page_texts(pdf)) == len(page_texts(build(tmp_path, "--backs", "none"))) == 1


@pytest.mark.parametrize(
    "front", ["background: '{{ c }}'", "rect: {at: [-40, -40], size: 200, fill: '{{ c }}'}", "image: '{{ c }}.svg'"]
)
def test_bleed_extends_each_face_and_stops_at_its_neighbour(tmp_path, front):
    files = {
        f"{c}.svg": f'<svg viewBox="0 0 60 80"><path d="M0 0h60v80H0z" fill="{c}"/></svg>' for c in ("red", "blue")
    }
    image = picture(build(deck(tmp_path, f"[{front}]", data="[c: red, c: blue]", files=files), "--bleed", "3mm"))
    red, blue = extent(image, RED), extent(image, BLUE)
    assert [red[2] - red[0], red[3] - red[1], blue[2] - blue[0], blue[0] - red[2]] == pytest.approx(
        [66, 86, 66, 0], abs=0.55
    )
    assert colour_at(image, red[0] + 1, red[1] + 1) == RED


def test_a_print_shop_gets_one_face_a_page_with_boxes(tmp_path):
    pdf = build(deck(tmp_path, FLAT, back="[background: blue]", size="poker", count=2), "--shop", "game-crafter")
    with pikepdf.open(pdf) as opened:
        assert [[float(n) for n in page.TrimBox] for page in opened.pages] == [[9, 9, 189, 261]] * 4
        assert [float(n) for n in opened.pages[0].BleedBox] == [0, 0, 198, 270]
    assert [picture(pdf, page).crop((1, 1, 278, 380)).getcolors()[0][1] for page in range(4)] == [RED, BLUE] * 2


def test_low_ink_keeps_what_play_needs(tmp_path):
    text = "text: {value: Axe, at: [5, 5], colour: white, font_size: 40}"
    front = f"[background: navy, {text}, ellipse: {{at: [9, 50], size: 6, fill: red}}]"
    pdf = build(deck(tmp_path, front), "--low-ink")
    image, word = picture(pdf), boxes(pdf, 0, "Axe")[0]
    assert colour_at(image, word[0] + 30, word[1] + 40) == WHITE
    assert image.crop([int(edge * 4) for edge in word]).convert("L").getextrema()[0] < 60
    assert extent(image, RED)


def test_a_board_is_printed_in_parts_that_add_up(tmp_path):
    assert 'give it "shape: board"' in refusal(deck(tmp_path, FLAT, size="[360, 500]"))
    pdf = build(deck(tmp_path, FLAT, size="[360, 500]", shape="board"))
    parts = [extent(picture(pdf, page), RED) for page in range(len(page_texts(pdf)))]
    assert [(right - left, bottom - top) for left, top, right, bottom in parts] == [
        pytest.approx((180, 250), abs=0.5)
    ] * 4
    assert "cards B2" in page_texts(pdf)[3]


def test_a_tuck_box_grows_with_its_deck_and_a_standee_has_two_faces(tmp_path):
    def width(count):
        top = f"    count: {count}\n  box: {{shape: tuck-box, holds: cards, front: {FLAT}, side: {FLAT}}}"
        project = deck(tmp_path, "[]")
        (project / "project.yaml").write_text((project / "project.yaml").read_text() + top)
        left, _, right, _ = extent(picture(build(project, "--select", "box")), RED)
        return right - left

    assert (width(30), width(60)) == pytest.approx((2 * (61.5 + 10.9), 2 * (61.5 + 20.8)), abs=0.8)
    assert dict(map(reversed, picture(build(tmp_path, "--select", "box", "--low-ink")).getcolors(9999)))[RED] < 16 * 900
    image = picture(build(deck(tmp_path, FLAT, back="[background: blue]", shape="standee", size="[20, 30]")))
    red, blue = extent(image, RED), extent(image, BLUE)
    assert (red[1] - blue[1], red[0] - blue[0]) == pytest.approx((30, 0), abs=0.5)


def test_small_pieces_fill_the_room_that_large_ones_leave(tmp_path):
    text = """
        format: 1
        pieces:
          cards: {size: poker, count: 12, front: [background: red]}
          tokens: {size: 20, count: 60, front: [background: blue]}
        """
    pdf = build(write(tmp_path, {"project.yaml": text}))
    pages = [dict(map(reversed, picture(pdf, page).getcolors(99999))) for page in range(len(page_texts(pdf)))]
    assert len(pages) == 2
    assert [sum(page.get(c, 0) for page in pages) / 16 for c in (RED, BLUE)] == pytest.approx(
        [12 * 63.5 * 88.9, 60 * 400], rel=0.02
    )
