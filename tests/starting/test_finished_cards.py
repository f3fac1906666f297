"""Finished cards: a folder of pictures, a PDF of sheets, and a PDF's page as a picture."""

import io

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from support import (
    boxes,
    build,
    colour_at,
    deck,
    extent,
    faces,
    image_bytes,
    page_texts,
    picture,
    picture_widths,
    refusal,
    run,
    write,
)

COLOURS = [(200, 40, 40), (40, 160, 60), (40, 70, 200), (230, 200, 40), (150, 60, 170), (40, 190, 200), (240, 130, 30)]


def card(colour, size=(750, 1050), bleed=0, **saving):
    """A picture of one colour, with a black bleed."""
    image = Image.new("RGB", size, "black")
    ImageDraw.Draw(image).rectangle((bleed, bleed, size[0] - bleed, size[1] - bleed), colour)
    return image_bytes(image, **saving)


def started(tmp_path, files, source, *flags):
    ran = run("new", tmp_path / "game", "--from", write(tmp_path / "mine", files) / source, *flags)
    assert ran.code == 0, ran.err
    return tmp_path / "game", ran.out


def colours(pdf, x=8, y=8):
    return [colour_at(picture(pdf, page), x, y) for page in range(len(page_texts(pdf)))]


def test_data_makes_a_row_for_each_file(tmp_path):
    files = {f"cards/{name}": card("red") for name in ("b10.png", "b2.PNG", "c.jpg")} | {"cards/notes.txt": "x"}
    front = '[text: {value: "{{ name }} {{ file }}", at: [5, 5]}]'
    assert page_texts(faces(deck(tmp_path, front, data="cards/*.png", files=files))) == [
        "b2 cards/b2.PNG",
        "b10 cards/b10.png",
    ]
    assert len(page_texts(faces(deck(tmp_path, front, data="cards")))) == 3
    assert "has no pictures" in refusal(deck(tmp_path, front, data="cards/*.gif"))
    assert "outside the project" in refusal(deck(tmp_path, front, data="../*.png"))


@pytest.mark.parametrize(
    ("size", "bleed", "saving", "said"),
    [
        ((750, 1050), 0, {}, "size poker, with no bleed"),
        ((825, 1125), 37, {}, "size poker, with 3.175 mm of bleed"),
        ((550, 750), 24, {}, "size poker, with 3.175 mm of bleed"),
        ((1425, 825), 0, {}, "size tarot-landscape, with no bleed"),
        ((400, 400), 0, {"dpi": (254, 254)}, "size 40 × 40 mm, with no bleed"),
    ],
)
def test_pictures_get_their_size_their_bleed_and_their_back(tmp_path, size, bleed, saving, said):
    files = {
        f"{name}.png": card(colour, size, bleed, **saving)
        for name, colour in zip(("a", "b", "Back"), COLOURS, strict=False)
    }
    game, out = started(tmp_path, files, "")
    assert said in out and run("check", game, "--strict").code == 0
    assert colours(faces(game), 0.6, 0.6) == [COLOURS[0], COLOURS[2], COLOURS[1], COLOURS[2]]


def test_a_card_may_have_a_back_of_its_own(tmp_path):
    names = ("fox-front", "fox-back", "owl", "backs/owl", "strike back", "back")
    game, out = started(
        tmp_path, {f"{name}.png": card(colour) for name, colour in zip(names, COLOURS, strict=False)}, ""
    )
    assert "3 cards" in out and colours(faces(game)) == COLOURS[:6]


def sheets(*, size=(63.5, 88.9), gap=0.0, bleed=0.0, marks=False, border=False, outline=False, backs=False, count=13):
    """Cards on A4, each with its number. A card's colour follows from its number."""
    saved = io.BytesIO()
    page = Canvas(saved)
    (width, height), step = size, (size[0] + gap + 2 * bleed, size[1] + gap + 2 * bleed)
    columns, rows = int(200 // step[0]), int(280 // step[1])
    left, top = (210 - columns * step[0] + gap) / 2 + bleed, (297 - rows * step[1] + gap) / 2 + bleed

    def box(x, y, across, down, colour):
        page.setFillColorRGB(*(part / 255 for part in colour))
        page.rect(x * mm, (297 - y - down) * mm, across * mm, down * mm, stroke=outline, fill=1)

    for first in range(0, count, columns * rows):
        places = [(left + n % columns * step[0], top + n // columns * step[1]) for n in range(columns * rows)]
        page.drawString(20 * mm, 2 * mm, "A title in the margin, little illicit lines")
        for number, (x, y) in zip(range(first, count), places, strict=False):
            colour = (255, 255, 255) if outline else COLOURS[number % 7]
            box(x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed, (0, 0, 0) if border else colour)
            if border:
                box(x + 3, y + 3, width - 6, height - 6, colour)
            page.setFillGray(0)
            page.drawString((x + 20) * mm, (297 - y - 30) * mm, f"No{number}.")
        for x, y in places if marks else ():
            for at in (x, x + width):
                page.line(at * mm, (297 - top + bleed + 1) * mm, at * mm, (297 - top + bleed + 4) * mm)
            for at in (y, y + height):
                page.line((left - bleed - 4) * mm, (297 - at) * mm, (left - bleed - 1) * mm, (297 - at) * mm)
        page.showPage()
        if backs:
            for _, (x, y) in zip(range(first, count), places, strict=False):
                box(210 - x - width, y, width, height, (90, 90, 90))
            page.showPage()
    page.save()
    return saved.getvalue()


@pytest.mark.parametrize(
    "how",
    [
        {},
        {"gap": 3},
        {"marks": True},
        {"marks": True, "bleed": 3},
        {"border": True},
        {"outline": True},
        {"size": (60, 84)},
        {"size": (60, 84), "border": True},
        {"size": (45, 45), "marks": True},
    ],
    ids=str,
)
def test_a_pdf_is_cut_into_its_cards(tmp_path, how):
    game, out = started(tmp_path, {"sheets.pdf": sheets(**how)}, "sheets.pdf")
    assert out.startswith("cards: 13 cards") and "cards-2" not in out
    pdf = faces(game)
    assert not picture_widths(pdf)
    assert picture(pdf).size == pytest.approx([side * 4 for side in how.get("size", (63.5, 88.9))], abs=3)
    for number in (0, 4, 12):
        [(left, _, _, bottom)] = boxes(pdf, number, f"No{number}.")
        assert (left, bottom) == pytest.approx((20.3, 30), abs=0.5)
    if not how.get("outline"):
        assert colours(pdf) == [COLOURS[number % 7] for number in range(13)]


@pytest.mark.parametrize("how", [{"marks": True}, {"gap": 2}], ids=str)
def test_pages_of_backs_are_known(tmp_path, how):
    game, out = started(tmp_path, {"sheets.pdf": sheets(backs=True, **how)}, "sheets.pdf")
    assert "13 cards" in out and colours(faces(game))[1::2] == [(90, 90, 90)] * 13


def test_our_own_files_for_a_shop_come_back(tmp_path):
    rows = "[{name: red}, {name: blue}, {name: lime}]"
    pdf = build(
        deck(tmp_path / "a", '[background: "{{ name }}"]', data=rows, back="[background: black]"), "--shop", "generic"
    )
    game, out = started(tmp_path, {"shop.pdf": pdf.read_bytes()}, "shop.pdf")
    assert "3 cards, size 60 × 80 mm" in out
    assert colours(faces(game)) == [(255, 0, 0), (0, 0, 0), (0, 0, 255), (0, 0, 0), (0, 255, 0), (0, 0, 0)]


def test_a_grid_can_be_given_and_a_pdf_with_no_cards_is_refused(tmp_path):
    _, out = started(tmp_path, {"sheets.pdf": sheets(count=9)}, "sheets.pdf", "--grid", "3x1")
    assert "3 cards" in out
    page = Canvas(str(tmp_path / "text.pdf"))
    page.drawString(50, 500, "Only words")
    page.save()
    ran = run("new", tmp_path / "none", "--from", tmp_path / "text.pdf")
    assert ran.code == 1 and "--grid" in ran.err and not (tmp_path / "none").exists()


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
@pytest.mark.parametrize("flags", [(), ("--small",)])
def test_a_page_prints_as_a_viewer_shows_it(tmp_path, turn, flags):
    with pikepdf.open(io.BytesIO(sheets(gap=2))) as pdf:
        pdf.pages[1].Rotate, pdf.pages[1].CropBox = turn, [30, 300, 560, 830]
        pdf.save(tmp_path / "a.pdf")
    project = deck(tmp_path, "[image: {file: a.pdf, page: 2, crop: [40, 70, 60, 80], bleed: 0}]")
    seen = picture(tmp_path / "a.pdf", 1).crop((160, 280, 400, 600))
    printed = picture(faces(project, *flags)).crop((0, 0, 240, 320))
    assert max(ImageStat.Stat(ImageChops.difference(seen, printed)).mean) < 4


def test_a_page_goes_to_a_press_and_into_an_export(tmp_path):
    project = deck(tmp_path, "[image: {file: a.pdf, crop: [12, 18, 60, 80]}]", files={"a.pdf": sheets()})
    assert picture_widths(build(project, "--cmyk"))
    assert run("export", project, "--to", "png", "--out", tmp_path / "png").code == 0
    assert extent(Image.open(next((tmp_path / "png").rglob("*.png"))).convert("RGB"), COLOURS[0])


@pytest.mark.parametrize(
    ("image", "message"),
    [
        ("{file: a.pdf, page: 3}", "has 2 pages, and no page 3"),
        ("{file: a.pdf, crop: [200, 0, 60, 80]}", "runs off the page"),
        ("{file: a.pdf, crop: [1, 2]}", "four lengths"),
        ("{file: a.png, page: 2}", "are for a PDF"),
        ("bad.pdf", "the PDF is damaged"),
    ],
)
def test_a_wrong_page_is_refused(tmp_path, image, message):
    files = {"a.pdf": sheets(), "a.png": card("red"), "bad.pdf": "nothing"}
    assert message in refusal(deck(tmp_path, f"[image: {image}]", files=files))


def test_the_few_backs_are_gathered(tmp_path):
    rows = "name,back\n" + "".join(f"c{n},{'two' if n % 9 == 4 else ''}\n" for n in range(27))
    top = 'layouts: {two: [text: {value: "B{{ name }}", at: [5, 5]}]}'
    project = deck(
        tmp_path,
        '[text: {value: "{{ name }}", at: [5, 5]}]',
        data="c.csv",
        back='"{{ back }}"',
        files={"c.csv": rows},
        top=top,
    )
    out = build(project, "--gather-backs").parent
    front, back = page_texts(out / "sheets-two-sided.pdf")
    assert front.startswith("c4 c13 c22 c0") and back.count("Bc") == 3
    assert len(page_texts(out / "sheets-one-sided.pdf")) == 2
    assert not (build(project).parent / "sheets-two-sided.pdf").exists()


def stored_streams(path):
    with pikepdf.open(path) as pdf:
        streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
        return b"".join(item.read_bytes() for item in streams if item.get("/Subtype") != "/Image")


@pytest.mark.parametrize("turn", [0, 90])
def test_what_a_crop_hides_is_not_in_the_sheets(tmp_path, turn):
    with pikepdf.open(io.BytesIO(sheets(gap=2))) as pdf:
        page = pdf.pages[0]
        page.Rotate = turn
        secret = pdf.make_stream(b"abc" * 77, Subtype=pikepdf.Name.Image, Width=77, Height=1, BitsPerComponent=8)
        secret.ColorSpace = pikepdf.Name.DeviceRGB
        page.contents_add(b"q 50 0 0 50 500 80 cm %b Do Q" % bytes(page.add_resource(secret, pikepdf.Name.XObject)))
        pdf.save(tmp_path / "a.pdf")
    crop = "[205, 10, 70, 50]" if turn else "[10, 15, 50, 70]"
    pdf = faces(deck(tmp_path, f"[image: {{file: a.pdf, crop: {crop}, bleed: 0}}]"))
    assert page_texts(pdf) == ["No0."] and not picture_widths(pdf)
    assert b"No1" not in stored_streams(pdf) and b"illicit" not in stored_streams(pdf)


def test_a_crop_that_cuts_through_a_line_becomes_pixels(tmp_path):
    page = Canvas(str(tmp_path / "a.pdf"))
    page.drawString(10 * mm, 280 * mm, "Shown" + " " * 90 + "Secret")
    page.save()
    pdf = faces(deck(tmp_path, "[image: {file: a.pdf, crop: [0, 0, 60, 80]}]"))
    assert page_texts(pdf) == [""] and extent(picture(pdf), "black")


def test_a_page_too_small_for_a_card_has_none(tmp_path):
    page = Canvas(str(tmp_path / "a.pdf"), (5, 5))
    page.showPage()
    page.save()
    assert "no cards were found" in run("new", tmp_path / "none", "--from", tmp_path / "a.pdf").err


def test_a_folder_of_too_many_files_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("generator.limits.FACE_FILES", 2)
    write(tmp_path / "all", {f"{name}.png": b"" for name in "abc"})
    assert "more than 2 files" in run("new", tmp_path / "none", "--from", tmp_path / "all").err
