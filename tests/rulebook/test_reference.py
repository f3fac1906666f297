"""The glossary, the index, mentions, running heads and sidebars."""

from itertools import count

import pytest
from rulebook.books import book, built, project
from support import boxes, refusal, run, write

from generator.rulebook.typesetting.index import Index
from generator.rulebook.weasy.library import weasyprint

KEYWORDS = """keywords:
  - {keyword: Swift, reminder: acts first}
  - {keyword: "Armour {n}", reminder: "ignores {n} damage"}
  - {keyword: Élan, reminder: short, definition: "One *more* action."}
"""
TEXT = """
    # Fighting

    ::: sidebar Advice
    Strike early.
    :::

    The {{ mention("Axe") }} is Swift. Two {{ mention("Axe", "axes") }} are Swift too. Mind a {{ indexed("tie") }}.

    ::: new-page
    # Defending
    :::

    {{ term("Armour 2") }} stops the {{ mention("Axe") }}. {{ rich("Gain Élan.") }}

    ::: new-page
    # Words
    :::

    {{ glossary() }}

    {{ index() }}
    """


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    return book(tmp_path_factory.mktemp("reference"), TEXT, "running_heads: true", top=KEYWORDS)


def test_the_glossary_and_the_index_keep_themselves(made):
    assert made.said == ""
    assert "Armour X Ignores X damage. Élan One more action. Swift Acts first." in made.pages[3]
    assert "A Armour X, 3, 4 Axe, 2, 3 E Élan, 3, 4 S Swift, 2, 4 T tie, 2" in made.pages[3]
    assert "The Axe is Swift. Two axes are" in made.pages[1] and "Armour 2 stops" in made.pages[2]


def test_what_a_function_gives_can_be_joined_to_a_text(tmp_path):
    text = """{{ "*A* " ~ rich("**Bold** move") }}, {{ [mention("Axe"), term("Swift")] | join(" or ") }}, """
    text += """{{ "\\ue0f00\\ue0f1" }}."""  # A text cannot pose as what a function gave.
    assert "*A* Bold move, Axe or Swift, 0." in book(tmp_path, text, top=KEYWORDS).text


def test_the_index_has_the_numbers_that_the_pages_bear(tmp_path):
    files = {"book.css": "@page :first { counter-reset: page 40 }"}
    made = book(tmp_path, TEXT, "style: book.css", top=KEYWORDS, files=files)
    assert made.pages[2].endswith("42") and "Armour X, 42, 43 Axe, 41, 42 " in made.pages[3]


def test_an_index_that_moves_the_text_after_it_has_the_pages_where_that_ends_up(tmp_path):
    names = [f"word{number:02}" for number in range(12)]
    line = " ".join(f'{{{{ indexed("{name}") }}}}' for name in names)
    chapters = "".join(f"::: new-page\n{line}\n:::\n\n" for _ in range(6))
    files = {"book.css": ".index { columns: auto } .index a { font-size: 42pt }"}
    made = book(tmp_path, "{{ index() }}\n\n" + chapters, "style: book.css, size: a5", files=files)
    last = len(made.pages)
    assert last > 8 and made.said == ""
    numbers = "".join(f",{number}" for number in range(last - 5, last + 1))
    assert f"word00{numbers}word01" in made.text.replace(" ", "")


def test_an_index_that_never_settles_gets_a_warning(tmp_path, monkeypatch):
    rounds = count()
    monkeypatch.setattr(Index, "_numbered", lambda index, pages: dict.fromkeys(index._links, next(rounds)))
    text = '{{ indexed("Never") }} the same\n\n{{ index() }}'
    assert "some of its page numbers are wrong" in book(tmp_path, text).said


@pytest.mark.parametrize("link_first", [False, True])
def test_a_sidebar_that_runs_on_prints_once_when_a_page_number_is_filled_in_on_one_of_its_pages(tmp_path, link_first):
    words = [f"word{number:03}" for number in range(120)]
    link, filler = "See [the end](#end).", "Plain text goes on. " * 150
    sidebar = f"::: sidebar Advice\n{' '.join(words)}\n:::"
    parts = [link if link_first else "", sidebar, filler, "" if link_first else link, "# End"]
    made = book(tmp_path, "\n\n".join(parts), "size: a5")
    assert [word for word in made.text.split() if word.startswith("word")] == words
    assert "word119" in made.pages[2] and made.box("word000")[0] > 74


def test_a_program_can_use_weasyprint_for_itself_after_a_build(made):
    assert len(weasyprint().HTML(string="<p>One<p style='break-before: page'>Two").render().pages) == 2


def test_running_heads_have_the_chapter_outside_and_a_sidebar_stands_beside_the_text(made):
    heads = [
        min(boxes(made.pdf, page, text), key=lambda box: box[1]) for page, text in ((1, "Fighting"), (2, "Defending"))
    ]
    assert [(box[3] < 17, box[0] > 105) for box in heads] == [(True, False), (True, True)]
    assert made.box("Advice")[0] > 125 > made.box("Two axes")[2]
    assert made.box("Advice")[1] == pytest.approx(made.box("The Axe")[1], abs=5)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{{ mention("Ax") }}', 'there is no piece "Ax"\n  hint: did you mean "Axe"?'),
        ('{{ term("Swifter") }}', 'there is no keyword "Swifter"\n  hint: did you mean "Swift"?'),
        ('{{ glossary("meaning") }}', 'the keywords have no column "meaning"'),
    ],
)
def test_a_mention_of_what_is_gone_stops_the_build(tmp_path, line, message):
    folder = project(tmp_path, f"Hi\n\n{line}", top=KEYWORDS, rows="name,count\nAxe,1\nBow,0\n")
    assert f"rulebook.md:3: error: {message}" in refusal(folder)


def test_a_piece_without_copies_does_not_stop_the_book(tmp_path):
    text = '{{ mention("cards") }}\n\n{{ piece("cards") }}\n\n{{ piece("Bow") }}\n\n{{ mention("Bow") }}'
    made = book(tmp_path, text, rows="name,count\nBow,0\nAxe,1\n")
    assert sorted(made.text.split()) == ["2", "Axe", "Bow", "Bow", "cards"]
    assert made.said.startswith('rulebook.md:7: warning: the game has no copy of "Bow"')
    assert made.said.count("warning") == 1


def test_a_mention_is_in_the_book_s_language(tmp_path):
    files = {"rulebook.nl.md": 'De {{ mention("Axe") }}.'}
    assert "De Bijl." in book(tmp_path, "", "", "--language", "nl", files=files, rows="name,name.nl\nAxe,Bijl\n").text


def test_plain_text_that_names_a_lost_piece_gets_a_warning(tmp_path, monkeypatch):
    text = "Take a Salt Mine and Wool.\n\nThen\ntwo salts. Basalt is none."
    folder = project(tmp_path / "game", text, rows="name\nSalt\nSalt Mine\nWool\n")
    monkeypatch.chdir(tmp_path)
    for out in ((), ("--out", folder / "out")):
        assert run("build", folder, "--only", "sheets", "--mark-printed", *out).code == 0
    write(folder, {"c.csv": "name\nPepper\nSalt Mine\nWool\n"})
    for said in (built(folder).said, run("check", folder).err):
        assert said.startswith('rulebook.md:4: warning: the text names "Salt", which the last print had')
        assert said.count("warning") == 1
