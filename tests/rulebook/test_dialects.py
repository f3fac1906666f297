"""Books that were written for Pandoc, Jekyll, Hugo or the Homebrewery."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rulebook.books import TEAL, book, png, project, size
from support import refusal

from generator.rulebook.reading import markdown
from generator.source.diagnostics import Place

COIN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path d="M0 0h512v512H0z" fill="teal"/></svg>'


def words(element):
    return " ".join("".join(element.itertext()).split())


def rows(text):
    """A heading is in capitals, and a merged cell has its columns and rows after it."""

    def cell(element):
        span = f" {element.get('colspan', 1)}×{element.get('rowspan', 1)}".replace(" 1×1", "")
        return (words(element).upper() if element.tag == "th" else words(element)) + span

    return [list(map(cell, row)) for row in markdown.parsed(text, Place).iter("tr")]


PRICES = [["GOOD", "PRICE"], ["Sea salt", "2"], ["木材", "3"]]
TABLES = {
    "simple": ("Good      Price\n--------  -----\nSea salt  2\n木材      3", PRICES),
    "flush right": ("      Good Price\n  -------- -----\n  Sea salt 2\n      木材 3", PRICES),
    "no heading": ("--------  --\nSea salt  2\n木材      3\n--------  --", PRICES[1:]),
    "multiline": ("-----------\nGood  Price\n----- -----\nSea   2\nsalt\n\n木材  3\n-----------", PRICES),
    "moved by a template": ("Good      Price\n--------  -----\nSea salt        2\n木材  3", PRICES),
    "grid": (
        "+------+-------+\n| Good | Price |\n+======+=======+\n| Sea  | 2     |\n| salt |       |\n"
        "+------+-------+\n| 木材 | 3     |\n+------+-------+",
        PRICES,
    ),
    "merged grid": (
        "+-------+\n| a|b   |\n+---+---+\n| c | d |\n|   +---+\n|   | e |\n+---+---+",
        [["a|b 2×1"], ["c 1×2", "d"], ["e"]],
    ),
    "homebrewery": (
        "| Rank | Dice ||\n| ^| Red | Blue |\n|-|-|-|\n| 1 | 2 | 3 |\n| 2 | none ||\n| ^| 4 | 5 |",
        [["RANK 1×2", "DICE 2×1"], ["RED", "BLUE"], ["1", "2", "3"], ["2 1×2", "none 2×1"], ["4", "5"]],
    ),
    "github's empty cell": ("| a | b | c |\n|-|-|-|\n| 1 || 3 |", [["A", "B", "C"], ["1", "", "3"]]),
    "a cell too many": ("| a |\n|-|\n| 1 | 2 |", [["A"], ["1", "2"]]),
    "kramdown": ("| a | b |\n| c | d |", [["a", "b"], ["c", "d"]]),
    "rules": ("---\nTitle\n---\nText\n\n--- ---\n\nMore\n\n---", []),
}


@pytest.mark.parametrize("kind", TABLES)
def test_each_kind_of_table(kind):
    text, cells = TABLES[kind]
    assert rows(f"Before\n\n{text}\n\nAfter") == cells


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(st.lists(st.from_regex("[a-z]{1,4}( [a-z]{1,4})?", fullmatch=True), min_size=3, max_size=3), min_size=1)
)
def test_any_drawn_table_keeps_its_cells(cells):
    dashes, border = " ".join(["-" * 9] * 3), "+-----------" * 3 + "+"
    simple = [dashes, *(" ".join(text.ljust(9) for text in row) for row in cells), dashes]
    grid = [border, *("".join(f"| {text:10}" for text in row) + f"|\n{border}" for row in cells)]
    assert rows("\n".join(simple)) == rows("\n".join(grid)) == cells


def test_pandoc_s_text_prints_without_its_markup(tmp_path):
    text = "# Costs {-}\n\n[Market]{.underline}, 2^nd^ day, 2--4 players\n\n```{=html}\n<!-- -->\n```\n\n"
    made = book(tmp_path, text + "Good  Price\n----  -----\nSalt  {{ 1 + 1 }}\n\n: Prices")
    assert (made.text, made.said) == ("Costs Market, 2nd day, 2–4 players Prices Good Price Salt 2 2", "")


@pytest.mark.parametrize(
    ("text", "tag", "inside"),
    [
        ("<div>\n    <div>\n        <h5>A</h5>\n    </div>\n\n    <h6>Play</h6>\n</div>", "h6", "Play"),
        ("<details>\n\n    Some **bold**.\n</details>", "strong", "bold"),
        ("<div>\nA remark.\n</div>\nYour **hand**.", "strong", "hand"),
        ("<div>A</div> and *this*", "em", "this"),
        ("<div>\n- one\n</div>", "li", "one"),
        ("<table><tr><td>3*</td><td>[4*](#a)</td></tr></table>", "a", "4*"),
        ("<div>\n\n    <pre>\n*a*\n\nb</pre>\n</div>", "pre", "*a* b"),
        ("<div>\n</div>\n\nText\n\n    <b>sample</b>", "code", "<b>sample</b>"),
        ("**注意：**手札", "strong", "注意："),
        ("これは*「重要」*です", "em", "「重要」"),
        ("**(주의)**는", "strong", "(주의)"),
        ("**Note:**keep it", "strong", "Note:"),
        ("2*(a+b)*c, x^2+y^2", "p", "2*(a+b)*c, x^2+y^2"),
    ],
)
def test_markdown_is_read_where_its_author_meant_it(text, tag, inside):
    assert [words(found) for found in markdown.parsed(text, Place).iter(tag)] == [inside]


def test_a_site_s_tags_are_left_out_with_a_warning(tmp_path):
    lines = [
        '<p><a href="{{ site.baseurl }}rules.html">Reset</a></p>',
        "![]({{ '/a.png' | relative_url }})",
        "{% for post in site.posts limit:2 %}{{ post.title }}{% endfor %}",
        '{% include figure.html src="a.png" caption="The map" %}',
        "{{< note >}}Hugo{{< /note >}}",
        "[Next]({{ root }}/next.html)",
        "[Back](#nowhere)",
        "![Badge](https://example.org/badge.png)",
    ]
    text = "\n\n".join([*lines, "{{ page.title }} `{{ sample }}` {{ title }}"])
    made = book(tmp_path, f"---\ntitle: Mine\n---\n{text}", files={"a.png": png(90, 90)})
    assert made.text == "Reset The map Hugo Next Back Badge Mine {{ sample }} Trial 2"
    assert made.said.count("site's tag") == 3 and "7 like this" in made.said and made.said.count("warning:") == 5
    assert size(made.patch(TEAL))[1] > 30


@pytest.mark.parametrize("slip", ["{{ titel }}", '{{ piece("Axe" }}', '{{ peice("Axe") }}', "{{ 1 + }}"])
def test_a_slip_in_a_template_is_no_site_s_tag(tmp_path, slip):
    assert "rulebook.md:1: error" in refusal(project(tmp_path, slip))


def test_a_brew(tmp_path):
    text = """```metadata\ntitle: A\n```\n\n{{note,wide\n##### Hint\nBe {{color:red **bold**}}.\n}}\n:
**Speed** :: 3\n{{pageNumber,auto}}\n{{footnote Part 1}}\n\\page\n{{ mention("Axe") }}"""
    made = book(tmp_path, text)
    assert (made.said, made.pages[1:]) == ("", ["Hint Be bold. Speed 3 2", "Axe 3"])


def test_a_site_s_class_does_not_get_the_look_of_a_gallery_s(tmp_path):
    made = book(tmp_path, 'Plain\n\n<div class="card"><p>Short</p><p>A much longer line</p></div>')
    assert made.box("Short")[0] == pytest.approx(made.box("Plain")[0], abs=0.5)


@pytest.mark.parametrize(
    ("text", "height"),
    [
        ("Only cards with the ![](a.svg) sign are for sale.", 4.9),
        ("Pay 2 **![](big.png)** to move.", 4.9),
        ("Cards with the\n![](big.png)\nsign are for sale.", 4.9),
        ('Gain 3 <img src="big.png">', 4.9),
        ("![](a.svg) is money.", 4.9),
        ("![](big.png){:.icon}", 4.9),
        ("| Sign |\n|-|\n| ![](a.svg) |", 12),
        ("Pay ![](big.png){height=10mm} now.", 10),
        ("The board:\n![](big.png)", 101.6),
        ("![](big.png)\nThe board.", 101.6),
    ],
)
def test_a_picture_in_a_sentence_is_a_line_high(tmp_path, text, height):
    made = book(tmp_path, text, files={"a.svg": COIN, "big.png": png(600, 600)})
    assert size(made.patch(TEAL))[1] == pytest.approx(height, abs=0.6)
