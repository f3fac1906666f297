"""Markup, fitting, curves, keywords and emoji, as they come out in the PDF."""

import json
import math
from random import Random

import pypdfium2 as pdfium
import pytest
from layouts.fonts import block_font, emoji_font
from PIL import Image
from support import boxes, build, colour_at, deck, extent, faces, page_texts, picture, refusal, run, write
from uniseg.linebreak import line_break_boundaries

from generator.faces.fonts import scripts
from generator.render.pdf.ink import visible

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)
SOW = "Sow in spring and reap in autumn. "
DOT = {"dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="blue"/></svg>'}


def text(value, **options):
    return {"text": {"value": value, "at": [5, 5], "size": [50, 70], "markup": True, **options}}


def project(folder, *elements, **options):
    return deck(folder, json.dumps(elements, ensure_ascii=False), **options)


def printed(folder, *elements, **options):
    assert run("check", project(folder, *elements, **options)).err == ""
    return faces(folder)


def height(pdf, word, page=0):
    _, top, _, bottom = boxes(pdf, page, word)[0]
    return bottom - top


def test_a_list_hangs_and_a_typed_break_breaks(tmp_path):
    pdf = printed(
        tmp_path, text("Dig.\\nHop.\n- Hum to every rival at the table, one after Hanother.\n- Hide\n  - Hush")
    )
    assert page_texts(pdf) == ["Dig. Hop. • Hum to every rival at the table, one after Hanother. • Hide – Hush"]
    dig, hop, hum, hide, hush, after = (boxes(pdf, 0, w)[0] for w in ("Dig", "Hop", "Hum", "Hide", "Hush", "after"))
    assert hop[1] > dig[1] + 3
    assert hop[0] + 2 < hum[0] == pytest.approx(hide[0]) and hide[0] < hush[0] - 3
    assert after[1] > hum[3] and after[0] > hum[0] - 0.3


@pytest.mark.parametrize(
    "value", ["- Anonymous", "- 1 gold\n- 2 wood", "Draw card[s]", "C:\\new\\names", "---", "1. Only", "[u] and 2 * 3"]
)
def test_what_only_looks_like_markup_prints_as_plain_text_does(tmp_path, value):
    assert printed(tmp_path, text(value)).read_bytes() == printed(tmp_path, text(value, markup=False)).read_bytes()


def test_an_unclosed_size_is_reported(tmp_path):
    assert '"[size=7]" prints as typed' in run("check", project(tmp_path, text("[size=7]small"))).err
    assert "font size" in refusal(project(tmp_path, text("[size=big]a[/size]")))
    assert "unknown font" in refusal(project(tmp_path, text("[font=Nope]a[/font]")))


def test_sizes_shrink_in_step_and_lines_make_room(tmp_path):
    value = f"HA [size=20]HE[/size] [size=80%]HI[/size] {SOW * 3}"
    whole = printed(tmp_path / "a", text(value))
    shrunk = printed(tmp_path / "b", text(value, size=[50, 14], shrink_to=5))
    for pdf in (whole, shrunk):
        assert height(pdf, "HE") / height(pdf, "HA") == pytest.approx(2, abs=0.1)
        assert height(pdf, "HI") / height(pdf, "HA") == pytest.approx(0.8, abs=0.05)
        assert boxes(pdf, 0, "HE")[0][1] >= 5
    assert height(shrunk, "HA") < 0.9 * height(whole, "HA")
    assert boxes(shrunk, 0, "autumn")[-1][3] <= 19


@pytest.mark.parametrize(("tag", "low", "high"), [("u", 1.02, 1.4), ("s", 0.4, 0.8)])
def test_a_line_under_or_through(tmp_path, tag, low, high):
    pdf = printed(tmp_path, text(f"H [colour=red][{tag}]\xa0\xa0\xa0[/{tag}][/colour]", font_size=40))
    (_, top, right, bottom), line = boxes(pdf, 0, "H")[0], extent(picture(pdf, per_mm=8), RED, 8)
    assert low < (line[1] - top) / (bottom - top) < high and line[0] > right


def test_a_rule_spans_the_box(tmp_path):
    pdf = printed(tmp_path, text("Above\n---\nBelow", colour="red"))
    assert page_texts(pdf) == ["Above Below"]
    assert extent(picture(pdf, per_mm=12), RED, 12)[2] == pytest.approx(55, abs=0.2)


@pytest.mark.parametrize(
    ("language", "typed", "shown"),
    [
        ("en", "\"*It's* 'odd'\" -- the '90s... 6\" --- rivals' turn", '“It’s ‘odd’” – the ’90s… 6" — rivals’ turn'),
        ("de", '"Wie geht\'s?"', "„Wie geht’s?“"),
        ("fr", '"Oui"', "« Oui »"),
    ],
)
def test_smart_punctuation(tmp_path, language, typed, shown):
    assert page_texts(printed(tmp_path, text(typed, smart_punctuation=True, language=language))) == [shown]


@pytest.mark.parametrize("grow", [False, True])
def test_texts_in_a_column_shrink_together(tmp_path, grow):
    def column(room):
        texts = [{"value": f"{word} {SOW * 2}", "font_size": 12, "shrink_to": 6} for word in ("HE", "EH")]
        elements = [{"text": texts[0]}, {"column": {"elements": [{"text": texts[1]}]}}]
        elements = [elements[0], {"text": texts[1] | {"grow": True}}] if grow else elements
        return {"column": {"at": [5, 5], "size": [50, room], "elements": elements}}

    pdf = printed(tmp_path, column(14))
    assert height(pdf, "EH") == pytest.approx(height(pdf, "HE"), abs=0.03)
    assert 16 < boxes(pdf, 0, "autumn")[-1][3] <= 19
    assert "needs" in refusal(project(tmp_path, column(6)))


def test_a_set_shares_a_size_whatever_is_selected_and_the_record_knows(tmp_path):
    def made(times):
        rows = json.dumps([{"name": "a", "text": "HA"}, {"name": "b", "text": f"HA {SOW * times}"}])
        return project(tmp_path, text("{{ text }}", size=[50, 12], shrink_to=5, shared_size=True), data=rows)

    pdf = faces(made(5))
    shared = height(pdf, "HA")
    assert shared == pytest.approx(height(pdf, "HA", 1)) and shared < 2
    assert height(faces(tmp_path, "--select", "a"), "HA") == pytest.approx(shared)
    build(tmp_path, "--mark-printed")
    assert "1 × cards: a" in run("build", made(8), "--out", tmp_path / "out", "--changed").out


@pytest.mark.parametrize("gap", [1, 4])
def test_text_flows_round_a_badge_that_shows(tmp_path, gap):
    badge = {"ellipse": {"id": "badge", "if": "cost", "at": [5, 5], "size": 20, "fill": "red"}}
    inner = text(SOW * 6, around="badge", around_gap="{{ gap }}", at=[2, 2])
    group = {"group": {"at": [3, 3], "elements": [inner]}}
    pdf = printed(tmp_path, badge, group, data=f"[{{cost: 1, gap: {gap}}}, {{cost: 0, gap: 1}}]")
    words = [box for word in SOW.split() for box in boxes(pdf, 0, word)]
    nearest = min(math.dist((15, 15), (max(a, min(15, c)), max(b, min(15, d)))) for a, b, c, d in words)
    assert 10 + gap - 0.1 < nearest < 12 + gap
    assert min(box[0] for box in words) < 5.5 and boxes(pdf, 1, "Sow")[0][0] < 5.5
    assert "no element" in refusal(project(tmp_path, text("a", around="badge"), badge, data="[cost: 1]"))


@pytest.mark.parametrize("shape", ["circle", "hex", "hex-pointy"])
def test_text_stays_inside_the_piece_and_in_its_middle(tmp_path, shape):
    value = {
        "value": SOW * 5,
        "inside": "piece",
        "align": "center",
        "valign": "middle",
        "font_size": 20,
        "shrink_to": 5,
    }
    image = picture(printed(tmp_path, {"text": value}, shape=shape, size=50), per_mm=8)
    left, top, right, bottom = extent(image, BLACK, 8)
    assert right - left > 36 and (top + bottom) / 2 == pytest.approx(image.height / 16, abs=2.5)
    assert "does not fit" in refusal(project(tmp_path, {"text": value | {"shrink_to": 15}}, shape=shape, size=50))


def test_text_goes_on_to_the_back_with_no_word_lost(tmp_path):
    words = " ".join(f"w{number}" for number in range(150))
    element = text("{{ text }}", overflow="back", back_at=[10, 20], back_size=[40, 55])
    back = "[text: {if: not overflows, value: Back, at: [9, 9]}]"
    pdf = printed(tmp_path, element, data=f"[text: {words}, text: short]", back=back)
    pages = page_texts(pdf)
    assert (f"{pages[0]} {pages[1]}", pages[2:]) == (words, ["short", "Back"])
    assert boxes(pdf, 1, pages[1].split()[0])[0][:2] == pytest.approx((10, 21), abs=1)
    assert "the back is full too" in refusal(project(tmp_path, element, data=f"[text: {words * 3}]", back=back))
    assert "no back" in refusal(project(tmp_path, element, data="[text: a]"))
    assert "overflow: back" in refusal(project(tmp_path, text(words * 2)))


@pytest.mark.parametrize("side", ["top", "bottom"])
def test_text_on_a_ring(tmp_path, side):
    element = text("HARBOUR TOLL OF THE NORTH", curve=side, size=50, font_size=14, colour="red")
    image = picture(pdf := printed(tmp_path, element))
    assert page_texts(pdf) == ["HARBOUR TOLL OF THE NORTH"]
    ink = [(x / 4, y / 4) for x in range(image.width) for y in range(image.height) if image.getpixel((x, y))[1] < 128]
    assert all(19.5 < math.dist(point, (30, 30)) < 25.1 for point in ink)
    assert (sum(y for _, y in ink) / len(ink) < 30) == (side == "top")
    assert "does not fit" in refusal(project(tmp_path, text(SOW, curve="M0 5 Q5 0 10 5")))


KEYWORDS = """
    icons: {dot: dot.svg}
    keywords:
      - {keyword: Fly, forms: Flies, reminder: Skip a wall, colour: red}
      - {keyword: Fly high, bold: no}
      - {keyword: "Armour {n}", reminder: "Stop {n}"}
      - {keyword: gold, icon: dot, icon_only: yes}
    """


@pytest.mark.parametrize(
    ("typed", "shown", "colours"),
    [
        ("Fly, then Flies", "Fly (Skip a wall), then Flies", [RED]),
        ("Flyer fly [plain]Fly[/plain] Fly high golden", "Flyer fly Fly Fly high golden", []),
        ("*Armour* 12. Pay Gold", "Armour 12. (Stop 12) Pay", [BLUE]),
    ],
)
def test_keywords_on_a_card(tmp_path, typed, shown, colours):
    image = picture(pdf := printed(tmp_path, text(typed, font_size=20), top=KEYWORDS, files=DOT))
    assert (page_texts(pdf), [colour for colour in (RED, BLUE) if extent(image, colour)]) == ([shown], colours)


def test_keywords_lists_and_emoji_in_the_rulebook(tmp_path):
    book = '# Fly\n\nYou Fly 🔥.\n\n{{ rich("Armour 2\\n- a\\n- b") }}\n'
    files = {**DOT, "rulebook.md": book, "e.ttf": emoji_font("colr0")}
    pdf = build(project(tmp_path, top=KEYWORDS + "fonts: {E: e.ttf}", files=files)).with_name("rulebook.pdf")
    assert page_texts(pdf)[1].replace(" ", "").startswith("FlyYouFly.Armour2(Stop2)•a•b")
    image = picture(pdf, 1, 8)
    assert extent(image, RED, 8)[0] == pytest.approx(boxes(pdf, 1, "Fly")[1][0], abs=0.5) and extent(image, BLUE, 8)


def test_a_changed_keyword_reprints_only_its_cards(tmp_path):
    def made(top):
        return project(tmp_path, text("{{ name }}"), data="[name: Fly, name: Walk]", top=top, files=DOT)

    build(made(KEYWORDS), "--mark-printed")
    assert "Walk" not in (pages := " ".join(page_texts(build(made(KEYWORDS.replace("wall", "moat")), "--changed"))))
    assert "moat" in pages


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("[word: a]", 'no column "keyword"'),
        ("[keyword: a, keyword: a]", "also stands at"),
        ("[{keyword: a, colour: redd}]", "colour"),
        ("[{keyword: a, reminder: '{n} more'}]", "has none"),
        ("[{keyword: a, icon_only: yes}]", "has none"),
    ],
)
def test_a_fault_in_the_keywords(tmp_path, rows, said):
    assert said in refusal(project(tmp_path, top=f"keywords: {rows}"))


@pytest.mark.parametrize("kind", ["colr0", "colr1", "svg", "sbix", "cbdt"])
def test_emoji_print_in_colour_and_can_be_copied(tmp_path, kind):
    top, files = "fonts: {E: e.ttf}\nfallback_fonts: E\nicons: {fire: 🔥}", {"e.ttf": emoji_font(kind)}
    icon = {"image": {"icon": "fire", "at": [10, 50], "size": 10}}
    pdf = printed(tmp_path, text("H🔥\u200d💧 E", font_size=20, markup=False), icon, top=top, files=files)
    assert page_texts(pdf)[0].replace(" ", "") == "H🔥\u200d💧E"
    assert run("export", tmp_path, "--to", "png", "--dpi", 101.6, "--out", tmp_path / "png").code == 0
    for image in (picture(pdf), Image.open(tmp_path / "png/cards.png").convert("RGB")):
        assert (colour_at(image, 15, 52), colour_at(image, 15, 58)) == (RED, BLUE)
        red, blue = (extent(image.crop((0, 0, 240, 160)), colour) for colour in (RED, BLUE))
        assert (red[2] - red[0], blue[3] - red[1]) == pytest.approx((7.4, 7.4), abs=0.6)


def test_devanagari_copies_as_typed_and_its_fingerprint_is_of_the_glyphs_alone(tmp_path):
    write(tmp_path, {"d.ttf": block_font("किताब")})
    pdf = printed(tmp_path, text("किताब बिक", font="d.ttf"))
    assert pdfium.PdfDocument(pdf)[0].get_textpage().get_text_range().split() == ["किताब", "बिक"]
    assert visible(b"[(a)]TJ/Span<</ActualText<feff0915>>>BDC[(b)5(c)]TJ EMC[(d)]TJ") == b"[(ab)5(cd)]TJ"


def test_quick_line_breaks_agree_with_the_library():
    luck = Random(1)
    for _ in range(300):
        typed = "中" + "".join(luck.choices("文字卡牌のカ한국가，。「」（）“”！ー々ゃ 12a%$-…\u200d\u0301", k=14))
        assert scripts.breaks(typed) == [end for end in line_break_boundaries(typed) if end], typed
