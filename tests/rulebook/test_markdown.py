"""Markdown as people write it."""

import base64

import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rulebook.books import TEAL, book, built, png, project, size
from support import boxes, refusal, run, write

from generator.rulebook.markup import literal
from generator.rulebook.reading import markdown
from generator.source.diagnostics import Place

FOREIGN = """---
layout: page
title: Not the project's
---

# Set-up {#start .first}

<!-- Dropped rule: {{ piece("Gone") }}

the eldest goes first. -->
<div class="aside" markdown="1">
Shuffle <b>well</b> and **twice**.
</div>

##Scoring

A barn scores ~~two~~ three.[^a] See [the start](other.md#Start), or www.example.org.
{: .lead }

[^a]: Unless it burned down.

Barn
: A red building.

- [x] Done

> [!TIP]
> Build early.

!!! warning "Fire"
    It spreads.

<details><summary>More</summary>Hidden on the web.</details>

| Step | Do |
|---|---|
| 1 | Draw<br>Play |

One\u2028Two → Ω 🎲 `:no-icon:`

```
iiii|
WWWW|
```
"""


def test_what_a_viewer_shows_prints_and_nothing_else(tmp_path):
    made = book(tmp_path, FOREIGN, top="icons: {star: a.png}", files={"a.png": png(9, 9)})
    assert made.said == ""
    assert made.text.replace("×", "").split() == [
        "Set-up",
        "Shuffle",
        "well",
        "and",
        "twice.",
        "Scoring",
        "A",
        "barn",
        "scores",
        "two",
        "three.1",
        "See",
        "the",
        "start",
        "(page",
        "2),",
        "or",
        "www.example.org.",
        "Barn",
        "A",
        "red",
        "building.",
        "Done",
        "Tip",
        "Build",
        "early.",
        "Fire",
        "It",
        "spreads.",
        "More",
        "Hidden",
        "on",
        "the",
        "web.",
        "Step",
        "Do",
        "1",
        "Draw",
        "Play",
        "One",
        "Two",
        "→",
        "Ω",
        ":no-icon:",
        "iiii|",
        "WWWW|",
        "1.",
        "Unless",
        "it",
        "burned",
        "down.",
        "2",
    ]
    assert made.box("Play")[1] > made.box("Draw")[3] and made.box("Two →")[1] > made.box("One")[1] + 3
    narrow, wide = boxes(made.pdf, 1, "|")
    assert narrow[0] == pytest.approx(wide[0], abs=0.05)
    with pikepdf.open(made.pdf) as pdf:
        fonts = {str(font.BaseFont).partition("+")[2] for font in pdf.pages[1].Resources.Font.values()}
    assert fonts <= {"Bellefair", "Bellefair-Bold", "Kavoon", "DejaVu-Sans", "DejaVu-Sans-Mono"}


def test_what_cannot_print_is_named_with_its_line(tmp_path):
    lines = {
        "<script>alert(1)</script>": "<script> is left out",
        "Give it to <player>.": '"<player>" is no HTML',
        '<p style="position: fixed">Here</p>': 'the style "position" is left out',
        '<img src="gone.png" alt="A map">': 'there is no file "part/gone.png"',
        "See this.[^lost]": '"[^lost]" has no footnote',
        "Not **read **": '"**read **" is Markdown that is not read here',
        f"<div hidden>{'word ' * 40}</div>": "this element hides 40 words",
        '<b id="a">[A](#a)</b> <b id="a">B</b>': 'the anchor "a" is taken',
        "<!-- open": "this comment never ends",
    }
    start = "{% for n in range(3) %}\nLoop\n{% endfor %}\n\n{{ chapter('part/two.md') }}"
    made = book(tmp_path, start, files={"part/two.md": "\n\n".join(lines)})
    for number, message in enumerate(lines.values()):
        assert f"part/two.md:{2 * number + 1}: warning: {message}" in made.said
    assert "Give it to <player>. Here A map" in made.text and "alert" not in made.text


def test_a_cell_stays_text_wherever_it_stands(tmp_path):
    cell = '<img src=x> *a* [b](#c) "d" &amp; {: .e} <!--'
    text = '{% set c = pieces("cards")[0].name %}\n{{ c }}\n\n<div title="{{ c }}">{{ c }}</div>\n\n`{{ c }}`\n\nEnd'
    made = book(tmp_path, text, rows='name\n"' + cell.replace('"', '""') + '"\n')
    curled = cell.replace('"d"', "“d”")
    assert (made.text, made.said) == (f"{curled} {curled} {cell} End 2", "")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text("<>&*_`[]()!#|~:{}\\\"'=/-.ab \n"))
def test_no_value_becomes_markup(value):
    root = markdown.parsed("x{0}x\n\n<p>x{0}x</p>".format(literal.escaped(value)), Place)
    assert [(p.tag, literal.shown(p.text), len(p)) for p in root] == [("p", f"x{value}x".replace("\n", " "), 0)] * 2


@pytest.mark.parametrize(
    ("line", "width"),
    [
        ("![](card.png)", 63.5),
        ("![](../art/plain.png?raw=true)", 50.8),
        ("- ![](/art/plain.png) 20 cards", 25),
        ('<img src="card.png" width="50%">', 88),
        ("![](card.png){height=42mm}", 30),
        (f"![][a]\n\n[a]: <data:image/png;base64,{base64.b64encode(png(96, 96, dpi=(96, 96))).decode()}>", 25.4),
    ],
    ids=range(6),
)
def test_a_picture_is_found_beside_its_file_and_has_its_size(tmp_path, line, width):
    files = {"docs/a.md": line, "docs/card.png": png(750, 1050, dpi=(300, 300)), "art/plain.png": png(300, 300)}
    made = book(tmp_path, "", "file: docs/a.md", files=files)
    assert (size(made.patch(TEAL))[0], made.said) == (pytest.approx(width, abs=0.6), "")


def test_a_rulebook_needs_no_pieces_and_takes_its_title_from_the_front_matter(tmp_path):
    write(tmp_path, {"project.yaml": "format: 1", "rulebook.md": b"\xef\xbb\xbf---\r\ntitle: Pebbles\r\n---\r\nPlay."})
    ran = run("build", tmp_path, "--out", tmp_path / "out")
    assert (ran.code, ran.err, [path.name for path in tmp_path.glob("out/*.pdf")]) == (0, "", ["rulebook.pdf"])
    assert built(tmp_path).pages == ["Pebbles Rules", "Play. 2"]


def test_unknown_braces_get_a_hint_that_works(tmp_path):
    said = refusal(project(tmp_path, "# Rules\n\nSee {{ shop.url }}."))
    assert "rulebook.md:3: error" in said and "{% raw %}" in said
    assert "See {{ site.url }}." in book(tmp_path, "See {{ site.url }}.", "templates: false").text


def test_a_web_site_s_style_sheet_builds(tmp_path):
    css = """@charset "utf-8";
    h1 { text-shadow: 1px 1px gray; -webkit-font-smoothing: antialiased }
    @media screen and (max-width: 600px) { p { color: red } }
    .web { display: none }"""
    made = book(tmp_path, '# Rules\n\n<p class="web">Click</p>', "style: a.css", files={"a.css": css})
    assert (made.said.count("warning"), "a.css:2:" in made.said, made.text) == (1, True, "Rules 2")


def test_endless_nesting_is_refused(tmp_path):
    assert "rulebook.md:1: error: the text is nested deeper" in refusal(project(tmp_path, "<div>" * 20_000))


def test_maths_short_names_and_diagrams_warn_and_prices_do_not(tmp_path):
    text = "# Odds\n\nPay $3 or $4 at 10:30:00.\n\nIt is $\\frac{1}{2}$.\n\nWin :tada:\n\n```mermaid\na --> b\n```\n"
    lines = [line.split(":")[1] for line in book(tmp_path, text).said.splitlines() if "prints as it is" in line]
    assert lines == ["5", "7", "9"]


def test_a_word_without_end_is_refused(tmp_path):
    assert "rulebook.md:3: error: a word has more than" in refusal(project(tmp_path, "# A\n\n" + "ab" * 9000))


def test_an_empty_rulebook_gets_a_warning(tmp_path):
    assert "rulebook.md: warning: the rulebook is empty" in book(tmp_path, " \n").said


def test_a_rulebook_in_a_doubtful_code_page_gets_a_warning(tmp_path):
    text = "# Pravidla\n\nHráči táhnou.\n".encode("cp1250")
    ran = run("check", project(tmp_path, text))
    assert 'rulebook.md:3: warning: the file is not Unicode, and is read as cp1250, which gives "Hráči"' in ran.err
