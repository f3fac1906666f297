"""What cells from other tools hold, texts that are too long, and many warnings of one kind."""

import json
import re

import pytest
from PIL import Image
from support import boxes, deck, extent, faces, image_bytes, page_texts, picture, refusal, run

from generator.preview.live.live_project import LiveProject
from generator.project import Choices

RED, BLUE = (255, 0, 0), (0, 0, 255)
WORDS = "Take one card from the market and give a coin to each rival. " * 20


def square(colour):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="{colour}"/></svg>'


def card(folder, cell, options="markup: true", **more):
    front = f"[text: {{value: '{{{{ text }}}}', at: [5, 5], size: [50, 60], font: Lato, {options}}}]"
    return deck(folder, front, data=json.dumps([{"name": "Owl", "text": cell}]), **more)


@pytest.mark.parametrize(
    ("html", "own"),
    [
        *((f"One{tag}Two", "One\nTwo") for tag in ("<br>", "<BR/>", " <br /> ", "</br>", "[br]", "<br>\n")),
        ("One<br><br>Two<br>", "One\n\nTwo"),
        ("<p>One</p>\n<p>Two</p>", "One\nTwo"),
        ("<b>One </b><em>two</em> <u>x</u><sup>2</sup>", "**One** *two* [u]x[/u][sup]2[/sup]"),
        ("<b>One **two** three</b>", "**One two three**"),
        ("Do:<ul><li>One</li><li>Two</li></ul>", "Do:\n- One\n- Two"),
        ("<ol><li>One</li><li>Two</li></ol>", "1. One\n2. Two"),
        ("One<hr>Two", "One\n---\nTwo"),
        ("Salt &amp; 2&#42;x &mdash; a", "Salt & 2\\*x — a"),
    ],
)
def test_html_in_a_cell_prints_as_the_same_markup_does(tmp_path, html, own):
    one, other = card(tmp_path / "a", html), card(tmp_path / "b", own)
    printed, wanted = (extent(picture(faces(project), per_mm=8), (0, 0, 0), 8) for project in (one, other))
    assert printed == pytest.approx(wanted, abs=0.15)
    assert page_texts(one / "out/sheets.pdf") == page_texts(other / "out/sheets.pdf")
    assert run("check", one, "--strict").code == 0


def test_a_break_needs_no_markup_and_other_signs_stay(tmp_path):
    pdf = faces(card(tmp_path, "One<br>Two <p> <b> R&D", "wrap: true"))
    assert boxes(pdf, 0, "Two")[0][1] > boxes(pdf, 0, "One")[0][3]
    assert page_texts(pdf) == ["One Two <p> <b> R&D"]
    assert page_texts(faces(card(tmp_path, "One<br>Two", "markup: false"))) == ["One<br>Two"]


@pytest.mark.parametrize(
    ("file", "typed"),
    [
        ("gold bar", "Gold Bar"),
        ("gold-bar", "gold bar"),
        ("gold bar", "gold_bar"),
        ("2 vp", "2 vp"),
        ("a+ (1)", "a+ (1)"),
    ],
)
def test_an_icon_has_any_name_that_its_file_has(tmp_path, file, typed):
    cell = f"Note:take one or:{typed}: at 10:30:45"
    pdf = faces(card(tmp_path, cell, top="icons: icons", files={f"icons/{file}.svg": square("red")}))
    assert extent(picture(pdf), RED)
    assert page_texts(pdf)[0].replace(" ", "") == "Note:takeoneorat10:30:45"


def test_a_misspelt_icon_of_two_words_is_doubted(tmp_path):
    project = card(tmp_path, "Gain :gold barr:", top="icons: icons", files={"icons/gold bar.svg": square("red")})
    assert 'did you mean ":gold bar:"?' in run("check", project).err


@pytest.mark.parametrize(
    ("sources", "warned"),
    [
        ("own, set.json", False),
        ("set.json, own", False),
        ("{coins: own/coins.svg}, pack, set.json", False),
        ("pack, own", True),
    ],
)
def test_a_designers_own_icon_wins(tmp_path, sources, warned):
    icons = {"icons": {"coins": {"body": '<path d="M0 0h16v16H0z" fill="blue"/>'}}}
    files = {"own/coins.svg": square("red"), "pack/coins.svg": square("blue"), "set.json": json.dumps(icons)}
    image = picture(faces(card(tmp_path, ":coins:", top=f"icons: [{sources}]", files=files)))
    assert (bool(extent(image, RED)), extent(image, BLUE)) == (True, None)
    assert ('in place of "pack/coins.svg"' in run("check", tmp_path).err) == warned


TEXT = "text: {value: '{{ rules }}', shrink_to: 7, markup: true%s}"


@pytest.mark.parametrize(
    "front",
    [
        "[%s]" % (TEXT % ", at: [5, 5], size: [50, 25]"),
        "[column: {at: [5, 5], size: [50, 30], elements: [text: '{{ lore }}', %s]}]" % (TEXT % ""),
        "[column: {at: [5, 5], size: [50, 30], elements: [column: {elements: [%s]}]}]" % (TEXT % ""),
    ],
)
def test_a_text_that_is_too_long_names_its_cell_and_a_length_that_fits(tmp_path, front):
    def project(letters):
        row = {"name": "Owl", "lore": WORDS[:40].upper(), "rules": WORDS[:letters].strip()}
        return deck(tmp_path, front, data=json.dumps([row]))

    said = refusal(project(900))
    assert 'the cell "rules"' in said
    assert "wrap" not in said
    fitting = int(re.search(r"to about (\d+) letters", said)[1])
    assert run("check", project(fitting)).code == 0
    assert run("check", project(int(fitting * 1.4))).code == 1


@pytest.mark.parametrize("command", ["check", "build"])
def test_like_warnings_are_told_once_with_their_count(tmp_path, command):
    files = {f"p{n}.png": image_bytes(Image.new("RGB", (60 + 3 * n, 80 + 4 * n), "red")) for n in range(20)}
    files |= {f"s{n}.svg": square("red").replace("<path", "<animate/><path") for n in range(20)}
    front = "[image: 'p{{ name }}.png', image: {file: 's{{ name }}.svg', size: 9}]"
    project = deck(tmp_path, front, data=json.dumps([{"name": n} for n in range(20)]), files=files)
    said = run(command, project, *(["--out", tmp_path / "out"] if command == "build" else [])).err
    assert (said.count("warning:"), said.count("20 like this"), said.count("and 7 more")) == (2, 2, 2)
    assert '"p5.png" (' in said


def test_the_preview_counts_like_warnings_and_marks_all_their_pieces(tmp_path):
    files = {f"{n}.png": image_bytes(Image.new("RGB", (60, 80), "red")) for n in range(4)}
    project = deck(tmp_path, "[image: '{{ name }}.png']", data="[name: 0, name: 1, name: 2, name: 3]", files=files)
    live = LiveProject(project, Choices())
    live.refresh()
    found = None
    while not found:
        found = live.surveyed()
    [problem] = found["problems"]
    assert ("4 like this" in problem["message"], len(problem["pieces"])) == (True, 4)


def test_errors_are_told_one_by_one(tmp_path):
    project = deck(tmp_path, "[image: '{{ name }}.png']", data="[name: a, name: b, name: c, name: d]")
    assert refusal(project).count("error:") == 4
